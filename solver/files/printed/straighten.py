"""Make a photo look like a scan: evenly lit, upright, with level lines of one size."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from solver.files.printed.ink import patches
from solver.files.printed.marks import Box, Pixels, around
from solver.files.printed.recogniser import find_text, read_strips

SIZE = 28  # the height of ordinary text afterwards, in pixels
_LONGEST_SIDE = 4200

_GRID = 64
_TERMS = [(across, down) for across in (1, 2, 3) for down in (0, 1, 2)]


def _evenly_lit(grey: Pixels) -> tuple[Pixels, Pixels]:
    """Return the photo without its shadows, and the shade of the bare paper that was divided out."""
    small = cv2.resize(grey, (400, 400), interpolation=cv2.INTER_NEAREST)
    if ((small.astype(np.float32) - cv2.medianBlur(small, 31)) ** 3).mean() > 0:
        grey = 255 - grey  # light text on a dark screen
    smooth, reach = cv2.GaussianBlur(grey, (0, 0), 0.6), max(15, max(grey.shape) // 60) | 1
    paper = cv2.morphologyEx(cv2.blur(grey, (5, 5)), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return np.asarray(cv2.divide(smooth, np.maximum(paper, 1), scale=255)), np.asarray(paper)


def _keep_to_the_paper(lit: Pixels, shade: Pixels, stripes: Pixels) -> None:
    """Wipe the desk around the paper, and restore solid figures, which were taken for shadows."""
    small = cv2.resize(shade, stripes.shape[::-1], interpolation=cv2.INTER_AREA)
    reach = np.ones((5, 5), np.uint8)
    is_even = cv2.erode(small, reach) > 0.85 * cv2.dilate(small, reach).astype(np.float32)
    _, areas = cv2.connectedComponents(np.asarray(is_even, np.uint8), connectivity=4)
    shares = np.bincount(areas[stripes > 0], minlength=areas.max() + 1) / stripes.sum()
    paper = np.asarray((shares[areas] > 0.02) & is_even, np.uint8)
    outlines = cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not outlines:
        return
    filled = np.asarray(cv2.drawContours(np.zeros_like(paper), outlines, -1, (1,), cv2.FILLED))
    figures = (filled > 0) & ~is_even
    sheet = cv2.fillConvexPoly(np.zeros_like(paper), cv2.convexHull(np.concatenate(outlines)), (1,))
    stripes &= np.asarray(sheet)
    for mask, value in ((figures & (cv2.dilate(stripes, reach) == 0), 0), (1 - sheet, 255)):
        lit[cv2.resize(np.asarray(mask, np.uint8), lit.shape[::-1], interpolation=cv2.INTER_NEAREST) > 0] = (
            value
        )


def _direction(stripes: Pixels) -> float:
    """Return the angle of the lines of text, in degrees, up to a half turn."""
    long, short = 0j, 0j
    for contour in cv2.findContours(stripes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        moments = cv2.moments(contour)
        stretch = complex(moments["mu20"] - moments["mu02"], 2 * moments["mu11"])
        if abs(stretch) > 0.9 * (moments["mu20"] + moments["mu02"]):  # over four times as long as thick
            long += stretch / moments["m00"]
        elif stretch.real > abs(stretch.imag):  # short numbers show a slight tilt, but no quarter turn
            short += stretch / moments["m00"]
    return float(np.degrees(np.angle(long or short)) / 2)


def _turned(shape: tuple[int, ...], angle: float) -> tuple[Any, tuple[int, int]]:
    """Return the matrix that turns an image of this shape, and the size that then holds it."""
    height, width = shape
    matrix: Any = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = np.abs(matrix[:, :2]) @ (width, height)
    matrix[:, 2] += (size - (width, height)) / 2
    return matrix, (round(size[0]), round(size[1]))


def _terms(x: Any, y: Any) -> Any:
    return np.stack([x**across * y**down for across, down in _TERMS], -1)


def _bend(stripes: Pixels) -> Any:
    """Return how far the lines lie below their level, as a share of the height, on a grid over the page."""
    found, numbers = patches(stripes)
    (height, width), unit = stripes.shape, max(stripes.shape) / 2
    terms, drops = [np.eye(len(_TERMS)) * 0.05], [np.zeros(len(_TERMS))]  # no bend, where no line shows one
    lines = [patch for patch in found if patch.width**2 > 4 * patch.area]
    if not lines:
        return np.zeros((_GRID, _GRID), np.float32)
    text = around(lines)
    for patch in lines:
        inside = patch.cut_from(numbers) == patch.number
        thickness = inside.sum(0)
        x = np.flatnonzero(abs(thickness - np.median(thickness)) <= 0.2 * np.median(thickness))[::4]
        if len(x) > 2:
            y = patch.top + np.arange(len(inside)) @ inside[:, x] / thickness[x]
            each = _terms((patch.left + x - text.x) / unit, (y.mean() - text.y) / unit)
            terms.append(each - each.mean(0))
            drops.append(y - y.mean())
    known, wanted = np.concatenate(terms), np.concatenate(drops)
    trust = np.ones(len(wanted))
    for _ in range(4):  # a stripe swells at a fraction, and such points are trusted less each time
        weights = np.linalg.lstsq(known * trust[:, None], wanted * trust, rcond=None)[0]
        trust[len(_TERMS) :] = 1 / (1 + (known @ weights - wanted)[len(_TERMS) :] ** 2)
    steps = (np.arange(_GRID) + 0.5) / _GRID
    across = (steps * width).clip(text.left - 0.05 * width, text.right + 0.05 * width) - text.x
    down = (steps * height).clip(text.top, text.bottom) - text.y
    return (_terms(*np.meshgrid(across / unit, down / unit)) @ weights / height).astype(np.float32)


def _text_size(lit: Pixels, mask: Pixels) -> tuple[float, float, float]:
    """Return the height of the tall characters, and the shades of the ink and of the paper."""
    near = cv2.resize(
        cv2.dilate(mask, np.ones((3, 3), np.uint8)), lit.shape[::-1], interpolation=cv2.INTER_NEAREST
    )
    ink, paper = np.percentile(lit[near > 0], 3), np.percentile(lit[::4, ::4], 60)
    found = patches(np.asarray(lit < (ink + paper) / 2, np.uint8))[0]
    heights = [p.height for p in found if p.area > 8 and near[int(p.y), int(p.x)]]
    return float(np.percentile(heights or [SIZE], 85)), float(ink), float(max(paper, ink + 20))


def _is_upside_down(image: Pixels, stripes: Pixels) -> bool:
    longest = sorted(patches(stripes)[0], key=lambda patch: -patch.width)[:4]
    longest = [patch for patch in longest if patch.width > 2 * SIZE]
    strips = [
        image[
            max(0, int(p.y - 0.8 * SIZE)) : int(p.y + 0.8 * SIZE),
            int(p.left) : int(min(p.right, p.left + 9 * SIZE)),
        ]
        for p in longest
    ]
    read = read_strips([*strips, *(strip[::-1, ::-1] for strip in strips)])
    scores = [sum(glyph.sureness**4 - 0.5 for glyph in glyphs if glyph.text.strip()) for glyphs in read]
    return sum(scores[len(strips) :]) > sum(scores[: len(strips)]) + 1


def straightened(grey: Pixels) -> tuple[Pixels, Pixels, Pixels] | None:
    """Return the page, the stripes along its text, and where the photo reaches, or None if it has no text."""
    lit, shade = _evenly_lit(grey)
    stripes = find_text(np.asarray(cv2.normalize(lit, lit.copy(), 0, 255, cv2.NORM_MINMAX)))
    if stripes.sum() < 30:
        return None
    _keep_to_the_paper(lit, shade, stripes)
    angle, shrink = _direction(stripes), lit.shape[1] / stripes.shape[1]
    stripes = np.asarray(cv2.warpAffine(stripes, *_turned(stripes.shape, angle), flags=cv2.INTER_NEAREST))
    turn, (width, height) = _turned(lit.shape, angle)
    lit = np.asarray(cv2.warpAffine(lit, turn, (width, height), flags=cv2.INTER_CUBIC, borderValue=(255,)))
    size, ink, paper = _text_size(lit, stripes)
    left, top, wide, high = cv2.boundingRect(np.asarray(lit < (ink + paper) / 2, np.uint8))
    used = Box(left // shrink, top // shrink, (left + wide) // shrink, (top + high) // shrink)
    margin = round(2 * size / shrink)
    stripes, kept = used.cut_from(stripes, margin), Box(*(edge * shrink for edge in used.edges))
    photo: Any = np.asarray(
        cv2.warpAffine(np.ones_like(grey), turn, (width, height), flags=cv2.INTER_NEAREST)
    )
    lit, photo = kept.cut_from(lit, margin * shrink), kept.cut_from(photo, margin * shrink)
    height, width = lit.shape
    zoom = min(SIZE / size, _LONGEST_SIDE / max(width, height))
    shape = max(1, round(width * zoom)), max(1, round(height * zoom))
    if zoom < 0.7:
        lit = np.asarray(cv2.GaussianBlur(lit, (0, 0), 0.4 / zoom))

    drop = cv2.resize(_bend(stripes) * height, shape, interpolation=cv2.INTER_LINEAR)
    across, down = np.meshgrid(*((np.arange(n, dtype=np.float32) + 0.5) / zoom - 0.5 for n in shape))
    down += drop
    page: Any = cv2.remap(lit, across, down, cv2.INTER_CUBIC, borderValue=(255,))
    shades = ((np.arange(256) - ink) / (paper - ink) * 225 + 30).clip(0, 255).astype(np.uint8)
    found: Any = (
        np.asarray(cv2.LUT(page, shades)),
        np.asarray(cv2.remap(stripes, across / shrink, down / shrink, cv2.INTER_NEAREST)),
        np.asarray(cv2.remap(photo, across, down, cv2.INTER_NEAREST)),
    )
    if _is_upside_down(*found[:2]):
        page, stripes, photo = (np.ascontiguousarray(each[::-1, ::-1]) for each in found)
        return page, stripes, photo
    return found
