"""Find the fractions of a photo, which the recogniser drops or misreads without a doubt."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np

from solver.files.printed.ink import Patch, opened, patches
from solver.files.printed.marks import Box, Mark, Pixels, around
from solver.files.printed.recogniser import SURE, Glyph, read_strip, read_strips, text_of
from solver.files.printed.straighten import SIZE
from solver.files.printed.writing import fraction_text

# Faint ink shows a thin bar, and dark ink parts a bar from the digits that blur has joined to it.
_DARKNESSES = (100, 60, 150)
_TERM = re.compile(r"[\da-zπ(][-+×÷.\da-zπ()²]*|-\d+")


def _half(ink: Pixels, bar: Box, upward: bool) -> Box | None:
    """Return the writing that stands on a bar or hangs from it, if it keeps within the bar's width."""
    reach, slack = round(1.9 * SIZE), 3
    left, top = max(0, int(bar.left) - SIZE // 2), max(0, int(bar.top) - reach if upward else int(bar.bottom))
    window = ink[top : int(bar.top) if upward else top + reach, left : int(bar.right) + SIZE // 2]
    if not window.any():
        return None
    found = [
        Box(p.left + left, p.top + top, p.right + left, p.bottom + top)
        for p in patches(window)[0]
        if p.area > 5
    ]

    def distance(box: Box) -> float:
        return bar.top - box.bottom if upward else box.top - bar.bottom

    near = [box for box in found if bar.left < box.x < bar.right and distance(box) < 0.65 * SIZE]
    tall = [box for box in near if box.height > 0.33 * SIZE]
    if not tall:
        return None
    line = around(tall)
    half = around(
        [*tall, *(box for box in found if bar.left < box.x < bar.right and line.top <= box.y <= line.bottom)]
    )
    fits = half.left >= bar.left - slack and half.right <= bar.right + slack and half.height < 1.45 * SIZE
    return half if fits and abs(half.x - bar.x) < 0.25 * SIZE else None


def _bars(ink: Pixels) -> Iterator[Patch]:
    """Yield level strokes that are as wide as all the ink that they touch."""
    found, numbers = patches(ink)
    strokes, stroke_numbers = patches(opened(ink, 0.3 * SIZE, 1))
    sums = cv2.integral(ink)

    def amount(left: float, top: float, right: float, bottom: float) -> int:
        x0, x1, y0, y1 = int(left), int(right), max(0, int(top)), min(len(ink), int(bottom))
        return int(sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0])

    for stroke in strokes:
        # Most strokes have bare paper half a line above or below, which is quicker to see than a numerator.
        reaches = (stroke.y - 0.75 * SIZE, stroke.y + 0.5 * SIZE)
        if (
            stroke.height <= 0.25 * SIZE
            and stroke.width < 12 * SIZE
            and all(amount(stroke.left, y, stroke.right, y + SIZE / 4) for y in reaches)
        ):
            whole = found[stroke.cut_from(numbers)[stroke.cut_from(stroke_numbers) == stroke.number][0] - 1]
            if whole.width <= stroke.width + 3:
                yield whole if whole.height <= 0.25 * SIZE else stroke


def _candidates(darkness: Pixels) -> Iterator[tuple[Box, Box, Box]]:
    for level in _DARKNESSES:
        ink = np.asarray(darkness > level, np.uint8)
        for bar in _bars(ink):
            if (top := _half(ink, bar, True)) and (bottom := _half(ink, bar, False)):
                alike = (
                    0.55 < top.height / bottom.height < 1.8
                    and bar.width < max(top.width, bottom.width) + SIZE
                )
                if alike and bottom.bottom - top.top > 1.12 * SIZE:  # a character such as 古 is not so tall
                    yield top, bar, bottom


def alone(image: Pixels, box: Box) -> Pixels:
    """Return a part of the page on a strip of its own."""
    margin = round(box.height * 0.22)
    return np.asarray(
        cv2.copyMakeBorder(
            box.cut_from(image, 1), *(margin,) * 2, *(2 * margin,) * 2, cv2.BORDER_CONSTANT, value=(255,)
        )
    )


def term(glyphs: list[Glyph]) -> str:
    """Return the text of half a fraction or of an exponent. Alone, a 1 is often taken for a letter."""
    text = (
        unicodedata.normalize("NFKC", text_of(glyphs).replace("²", "^2")).replace(" ", "").replace("−", "-")
    )
    return re.sub("[lI|]", "1", re.sub(r"(?<=\d)[oO]", "0", text)).replace("X", "x")


def slanted_fraction(sign: Pixels) -> tuple[str, float] | None:
    """Return the fraction that a sign such as ¾ shows, read on each side of its stroke, and its sureness."""
    height, width = sign.shape
    rows = np.arange(height)
    ends = [
        (top, foot)
        for top in range(width // 2, width)
        for foot in range(width // 2)
        if top - foot > 0.3 * height
    ]
    paths = [np.linspace(top, foot, height).round().astype(int) for top, foot in ends]
    stroke = min(paths, key=lambda path: sign[rows, path].mean(), default=None)
    if stroke is None or np.percentile(sign[rows, stroke], 90) > 170:
        return None
    offsets, read = np.arange(width) - stroke[:, None], []
    for side, own_rows in ((-1, rows < 0.68 * height), (1, rows > 0.32 * height)):
        beside = side * offsets > 0.11 * height
        half = np.where(beside & own_rows[:, None], sign, 255).astype(np.uint8)
        left, top, wide, high = cv2.boundingRect(np.asarray(half < 150, np.uint8))
        if high < 0.3 * height or (sign[beside & ~own_rows[:, None]] < 120).sum() > 0.2 * height:
            return None
        read.append(read_strip(alone(half, Box(left, top, left + wide, top + high))))
    over, under = map(term, read)
    if not (over.isdecimal() and under.isdecimal() and 0 < int(over) < int(under) <= 10):
        return None
    return f"{over}/{under}", min(glyph.sureness for glyphs in read for glyph in glyphs)


def _is_character(image: Pixels, box: Box) -> bool:
    """The halves of 多 read as 4 and 9, but the whole leaves no doubt."""
    glyphs = read_strip(alone(image, box)) if box.height < 1.45 * SIZE else []
    return any("\u4e00" <= glyph.text <= "\u9fff" and glyph.sureness > 0.95 for glyph in glyphs)


def _reading(boxes: tuple[Box, Box, Box], top: list[Glyph], bottom: list[Glyph]) -> tuple[float, Mark] | None:
    """Return the fraction that was read around a bar, with a score, if it is one."""
    (upper, bar, lower), over, under = boxes, term(top), term(bottom)
    if not all(_TERM.fullmatch(half.replace("^", "")) for half in (over, under)):
        return None
    sureness, is_plain = min(glyph.sureness for glyph in (*top, *bottom)), (over + under).isdecimal()
    gaps = bar.top - upper.bottom, lower.top - bar.bottom
    lopsided, touches = abs(gaps[0] - gaps[1]) / SIZE, min(gaps) <= 1
    if lopsided > 0.35 or (touches and not (is_plain and sureness > 0.7)):
        return None
    # A bar that touches a 7 may swallow its top, which leaves a short 1.
    is_maimed = is_plain and (under == "1" or abs(upper.height - lower.height) > 0.2 * upper.height)
    doubtful = sureness < SURE or is_maimed
    mark = Mark(*around(boxes).edges, bar.y, SIZE, fraction_text(over, under), "fraction", doubtful)
    return sureness - lopsided + is_plain - is_maimed / 2, mark


def find_fractions(image: Pixels, darkness: Any) -> list[Mark]:
    """Each is read at several darknesses. The best reading is kept, and doubted if a sure one differs."""
    candidates = list(_candidates(darkness))
    read = read_strips([alone(image, half) for top, _, bottom in candidates for half in (top, bottom)])
    readings = filter(None, map(_reading, candidates, read[::2], read[1::2]))
    fractions: list[Mark] = []
    for _, mark in sorted(readings, key=lambda each: -each[0]):
        rivals = [f for f in fractions if f.holds(mark.x, mark.axis) or mark.holds(f.x, f.axis)]
        for rival in rivals:
            rival.doubtful |= rival.text != mark.text and not mark.doubtful
        fractions += [mark] * (not rivals)
    return [fraction for fraction in fractions if not _is_character(image, fraction)]
