"""The story's words by jieba, and attention moved from word pieces to them."""

from __future__ import annotations

import logging
from bisect import bisect_right
from dataclasses import dataclass
from typing import TYPE_CHECKING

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
    import jieba  # it takes a second to load, and only traces need it

    jieba.setLogLevel(logging.WARNING)
    masked = problem.masked
    spans: list[Span] = []
    for word, start, end in jieba.tokenize(masked.text):
        typed = masked.origin(start, end)
        if spans and typed[0] < spans[-1][1]:  # a quantity and its hint come from the same characters
            spans[-1] = spans[-1][0], max(spans[-1][1], typed[1])
        elif word.strip():
            spans.append(typed)
    starts = [start for start, _ in spans]
    of_token = [
        max(0, bisect_right(starts, masked.origin(start, end)[0]) - 1) if start < end else None
        for start, end in tokens.spans
    ]
    return Words(tuple(spans), tuple(of_token))
