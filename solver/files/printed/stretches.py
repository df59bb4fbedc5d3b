"""Gather a page's marks into stretches of a line, and mend those that print sets apart."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from solver.files.lines import Line
from solver.files.printed.marks import Box, Mark, Page, around, runs
from solver.files.printed.writing import written

# A length such as 5 cm, or a corner's letter.
_CAPTION = re.compile(r"[\d.,/?？x]+ ?(?:[a-z°^\d]{0,5}|[^\W\d]{1,3})(?<!\.)|[A-Z]")
_BRACE = ("{", "⎧", "⎨", "⎩", "⎪")
_NUMBER = r"[$£€]?\d[\d.,]*"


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


def stretches_of(page: Page, skipped: list[str]) -> list[Stretch]:
    found = [Stretch(*around(run).edges, run, median(mark.axis for mark in run)) for run in runs(page.marks)]
    found = _with_column_sums(found, page.size)
    return _with_systems(_with_blanks(_without_captions(found, page, skipped), page.size), page)


def _with_column_sums(stretches: list[Stretch], size: float) -> list[Stretch]:
    """Write a sum whose numbers stand under each other on the line of its first number."""
    for last in [s for s in stretches if re.fullmatch(f"[-−–+×x] *{_NUMBER}", s.line.text)]:
        below, adds = last, last.line.text[0] == "+"
        while below is last or (adds and re.match(_NUMBER + " ?\\+", below.line.text)):
            over = (
                s
                for s in stretches
                if 0 < below.axis - s.axis < 2.2 * size and abs(s.right - last.right) < size
            )
            above = next((s for s in over if re.fullmatch(f"(?:\\S+ +)?{_NUMBER}", s.line.text)), None)
            if above is None or below not in stretches:
                break
            sign = [] if below is last else [Mark(*above.edges, above.axis, size, "+")]
            whole = above.joined([*sign, *below.marks])
            stretches, below = [*(s for s in stretches if s not in (above, below)), whole], whole
    return stretches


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
    for row in in_rows(stretches, size):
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


def in_rows(stretches: list[Stretch], size: float) -> list[list[Stretch]]:
    rows: list[list[Stretch]] = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.axis):
        if rows and stretch.axis - rows[-1][0].axis < 0.6 * size:
            rows[-1].append(stretch)
        else:
            rows.append([stretch])
    return [sorted(row, key=lambda stretch: stretch.left) for row in rows]
