"""Work a solution out again with other numbers or another equation. No model runs."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, Unknown, rewrite
from solver.algebra.notation import plain_number
from solver.algebra.outcome import ANY_NUMBER, work_out
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.prefix import read_plan, read_value
from solver.explain import report
from solver.explain.working import Working
from solver.limits import Refusal
from solver.reading.characters import plain_characters
from solver.reading.domain import story_domain
from solver.reading.problem import Problem
from solver.reading.reader import Corrections, read_problem
from solver.reading.school_notation import explicit
from solver.solution import Solution

# A number in digits, and what may stand with it inside a quantity's span.
IN_DIGITS = re.compile(
    r"(?P<before>[$£€₹¥￥(（]?\s?)(?P<digits>\d+/\d+|\d[\d,]*(?:\.\d+)?)(?P<after>[)）]?|\s?[%％])"
)


def _corrections(text: str, wanted: Mapping[int, Fraction]) -> Corrections:
    """`wanted` holds each quantity's value by where it starts; any other is dropped."""
    return {index: wanted.get(quantity.start) for index, quantity in enumerate(read_problem(text).quantities)}


def _values(solution: Solution) -> list[tuple[int, Fraction]]:
    return [(quantity.start, read_value(quantity.value)) for quantity in solution.quantities]


def corrections_for(solution: Solution) -> Corrections:
    """What makes the reader give this solution's values."""
    return _corrections(solution.text, dict(_values(solution))) if solution.quantities else {}


def _read(
    solution: Solution, text: str, values: list[tuple[int, Fraction]], words: tuple[str, ...]
) -> tuple[Problem, Plan]:
    """What the reader does not find stays in the plan as a constant, so a refused text can have a plan."""
    try:
        problem = read_problem(text, _corrections(text, dict(values)))
    except Refusal:
        problem = replace(read_problem("?"), text=text, lang=solution.lang or "en", questions=())
    indices = {quantity.start: index for index, quantity in enumerate(problem.quantities)}
    return problem, read_plan(words, [Number(value, indices.get(start)) for start, value in values])


def restore(solution: Solution) -> tuple[Problem, Plan]:
    return _read(solution, solution.text, _values(solution), solution.plan)


def solved(problem: Problem, plan: Plan) -> Solution:
    """Certain, since the plan is taken as given. Refused if it cannot be solved or its result cannot be."""
    try:
        outcome = work_out(plan, story_domain(problem) if problem.questions else ANY_NUMBER)
    except Refusal as refusal:
        return report.unsolvable(Working(problem, plan, None), refusal)
    if rejected := outcome.shown[0].rejected:
        return report.unsolvable(Working(problem, plan, None), Refusal(rejected))
    return replace(report.written(Working(problem, plan, outcome), "answered"), confidence=1.0)


def _respelled(typed: str, value: Fraction) -> str | None:
    found = IN_DIGITS.fullmatch(typed)
    if found is None or value < 0:
        return None
    percent = found["after"].strip() in ("%", "％")
    digits = plain_number(value * 100 if percent else value, "/" in typed)
    if "/" in digits and "/" not in typed:
        return None
    if re.search(r"\.\d0$", typed) and re.search(r"\.\d$", digits):
        digits += "0"  # $3.50
    if "," in typed:
        digits = re.sub(r"^\d+", lambda whole: f"{int(whole[0]):,}", digits)
    return found["before"] + digits + found["after"]


def with_values(solution: Solution, values: Mapping[int, Fraction], retell: bool = True) -> Solution:
    """The same method on other numbers. With `retell`, those written in digits change in the text too."""
    text, shift, placed = solution.text, 0, []
    for index, quantity in enumerate(solution.quantities):
        value = values.get(index, read_value(quantity.value))
        start = quantity.start + shift
        placed.append((start, value))
        if retell and index in values and (new := _respelled(quantity.text, value)):
            text = text[:start] + new + text[quantity.end + shift :]
            shift += len(new) - len(quantity.text)
    problem, plan = _read(solution, text, placed, solution.plan)
    if not solution.plan:
        return replace(solution, quantities=report.read_quantities(problem))
    return replace(solved(problem, plan), id=solution.id)


def with_equation(solution: Solution, typed: str) -> Solution:
    """Lines such as `5×2+3×3`, or `x+y=18; 60x+45y=930; x; y`: equations, then what is asked.

    Raises `NotAFormula`, or `Refusal` past a limit.
    """
    problem = restore(replace(solution, plan=()))[0]
    typed = re.sub("[⌉⌋]", ")", typed.replace("⌈", "ceil(").replace("⌊", "floor("))
    lines = [plain_characters(line).text.strip() for line in re.split(r"[;；，\n]", typed)]
    formulas = parse(*(explicit(line) for line in lines if line))
    if not (formulas.equations or formulas.expressions) or any(len(name) > 1 for name in formulas.names):
        raise NotAFormula(typed)
    letters, waiting = sorted(formulas.names), list(range(len(problem.quantities)))

    def tie(node: Expression) -> Expression:
        """Equal values take their quantities in turn."""
        match node:
            case Unknown(index):
                return Unknown(letters.index(formulas.names[index]))
            case Operation(Operator.DIVIDE, (Number(top, None), Number(bottom))) if bottom:
                fraction = tie(Number(top / bottom))
                is_stated = isinstance(fraction, Number) and fraction.quantity is not None
                return fraction if is_stated and top < bottom else node
            case Operation(
                Operator.ADD, (Number(whole, None), Operation(Operator.DIVIDE, (Number(top), Number(bottom))))
            ) if bottom:  # a mixed number
                mixed = [q for q in problem.quantities if "/" in q.text and q.value == whole + top / bottom]
                return tie(Number(mixed[0].value)) if mixed else node
            case Number(value):
                equal = [i for i in waiting if problem.quantities[i].value == value]
                if equal:
                    waiting.append(waiting.pop(waiting.index(equal[0])))
                    return Number(value, equal[0])
        return node

    plan = Plan(formulas.equations, formulas.expressions).map(lambda side: rewrite(side, tie))
    match plan:
        case Plan((equation,), ()) if (
            equation.left == Unknown(0) and not Plan(asked=(equation.right,)).unknowns()
        ):
            plan = Plan(asked=(equation.right,))  # x = 5×2 is arithmetic
    return replace(solved(problem, plan), id=solution.id)
