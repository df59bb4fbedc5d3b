"""Notice a plan that goes against a value which the story names without a number."""

import re
from fractions import Fraction

from solver.algebra.expression import EXTREMES, Number, Operator, Plan, is_one_of, values_in
from solver.meaning.measures import same_unit
from solver.meaning.plain_clauses import pattern
from solver.story.lexicon import Cue, lexicon
from solver.story.problem import SLOT, Kind, Problem
from solver.units.table import all_units

_ANGLE_SUMS = {Cue.COMPLEMENTARY: Fraction(90), Cue.SUPPLEMENTARY: Fraction(180)}


def mistakes_a_known_value(problem: Problem, plan: Plan) -> bool:
    """Return whether a dime is taken for a nickel, complementary for supplementary, or a root is left out."""
    constants = {node.value for node in plan.nodes() if isinstance(node, Number) and node.quantity is None}
    coins = {
        unit.size: any(name[:4] in problem.normal for name in unit.names) for unit in all_units() if unit.coin
    }
    angles = {value: problem.tells(cue) for cue, value in _ANGLE_SUMS.items()}
    return any(
        any(named.values())
        and any(not named[value] for value in constants & named.keys())
        and any(is_named and value not in constants for value, is_named in named.items())
        for named in (coins if problem.tells(Cue.COINS) else {}, angles)
    ) or ("√" in problem.text and not any(is_one_of(node, (Operator.POWER,)) for node in plan.nodes()))


def implied_and_unused(problem: Problem, plan: Plan) -> str:
    """Return words such as "next year" or "a pair", if they stand for a number that the plan lacks."""
    used = {node.value for node in plan.nodes() if isinstance(node, Number)}
    for implied in lexicon(problem.lang)["implied"]:
        words = re.search(implied["words"], problem.normal)
        if not words or not re.search(implied["story"], problem.normal):
            continue
        is_excepted = "unless" in implied and re.search(implied["unless"], problem.normal)
        # Two people's ages together move by twice as much, so another number may do.
        if not is_excepted and used.isdisjoint(map(Fraction, (implied["number"], *implied.get("or", ())))):
            return words[0]
    return ""


def stray_surcharge(problem: Problem, plan: Plan) -> str:
    """Return the words of a fee on top of a price, if the offer with that price is compared without it."""
    offers = [
        values_in(side) for asked in plan.asked if is_one_of(asked, EXTREMES) for side in asked.operands
    ]
    masked = problem.masked
    for found in pattern("{surcharge}", problem.lang).finditer(masked.text) if offers else ():
        *earlier, fee = (q.value for q in problem.quantities[: masked.text.count(SLOT, 0, found.end())])
        priced = [offer for offer in offers if earlier and earlier[-1] in offer]
        if priced and not any(fee in offer for offer in priced):
            return problem.text[slice(*masked.origin(*found.span()))]
    return ""


def mistakes_the_period(problem: Problem, plan: Plan) -> bool:
    """Return whether a yearly rate of interest is multiplied by months, or a monthly rate by years."""
    is_monthly, is_yearly = problem.tells(Cue.MONTHLY_RATE), problem.tells(Cue.YEARLY_RATE)
    if is_monthly == is_yearly or not problem.tells(Cue.INTEREST):
        return False
    other = "years" if is_monthly else "months"
    factors = [
        problem.quantities[part.quantity]
        for node in plan.nodes()
        if is_one_of(node, (Operator.MULTIPLY,))
        for part in node.operands
        if isinstance(part, Number) and part.quantity is not None
    ]
    converts = any(
        isinstance(node, Number) and node.quantity is None and node.value > 1 for node in plan.nodes()
    )
    has_a_rate = any(problem.quantities[index].kind == Kind.PERCENT for index in plan.quantities())
    return has_a_rate and not converts and any(same_unit(factor.unit, other) for factor in factors)
