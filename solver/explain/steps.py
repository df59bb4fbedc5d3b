"""The steps of a calculation: what each finds, why, its line in textbook notation, and its picture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import zip_longest

from solver.algebra.expression import (
    Expression,
    Number,
    Operation,
    Operator,
)
from solver.algebra.notation import exact_string
from solver.algebra.values import Value
from solver.explain.amounts import (
    answer_text,
    as_duration,
    full_unit,
)
from solver.explain.compared import Compared
from solver.explain.lines import SHARES, Lines
from solver.explain.pictures import Operand, bar_model
from solver.explain.step_names import description, is_between_times, name_of
from solver.explain.wording import say
from solver.meaning.clocks import is_clock
from solver.meaning.sense import Sense
from solver.meaning.step_kinds import StepKind
from solver.solution import Bar, Step
from solver.story.problem import Form, Question


@dataclass
class StepWriter:
    """Appends to `steps`. A sub-goal that two answers share is worked out once."""

    lines: Lines
    steps: list[Step]
    _done: dict[Expression, int] = field(default_factory=dict)

    def answer(self, node: Expression, value: Value, question: Question | None, goal: str) -> None:
        """`value` is the answer as given, which may be the node's value rounded."""
        if not isinstance(node, Operation):
            return
        self._write(node, is_answer=True)
        step, exact = self.steps[-1], self.lines.value(node)
        shown = answer_text(value, question, self.lines.problem)
        if question and question.form == Form.PLAIN:
            duration = as_duration(value, question, self.lines.problem)
            shown = duration or self.lines.result(value, question.unit)
        if question:
            line = self.lines.line(node, f"≈{shown.lstrip('≈')}" if value != exact else shown)
            step = replace(step, value=exact_string(value), unit=question.unit, text=line)
        if question and question.form == Form.RATIO and node.operator == Operator.DIVIDE:
            terms, why = self.lines.ratio(node), say(self.lines.problem.lang, "step.ratio")
            line = shown if terms.replace(" ", "") == shown else f"{terms} = {shown.replace(':', ' : ')}"
            step = replace(step, text=line, why=why, bars=())
        is_a_share = question and question.form in (Form.PERCENT, Form.FRACTION)
        if (
            is_a_share
            and node.operator == Operator.DIVIDE
            and self.lines.sense(node).why != StepKind.INTEREST
        ):
            step = replace(step, why=say(self.lines.problem.lang, "why.what_share"), bars=())
        self.steps[-1] = replace(step, goal=goal, named=True) if goal else step

    def compare(self, node: Expression, compared: Compared, value: Value, goal: str) -> None:
        sides, lang = compared.comparison.sides, self.lines.problem.lang
        for side, party in zip_longest(sides, compared.parties):
            if isinstance(side, Operation) and side not in self._done and not self.lines.is_minutes(side):
                self._write(side)
                step = self.steps[-1]
                if party and party.lower() not in step.goal.lower():
                    own = say(lang, "compare.side", party=party, goal=step.goal)
                    self.steps[-1] = replace(step, goal=own, named=True)
        line = compared.line(self.lines.number)
        needs, quantities = self._uses(sides)
        why = say(lang, f"why.{StepKind.COMPARE}")
        self._done[node] = len(self.steps)
        self.steps.append(
            Step(goal or why, line, exact_string(value), "", line, why, True, needs, quantities)
        )

    def node_of(self, step: int) -> Expression | None:
        return next((node for node, index in self._done.items() if index == step), None)

    def goals(self) -> dict[Expression, str]:
        return {node: self.steps[index].goal for node, index in self._done.items() if self.steps[index].named}

    def _uses(self, parts: Sequence[Expression]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return the steps and the quantities that these operands are."""
        parts = [part.operands[0] if self.lines.is_minutes(part) else part for part in parts]
        needs = (self._done[part] for part in parts if part in self._done)
        quantities = (p.quantity for p in parts if isinstance(p, Number) and p.quantity is not None)
        return tuple(dict.fromkeys(needs)), tuple(dict.fromkeys(quantities))

    def _write(self, node: Operation, is_answer: bool = False) -> None:
        if node in self._done and not is_answer:
            return
        lines, lang, parts = self.lines, self.lines.problem.lang, self.lines.parts(node)
        for part in parts:
            worked = part.operands[0] if lines.is_minutes(part) else part
            if isinstance(worked, Operation):
                self._write(worked)
        sense, value = lines.sense(node), lines.value(node)
        is_timed = is_clock(lines.problem, node) or lines.is_duration(node)
        result = lines.result(value, full_unit(sense, lang))
        # A later step needs the exact value, so only an answer is rounded to the cent.
        if sense.role in SHARES or is_timed or (result.startswith("≈") and not is_answer):
            result = lines.number(node)
        needs, quantities = self._uses(parts)
        name = name_of(lines, node)
        why = StepKind.ELAPSED if is_between_times(lines, node) else sense.why
        self._done[node] = len(self.steps)
        self.steps.append(
            Step(
                goal=name or description(lines, node),
                expression=lines.expression(node),
                value=exact_string(value),
                unit=sense.unit,
                text=lines.line(node, result),
                why=say(lang, f"why.{why}") if why else "",
                named=bool(name),
                needs=needs,
                quantities=quantities,
                bars=self._bars(node, sense) if len(parts) == 2 and not is_timed else (),
            )
        )

    def _bars(self, node: Operation, sense: Sense) -> tuple[Bar, ...]:
        values = [self.lines.value(part) for part in (*node.operands, node)]
        if len(values) != 3 or not all(isinstance(value, Fraction) for value in values):
            return ()
        a, b = (
            Operand(self.lines.sense(o), v, self.lines.number(o))
            for o, v in zip(node.operands, values, strict=False)
        )
        return bar_model(sense.why, a, b, values[-1])
