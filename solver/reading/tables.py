"""Find a table in a problem, and retell it as clauses that a model can read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from solver.story.lexicon import Word
from solver.story.spans import MappedText, Span

_RULE = re.compile(r"[-:|+ \t—]*-[-:|+ \t—]*")
_BLANK = re.compile(r"[?？]|[(（] *[)）]")
_VALUE = re.compile(rf"[-−$£€¥￥]* ?\d[\d.,:/ ]*%? ?(?:[^\W\d]{{1,7}}|°[cCfF]?)?|{_BLANK.pattern}")
_UNIT = re.compile(r" ?(?:[(（](?:in )?(?P<bracketed>[^()（）]{1,12})[)）]|/ ?(?P<slashed>[^/]{1,6}))$")
_SIGNS = "$£€¥"
_TAKES_A_NUMBER = re.compile(rf"(?:\d|{Word.BEFORE_A_LABEL})$", re.IGNORECASE)  # a comma keeps the cell apart


@dataclass(frozen=True)
class Table:
    start: int
    end: int
    rows: tuple[tuple[Span, ...], ...]  # each cell's place in the text

    def cells_at(self, positions: Iterable[int]) -> list[tuple[int, int]]:
        """Return the row and the column of each position of the text that lies in a cell."""
        return [
            (row, column)
            for position in positions
            for row, cells in enumerate(self.rows)
            for column, (start, end) in enumerate(cells)
            if start <= position < end
        ]


def _cells(line: re.Match[str]) -> tuple[Span, ...]:
    """Return the cells of a line that bars or tabs divide, and nothing for any other line."""
    divider = "|｜" if re.search("[|｜]", line[0]) else "\t"
    found = list(
        re.finditer(rf"(?:^|(?<=[{divider}])) *([^{divider}]*?) *(?=[{divider}]|$)", line[0].rstrip())
    )
    if divider != "\t":  # the outer bars are optional
        found = [cell for place, cell in enumerate(found) if cell[1] or 0 < place < len(found) - 1]
    spans = tuple((line.start() + cell.start(1), line.start() + cell.end(1)) for cell in found)
    return spans if len(spans) > 1 else ()


def find_tables(text: str) -> Iterator[Table]:
    """Yield each run of two or more lines that have the same number of cells."""
    lines = re.finditer(r"[^\r\n]+", text) if re.search("[|｜\t]", text) else ()
    for width, run in groupby(lines, key=lambda line: len(_cells(line))):
        found = list(run)
        rows = tuple(_cells(line) for line in found if not _RULE.fullmatch(line[0]))
        if width and len(rows) > 1 and any(_VALUE.fullmatch(text, *cell) for cell in rows[-1]):
            yield Table(found[0].start(), found[-1].end(), rows)


def heading_of(text: str, span: Span) -> tuple[str, str]:
    """Return a heading's words, and the unit that it gives its numbers."""
    words = text[slice(*span)]
    unit = _UNIT.search(words)
    return (words[: unit.start()], unit["bracketed"] or unit["slashed"]) if unit else (words, "")


def entries_of(text: str, table: Table) -> tuple[tuple[Span, ...], ...]:
    """Return the headings and then each entry, which starts with its name, whichever way the table runs."""
    rows, is_value = table.rows, partial(_is_value, text)
    # Entries run across where each row has a heading and there are few rows, or the first row holds numbers.
    headed = not any(is_value(row[0]) for row in rows)
    has_units = any(heading_of(text, row[0])[1] for row in rows[1:])
    if headed and (has_units or all(map(is_value, rows[0][1:])) or len(rows) == 2 < len(rows[0])):
        is_bare = len(rows[0]) == 2 and is_value(rows[0][1])  # names and values, with no headings at all
        return (((0, 0), (0, 0)), *rows) if is_bare else tuple(zip(*rows, strict=True))
    return rows


def is_blank(text: str, span: Span) -> bool:
    return _BLANK.fullmatch(text, *span) is not None


def _is_value(text: str, span: Span) -> bool:
    return _VALUE.fullmatch(text, *span) is not None


def _clauses(typed: MappedText, table: Table, left_out: Collection[Span]) -> Iterator[MappedText | str]:
    """Yield a sentence for each entry: its name, and then each of its numbers after that number's heading."""
    text = typed.text
    headings, *entries = entries_of(text, table)
    for entry in entries:
        cells = [pair for pair in zip(headings, entry, strict=True) if typed.origin(*pair[1]) not in left_out]
        for column, (heading, cell) in enumerate(cells):
            words, unit = heading_of(text, heading)
            if _is_value(text, cell):
                yield words + "," * bool(_TAKES_A_NUMBER.search(words)) + " " + unit * (unit in tuple(_SIGNS))
                yield typed.piece(*cell)
                yield f" {unit}" * bool(unit and unit not in _SIGNS)
            else:
                yield typed.piece(*cell)
            yield ". " if column == len(cells) - 1 else ", " if _is_value(text, cell) else ": "


# Lines such as "Shop A: $3 each" are the rows of a table with no rules, and seldom end in a full stop.
_LABELLED_LINE = re.compile(r"(?m)^[^\n:：.。,，\d]{1,24}[:：][^\n]*\d[^\n]*?(?<=[\w%])(?= *\r?\n)")


def as_clauses(typed: MappedText, left_out: Collection[Span] = ()) -> MappedText:
    """Return the text with each table retold. A cell keeps its place in the text as typed."""
    if len(ends := [line.end() for line in _LABELLED_LINE.finditer(typed.text)]) > 1:
        typed = typed.replace((end, end, ".") for end in ends)
    for table in reversed(list(find_tables(typed.text))):
        told = typed.piece(0, table.start)
        told = told.piece(0, len(told.text.rstrip()))
        pieces = [
            "." * bool(re.search(r"[^.。:：?？!！]$", told.text)) + " ",
            *_clauses(typed, table, left_out),
        ]
        for piece in (*pieces, typed.piece(table.end)):
            told = told.then(piece)
        typed = told
    return typed
