"""Find the earliest line whose repair, carried through the later lines, gives the right answer."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from solver.algebra.expression import Expression, Number
from solver.teaching.checking.arithmetic import Truth
from solver.teaching.checking.edits import single_edits
from solver.teaching.checking.findings import Finding
from solver.teaching.checking.misconceptions import misconceptions, missing_constants
from solver.teaching.checking.slopes import Sloped
from solver.teaching.checking.tracing import Trace, inputs_of, numbers_of

_MOST_EDITS = 150
_SUSPECT = (Truth.FALSE, Truth.DOUBTFUL)


class Blame:
    def __init__(self, trace: Trace, on_the_way: list[bool], offered: Fraction, missing: set[int]) -> None:
        self._trace, self._offered, self._missing = trace, offered, missing
        self._on_the_way = on_the_way
        self._feeding = self._lines_behind(offered)

    def _lines_behind(self, value: Fraction) -> list[int]:
        needed, found = {value}, []
        for index, calculation in reversed(list(enumerate(self._trace.calculations))):
            if needed & {calculation.value, calculation.remainder}:
                needed |= inputs_of(calculation.tree)
                found.append(index)
        return found[::-1]

    def misconception(self) -> Finding | None:
        """Return a known misconception that one edit shows."""
        return self._first(
            (index, code, "", tree)
            for index in self._feeding
            for code, tree in misconceptions(self._trace, self._trace.calculations[index].tree)
        )

    def by_one_edit(self, is_finished: bool) -> Finding | None:
        """A pupil who may not have finished is not blamed for a number of their own, which may be a piece."""
        trace = self._trace
        for index in self._feeding:
            calculation = trace.calculations[index]
            if calculation.truth in _SUSPECT and self._mends(index, calculation.tree):
                return Finding(
                    "slip", min(each.line for each in trace.calculations if each.truth in _SUSPECT)
                )
        astray = [index for index in self._feeding if not self._on_the_way[index]]
        before = self._feeding[: self._feeding.index(astray[0])] if astray else []
        if is_finished and any(trace.answers_among(trace.readings[i]) & self._missing for i in before):
            return Finding("extra_step", trace.calculations[astray[0]].line)
        found = self.misconception() or self._first(self._edits(astray, is_finished))
        if found or not is_finished:
            return found
        fitting = sorted((index for index in self._feeding if self._on_the_way[index]), key=trace.is_goal)
        inserted = (
            (index, code, "", tree)
            for index in self._feeding
            for code, tree in missing_constants(trace, trace.calculations[index].tree)
        )
        return self._first(inserted) or self._first(self._edits(fitting, is_finished))

    def by_a_new_line(self) -> Finding | None:
        """Return the first line that is off the way, if some goal in its place makes the rest right."""
        index = next((index for index in self._feeding if not self._on_the_way[index]), None)
        if index is None:
            return None
        trace, calculation = self._trace, self._trace.calculations[index]
        mends = any(self._carries(index, {calculation.value: [goal]}) for goal in trace.reference.goals)
        return Finding("astray", calculation.line) if mends else None

    def _edits(self, indices: list[int], is_finished: bool) -> Iterator[tuple[int, str, str, Expression]]:
        trace = self._trace
        for index in indices:
            tree = trace.calculations[index].tree
            known = {*trace.reference.used, *(each.value for each in trace.calculations[:index])}
            foreign = set(numbers_of(tree)) - known - set(trace.reference.values)
            for code, sign, mended in islice(single_edits(tree, known), _MOST_EDITS):
                if mended != tree and (is_finished or foreign <= set(numbers_of(mended))):
                    yield index, code, sign, mended

    def _first(self, edits: Iterator[tuple[int, str, str, Expression]]) -> Finding | None:
        for index, code, sign, tree in edits:
            if self._mends(index, tree):
                return Finding(code, self._trace.calculations[index].line, sign)
        return None

    def _mends(self, index: int, tree: Expression) -> bool:
        trace = self._trace
        calculation = trace.calculations[index]
        written = set(numbers_of(calculation.tree))

        def leaf(value: Fraction) -> list[Sloped]:
            return [*([] if value in written else trace.reference.goals_worth(value)), *trace.leaf(value)][:4]

        return not isinstance(tree, Number) and self._carries(index, trace.outcomes(calculation, tree, leaf))

    def _carries(self, index: int, changed: dict[Fraction, list[Sloped]]) -> bool:
        trace = self._trace

        def leaf(value: Fraction) -> list[Sloped]:
            fact = trace.reference.facts.get(value)
            return [*changed[value][:6], *filter(None, [fact])] if value in changed else trace.leaf(value)[:4]

        for later in (trace.calculations[i] for i in self._feeding if i > index):
            if changed.keys() & inputs_of(later.tree):
                changed = {**changed, **trace.outcomes(later, later.tree, leaf)}
        return bool(trace.answers_among(changed.get(self._offered, [])) & self._missing)
