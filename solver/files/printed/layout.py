"""Put a page's lines in reading order, column by column."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

from solver.files.printed.marks import Box, Page, around
from solver.files.printed.stretches import Stretch, in_rows, stretches_of
from solver.files.printed.writing import written

_MOST_COLUMNS = 5
_LEANS = (0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1)


@dataclass
class PrintedLine:
    text: str
    doubtful: list[tuple[int, int]]  # spans of the text
    box: Box
    column: Box
    page: Page
    spaced: bool  # a paragraph's space lies above it


def lines_of(page: Page, skipped: list[str]) -> list[PrintedLine]:
    columns = [
        in_rows(column, page.size)
        for column in _columns(stretches_of(page, skipped), page.size, _MOST_COLUMNS)
    ]
    pitches = sorted(b[0].axis - a[0].axis for rows in columns for a, b in pairwise(rows))
    pitch = min(pitches[len(pitches) // 5] if pitches else 0, 2.6 * page.size)
    lines = []
    for rows in columns:
        column, above = around(stretch for row in rows for stretch in row), None
        for row in rows:
            box = around(row)
            text, doubtful = written([mark for stretch in row for mark in stretch.marks])
            spaced = above is not None and box.top - above.bottom > pitch
            lines.append(PrintedLine(text, doubtful, box, column, page, spaced))
            above = box
    return lines


@dataclass(frozen=True)
class _Gutter:
    """A line down the page. In a photo taken from an angle, it leans."""

    x: float
    y: float
    lean: float

    def side(self, stretch: Stretch) -> int:
        """Return -1 for a stretch to the left, 1 for one to the right, and 0 for one that crosses."""
        x = self.x + self.lean * (stretch.axis - self.y)
        return (
            -1
            if stretch.right <= x or (stretch.is_blank and stretch.x < x)
            else int(stretch.left >= x or stretch.is_blank)
        )

    def bands(self, rows: list[list[Stretch]]) -> list[list[Stretch]]:
        groups = groupby(rows, lambda row: all(map(self.side, row)))
        return [band for _, group in groups for band in self._with_grid_apart(list(group))]

    def _with_grid_apart(self, rows: list[list[Stretch]]) -> list[list[Stretch]]:
        """A column of text may be longer than its neighbour, but a grid of sums ends with its last row."""
        right = [(n, s) for n, row in enumerate(rows) for s in row if self.side(s) > 0 and s.says_something]
        is_grid = right and all(stretch.line.is_maths for _, stretch in right)
        cuts = [0, right[0][0], right[-1][0] + 1, len(rows)] if is_grid else [0, len(rows)]
        return [[s for row in rows[start:end] for s in row] for start, end in pairwise(cuts) if start < end]

    def evidence(self, band: list[Stretch]) -> int:
        """Return how many lines speak for the gutter. A list's labels are no column."""
        sides = Counter(self.side(stretch) for stretch in band if stretch.says_something)
        enough = sides[-1] > 1 and (sides[1] > 1 or sides[-1] > 4) and all(map(self.side, band))
        return min(sides[-1], sides[1]) * enough


def _columns(stretches: list[Stretch], size: float, most: int) -> list[list[Stretch]]:
    """Return the columns in reading order. Lines that cross a gutter part the page into bands."""
    rows = in_rows(stretches, size)
    leftmost = min((stretch.left for stretch in stretches), default=0)
    starts = {round(s.left / size): s for s in stretches if s.says_something and s.left > leftmost + 4 * size}
    gutters = [_Gutter(s.left - size, s.axis, lean) for lean in _LEANS for s in starts.values() if most > 1]
    scores = {gutter: sum(map(gutter.evidence, gutter.bands(rows))) for gutter in gutters}
    if not any(scores.values()):
        return [stretches] if stretches else []
    gutter = max(scores, key=scores.__getitem__)
    columns: list[list[Stretch]] = []
    for is_split, group in groupby(gutter.bands(rows), lambda band: gutter.evidence(band) > 0):
        band = [stretch for each in group for stretch in each]
        sides = [[s for s in band if gutter.side(s) == side] for side in (-1, 1)] if is_split else [band]
        columns += (column for side in sides for column in _columns(side, size, most - 1))
    return columns
