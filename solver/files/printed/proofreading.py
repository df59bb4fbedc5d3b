"""Recognise lines, and hold each reading against its ink. The recogniser drops what it does not expect."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from solver.files.printed.marks import Box, Mark, Strip, around
from solver.files.printed.recogniser import SURE, Glyph, folded, read_strips, text_of
from solver.files.printed.small_print import find_raised, find_slanted

_COUNTS = re.compile(r"[\d¼-¾⅐-⅞²³%+×÷=/零一二两三四五六七八九十百千万亿半]")
_IS_EXPECTED = re.compile("[a-zA-Zπ\u4e00-\u9fff]")


def proofread(strips: list[Strip]) -> list[Mark]:
    read = read_strips([strip.pixels for strip in strips])
    lines = [_marks(strip, glyphs) for strip, glyphs in zip(strips, read, strict=True)]
    _read_numbers_again(strips, lines)
    return [mark for line in lines for mark in line]


def _is_doubtful(glyph: Glyph, before: str, after: str) -> bool:
    """Whether the recogniser hesitated over something that changes a number."""
    is_odd = glyph.text in tuple("@§¶#&") or (glyph.text.isalpha() and not _IS_EXPECTED.match(glyph.text))
    if is_odd or (glyph.text.isalpha() and glyph.sureness < 0.4):
        return True
    if glyph.text == "·" and before.isdigit() and after.isdigit():
        return True  # a decimal point, or times
    if glyph.sureness >= SURE or folded(glyph.text) == folded(glyph.rival):
        return False
    readings = glyph.text + glyph.rival
    if glyph.text.strip() and not glyph.rival.strip():  # a character often straddles two frames
        return glyph.sureness < 0.6 and bool(_COUNTS.search(readings))
    between_digits = before.isdigit() and after.isdigit() and readings.strip()
    return bool(_COUNTS.search(readings) or between_digits or (after.isdigit() and "-" in folded(readings)))


def _columns(ink: Sequence[Box]) -> list[list[Box]]:
    """Return the ink in groups that lie over each other, as the dot and the stem of an i do."""
    columns: list[list[Box]] = []
    for spot in sorted(ink, key=lambda spot: spot.left):
        if columns and spot.left < max(each.right for each in columns[-1]) - min(2, spot.width / 2):
            columns[-1].append(spot)
        else:
            columns.append([spot])
    return columns


def _marks(strip: Strip, glyphs: list[Glyph]) -> list[Mark]:
    size, whole = strip.size, around(strip.ink)
    marks: list[Mark] = []
    hesitations = []
    for index, glyph in enumerate(glyphs):
        x = strip.left + glyph.x
        before, after = text_of(glyphs[max(0, index - 1) : index]), text_of(glyphs[index + 1 : index + 2])
        doubtful = _is_doubtful(glyph, before, after)
        if glyph.text == "·" and not (after.isascii() and before.isalpha() and before.isascii()):
            glyph = replace(glyph, text="." if before.isdigit() else "．")  # some fonts set a full stop high
        if glyph.text:
            marks.append(
                Mark(
                    x - size / 4,
                    whole.top,
                    x + size / 4,
                    whole.bottom,
                    strip.axis,
                    size,
                    glyph.text,
                    doubtful=doubtful,
                )
            )
        elif doubtful:
            hesitations.append(x)
    if not text_of(glyphs):
        return []
    columns = _columns(strip.ink)
    boxes = list(map(around, columns))
    slanted = find_slanted(strip, boxes, marks)
    hesitations = [x for x in hesitations if not any(box.holds(x, box.y, size / 4) for box in slanted)]
    columns = [column for column, box in zip(columns, boxes, strict=True) if box not in slanted]
    find_raised(strip, boxes, marks)
    marks.sort(key=lambda mark: mark.left)
    hesitations += _unread(strip, columns, marks) + _overwritten(strip, boxes, marks)
    for x in hesitations:
        min((mark for mark in marks if mark.text != " "), key=lambda mark: abs(mark.x - x)).doubtful = True
    return _spaced(marks, boxes)


def _unread(strip: Strip, columns: list[list[Box]], marks: list[Mark]) -> list[float]:
    """Return where there is ink that the characters do not explain."""
    size, places = strip.size, []
    written = [mark for mark in marks if mark.text != " "]
    middles, boxes = [mark.x for mark in written], list(map(around, columns))
    for column, box in zip(columns, boxes, strict=True):
        near = written[bisect(middles, box.left - 0.55 * size) : bisect(middles, box.right + 0.55 * size)]
        nearest = min(near or written, key=lambda mark: abs(mark.x - box.x))
        is_small = max(box.width, box.height) < 0.35 * size
        if not near and not is_small:
            places.append(box.x)
        elif (
            box.top < strip.axis - 0.68 * size
            and box.bottom > strip.axis + 0.68 * size
            and nearest.text not in "()（）[]{}|/$"
        ):
            places.append(box.x)  # as tall as a fraction
        elif nearest.text.isdecimal() and nearest.role == "text":
            lowest = max(column, key=lambda spot: spot.height)
            has_dot = any(spot.bottom < lowest.top and lowest.height > 0.6 * size for spot in column)
            is_point = (
                is_small
                and box.y > strip.axis + 0.2 * size
                and all(m.text not in ".,，．。、:" for m in near)
            )
            is_inside = any(m.text.isdecimal() and 0 < m.x - box.x < size for m in written)
            is_left_over = not is_small and _is_left_over(box, boxes, near)
            if (
                has_dot
                or is_left_over
                or (is_point and is_inside)
                or len([s for s in column if s.height > 0.33 * size]) > 1
            ):
                places.append(box.x)
    return places + [mark.x for mark in written if mark.text in "√∛"]


def _overwritten(strip: Strip, boxes: list[Box], marks: list[Mark]) -> list[float]:
    """Return where digits are struck out, or have something on top that makes them taller than the others."""
    digits = [mark for mark in marks if mark.text.isdecimal() and mark.role == "text"]
    places, tops = [], []
    for box in boxes:
        own = [mark for mark in marks if box.left <= mark.x <= box.right and mark.text != " "]
        if own and box.height > 0.6 * strip.size and all(mark in digits for mark in own):
            tops.append((box.top, box.x))
            middle = Box(box.left + 1, box.y - box.height / 4, box.right - 1, box.y + box.height / 4)
            if len(own) > 1 and (strip.part(middle).cut_from(strip.pixels) < 130).all(1).any():
                places.append(box.x)
    return places + [x for (a, _), (top, x) in pairwise(tops) if top < a - 0.16 * strip.size]


def _is_left_over(box: Box, boxes: list[Box], near: list[Mark]) -> bool:
    """Whether ink beside a digit is more than the characters that were read there would need."""
    if any(not mark.text.isascii() or mark.text in "%$" for mark in near):
        return False  # such a character may be several patches side by side

    def distance(other: Box, mark: Mark) -> float:
        return max(other.left - mark.x, mark.x - other.right)

    tall = [other for other in boxes if other is box or other.height > 0.5 * near[0].size]
    own = [mark for mark in near if min(tall, key=lambda other: distance(other, mark)) is box]
    is_level = box.height < 0.25 * near[0].size
    if not own:
        return box.height > 0.5 * near[0].size or (is_level and all(mark.text.isdecimal() for mark in near))
    return not is_level and all(mark.text.isdecimal() for mark in own) and box.width > len(own) * box.height


def _spaced(marks: list[Mark], boxes: list[Box]) -> list[Mark]:
    """Return the marks with the spaces that the ink has: "1. 25" has a label, and "1.25" is one number."""
    written = [mark for mark in marks if mark.text != " "]
    middles, gaps = [mark.x for mark in written], [0.0] * (len(written) + 1)  # each before its mark
    for left, right in pairwise(boxes):
        index = bisect(middles, (left.right + right.left) / 2)
        gaps[index] = max(gaps[index], (right.left - left.right) / marks[0].size)
    seen = {bisect(middles, mark.x) for mark in marks if mark.text == " "}
    space = median(gaps[index] for index in seen) if len(seen) > 2 else 0.45
    spaced = written[:1]
    for index, (before, mark) in enumerate(pairwise(written), start=1):
        text = "".join(
            each.text if each.role == "text" else "^" for each in written[max(0, index - 2) : index + 1]
        )
        if in_number := re.search(r"\d([.．,]?)\d$", text):
            has_space = gaps[index] > (0.25 if index in seen else 0.45 if in_number[1] else 0.6)
        else:
            is_latin = (
                before.text.isascii() and (mark.text.isalnum() or mark.text in "$(") and mark.text.isascii()
            )
            has_space = index in seen or (
                is_latin and before.text not in "$(/" and gaps[index] > max(0.25, 0.8 * space)
            )
        if has_space:
            middle = (before.left + mark.left) / 2
            spaced.append(
                Mark(middle, mark.top, max(middle, before.right), mark.bottom, mark.axis, mark.size, " ")
            )
        spaced.append(mark)
    return spaced


def _read_numbers_again(strips: list[Strip], lines: list[list[Mark]]) -> None:
    """Doubt each number that reads otherwise when it is stretched. That shows a dropped 0 or point."""
    numbers, parts = [], []
    for strip, marks in zip(strips, lines, strict=True):
        text = "".join(mark.text[0] if mark.role == "text" else "^" for mark in marks)
        for match in re.finditer(r"\d+(?:[.,]\d+)*", text):
            own = marks[match.start() : match.end()]
            left, right = own[0].x - strip.left - strip.size, own[-1].x - strip.left + strip.size
            numbers.append((match[0], own))
            parts.append(strip.pixels[:, max(0, round(left)) : round(right)])
    for (number, own), glyphs in zip(numbers, read_strips(parts, stretch=1.3), strict=True):
        if folded(number) not in folded(text_of(glyphs)).replace(" ", ""):
            for mark in own:
                mark.doubtful = True
