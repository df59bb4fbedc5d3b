"""Notice a plan that goes against a value which the story names without a number."""

from fractions import Fraction

from solver.algebra.expression import Number, Operator, Plan, is_one_of
from solver.story.lexicon import Cue
from solver.story.problem import Problem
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
