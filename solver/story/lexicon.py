"""The word lists of `assets/lexicon`, under names that hold no words of any language."""

from __future__ import annotations

import re
import tomllib
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any, Literal, get_args

from solver.resources import ASSETS
from solver.story.script import Language

VerbClass = Literal["gains", "losses", "work", "states"]


@cache
def lexicon(lang: Language) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lexicon" / f"{lang}.toml").read_text(encoding="utf-8"))


def verbs(lang: Language, kind: VerbClass, group: str | None = None) -> list[str]:
    """Return the verbs of a class. `group` keeps those that go with any "things", or with "money"."""
    lists = [words for name, words in lexicon(lang)["verbs"][kind].items() if group in (None, name)]
    return list(dict.fromkeys(verb.strip() for words in lists for verb in words.split(",")))


def _in_any_language(table: str, name: str) -> str:
    """Typed maths has no one language, and the two scripts cannot be confused, so both wordings count."""
    wordings = (lexicon(lang)[table].get(name.lower()) for lang in get_args(Language))
    return f"(?:{'|'.join(filter(None, wordings))})"


class Word(Enum):
    """A small class of words. In an f-string it becomes the pattern that matches them."""

    AND = auto()
    ANSWER = auto()  # before the line that a pupil fills in
    BEFORE_A_NUMBER = auto()  # one character that a number must follow, so that a point after it is decimal
    CLASSIFIER = auto()  # between a number and its unit
    COMPOUND_LINK = auto()  # between the hours and the minutes of one amount
    EQUALS = auto()
    FIND = auto()  # opens a request for a value
    LINK = auto()  # a verb that waits for a value
    MARKS = auto()  # what a problem is worth in a test
    MIXED_LINK = auto()  # between the whole part and the fraction
    OF = auto()  # between a share and its whole
    ONE = auto()  # an article that counts
    ORDINAL = auto()  # before a number that gives a place
    OR_THROUGH = auto()  # between two numbers that share a unit
    OVER = auto()  # between the two numbers of a fraction in words
    PERCENT = auto()
    REMAINDER = auto()
    RESULT = auto()  # ends a calculation and asks for its value
    SCALE = auto()  # ten thousand or more, as part of a unit
    VALUE = auto()  # after a letter whose value is wanted
    WHAT = auto()  # stands in the place of a number
    WHEN = auto()  # closes a condition
    WHILE = auto()  # joins two equations

    def __str__(self) -> str:
        return _in_any_language("words", self.name)


class Cue(Enum):
    """Something that a story, a question, a clause or a verb may say."""

    # In a story.
    BANK_TERMS = auto()  # the tax rate or the months often go unstated
    BOTH_SIDES = auto()
    BOUND = auto()  # at least, at most, or enough
    CIRCLE = auto()
    COINS = auto()  # so that quarters are no parts of a year
    CONE = auto()
    COUNTS_COINS = auto()
    CUTTING = auto()
    ESTIMATE = auto()
    FLOORS = auto()
    LEGS = auto()
    LIQUID = auto()  # so that ounces are no weight
    MUST_SUFFICE = auto()  # so that material is rounded up
    POSITIVE = auto()
    RATE_OR_SHAPE = auto()
    ROUND_TRIP = auto()
    SCALE_DRAWING = auto()
    SIGNED = auto()  # an answer may be negative
    SOLID = auto()
    SPACING = auto()  # things stand in a row at equal gaps
    TRIANGLE = auto()
    WHEELS = auto()

    # In a question.
    ALL_THREE = auto()
    AVERAGE = auto()
    CLOCK_TIME = auto()
    DIFFERENCE = auto()
    DISCOUNT = auto()
    FRACTION = auto()
    MONEY = auto()
    ORDINAL = auto()
    ORIGINAL_NUMBER = auto()  # the number whose digits the story describes
    PERCENT = auto()
    RATIO = auto()
    TOTAL = auto()
    WHEN = auto()  # a clock time in a story that gives one, and else a duration
    WHOLE_NUMBER = auto()

    # In the words around one quantity.
    ACTUAL = auto()  # as against what was planned
    AGAIN = auto()
    FIXED_GAP = auto()
    HEADS = auto()
    ONES_PLACE = auto()
    TENS_PLACE = auto()

    # In a verb.
    BUYING = auto()
    EARNING = auto()
    MAKING = auto()  # its metres are made or used, and not travelled

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(_in_any_language("cues", self.name))

    def is_in(self, words: str) -> bool:
        return self._pattern.search(words) is not None
