"""The one table of units, from `assets/units.toml`.

Pint and SymPy's units each take longer to load than a solve, so the sizes are written out, and a test
compares them with SymPy's.
"""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any

from solver.resources import ASSETS

_PREFIXES = {2: ("平方", "square ", "sq "), 3: ("立方", "cubic ")}


@dataclass(frozen=True)
class Unit:
    system: str  # its units convert into each other by factors that a pupil knows
    dimension: str
    power: int  # 2 for an area and 3 for a volume
    size: Fraction
    names: tuple[str, ...]
    nominal: bool = False
    money: bool = False
    coin: bool = False

    def name(self, in_english: bool) -> str:
        return next((name for name in self.names if name.isascii() == in_english), "")

    def measures_like(self, other: Unit) -> bool:
        return (self.dimension, self.power) == (other.dimension, other.power)

    def converts_to(self, other: Unit) -> bool:
        return self.system == other.system and self.power == other.power


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "units.toml").read_text(encoding="utf-8"))


@cache
def all_units() -> tuple[Unit, ...]:
    named = [
        Unit(
            name,
            system["dimension"],
            row.get("power", 1),
            Fraction(row["size"]),
            tuple(each.replace("_", " ") for each in row["names"].split()),
            system.get("nominal", False),
            system.get("money", False),
            row.get("coin", False),
        )
        for name, system in _file().items()
        if name != "meanings"
        for row in system["units"]
    ]
    lengths = [unit for unit in named if unit.dimension == "length" and unit.power == 1]
    return (*named, *(_raised(unit, power) for unit in lengths for power in _PREFIXES))


def _raised(unit: Unit, power: int) -> Unit:
    names = [p + name for p in _PREFIXES[power] for name in unit.names if p.isascii() == name.isascii()]
    names += [f"{name}^{power}" for name in unit.names if name.isascii() and len(name) < 3]
    return replace(unit, power=power, size=unit.size**power, names=tuple(names))


@cache
def _by_spelling() -> dict[str, Unit]:
    return {name.removesuffix("s"): unit for unit in all_units() for name in unit.names}


def spellings() -> set[str]:
    """Return every spelling, with and without its plural ending."""
    names = [*(n for unit in all_units() for n in unit.names), *(m["spelling"] for m in _file()["meanings"])]
    return {form for name in names for form in (name, name.removesuffix("s"))}


def unit_named(spelling: str, story: str = "") -> Unit | None:
    """Return the unit, if there is one. `story` decides between the meanings of 分, "tons" or "pounds"."""
    spelling = spelling.removesuffix("s")
    for meaning in _file()["meanings"] if story else ():
        if meaning["spelling"].removesuffix("s") == spelling and re.search(meaning["where"], story):
            return unit_named(meaning["means"])
    return _by_spelling().get(spelling)
