"""Short model-written problems in which one word decides the operation, from `assets/drills/`.

In the corpora a gain nearly always comes with "more" or 又, so a model reads those and not the verb. Here
everything but the deciding word is drawn without regard to the answer.

    [one|other]     a choice
    <has~had>       a choice that falls the same way all through a story
    {a}             a number. Each has a random direction, which is the sign of ±a in the formula
    {list}          an entry of a word list
    {List} {List2}  entries that stay for the story, and differ. {List.1} is a later field of the entry
    {list a}        an entry of `list+` or `list-` by the direction of a, or else of `list`; # stands for a
    {list -a}       the same, against its direction
"""

from __future__ import annotations

import math
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from solver.algebra.expression import Expression, walk
from solver.algebra.parser import parse
from solver.algebra.values import evaluate
from solver.resources import ASSETS
from solver.story.problem import Language

_CHOICE, _FORK = re.compile(r"\[([^][]*)]"), re.compile("<([^<>]*)~([^<>]*)>")
_REFERENCE = re.compile(r"\{([A-Za-z_]+)(\d?)(?:\.(\d)| (-?)([a-w]))?}")
_LETTER = re.compile(r"([±∓]?)\b([a-w])\b")


@dataclass(frozen=True)
class Drill:
    text: str
    formula: str


@dataclass(frozen=True)
class _Pattern:
    story: str
    formula: str
    numbers: list[str]  # such as a=2..90, p=10,20,25 or t=a*b
    weight: float


class _Telling:
    """The draws of one story."""

    def __init__(self, words: dict[str, list[str]], numbers: list[str], rng: Random) -> None:
        self._words, self._rng = words, rng
        self._fork = rng.choice((1, 2))
        self._kept: dict[str, list[str]] = {}
        self._rising = {number[0]: rng.random() < 0.5 for number in numbers}
        self.values: dict[str, int] = {}
        for number in numbers:
            self.values[number[0]] = self._value(number[2:])

    def _value(self, rule: str) -> int:
        if ".." in rule:
            low, high = map(int, rule.split(".."))
            return int(math.exp(self._rng.uniform(math.log(low), math.log(high + 1))))
        return int(evaluate(_tree(self.formula(self._rng.choice(rule.split(","))))))

    def formula(self, pattern: str) -> str:
        def written(letter: re.Match[str]) -> str:
            sign = "-+"[self._rising[letter[2]] == (letter[1] == "±")] if letter[1] else ""
            return f"{sign}{self.values[letter[2]]}"

        return _LETTER.sub(written, pattern)

    def text(self, pattern: str) -> str:
        while True:
            told = _CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("|")), pattern)
            told = _REFERENCE.sub(self._entry, _FORK.sub(lambda fork: fork[self._fork], told))
            if told == pattern:
                return told
            pattern = told

    def _entry(self, reference: re.Match[str]) -> str:
        name, other, field, against, letter = reference.groups()
        if name in self.values:
            return str(self.values[name])
        if name[0].isupper():
            entries = self._words[name]
            if name not in self._kept:
                self._kept[name] = self._rng.sample(entries, len(entries))
            return self._kept[name][int(other or 1) - 1].split(" / ")[int(field or 0)]
        if letter and name not in self._words:
            name += "-+"[self._rising[letter] != bool(against)]
        return self._rng.choice(self._words[name]).replace("#", letter or "#")


def _tree(formula: str) -> Expression:
    return parse(formula).expressions[0]


def _stays_positive(formula: str) -> bool:
    return all(evaluate(node) > 0 for node in walk(_tree(formula)))


@cache
def _sheets(lang: Language) -> tuple[dict[str, list[str]], list[_Pattern]]:
    files = sorted((ASSETS / "drills" / lang).glob("*.toml"))
    sheets = [tomllib.loads(path.read_text(encoding="utf-8")) for path in files]
    words = {
        name: re.split(r" \| |\n", entries.strip("\n"))
        for sheet in sheets
        for name, entries in sheet["words"].items()
    }
    patterns = []
    for kind in (kind for sheet in sheets for kind in sheet["kinds"]):
        lines = [line.split(" => ") for line in kind["stories"].strip().splitlines()]
        share = kind["weight"] / len(lines)
        patterns += [_Pattern(story, formula, kind["numbers"].split(), share) for story, formula in lines]
    return words, patterns


def drills(lang: Language, rng: Random) -> Iterator[Drill]:
    """Without end. No two numbers of a formula are equal, so that each points at one quantity."""
    words, patterns = _sheets(lang)
    weights = [pattern.weight for pattern in patterns]
    while True:
        (pattern,) = rng.choices(patterns, weights)
        telling = _Telling(words, pattern.numbers, rng)
        formula = telling.text(telling.formula(pattern.formula))
        values = [telling.values[name] for name in set(re.findall(r"\b[a-w]\b", pattern.formula))]
        if len(set(values)) == len(values) and min(telling.values.values()) > 0 and _stays_positive(formula):
            yield Drill(telling.text(pattern.story), formula)
