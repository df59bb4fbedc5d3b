"""What an evaluation run keeps of one problem: enough for every chart, with no model at hand."""

from __future__ import annotations

from dataclasses import dataclass

from solver.corpora.example import Example

CAUSES = (
    "label", "language", "reading", "inexpressible", "solving", "ranking", "search",
    "operator", "quantity", "swapped", "missing_step", "extra_step", "structure", "model",
)  # fmt: skip
TOKEN_CLASSES = ("+", "−", "×", "÷", "other_operator", "quantity", "constant", "unknown", "structure")


@dataclass(frozen=True)
class Tree:
    formula: str
    nodes: tuple[tuple[str, int], ...]  # in prefix order: each label, and its parent or -1
    log_probability: float


@dataclass(frozen=True)
class Record:
    example: Example
    status: str
    right: bool
    confidence: float
    seconds: float
    answers: tuple[str, ...] = ()
    reason: str = ""
    threshold: float | None = None  # None where the confidence decides nothing: a veto, or no model
    seen: bool | None = None  # its wording occurs in a training split; None if that is unknown
    cause: str = ""  # one of CAUSES, for a failure
    mistake: str = ""  # how the tree differs, where the cause is ranking or search
    predicted: Tree | None = None
    gold: Tree | None = None
    divergence: int | None = None  # the first node at which the trees differ
    gold_probability: float | None = None  # of the gold token there
    # At each gold node, given the gold nodes before it: its class, that of the likeliest token,
    # whether that token is right, and the equation that holds it (0 for what is asked).
    tokens: tuple[tuple[str, str, bool, int], ...] = ()
    operators: int | None = None  # these three describe the label, whatever the model
    unknowns: int | None = None
    unused: int | None = None
    topic: str = "other"
    assistant: str = ""  # what came of asking it
    details: tuple[tuple[str, str], ...] = ()  # what the reason's sentence is filled with
    # Of a problem with parts, the one that the cause, the reason and the trees are about.
    part: str = ""
    part_text: str = ""

    @property
    def answered(self) -> bool:
        return self.status == "answered"

    @property
    def scored(self) -> bool:
        """With no gold answer, a problem is neither right nor wrong."""
        return has_answer(self.example)


def has_answer(example: Example) -> bool:
    """People also leave a cell blank with a dash, a question mark or N/A."""
    filled = (answer for answer in example.answers if answer.upper().lstrip("#") != "N/A")
    return any(character.isalnum() for answer in filled for character in answer)
