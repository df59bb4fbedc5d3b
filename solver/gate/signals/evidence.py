"""One reading of a problem, with what several signals need to know of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from solver.algebra.expression import Number, Operation, Plan
from solver.algebra.outcome import Root
from solver.algebra.values import Value, evaluate
from solver.gate.candidates import Reading
from solver.meaning.interpret import Interpreter, interpreter
from solver.meaning.sense import Sense
from solver.story.problem import Problem


@dataclass
class Evidence:
    problem: Problem
    reading: Reading
    share: float = 1.0  # its weight among all readings after ranking
    unanswerable: float = 0.0

    @property
    def plan(self) -> Plan:
        return self.reading.lead.plan

    @property
    def root(self) -> Root:
        return self.reading.outcome.shown[0]

    @property
    def compares(self) -> bool:
        return any(question.compares for question in self.problem.questions)

    @cached_property
    def sense(self) -> Interpreter:
        return interpreter(self.problem)

    @cached_property
    def used(self) -> set[int]:
        return set(self.plan.quantities())

    @cached_property
    def numbers(self) -> list[Number]:
        return [node for node in self.plan.nodes() if isinstance(node, Number)]

    @cached_property
    def constants(self) -> list[Fraction]:
        return [number.value for number in self.numbers if number.quantity is None]

    @cached_property
    def operations(self) -> list[Operation]:
        return [node for node in self.plan.nodes() if isinstance(node, Operation)]

    @cached_property
    def values(self) -> list[Value]:
        return [evaluate(node, self.root.unknowns) for node in self.operations]

    @cached_property
    def steps(self) -> list[Sense]:
        """What each operation means. A system's operations are no steps."""
        return [] if self.plan.equations else list(map(self.sense, self.operations))


Signal = Callable[[Evidence], float]
Signals = dict[str, float]
