"""What a search finds, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jaxtyping import Float
    from numpy import ndarray


@dataclass(frozen=True)
class Choice:
    """One node, as the decoder met it."""

    token: int
    log_probabilities: list[float]
    confidence: float
    attention: Float[ndarray, " token"]

    @property
    def log_probability(self) -> float:
        return self.log_probabilities[self.token]


@dataclass(frozen=True)
class Hypothesis:
    choices: tuple[Choice, ...]
    score: float

    @property
    def tokens(self) -> list[int]:
        return [choice.token for choice in self.choices]


@dataclass(frozen=True)
class Beam:
    finished: list[Hypothesis]  # likeliest first
    unanswerable: float  # the probability that the root gave to "none"
    relevance: list[float]  # for each quantity, the probability that the solution needs it
