"""A value together with how it moves when each number of the story moves.

Two calculations that agree in both would agree for other numbers too, so they are the same method.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from solver.algebra.effort import spend
from solver.algebra.expression import Operator

_TOLERANCE = 1e-9
_LARGEST = 1e150


class Sloped(NamedTuple):
    value: float
    slopes: tuple[
        float, ...
    ]  # by number of the story: the change for a change of that number by all of itself

    def scaled(self, factor: float) -> Sloped:
        return Sloped(self.value * factor, tuple(slope * factor for slope in self.slopes))

    @property
    def noise(self) -> float:
        return _TOLERANCE * max(1.0, abs(self.value), *map(abs, self.slopes))

    @property
    def support(self) -> frozenset[int]:
        """The story's numbers that it depends on."""
        noise = self.noise
        return frozenset(index for index, slope in enumerate(self.slopes) if abs(slope) > noise)

    def equals(self, other: Sloped) -> bool:
        noise = other.noise
        pairs = zip((self.value, *self.slopes), (other.value, *other.slopes), strict=True)
        return all(abs(mine - theirs) <= noise for mine, theirs in pairs)

    def follows(self, goal: Sloped) -> bool:
        """Return whether this is the goal with some numbers held still: 12 + 12 + 12 follows 3 × 12."""
        if not math.isclose(self.value, goal.value, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE):
            return False
        moving, noise = self.support, goal.noise
        agrees = all(abs(self.slopes[index] - goal.slopes[index]) <= noise for index in moving)
        return agrees and bool(moving or not goal.support)


def key_of(value: float) -> float:
    """Return the value without the noise of floating point, to look it up by."""
    return float(f"{value:.10g}") + 0.0


def combine(operator: Operator, left: Sloped, right: Sloped) -> Sloped | None:
    """Return None where the result is undefined. Rounding keeps the slopes of what is rounded."""
    spend(1 + len(left.slopes) // 8)
    try:
        value, by_left, by_right = _with_derivatives(operator, left.value, right.value)
    except (ArithmeticError, ValueError):
        return None
    slopes = tuple(by_left * a + by_right * b for a, b in zip(left.slopes, right.slopes, strict=True))
    return Sloped(value, slopes) if abs(value) < _LARGEST else None


def _with_derivatives(operator: Operator, a: float, b: float) -> tuple[float, float, float]:
    match operator:
        case Operator.ADD:
            return a + b, 1, 1
        case Operator.SUBTRACT:
            return a - b, 1, -1
        case Operator.MULTIPLY:
            return a * b, b, a
        case Operator.DIVIDE:
            return a / b, 1 / b, -a / b**2
        case Operator.POWER:
            return math.pow(a, b), b * math.pow(a, b - 1) if a else 0, 0
        case Operator.ROUND_UP:
            return math.ceil(key_of(a)), 1, 0
        case Operator.ROUND_DOWN:
            return math.floor(key_of(a)), 1, 0
        case Operator.REMAINDER:
            times = math.floor(key_of(a / b))
            return a - times * b, 1, -times
        case Operator.GCD:
            return math.gcd(round(a), round(b)), 0, 0
        case Operator.LCM:
            return math.lcm(round(a), round(b)), 0, 0
        case Operator.LARGER | Operator.SMALLER:
            return (a, 1, 0) if (a >= b) == (operator == Operator.LARGER) else (b, 0, 1)
        case Operator.ABSOLUTE:
            return abs(a), math.copysign(1, a), 0
    raise ValueError(operator)


def distinct(readings: Iterable[Sloped | None]) -> list[Sloped]:
    return list({(key_of(r.value), *(round(s, 7) for s in r.slopes)): r for r in readings if r}.values())
