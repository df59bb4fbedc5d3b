"""Other ways to write a plan, which the published decoders learn."""

from __future__ import annotations

from collections.abc import Iterator

from solver.algebra.canonical import renumbered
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
    rewrite,
    walk,
)
from solver.limits import MAX_QUANTITIES

_Term = tuple[bool, Expression]  # whether it is subtracted or divided by
_CHAINS = ((Operator.ADD, Operator.SUBTRACT), (Operator.MULTIPLY, Operator.DIVIDE))


def as_system(plan: Plan) -> Plan:
    """Whatever is asked gets an unknown and an equation of its own. Then every unknown is asked."""
    first = max(plan.unknowns(), default=-1) + 1
    results = [expression for expression in plan.asked if not isinstance(expression, Unknown)]
    named = (Equation(Unknown(index), result) for index, result in enumerate(results, start=first))
    return _asking_all(Plan((*plan.equations, *named)))


def subtraction_form(plan: Plan) -> Plan:
    """A system whose equations are `expression = 0`."""
    zero = constant(0)
    sides = (
        e.left if e.right == zero else apply(Operator.SUBTRACT, e.left, e.right)
        for e in as_system(plan).equations
    )
    return _asking_all(Plan(tuple(Equation(side, zero) for side in sides)))


def _asking_all(system: Plan) -> Plan:
    return Plan(renumbered(system).equations, tuple(map(Unknown, range(len(system.unknowns())))))


def normal_form(expression: Expression) -> Expression:
    """Runs of + and − or of × and ÷ are shortened, put in the text's order, and bracketed from the left."""
    return rewrite(expression, _normal_chain)


def _normal_chain(node: Expression) -> Expression:
    chain = next((c for c in _CHAINS if isinstance(node, Operation) and node.operator in c), None)
    if not chain:
        return node
    neutral = constant(_CHAINS.index(chain))
    terms: list[_Term] = []
    for inverse, term in chain_terms(node, chain, False):
        if (not inverse, term) in terms:
            terms.remove((not inverse, term))
        elif term != neutral:
            terms.append((inverse, term))
    terms.sort(key=lambda each: _first_quantity(each[1]))
    leader = next((place for place, (inverse, _) in enumerate(terms) if not inverse), None)
    result = neutral if leader is None else terms.pop(leader)[1]
    for inverse, term in terms:
        result = apply(chain[inverse], result, term)
    return result


def chain_terms(node: Expression, chain: tuple[Operator, Operator], inverse: bool) -> Iterator[_Term]:
    if isinstance(node, Operation) and node.operator in chain:
        yield from chain_terms(node.operands[0], chain, inverse)
        yield from chain_terms(node.operands[1], chain, inverse != (node.operator == chain[1]))
    else:
        yield inverse, node


def _first_quantity(term: Expression) -> int:
    places = (n.quantity for n in walk(term) if isinstance(n, Number) and n.quantity is not None)
    return min(places, default=MAX_QUANTITIES)
