"""The solving of a system in words: its lines, its roots, and the check by substitution."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from solver.algebra.expression import (
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    has_unknown,
    rewrite,
)
from solver.algebra.notation import approximately, equality, exact_string
from solver.algebra.outcome import Outcome, Root
from solver.algebra.values import evaluate
from solver.explain.plan_notation import PlanNotation
from solver.explain.wording import say
from solver.reading.tidy import story_start
from solver.solution import Step


def solving_steps(working: PlanNotation, outcome: Outcome) -> Iterator[Step]:
    """The values come from `outcome`, so the steps cannot end anywhere but on the answer."""
    from solver.algebra.derivation import derive  # SymPy takes half a second to import

    lang, notation = working.problem.lang, working.textbook
    derivation = derive(working.plan.equations)
    written = set(map(notation.equation, working.plan.equations))
    earlier = (*working.plan.equations[-1:], *(line.equation for line in derivation.lines))
    for line, before in zip(derivation.lines, earlier, strict=False):
        text = notation.equation(line.equation)
        kind = "simplify" if line.kind == "collect" and _moves_nothing(before, line.equation) else line.kind
        if text not in written and Plan((line.equation,)).unknowns() and not _gives_a_value(line.equation):
            written.add(text)
            yield Step(say(lang, f"step.{kind}"), text, None, "", text)
    removed = dict(reversed(derivation.removed))
    last = derivation.lines[-1] if derivation.lines else None
    by_elimination = any(line.kind == "eliminate" for line in derivation.lines)
    for root in outcome.shown:
        for index in [*(i for i in root.unknowns if i not in removed), *removed]:
            name, value = working.names[index], root.unknowns[index]
            goal, left = say(lang, "step.solve", name=name), name
            formula = removed.get(index)
            if formula and has_unknown(formula) and not isinstance(formula, Unknown) and _rational(root):
                goal = say(lang, "step.back", name=name)
                left = f"{name} = {notation.expression(with_values(formula, root))}"
                if by_elimination and len(root.unknowns) == 2:  # no line has shown the formula
                    filled = _with_the_others(working.plan.equations[0], root, index)
                    yield Step(goal, text := notation.equation(filled), None, "", text)
                    goal, left = say(lang, "step.solve", name=name), name
            elif last and last.kind == "eliminate" and _gives_a_value(last.equation):
                goal = say(lang, "step.eliminate") if last.equation.left == Unknown(index) else goal
            text = equality(left, working.number(value))
            if "√" in text:
                goal = say(lang, "step.back" if index in removed else "step.quadratic", name=name)
                text = equality(text, approximately(value)) if working.problem.questions else text
            yield Step(goal, name, exact_string(value), "", text)


def _moves_nothing(before: Equation, after: Equation) -> bool:
    """Return whether the right side is a number that has stayed as it was."""
    is_a_number = not has_unknown(before.right) and not has_unknown(after.right)
    return is_a_number and bool(evaluate(before.right) == evaluate(after.right))


def _gives_a_value(equation: Equation) -> bool:
    return isinstance(equation.left, Unknown) and isinstance(equation.right, Number)


def _with_the_others(equation: Equation, root: Root, kept: int) -> Equation:
    known: dict[Expression, Expression] = {
        Unknown(i): Number(v) for i, v in root.unknowns.items() if i != kept
    }
    return Plan((equation,)).map(lambda side: rewrite(side, lambda node: known.get(node, node))).equations[0]


def _rational(root: Root) -> bool:
    return all(isinstance(value, Fraction) for value in root.unknowns.values())


def with_values(expression: Expression, root: Root) -> Expression:
    def filled(node: Expression) -> Expression:
        match node:
            case Unknown(index):
                return Number(root.unknowns[index])
            case Operation(Operator.MULTIPLY, (Number(-1, None), rest)):  # the −y of a formula
                return apply(Operator.SUBTRACT, constant(0), rest)
        return node

    return rewrite(expression, filled)


def checks(working: PlanNotation, root: Root) -> Iterator[str]:
    """Each equation with the root put in, and both sides worked out."""
    for equation in working.plan.equations if _rational(root) else ():
        sides = [with_values(side, root) for side in (equation.left, equation.right)]
        worked = [
            equality(working.textbook.expression(side), working.number(evaluate(side)))
            for side in sides
            if not isinstance(side, Number)
        ]
        if worked:
            yield say(working.problem.lang, "explain.comma").join(worked)


def rejected_roots(working: PlanNotation, outcome: Outcome) -> Iterator[str]:
    lang = working.problem.lang
    for root in outcome.roots:
        if root.rejected:
            number = working.number if _rational(root) or not working.problem.questions else approximately
            values = (equality(working.names[i], number(v)) for i, v in sorted(root.unknowns.items()))
            reason = say(lang, f"reason.{root.rejected}")
            yield say(lang, "explain.rejected", root=", ".join(values), reason=reason)


def source_words(working: PlanNotation, equation: Equation) -> str:
    """The clauses of the story that hold the equation's numbers."""
    problem = working.problem
    starts = [problem.quantities[index].start for index in Plan((equation,)).quantities()]
    clauses = re.compile(r"(?:[^，。？?；;,.．]|[,.．](?=\d))+").finditer(
        problem.text, story_start(problem.text)
    )
    quoted = [
        " ".join(c[0].split()) for c in clauses if any(c.start() <= start < c.end() for start in starts)
    ]
    return say(problem.lang, "explain.comma").join(quoted)
