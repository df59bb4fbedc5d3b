"""Numbers that are about as large, as round and as tidy as the ones that they replace."""

from __future__ import annotations

from fractions import Fraction
from random import Random

ENDLESS = 5  # decimal places


def places(value: Fraction) -> int:
    return next((count for count in range(ENDLESS) if 10**count % value.denominator == 0), ENDLESS)


def nearby(value: Fraction, step: Fraction, rng: Random) -> Fraction:
    """Return a multiple of the step, which is at least twice it."""
    steps = int(value / step)
    return step * rng.randint(max(2, steps * 2 // 3 - 1), steps * 3 // 2 + 2)


def as_tidy(old: Fraction, new: Fraction) -> bool:
    alike = (old > 0, old == 0, old < 1, old == 1) == (new > 0, new == 0, new < 1, new == 1)
    small = places(new) < ENDLESS or new.denominator <= max(12, 2 * old.denominator)
    return alike and small and places(new) <= places(old) and (places(old) > 0) == (places(new) > 0)
