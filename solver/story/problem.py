"""What the reader hands to the rest of the pipeline."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from solver.algebra.expression import PI, Number
from solver.story.lexicon import Cue
from solver.story.script import Language
from solver.story.spans import MappedText

SLOT = "\ue000"  # stands for one quantity in the masked text
SHARE_SLOT = "\ue001"  # or for one that is a fraction or a percentage, where a pattern must tell them apart


class Kind(StrEnum):
    NUMBER = "number"
    FRACTION = "fraction"
    PERCENT = "percent"
    DISCOUNT = "discount"
    MULTIPLE = "multiple"
    CLOCK = "clock"


@dataclass(frozen=True)
class Quantity:
    text: str
    start: int
    end: int
    value: Fraction
    unit: str
    kind: Kind

    @property
    def is_a_fraction(self) -> bool:
        """Whether it is written as one. A share may also be a decimal, as in "0.8 of the pears"."""
        is_a_decimal = "." in self.text and 10**9 % self.value.denominator == 0
        return "/" in self.text or (self.kind == Kind.FRACTION and not is_a_decimal)


class Form(StrEnum):
    """How a question wants its answer written."""

    PLAIN = "plain"
    PERCENT = "percent"
    FRACTION = "fraction"
    DISCOUNT = "discount"
    RATIO = "ratio"
    CLOCK = "clock"
    YES_NO = "yes_no"
    WHICH = "which"


@dataclass(frozen=True)
class Question:
    start: int
    end: int
    normal: str
    unit: str
    form: Form
    counts: bool  # asks for a whole number of things
    several: bool  # asks for more than one value: 各, 分别, "each", "the numbers"
    margin: Question | None = None  # "by how much?", which the same comparison answers
    only_if: bool | None = None  # a margin may be wanted only after a yes, or only after a no

    @property
    def compares(self) -> bool:
        return self.form in (Form.YES_NO, Form.WHICH)

    def asks(self, cue: Cue) -> bool:
        return cue.is_in(self.normal)


@dataclass(frozen=True)
class Option:
    letter: str
    text: str


@dataclass(frozen=True)
class Rounding:
    places: int  # decimal places; -1 for tens
    up: bool


@dataclass(frozen=True)
class Problem:
    """All spans index `text`, which is as typed."""

    text: str
    lang: Language
    quantities: tuple[Quantity, ...]
    questions: tuple[Question, ...]
    vague: tuple[str, ...]  # amounts such as 两三个, which are not turned into numbers
    normal: str
    masked: MappedText  # the normal text with a SLOT for each quantity: what a model reads
    rounding: Rounding | None = None
    pi: Fraction = PI  # or the value that the text states
    keeps_pi: bool = False  # the answer is wanted in terms of π
    options: tuple[Option, ...] = ()
    unanswered: str = ""  # a question, as typed, of a kind that no plan answers
    places: tuple[int, ...] = ()  # where cells were left out, each quantity's index among all of them

    @property
    def numbers(self) -> list[Number]:
        """Each quantity as a leaf of a plan."""
        return [Number(quantity.value, index) for index, quantity in enumerate(self.quantities)]

    @property
    def masked_with_shares(self) -> str:
        slots = (SHARE_SLOT if q.kind in (Kind.FRACTION, Kind.PERCENT) else SLOT for q in self.quantities)
        return re.sub(SLOT, lambda _: next(slots), self.masked.text)

    def place_of(self, quantity: int) -> int:
        return self.places[quantity] if self.places else quantity

    def tells(self, cue: Cue) -> bool:
        return cue.is_in(self.normal)

    def bound(self, question: Question) -> Cue | None:
        """Return AT_MOST or AT_LEAST if the question's sentence says just one of them."""
        said = [
            cue
            for cue in (Cue.AT_MOST, Cue.AT_LEAST)
            if cue.is_in(self.text[question.start : question.end].lower())
        ]
        return said[0] if len(said) == 1 else None

    def __hash__(self) -> int:
        return hash(self.text)  # hashing every span would cost more than the caches save
