"""How Chinese writes an amount."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.algebra.values import Value, approximate
from solver.story.problem import Kind, Quantity

GAP = ""
_IN_A_RATE = {"小时": "时", "分钟": "分"}


def with_unit(value: Value, unit: str, as_fraction: bool) -> str:
    if unit == "元" and "/" in plain_number(value) and approximate(value) >= Fraction(1, 10):
        return f"≈{plain_number(Fraction(math.floor(approximate(value) * 100 + Fraction(1, 2)), 100))}元"
    return plain_number(value, as_fraction and unit != "元") + unit


def as_result(amount: str) -> str:
    """A calculation has its unit in brackets, and 倍 is no unit."""
    amount = amount.removesuffix("倍")
    return re.sub(r"(?<=[\dπ)])([^\d%°折:/.…π)]\D*)$", r"（\1）", amount)


def money_digits(value: Fraction, unit: str) -> str:
    return plain_number(value)


def discount(value: Fraction) -> str:
    return plain_number(value * 10) + "折"


def mixed_number(value: Fraction, like: str) -> str:
    return f"{int(value)}{'又' if '又' in like else ' '}{value % 1}"


def spellings(old: Quantity, value: Fraction, digits: str, after: str) -> Iterator[str]:
    if old.kind == Kind.DISCOUNT:
        tenths = plain_number(value).removeprefix("0.")
        if re.fullmatch("[1-9]{1,2}", tenths) and not re.search(r"\d", old.text):
            yield tenths.translate(str.maketrans("123456789", "一二三四五六七八九")) + "折"
        yield discount(value)
    else:
        if re.search("时.+分", old.text) and value > 1 and (value * 60).denominator == 1:
            yield duration(value * 60)
        yield from (digits, digits + old.unit)


def time_of_day(time: str, story: str) -> str:
    return time


def duration(minutes: Fraction) -> str:
    hours, rest = divmod(minutes, 60)
    return f"{hours}小时" * bool(hours) + f"{plain_number(rest)}分{'' if hours else '钟'}" * bool(
        rest or not hours
    )


def rate_unit(unit: str, per: str) -> str:
    return f"{unit}/{_IN_A_RATE.get(per, per)}"
