import csv
import io
import json
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml

from solver import UserError
from solver.files.lists import split_problems
from solver.files.reader import read_rows
from solver.files.results import WRITERS, solve_rows
from solver.files.rows import Row

PROBLEMS = [
    "小明有12个苹果，吃了5个，还剩多少个？",
    "一本书8元，买3本要多少元？",
    "Ann has 7 pens, and buys 2. How many now?",
]


def texts(path, column=None):
    return [row.text for row in read_rows(path, column)]


def saved(tmp_path, name, content, encoding="utf-8"):
    (tmp_path / name).write_bytes(content.encode(encoding))
    return tmp_path / name


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("header", ["题目", " Question "])
def test_a_table_however_saved(tmp_path, encoding, delimiter, header):
    rows = [
        ["三年级作业"],
        [],
        ["编号", header],
        *([f"a{i}", text] for i, text in enumerate(PROBLEMS)),
        ["", ""],
    ]
    path = saved(tmp_path, "set.csv", table(rows, delimiter), encoding)
    assert [(row.id, row.text) for row in read_rows(path)] == [
        (f"a{i}", text) for i, text in enumerate(PROBLEMS)
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\r\n".join(PROBLEMS)),
        ("a.txt", "\n\n".join(PROBLEMS)),
        ("a.csv", "\n".join(PROBLEMS)),
        ("a.csv", "\n".join(["text", *PROBLEMS])),
        ("a.tsv", table(enumerate(PROBLEMS), "\t")),
        ("a.json", json.dumps(PROBLEMS)),
        ("a.json", json.dumps({"data": [{"question": text} for text in PROBLEMS]})),
        ("a.json", "\n".join(json.dumps({"original_text": text}, indent=2) for text in PROBLEMS)),
        ("a.JSONL", "\n\n".join(json.dumps({"text": text}) for text in PROBLEMS)),
    ],
)
def test_text_formats(tmp_path, name, content):
    assert texts(saved(tmp_path, name, content)) == PROBLEMS


def test_a_numbered_list_keeps_broken_lines_and_parts_together():
    lines = [
        "第三单元练习",
        "1. 有38个苹果，每盒",
        "装5个。",
        "(1)能装几盒？",
        "(2)还剩几个？",
        "",
        "2、每米",
        "3.5元，4米多少元？",
    ]
    assert [(row.id, row.text.count("\n")) for row in split_problems(lines)] == [("1", 3), ("2", 1)]


def test_a_list_may_change_its_style_of_numbering():
    lines = [
        "例1 每盒6支，4盒有多少支？",
        "2.（5分）有9个，吃了2个，还剩几个？",
        "Q3 Ann has 5 pens. How many are 2 more?",
        "1) How many are 3 more?",
    ]
    assert [(row.id, row.text.count("\n")) for row in split_problems(lines)] == [("1", 0), ("2", 0), ("3", 1)]


def test_an_ambiguous_column_is_offered(tmp_path):
    path = saved(
        tmp_path, "a.csv", table([["original", "reworded"], *zip(PROBLEMS, PROBLEMS[::-1], strict=True)])
    )
    with pytest.raises(UserError, match="--column: original, reworded"):
        texts(path)
    assert texts(path, "reworded") == texts(path, "2") == PROBLEMS[::-1]


def test_a_bad_row_is_refused_and_the_rest_go_on(tmp_path, solver):
    path = saved(tmp_path, "a.jsonl", '{"id": 7, "text": "1+1"}\n{broken\n{"text": null}\n{"text": "2*3"}')
    found = [(s.id, s.status, s.reason and s.reason.code) for s in solve_rows(solver, read_rows(path))]
    assert found == [
        ("7", "answered", None),
        ("2", "refused", "bad_row"),
        ("3", "refused", "bad_row"),
        ("4", "answered", None),
    ]


def test_a_workbook_with_a_cover_sheet(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes for the class"])
    sheet = workbook.create_sheet()
    for row in [
        ["Homework"],
        [],
        [None, "No.", "Problem"],
        *([None, 7.0 + i, t] for i, t in enumerate(PROBLEMS)),
    ]:
        sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert [(row.id, row.text) for row in read_rows(tmp_path / "a.xlsx")] == list(
        zip("789", PROBLEMS, strict=True)
    )


def test_no_sheet_or_row_of_a_workbook_is_lost(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [[PROBLEMS[0], "口算"], [PROBLEMS[1], "应用题"]]:
        workbook.active.append(row)
    for row in [["题目"], ['="6*"&7'], ["应用题"], ["8*9"]]:
        (workbook["b"] if "b" in workbook else workbook.create_sheet("b")).append(row)
    workbook.create_sheet("c").append([PROBLEMS[2]])
    workbook.create_sheet("notes").append(["Bring a ruler"])
    workbook.save(tmp_path / "a.xlsx")
    skipped = []
    rows = list(read_rows(tmp_path / "a.xlsx", skipped=skipped))
    assert [row.text for row in rows] == [*PROBLEMS[:2], '="6*"&7', "8*9", PROBLEMS[2]]
    assert [bool(row.fault) for row in rows] == [False, False, True, False, False]
    assert skipped == ["[notes]", "应用题"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("25×4", "utf-8"),
        ("籃子裏有12個蘋果，吃了5個，還剩多少個？", "cp950"),
        ("解方程 2x=6", "gbk"),
        ("½ of £8?", "cp1252"),
    ],
)
def test_a_short_file_is_decoded(tmp_path, text, encoding):
    assert texts(saved(tmp_path, "a.txt", text, encoding)) == [text]


def test_markdown(tmp_path):
    content = (
        "---\ntitle: 3 sums\n---\n# Sums to 100\n\n1. **Ann** has ~~30~~46 pens. How many are *half*?\n1. 2*3*4\n"
        "1. What is the area? ![](a.png)\n\n| No. | Problem |\n|---|---|\n| 9 | 2<sup>3</sup> |\n\n## Answers\n1. 23"
    )
    assert texts(saved(tmp_path, "a.md", content)) == [
        "1. Ann has 46 pens. How many are half?",
        "1. 2*3*4",
        "1. What is the area? ▨",
        "2^3",
    ]


def test_a_document_with_automatic_numbers_and_a_typeset_fraction(tmp_path):
    document = docx.Document()
    document.add_heading("Homework")
    document.add_paragraph(PROBLEMS[0], style="List Number")
    paragraph = document.add_paragraph("What is ", style="List Number")
    paragraph._p.append(parse_xml(
        '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:f>'
        "<m:num><m:r><m:t>3</m:t></m:r></m:num><m:den><m:r><m:t>4</m:t></m:r></m:den></m:f></m:oMath>"
    ))  # fmt: skip
    paragraph.add_run(" of 8?")
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == [f"1. {PROBLEMS[0]}", "2. What is \\frac{3}{4} of 8?"]


def test_an_archive_that_unpacks_too_far_is_not_opened(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(201 * 10**6))
    with pytest.raises(UserError, match="200 MB"):
        texts(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("name", "cause"), [("a.xlsx", "as xlsx"), ("a.docx", "as docx"), ("a.json", "JSON"), ("a.doc", "type")]
)
def test_an_unreadable_file_names_the_cause(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        texts(saved(tmp_path, name, "{not this"))


def interrupted(solver):
    yield from solve_rows(solver, [Row("1", "=1+1"), Row("2", "6*7")])
    raise KeyboardInterrupt


@pytest.mark.parametrize(("suffix", "first"), [("jsonl", "=1+1"), ("csv", "'=1+1"), ("xlsx", "=1+1")])
def test_finished_rows_are_kept_and_text_stays_text(tmp_path, solver, suffix, first):
    path = tmp_path / f"out.{suffix}"
    with pytest.raises(KeyboardInterrupt), path.open("wb") as file:
        WRITERS[suffix](interrupted(solver), file)
    assert texts(path) == [first, "6*7"]  # a formula cell would have been read as empty
