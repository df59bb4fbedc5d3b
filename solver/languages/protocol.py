"""What each language provides. A module of `zh` or `en` with the same name implements each protocol.

Patterns and functions see normal text, which is tidied and in lower case, unless they say otherwise.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from re import Match, Pattern
from typing import Protocol

from solver.algebra.values import Value
from solver.languages.patterns import Compound
from solver.story.amounts import Amount
from solver.story.fact import Fact
from solver.story.problem import Problem, Quantity
from solver.story.spans import MappedText, Rule, Span


class Tidying(Protocol):
    BROKEN_NUMBERS: tuple[Rule, ...]  # join what a line break or a space has split
    TITLES: tuple[Rule, ...]  # remove "Problem 3:" and the like
    PUNCTUATION: tuple[Rule, ...]  # give the marks that the model was trained on

    def restore(self, text: MappedText) -> MappedText:
        """Undo what corpus builders did to their texts, so that published rows read like typed ones."""

    def respell(self, text: MappedText) -> MappedText:
        """Give symbols, blanks and colloquial words their usual spelling."""


class Numbers(Protocol):
    VAGUE: Pattern[str]  # "a few dozen"
    GROUPS_DIGITS: bool  # large numbers are commonly written with commas
    RANGE: Pattern[str]  # two numbers around a dash

    def find_amounts(self, text: str) -> list[Amount]: ...


class Units(Protocol):
    CURRENCIES: dict[str, str]  # by sign
    MEASURE: str
    WRITES_SIGNS_AS_WORDS: bool  # the model reads ¥5 as 5元
    COMPOUNDS: list[Compound]
    IMPLIED: dict[str, tuple[str, ...]]  # the units inside a word such as "mph"

    # These end where a unit starts.
    AFTER_AMOUNT: Pattern[str]  # with a group for an article, as in "half an hour"
    AFTER_PER: Pattern[str]  # with the group `rate` if another unit could stand there
    AFTER_QUESTION_WORD: Pattern[str]
    AFTER_SCALE: Pattern[str]

    # These match a unit's spelling where it may be no unit.
    ALSO_A_WORD: Pattern[str]
    MAY_BE_A_THING: Pattern[str]
    STARTS_ANOTHER_WORD: Pattern[str]

    def unit_at(self, text: str, position: int) -> str:
        """Return the unit or the counted thing that starts at a position."""

    def is_measure(self, unit: str) -> bool: ...

    def is_counted(self, unit: str) -> bool:
        """Return whether only whole numbers of this unit make sense."""

    def conversion_forms(self, given: str, blank: str, to: str, rest: str, story: str) -> list[str]:
        """Return the patterns of a bare change of unit, built from those of its pieces."""

    def converted_unit(self, name: str, story: str) -> str:
        """Return the full name of a unit that a bare conversion names."""


class Questions(Protocol):
    """`ask` is always a match of a question word."""

    ASKS: Pattern[str]
    CLAUSE_END: Pattern[str]
    ORDER: Pattern[str]  # a last sentence that gives an order in place of a question
    FOR_ONE: tuple[Rule, ...]  # reword a question for several values, as typed, to ask for one
    LIKEWISE: Pattern[str]  # repeats the last question for another party, who is its group

    def main_word(self, ask: Match[str]) -> Match[str]: ...

    def clause_end(self, ask: Match[str]) -> int: ...

    def asking_start(self, ask: Match[str], clause_start: int) -> int:
        """Return where the words begin that say what is wanted."""

    def is_statement(self, ask: Match[str], end: int) -> bool:
        """Return whether the word, whose clause stops at `end`, asks nothing."""

    def only_restates(self, clause: str) -> bool: ...

    def unit_after(self, ask: Match[str]) -> str | None:
        """Return what follows a word for "how many", and None after any other question word."""

    def asked_unit(self, ask: Match[str], clause: str) -> str:
        """Return the answer's unit, or nothing where it is not certain."""

    def asks_a_count(self, ask: Match[str], unit: str) -> bool: ...

    def asks_for_several(self, question: str, story: str) -> bool: ...

    def listed_names(self, question: str) -> list[str]:
        """Return the things that one question asks about, in its order."""


class Maths(Protocol):
    LEAD_IN: str  # one piece of what may precede a formula
    SOLVES: str  # a lead-in that asks for a letter's value
    SCALED_NUMBER: str  # "3 million"
    SHARE_OF: str  # the word that multiplies in "20% of 50"
    SHARE_OF_AMOUNT: str  # the whole of such a phrase
    STATED_PI: str
    ROUNDING: Pattern[str]  # with the groups `places` and `word`, and perhaps `step`
    ROUNDING_A_NUMBER: Pattern[str]  # a whole text, with the group `instruction` around those of `ROUNDING`
    STATES_A_FACT: Pattern[str]  # ends where words about rounding would be no instruction
    PLACES: dict[str, int]


class Facts(Protocol):
    def find_facts(self, problem: Problem) -> list[Fact]:
        """Return one fact for each quantity."""


class Words(Protocol):
    """These see the story's words as typed."""

    COUNTS_BY_NOUN: bool  # a counted thing is its own unit, with no classifier
    HOURS: str
    YEARS: str
    UNIT_OF_CUTS: str

    def word_ends(self, text: str) -> Iterator[int]:
        """Yield where each word, mark or space of a normal text ends."""

    def stem(self, noun: str) -> str: ...

    def one_of(self, unit: str) -> str: ...

    def plural(self, noun: str) -> str: ...

    def is_pronoun(self, words: str) -> bool: ...

    def party(self, words: str) -> str:
        """Return who or what is meant, without an article or an attribute."""

    def head(self, words: str) -> str:
        """Return the part of a phrase that a question would repeat."""

    def kind_of_several(self, question: str, story: str) -> str:
        """Return "number" or "angle" if the unknowns are several of those, with no names of their own."""

    def parties(self, masked: str, leads: list[list[Span]], question: str) -> list[Span]:
        """Return where each side of a comparison is named. Its clauses so far come last first."""

    def alternatives(self, masked: str) -> list[Span]:
        """Return the two choices that a question lists, or none."""

    def shopping_lists(self, masked: str) -> Iterator[list[Span]]:
        """Yield each list of counted things, as "a tent, 2 mats and a kettle" is, by the things' words."""

    def numbered_names(self, masked: str) -> list[Span]:
        """Return the phrases that name something by a number, as "a 2-litre bottle" does."""

    def quote(self, masked: str, clauses: list[Span]) -> Span:
        """Return the words to quote for a side with no name, from its clauses up to its first number's."""

    def beside_a_number(self, words: str) -> str:
        """Return the words if they can stand beside a number as they are, and else nothing."""

    def as_subject(self, owner: str) -> str:
        """Return the words if they can open a step's name as they are, and else nothing."""

    def as_party(self, words: str, story: str) -> str:
        """Return the words as a noun phrase for a step's name, or nothing if they may be none."""

    def as_count(self, words: str, story: str) -> str:
        """Return an amount with the noun that it counts, and with no other word."""

    def as_each(self, words: str, story: str) -> str:
        """Return the one thing that a rate is for, in whole words."""

    def as_opening(self, words: str, story: str) -> str:
        """Return the words of a clause as the start of a step's name, or nothing if they cannot be that."""

    def amount_of(self, goal: str, question: str) -> str:
        """Return a side of a comparison as something that a letter can stand for."""

    def of_the_kind_asked(self, names: list[str], question: str, story: str) -> list[str]:
        """Return the names of a comparison's sides, less any words that belong to the rest of the clause."""


class Writing(Protocol):
    """These write amounts for people."""

    GAP: str  # between a number and its unit

    def with_unit(self, value: Value, unit: str, as_fraction: bool) -> str: ...

    def as_result(self, amount: str) -> str:
        """Return an amount as it is written at the end of a calculation."""

    def money_digits(self, value: Fraction, unit: str) -> str:
        """Return a sum of money as it stands inside a calculation, with no sign."""

    def discount(self, value: Fraction) -> str: ...

    def mixed_number(self, value: Fraction, like: str) -> str: ...

    def spellings(self, old: Quantity, value: Fraction, digits: str, after: str) -> Iterator[str]:
        """Yield ways to write a new value where the story has a number in words, followed by `after`."""

    def rate_unit(self, unit: str, per: str) -> str: ...

    def time_of_day(self, time: str, story: str) -> str:
        """Return a time such as 13:15 in the way that the story tells its own."""

    def duration(self, minutes: Fraction) -> str: ...


class Sentences(Protocol):
    """These see a question as typed, and write for people."""

    def plain_question(self, question: str) -> str: ...

    def rest_of_question(self, question: str, following: str) -> str:
        """Return the start of the following text, if the question makes no sense without it."""

    def statement(self, question: str, answer: str) -> str: ...

    def goal(self, question: str) -> str:
        """Return what a question asks for as a noun phrase, or nothing if it has none to give."""

    def part_goal(self, part: str, counts: bool) -> str:
        """Return "the length" for the listed name "length", or nothing if such a name needs no more."""

    def is_order(self, question: str) -> bool: ...

    def verdict(self, question: str, holds: bool) -> str:
        """Return the word that answers a yes-or-no question."""

    def choice(self, question: str, party: str) -> str:
        """Return the statement that answers "who" or "which"."""


@dataclass(frozen=True)
class LanguageRules:
    tidying: Tidying
    numbers: Numbers
    units: Units
    questions: Questions
    maths: Maths
    facts: Facts
    words: Words
    writing: Writing
    sentences: Sentences
