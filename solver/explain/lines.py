"""How the nodes of a plan are written in a step's line: which stand inline, and in which form."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import TypeGuard, cast

from solver.algebra.expression import (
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
from solver.algebra.notation import Notation, approximately, equality, plain_number
from solver.algebra.values import Value, evaluate, is_whole
from solver.explain.amounts import (
    as_fraction,
    from_pi,
    percentage,
    story_clock,
    story_number,
)
from solver.explain.wording import say
from solver.languages import rules_of
from solver.meaning.clocks import durations, is_clock, is_elapsed
from solver.meaning.interpret import interpreter
from solver.meaning.purposes import as_answer, as_used
from solver.meaning.sense import Sense
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.problem import Form, Kind, Problem
from solver.units.table import is_money

_ROUNDING = (Operator.ROUND_UP, Operator.ROUND_DOWN)
_NEEDS_BRACKETS = {Operator.POWER: "-/ ", Operator.ABSOLUTE: ""}  # an operand with one of these signs
_RUNS = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.GCD, Operator.LCM, *EXTREMES)
SHARES = (Role.SHARE, Role.CHANGE)


@dataclass(frozen=True)
class Lines:
    problem: Problem
    plan: Plan
    unknowns: Mapping[int, Value]

    @cached_property
    def durations(self) -> set[Expression]:
        return durations(self.problem, self.plan)

    def is_minutes(self, node: Expression) -> TypeGuard[Operation]:
        """Return whether the node only turns minutes into hours for a clock, which a pupil never writes."""
        return (
            node in self.durations
            and is_one_of(node, (Operator.DIVIDE,))
            and getattr(node.operands[1], "value", 0) == 60
        )

    @cached_property
    def _users(self) -> dict[Expression, Operation]:
        """The first step that uses each node."""
        steps = [node for node in self.plan.nodes() if isinstance(node, Operation)]
        return {operand: node for node in reversed(steps) for operand in node.operands}

    @cached_property
    def _senses(self) -> dict[Expression, Sense]:
        return {}

    def sense(self, node: Expression) -> Sense:
        """Return what the node means, checked against the use that is made of it."""
        if node not in self._senses:
            self._senses[node] = self._sense(node)
        return self._senses[node]

    def _sense(self, node: Expression) -> Sense:
        senses, questions = interpreter(self.problem), self.problem.questions
        if not isinstance(node, Operation) or not questions:
            return senses(node)
        if node in self.plan.asked and len(self.plan.asked) == len(questions):
            question = questions[self.plan.asked.index(node)]
            sense = as_answer(self.problem, node, question)
            return replace(sense, unit=question.unit or sense.unit)
        user = self._users.get(node)
        sense = as_used(self.problem, self.plan, node, user, self.sense(user).unit) if user else senses(node)
        hours = rules_of(self.problem.lang).words.HOURS
        return replace(sense, unit=sense.unit or hours) if node in self.durations else sense

    def is_duration(self, node: Expression) -> bool:
        """Return whether the node is told in hours and minutes, which a product or quotient cannot use."""
        user = self._users.get(node)
        is_a_factor = user and user.operator in (Operator.MULTIPLY, Operator.DIVIDE)
        return node in self.durations and not (is_a_factor and user not in self.durations)

    def value(self, node: Expression) -> Value:
        return evaluate(node, self.unknowns)

    def _inline(self, node: Operation, parent: Operation) -> bool:
        """Whether a textbook would write the node inside its parent's line."""
        sense = self.sense(node)
        if not self.problem.questions:
            return node.operator == Operator.DIVIDE and parent.operator in _ROUNDING
        if self.is_minutes(node):
            return False
        if is_elapsed(self.problem, node) and self._elapsed_in_minutes(parent):
            return True
        if sense.partial or (node.operator == Operator.POWER and not sense.name):
            return True
        if parent.operator in _ROUNDING and node.operator == Operator.DIVIDE:
            return True
        runs_on = node.operator == parent.operator and node.operator in _RUNS
        only_a_fraction = self._is_a_fraction(node)
        if runs_on and sense.why == StepKind.TOTAL and self.sense(parent).why in (StepKind.TOTAL, None):
            return True  # a run of additions is one step
        return sense.name is None and (only_a_fraction or (runs_on and node is parent.operands[0]))

    def _elapsed_in_minutes(self, node: Operation) -> Operation | None:
        """Return the hours between two times, if the node only turns them into minutes."""
        for hours, factor in permutations(node.operands, 2) if node.operator == Operator.MULTIPLY else ():
            if factor == constant(60) and is_elapsed(self.problem, hours):
                return cast(Operation, hours)
        return None

    def is_a_step(self, node: Operation) -> bool:
        is_inline = node in self._users and self._inline(node, self._users[node])
        return not is_inline and not self.is_minutes(node)

    def is_a_party(self, node: Operation) -> bool:
        """Return whether the node is a side of a choice, whose step has the side's name."""
        user = self._users.get(node)
        asks_which = any(question.form == Form.WHICH for question in self.problem.questions)
        return asks_which and user is not None and user.operator in EXTREMES

    def _is_a_fraction(self, node: Operation) -> bool:
        return node.operator == Operator.DIVIDE and self.number(node) == "/".join(
            map(self.number, node.operands)
        )

    def number(self, node: Expression) -> str:
        value, sense = self.value(node), self.sense(node)
        if self.is_duration(node):
            return rules_of(self.problem.lang).writing.duration(value * 60)
        if is_clock(self.problem, node):
            return story_clock(self.problem, value)
        if isinstance(node, Number):
            return story_number(self.problem, node)
        if self.is_percentage(node) and "≈" not in percentage(value):
            return percentage(value)
        if is_money(sense.unit) and isinstance(value, Fraction) and is_whole(value * 100):
            return rules_of(self.problem.lang).writing.money_digits(value, sense.unit)
        in_decimals = any(q.kind == Kind.FRACTION and not q.is_a_fraction for q in self.problem.quantities)
        is_fraction = sense.role in SHARES and sense.form == "fraction" and not in_decimals
        return plain_number(value, is_fraction or as_fraction(self.problem, value))

    def is_percentage(self, node: Expression) -> bool:
        """A share that is worked out from a percentage is one too."""
        sense = self.sense(node)
        operands = node.operands if isinstance(node, Operation) and sense.form != "multiple" else ()
        return sense.role in SHARES and (sense.form == "percent" or any(map(self.is_percentage, operands)))

    def parts(self, node: Operation) -> list[Expression]:
        """The operands of the node's line, looking through what is written inline."""
        return [
            part
            for operand in node.operands
            for part in (
                self.parts(operand)
                if isinstance(operand, Operation) and self._inline(operand, node)
                else [operand]
            )
        ]

    def expression(self, node: Operation) -> str:
        texts: list[str] = []

        def shown(part: Expression, parent: Operation) -> Expression:
            if isinstance(part, Operation) and (part is node or self._inline(part, parent)):
                return apply(part.operator, *(shown(operand, part) for operand in part.operands))
            if parent.operator == Operator.POWER and part == HALF and part is parent.operands[1]:
                return part
            text = self.number(part)
            if self.is_duration(part):
                is_midnight = part in (constant(24), constant(12)) and is_elapsed(self.problem, parent)
                texts.append(story_clock(self.problem, self.value(part)) if is_midnight else text)
                return Unknown(len(texts) - 1)
            loose = _NEEDS_BRACKETS.get(parent.operator, "-")
            texts.append(f"({text})" if set(loose) & set(text) else text)
            return Unknown(len(texts) - 1)

        if elapsed := self._elapsed_in_minutes(node):
            return self.expression(elapsed)  # a clock counts its minutes itself
        tree = shown(node, node)
        return Notation("textbook", names=texts).expression(tree)

    def result(self, value: Value, unit: str) -> str:
        fraction = as_fraction(self.problem, value) and not is_money(unit)
        writing = rules_of(self.problem.lang).writing
        return writing.as_result(
            from_pi(self.problem, value, unit) or writing.with_unit(value, unit, fraction)
        )

    def line(self, node: Operation, result: str) -> str:
        inner = node.operands[0]
        if node.operator in (Operator.MEDIAN, Operator.MODE, Operator.RANGE, Operator.COUNT, *EXTREMES):
            return self._list_line(node, result)
        rounds = node.operator in _ROUNDING and isinstance(inner, Operation) and self._inline(inner, node)
        division = inner if rounds else node
        if not isinstance(division, Operation) or not (rounds or node.operator == Operator.REMAINDER):
            if node.operator in _ROUNDING:
                return f"{self.number(inner)} ≈ {result}"
            return equality(self.expression(node), result)
        written = self.expression(apply(Operator.DIVIDE, *division.operands))
        dividend, divisor = map(self.value, division.operands)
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

    def ratio(self, node: Operation) -> str:
        """Return a quotient as the ratio of its terms."""
        parts = self.parts(node)
        return " : ".join(
            f"({self.expression(term)})"
            if isinstance(term, Operation) and term not in parts
            else self.number(term)
            for term in node.operands
        )

    def _list_line(self, node: Operation, result: str) -> str:
        listed = self.parts(node) if node.operator in EXTREMES else node.operands
        ordered = list(map(self.number, sorted(listed, key=self.value)))
        middle, is_odd = divmod(len(ordered), 2)
        worked = {
            Operator.RANGE: f"{ordered[-1]} − {ordered[0]}",
            Operator.MEDIAN: "" if is_odd else f"({ordered[middle - 1]} + {ordered[middle]}) ÷ 2",
        }
        rises = node.operator in EXTREMES and len(set(ordered)) == len(ordered)
        found = equality(worked[node.operator], result) if worked.get(node.operator) else result
        return f"{(' < ' if rises else ', ').join(ordered)} → {found}"
