"""The textbook's formulas for standard figures, and what follows from them in either direction."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from solver.algebra.canonical import isolate
from solver.algebra.expression import Expression, walk
from solver.algebra.prefix import read_plan

_ROUND = ("diameter * radius 2", "perimeter * * 2 π radius", "perimeter * π diameter")
_DISC = ("floor * π ^ radius 2", "radius ^ / floor π 1/2")
# A name, then its formula in prefix order. a and b are any dimensions but the height.
FORMULAS = {
    "rectangle": ("perimeter * + a b 2", "area * a b"),
    "square": ("perimeter * a 4", "area * a a", "a ^ area 1/2"),
    "triangle": ("area / * a height 2",),
    "parallelogram": ("area * a height",),
    "trapezoid": ("area / * + a b height 2",),
    "circle": (*_ROUND, "area * π ^ radius 2", "radius ^ / area π 1/2"),
    "box": ("floor * a b", "surface * + + * a b * a height * b height 2", "volume * floor height"),
    "cube": (
        *("floor * a a", "surface * floor 6", "volume * floor a"),
        *("a ^ floor 1/2", "a ^ volume / 1 3"),
    ),
    "cylinder": (
        *(*_ROUND, *_DISC, "lateral * perimeter height"),
        *("surface + lateral * floor 2", "volume * floor height"),
    ),
    "cone": (*_ROUND, *_DISC, "volume / * floor height 3"),
    "sphere": (
        *(_ROUND[0], "surface * * 4 π ^ radius 2", "radius ^ / surface * 4 π 1/2"),
        *("volume * * / 4 3 π ^ radius 3", "radius ^ / volume * / 4 3 π / 1 3"),
    ),
}

Known = Mapping[str, Expression]


def names_in(figure: str) -> set[str]:
    return {symbol for formula in FORMULAS[figure] for symbol in formula.split() if symbol.isalpha()}


def derived(figure: str, given: Known) -> Known:
    """Return what is given, and the shortest expression for each name that follows from it."""
    known = dict(given)
    while True:
        found = (each for formula in FORMULAS[figure] for each in _solved(formula.split(), known))
        better = next(((n, e) for n, e in found if n not in known or _size(e) < _size(known[n])), None)
        if not better:
            return known
        known[better[0]] = better[1]


def _size(expression: Expression) -> int:
    return len(list(walk(expression)))


def _solved(symbols: list[str], known: Known) -> Iterator[tuple[str, Expression]]:
    """Yield each name of a formula that the others give, if it stands there once and under no power."""
    names, pointers = [each for each in symbols if each.isalpha()], {n: f"q{i}" for i, n in enumerate(known)}
    for name in names:
        if all(other in known for other in names if other != name):
            words = ["x" if symbol == name else pointers.get(symbol, symbol) for symbol in symbols]
            if tree := isolate(read_plan(["=", *words], list(known.values())).equations[0]):
                yield name, tree
