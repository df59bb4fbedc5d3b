"""A comparison in words: its verdict or its winner, its line, and the margin if that is asked for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from solver.algebra.comparisons import Comparison
from solver.algebra.expression import Expression, Operation, Operator, apply
from solver.explain.statements import plain_question
from solver.explain.wording import say
from solver.languages import rules_of
from solver.meaning.contenders import party_names
from solver.story.problem import Form, Problem, Question


@dataclass(frozen=True)
class Compared:
    problem: Problem
    question: Question
    comparison: Comparison

    @property
    def _asked(self) -> str:
        return plain_question(self.problem.text[self.question.start : self.question.end], self.problem.lang)

    @cached_property
    def parties(self) -> list[str]:
        """A name for each side, or none for a yes-or-no question."""
        if self.question.form == Form.YES_NO:
            return []
        names = party_names(self.problem, self.comparison.sides, self.question)
        return [name or say(self.problem.lang, "compare.nth", n=n) for n, name in enumerate(names, 1)]

    @property
    def choice(self) -> str:
        if self.question.form == Form.YES_NO:
            return "yes" if self.comparison.holds else "no"
        return say(self.problem.lang, "compare.and").join(
            self.parties[side] for side in self.comparison.winners
        )

    @property
    def text(self) -> str:
        if self.question.form == Form.YES_NO:
            return rules_of(self.problem.lang).sentences.verdict(self._asked, self.comparison.holds)
        is_tie = len(self.comparison.winners) > 1
        return say(self.problem.lang, "compare.tie", parties=self.choice) if is_tie else self.choice

    @property
    def statement(self) -> str:
        if self.question.form == Form.YES_NO or len(self.comparison.winners) > 1:
            return self.text
        return rules_of(self.problem.lang).sentences.choice(self._asked, self.choice)

    def line(self, number: Callable[[Expression], str]) -> str:
        """Return "52.8 > 50", and what follows from it."""
        sides, values = self.comparison.sides, self.comparison.values
        order = range(len(sides)) if len(sides) == 2 else self.comparison.ranked
        written = number(sides[order[0]])
        for a, b in pairwise(order):
            sign = "=" if values[a] == values[b] else "<" if values[a] < values[b] else ">"
            rounded = self.comparison.operator == Operator.SAME and self.comparison.holds and sign != "="
            written += f" {'≈' if rounded else sign} {number(sides[b])}"
        return say(self.problem.lang, "compare.so", line=written, verdict=self.statement)

    @property
    def margin(self) -> tuple[Question, Operation, Fraction] | None:
        """The question for the margin, the subtraction that gives it, and its value."""
        question, comparison = self.question.margin, self.comparison
        if question is None or (
            self.question.form == Form.YES_NO and question.only_if not in (None, comparison.holds)
        ):
            return None
        larger, smaller = (
            comparison.ranked[-2:] if comparison.operator == Operator.SMALLER else comparison.ranked[:2]
        )
        gap = apply(Operator.SUBTRACT, comparison.sides[larger], comparison.sides[smaller])
        return question, gap, comparison.values[larger] - comparison.values[smaller]

    def margin_statement(self, amount: str) -> str:
        kind = (
            "by"
            if self.comparison.operator != Operator.AT_MOST
            else "spare"
            if self.comparison.holds
            else "short"
        )
        return say(self.problem.lang, f"compare.{kind}", amount=amount)
