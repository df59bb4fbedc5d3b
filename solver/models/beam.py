"""What a search finds, as plain values."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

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

    @classmethod
    def implied(cls, token: int, choices: int, length: int) -> Choice:
        """A node that follows from the others, so that the decoder neither weighed it nor read for it."""
        scores = [0.0 if each == token else -math.inf for each in range(choices)]
        return cls(token, scores, 1.0, np.zeros(length, dtype=np.float32))


@dataclass(frozen=True)
class Pairing:
    """A sub-expression that a bottom-up decoder weighed."""

    tokens: tuple[int, ...]
    probability: float
    kept: bool


@dataclass(frozen=True)
class Hypothesis:
    choices: tuple[Choice, ...]
    score: float
    unknown_counts: tuple[float, ...] = ()  # the probability of one unknown, of two, ...
    layers: tuple[tuple[Pairing, ...], ...] = ()
    stopped: bool = False  # a token was too unlikely for the tree to be solved

    @property
    def tokens(self) -> list[int]:
        return [choice.token for choice in self.choices]


@dataclass(frozen=True)
class Beam:
    finished: list[Hypothesis]  # likeliest first
    unanswerable: float  # the probability that the root gave to "none"
    relevance: list[float]  # for each quantity, the probability that the solution needs it
