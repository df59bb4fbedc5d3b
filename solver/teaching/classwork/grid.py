"""Mark a class's work on each problem, and gather its mistakes."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from solver.solution import Solution
from solver.teaching.checking.check import Marker
from solver.teaching.checking.findings import MISCONCEPTIONS, Finding
from solver.teaching.checking.key import vouched_for
from solver.teaching.classwork.sheet import ClassSheet
from solver.teaching.lesson import LessonProblem

SYMBOLS = {"right": "✓", "on_track": "…", "wrong": "✗", "cannot_judge": "?", "blank": "–"}
_FEWEST_TO_AGREE = 3


@dataclass(frozen=True)
class Marked:
    pupil: int
    work: str
    finding: Finding


@dataclass(frozen=True)
class Mistake:
    """The wrong workings that end on one value, or failing that have one cause."""

    value: Fraction | None
    workings: tuple[Marked, ...]

    @property
    def example(self) -> Marked:
        """The working that best shows the commonest cause. A bare answer shows none."""
        causes = Counter(each.finding.code for each in self.workings if each.finding.code != "value")
        return max(self.workings, key=lambda each: (causes[each.finding.code], min(len(each.work), 80)))


@dataclass(frozen=True)
class Column:
    """The class's work on one problem."""

    index: int
    solution: Solution
    cells: dict[int, Marked]  # by pupil; a blank has none

    def verdict(self, pupil: int) -> str:
        return self.cells[pupil].finding.verdict if pupil in self.cells else "blank"

    def having(self, verdict: str) -> list[Marked]:
        return [each for each in self.cells.values() if each.finding.verdict == verdict]

    def mistakes(self) -> list[Mistake]:
        """Return the mistakes, commonest first."""
        groups: dict[Fraction | str, list[Marked]] = defaultdict(list)
        for each in self.having("wrong"):
            offered, code = each.finding.offered, each.finding.code
            groups[code if offered is None or code in ("slip", "party") else offered].append(each)
        found = [Mistake(None if isinstance(by, str) else by, tuple(group)) for by, group in groups.items()]
        return sorted(found, key=lambda mistake: -len(mistake.workings))


def mark_problem(sheet: ClassSheet, index: int, problem: LessonProblem) -> Column:
    """Return the marks on one problem. Where nobody has vouched for the key, the class is evidence on it."""
    solution = problem.taught() or problem.solution
    if problem.state in ("confirmed", "own") or solution == vouched_for(solution):
        return _marked(sheet, index, vouched_for(solution))
    trusted = _marked(sheet, index, vouched_for(solution))
    agreeing = len(trusted.having("right"))
    rival = next((each for each in trusted.mistakes() if each.value is not None), None)
    others = len(rival.workings) if rival else 0
    if agreeing >= max(_FEWEST_TO_AGREE, others + 1):
        return trusted
    column = _marked(sheet, index, solution)
    if (
        rival
        and others >= max(_FEWEST_TO_AGREE, 2 * agreeing)
        and rival.example.finding.code not in MISCONCEPTIONS
    ):
        column.cells.update({each.pupil: replace(each, finding=Finding("rival")) for each in rival.workings})
    return column


def _marked(sheet: ClassSheet, index: int, solution: Solution) -> Column:
    find = cache(Marker(solution).find)  # many pupils write the same
    work = {number: pupil.work[index] for number, pupil in enumerate(sheet.pupils) if index in pupil.work}
    return Column(
        index, solution, {number: Marked(number, text, find(text)) for number, text in work.items()}
    )
