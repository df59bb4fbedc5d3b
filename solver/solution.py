"""The one record that pages, command line, exports and tests all read."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solver.story.script import Language

SCHEMA_VERSION = 1
Status = Literal["answered", "unsure", "refused"]
Caution = Literal["strict", "standard", "relaxed"]
Decoding = Literal["goals", "gated", "equations", "layers", "sequence"]


@dataclass(frozen=True)
class Reason:
    code: str
    message: str
    details: dict[str, str] = field(default_factory=dict)  # what the message was filled with


@dataclass(frozen=True)
class ReadQuantity:
    text: str
    start: int
    end: int
    value: str
    unit: str


@dataclass(frozen=True)
class Segment:
    size: float
    label: str
    kind: Literal["known", "asked", "gap"]


@dataclass(frozen=True)
class Bar:
    """One row of a bar model. `total` labels the whole row."""

    name: str
    segments: tuple[Segment, ...]
    total: str


@dataclass(frozen=True)
class Step:
    goal: str
    expression: str
    value: str | None  # None for a step that rewrites an equation
    unit: str
    text: str  # the whole line, as a pupil would write it
    why: str = ""  # the relation used, where one was recognised
    named: bool = False  # else `goal` only describes the operation
    needs: tuple[int, ...] = ()  # the earlier steps whose results it uses
    quantities: tuple[int, ...] = ()
    bars: tuple[Bar, ...] = ()
    by_teacher: bool = False  # `goal` is a teacher's wording
    by_assistant: bool = False
    column: tuple[str, ...] = ()  # the rows of its column layout, for a font of equal widths


@dataclass(frozen=True)
class SetUp:
    equation: str
    source: str  # the story's words that it comes from
    quantities: tuple[int, ...]


@dataclass(frozen=True)
class StraightLine:
    """ax + by = c"""

    a: float
    b: float
    c: float


@dataclass(frozen=True)
class Bound:
    """One end of a solution set on the number line."""

    relation: Literal["<", "≤", ">", "≥"]
    value: float
    text: str


@dataclass(frozen=True)
class Explanation:
    """What stands around the steps, in the problem's language and in textbook notation."""

    asked: tuple[str, ...]
    lets: tuple[str, ...]
    set_up: tuple[SetUp, ...]
    rejected: tuple[str, ...]
    checks: tuple[str, ...]
    combined: tuple[str, ...]
    other_method: tuple[str, ...]  # arithmetic for equations, an equation for arithmetic
    lines: tuple[StraightLine, ...]
    closing: str
    bounds: tuple[Bound, ...] = ()


@dataclass(frozen=True)
class Answer:
    value: str
    text: str
    label: str | None = None  # the part of the question that it answers, where that is known
    root: int = 0  # answers with different roots are alternatives
    choice: str | None = None  # "yes", "no", an option's letter, or the story's words for the party picked
    part: str | None = None  # the label of its part, as typed
    confidence: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Candidate:
    """A tree that the search finished."""

    formula: str
    probability: float
    answers: tuple[Answer, ...]
    problem: str | None  # the code of why it has no acceptable value
    chosen: bool


@dataclass(frozen=True)
class ShownRoot:
    unknowns: dict[str, str]
    latex: str
    rejected: str | None  # the code of the reason


@dataclass(frozen=True)
class ShownSystem:
    """The equations and their exact solution, typeset."""

    latex: tuple[str, ...]
    arithmetic: bool  # the letters only name results
    asked_latex: tuple[str, ...] = ()
    meanings: dict[str, str] = field(default_factory=dict)
    roots: tuple[ShownRoot, ...] = ()


@dataclass(frozen=True)
class GateReport:
    threshold: float
    signals: dict[str, float] = field(compare=False)  # their last digit depends on the batch
    doubts: tuple[Reason, ...]
    rival: Candidate | None = None  # a second reading that competes with the chosen one
    vetoed: bool = False  # a check holds the answer back, whatever the confidence
    readings: tuple[tuple[str, ...], ...] = ()  # if it is held back, the plans that a person may pick from


@dataclass(frozen=True)
class Token:
    """`text` is for people. Symbols that have no sign of their own are named by `key` in the wording."""

    text: str
    key: str | None
    kind: Literal["operator", "quantity", "constant", "unknown", "structure"]
    quantity: int | None
    probability: float


@dataclass(frozen=True)
class Node:
    token: Token
    parent: int | None
    last: int  # the node that finishes this subtree
    value: str | None
    confidence: float
    rivals: tuple[Token, ...]  # likeliest first, the chosen token among them
    attention: tuple[float, ...]  # by word; all zero where the node follows from others
    operator_share: float | None = (
        None  # β, where a gate splits the probability between operators and numbers
    )
    goal: str = ""  # what it finds, in words


@dataclass(frozen=True)
class Weighed:
    """A sub-expression that a bottom-up decoder kept or dropped."""

    formula: str
    probability: float
    kept: bool


@dataclass(frozen=True)
class Trace:
    words: tuple[tuple[int, int], ...]  # spans of the text
    nodes: tuple[Node, ...]  # in prefix order, which is the decoder's own unless it works in layers
    weakest: int
    decoding: Decoding = "goals"
    unknown_counts: tuple[float, ...] = ()  # the probability of one unknown, of two, ...
    layers: tuple[tuple[Weighed, ...], ...] = ()
    dependencies: tuple[tuple[int, int, str], ...] = ()  # head and dependent among the words, and relation
    comparisons: tuple[tuple[int, int], ...] = ()  # a larger and a smaller quantity


@dataclass(frozen=True)
class Assistance:
    """What came of asking the assistant."""

    model: str
    outcome: str  # agrees, other_reading, own_plan, parts, or the code of a fault
    message: str = ""
    used: bool = False  # the solution's confidence, and unless it agrees the plan too, rest on it
    measured: bool = False
    plan: tuple[str, ...] = ()
    suggestion: Solution | None = None  # its reading, where that is not the solution's; never `answered`
    divergence: int | None = None  # the first node at which its tree and the decoder's first guess differ


@dataclass(frozen=True, kw_only=True)
class Solution:
    schema: int = SCHEMA_VERSION
    id: str | None = None
    text: str
    lang: Language | None
    status: Status
    reason: Reason | None = None
    confidence: float = 0.0
    quantities: tuple[ReadQuantity, ...] = ()
    equations: tuple[str, ...] = ()
    unknowns: dict[str, str] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    answers: tuple[Answer, ...] = ()
    model: str | None = None  # None where no model ran
    system: ShownSystem | None = None
    candidates: tuple[Candidate, ...] = ()
    gate: GateReport | None = None
    trace: Trace | None = None
    plan: tuple[str, ...] = ()
    explanation: Explanation | None = None
    read_as: str = ""  # typed maths in textbook notation, as it was understood
    parts: tuple[Solution, ...] = ()  # each part as a story of its own, with its label as `id`
    assistant: Assistance | None = None  # None where it was not asked

    def with_confidence(self, confidence: float) -> Solution:
        answers = tuple(replace(answer, confidence=confidence) for answer in self.answers)
        return replace(self, confidence=confidence, answers=answers)

    def to_json(self) -> str:
        return json.dumps(self, default=vars, ensure_ascii=False)

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(self.to_json()))
