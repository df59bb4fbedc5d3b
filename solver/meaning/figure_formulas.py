"""The textbook's formulas for standard figures, and what follows from them in either direction."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from solver.algebra.expression import HALF, Expression, Operator, apply, constant, walk

_ROUND = ("diameter * radius 2", "perimeter * * 2 π radius", "perimeter * π diameter")
_DISC = "floor * π ^ radius 2"
# A name, then its formula in prefix order. a and b are any dimensions but the height.
FORMULAS = {
    "rectangle": ("perimeter * + a b 2", "area * a b"),
    "square": ("perimeter * a 4", "area * a a", "a ^ area / 1 2"),
    "triangle": ("area / * a height 2",),
    "parallelogram": ("area * a height",),
    "trapezoid": ("area / * + a b height 2",),
    "circle": (*_ROUND, "area * π ^ radius 2"),
    "box": ("floor * a b", "surface * + + * a b * a height * b height 2", "volume * floor height"),
    "cube": (
        *("floor * a a", "surface * floor 6", "volume * floor a"),
        *("a ^ floor / 1 2", "a ^ volume / 1 3"),
    ),
    "cylinder": (
        *(*_ROUND, _DISC, "lateral * perimeter height"),
        *("surface + lateral * floor 2", "volume * floor height"),
    ),
    "cone": (*_ROUND, _DISC, "volume / * floor height 3"),
    "sphere": (_ROUND[0], "surface * * 4 π ^ radius 2", "volume * * / 4 3 π ^ radius 3"),
}
_OPERATORS = tuple("+*/^")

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
    """Yield each name of a formula that stands in it once, if all the others are known."""
    (result, *formula), names = symbols, [symbol for symbol in symbols if symbol.isalpha()]
    for name in names:
        if names.count(name) == 1 and all(other in known for other in names if other != name):
            tree = _tree(formula, known) if name == result else _undone(formula, name, known[result], known)
            yield name, tree


def _operands(symbols: list[str]) -> tuple[list[str], list[str]]:
    end, wanted = 1, 1
    while wanted:
        wanted += 1 if symbols[end] in _OPERATORS else -1
        end += 1
    return symbols[1:end], symbols[end:]


def _tree(symbols: list[str], known: Known) -> Expression:
    if symbols == ["/", "1", "2"]:
        return HALF
    if len(symbols) == 1:
        return known.get(symbols[0]) or constant(symbols[0])
    return apply(Operator(symbols[0]), *(_tree(each, known) for each in _operands(symbols)))


def _undone(symbols: list[str], name: str, result: Expression, known: Known) -> Expression:
    """No formula has a name in a divisor, or in an exponent."""
    if len(symbols) == 1:
        return result
    inner, other = sorted(_operands(symbols), key=lambda operand: name not in operand)
    if symbols[0] == "^":
        return _undone(inner, name, apply(Operator.POWER, result, _tree(["/", "1", *other], known)), known)
    opposite = {"+": Operator.SUBTRACT, "*": Operator.DIVIDE, "/": Operator.MULTIPLY}[symbols[0]]
    return _undone(inner, name, apply(opposite, result, _tree(other, known)), known)
