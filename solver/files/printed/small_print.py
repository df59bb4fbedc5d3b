"""Find what is small in a line of a photo: exponents, degrees, and signs such as ¾."""

from __future__ import annotations

import re
from itertools import pairwise

from solver.files.printed.marks import Box, Mark, Strip
from solver.files.printed.recogniser import SURE, folded, read_strip
from solver.files.printed.stacked import alone, slanted_fraction, term

_RAISED_DIGITS = tuple("⁰¹²³⁴⁵⁶⁷⁸⁹")


def find_slanted(strip: Strip, boxes: list[Box], marks: list[Mark]) -> list[Box]:
    """Turn signs such as ¾ into fractions, and return where they are. The recogniser reads that one as 34."""
    found = []
    for box in boxes:
        if box.height < 0.7 * strip.size or not 0.6 < box.width / box.height < 1.5:
            continue
        there = [mark for mark in marks if box.left - 1 <= mark.x <= box.right + 1 and mark.text != " "]
        if not re.search(r"[¼-¾⅐-⅞/]|^[\d²³₀-₉]{2}|^%$", "".join(mark.text for mark in there)):
            continue
        if fraction := slanted_fraction(strip.part(box).cut_from(strip.pixels)):
            marks[:] = [mark for mark in marks if mark not in there]
            marks.append(
                Mark(*box.edges, strip.axis, strip.size, fraction[0], "fraction", fraction[1] < SURE)
            )
            found.append(box)
    return found


def _find_degrees(strip: Strip, box: Box, marks: list[Mark]) -> None:
    """The recogniser often passes over the small ring after a number."""
    size = strip.size
    if (
        box.bottom < strip.axis + 0.05 * size
        and 0.25 * size < min(box.width, box.height) <= box.height < 0.55 * size
    ):
        before = [mark for mark in marks if box.x - size < mark.x < box.left]
        is_read = any(
            box.left - 2 <= mark.x <= box.right + 2 or mark.text in "%℃°"
            for mark in marks
            if abs(mark.x - box.x) < size and mark.text != " "
        )
        is_read |= any(mark.text == "℃" and 0 < mark.x - box.x < 1.5 * size for mark in marks)
        if before and before[-1].text.isdecimal() and not is_read and 0.8 < box.width / box.height < 1.25:
            marks.append(Mark(*box.edges, strip.axis, size, "°"))


def find_raised(strip: Strip, boxes: list[Box], marks: list[Mark]) -> None:
    """Turn small writing high in the line into exponents. The recogniser reads 5² as 52 as often as not."""
    size = strip.size
    for before, box in pairwise(boxes):
        _find_degrees(strip, box, marks)
        if not (
            box.bottom < strip.axis + 0.2 * size
            and box.top < strip.axis - 0.4 * size
            and box.height > 0.42 * size
        ):
            continue
        there = [
            mark
            for mark in marks
            if box.left - 0.15 * size < mark.x < box.right + 0.15 * size and mark.text != " "
        ]
        if (
            there
            and not any(before.left <= m.x <= before.right for m in marks if m not in there)
            and before.height > size / 2
        ):
            there = there[1:]  # the base was placed late
        if any(not re.match(r"[\da-z¹²³º⁰-⁹'\"’”°]", mark.text) for mark in there) or any(
            abs(m.x - box.x) < size for m in marks if m.text in "%℃"
        ):
            continue
        glyphs = read_strip(alone(strip.pixels, strip.part(box)))
        text = term(glyphs)
        if not re.fullmatch(r"\d+|[nx]", text) or (text == "0" and "°" in [mark.text for mark in there]):
            for mark in there:
                mark.doubtful |= mark.text.isdecimal()
        elif box.left - before.right < 0.4 * size and (not there or there[0].text not in "'\"’”"):
            marks[:] = [mark for mark in marks if mark not in there]
            agrees = folded("".join(mark.text for mark in there)) == text
            doubtful = not agrees and (bool(there) or min(glyph.sureness for glyph in glyphs) < SURE)
            marks.append(Mark(*box.edges, strip.axis, size, text, "raised", doubtful))
            sign = next((m for m in marks if folded(m.text) in "-⁻" and abs(m.x - before.x) < size / 2), None)
            if before.height < 0.2 * size and before.y < strip.axis - 0.2 * size:
                marks[:] = [mark for mark in marks if mark is not sign]
                marks.append(Mark(*before.edges, strip.axis, size, "-", "raised"))
    for mark in marks:
        if mark.text in _RAISED_DIGITS:
            mark.text, mark.role = folded(mark.text), "raised"
