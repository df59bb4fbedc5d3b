"""Follow the working line by line, keeping what each result may stand for."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import islice, product

from solver.algebra.expression import Expression, Number, Operation, Operator, Unknown, has_unknown, walk
from solver.algebra.values import approximate, evaluate, rounds_to
from solver.limits import Refusal
from solver.teaching.checking.reference import Function, Reference, combine, signature
from solver.teaching.checking.typed import Side

Letters = Mapping[int, Function]

_MOST_READINGS = 48
_CONVERSIONS = (10, 12, 60, 100, 1000, 3600, 10_000)


class Fault(Exception):
    """A wrong line. `code` keys its message."""

    def __init__(self, code: str, line: int, sign: str = "") -> None:
        super().__init__(code)
        self.code, self.line, self.sign = code, line, sign


def value_of(tree: Expression, letters: Letters | None = None) -> Fraction:
    return approximate(evaluate(tree, {index: f[0] for index, f in (letters or {}).items()}))


class Results:
    """The student's results so far."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self._earlier: dict[Fraction, set[Function]] = defaultdict(set)

    def keep(self, value: Fraction, readings: Iterable[Function | None]) -> set[Function]:
        kept = {reading for reading in readings if reading}
        self._earlier[value] |= kept
        return kept

    def _likeliest(self, readings: Iterable[Function]) -> list[Function]:
        """Known goals first, then whatever treats the fewest of the story's numbers as mere constants."""
        goals = self.reference.goals
        ranked = sorted(readings, key=lambda f: (signature(f) not in goals, f.count(f[1])))
        return ranked[:_MOST_READINGS]

    def _stated(self, value: Fraction) -> list[Function]:
        """A number may be an earlier result, a fact of the story, a step done in the head, or only itself."""
        reference = self.reference
        facts = [reference.facts[value]] if value in reference.facts else []
        if value / 100 in reference.facts and value < 100:  # 20 for 20%
            facts.append(tuple(100 * v for v in reference.facts[value / 100]))
        earlier = self._likeliest(self._earlier.get(value, ()))
        return [
            *earlier,
            *facts,
            *(() if earlier else reference.by_value.get(value, ())),
            reference.constant(value),
        ]

    def readings(self, tree: Expression, letters: Letters | None = None) -> list[Function]:
        if isinstance(tree, Unknown):
            return [(letters or {})[tree.index]]
        if isinstance(tree, Number):
            return self._stated(tree.value)
        operands = product(*(self.readings(operand, letters) for operand in tree.operands))
        found = [combine(tree.operator, *choice) for choice in islice(operands, 2 * _MOST_READINGS)]
        if is_a_number(tree):
            found = [*self._stated(value_of(tree))[:-1], *found]
        return self._likeliest(dict.fromkeys(filter(None, found)))

    def carried(
        self, readings: set[Function], exact: Fraction, stated: Fraction, side: Side
    ) -> set[Function]:
        """What `= stated` makes of a result; nothing if it does not follow."""
        if exact == stated:
            return self.keep(stated, readings)
        if stated.denominator == 1 and abs(exact - stated) < 1:
            rounding = Operator.ROUND_UP if stated > exact else Operator.ROUND_DOWN
            rounded = self.keep(stated, (combine(rounding, reading) for reading in readings))
            if side.approximate or any(signature(reading) in self.reference.goals for reading in rounded):
                return rounded | readings
        if rounds_to(exact, stated, side.approximate):
            return self.keep(stated, readings)
        scale = stated / exact if exact and stated else Fraction(0)
        converts = side.has_unit or side.formula.endswith("%")
        if converts and scale and max(scale, 1 / scale) in _CONVERSIONS:
            scaled = {tuple(value * scale for value in reading) for reading in readings}
            return self.keep(stated, (f for f in scaled if signature(f) in self.reference.goals))
        return set()

    def divided(self, tree: Expression, times: Fraction, rest: Fraction) -> set[Function]:
        """What `a ÷ b = times……rest` finds; nothing if it is miscalculated."""
        if not isinstance(tree, Operation) or tree.operator != Operator.DIVIDE:
            return set()
        dividend, divisor = map(value_of, tree.operands)
        if (times, rest) != (math.floor(dividend / divisor), dividend % divisor):
            return set()
        pairs = list(islice(product(*map(self.readings, tree.operands)), _MOST_READINGS))
        quotients = [quotient for pair in pairs if (quotient := combine(Operator.DIVIDE, *pair))]
        return (
            set(quotients)
            | self.keep(times, (combine(Operator.ROUND_DOWN, quotient) for quotient in quotients))
            | self.keep(rest, (combine(Operator.REMAINDER, *pair) for pair in pairs))
        )

    def holds(self, sides: list[Expression], letters: Letters, symbolically: bool) -> bool:
        try:
            first, *others = (value_of(side, letters) for side in sides)
        except Refusal:
            return False
        if not all(rounds_to(first, other, False) or abs(first - other) < 1e-20 for other in others):
            return False
        left, right = ({signature(f) for f in self.readings(side, letters)} for side in sides[:2])
        return not symbolically or bool(left & right)


def is_a_number(tree: Expression) -> bool:
    """19, 3/4 or 1 1/2, as against a calculation."""
    match tree:
        case Operation(Operator.DIVIDE, (Number(top), Number(bottom))):
            return (
                top.denominator == bottom.denominator == 1 and math.gcd(int(top), int(bottom)) == 1 < bottom
            )
        case Operation(Operator.ADD, (Number(), Operation(Operator.DIVIDE) as part)):
            return is_a_number(part) and value_of(part) < 1
    return isinstance(tree, Number)


def letters_of(trees: Iterable[Expression]) -> list[int]:
    return sorted(
        {n.index for tree in trees if has_unknown(tree) for n in walk(tree) if isinstance(n, Unknown)}
    )
