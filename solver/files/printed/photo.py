"""Read a photo or a scan: take out its rules and fractions, and recognise the rest line by line."""

from __future__ import annotations

from dataclasses import dataclass, field
from statistics import median
from typing import Any

import cv2
import numpy as np

from solver.files.printed.ink import Patch, blanks, is_level_rule, opened, patches
from solver.files.printed.marks import Box, Mark, Page, Pixels, Strip, around, runs
from solver.files.printed.proofreading import proofread
from solver.files.printed.stacked import find_fractions
from solver.files.printed.straighten import SIZE, straightened
from solver.limits import MAX_PAGE_CHARACTERS, WordedError

_INK = 90  # how dark a pixel must be
_SPECK = 7  # in pixels


@dataclass(eq=False)
class _Line(Box):
    axis: float
    size: float
    ink: list[Patch] = field(default_factory=list)
    fractions: list[Mark] = field(default_factory=list)

    def reaches(self, box: Box) -> bool:
        apart = max(self.left - box.right, box.left - self.right)
        return abs(box.y - self.axis) < 0.8 * self.size and apart < 1.6 * self.size


def read_photo(grey: Pixels) -> Page:
    if (found := straightened(grey)) is None:
        return Page(grey, [], SIZE)
    image, stripes, photo = found
    darkness: Any = 255 - image
    darkness = cv2.addWeighted(
        darkness, 2, cv2.GaussianBlur(darkness, (0, 0), SIZE / 11), -1, 0
    )  # against blur
    fractions, clean = find_fractions(image, darkness), image.copy()
    for fraction in fractions:
        fraction.cut_from(clean, 2)[:], fraction.cut_from(darkness, 2)[:] = 255, 0
    ink = np.asarray(darkness > _INK, np.uint8)
    rules, drawings = _take_out_rules(ink, np.asarray(darkness > _INK / 2, np.uint8), clean, stripes)
    spots, numbers = patches(ink)
    near_text = cv2.dilate(stripes, np.ones((SIZE // 2, SIZE), np.uint8))
    lines, strays = _lines([spot for spot in spots if spot.area >= _SPECK], fractions, np.asarray(near_text))
    if sum(line.width / line.size for line in lines) > MAX_PAGE_CHARACTERS:
        raise WordedError("crowded_photo", limit=MAX_PAGE_CHARACTERS)
    marks = proofread([_strip(line, clean, numbers) for line in lines if line.ink])
    for line in lines:
        for fraction in line.fractions:
            fraction.axis = line.axis
    marks += fractions
    rules += [stray for stray in strays if is_level_rule(stray, SIZE)]
    unread: list[Box] = [
        s for s in strays if s not in rules and max(s.width, s.height) > 0.5 * SIZE and s.area > 2 * SIZE
    ]
    unread += _cut_off(lines, photo)
    for speck in strays:  # such as the dot of a repeating decimal
        for mark in marks if speck.area > 2 * _SPECK and speck not in rules and speck not in unread else ():
            mark.doubtful |= (
                abs(mark.x - speck.x) < SIZE / 3
                and 0 < mark.axis - speck.y < 1.1 * SIZE
                and mark.text.isdecimal()
            )
    return Page(image, marks + blanks(rules, marks, SIZE), SIZE, [*drawings, *unread])


def _take_out_rules(
    ink: Pixels, faint: Pixels, image: Pixels, stripes: Pixels
) -> tuple[list[Box], list[Box]]:
    """Wipe long strokes from the ink and the image. Return the level ones, and the drawings with others."""
    level = opened(np.asarray(cv2.dilate(faint, np.ones((3, 1), np.uint8))), 2.5 * SIZE, 1)
    found, numbers = patches(level)
    rules: list[Box] = []
    for rule in found:
        own = rule.cut_from(numbers) == rule.number
        if _stands_free(rule, own, ink):
            rules.append(rule)
        else:
            rule.cut_from(level)[own] = 0
    found, numbers = patches(ink)
    drawings = [patch for patch in found if patch.height > 3 * SIZE]
    # A frame may touch the text, which is kept. Its own corners go with it.
    for drawing in drawings:
        own = np.asarray(drawing.cut_from(numbers) == drawing.number, np.uint8)
        upright = opened(np.asarray(cv2.dilate(own, np.ones((1, 3), np.uint8))), 1, 2 * SIZE)
        gone = (upright > 0) | ((own > 0) & (drawing.cut_from(stripes) == 0))
        drawing.cut_from(level)[cv2.dilate(np.asarray(gone, np.uint8), np.ones((3, 3), np.uint8)) > 0] = 1
    ink[level > 0], image[level > 0] = 0, 255
    return rules, list(drawings)


def _stands_free(rule: Box, own: Any, ink: Pixels) -> bool:
    """Whether a stroke has clean paper along it. Blur also joins the feet of letters into one."""
    across = np.arange(int(rule.left), int(rule.right))
    edges = rule.top + own.argmax(0) - 2, rule.bottom - own[::-1].argmax(0) + 1
    touched = [ink[edge.astype(int).clip(0, len(ink) - 1), across].mean() for edge in edges]
    is_thin = own.sum() < 0.35 * SIZE * rule.width
    return bool(is_thin and max(touched) < 0.2 and (min(touched) < 0.02 or rule.width > 6 * SIZE))


def _lines(spots: list[Patch], fractions: list[Mark], near_text: Pixels) -> tuple[list[_Line], list[Patch]]:
    """Return the lines of text, and the ink that belongs to none. Whole characters decide where lines are."""
    letters = {
        Mark(*spot.edges, spot.y, max(SIZE, spot.height * 0.8)): spot
        for spot in spots
        if 0.55 * SIZE < spot.height < 3 * SIZE
        and near_text[int(spot.y), int(spot.x)]
        and not _is_brace(spot, fractions)
    }
    lines: list[_Line] = []
    for run in sorted(runs([*letters, *fractions]), key=len, reverse=True):
        own = [letters[mark] for mark in run if mark in letters]
        size = max(0.85 * SIZE, float(np.percentile([spot.height for spot in own] or [SIZE], 85)))
        axis = median([spot.y for spot in own if spot.height > 0.8 * size] or [mark.axis for mark in run])
        line = _Line(*around(run).edges, axis, size, own, [mark for mark in run if mark not in letters])
        lines.append(line)
    strays = sorted(set(spots) - set(letters.values()), key=lambda spot: spot.left)
    for _ in range(3):  # a line grows over 一, = and the like, and may then meet another
        lines = _joined(lines)
        strays = [spot for spot in strays[::-1] if not _adopted(spot, lines)]
    return _joined(lines), strays


def _is_brace(spot: Patch, fractions: list[Mark]) -> bool:
    """Whether it is a tall sign that spans lines. The brackets around a fraction are as tall."""
    is_tall = spot.height > 1.9 * SIZE and spot.width < 0.45 * spot.height
    return is_tall and not any(abs(each.axis - spot.y) < SIZE / 2 for each in fractions)


def _adopted(spot: Patch, lines: list[_Line]) -> bool:
    line = min(
        (line for line in lines if line.reaches(spot)), key=lambda line: abs(line.axis - spot.y), default=None
    )
    if (
        line is None
        or spot.height > 1.6 * line.size
        or (is_level_rule(spot, SIZE) and spot.width > 1.3 * line.size and spot.y - line.axis > 0.35 * SIZE)
    ):
        return False
    line.ink.append(spot)
    line.left, line.right = min(line.left, spot.left), max(line.right, spot.right)
    return True


def _joined(lines: list[_Line]) -> list[_Line]:
    joined: list[_Line] = []
    for line in sorted(lines, key=lambda line: -line.width):
        host = next(
            (each for each in joined if each.reaches(Box(line.left, line.axis, line.right, line.axis))), None
        )
        if host is None:
            joined.append(line)
        else:
            host.ink += line.ink
            host.fractions += line.fractions
            host.left, host.right = min(host.left, line.left), max(host.right, line.right)
    return joined


def _strip(line: _Line, image: Pixels, numbers: Any) -> Strip:
    """Return the line on its own, without the tails of its neighbours."""
    reach = 0.85 * line.size
    box = Box(
        max(0, round(line.left - reach / 2)),
        max(0, line.axis - reach),
        line.right + reach / 2,
        line.axis + reach,
    )
    pixels, owners = box.cut_from(image).copy(), box.cut_from(numbers)
    own = np.isin(owners, [spot.number for spot in line.ink])
    foreign = cv2.dilate(np.asarray((owners > 0) & ~own, np.uint8), np.ones((5, 5), np.uint8))
    pixels[(foreign > 0) & ~own] = 255
    return Strip(pixels, box.left, line.axis, line.size, line.ink)


def _cut_off(lines: list[_Line], photo: Pixels) -> list[Box]:
    """Return the lines that run into the edge of the photo."""
    framed = np.pad(photo, SIZE)
    return [
        line
        for line in lines
        if not Box(line.left + SIZE, line.axis + SIZE * 0.8, line.right + SIZE, line.axis + SIZE * 1.2)
        .cut_from(framed, 0.3 * SIZE)
        .all()
    ]
