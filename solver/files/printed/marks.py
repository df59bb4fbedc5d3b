"""What stands on a page and where, whether a PDF told it or it was recognised in a picture."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
WIDE_GAP = 1.6  # in heights of a line; no space between words is wider
Role = Literal["text", "raised", "fraction", "blank"]


@dataclass(eq=False)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    def holds(self, x: float, y: float, slack: float = 0) -> bool:
        return self.left - slack <= x <= self.right + slack and self.top - slack <= y <= self.bottom + slack

    def cut_from(self, image: Pixels, margin: float = 0) -> Pixels:
        left, top = max(0, round(self.left - margin)), max(0, round(self.top - margin))
        return image[top : round(self.bottom + margin), left : round(self.right + margin)]


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*(box.edges for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(eq=False)
class Mark(Box):
    """A character, a fraction or a blank. `axis` is the middle of its line, and `size` that line's height."""

    axis: float
    size: float
    text: str = ""
    role: Role = "text"
    doubtful: bool = False


@dataclass
class Page:
    image: Pixels  # grey and upright, in the coordinates of the marks
    marks: list[Mark]
    size: float  # of its ordinary text
    unread: list[Box] = field(default_factory=list)  # ink that is neither text nor a plain rule


@dataclass(frozen=True)
class Strip:
    """A line cut out of a photo, and the patches of its ink on the page."""

    pixels: Pixels
    left: float
    axis: float
    size: float
    ink: Sequence[Box]

    def part(self, box: Box) -> Box:
        """Return a box of the page in the strip's coordinates."""
        top = max(0, self.axis - 0.85 * self.size)
        return Box(box.left - self.left, box.top - top, box.right - self.left, box.bottom - top)


def runs(marks: Sequence[Mark], levels: float = 0.5) -> list[list[Mark]]:
    """Return the marks in unbroken stretches of a line, each from the left.

    `levels` is how far a mark may lie above or below its line, as a share of the line's height.
    """
    finished: list[list[Mark]] = []
    growing: list[tuple[list[Mark], Mark]] = []  # each with a mark that sums it up
    for mark in sorted(marks, key=lambda mark: mark.left):
        near = [
            (run, whole)
            for run, whole in growing
            if abs(whole.axis - mark.axis) < levels * (size := max(whole.size, mark.size))
            and mark.left - whole.right < WIDE_GAP * size
        ]
        if not near:
            finished.append([mark])
            growing = [each for each in growing if mark.left - each[1].right < 3 * WIDE_GAP * each[1].size]
            growing.append((finished[-1], Mark(*mark.edges, mark.axis, mark.size)))
            continue
        run, whole = min(near, key=lambda each: abs(each[1].axis - mark.axis))
        run.append(mark)
        whole.right, weight = max(whole.right, mark.right), max(1 / len(run), 0.15)
        whole.axis += weight * (mark.axis - whole.axis)
        whole.size += weight * (mark.size - whole.size)
    return finished
