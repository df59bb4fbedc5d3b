"""What the unknowns of a system stand for, by what the story says of their values."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from itertools import permutations

from solver.algebra.expression import Number, Operation, Operator, Plan, Unknown
from solver.languages import plural, rules_of
from solver.meaning.parties import ties_between_parties
from solver.meaning.sense import Name
from solver.story.problem import Kind, Problem
from solver.units.table import is_money

_BY_SIZE = {2: ("smaller_one", "larger_one"), 3: ("smallest_one", "middle_one", "largest_one")}


def names_of(problem: Problem, values: Mapping[int, Fraction]) -> dict[int, Name]:
    """Return a name for each value that the story bears out for just one party, or whose rank tells it."""
    words = rules_of(problem.lang).words
    asking = " ".join(question.normal for question in problem.questions)
    if (kind := words.kind_of_several(asking, problem.normal)) and len(set(values.values())) == len(values):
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
                name = (
                    Name("party", {"who": goal}) if tie.goals else Name("party_count", {"who": plural(party)})
                )
                if name not in names.values() and not words.is_pronoun(party):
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
            written = rules_of(problem.lang).sentences.with_unit(quantity.value, quantity.unit, False)
            names[index] = Name(
                "at_rate", {"rate": quantity.text if quantity.kind == Kind.PERCENT else written}
            )
    return names
