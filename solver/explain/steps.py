"""The steps of a calculation: what each finds, why, its line in textbook notation, and its picture."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain, count, zip_longest
from typing import TypeGuard, cast

from solver.algebra.expression import (
    COMPARISONS,
    EXTREMES,
    HALF,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    is_one_of,
)
from solver.algebra.notation import Notation, approximately, equality, exact_string, plain_number
from solver.algebra.values import Value, evaluate, is_whole
from solver.explain.amounts import (
    answer_text,
    as_fraction,
    clock_text,
    full_unit,
    percentage,
    story_number,
)
from solver.explain.compared import Compared
from solver.explain.pictures import Operand, bar_model
from solver.explain.wording import say
from solver.languages import rules_of
from solver.meaning.clocks import durations, is_clock, is_elapsed
from solver.meaning.interpret import interpreter
from solver.meaning.sense import Name, Sense
from solver.meaning.step_kinds import StepKind
from solver.solution import Bar, Step
from solver.story.fact import Role
from solver.story.problem import Form, Problem, Question
from solver.units.table import is_money

_ROUNDING = (Operator.ROUND_UP, Operator.ROUND_DOWN)
_SHARES = (Role.SHARE, Role.CHANGE)


@dataclass
class StepWriter:
    """Appends to `steps`. A sub-goal that two answers share is worked out once."""

    problem: Problem
    plan: Plan
    unknowns: Mapping[int, Value]
    steps: list[Step]
    _done: dict[Expression, int] = field(default_factory=dict)

    def answer(self, node: Expression, value: Value, question: Question | None, goal: str) -> None:
        """`value` is the answer as given, which may be the node's value rounded."""
        if not isinstance(node, Operation):
            return
        self._write(node, force=True)
        step, exact = self.steps[-1], self._value(node)
        shown = answer_text(value, question, self.problem)
        if question and question.form == Form.PLAIN:
            shown = self._result(value, question.unit)
        if question:
            line = self._line(node, f"≈{shown.lstrip('≈')}" if value != exact else shown)
            step = replace(step, value=exact_string(value), unit=question.unit, text=line)
        if question and question.form in (Form.PERCENT, Form.FRACTION) and node.operator == Operator.DIVIDE:
            step = replace(step, why=say(self.problem.lang, "why.what_share"), bars=())
        self.steps[-1] = replace(step, goal=goal, named=True) if goal else step

    def compare(self, node: Expression, compared: Compared, value: Value, goal: str) -> None:
        sides, lang = compared.comparison.sides, self.problem.lang
        for side, party in zip_longest(sides, compared.parties):
            if isinstance(side, Operation) and side not in self._done and not self._is_minutes(side):
                self._write(side)
                step = self.steps[-1]
                if party and party.lower() not in step.goal.lower():
                    key = "compare.side" if step.named else "compare.side_amount"
                    self.steps[-1] = replace(
                        step, goal=say(lang, key, party=party, goal=step.goal), named=True
                    )
        line = compared.line(self._number)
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

    @cached_property
    def _durations(self) -> set[Expression]:
        return durations(self.problem, self.plan)

    def _is_minutes(self, node: Expression) -> TypeGuard[Operation]:
        """Return whether the node only turns minutes into hours for a clock, which a pupil never writes."""
        return (
            node in self._durations
            and is_one_of(node, (Operator.DIVIDE,))
            and getattr(node.operands[1], "value", 0) == 60
        )

    def _uses(self, parts: Sequence[Expression]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return the steps and the quantities that these operands are."""
        parts = [part.operands[0] if self._is_minutes(part) else part for part in parts]
        needs = (self._done[part] for part in parts if part in self._done)
        quantities = (p.quantity for p in parts if isinstance(p, Number) and p.quantity is not None)
        return tuple(dict.fromkeys(needs)), tuple(dict.fromkeys(quantities))

    def _sense(self, node: Expression) -> Sense:
        return interpreter(self.problem)(node)

    def _value(self, node: Expression) -> Value:
        return evaluate(node, self.unknowns)

    def _inline(self, node: Operation, parent: Operation) -> bool:
        """Whether a textbook would write the node inside its parent's line."""
        sense = self._sense(node)
        if not self.problem.questions:
            return node.operator == Operator.DIVIDE and parent.operator in _ROUNDING
        if self._is_minutes(node):
            return False
        if is_elapsed(self.problem, node) and parent.operands[1:] == (constant(60),):
            return True
        if sense.partial or (parent.operator in _ROUNDING and node.operator == Operator.DIVIDE):
            return True
        sums = (Operator.ADD, Operator.SUBTRACT)
        runs_on = (
            node.operator
            == parent.operator
            in (*sums, Operator.MULTIPLY, Operator.GCD, Operator.LCM, *EXTREMES)
        )
        only_a_fraction = self._is_a_fraction(node)
        if runs_on and sense.why == StepKind.TOTAL and self._sense(parent).why in (StepKind.TOTAL, None):
            return True  # a run of additions is one step
        return sense.name is None and (only_a_fraction or (runs_on and node is parent.operands[0]))

    def _is_a_fraction(self, node: Operation) -> bool:
        return node.operator == Operator.DIVIDE and self._number(node) == "/".join(
            map(self._number, node.operands)
        )

    def _number(self, node: Expression) -> str:
        value, sense = self._value(node), self._sense(node)
        if is_clock(self.problem, node):
            return clock_text(value)
        if node in self._durations:
            return rules_of(self.problem.lang).sentences.duration(value * 60)
        if isinstance(node, Number):
            return story_number(self.problem, node)
        if sense.role in _SHARES and sense.form == "percent" and "≈" not in percentage(value):
            return percentage(value)
        is_fraction = sense.role in _SHARES and sense.form == "fraction"
        return plain_number(value, is_fraction or as_fraction(self.problem, value))

    def _parts(self, node: Operation) -> list[Expression]:
        """The operands of the node's line, looking through what is written inline."""
        return [
            part
            for operand in node.operands
            for part in (
                self._parts(operand)
                if isinstance(operand, Operation) and self._inline(operand, node)
                else [operand]
            )
        ]

    def _expression(self, node: Operation) -> str:
        texts: list[str] = []

        def shown(part: Expression, parent: Operation) -> Expression:
            if isinstance(part, Operation) and (part is node or self._inline(part, parent)):
                return apply(part.operator, *(shown(operand, part) for operand in part.operands))
            if parent.operator == Operator.POWER and part == HALF and part is parent.operands[1]:
                return part
            text = self._number(part)
            if part in self._durations:
                is_midnight = part in (constant(24), constant(12)) and is_elapsed(self.problem, parent)
                texts.append(clock_text(self._value(part)) if is_midnight else text)
                return Unknown(len(texts) - 1)
            loose = (
                "-/ "
                if parent.operator == Operator.POWER
                else ""
                if parent.operator == Operator.ABSOLUTE
                else "-"
            )
            texts.append(f"({text})" if set(loose) & set(text) else text)
            return Unknown(len(texts) - 1)

        if (
            node.operator == Operator.MULTIPLY
            and getattr(node.operands[1], "value", 0) == 60
            and is_elapsed(self.problem, node.operands[0])
        ):
            return self._expression(cast(Operation, node.operands[0]))  # a clock counts its minutes itself
        tree = shown(node, node)
        return Notation("textbook", names=texts).expression(tree)

    def _result(self, value: Value, unit: str) -> str:
        fraction = as_fraction(self.problem, value) and not is_money(unit)
        sentences = rules_of(self.problem.lang).sentences
        return sentences.as_result(sentences.with_unit(value, unit, fraction))

    def _line(self, node: Operation, result: str) -> str:
        inner = node.operands[0]
        if node.operator in (Operator.MEDIAN, Operator.MODE, Operator.RANGE, Operator.COUNT):
            return self._list_line(node, result)
        rounds = node.operator in _ROUNDING and isinstance(inner, Operation) and self._inline(inner, node)
        division = inner if rounds else node
        if not isinstance(division, Operation) or not (rounds or node.operator == Operator.REMAINDER):
            if node.operator in _ROUNDING:
                return f"{self._number(inner)} ≈ {result}"
            return equality(self._expression(node), result)
        written = self._expression(apply(Operator.DIVIDE, *division.operands))
        dividend, divisor = map(self._value, division.operands)
        if is_whole(dividend / divisor):
            return equality(written, result) if rounds else f"{written} = {dividend / divisor} → {result}"
        if not (is_whole(dividend) and is_whole(divisor)) and rounds:
            return f"{equality(written, approximately(dividend / divisor))} → {result}"
        times = math.floor(dividend / divisor)
        rest = plain_number(dividend - times * divisor) if rounds else result
        line = say(self.problem.lang, "step.with_remainder", division=written, times=times, rest=rest)
        if node.operator == Operator.ROUND_UP:
            return say(self.problem.lang, "step.and_one_more", line=line, times=times, result=result)
        return f"{line} → {result}" if rounds else line

    def _list_line(self, node: Operation, result: str) -> str:
        ordered = list(map(self._number, sorted(node.operands, key=self._value)))
        middle, is_odd = divmod(len(ordered), 2)
        worked = {
            Operator.RANGE: f"{ordered[-1]} − {ordered[0]} = ",
            Operator.MEDIAN: "" if is_odd else f"({ordered[middle - 1]} + {ordered[middle]}) ÷ 2 = ",
        }
        return f"{', '.join(ordered)} → {worked.get(node.operator, '')}{result}"

    def _write(self, node: Operation, force: bool = False) -> None:
        if node in self._done and not force:
            return
        parts = self._parts(node)
        for part in parts:
            worked = part.operands[0] if self._is_minutes(part) else part
            if isinstance(worked, Operation):
                self._write(worked)
        sense, value, lang = self._sense(node), self._value(node), self.problem.lang
        is_timed = is_clock(self.problem, node) or node in self._durations
        result = (
            self._number(node)
            if sense.role in _SHARES or is_timed
            else self._result(value, full_unit(sense, lang))
        )
        result = (
            self._number(node) if result.startswith("≈") and not force else result
        )  # the next step needs it exact
        needs, quantities = self._uses(parts)
        is_a_run = len(parts) > 2 and sense.why == StepKind.TOTAL and sense.role == Role.AMOUNT
        name = self._own_name(node, parts) or self._name(
            replace(sense, name=Name("in_all")) if is_a_run else sense
        )
        name = self._unlike_the_others(name)
        self._done[node] = len(self.steps)
        self.steps.append(
            Step(
                goal=name or self._neutral_name(node, parts),
                expression=self._expression(node),
                value=exact_string(value),
                unit=sense.unit,
                text=self._line(node, result),
                why=say(lang, f"why.{sense.why}") if sense.why else "",
                named=bool(name),
                needs=needs,
                quantities=quantities,
                bars=self._bars(node, sense) if len(parts) == 2 and not is_timed else (),
            )
        )

    def _unlike_the_others(self, name: str) -> str:
        """A second "radius" is numbered, so that no two steps share a name."""
        lang = self.problem.lang
        numbered = (say(lang, "step.repeated", goal=name, n=n) for n in count(2))
        taken = {step.goal for step in self.steps}
        return name and next(each for each in chain([name], numbered) if each not in taken)

    def _own_name(self, node: Operation, parts: list[Expression]) -> str:
        """Return the name of a step that its operands' values name better than the story does."""
        lang, why = self.problem.lang, self._sense(node).why
        if (
            why == StepKind.COUNT
            and self.plan.asked
            and node is list(self.plan.nodes())[-len(node.operands) - 1]
        ):
            return say(lang, "name.count_all")
        if why == StepKind.ELAPSED and all(
            isinstance(part, Number) and is_clock(self.problem, part) for part in parts
        ):
            return say(lang, "name.elapsed_between", a=self._number(parts[1]), b=self._number(parts[0]))
        if why in (StepKind.LATER, StepKind.EARLIER) and len(parts) == 2 and parts[1] in self._durations:
            return say(lang, f"name.{why}_by", count=self._number(parts[1]))
        return ""

    def _name(self, sense: Sense) -> str:
        if sense.name is None:
            return ""
        lang = self.problem.lang
        kind = "money" if is_money(sense.unit) else "counted" if sense.unit else "plain"
        what = say(lang, f"what.{sense.form if sense.role in _SHARES else kind}", unit=sense.unit)
        return say(lang, f"name.{sense.name.key}", what=what, **sense.name.details)

    def _neutral_name(self, node: Operation, parts: list[Expression]) -> str:
        if len(parts) > node.operator.arity or node.operator in COMPARISONS:
            return say(self.problem.lang, "step.value", a=self._expression(node))
        key = f"step.{node.operator.name.lower()}"
        return say(self.problem.lang, key, a=self._number(parts[0]), b=self._number(parts[-1]))

    def _bars(self, node: Operation, sense: Sense) -> tuple[Bar, ...]:
        values = [self._value(part) for part in (*node.operands, node)]
        if len(values) != 3 or not all(isinstance(value, Fraction) for value in values):
            return ()
        a, b = (
            Operand(self._sense(o), v, self._number(o)) for o, v in zip(node.operands, values, strict=False)
        )
        return bar_model(sense.why, a, b, values[-1])
