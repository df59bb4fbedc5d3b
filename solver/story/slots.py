"""A quantity in its clause of the masked text, with a way back to the words as typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from solver.story.problem import SLOT, Kind, Problem, Quantity

# Patterns made from a story's words would push the long, fixed ones out of the small cache of `re`.
compiled: Callable[[str], re.Pattern[str]] = lru_cache(maxsize=1024)(re.compile)


@dataclass(frozen=True)
class Slot:
    problem: Problem
    quantity: Quantity
    position: int
    start: int  # of the clause
    end: int

    @property
    def text(self) -> str:
        return self.problem.masked.text

    @property
    def is_share(self) -> bool:
        kind, unit = self.quantity.kind, self.quantity.unit
        counts = kind == Kind.FRACTION and bool(unit) and not unit.isascii()  # 1/2片 is an amount
        return kind in (Kind.FRACTION, Kind.PERCENT, Kind.DISCOUNT, Kind.MULTIPLE) and not counts

    @property
    def form(self) -> str:
        if self.quantity.kind in (Kind.PERCENT, Kind.DISCOUNT):
            return "percent"
        return "fraction" if self.quantity.kind == Kind.FRACTION else "multiple"

    def before(self, pattern: str) -> re.Match[str] | None:
        """Search the clause up to the number; `$` anchors there."""
        return compiled(pattern).search(self.text, self.start, self.position)

    def opening(self, pattern: str) -> re.Match[str] | None:
        """Match from the clause's start, up to the number at most."""
        return compiled(pattern).match(self.text, self.start, self.position)

    def after(self, pattern: str) -> re.Match[str] | None:
        """Match from the number on; `$` anchors at the clause's end."""
        return compiled(pattern).match(self.text, self.position + 1, self.end)

    def typed(self, start: int, end: int) -> str:
        return " ".join(self.problem.text[slice(*self.problem.masked.origin(start, end))].split())

    def words(self, found: re.Match[str] | None, group: str) -> str:
        return self.typed(*found.span(group)) if found and found[group] else ""


def slots(problem: Problem, clause_break: re.Pattern[str]) -> Iterator[Slot]:
    text = problem.masked.text
    breaks = [found.span() for found in clause_break.finditer(text)]
    for quantity, found in zip(problem.quantities, re.finditer(SLOT, text), strict=False):
        position = found.start()
        start = max((end for _, end in breaks if end <= position), default=0)
        end = min((begin for begin, _ in breaks if begin > position), default=len(text))
        yield Slot(problem, quantity, position, start, end)
