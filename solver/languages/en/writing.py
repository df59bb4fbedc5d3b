"""How English writes an amount."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.algebra.values import Value, approximate
from solver.languages.en.units import MEASURE
from solver.languages.en.words import one_of, plural
from solver.story.problem import Kind, Quantity

GAP = " "
_SIGNS = {"dollars": "$", "pounds sterling": "£"}
_CAPITALISED = {symbol.lower(): symbol for symbol in ("L", "°C", "°F", "KB", "MB", "GB", "kWh")}
_SHORT = ("min", "sec")  # they keep their form
_MULTIPLYING = {2: "doubl", 3: "tripl", 4: "quadrupl"}


def with_unit(value: Value, unit: str, as_fraction: bool) -> str:
    if unit in _SIGNS and isinstance(value, Fraction) and 100 % value.denominator == 0:
        whole, cents = divmod(int(abs(value) * 100), 100)
        return f"{'-' if value < 0 else ''}{_SIGNS[unit]}{whole:,}" + (f".{cents:02}" if cents else "")
    if unit in _SIGNS and abs(approximate(value)) >= Fraction(1, 10):  # no coin is smaller than a cent
        return "≈" + with_unit(
            Fraction(math.floor(approximate(value) * 100 + Fraction(1, 2)), 100), unit, False
        )
    if (
        approximate(value) > 1 and unit not in _SHORT and re.fullmatch(MEASURE, plural(unit))
    ):  # from "3/4 cup"
        unit = plural(unit)
    if unit and isinstance(value, Fraction) and value > 1 and "/" in plain_number(value, as_fraction):
        return f"{mixed_number(value, '')} {_CAPITALISED.get(unit, unit)}"
    unit = _CAPITALISED.get(unit, unit)  # the reader works in lower case
    counted, *per = unit.partition(" per ")
    unit = one_of(counted) + "".join(per) if value == 1 else unit
    return f"{plain_number(value, as_fraction)}{' ' * (unit != '°')}{unit}".strip()


def as_result(amount: str) -> str:
    return amount


def money_digits(value: Fraction, unit: str) -> str:
    digits = plain_number(value)
    return re.sub(r"\.\d$", r"\g<0>0", digits) if unit in _SIGNS else digits


def discount(value: Fraction) -> str:
    return f"{plain_number((1 - value) * 100)}% off"


def mixed_number(value: Fraction, like: str) -> str:
    return f"{int(value)} {value % 1}"


def spellings(old: Quantity, value: Fraction, digits: str, after: str) -> Iterator[str]:
    if old.kind == Kind.MULTIPLE:
        verb = re.fullmatch("(?i)(?:doubl|tripl|quadrupl)(e[sd]?|ing)", old.text)
        if verb and value in _MULTIPLYING:
            yield _MULTIPLYING[int(value)] + verb[1]
        if not verb or verb[1] == "e":
            yield f"{plain_number(value)} times"
    else:
        of = " of" * bool(old.kind == Kind.FRACTION and re.match(r" (?:the|an?|his|her|their|its)\b", after))
        hours, minutes = divmod(value * 60, 60)
        if re.search(r"\d ?h.*\d ?min", old.text) and hours and minutes.denominator == 1:
            yield with_unit(
                Fraction(hours), "hours", False
            ) + f" {with_unit(minutes, 'minutes', False)}" * bool(minutes)
        unit = plural(old.unit) if value > 1 and len(old.unit) > 3 else old.unit  # a symbol has no plural
        yield from (digits + of, f"{digits} {unit}", f"${digits}")


def time_of_day(time: str, story: str) -> str:
    hour, minute = time.split(":")
    if not re.search(r"(?i)\d ?[ap]\.?m\b", story):
        return time
    return f"{(int(hour) - 1) % 12 + 1}:{minute} {'pm' if 12 <= int(hour) < 24 else 'am'}"


def duration(minutes: Fraction) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join([f"{hours} h"] * bool(hours) + [f"{plain_number(rest)} min"] * bool(rest or not hours))


def rate_unit(unit: str, per: str) -> str:
    return f"{unit} per {one_of(per)}"
