"""What the Chinese and English number readers share: digits, and the scan over patterns."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from solver.limits import MAX_NUMBER_DIGITS, Refusal
from solver.story.lexicon import Word
from solver.story.problem import Kind
from solver.story.spans import Span

# India groups digits as 8,74,300.
# After a word, the point of ".5" ends a sentence, unless that word waits for a number.
DIGITS = (
    r"(?:(?<![\d,])(?:\d{1,2}(?:,\d\d)+,\d{3}(?!,\d)(?<=0)|\d{1,3}(?:,\d{3})+)(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?"
    rf"|(?:(?<![\w.)%])|(?<={Word.BEFORE_A_NUMBER}))\.\d+)"
)
MIXED = r"(\d+)(?: (?=\d+/)|-(?=\d/\d+ [a-z])|\((?=\d+/\d+\)))(\d+)/(\d+)(?![\d/]|\.\d)"


@dataclass(frozen=True)
class Amount:
    """A number found in the normal text. `hint` is the word that a model reads after its slot."""

    start: int
    end: int
    value: Fraction
    kind: Kind = Kind.NUMBER
    hint: str = ""
    unit: str | None = None  # None: whatever follows in the text


class Skip:
    """A pattern's verdict that its match is no quantity, and that no later pattern may read it."""


SKIP = Skip()
Reading = Callable[[re.Match[str]], Amount | Skip | None]


def scan(
    text: str, starts: re.Pattern[str], patterns: Sequence[tuple[re.Pattern[str], Reading]]
) -> list[Amount]:
    """At each place where a number may start, take the first pattern that has a verdict."""
    amounts: list[Amount] = []
    position = 0
    while start := starts.search(text, position):
        position = start.end()
        for pattern, read in patterns:
            match = pattern.match(text, start.start())
            verdict = read(match) if match else None
            if match and verdict:
                position = verdict.end if isinstance(verdict, Amount) else match.end()
                if isinstance(verdict, Amount):
                    amounts.append(verdict)
                break
    return amounts


def vague_amounts(text: str, vague: re.Pattern[str], ranges: re.Pattern[str]) -> list[Span]:
    """Return the spans of amounts such as "a few dozen" and "10-12 apples", which are no one number."""
    found = [*vague.finditer(text), *filter(is_range, ranges.finditer(text))]
    return sorted(match.span() for match in found)


def is_range(match: re.Match[str]) -> bool:
    """Return whether two numbers around a dash rise, which those of a subtraction do not."""
    return decimal(match[1]) < decimal(match[2])


def check_digits(text: str) -> None:
    if any(sum(map(str.isdecimal, n)) > MAX_NUMBER_DIGITS for n in re.findall(DIGITS, text)):
        raise Refusal("number_too_long", limit=MAX_NUMBER_DIGITS)


def decimal(digits: str) -> Fraction:
    return Fraction(digits.replace(",", ""))


def ratio(numerator: Fraction, denominator: Fraction) -> Fraction:
    if denominator == 0:
        raise Refusal("division_by_zero")
    return numerator / denominator


def read_mixed(match: re.Match[str]) -> Amount | None:
    whole, numerator, denominator = map(int, match.groups())
    if numerator >= denominator:
        return None
    return Amount(match.start(), match.end() + ("(" in match[0]), whole + Fraction(numerator, denominator))


def read_bracketed_fraction(match: re.Match[str]) -> Amount:
    return Amount(*match.span(), ratio(decimal(match[1]), decimal(match[2])), Kind.FRACTION)


def read_fraction(match: re.Match[str]) -> Amount | None:
    """3/4 is a fraction, but 36/4 is a division of two quantities."""
    numerator, denominator = int(match[1]), int(decimal(match[2]))
    if denominator and numerator >= denominator and (denominator == 1 or gcd(numerator, denominator) > 1):
        return None
    return read_bracketed_fraction(match)


WRITTEN_FRACTIONS: list[tuple[re.Pattern[str], Reading]] = [
    (re.compile(MIXED), read_mixed),
    (re.compile(r"\((\d+)/(\d+)\)"), read_bracketed_fraction),
    (re.compile(r"(?<!\d/)(\d+)/(\d{1,3}(?:,000)+|\d+)(?!\d|[./]\d)"), read_fraction),
]


def clock(
    match: re.Match[str], hour: Fraction, minute: Fraction, afternoon: bool, unit: str
) -> Amount | None:
    """A time of day, as hours since midnight."""
    if hour > 24 or minute >= 60:
        return None
    value = hour + minute / 60 + (12 if afternoon and hour < 12 else 0)
    return Amount(*match.span(), value, Kind.CLOCK, unit, unit)
