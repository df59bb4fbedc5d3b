"""Read a teacher's method as she writes it on the board, and tie its numbers to the story."""

from __future__ import annotations

import re
from collections.abc import Iterator

from solver.algebra.expression import (
    PI,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    has_unknown,
    rewrite,
)
from solver.algebra.notation import plain_number
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, approximate, evaluate, is_whole, rounds_to
from solver.limits import Refusal
from solver.reading.characters import plain_characters
from solver.reading.language import HAN
from solver.reading.problem import Problem
from solver.reading.remainders import REMAINDER
from solver.reading.school_notation import explicit

_WORDS = rf"(?:[{HAN}°]+|[a-z]{{2,}}(?: [a-z]+)*)"
_UNIT = re.compile(rf"(?<=[\d%]) ?(?:\({_WORDS}(?:\^[23]|/{_WORDS})?\)|(?!xy|pi){_WORDS}(?:\^[23])?$)|[$£€¥]")
_LETTER_UNIT = re.compile(r"(?<=\d) ?\(?[mgthls](?:\^[23])?\)?$")
_PROSE = re.compile(r"答|解?:?设|(?:answer|let)\b")
_REMAINDER = re.compile(rf"(?<=\d) ?(?:{REMAINDER}) ?(?=\d)")


def read_method(problem: Problem, typed: str) -> Plan:
    """Read lines such as `5×2+3×3`, `12×8=96（平方厘米）`, or `x+y=18; 60x+45y=930; x; y`.

    Raises `NotAFormula`, or `Refusal` for a false line or past a limit.
    """
    lines = list(_lines(problem, typed))
    if any(re.search("[=≈]", line) for line in lines) and not any(
        has_unknown(side) for line in lines for side in _sides(line)
    ):
        return _tied(problem, Plan(asked=_from_steps(problem, lines)))
    formulas = parse(*map(explicit, lines))
    if not (formulas.equations or formulas.expressions) or any(len(name) > 1 for name in formulas.names):
        raise NotAFormula(typed)
    letters = sorted(formulas.names)

    def in_order(node: Expression) -> Expression:
        return Unknown(letters.index(formulas.names[node.index])) if isinstance(node, Unknown) else node

    plan = Plan(formulas.equations, formulas.expressions).map(lambda side: rewrite(side, in_order))
    match plan:
        case Plan((equation,), ()) if (
            equation.left == Unknown(0) and not Plan(asked=(equation.right,)).unknowns()
        ):
            plan = Plan(asked=(equation.right,))  # x = 5×2 is arithmetic
    return _tied(problem, plan)


def _lines(problem: Problem, typed: str) -> Iterator[str]:
    typed = re.sub("[⌉⌋]", ")", typed.replace("⌈", "ceil(").replace("⌊", "floor("))
    for row in re.sub(r"\n\s*(?=[=＝≈])", "", typed).splitlines():
        plain = plain_characters(row).text.strip()
        for line in () if _PROSE.match(plain) else re.split("[;，]", plain.removeprefix("解:")):
            line = _UNIT.sub("", re.sub(r"(?<=\d),(?=\d{3}\b)(?![^(]*\))", "", line.strip(" 。")))
            bare = _LETTER_UNIT.sub("", line)
            line = line if re.search(r"(?<![a-z])[a-z](?![a-z])", bare) else bare
            if line:
                yield line if problem.pi == PI else re.sub("π|pi", f"({problem.pi})", line)


def _sides(line: str) -> list[Expression]:
    """Return the calculation, what it is said to equal, and last any remainder."""
    return list(parse(*map(explicit, re.split(f"[=≈]|{_REMAINDER.pattern}", line))).expressions)


def _from_steps(problem: Problem, lines: list[str]) -> tuple[Expression, ...]:
    """Return the results that no later line uses, each with the earlier steps put into it."""
    stated = {quantity.value for quantity in problem.quantities}
    results: dict[Value, Expression] = {}
    unspent: list[Expression] = []

    def expand(node: Expression) -> Expression:
        match node:
            case Number(value) if fresh := [tree for tree in unspent if evaluate(tree) == value]:
                unspent.remove(fresh[0])
                return fresh[0]
            case Number(value) if value not in stated:
                return results.get(value, node)
            case Operation(Operator.ADD, (Operation(Operator.ROUND_DOWN, quotient), Number(1))):
                return apply(Operator.ROUND_UP, *quotient)  # right too where nothing is left over
        return node

    for line in lines:
        written, *claims = _sides(line)
        for tree in _outcomes(line, rewrite(written, expand), list(map(evaluate, claims))):
            results[evaluate(tree)] = tree
            unspent.append(tree)
    wanted = [t for t in unspent if not (isinstance(t, Operation) and t.operator == Operator.REMAINDER)]
    if len(wanted) < len(unspent) > len(problem.questions):  # a division gave two results for one question
        asks_rest = (
            re.search(r"剩|余|left|remain", problem.questions[-1].normal) if problem.questions else None
        )
        return tuple(unspent[-1:] if asks_rest else wanted)
    return tuple(unspent)


def _outcomes(line: str, tree: Expression, claims: list[Value]) -> list[Expression]:
    """Return what a line finds, rounded as its result is. Raises `Refusal` if that result is false."""
    value = evaluate(tree)
    if _REMAINDER.search(line) and isinstance(tree, Operation) and tree.operator == Operator.DIVIDE:
        both: list[Expression] = [apply(Operator.ROUND_DOWN, tree), apply(Operator.REMAINDER, *tree.operands)]
        if claims == list(map(evaluate, both)):
            return both
    elif all(claim == value for claim in claims):
        return [tree]
    elif "≈" in line and is_whole(claims[-1]) and abs(approximate(value) - claims[-1]) < 1:
        return [apply(Operator.ROUND_UP if claims[-1] > value else Operator.ROUND_DOWN, tree)]
    elif rounds_to(approximate(value), approximate(claims[-1]), "≈" in line):
        return [tree]
    claimed = next((claim for claim in claims if claim != value), value)
    raise Refusal("false_statement", formula=line, left=plain_number(value), right=plain_number(claimed))


def _tied(problem: Problem, plan: Plan) -> Plan:
    waiting = list(range(len(problem.quantities)))

    def tie(node: Expression) -> Expression:
        """Equal values take their quantities in turn."""
        match node:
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

    return plan.map(lambda side: rewrite(side, tie))
