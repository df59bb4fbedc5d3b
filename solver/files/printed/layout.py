"""Put a page's marks in reading order, and write each line out."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median

from solver.files.lines import Line
from solver.files.notation import grouped, power
from solver.files.printed.marks import Box, Mark, Page, around, runs

_MOST_COLUMNS = 5
_CAPTION = re.compile(
    r"[\d.,/?？x]+ ?(?:[a-z°^\d]{0,5}|[^\W\d]{1,3})(?<!\.)|[A-Z]"
)  # 5 cm, or a corner's letter
_HAN_SIGN = re.compile(r"(?<=[\d)])[十一](?=[\d(])")  # how a recogniser may see + and −
_BRACE = ("{", "⎧", "⎨", "⎩", "⎪")
_LEANS = (0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1)


@dataclass(eq=False)
class Stretch(Box):
    marks: list[Mark]
    axis: float

    @cached_property
    def is_blank(self) -> bool:
        return all(mark.role == "blank" for mark in self.marks)

    @cached_property
    def line(self) -> Line:
        return Line(written(self.marks)[0].strip(), 0)

    @cached_property
    def says_something(self) -> bool:
        """Whether it is more than a label, a unit, a cell of a table or the marks for a problem."""
        return self.line.is_maths or len(self.line.body.strip("_ .").encode()) > 12

    def joined(self, marks: list[Mark]) -> Stretch:
        return Stretch(*around([self, *marks]).edges, [*self.marks, *marks], self.axis)


@dataclass
class PrintedLine:
    text: str
    doubtful: list[tuple[int, int]]  # spans of the text
    box: Box
    column: Box
    page: Page
    spaced: bool  # a paragraph's space lies above it


def lines_of(page: Page, skipped: list[str]) -> list[PrintedLine]:
    stretches = [
        Stretch(*around(run).edges, run, median(mark.axis for mark in run)) for run in runs(page.marks)
    ]
    stretches = _with_systems(_with_blanks(_without_captions(stretches, page, skipped), page.size), page)
    columns = [_rows(column, page.size) for column in _columns(stretches, page.size, _MOST_COLUMNS)]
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


def _without_captions(stretches: list[Stretch], page: Page, skipped: list[str]) -> list[Stretch]:
    """Make the short texts in and around a figure or a table a part of it. A frame holds whole sentences."""
    for index, figure in enumerate(page.unread):
        if min(figure.width, figure.height) < 1.5 * page.size:
            continue
        inside = [stretch for stretch in stretches if figure.holds(stretch.x, stretch.y)]
        if any(s.line.asks or len(s.line.text.encode()) > 40 for s in inside):
            continue
        near = [
            s
            for s in stretches
            if figure.holds(s.x, s.y, 2.5 * page.size) and _CAPTION.fullmatch(s.line.text)
        ]
        page.unread[index] = around([figure, *inside, *near])
        skipped += (stretch.line.text for stretch in stretches if stretch in inside or stretch in near)
        stretches = [stretch for stretch in stretches if stretch not in inside and stretch not in near]
    return stretches


def _with_blanks(stretches: list[Stretch], size: float) -> list[Stretch]:
    """Join what the room for an answer in （    ） has parted."""
    joined: list[Stretch] = []
    for row in _rows(stretches, size):
        joined.append(row[0])
        for stretch in row[1:]:
            if joined[-1].line.text.endswith(("(", "（")):
                joined[-1] = joined[-1].joined(stretch.marks)
            else:
                joined.append(stretch)
    return joined


def _with_systems(stretches: list[Stretch], page: Page) -> list[Stretch]:
    """Put the equations of a system, which stand above and below their line, back into it."""
    size = page.size
    for host in list(stretches):
        beside = [
            s
            for s in stretches
            if abs(s.axis - host.axis) < 2.2 * size and -size < s.left - host.right < 3 * size
        ]
        equations = sorted(
            (s for s in beside if s.line.is_maths and re.search(r"=.*\w", s.line.text)), key=lambda s: s.axis
        )
        if (
            host not in stretches
            or len(equations) < 2
            or not equations[0].axis < host.axis - size / 3 < equations[-1].axis - size
        ):
            continue
        marks = []
        for equation in equations:
            marks += [
                *equation.marks,
                Mark(equation.right, host.top, equation.right, host.bottom, host.axis, size, "; "),
            ]
        whole = host.joined(marks[:-1])
        whole.marks = [mark for mark in whole.marks if mark.text.strip() not in _BRACE]
        page.unread = [box for box in page.unread if not (whole.holds(box.x, box.y) and box.width < size)]
        stretches = [
            s
            for s in stretches
            if s is not host and s not in equations and not (s in beside and s.line.text in _BRACE)
        ]
        stretches.append(whole)
    return stretches


def _rows(stretches: list[Stretch], size: float) -> list[list[Stretch]]:
    rows: list[list[Stretch]] = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.axis):
        if rows and stretch.axis - rows[-1][0].axis < 0.6 * size:
            rows[-1].append(stretch)
        else:
            rows.append([stretch])
    return [sorted(row, key=lambda stretch: stretch.left) for row in rows]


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
    rows = _rows(stretches, size)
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


def fraction_text(top: str, bottom: str) -> str:
    return f"{grouped(top)}/{grouped(bottom)}"


def written(marks: list[Mark]) -> tuple[str, list[tuple[int, int]]]:
    """Return a line's text, and the spans of it that are in doubt."""
    text, doubtful = "", []
    before: Mark | None = None
    for role, group in groupby(marks, lambda mark: mark.role):
        members = list(group)
        if role == "raised":
            joined = power("".join(mark.text for mark in members))
            members = [
                Mark(
                    *around(members).edges, 0, members[0].size, joined, role, any(m.doubtful for m in members)
                )
            ]
        for mark in members:
            piece, gap = mark.text, (mark.left - before.right) / mark.size if before else 0
            if role == "fraction" and not piece.replace("/", "").isdecimal() and text[-1:] in tuple("÷/√^"):
                piece = f"({piece})"
            apart = before is not None and (role == "fraction" or before.role in ("fraction", "raised"))
            if gap > 1.6 and text[-1] not in "(（" and piece not in ")）":
                text = text.rstrip() + "  "
            elif (
                apart and re.match(r"[\w.,?]", text[-1], re.A) and re.match(r"[a-zA-Z\d]", piece)
            ) or gap > 1.6:
                text += " " * (role == "fraction" or piece[0].isdigit() or gap > 0.22)
            elif apart and gap > 0.3 and text[-1].isascii() and piece[0].isascii() and piece[0] not in " .,?":
                text += " " * (text[-1] != " ")
            doubtful += [(len(text), len(text) + len(piece))] * mark.doubtful
            text, before = text + piece, mark
    return _HAN_SIGN.sub(lambda sign: "+" if sign[0] == "十" else "-", text.rstrip()), doubtful
