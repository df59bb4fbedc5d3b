"""Model-written problems that are drawn afresh from the patterns in `assets/drills/`.

In a short drill one word decides the operation, and all else is drawn without regard to the answer. A long
drill, from the folder `long/`, may have equations and several answers, and varies the order of its facts and
questions.

    [one|other]     a choice
    <has~had>       a choice that falls the same way all through a story
    «one» «other»   pieces that change places at random, within one story line or one entry
    {a}             a number. Each has a random direction, which is the sign of ±a in a formula
    {list}          an entry of a word list. A kind may have lists of its own
    {List} {List2}  entries that stay for the story, and differ. {List.1} is a later field of the entry
    {list a}        an entry of `list+` or `list-` by the direction of a, or else of `list`; # stands for a
    {list -a}       the same, against its direction
    `x+y=a` `x`     an equation or an answer. It moves with its words, so answers come in the order asked
    story => a+b    the same as story`a+b`. The formula `none` says that the story has no answer

A kind's `numbers` are drawn in turn, as in a=2..90, p=10,20,25 or t=a*b. The unknowns x, y and z are drawn
too, but stay letters in the formula. Every number must be positive, so g=x-20 keeps x above 20.
"""

from __future__ import annotations

import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from solver.algebra.expression import UNKNOWN_NAMES, Expression, walk
from solver.algebra.parser import parse
from solver.algebra.values import approximate, evaluate
from solver.corpora.exercises import UNANSWERABLE
from solver.languages.en.verbs import tenses
from solver.resources import ASSETS
from solver.story.lexicon import VerbClass, verbs
from solver.story.script import Language

_CHOICE, _FORK = re.compile(r"\[([^][]*)]"), re.compile("<([^<>]*)~([^<>]*)>")
_MOVABLE, _FORMULA = re.compile("«(.*?)»"), re.compile("`(.*?)`")
_REFERENCE = re.compile(r"\{([A-Za-z_]+)(\d?)(?:\.(\d)| (-?)([a-z]))?}")
_LETTER = re.compile(r"([±∓]?)\b([a-z])\b")
_UNKNOWNS = UNKNOWN_NAMES[:3]


@dataclass(frozen=True)
class Drill:
    text: str
    formula: str  # as in an exercise
    answers: tuple[Fraction, ...]  # from the numbers that were drawn, not from solving


@dataclass(frozen=True)
class Pattern:
    story: str
    numbers: list[str]
    words: Mapping[str, list[str]]
    weight: float

    def tell(self, rng: Random) -> Drill | None:
        """Return a drill, or None if a step is not positive or two numbers of the formula are equal."""
        telling = Telling(self.words, self.numbers, rng)
        if min(telling.values.values()) <= 0:
            return None
        story = telling.text(self.story)
        parts = sorted(_FORMULA.findall(story), key=lambda part: "=" not in part)
        formula, text = "; ".join(parts), _FORMULA.sub("", story).strip().replace("\\n", "\n")
        if formula == UNANSWERABLE:
            return Drill(text, formula, ())
        letters = {name for _, name in _LETTER.findall(formula) if name not in _UNKNOWNS}
        if len({telling.values[name] for name in letters}) < len(letters):
            return None  # each number must point at one quantity
        sides = [telling.tree(side) for part in parts for side in part.split("=")]
        # Operands come before their step, so that a divisor of zero is met before its division.
        if any(evaluate(node) <= 0 for side in sides for node in reversed(list(walk(side)))):
            return None
        answers = tuple(approximate(evaluate(side)) for side in sides[2 * formula.count("=") :])
        return Drill(text, telling.formula(formula, _UNKNOWNS), answers)


class Telling:
    """The draws of one story."""

    def __init__(self, words: Mapping[str, list[str]], numbers: list[str], rng: Random) -> None:
        self._words, self._rng = words, rng
        self._fork = rng.choice((1, 2))
        self._kept: dict[str, list[str]] = {}
        self._rising = {number[0]: rng.random() < 0.5 for number in numbers}
        self.values: dict[str, Fraction] = {}
        for number in numbers:
            self.values[number[0]] = self._value(number[2:])

    def _value(self, rule: str) -> Fraction:
        if ".." in rule:
            low, high = map(int, rule.split(".."))
            return Fraction(int(math.exp(self._rng.uniform(math.log(low), math.log(high + 1)))))
        return approximate(evaluate(self.tree(self._rng.choice(rule.split(",")))))

    def _written(self, name: str) -> str:
        return f"{float(self.values[name]):.2f}".removesuffix(".00")

    def formula(self, pattern: str, unknowns: tuple[str, ...] = ()) -> str:
        def written(letter: re.Match[str]) -> str:
            sign = "-+"[self._rising[letter[2]] == (letter[1] == "±")] if letter[1] else ""
            return sign + (letter[2] if letter[2] in unknowns else self._written(letter[2]))

        return _LETTER.sub(written, pattern)

    def tree(self, pattern: str) -> Expression:
        return parse(self.formula(pattern)).expressions[0]

    def text(self, pattern: str) -> str:
        pattern = self._shuffled(pattern)
        while True:
            told = _CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("|")), pattern)
            told = _REFERENCE.sub(self._entry, _FORK.sub(lambda fork: fork[self._fork], told))
            if told == pattern:
                return told
            pattern = told

    def _shuffled(self, pattern: str) -> str:
        pieces = _MOVABLE.findall(pattern)
        self._rng.shuffle(pieces)
        return _MOVABLE.sub(lambda _: pieces.pop(), pattern)

    def _entry(self, reference: re.Match[str]) -> str:
        name, other, field, against, letter = reference.groups()
        if name in self.values:
            return self._written(name)
        if name[0].isupper():
            entries = self._words[name]
            if name not in self._kept:
                self._kept[name] = self._rng.sample(entries, len(entries))
            return self._shuffled(self._kept[name][int(other or 1) - 1].split(" / ")[int(field or 0)])
        if letter and name not in self._words:
            name += "-+"[self._rising[letter] != bool(against)]
        return self._shuffled(self._rng.choice(self._words[name]).replace("#", letter or "#"))


def word_lists(table: Mapping[str, str]) -> dict[str, list[str]]:
    return {name: re.split(r" \| |\n", entries.strip("\n")) for name, entries in table.items()}


def _verb_lists(lang: Language) -> dict[str, list[str]]:
    """Return the lexicon's gains and losses, with each English verb as a fork of its two tenses."""
    classes: dict[str, VerbClass] = {"+": "gains", "-": "losses"}
    return {
        name + sign: ["<{}~{}>".format(*tenses(v)) if lang == "en" else v for v in verbs(lang, kind, group)]
        for name, group in (("verb", "things"), ("cash", "money"))
        for sign, kind in classes.items()
    }


@cache
def _sheets(lang: Language) -> dict[Path, dict[str, Any]]:
    files = sorted((ASSETS / "drills" / lang).rglob("*.toml"))
    return {path: tomllib.loads(path.read_text(encoding="utf-8")) for path in files}


def shared_words(lang: Language) -> dict[str, list[str]]:
    """All sheets of a language share their word lists."""
    tables = (sheet["words"] for sheet in _sheets(lang).values())
    return word_lists({name: words for table in tables for name, words in table.items()}) | _verb_lists(lang)


@cache
def patterns(lang: Language, *, long: bool = False) -> list[Pattern]:
    """Return one pattern for each story line."""
    shared, sheets = shared_words(lang), _sheets(lang)
    kinds = [
        kind for path in sheets if (path.parent.name == "long") == long for kind in sheets[path]["kinds"]
    ]
    found = []
    for kind in kinds:
        stories = re.sub(" => (.*)", r"`\1`", kind["stories"].strip()).splitlines()
        words, share = shared | word_lists(kind.get("words", {})), kind["weight"] / len(stories)
        found += [Pattern(story, kind["numbers"].split(), words, share) for story in stories]
    return found


def drills(lang: Language, rng: Random, *, long: bool = False) -> Iterator[Drill]:
    """Yield drills without end."""
    choices = patterns(lang, long=long)
    weights = [pattern.weight for pattern in choices]
    while True:
        if drill := rng.choices(choices, weights)[0].tell(rng):
            yield drill
