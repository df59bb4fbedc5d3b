import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from solver.files.reader import read_rows
from solver.files.results import solve_rows

SPACES = (
    nsdecls("w", "m", "wp", "a", "pic")
    + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"'
)
STORY = "Mia has 46 stickers and gives 19 away. How many are left?"
UP, DOWN = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
PICTURE = (
    '<w:r><w:drawing><wp:anchor><wp:extent cx="900000" cy="900000"/><pic:pic/></wp:anchor></w:drawing></w:r>'
)


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(code, result=""):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{mark}"/></w:r>' for mark in ("begin", "separate", "end")
    )
    halves = (f"<w:r><w:instrText>{half}</w:instrText></w:r>" for half in (code[:6], code[6:]))
    return begin + "".join(halves) + (separate + result if result else "") + end


def m(tag, *parts, **settings):
    inner = "".join(part if part.startswith("<") else f"<m:r><m:t>{part}</m:t></m:r>" for part in parts)
    chosen = "".join(f'<m:{name} m:val="{value}"/>' for name, value in settings.items())
    return f"<m:{tag}>{f'<m:{tag}Pr>{chosen}</m:{tag}Pr>' * bool(chosen)}{inner}</m:{tag}>"


def text_box(text):
    content = f"<w:txbxContent><w:p>{run(text)}</w:p></w:txbxContent>"
    return (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:anchor>{content}</wp:anchor></w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict><v:shape>{content}</v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def rows_of(tmp_path, *blocks, skipped=None):
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.element.body.insert(-1, parse_xml(f"<w:p {SPACES}>{block}</w:p>"))
            continue
        table = document.add_table(0, len(block[0]))
        for texts in block:
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                cell.text = text
    document.save(tmp_path / "a.docx")
    return list(read_rows(tmp_path / "a.docx", skipped=skipped))


FRACTION = m("f", m("num", "2"), m("den", "3"))


@pytest.mark.parametrize(
    ("paragraph", "values"),
    [
        (run("12") + field(r" EQ \f(1,2) ") + run("×2="), ["25"]),
        (field(r"eq \f(1+\f(1,2),3)+\r(3,8)"), ["5/2"]),
        (field(r"EQ \b\lc\{(\a\vs4\al\co1(x+y=10,x-y=2))"), ["6", "4"]),
        (field(r"EQ \b\bc\|(3-8)+2\s\up6(3)"), ["13"]),
        (field(r" REF price \h ", run("12")) + run("+1"), ["13"]),
        (run("12") + '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' + run("3"), ["36"]),
        (run("12") + run("¸", '<w:rFonts w:ascii="Symbol"/>') + run("3"), ["4"]),
        (run("52") + "<w:r><w:noBreakHyphen/></w:r>" + run("17"), ["35"]),
        (run("5×10") + run("-", UP) + run("2", UP), ["1/20"]),
        (run("2") + run("1", UP) + run("/") + run("2", DOWN) + run("×4"), ["10"]),
        (run("30", "<w:strike/>") + run("46", '<w:strike w:val="0"/>') + run("9", "<w:vanish/>") + run("+1"), ["47"]),
        (f"<w:del>{run('30')}</w:del><w:ins>{run('46')}</w:ins>" + run("+1"), ["47"]),
        (run("7+") + run("    ", '<w:u w:val="single"/>') + run("=15"), ["8"]),
        (m("oMath", m("rad", m("deg", "3"), m("e", "64"))), ["4"]),
        (m("oMath", m("d", m("e", "3−8"), begChr="|", endChr="|")), ["5"]),
        (m("oMath", m("sSup", m("e", m("d", m("e", FRACTION))), m("sup", "1+1"))), ["4/9"]),
        (m("oMath", "6÷", FRACTION), ["9"]),
        (m("oMath", "0.", m("acc", m("e", "3"), chr="\u0307"), "×3"), ["1"]),
        (text_box("25+17="), ["42"]),
    ],
)  # fmt: skip
def test_maths_has_the_value_that_word_shows(tmp_path, solver, paragraph, values):
    [solution] = solve_rows(solver, rows_of(tmp_path, paragraph))
    assert (solution.status, [answer.value for answer in solution.answers]) == ("answered", values)


@pytest.mark.parametrize(
    "unread",
    [
        "<w:r><w:object><v:shape><v:imagedata/></v:shape></w:object></w:r>",
        PICTURE,
        field(r"EQ \i(1,2,x)"),
        m("oMath", m("nary", m("e", "3"))),
        '<w:r><w:sym w:font="Wingdings" w:char="F0FB"/></w:r>',
        text_box("5 cm"),
    ],
)
def test_what_cannot_be_read_holds_back_its_problem_alone(tmp_path, solver, unread):
    rows = rows_of(tmp_path, PICTURE, run("1. 12") + unread + run("+3="), run("2. 6×7="))
    found = [(s.status, s.reason and s.reason.code) for s in solve_rows(solver, rows)]
    assert found == [("refused", "incomplete"), ("answered", None)]


def test_paragraphs_around_tables_are_kept(tmp_path):
    skipped = []
    rows = rows_of(
        tmp_path,
        run("Homework"),
        run("25×4="),
        [["No.", "Problem"], ["7", STORY]],
        [["1", "6×7="], ["2", STORY]],
        run("3. The table shows the prices. How much are 2 pens?"),
        [["pen", "book"], ["$2", "$5"]],
        skipped=skipped,
    )
    assert [(row.id, row.text) for row in rows] == [
        ("1", "25×4="),
        ("7", STORY),
        ("1", "1. 6×7="),
        ("2", f"2. {STORY}"),
        ("3", "3. The table shows the prices. How much are 2 pens?\n| pen | book |\n| $2 | $5 |"),
    ]
    assert skipped == ["Homework"]
