"""A solved plan, written out: equations, steps, roots and answers, all from the one outcome."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from typing import Any

from solver.algebra.expression import UNKNOWN_NAMES, Expression, Number, Operation, Operator, Plan, Unknown
from solver.algebra.notation import Notation, equality, exact_string, latex_value, one_operation, plain_number
from solver.algebra.outcome import Outcome, Root
from solver.algebra.values import Value, evaluate
from solver.explain.amounts import answer_text, in_fractions, story_number
from solver.explain.palette import quantity_colour
from solver.explain.wording import say
from solver.reading.problem import Kind, Problem, Question
from solver.reading.question_parts import question_parts
from solver.solution import Answer, ShownRoot, Step, System


def _coloured(number: Number, latex: str) -> str:
    return (
        latex if number.quantity is None else rf"\textcolor{{{quantity_colour(number.quantity)}}}{{{latex}}}"
    )


@dataclass(frozen=True)
class Working:
    problem: Problem
    plan: Plan
    outcome: Outcome | None  # None where the plan could not be solved
    names: Sequence[str] = UNKNOWN_NAMES

    @property
    def _textbook(self) -> Notation:
        return Notation("textbook", partial(story_number, self.problem), self.names)

    @property
    def _result_names(self) -> Sequence[str]:
        """An arithmetic result is named too, so that it can be written as an equation."""
        count = len(self.plan.asked)
        return UNKNOWN_NAMES if count <= len(UNKNOWN_NAMES) else [f"x{i + 1}" for i in range(count)]

    def _number(self, value: Value) -> str:
        return plain_number(value, in_fractions(self.problem))

    def _question(self, position: int) -> Question | None:
        questions = self.problem.questions
        if not questions or not self.plan.asked:
            return None
        question = questions[min(position, len(questions) - 1)]
        # "How many dimes and nickels" names the first answer's unit only.
        shared = len(self.plan.asked) > len(questions) and question.counts and self.problem.lang == "en"
        return replace(question, unit="") if shared else question

    def formula(self) -> str:
        asked = ", ".join(map(self._textbook.expression, self.plan.asked))
        equations = "; ".join(map(self._textbook.equation, self.plan.equations))
        return f"{equations} → {asked}" if equations else asked

    def equations(self) -> tuple[str, ...]:
        notation = Notation("ascii", names=self.names)
        if self.plan.equations:
            return tuple(map(notation.equation, self.plan.equations))
        pairs = zip(self._result_names, self.plan.asked, strict=False)
        return tuple(f"{name} = {notation.expression(asked)}" for name, asked in pairs)

    def _values(self, root: Root) -> dict[str, Value]:
        if self.plan.equations:
            return {self.names[index]: value for index, value in sorted(root.unknowns.items())}
        return dict(zip(self._result_names, root.answers, strict=False))

    def unknowns(self) -> dict[str, str]:
        values = self._values(self.outcome.shown[0]) if self.outcome else {}
        return {name: exact_string(value) for name, value in values.items()}

    def answers(self) -> tuple[Answer, ...]:
        answers = []
        for number, root in enumerate(self.outcome.shown if self.outcome else ()):
            count = len(root.answers)
            labels = question_parts(self.problem, count) if self.plan.asked else list(self._values(root))
            for position, (value, label) in enumerate(zip_longest(root.answers, labels)):
                text = answer_text(value, self._question(position), self.problem)
                answers.append(Answer(exact_string(value), text, label, number))
        return tuple(answers)

    def system(self) -> System:
        notation = replace(self._textbook, style="latex", colour=_coloured)
        if self.plan.equations:
            latex = tuple(map(notation.equation, self.plan.equations))
            named = list(self.plan.asked)
        else:
            pairs = zip(self._result_names, self.plan.asked, strict=False)
            latex = tuple(f"{name} = {notation.expression(asked)}" for name, asked in pairs)
            named = [Unknown(index) for index in range(len(self.plan.asked))]
        names = self.names if self.plan.equations else self._result_names
        parts = question_parts(self.problem, len(named))
        meanings = {
            names[n.index]: part for n, part in zip(named, parts, strict=False) if isinstance(n, Unknown)
        }
        derived = self.plan.equations and not all(isinstance(asked, Unknown) for asked in named)
        asked_latex = tuple(map(notation.expression, self.plan.asked)) if derived else ()
        roots = tuple(map(self._shown_root, self.outcome.roots if self.outcome else ()))
        return System(latex, not self.plan.equations, asked_latex, dict(sorted(meanings.items())), roots)

    def _shown_root(self, root: Root) -> ShownRoot:
        values = self._values(root)
        latex = r",\quad ".join(
            f"{name} = {latex_value(v, in_fractions(self.problem))}" for name, v in values.items()
        )
        return ShownRoot({name: exact_string(value) for name, value in values.items()}, latex, root.rejected)

    def steps(self) -> tuple[Step, ...]:
        if self.outcome is None:
            return ()
        steps = list(self._solving_steps(self.outcome))
        root = self.outcome.shown[0]
        parts = question_parts(self.problem, len(self.plan.asked))
        for position, asked in enumerate(self.plan.asked):
            own = [self._step(node, root) for node in _operations(asked)]
            own = [step for step in own[:-1] if not _only_a_fraction(step)] + own[-1:]
            question = self._question(position)
            if own and question:
                text = equality(
                    own[-1].expression, answer_text(root.answers[position], question, self.problem)
                )
                goal = parts[position] if parts else own[-1].goal
                own[-1] = replace(own[-1], goal=goal, unit=question.unit, text=text)
            steps += own
        return tuple(steps)

    def _solving_steps(self, outcome: Outcome) -> Iterator[Step]:
        lang = self.problem.lang
        written = {self._textbook.equation(equation) for equation in self.plan.equations}
        for move in outcome.moves:
            line = f"{self._polynomial(move.left)} = {self._polynomial(move.right)}"
            if line not in written and not re.fullmatch(r"\w = [^a-z]+", line):
                written.add(line)
                yield Step(say(lang, f"step.{move.kind}"), line, None, "", line)
        for root in outcome.shown:
            for index, value in root.unknowns.items():
                name = self.names[index]
                goal = say(lang, "step.solve", name=name)
                yield Step(goal, name, exact_string(value), "", equality(name, self._number(value)))

    def _polynomial(self, polynomial: Any) -> str:
        text = str(polynomial).translate(dict(zip(map(ord, UNKNOWN_NAMES), self.names, strict=False)))
        text = re.sub(r"(\d+/\d+)(?=\*)", r"(\1)", text)
        text = re.sub(r"\*\*([234])", lambda m: "²³⁴"[int(m[1]) - 2], text)
        text = re.sub(r"^-(\S+) \+ (\S+)$", r"\2 - \1", text)  # 10 - y, not -y + 10
        return text.replace("*", "").replace(" - ", " − ")

    def _step(self, node: Operation, root: Root) -> Step:
        operands = [
            story_number(self.problem, operand)
            if isinstance(operand, Number)
            else self._number(evaluate(operand, root.unknowns))
            for operand in node.operands
        ]
        expression = one_operation(node.operator, operands)
        value = evaluate(node, root.unknowns)
        goal = say(self.problem.lang, f"step.{node.operator.name.lower()}", a=operands[0], b=operands[-1])
        return Step(
            goal, expression, exact_string(value), self._unit(node), equality(expression, self._number(value))
        )

    def _unit(self, node: Expression) -> str:
        """Only where it is certain: like added to like, or a share of something."""
        if isinstance(node, Number) and node.quantity is not None:
            quantity = self.problem.quantities[node.quantity]
            return quantity.unit if quantity.kind == Kind.NUMBER and quantity.unit != "倍" else ""
        if not isinstance(node, Operation):
            return ""
        left, right = node.operands[0], node.operands[-1]
        if node.operator in (Operator.ADD, Operator.SUBTRACT):
            return self._unit(left) if self._unit(left) == self._unit(right) else ""
        share = (
            isinstance(right, Number)
            and right.quantity is not None
            and self.problem.quantities[right.quantity].kind != Kind.NUMBER
        )
        return self._unit(left) if share and node.operator in (Operator.MULTIPLY, Operator.DIVIDE) else ""


def _only_a_fraction(step: Step) -> bool:
    """2 ÷ 3 = 2/3 tells nothing."""
    return step.text == f"{step.expression} = {step.expression.replace(' ÷ ', '/')}"


def _operations(expression: Expression) -> Iterator[Operation]:
    """In the order of calculation."""
    if isinstance(expression, Operation):
        for operand in expression.operands:
            yield from _operations(operand)
        yield expression
