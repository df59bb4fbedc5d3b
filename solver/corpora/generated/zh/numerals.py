"""Spellings of shares: fractions, percentages, discounts and tenths."""

from fractions import Fraction

from solver.corpora.generated.zh.draft import Draft, Written

_DIGITS = "零一二三四五六七八九十"


def fraction(d: Draft) -> Written:
    denominator = d.rng.choice((2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10))
    value = Fraction(d.between(1, denominator - 1), denominator)
    if d.chance(0.12):
        return Written(f"{_DIGITS[value.denominator]}分之{_DIGITS[value.numerator]}", value)
    return Written(str(value), value)


def percent(points: int | Fraction) -> Written:
    return Written(f"{float(points):g}%", Fraction(points, 100))


def share(d: Draft) -> Written:
    return fraction(d) if d.chance(0.6) else percent(d.between(10, 80, 5))


def discount(d: Draft) -> Written:
    points = d.between(50, 95, 5)
    spoken = _DIGITS[points // 10] + ("五" if points % 10 else "")
    return Written((spoken if d.chance(0.7) else f"{points / 10:g}") + "折", Fraction(points, 100))


def tenths(d: Draft) -> Written:
    count = d.between(1, 4)
    return Written(_DIGITS[count] + "成", Fraction(count, 10))


def price(d: Draft, low: int, high: int) -> Fraction:
    """Usually whole yuan, sometimes with jiao."""
    return d.between(low, high) + (
        Fraction(d.rng.choice((2, 4, 5, 5, 6, 8)), 10) if d.chance(0.25) else Fraction(0)
    )
