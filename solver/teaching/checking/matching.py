"""Whether one written amount is an answer: in value, in unit and in how it is rounded."""

from __future__ import annotations

from enum import IntEnum
from fractions import Fraction

from solver.algebra.prefix import read_value
from solver.solution import Step
from solver.story.lexicon import Cue
from solver.story.problem import Form
from solver.teaching.checking.amounts import HALF_DAY, Amount, is_rounding, same, same_but_for_pi
from solver.teaching.checking.key import Key, Wanted, unit_of_value
from solver.units.table import Unit, unit_named

_SMALLEST_CONVERSION = 3  # a method with no constant from here up changes no unit


class Match(IntEnum):
    NONE = 0
    WRONG_UNIT = 1  # the right number of something else
    NEAR = 2  # the answer rounded in a way that nothing asks for, or with its sign in words
    OTHER_UNIT = 3  # the same amount, in another unit than the question names
    RIGHT = 4


def match(key: Key, wanted: Wanted, amount: Amount) -> Match:
    if amount.remainder is not None and wanted.value.denominator > 1:
        divisor = amount.remainder / (wanted.value - amount.value) if wanted.value > amount.value else 0
        return Match.RIGHT if divisor in key.reference.used and amount.remainder < divisor else Match.NONE
    own = amount.unit if amount.form != "clock" else None
    as_written = _in_value(key, wanted, amount, wanted.value)
    if wanted.scale > 1 and amount.form != "percent":
        as_written = max(as_written, _in_value(key, wanted, amount, wanted.value * wanted.scale))
    elif amount.form == "percent" and wanted.scale == 1 and key.asks_for_a_share():
        as_written = max(as_written, _in_value(key, wanted, amount, wanted.value / 100))
    if own is None:
        is_free = key.setting.has_clock and not wanted.named_unit and amount.form != "clock"
        if is_free and wanted.likely_unit == unit_named("hours"):  # a bare number may count minutes
            return max(as_written, _in_value(key, wanted, amount, wanted.value * 60))
        return as_written
    if as_written:
        return Match.WRONG_UNIT if _is_wrong_unit(key, wanted, amount, own) else as_written
    longer = _longer_by(wanted, amount)
    for unit in _possible_units(key, wanted):
        if (unit != own or longer != 1) and unit.measures_like(own):
            converted = _in_value(key, wanted, amount, wanted.value * longer * unit.size / own.size)
            if converted:
                return min(converted, Match.OTHER_UNIT) if wanted.named_unit else converted
    return Match.NONE


def _longer_by(wanted: Wanted, amount: Amount) -> Fraction:
    """Return 60 for a rate that is given per hour, where the answer's is per minute."""
    given, own = amount.per, wanted.per
    return given.size / own.size if given and own and given.converts_to(own) else Fraction(1)


def is_value_of_step(key: Key, step: Step, amount: Amount) -> bool:
    """Return whether the amount is what a step finds, in any form and in any unit of its kind."""
    value = read_value(step.value or "")
    written = key.amounts_in(step.text.rpartition("=")[2])
    unit = unit_of_value(value, written[-1] if written else None)
    scale = 100 if "%" in step.text and not step.unit else 1
    wanted = Wanted(
        value, (key.reference.constant(value),), scale, None, unit, frozenset(), frozenset(), "", False
    )
    answers = [each for each in key.wanted if each.value == value]
    return any(match(key, each, amount) >= Match.OTHER_UNIT for each in answers or [wanted])


def _in_value(key: Key, wanted: Wanted, amount: Amount, exact: Fraction) -> Match:
    gap = abs(exact - amount.value)
    if same(exact, amount.value) or (amount.form == "clock" and _is_the_same_time(key, amount, gap)):
        return Match.RIGHT
    if key.has_pi and same_but_for_pi(exact, amount.value) and (amount.value.denominator > 1 or amount.rough):
        return Match.RIGHT
    if not is_rounding(exact, amount, either_way=True):
        return Match.NEAR if amount.value == -exact and not key.is_typed else Match.NONE
    places = amount.places - 2 * (amount.form == "percent")
    if exact.denominator == 1 or (not places and (wanted.is_rounded or 10 * gap > abs(exact))):
        return Match.NONE
    is_endless = 10**12 % exact.denominator != 0
    is_cut_short = is_endless and places > 1 and abs(amount.value) < abs(exact)
    if wanted.is_rounded or not (amount.rough or is_rounding(exact, amount) or is_cut_short):
        return Match.NEAR if places else Match.NONE
    if not is_endless and (key.is_typed or key.problem.tells(Cue.AS_DECIMAL)):
        return Match.NEAR  # a sum or a conversion that comes out exactly wants all of its digits
    is_enough = places > 1 or (places == 1 and (is_endless or amount.rough))
    return Match.RIGHT if is_enough else Match.NEAR


def _is_the_same_time(key: Key, amount: Amount, gap: Fraction) -> bool:
    """An answer after midnight counts its hours from the day before."""
    if any(question.form == Form.CLOCK for question in key.problem.questions):
        gap %= 2 * HALF_DAY
    return not gap or (amount.half_day and gap == HALF_DAY)


def _converts(key: Key) -> bool:
    return any(
        max(value, 1 / value) >= _SMALLEST_CONVERSION and value != key.problem.pi
        for value in key.reference.constants
        if value > 0
    )


def _possible_units(key: Key, wanted: Wanted) -> list[Unit]:
    if wanted.named_unit:
        return [wanted.named_unit]
    return [*filter(None, [wanted.likely_unit]), *key.setting.units]


def _only_unit_like(key: Key, unit: Unit) -> Unit | None:
    """Return the story's one unit for this kind of measure, where the method changes no unit."""
    alike = [other for other in key.setting.units if other.measures_like(unit)]
    return alike[0] if len(alike) == 1 and not _converts(key) and not key.setting.has_clock else None


def _is_wrong_unit(key: Key, wanted: Wanted, amount: Amount, own: Unit) -> bool:
    if own.coin or not wanted.value:
        return False
    if amount.per and _only_unit_like(key, amount.per) not in (None, amount.per) and not amount.per.nominal:
        return True
    if _longer_by(wanted, amount) != 1:
        return True
    if named := wanted.named_unit:
        return own != named and not (own.money and named.money and own.system != named.system)
    if _only_unit_like(key, own) not in (None, own):
        return True
    power = _power_of_length(key, wanted)
    likely = wanted.likely_unit
    if likely and {own, likely} <= key.setting.units and own.converts_to(likely) and own.size != likely.size:
        return True  # 66 feet for 66 inches, in a story that has both
    if power is not None and likely and own != likely and own.measures_like(likely) and not _converts(key):
        return True  # square metres, from lengths in centimetres
    return power is not None and (own.dimension != "length" or own.power != power) and not own.money


def _power_of_length(key: Key, wanted: Wanted) -> int | None:
    """Return 1 for a length, 2 for an area and 3 for a volume, where the answer is made of lengths alone."""
    answer, values = wanted.forms[0], key.reference.values
    units = {amount.value: amount.unit for amount in key.story_amounts if not amount.per}
    lengths = {i: units.get(values[i]) for i in answer.support}
    is_geometry = not key.setting.has_clock and all(unit.dimension == "length" for unit in key.setting.units)
    if not is_geometry or not lengths or not all(lengths.values()) or not answer.value:
        return None
    power = sum(unit.power * answer.slopes[i] for i, unit in lengths.items() if unit) / answer.value
    return round(power) if round(power, 6) in (1, 2, 3) else None
