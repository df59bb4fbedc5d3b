"""A number as a pupil writes it: with its unit, as a fraction, a percentage or a time of day."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Literal

from solver.algebra.expression import PI, Expression, Number, Operator, apply, constant
from solver.limits import MAX_NUMBER_DIGITS, Refusal
from solver.teaching.checking.vocabulary import any_of, pattern, says, table
from solver.units.table import Unit, spellings, unit_named

HALF_DAY = 12
ROUGH = "\u2248"  # put after a decimal that trails off in dots

_PI_TOLERANCE = Fraction(1, 500)  # 3.14 against 22/7 or a calculator's π
_DECIMAL = r"\d+(?:\.\d+)?|\.\d+"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?")
_SPACED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?: \d{3})+(?![\d/])")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+),(\d\d?)(?![\d,]|\.\d)")
_FRACTION = r"(\d+)/(0*[1-9]\d*)(?![\d/^]|\.\d)"
# 90π is one amount, with a unit, where no more of a sum follows.
_CLOSING_PI = re.compile(r" ?(?:π|pi(?![a-z]))(?! ?(?:[-+*/÷^=·\d]|\(\d|[a-ln-z](?![a-z])))")
_PART_OF_DAY = "|".join(map(pattern, ("morning", "afternoon", "night")))
_ANY_HALF = rf"{_PART_OF_DAY}|{pattern('time_of_day')}|(?:1[3-9]|2\d)(?::|{pattern('hour_of_day')})"
_EVENING = 5
_MOST_UNCARRIED = 3  # wholes in the fraction of a mixed number, as in 3 5/4 on the way to 4 1/4
_INCHES = re.compile(rf" ?{pattern('short_inch')}")
_CURRENCY = re.compile(r"([$£€₹¥]) ?(?=\.?\d)")


@dataclass(frozen=True)
class Setting:
    """What the problem tells about how to read a working."""

    story: str = ""  # in plain characters
    numbers: frozenset[Fraction] = frozenset()  # the story's, and the answers
    units: frozenset[Unit] = frozenset()
    letters: frozenset[str] = frozenset()  # that stand for numbers
    story_letters: frozenset[str] = frozenset()  # those of a typed equation
    has_clock: bool = False
    asks_ratio: bool = False

    @property
    def tells_time(self) -> bool:
        """Whether 7:35 is a time of day, and no ratio."""
        is_timed = any(unit.system == "clock" for unit in self.units)
        return self.has_clock or (is_timed and ":" not in self.story and not self.asks_ratio)


@dataclass(frozen=True)
class Amount:
    value: Fraction
    form: Literal["plain", "percent", "fraction", "clock"] = "plain"
    places: int = 0  # the decimal places of `value` that were written
    unit: Unit | None = None
    per: Unit | None = None
    label: str = ""  # the words after it, where they are no unit
    rough: bool = False
    half_day: bool = False  # a time that may be of the morning or the afternoon
    uncarried: bool = False  # a time with 60 minutes or more
    terms: tuple[int, int] | None = None  # of a fraction
    beside_a_whole: tuple[int, int] | None = None  # the terms of a mixed number's fraction
    remainder: Fraction | None = None
    ratio: tuple[Fraction, Fraction] | None = None  # its terms, where it is written as 4:6

    @property
    def tree(self) -> Expression:
        return apply(Operator.DIVIDE, *map(constant, self.terms)) if self.terms else Number(self.value)

    @property
    def can_be_simplified(self) -> bool:
        if self.beside_a_whole:
            return self.beside_a_whole != (self.value % 1).as_integer_ratio()
        terms = self.ratio or self.terms
        return terms is not None and terms != self.value.as_integer_ratio()

    @property
    def is_share(self) -> bool:
        return self.form == "percent" or (self.form == "fraction" and self.value < 1 and not self.unit)


@cache
def _unit_pattern() -> re.Pattern[str]:
    names = any_of("|".join({*spellings(), *table("units")}))
    return re.compile(rf"(?!{pattern('not_a_unit')}){names}(?!\^)")


def _unit(spelling: str, story: str) -> tuple[Unit | None, Unit | None]:
    name, _, per = table("units").get(spelling, spelling).partition("/")
    if name != spelling and not spelling.isascii() and spelling in story and name not in story:
        return None, None  # the story counts something with this word
    return unit_named(name, story), unit_named(per) if per else None


def units_in(story: str) -> frozenset[Unit]:
    """Return the units that a story names. A single letter or character counts only after a number."""
    found = (
        match[0]
        for match in _unit_pattern().finditer(story)
        if len(match[0]) > 1
        or not match[0].isalpha()
        or re.search(rf"(?:\d ?|{pattern('per')}|{pattern('how_many')})$", story[: match.start()])
    )
    return frozenset(unit for spelling in found for unit in _unit(spelling, story) if unit)


def _unit_at(text: str, start: int, setting: Setting) -> tuple[Unit | None, Unit | None, int]:
    """Return the unit at a place, what it is per, and where it ends."""
    lead = re.compile(rf" ?(\()?(?:{pattern('measure_word')})?").match(text, start)
    assert lead
    found = _unit_pattern().match(text, lead.end())
    unit, per = _unit(found[0], setting.story) if found else (None, None)
    if not found or not unit:
        return None, None, start
    if len(found[0]) == 1 and found[0].isascii() and lead.end() == start:
        in_story = any(unit.dimension == other.dimension for other in setting.units)
        if found[0] in setting.letters or not (in_story or unit.money):
            return None, None, start  # the h of 31h
    end = found.end()
    if rate := re.compile(rf" ?{pattern('per')} ?").match(text, end):
        below = _unit_pattern().match(text, rate.end())
        if below and (per := _unit(below[0], setting.story)[0]):
            end = below.end()
    if lead[1] and not text.startswith(")", end):
        return None, None, start
    return unit, per, end + bool(lead[1])


def _decimal(digits: str) -> Amount:
    digits = re.sub("[, ]", "", digits)
    if len(digits) > MAX_NUMBER_DIGITS + 1:
        raise Refusal("number_too_long", limit=MAX_NUMBER_DIGITS)
    return Amount(Fraction(digits), places=len(digits.partition(".")[2]))


def _clock(text: str, start: int, setting: Setting) -> tuple[Amount, int] | None:
    spoken = rf"{pattern('hour_of_day')}(?:(\d\d?){pattern('minute')}?)?"
    sixties = r"\d\d" if setting.has_clock else r"[0-5]\d"  # 8:75, on the way to 9:15
    hours = rf"(2[0-4]|[01]?\d)(?!\d)(?:[:.]((?<=:){sixties}|[0-5]\d)(?!\d)|{spoken})?"
    found = re.compile(rf"{hours}( ?(?:{_PART_OF_DAY}))?").match(text, start)
    if not found:
        return _clock_without_a_colon(text, start, setting)
    half = found[4] or text[max(0, start - 2) : start]
    minutes = int(found[2] or found[3] or 0)
    value = int(found[1]) + Fraction(minutes, 60)
    is_the_storys = bool(found[2] and {value, value + HALF_DAY} & setting.numbers)  # 4.20 for 4:20
    is_a_time = setting.has_clock and (is_the_storys or says("hour_of_day", found[0]))
    if not (found[4] or is_a_time or (":" in found[0] and setting.tells_time)):
        return None
    if re.search(_PART_OF_DAY, half):
        # Where the story does not say which half of the day it is, the pupil's guess is not marked.
        is_open = setting.has_clock and not re.search(_ANY_HALF, setting.story)
        value = _since_midnight(value, half)
    else:
        is_open = 1 <= value < 13
    return Amount(
        value, "clock", unit=unit_named("hours"), half_day=is_open, uncarried=minutes >= 60
    ), found.end()


def _since_midnight(hours: Fraction, half: str) -> Fraction:
    """12:20 am is 0:20, and 2:00 at night is no time of the afternoon. 上午12点 is noon."""
    on_the_dial = hours % HALF_DAY
    is_late = says("afternoon", half) or (says("night", half) and on_the_dial >= _EVENING)
    return hours if hours >= 13 or says("forenoon", half) else on_the_dial + HALF_DAY * is_late


def _clock_without_a_colon(text: str, start: int, setting: Setting) -> tuple[Amount, int] | None:
    """1220 is a time only where 12:20 is one of the problem's."""
    found = re.compile(r"([0-2]\d)([0-5]\d)(?![\d.,:])").match(text, start) if setting.has_clock else None
    if not found or int(found[0]) in setting.numbers or not int(found[2]):
        return None
    value = int(found[1]) + Fraction(int(found[2]), 60)
    return (
        (Amount(value, "clock", unit=unit_named("hours")), found.end()) if value in setting.numbers else None
    )


def _digits(text: str, start: int, setting: Setting) -> tuple[Amount, int] | None:
    before = text[:start].rstrip()
    mixed = re.compile(rf"(\d+)(?: | ?{pattern('mixed_number')} ?){_FRACTION}").match(text, start)
    if mixed and int(mixed[2]) < _MOST_UNCARRIED * int(mixed[3]):
        whole, top, bottom = (_decimal(digits).value for digits in mixed.groups())
        return Amount(whole + top / bottom, "fraction", beside_a_whole=(int(top), int(bottom))), mixed.end()
    if not text.endswith(("/", "^", "√"), 0, start) and (part := re.compile(_FRACTION).match(text, start)):
        top, bottom = (_decimal(digits).value for digits in part.groups())
        if top < bottom or (top / bottom).denominator == bottom:
            return Amount(top / bottom, "fraction", terms=(int(top), int(bottom))), part.end()
    if found := _THOUSANDS.match(text, start):
        return _decimal(found[0]), found.end()
    found = _SPACED_THOUSANDS.match(text, start)
    if found and not (before.endswith("=") and re.match(" ?[-+*/÷]", text[found.end() :])):
        return _decimal(found[0]), found.end()
    found = re.compile(_DECIMAL).match(text, start)
    return (_decimal(found[0]), found.end()) if found else None


def amount_at(text: str, start: int, setting: Setting) -> tuple[Amount, int] | None:
    """Return the amount that starts at a place of a plain line, and where it ends."""
    currency = _CURRENCY.match(text, start)
    if not currency and (clock := _clock(text, start, setting)):
        return clock
    read = _digits(text, currency.end() if currency else start, setting)
    if read is None:
        return None
    amount, end = read
    if text.startswith(ROUGH, end):
        amount, end = replace(amount, rough=True), end + 1
    if share := re.compile(rf" ?(?:%|{pattern('percent')})|({pattern('tenths')})").match(text, end):
        digits = 1 if share[1] and amount.value <= 10 else 2
        value = amount.value / 10**digits
        return Amount(value, "percent", amount.places + digits, rough=amount.rough), share.end()
    if (pi := _CLOSING_PI.match(text, end)) and re.search(r"(?:^|[^-+*/÷^√( x]) ?$", text[:start]):
        amount, end = Amount(amount.value * PI, "fraction", rough=True), pi.end()
    unit, per, end = _unit_at(text, end, setting)
    amount = replace(amount, unit=_unit(currency[1], "")[0] if currency else unit, per=per)
    return _with_smaller_units(amount, text, end, setting)


def _with_smaller_units(amount: Amount, text: str, end: int, setting: Setting) -> tuple[Amount, int]:
    """4元2角 and 2 h 15 min are one amount each."""
    large = amount.unit
    while large and (more := re.compile(rf" ?(?:{pattern('and')} ?)?({_DECIMAL})").match(text, end)):
        own_words = replace(
            setting, story=text[max(0, end - 6) : end] + setting.story, units=frozenset([large])
        )
        small, _, stop = _unit_at(text, more.end(), own_words)
        if not small and large == unit_named("hours") and re.match(r"[0-5]\d$", text[more.start(1) :]):
            small, stop = unit_named("minutes"), more.end()  # 1 h 35
        if not small and large == unit_named("feet") and (short := _INCHES.match(text, more.end())):
            small, stop = unit_named("inches"), short.end()
        if not small or not small.measures_like(large) or small.size >= large.size:
            break
        value = amount.value + _decimal(more[1]).value * small.size / large.size
        amount, end = replace(amount, value=value, places=MAX_NUMBER_DIGITS, terms=None), stop
    return amount, end


def with_decimal_points(lines: list[str], setting: Setting) -> list[str]:
    """Return the lines with 2.50 for 2,50, if any such comma spells a number of the problem."""
    found = (_decimal(".".join(parts)).value for line in lines for parts in _DECIMAL_COMMA.findall(line))
    has_commas = any(value.denominator > 1 and value in setting.numbers for value in found)
    return [_DECIMAL_COMMA.sub(r"\1.\2", line) for line in lines] if has_commas else lines


def is_rounding(exact: Fraction, written: Amount, either_way: bool = False) -> bool:
    """Return whether the amount is the value to as many places as were written."""
    if written.form in ("fraction", "clock"):
        return False
    gap = abs(exact - written.value) * 10**written.places
    return (
        gap < 1 if either_way else gap < Fraction(1, 2) or (gap == Fraction(1, 2) and written.value > exact)
    )


def same_but_for_pi(exact: Fraction, written: Fraction) -> bool:
    """Return whether another value of π would explain the difference."""
    return abs(exact - written) <= abs(exact) * _PI_TOLERANCE


def same(first: Fraction, second: Fraction) -> bool:
    """Return whether two values are equal. A root is approximated, so twelve digits must do for it."""
    is_root = max(first.denominator, second.denominator) > 10**9
    return first == second or (is_root and abs(first - second) * 10**12 <= abs(first))
