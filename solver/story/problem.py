"""What the reader hands to the rest of the pipeline."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from solver.algebra.expression import PI
from solver.story.lexicon import Cue
from solver.story.script import Language
from solver.story.spans import MappedText

SLOT = "\ue000"  # stands for one quantity in the masked text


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


class Form(StrEnum):
    """How a question wants its answer written."""

    PLAIN = "plain"
    PERCENT = "percent"
    FRACTION = "fraction"
    DISCOUNT = "discount"
    RATIO = "ratio"
    CLOCK = "clock"


@dataclass(frozen=True)
class Question:
    start: int
    end: int
    normal: str
    unit: str
    form: Form
    counts: bool  # asks for a whole number of things
    several: bool  # asks for more than one value: 各, 分别, "each", "the numbers"

    def asks(self, cue: Cue) -> bool:
        return cue.is_in(self.normal)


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

    def tells(self, cue: Cue) -> bool:
        return cue.is_in(self.normal)

    def __hash__(self) -> int:
        return hash(self.text)  # hashing every span would cost more than the caches save
