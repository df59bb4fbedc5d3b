"""The same linear problem by the other method: arithmetic for equations, an equation for arithmetic."""

from __future__ import annotations

from functools import reduce

from solver.algebra.canonical import isolate
from solver.algebra.expression import (
    Equation,
    Expression,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    has_unknown,
    rewrite,
    walk,
)
from solver.algebra.values import approximate, evaluate
from solver.limits import Refusal

# A sum of signed terms for each unknown, and under None for the rest.
_Terms = list[tuple[int, Expression]]
_Linear = dict[int | None, _Terms]
_ONE = constant(1)
_MOST_NODES = 21  # longer arithmetic explains nothing


def as_equation(expression: Expression) -> Equation | None:
    """(90 + 20) ÷ 0.5 becomes 0.5x − 20 = 90: the story told forwards."""
    side: Expression = Unknown(0)
    while isinstance(expression, Operation):
        known, other = expression.operands[0], expression.operands[-1]
        if expression.operator == Operator.DIVIDE:
            side = apply(Operator.MULTIPLY, other, side)
        elif expression.operator in (Operator.ADD, Operator.SUBTRACT):
            side = apply(
                Operator.ADD if expression.operator == Operator.SUBTRACT else Operator.SUBTRACT, side, other
            )
        else:
            break
        expression = known
    return None if side == Unknown(0) else Equation(side, expression)


def as_arithmetic(plan: Plan) -> dict[int, Expression]:
    """Each unknown, in order of calculation, from the story's numbers and the unknowns before it."""
    try:
        found = _arithmetic(list(plan.equations))
    except Refusal:
        return {}
    short = all(sum(1 for _ in walk(tree)) <= _MOST_NODES for tree in found.values())
    return found if short and len(found) == len(plan.unknowns()) else {}


def _arithmetic(equations: list[Equation]) -> dict[int, Expression]:
    unknowns = Plan(tuple(equations)).unknowns()
    if len(equations) == len(unknowns) == 1:
        return {unknowns[0]: isolate(equations[0]) or _solved(equations[0], unknowns[0])}
    if not len(equations) == len(unknowns) == 2:
        return {}
    options = []
    for first, second in (equations, equations[::-1]):
        for removed, kept in (unknowns, unknowns[::-1]):
            if [term for _, term in _difference(first).get(removed, ())] == [_ONE]:
                value = _in_terms_of(first, removed, kept)
                left, right = (_with(side, removed, value) for side in (second.left, second.right))
                options.append({kept: _solved(Equation(left, right), kept), removed: value})
    return min(options, key=_awkwardness, default={})


def _with(expression: Expression, index: int, value: Expression) -> Expression:
    return rewrite(expression, lambda node: value if node == Unknown(index) else node)


def _awkwardness(found: dict[int, Expression]) -> tuple[int, int]:
    """Few steps, and "suppose all were chickens" (88 − 2 × 30) before "all rabbits"."""
    first = next(iter(found.values()))
    return sum(1 for _ in walk(first)), isinstance(first, Operation) and sum(
        1 for _ in walk(first.operands[0])
    )


def _in_terms_of(equation: Equation, removed: int, kept: int) -> Expression:
    linear = _difference(equation)
    ((sign, _),) = linear[removed]
    terms = [*linear.get(None, []), *((s, _times(term, Unknown(kept))) for s, term in linear.get(kept, []))]
    return _sum([(-sign * s, term) for s, term in terms])


def _solved(equation: Equation, index: int) -> Expression:
    linear = _difference(equation)
    slope = sum(sign * approximate(evaluate(term)) for sign, term in linear.get(index, []))
    if not slope:
        raise Refusal("unsupported")
    way = 1 if slope > 0 else -1
    known = _sum([(-way * sign, term) for sign, term in linear.get(None, [])])
    divisor = _sum([(way * sign, term) for sign, term in linear[index]])
    return known if divisor == _ONE else apply(Operator.DIVIDE, known, divisor)


def _sum(terms: _Terms) -> Expression:
    first, *rest = sorted(terms, key=lambda term: -term[0]) or [(1, constant(0))]
    start = first[1] if first[0] > 0 else apply(Operator.SUBTRACT, constant(0), first[1])
    return reduce(
        lambda tree, t: apply(Operator.ADD if t[0] > 0 else Operator.SUBTRACT, tree, t[1]), rest, start
    )


def _times(a: Expression, b: Expression) -> Expression:
    return b if a == _ONE else a if b == _ONE else apply(Operator.MULTIPLY, a, b)


def _difference(equation: Equation) -> _Linear:
    return _linear(apply(Operator.SUBTRACT, equation.left, equation.right))


def _linear(node: Expression) -> _Linear:
    if isinstance(node, Unknown):
        return {node.index: [(1, _ONE)]}
    if not isinstance(node, Operation) or not has_unknown(node):
        return {None: [(1, node)]} if node != constant(0) else {}
    left, right = node.operands[0], node.operands[-1]
    if node.operator in (Operator.ADD, Operator.SUBTRACT):
        a, b, way = _linear(left), _linear(right), 1 if node.operator == Operator.ADD else -1
        return {key: a.get(key, []) + [(way * s, term) for s, term in b.get(key, [])] for key in (*a, *b)}
    if node.operator == Operator.MULTIPLY and not (has_unknown(left) and has_unknown(right)):
        factor, rest = (right, left) if has_unknown(left) else (left, right)
        return {key: [(s, _times(factor, term)) for s, term in terms] for key, terms in _linear(rest).items()}
    if node.operator == Operator.DIVIDE and not has_unknown(right):
        return {
            key: [(s, apply(Operator.DIVIDE, term, right)) for s, term in terms]
            for key, terms in _linear(left).items()
        }
    raise Refusal("unsupported")
