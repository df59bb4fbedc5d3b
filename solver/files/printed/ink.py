"""Connected patches of ink, and the straight rules among them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from solver.files.printed.marks import Box, Mark, Pixels
from solver.limits import MAX_INK_PATCHES, WordedError


@dataclass(eq=False)
class Patch(Box):
    number: int
    area: int


def patches(ink: Pixels) -> tuple[list[Patch], Any]:
    """Return the patches, and an image that holds each one's number."""
    count, numbers, stats, _ = cv2.connectedComponentsWithStats(ink, connectivity=8)
    if count > MAX_INK_PATCHES:
        raise WordedError("speckled_photo", limit=MAX_INK_PATCHES)
    found = [Patch(x, y, x + w, y + h, n, area) for n, (x, y, w, h, area) in enumerate(stats.tolist()) if n]
    return found, numbers


def opened(ink: Pixels, width: float, height: float) -> Pixels:
    """Return the ink in which a block of this size fits."""
    block = np.ones((int(height) | 1, int(width) | 1), np.uint8)
    return np.asarray(cv2.morphologyEx(ink, cv2.MORPH_OPEN, block))


def is_level_rule(patch: Patch, size: float) -> bool:
    return (
        patch.width > size
        and patch.area < 0.25 * size * patch.width
        and patch.height < 0.3 * size + patch.width / 40
    )


def blanks(rules: list[Box], marks: list[Mark], size: float) -> list[Mark]:
    """Return the rules that wait for an answer: those that stand in a line of text, with nothing on them."""
    found = []
    for rule in rules:
        level = [
            mark for mark in marks if 0.15 * size < rule.y - mark.axis < 0.95 * size and mark.text.strip()
        ]
        beside = [
            m
            for m in level
            if -size / 2 < rule.left - m.right < 2 * size or -size / 2 < m.left - rule.right < 2 * size
        ]
        if beside and not any(rule.left + size / 4 < mark.x < rule.right - size / 4 for mark in level):
            found.append(Mark(*rule.edges, beside[0].axis, beside[0].size, "____", "blank"))
    return found
