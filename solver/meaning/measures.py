"""Units of measure: their dimension and size, for naming conversions and noticing a missed one."""

from __future__ import annotations

from fractions import Fraction

from solver.languages import plural, stem
from solver.story.script import Language
from solver.units.table import all_units, unit_named


def same_unit(first: str, second: str) -> bool:
    if known := unit_named(first):
        other = unit_named(second)
        return other is not None and known.converts_to(other) and known.size == other.size
    return bool(first) and stem(first) == stem(second) and not unit_named(second)


def need_converting(first: str, second: str) -> bool:
    story = f"{first} {second}"
    a, b = unit_named(first, story), unit_named(second, story)
    return bool(a and b and a.converts_to(b) and a.size != b.size and not (a.coin or b.coin))


def are_unlike(first: str, second: str) -> bool:
    """Return whether one is a measure, and the other measures something else or counts things."""
    a, b = unit_named(first), unit_named(second)
    return bool(first and second and (a or b)) and not (a and b and a.converts_to(b))


def converted(name: str, factor: Fraction, lang: Language, story: str) -> str:
    """Return the unit in which a value is `factor` times as large, spelled as the story does if it can be."""
    unit = unit_named(name, story)
    if unit is None or factor == 1:
        return ""
    fitting = [u for u in all_units() if u.converts_to(unit) and u.size * factor == unit.size and not u.coin]
    names = [each for other in fitting for each in other.spellings_in(lang)]
    told = [n for n in names if len(n) > 1 and n in story]
    # × 2 is more often a doubling than pints to cups.
    is_everyday = factor.numerator * factor.denominator < 5 and not unit.coin
    spelled = next(iter(told or ([] if is_everyday else names)), "")
    return plural(spelled) if plural(spelled) in names else spelled
