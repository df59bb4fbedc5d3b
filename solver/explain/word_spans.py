"""The story's words, and attention moved from word pieces to them."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from solver.languages import rules_of
from solver.story.problem import Problem
from solver.story.spans import Span

if TYPE_CHECKING:
    from solver.models.encoders.tokens import Tokens


@dataclass(frozen=True)
class Words:
    spans: tuple[Span, ...]  # of the typed text
    of_token: tuple[int | None, ...]  # None for the encoder's start and end marks

    def gather(self, weights: list[float]) -> tuple[float, ...]:
        totals = [0.0] * len(self.spans)
        for word, weight in zip(self.of_token, weights, strict=True):
            if word is not None:
                totals[word] += weight
        return tuple(round(total, 4) for total in totals)


def split_words(problem: Problem, tokens: Tokens) -> Words:
    masked = problem.masked
    within_a_token = {place for start, end in tokens.spans for place in range(start + 1, end)}
    ends = rules_of(problem.lang).words.word_ends(masked.text)
    spans: list[Span] = []
    for start, end in pairwise([0, *(end for end in ends if end not in within_a_token)]):
        typed = masked.origin(start, end)
        if spans and typed[0] < spans[-1][1]:  # a quantity and its hint come from the same characters
            spans[-1] = spans[-1][0], max(spans[-1][1], typed[1])
        elif masked.text[start:end].strip():
            spans.append(typed)
    starts = [start for start, _ in spans]
    of_token = [
        max(0, bisect_right(starts, masked.origin(start, end)[0]) - 1) if start < end else None
        for start, end in tokens.spans
    ]
    return Words(tuple(spans), tuple(of_token))
