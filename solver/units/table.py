"""The one table of units, from `assets/units.toml`.

Pint and SymPy's units each take longer to load than a solve, so the sizes are written out, and a test
compares them with SymPy's.
"""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from solver.resources import ASSETS
from solver.story.lexicon import Word
from solver.story.script import Language, language_of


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

    def spellings_in(self, lang: Language) -> list[str]:
        """Return the unit's words in a language, the usual one first."""
        return [name for name in self.names if name[0].isalpha() and language_of(name) == lang]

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
        if name not in ("meanings", "powers")
        for row in system["units"]
    ]
    lengths = [unit for unit in named if unit.dimension == "length" and unit.power == 1]
    return (*named, *(_raised(unit, power) for unit in lengths for power in (2, 3)))


def _prefixes(power: int, name: str) -> list[str]:
    return [each for each in _file()["powers"].get(str(power), []) if language_of(each) == language_of(name)]


def _raised(unit: Unit, power: int) -> Unit:
    names = [prefix + name for name in unit.names for prefix in _prefixes(power, name)]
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


def scale_of(name: str) -> str:
    """Return the 万 of 万元, or nothing."""
    scale = re.match(str(Word.SCALE), name)
    return scale[0] if scale else ""


@lru_cache(maxsize=4096)
def is_money(name: str) -> bool:
    unit = unit_named(name.removeprefix(scale_of(name)))
    return bool(unit and unit.money and not unit.coin)


def is_time(name: str) -> bool:
    meanings = [each["means"] for each in _file()["meanings"] if each["spelling"] == name]
    return any(unit and unit.dimension in ("time", "months") for unit in map(unit_named, (name, *meanings)))


def is_length(name: str) -> bool:
    unit = unit_named(name)
    return bool(unit and unit.dimension == "length" and unit.power == 1)


def base_length(name: str) -> str:
    """Return the spelling without its "square", "cubic" or exponent."""
    return re.sub(rf"^(?:{'|'.join(_prefixes(2, name) + _prefixes(3, name))})|\^[23]$", "", name)


def raised(name: str, power: int) -> str:
    """Return the unit of a length, area or volume that is measured in the same length as this unit."""
    base = base_length(name)
    return next(iter(_prefixes(power, base)), "") + base if is_length(base) else ""
