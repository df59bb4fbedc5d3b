"""Tell what one line of a worksheet is: a label, a question, a heading, or something to fill in."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from solver.limits import MAX_CHARACTERS
from solver.resources import ASSETS
from solver.story.script import GAP

_WORDS = {
    name: f"(?:{'|'.join(entries)})"
    for name, entries in tomllib.loads((ASSETS / "sheets.toml").read_text(encoding="utf-8")).items()
}


def _pattern(template: str) -> re.Pattern[str]:
    """Return the pattern with each <name> replaced by that list of words."""
    return re.compile(re.sub(r"<(\w+)>", lambda name: _WORDS[name[1]], template), re.I)


_NUMERALS = "一二三四五六七八九十"
# Each style of label, with its number as the first group. They are tried in this order.
_LABELS = {
    "word": _pattern(
        r"[【\[]?(?:<label>\.? ?#? ?|第 ?(?=\w+ ?[题題])|#)"
        rf"(\d{{1,4}}(?!\d)|[{_NUMERALS}](?=[】\]:.、题題]))"
        r"(?: ?[题題])?(?: ?[】\]:.、)]+|(?= |$)|(?<=[题題])|(?![个道页次天分小遍]))"
    ),
    "dot": re.compile(r"(\d{1,4}) ?[.、]\)?"),
    "bracket": re.compile(r"(\d{1,4}) ?\)"),
    "brackets": re.compile(r"[(\[] ?(\d{1,3}) ?[)\]]"),
    "letter": re.compile(r"\(?([a-h])(?:\)|\.(?= ))"),
    "bare": re.compile(r"(\d{1,3})(?:\t|:(?= \D)|(?= +[A-Z][a-z ]| {2}))"),
}
_BULLET = re.compile(r"[•▪◦‣·➢►✓]\s*|[●■◆◇★☆](?!\s*[-+×÷=*/●■◆◇★☆])\s*|[-*+–—] +")  # ■ + 3 has an unknown
_MARKS = re.compile(r"[(\[【] ?(?:本小?题)?(?:满分|共)?\d+ ?(?:分|marks?|points?|pts?\.?) ?[)\]】]", re.I)
_QUESTION = _pattern(r"\?|<question>|\( *\)|_{2}|□")
_ORDER = _pattern("<order>")
# Signs between numbers or single letters, and no word.
_MATHS = re.compile(
    r"(?=.*[\d¼-¾)|a-z□] ?[-−‑–+*/×÷^=:(]|.*[√∛])"
    r"(?:\\[a-z]+|[a-z]{3,5}(?=\()|[a-z](?![a-z]{2})|[^a-z\u4e00-\u9fff])+",
    re.I,
)
_NUMBER = _pattern(rf"\d|[两{_NUMERALS[1:]}半]|<number>")
# A stop, a bracket, a blank or a question word with its unit, or an equation.
_SENTENCE_END = re.compile(
    r"(?:多少|几)\w{1,3}$|= ?-?[\d.]+$|"
    r"[.。?!][\"”')]*$|\([^()]*\)$|(?:\( *\)|__) ?\w{1,6}$"
)
_FOLLOW_UP = _pattern(r"<follow_up>|\(|[A-D][.、)] ?\S")
_INSTRUCTION, _TITLE, _SECTION = map(_pattern, ("<instruction>", "<title>", "<section>"))
_TITLE_NUMBER = _pattern(
    r"<title> ?[(#]?[\d.]+|\d+ ?<title>|\d+(?:st|nd|rd|th|-digit|-step|月|日)|第 ?\d+"
    r"|\b(?:19|20)\d\d|\(\d+\)|\d+$|^[\d.]+ "
    r"|(?:to|within) \d+|\d+以内"
)
_COUNT = _pattern("<count>")
_CHANGES_ANSWERS = _pattern(r"[^.。,;(]*<changes_answers>[^.。;)]*")
_FIELD = _pattern(r"(?:^|[ _])<field> ?(?::|_|$)")
_FIELD_LAST = _pattern(" <field> ?:[ _]*$")
_PAGE = _pattern("<page>")
_ANSWER = _pattern(r"[【\[]<answer>[】\]]|<answer> ?:|<answer>[ _.]*$")
_KEY = _pattern(r"(?:.{0,60}(?:[-–—:(《》】] ?| (?=answer key)|(?=参考答案)))?[【\[]?<key>[】\]):]*")
_RULE = re.compile(r"[-_=*.…—–·\s]{3,}|[$£€]? ?(?:_{2,}|\.{4,}|…{2,}) ?[^\W\d]{0,12}\.?")
_DATE = re.compile(r"\d{4}[-/]\d\d?(?:[-/]\d\d?)?(?: [\d:]+)?$|\d\d?[-/]\d\d?[-/]\d{4}$")
_COLUMN_BREAK = re.compile(r"\s{2,}|[\t\u3000]")
_WHOLE_SUM = re.compile(r"[\w(（].*[=＝] ?[\w]*|\d.*[-−+×÷] ?[\d.]+")
_ITEM_BREAK = re.compile(_COLUMN_BREAK.pattern + r"|(?<=[?？。]) ?(?=.)")
_LONGEST_TITLE = 120  # in bytes, since a Chinese character says as much as three letters


@dataclass(frozen=True)
class Label:
    style: str
    number: int
    end: int
    weak: bool  # it may as well begin the problem's own text, as in "2.3个" or "(2) - 5"


def _plain(text: str) -> str:
    """Return the text in half-width forms, with each character still in its place."""
    forms = (unicodedata.normalize("NFKC", c) if c == "\xa0" or c >= "\u3000" else c for c in text)
    return text if text.isascii() else "".join(form[0] for form in forms)


def find_label(text: str) -> Label | None:
    plain = _plain(text[:24])
    for first, last in ("①⑳", "⑴⒇", "⒈⒛"):
        if first <= plain[:1] <= last:
            return Label("dot" if first == "⒈" else "circle", ord(plain[0]) - ord(first) + 1, 1, False)
    for style, pattern in _LABELS.items():
        if match := pattern.match(plain):
            name, rest = match[1], plain[match.end() :]
            number = int(name) if name.isdecimal() else (_NUMERALS.find(name) + 1 or ord(name) - ord("a") + 1)
            weak = {
                "dot": re.match(r"\d+(?![.\d])|\d+\.(?!\d)", rest)
                if match[0][-1] == "."
                else re.match(r"\d+[、和与]", rest),
                "brackets": re.match(r" ?[-−+*/×÷^]", rest),
                "word": match[0][-1] == "." and re.match(r"\d", rest),
                "bare": "\t" not in match[0],
            }.get(style)
            return Label(style, number, match.end(), bool(weak))
    return None


def _is_inset(text: str) -> bool:
    """Return whether a line is a picture, or a row of a table of data, and so a part of some problem."""
    if "|" not in text and "\t" not in text:
        return bool(text) and not text.strip(f" {GAP}")
    cells = [cell.strip() for cell in re.split(r"[|\t]", text.strip("|"))]
    is_item = bool(find_label(text)) and not cells[0].isdecimal()
    is_prose = any(
        len(cell.encode()) > 30 or re.search(r"[=+×÷*_:：]\D|[=+×÷*]|..[?？。]", cell) for cell in cells
    )
    return len(cells) > 1 and not is_item and not is_prose


class Line:
    """`source` is its place among the lines given. A leading "# " marks what the file styles as a heading."""

    def __init__(self, text: str, source: int) -> None:
        heading = re.match(r"#{1,6} +(?!of )", text)
        text = text[heading.end() :] if heading else text
        bullet = _BULLET.match(text)
        self.source, self.styled, self.bulleted = source, bool(heading), bool(bullet)
        # A dash or a plus before a number may be a sign, until the list shows that it is a bullet.
        self.dashed = bool(bullet) and bool(re.match(r"[-*+–—] +(?:[\d(]|[a-z]\b(?! [a-z]))", text))
        self.text = text[bullet.end() :] if bullet and not self.dashed else text
        self.is_inset = _is_inset(self.text)
        self.label = None if self.is_inset else find_label(self.text)
        self.plain = _plain(self.text[:4000])

    @cached_property
    def body(self) -> str:
        """The line without its label and marks."""
        start = self.label.end if self.label and not self.label.weak else 0
        return _MARKS.sub("", self.plain[start:]).strip()

    @cached_property
    def is_maths(self) -> bool:
        return bool(_MATHS.fullmatch(self.body)) and bool(re.search(r"[\d¼-¾=]", self.body))

    @cached_property
    def has_question(self) -> bool:
        return bool(_QUESTION.search(self.body))

    @cached_property
    def asks(self) -> bool:
        return not self.is_inset and (self.has_question or self.is_maths or bool(_ORDER.search(self.body)))

    @cached_property
    def has_number(self) -> bool:
        return bool(_NUMBER.search(self.body))

    @cached_property
    def has_digit(self) -> bool:
        return bool(re.search(r"[\d¼-¾⅐-⅞]", self.body))

    @cached_property
    def ends(self) -> bool:
        """Whether a sentence or a formula ends with the line."""
        body = self.body.rstrip(f" {GAP}")
        return bool(body.endswith("__") or _SENTENCE_END.search(body)) or (
            self.is_maths and body[-1:] not in "-−+*/×÷,;"
        )

    @property
    def follows_up(self) -> bool:
        return bool(_FOLLOW_UP.match(self.body)) and not self.is_maths

    @property
    def is_section(self) -> bool:
        return bool(_SECTION.match(self.plain))

    @cached_property
    def is_heading(self) -> bool:
        """Whether it names the sheet or a part of it, or says what to do with the problems that follow."""
        body = self.body.replace(GAP, "").strip()
        if (
            not body
            or self.is_inset
            or self.is_maths
            or (self.has_question and (self.has_number or not self.styled))
        ):
            return False
        if _INSTRUCTION.search(body) or self.is_section:
            return not re.search(r"\d", _COUNT.sub("", body)) or self._is_title(body)
        return (self.styled and not self.asks) or self._is_title(body)

    def _is_title(self, body: str) -> bool:
        if len(body.encode()) > _LONGEST_TITLE or re.search(r"。|\.$|\. [A-Z]\w* [a-z]|[=+×÷]|[^ -~],", body):
            return False
        if _TITLE.search(body):
            return not re.search(r"\d", _TITLE_NUMBER.sub("", body))
        short = len(body.encode()) <= _LONGEST_TITLE / 3
        return short and not (self.has_number or self.asks or body[-1] in ":,")

    @property
    def says_what_to_do(self) -> bool:
        return self.is_heading and bool(_INSTRUCTION.search(self.body))

    @property
    def rule_for_answers(self) -> str:
        """The words of a heading that change the answers under it, such as how to round."""
        found = _CHANGES_ANSWERS.search(self.body)
        return found[0].strip() if found else ""

    @cached_property
    def is_furniture(self) -> bool:
        """Whether it is a field for a name, a page's number or a rule to write on."""
        plain = self.plain
        return not self.is_inset and (
            self.is_field or bool(_PAGE.fullmatch(plain) or _RULE.fullmatch(self.body) or _DATE.match(plain))
        )

    @cached_property
    def is_field(self) -> bool:
        fields = len(_FIELD.findall(self.plain))
        first = (
            fields == 1 and not self.label and (_FIELD.match(self.plain) or _FIELD_LAST.search(self.plain))
        )
        return "?" not in self.plain and (fields > 1 or bool(first and len(self.plain.strip("_")) < 60))

    @property
    def is_answer(self) -> bool:
        """Whether it opens an answer, given or to be filled in. "解：" may open a problem as well."""
        return bool(_ANSWER.match(self.plain))

    @property
    def is_blank_answer(self) -> bool:
        return not self.has_digit and bool(re.search(r"__|\( *\)|\.{3}|^答:?$|^answer:?$", self.plain, re.I))

    @property
    def is_key(self) -> bool:
        """ "答案：" may as well wait for the answer to one problem."""
        return len(self.plain) < 100 and self.plain != "答案:" and bool(_KEY.fullmatch(self.plain))


def side_by_side(text: str) -> list[str]:
    """Return the items of a line that holds several, as "1. 25×4=    2. 36÷6=" does."""
    if len(text) > 10 * MAX_CHARACTERS or not _ITEM_BREAK.search(text):
        return [text]
    pieces = _COLUMN_BREAK.split(text)
    if all(_WHOLE_SUM.fullmatch(piece) and Line(piece, 0).is_maths for piece in pieces):
        return pieces
    starts, last = [0], find_label(text)
    for space in _ITEM_BREAK.finditer(text):
        label = find_label(text[space.end() :])
        if not (last and label) or label.weak or label.style != last.style:
            continue
        if label.number == last.number + 1 or (label.number > last.number and _COLUMN_BREAK.match(space[0])):
            starts.append(space.end())
            last = label
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def names_key(title: str) -> bool:
    return Line(title.strip(), 0).is_key


def is_problem(text: str) -> bool:
    """Return whether a text, such as a table's cell, is a whole problem."""
    lines = [Line(line.strip(), 0) for line in text.splitlines()[:50] if not _DATE.match(line)]
    told = [line for line in lines if not (line.is_heading or line.is_furniture)]
    return any(line.asks for line in told) and any(line.has_number for line in told)
