"""Find the fractions and powers in a line, for the formats that can stack and raise them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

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


def story_pieces(solution: Solution) -> Iterator[Piece]:
    """Without its old number and marks. Only what was read as a fraction is stacked: 12/25 may be a date."""
    done = min([story_start(solution.text), *(quantity.start for quantity in solution.quantities)])
    for quantity in solution.quantities:
        yield MARKS.sub("", solution.text[done : quantity.start])
        yield from quantity_pieces(quantity.text)
        done = quantity.end
    yield MARKS.sub("", solution.text[done:]).rstrip()


def printed_story(solution: Solution) -> str:
    return MARKS.sub("", solution.text[story_start(solution.text) :]).strip()


def piece_html(piece: Piece) -> str:
    if isinstance(piece, Stacked):  # the hidden slash is for copying and for screen readers
        return f'<span class="fraction"><span>{piece.top}</span><i>/</i><span>{piece.bottom}</span></span>'
    return f"<sup>{piece.exponent}</sup>" if isinstance(piece, Raised) else escape(piece)


def line_html(line: str) -> str:
    return "".join(map(piece_html, line_pieces(line)))
