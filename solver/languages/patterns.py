"""The pieces of pattern, with no words in them, that both languages build on."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from solver.story.lexicon import Word
from solver.story.spans import Rule, Span, rule
from solver.units.table import unit_named

LETTERS = rf"[a-z](?:(?:[,，、] ?| ?{Word.AND} ?)[a-z])*(?![a-z])"  # the unknowns of typed maths
PI_VALUE = r"(3 1/7|3(?:\.1\d{0,12})?|22/7|\(22/7\))(?![\d/]|\.\d)"


def either(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns)})"


@dataclass(frozen=True)
class Compound:
    """Two units that one amount may be told in, such as hours and minutes."""

    name: str  # of the large unit
    large: re.Pattern[str]
    small: re.Pattern[str]
    factor: Fraction


def compounds(pairs: str, spelled: Mapping[str, str]) -> list[Compound]:
    """`pairs` names units of the table, and `spelled` has the pattern of those with several spellings."""
    found = []
    for large, small in map(str.split, pairs.split(",")):
        first, second = unit_named(large), unit_named(small)
        assert first and second
        found.append(
            Compound(
                large,
                re.compile(f" ?({spelled.get(large, large)})(?:{Word.COMPOUND_LINK}| )?"),
                re.compile(f" ?({spelled.get(small, small)})(?![a-z])"),
                first.size / second.size,
            )
        )
    return found


def implied_unit(
    topics: Iterable[tuple[str, str, str]], question: str, story: str, spell: Callable[[str], str] = str
) -> str | None:
    """Return the only unit of the story that fits the question's topic, or None if it has no known topic.

    Each row has a topic, the units that could measure it, and how the answer's unit is written.
    """
    for topic, units, form in topics:
        if re.search(topic, question):
            found = set(map(spell, re.findall(units, story)))
            return form.format(found.pop()) if len(found) == 1 else ""
    return None


def long_decimals(joiner: str) -> Rule:
    """Return a rule that restores 8/3 from 2.66666666667, as corpora and spreadsheets write it."""

    def restored(match: re.Match[str]) -> str:
        value = Fraction(match[0])
        simple = value.limit_denominator(100)
        if 10**6 % simple.denominator == 0 or abs(simple - value) > value / 10**11:
            return match[0]
        return f"{int(simple)}{joiner}{simple % 1}" if simple > 1 else str(simple)

    return rule(r"(?<![\d./])\d+\.\d{9,}(?![\d%/])", restored)


def runs_of(item: re.Pattern[str], link: re.Pattern[str], text: str) -> Iterator[list[Span]]:
    """Yield the first groups of two or more items in a row that only links divide."""
    run: list[Span] = []
    for found in item.finditer(text):
        if run and not link.fullmatch(text, run[-1][1], found.start()):
            yield from [run] * (len(run) > 1)
            run = []
        run.append(found.span(1))
    yield from [run] * (len(run) > 1)
