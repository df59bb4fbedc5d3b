"""Whether an equals sign between two numeric sides holds. This needs no model of the story."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import permutations

from solver.algebra.expression import Expression, Operation, Operator, apply, constant, is_one_of, walk
from solver.algebra.values import approximate, evaluate
from solver.teaching.checking.amounts import HALF_DAY, Amount, Setting, is_rounding, same, same_but_for_pi
from solver.teaching.checking.clauses import Side
from solver.teaching.checking.reference import SUMS
from solver.teaching.checking.tokens import NEARLY
from solver.teaching.checking.vocabulary import says
from solver.units.table import Unit, all_units

_ESTIMATE_TOLERANCE = Fraction(1, 4)


class Truth(Enum):
    TRUE = auto()
    RUNS_ON = auto()  # 5 × 2 = 10 + 9: the right side goes on from the left's value
    STANDS_FOR = auto()  # 5 units = 300: no sum, but what an amount is worth
    DOUBTFUL = auto()  # unequal as we read it, but words or units may make it true
    FALSE = auto()


@dataclass(frozen=True)
class Link:
    truth: Truth
    tree: Expression  # the left side, in the units of the right
    value: Fraction  # what the pupil makes of it


def value_of(tree: Expression, letters: dict[int, Fraction] | None = None) -> Fraction:
    return approximate(evaluate(tree, letters))


def link(left: Side, right: Side, setting: Setting) -> Link:
    written, stated, result = left.tree(), value_of(right.tree()), right.amount
    if result and result.remainder is not None:
        return Link(_division(left, result), written, stated)
    meanings = list(_meanings(left, right, setting))
    for tree in meanings:
        if same(value_of(tree), stated) or (result and _is_near(tree, left, right, result)):
            return Link(Truth.TRUE, tree, stated)
    if not result:
        unit = next((amount.unit for amount in right.amounts if amount.unit), None)
        if unit and same(value_of(_in_unit(left, unit)), value_of(_in_unit(right, unit))):
            return Link(Truth.TRUE, written, value_of(written))
        first = right.amounts[0] if right.amounts else None
        for tree in meanings if first and not left.amount else ():
            if first and (value_of(tree) == first.value or is_rounding(value_of(tree), first)):
                return Link(Truth.RUNS_ON, tree, first.value)
    return Link(_unequal(left, right, setting), meanings[0], stated)


def _division(left: Side, result: Amount) -> Truth:
    tree = left.tree()
    if not isinstance(tree, Operation) or tree.operator != Operator.DIVIDE:
        return Truth.DOUBTFUL
    value_of(tree)  # refuses a division by zero
    dividend, divisor = map(value_of, tree.operands)
    if divmod(dividend, divisor) == (result.value, result.remainder):
        return Truth.TRUE
    has_units = len({amount.unit for amount in left.amounts if amount.unit}) > 1
    return Truth.FALSE if left.clear and not has_units else Truth.DOUBTFUL


def _scaled(tree: Expression, factor: Fraction) -> Expression:
    return tree if factor == 1 else apply(Operator.MULTIPLY, tree, constant(factor))


def _in_unit(side: Side, unit: Unit) -> Expression:
    """Return the side's tree with each amount of the unit's dimension converted: 2 m × 50 cm gives m²."""

    def converted(amount: Amount) -> Expression:
        own = amount.unit
        return _scaled(amount.tree, own.size) if own and own.dimension == unit.dimension else amount.tree

    def alike(amount: Amount) -> Expression:
        own = amount.unit
        return _scaled(amount.tree, own.size / unit.size) if own and own.measures_like(unit) else amount.tree

    if any(
        a.unit and a.unit.dimension == unit.dimension and a.unit.power != unit.power for a in side.amounts
    ):
        return _scaled(side.tree(converted), 1 / unit.size)
    return side.tree(alike)


def _as_hours(amount: Amount) -> Expression:
    """Beside a time of day, a bare number counts minutes: 7:35 + 50 = 8:25."""
    seconds = amount.unit.size if amount.unit and amount.unit.dimension == "time" else Fraction(60)
    return _scaled(amount.tree, seconds / 3600)


def _meanings(left: Side, right: Side, setting: Setting) -> Iterator[Expression]:
    """Yield what the left side may mean in the units of the right, likeliest first."""
    written, result = left.tree(), right.amount
    target = result.unit if result else None
    own = [amount.unit for amount in left.amounts if amount.unit]
    if target:
        yield _in_unit(left, target)
    if not (target and left.amount and own and own[0].converts_to(target)):
        yield written
    yield from (_in_unit(left, unit) for unit in own if len(set(own)) > 1)
    last = left.amounts[-1] if left.amounts else None
    if is_one_of(written, SUMS) and last and last.form == "percent":
        whole, share = written.operands  # 80 − 25%, as on a calculator
        if share == last.tree and not left.amounts[0].is_share:
            yield apply(Operator.MULTIPLY, whole, apply(written.operator, constant(1), share))
    if is_one_of(written, SUMS) and any(amount.form == "clock" for amount in left.amounts):
        yield left.tree(_as_hours)
    if left.amount or not result:
        return
    has_hundred = any(
        amount.value == 100 or (amount.is_share and amount.value == 1) for amount in left.amounts
    )
    if result.form == "percent" and not any(amount.form == "percent" for amount in left.amounts):
        yield _scaled(written, Fraction(1, 100))
    elif has_hundred and any(amount.form == "percent" for amount in left.amounts):
        yield _scaled(written, Fraction(100))
    yield from (_scaled(written, factor) for factor in _unwritten_conversions(own, target, setting))


def _unwritten_conversions(own: list[Unit], target: Unit | None, setting: Setting) -> set[Fraction]:
    """35 × 8 = £2.80 changes unit without saying so."""
    units = {*setting.units, *own, *filter(None, [target])}
    systems = {unit.system for unit in units if unit.money}
    coins = {unit for unit in all_units() if unit.system in systems and not unit.coin} if target else set()
    return {
        first.size / second.size
        for first, second in permutations(units | coins, 2)
        if first.measures_like(second) and target in (None, second)
    }


def _is_near(tree: Expression, left: Side, right: Side, result: Amount) -> bool:
    exact = value_of(tree)
    gap = abs(exact - result.value)
    if any(amount.form == "clock" for amount in (*left.amounts, result)) and gap % HALF_DAY == 0:
        return True
    if "π" in left.signs and same_but_for_pi(exact, result.value):
        return True
    if right.joint == NEARLY:
        return gap <= abs(exact) * _ESTIMATE_TOLERANCE or is_rounding(exact, result, either_way=True)
    divides = any(
        isinstance(n, Operation) and n.operator not in (*SUMS, Operator.MULTIPLY) for n in walk(tree)
    )
    if divides or result.rough:
        return is_rounding(exact, result, either_way=True)
    return result.places > 0 and is_rounding(exact, result)


def _unequal(left: Side, right: Side, setting: Setting) -> Truth:
    """Return what unequal sides show: a slip only where no other reading is left."""
    given, result = left.amount, right.amount
    is_sure = left.clear and right.clear and right.joint == "="
    if given and result and given.unit and result.unit and given.unit.converts_to(result.unit):
        is_worth = given.unit.coin or given.form == "clock" or says("scale_drawing", setting.story)
        if not is_worth and given.unit != result.unit:
            return Truth.FALSE if is_sure and not given.unit.nominal else Truth.DOUBTFUL
    if given and result and given.terms and result.terms and not (result.unit or result.label or given.label):
        return Truth.FALSE if is_sure else Truth.DOUBTFUL
    if given and not (given.terms and (given.value > 1 or (result and result.value < 1 and not result.unit))):
        return Truth.STANDS_FOR
    in_shares = any(says("shares", amount.label) for amount in left.amounts)
    if in_shares and not any(says("shares", amount.label) for amount in right.amounts):
        return Truth.STANDS_FOR
    if any(amount.is_share for amount in left.amounts) and not (result and result.form != "plain"):
        only_shares = all(amount.form == "percent" for amount in left.amounts)
        has_decimal = any(amount.places and not amount.is_share for amount in left.amounts)
        if only_shares or (not has_decimal and 0 < value_of(left.tree()) <= 1 < value_of(right.tree())):
            return Truth.STANDS_FOR
    names = {amount.unit or amount.label for amount in left.amounts} - {""}
    name = (result.unit or result.label) if result else ""
    # 3 pens + 2 books = 19 may be what they cost, and 1 hour + 20 = 80 is in minutes.
    is_alike = not names or (name in names and (len(names) == 1 or "*" in left.signs))
    is_measured = all(a.unit and isinstance(name, Unit) and a.unit.converts_to(name) for a in left.amounts)
    is_uniform = not name and len(names) == 1 and all(amount.unit for amount in left.amounts)
    is_provable = is_alike or is_measured or is_uniform
    has_scale = bool(result and says("large_number", result.label[:9]))
    return (
        Truth.FALSE
        if is_sure and is_provable and not has_scale and not (given and given.value < 1)
        else Truth.DOUBTFUL
    )
