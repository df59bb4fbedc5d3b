"""Units of measure: their dimension and size, for naming conversions and noticing a missed one."""

from __future__ import annotations

import re
from fractions import Fraction

from solver.story.problem import Language
from solver.units.table import all_units, unit_named

_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}


def singular(noun: str) -> str:
    """Good enough to compare two nouns; not for display."""
    last = noun.lower().rpartition(" ")[2]
    return _IRREGULAR.get(last) or re.sub(r"(?:ies|y|ves|f|e?s|e)$", "", last) or last


def one_of(unit: str) -> str:
    """The singular, for display."""
    if re.search(" and | per |ss$|ves$", unit):
        return unit
    regular = re.sub(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x)|(?<=ato))es$|s$", "", unit)
    return _IRREGULAR.get(unit) or re.sub("(?<=[a-z][^okpvn ])ie$|(?<=nn)ie$", "y", regular)


def plural(noun: str) -> str:
    irregular = {one: many for many, one in _IRREGULAR.items()}
    if (
        not noun.isascii()
        or not noun
        or noun in _IRREGULAR
        or re.search("[^s]s$|^.{1,2}$|fish$|sheep$", noun)
    ):
        return noun
    spelled = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=l)f$", "ve", noun))
    return irregular.get(noun) or spelled + ("es" if re.search("(?:[sx]|[cs]h)$", spelled) else "s")


def same_unit(first: str, second: str) -> bool:
    if known := unit_named(first):
        other = unit_named(second)
        return other is not None and known.converts_to(other) and known.size == other.size
    return bool(first) and singular(first) == singular(second)


def need_converting(first: str, second: str) -> bool:
    story = f"{first} {second}"
    a, b = unit_named(first, story), unit_named(second, story)
    return bool(a and b and a.converts_to(b) and a.size != b.size and not (a.coin or b.coin))


def is_money(name: str) -> bool:
    unit = unit_named(name.removeprefix("万"))
    return bool(unit and unit.money and not unit.coin)


def is_time(name: str) -> bool:
    unit = unit_named(name)
    return name == "分" or bool(unit and unit.dimension in ("time", "months"))


def is_length(name: str) -> bool:
    unit = unit_named(name)
    return bool(unit and unit.dimension == "length" and unit.power == 1)


def converted(name: str, factor: Fraction, lang: Language, story: str) -> str:
    """Return the unit in which a value is `factor` times as large, spelled as the story does if it can be."""
    unit = unit_named(name, story)
    if unit is None or factor == 1:
        return ""
    fitting = [u for u in all_units() if u.converts_to(unit) and u.size * factor == unit.size and not u.coin]
    names = [n for other in fitting for n in other.names if n.isascii() == (lang == "en") and n[0].isalpha()]
    told = [n for n in names if len(n) > 1 and n in story]
    is_everyday = factor.numerator * factor.denominator < 5  # × 2 is more often a doubling than pints to cups
    return next(iter(told or ([] if is_everyday else names)), "")


def raised(unit: str, power: int) -> str:
    """The unit of a length, area or volume measured in the same length as `unit`."""
    base = re.sub("^(?:平方|立方|square |cubic )", "", unit)
    prefixes = ("", "square ", "cubic ") if base.isascii() else ("", "平方", "立方")
    return prefixes[power - 1] + base if is_length(base) else ""
