"""Find the fractions and powers in a line, for the formats that can stack and raise them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from solver.reading.tables import find_tables
from solver.reading.tidy import MARKS, story_start
from solver.solution import Solution

_MATHS = re.compile(r"(?<![\d./])(\d+)/(\d+)(?![\d/]|\.\d)|\^(\d+|[xyzw]\b)")
_STATED_FRACTION = re.compile(r"(\d+ ?)?(?:\((\d+)/(\d+)\)|(?<!\d)(\d+)/(\d+))")


@dataclass(frozen=True)
class Stacked:
    top: str
    bottom: str


@dataclass(frozen=True)
class Raised:
    exponent: str


Piece = str | Stacked | Raised


def line_pieces(line: str) -> Iterator[Piece]:
    done = 0
    for found in _MATHS.finditer(line):
        yield line[done : found.start()]
        yield Raised(found[3]) if found[3] else Stacked(found[1], found[2])
        done = found.end()
    yield line[done:]


def quantity_pieces(text: str) -> list[Piece]:
    found = _STATED_FRACTION.fullmatch(text)
    return [found[1] or "", Stacked(found[2] or found[4], found[3] or found[5])] if found else [text]


Grid = list[list[list[Piece]]]  # the rows of a table, and the cells of each


def story_blocks(solution: Solution) -> Iterator[tuple[list[Piece], Grid]]:
    """Yield each stretch of the story with the table after it, if any. Its old number and marks are
    left out.
    """
    tables = list(find_tables(solution.text))
    starts = (*(quantity.start for quantity in solution.quantities), *(table.start for table in tables))
    done = (
        min([story_start(solution.text), *starts])
        if not solution.parts or not solution.text.startswith(solution.parts[0].id or "")
        else 0
    )
    for table in tables:
        grid = [[_pieces(solution, *cell) for cell in row] for row in table.rows]
        yield _pieces(solution, done, table.start), grid
        done = table.end
    yield _pieces(solution, done, len(solution.text)), []


def _pieces(solution: Solution, start: int, end: int) -> list[Piece]:
    """Only what was read as a fraction is stacked: 12/25 may be a date."""
    pieces: list[Piece] = []
    for quantity in sorted(solution.quantities, key=lambda quantity: quantity.start):
        if start <= quantity.start < end:
            pieces += MARKS.sub("", solution.text[start : quantity.start]), *quantity_pieces(quantity.text)
            start = quantity.end
    return [*pieces, MARKS.sub("", solution.text[start:end]).rstrip()]


def printed_story(solution: Solution) -> str:
    return MARKS.sub("", solution.text[story_start(solution.text) :]).strip()


def piece_html(piece: Piece) -> str:
    if isinstance(piece, Stacked):  # the hidden slash is for copying and for screen readers
        return f'<span class="fraction"><span>{piece.top}</span><i>/</i><span>{piece.bottom}</span></span>'
    return f"<sup>{piece.exponent}</sup>" if isinstance(piece, Raised) else escape(piece)


def line_html(line: str) -> str:
    return "".join(map(piece_html, line_pieces(line)))
