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


@cache
def _in_any_language(table: str, name: str) -> str:
    """Typed maths has no one language, and the two scripts cannot be confused, so both wordings count."""
    wordings = (lexicon(lang)[table].get(name.lower()) for lang in get_args(Language))
    return f"(?:{'|'.join(filter(None, wordings))})"


class Word(Enum):
    """A small class of words. In an f-string it becomes the pattern that matches them."""

    AND = auto()
    ANSWER = auto()  # before the line that a pupil fills in
    AFTER_A_SIDE = auto()  # the first of two dimensions, and what links it to the second
    BEFORE_A_LABEL = auto()  # makes the number after it a name or a negative, as in Room 12
    BEFORE_A_NUMBER = auto()  # one character that a number must follow, so that a point after it is decimal
    CLASSIFIER = auto()  # between a number and its unit
    COMPOUND_LINK = auto()  # between the hours and the minutes of one amount
    DAY_OR_MONTH = auto()  # its name, which a table may cut short
    EQUALS = auto()
    FIND = auto()  # opens a request for a value
    KEEP_PI = auto()  # an instruction to leave π in the answer
    LINK = auto()  # a verb that waits for a value
    MARKS = auto()  # what a problem is worth in a test
    LISTED_MEASURE = auto()  # one of several that a question may ask for at once
    MIXED_LINK = auto()  # between the whole part and the fraction
    NEXT_MEASURE = auto()  # between the perimeter and the area that one question asks for
    NO_PART_AFTER = auto()  # makes a label before it a name, as in 六(1)班
    NO_PART_BEFORE = auto()
    OF = auto()  # between a share and its whole
    ONE = auto()  # an article that counts
    OR = auto()
    ORDINAL = auto()  # before a number that gives a place
    OR_THROUGH = auto()  # between two numbers that share a unit
    OVER = auto()  # between the two numbers of a fraction in words
    PART = auto()  # before the number or letter of a part
    PATTERN_TALK = auto()  # it only presents a pattern or asks for a term
    PER = auto()
    PERCENT = auto()
    REMAINDER = auto()
    RESULT = auto()  # ends a calculation and asks for its value
    SCALE = auto()  # ten thousand or more, as part of a unit
    THICK = auto()  # after a third dimension
    TITLE = auto()  # before a name, with a stop after it
    TO = auto()  # between the terms of a ratio
    VALUE = auto()  # after a letter whose value is wanted
    WHAT = auto()  # stands in the place of a number
    WHEN = auto()  # closes a condition
    WHILE = auto()  # joins two equations

    def __str__(self) -> str:
        return _in_any_language("words", self.name)


class Cue(Enum):
    """Something that a story, a question, a clause or a verb may say."""

    # In a story.
    ALIKE = auto()  # what holds for one party holds for another
    ALL_CELLS = auto()  # it asks about a whole row or column of its table
    AS_DECIMAL = auto()  # it wants its answer written so
    AS_FRACTION = auto()
    AS_MIXED_NUMBER = auto()
    BANK_TERMS = auto()  # the tax rate or the months often go unstated
    BOTH_SIDES = auto()
    BOUND = auto()  # at least, at most, or enough
    BUILDS_ON = auto()  # a part's question may rest on what an earlier part did
    BY_EQUATION = auto()  # it asks for that method
    CHANGE = auto()  # something rises or falls
    CIRCLE = auto()
    COINS = auto()  # so that quarters are no parts of a year
    COMPLEMENTARY = auto()
    CONE = auto()
    CONTINUES = auto()  # it surely does
    COUNTS_COINS = auto()
    CUBE = auto()
    CUTTING = auto()
    DISCOUNTED = auto()  # so that the money compared may be savings
    DRAWING = auto()
    ESTIMATE = auto()
    FIGURE = auto()
    FLOORS = auto()
    FRAME = auto()  # a length goes all round a shape, or along all its edges
    FURTHER_WORK = auto()  # an operation or a property that a rule for bare numbers would miss
    HIGHEST = auto()
    JOB = auto()  # some work is to be finished
    LATER_TERM = auto()  # such as the 10th
    LEGS = auto()
    LIQUID = auto()  # so that ounces are no weight
    LOWER_PRICE = auto()  # of two that earn the same, it wants the lower
    LOWEST = auto()
    MEETING = auto()  # two travel towards each other
    MUST_SUFFICE = auto()  # so that material is rounded up
    NEXT_DAY = auto()
    NEXT_ONE = auto()  # it asks for what follows a pattern, and not for some later term
    NEXT_TERM = auto()
    OTHER_CELLS = auto()  # it may mean cells that it does not name
    POSITIVE = auto()
    PROOF = auto()
    RATE_OR_SHAPE = auto()
    RATIO_VALUE = auto()  # a ratio is wanted as a number
    RECTANGLE = auto()
    MONTHLY_RATE = auto()
    YEARLY_RATE = auto()
    NEW_FACES = auto()  # a solid is cut, and its surface grows
    ROUGHLY = auto()  # a fact is given as "about" so much
    ROUTE = auto()  # somebody goes from one place to another
    ROUND_TRIP = auto()
    SCALE_DRAWING = auto()
    INTEREST = auto()
    PERIMETER = auto()
    PROPORTION = auto()
    SPHERE = auto()
    SQUARE = auto()
    SECOND_NUMBER = auto()  # two numbers are told apart by their order
    SEVERAL_DRAWS = auto()
    SIGNED = auto()  # an answer may be negative
    SOLID = auto()
    SPACING = auto()  # things stand in a row at equal gaps
    SUPPLEMENTARY = auto()
    SUPPOSES = auto()
    TRAPEZOID = auto()
    TRIANGLE = auto()
    TRIMMING = auto()  # a list's highest or lowest is dropped
    WHEELS = auto()
    WHY = auto()

    # In a question.
    ALL_THREE = auto()
    REFERS_BACK = auto()  # to an earlier question or its answer
    ASKS_FOR_THE_LIST = auto()  # for each of the things that … stands for, and not for their sum
    AT_LEAST = auto()
    AT_MOST = auto()
    AVERAGE = auto()
    CHANCE = auto()
    CHEAPER = auto()
    CLOCK_TIME = auto()
    DIFFERENCE = auto()
    DISCOUNT = auto()
    EVEN = auto()
    FACTOR = auto()
    FRACTION = auto()
    IF_NOT = auto()
    IF_SO = auto()
    INDIRECT = auto()  # a smaller amount may stand for its larger one, as what is spent does for what is left
    LARGER = auto()
    LESS_THAN = auto()
    LONGER_SIDE = auto()
    MARGIN = auto()  # by how much a comparison is won or lost
    MEAN = auto()
    MEDIAN = auto()
    MODE = auto()
    MONEY = auto()
    MORE_THAN = auto()
    MULTIPLE = auto()
    NEGATION = auto()
    NUMBERED = auto()  # its "which" may be answered by a number, as a page is
    ODD = auto()
    ORDINAL = auto()
    ORIGINAL_NUMBER = auto()  # the number whose digits the story describes
    OTHER_QUESTION = auto()  # it asks for no amount
    PART_OF_ALL = auto()  # it asks for a share that cannot pass 100%
    PERCENT = auto()
    PRICE = auto()
    PRICE_CUT = auto()
    PRIME = auto()
    QUALIFIED = auto()  # it is not about the whole list as it stands
    RANGE = auto()
    RATIO = auto()
    REST_OF_A_LIST = auto()
    SHORTER_SIDE = auto()
    SIMPLEST = auto()  # it asks for a ratio in its lowest terms
    SMALLER = auto()
    SPEED = auto()
    SUM = auto()
    TOTAL = auto()
    WHEN = auto()  # a clock time in a story that gives one, and else a duration
    WHOLE_NUMBER = auto()

    # In the words around one quantity.
    ACTUAL = auto()  # as against what was planned
    AGAIN = auto()
    FIXED_GAP = auto()
    HEADS = auto()
    HOW_MANY_TIMES = auto()
    LEFT = auto()
    LOWER_LIMIT = auto()  # ends where the quantity starts
    ONES_PLACE = auto()
    PERSON = auto()
    PRONOUN = auto()
    RECIPIENT = auto()  # an event passes things to or from someone who goes unnamed
    TENS_PLACE = auto()
    UPPER_LIMIT = auto()  # ends where the quantity starts
    WALL = auto()  # starts where its length ends

    # In a verb.
    BUYING = auto()
    EARNING = auto()
    MAKING = auto()  # its metres are made or used, and not travelled

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(_in_any_language("cues", self.name))

    def is_in(self, words: str) -> bool:
        return self._pattern.search(words) is not None

    def without(self, words: str) -> str:
        return self._pattern.sub("", words)

    def said_in(self, words: str) -> str:
        return " ".join(found[0] for found in self._pattern.finditer(words))

    def place_in(self, words: str) -> int:
        """Return where the words first say it, or -1."""
        found = self._pattern.search(words)
        return found.start() if found else -1
