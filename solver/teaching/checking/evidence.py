"""All that is found out about one working, for the verdict to rest on."""

from __future__ import annotations

from functools import cached_property

from solver.teaching.checking.blame import Blame
from solver.teaching.checking.ending import find_ending
from solver.teaching.checking.equations import fit_equations
from solver.teaching.checking.key import Key
from solver.teaching.checking.part_labels import labels_fit
from solver.teaching.checking.pieces import Pieces
from solver.teaching.checking.tracing import Trace
from solver.teaching.checking.working import Claim, Working


class Evidence:
    def __init__(self, key: Key, working: Working, text: str) -> None:
        self.key, self.working = key, working
        self.labelled = labels_fit(key, text) if key.solution.parts else None
        self.ending = find_ending(key, working)
        self.trace = Trace(key, working)
        self.fit = fit_equations(self.trace, working)
        self.reached = set(self.ending.reached) | (set() if self.ending.is_stated else self._found_unsaid())
        if self.goes_on() and not self.reached <= self.trace.found:
            self.reached = set()  # an earlier result had the answer's value by chance
        self.missing = set(range(len(key.wanted))) - self.reached

    def goes_on(self) -> bool:
        """Return whether the working ends on a calculation that leads nowhere that we know."""
        offered = self.ending.offered
        return bool(offered and offered.source == "result" and self.on_the_way and not self.on_the_way[-1])

    def _found_unsaid(self) -> set[int]:
        """Return the answers that stand inside a line, as in 36 + 14 = 50."""
        wanted = self.key.wanted
        return {
            i
            for i in self.trace.found
            if not wanted[i].is_a_pick and wanted[i].written_values & self.trace.results.keys()
        }

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.trace)

    @cached_property
    def on_the_way(self) -> list[bool]:
        """By calculation. Any true line may help to solve a typed equation, or one that fits the story."""
        solves = self.key.is_typed and bool(self.key.plan.equations)
        misfit = self.fit.misfit.line if self.fit.misfit else len(self.working.lines) + 1
        solving = {each.line for each in self.working.equalities if each.line < misfit}
        return [
            solves or each.line in solving or self.trace.is_goal(index) or bool(self.pieces.stands_for[index])
            for index, each in enumerate(self.trace.calculations)
        ]

    def first_unfollowed(self) -> int | None:
        """Return the first line that is neither on the way nor set aside as a check or a trial."""
        pairs = zip(self.trace.calculations, self.on_the_way, strict=True)
        lines = [each.line for each, is_on in pairs if not is_on and not each.aside]
        return min([*lines, *([self.fit.misfit.line] if self.fit.misfit else [])], default=None)

    def blame(self, offered: Claim) -> Blame:
        return Blame(self.trace, self.on_the_way, offered.amount.value, self.missing or self.reached)
