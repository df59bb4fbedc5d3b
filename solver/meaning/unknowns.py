"""What the unknowns of a system stand for, by what the story says of their values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import permutations, product

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, Unknown, is_one_of
from solver.languages import plural, rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.parties import ties_between_parties
from solver.meaning.sense import Name, Sense, named
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Kind, Problem
from solver.units.table import is_length, is_money, is_time, unit_named

_BY_SIZE = {2: ("smaller_one", "larger_one"), 3: ("smallest_one", "middle_one", "largest_one")}
_IN_ORDER = ("first_one", "second_one")


def names_of(problem: Problem, values: Mapping[int, Fraction]) -> dict[int, Name]:
    """Return a name for each value that the story bears out for just one party, or whose rank tells it."""
    words = rules_of(problem.lang).words
    asking = " ".join(question.normal for question in problem.questions)
    kind = words.kind_of_several(asking, problem.normal)
    if kind and len(values) == 2 and problem.tells(Cue.SECOND_NUMBER):
        return {
            index: Name(key, {"kind": kind}) for index, key in zip(sorted(values), _IN_ORDER, strict=True)
        }
    if kind and len(set(values.values())) == len(values):
        ranked = sorted(values, key=values.__getitem__)
        return {
            index: Name(key, {"kind": kind})
            for index, key in zip(ranked, _BY_SIZE.get(len(values), ()), strict=False)
        }
    names: dict[int, Name] = {}
    for tie in ties_between_parties(problem):
        fitting = [pair for pair in permutations(values, 2) if tie.holds(*(values[index] for index in pair))]
        if len(fitting) == 1 and not tie.by_name:
            for index, party, goal in zip(fitting[0], tie.parties, tie.goals or ("", ""), strict=True):
                who = words.amount_of(goal, asking) if tie.goals else plural(party)
                name = named("party" if tie.goals else "party_count", who=who)
                if name and name not in names.values() and not words.is_pronoun(party):
                    names.setdefault(index, name)
    return names


def names_by_rate(problem: Problem, plan: Plan) -> dict[int, Name]:
    """The unknown that alone is multiplied by 4%, or by $9, is the amount at that rate."""
    rates: dict[int, set[int]] = {}
    for node in plan.nodes():
        match node:
            case Operation(
                Operator.MULTIPLY,
                (Number(_, int(rate)), Unknown(index)) | (Unknown(index), Number(_, int(rate))),
            ):
                rates.setdefault(index, set()).add(rate)
    names = {}
    for index, (rate, *more) in rates.items():
        quantity = problem.quantities[rate]
        is_own = not more and sum(rate in each for each in rates.values()) == 1 and len(rates) > 1
        if is_own and (quantity.kind == Kind.PERCENT or is_money(quantity.unit)):
            written = rules_of(problem.lang).writing.with_unit(quantity.value, quantity.unit, False)
            names[index] = Name(
                "at_rate", {"rate": quantity.text if quantity.kind == Kind.PERCENT else written}
            )
    return names


def measure_of(problem: Problem, plan: Plan, unknown: Expression) -> Sense:
    """Return a measured quantity that the unknown is added or equated to, and so has the unit of."""
    groups = [[equation.left, equation.right] for equation in plan.equations]
    groups += [[node] for node in plan.nodes() if is_one_of(node, (Operator.ADD, Operator.SUBTRACT))]
    for group in groups:
        terms = [term for side in group for term in _alike(problem, side)]
        senses = (interpreter(problem)(term) for term in terms if _own_unit(problem, term))
        if unknown in terms and (found := next((each for each in senses if unit_named(each.unit)), None)):
            return found
    return Sense()


def _alike(problem: Problem, node: Expression) -> Iterator[Expression]:
    """Yield the terms of a sum, less any share that is taken of them."""
    if is_one_of(node, (Operator.ADD, Operator.SUBTRACT)):
        for operand in node.operands:
            yield from _alike(problem, operand)
    elif is_one_of(node, (Operator.MULTIPLY,)) and _is_a_bare_share(problem, node.operands[0]):
        yield from _alike(problem, node.operands[1])
    else:
        yield node


def _is_a_bare_share(problem: Problem, node: Expression) -> bool:
    """Half an hour is read as a share too."""
    return interpreter(problem)(node).role == Role.SHARE and not unit_named(_own_unit(problem, node))


def _own_unit(problem: Problem, node: Expression) -> str:
    """A fact may borrow the unit of the one before it, so this asks the quantity."""
    return (
        problem.quantities[node.quantity].unit
        if isinstance(node, Number) and node.quantity is not None
        else ""
    )


def story_speed(problem: Problem) -> Sense:
    """Return the unit of speed that the story states, or that its only length and time make."""
    facts = interpreter(problem).facts
    speeds = {(fact.unit, plural(fact.per)) for fact in facts if is_length(fact.unit) and is_time(fact.per)}
    units = {plural(fact.unit) for fact in facts}
    speeds = speeds or set(product(filter(is_length, units), filter(is_time, units)))
    return Sense(Role.RATE, *speeds.pop()) if len(speeds) == 1 else Sense()
