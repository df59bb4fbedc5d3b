"""Word pieces for a masked text, with one slot token and a few features for each quantity."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from solver.limits import MAX_QUANTITIES, Refusal
from solver.story.problem import SLOT, Kind, Problem
from solver.story.spans import Span

Units = Literal["pieces", "words", "characters"]  # word pieces come with a base model

SLOT_TOKEN = "[MASK]"  # pre-trained to stand for a word that must be understood from its context
_KINDS = tuple(Kind)
# A model sees roughly how large a number is, but never its digits.
_SIZES = [
    Fraction(edge) for edge in ("-1/1000000", "0", "0.999999", "1", "2", "3", "4", "12", "99", "1899", "2099")
]
FEATURE_SIZES = (len(_KINDS), 2 * (len(_SIZES) + 1), MAX_QUANTITIES)


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    slots: list[int]  # the position of each quantity
    features: list[tuple[int, int, int]]  # kind, size and rank by value of each quantity
    spans: list[Span]  # into the masked text
    edges: tuple[tuple[int, int, str], ...] = ()  # head, dependent and relation, where a parser ran


class ProblemTokenizer:
    def __init__(self, vocabulary: Sequence[str], max_tokens: int) -> None:
        self.vocabulary = list(vocabulary)
        self._max_tokens = max_tokens
        self._ids = {piece: index for index, piece in enumerate(vocabulary)}
        self.unknown_id = self._ids["[UNK]"]

    @cached_property
    def _pieces(self) -> Tokenizer:
        pieces = Tokenizer(models.WordPiece(self._ids, unk_token="[UNK]"))
        pieces.normalizer = normalizers.BertNormalizer(lowercase=True)
        pieces.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        return pieces

    def _split(self, text: str) -> tuple[list[int], list[Span]]:
        encoding = self._pieces.encode(text)
        return encoding.ids, encoding.offsets

    def __call__(self, problem: Problem) -> Tokens:
        ids, slots, spans = [self._ids["[CLS]"]], [], [(0, 0)]
        offset = 0
        for index, part in enumerate(problem.masked.text.split(SLOT)):
            if index:
                slots.append(len(ids))
                ids.append(self._ids[SLOT_TOKEN])
                spans.append((offset - 1, offset))
            pieces, places = self._split(part)
            ids += pieces
            spans += [(offset + start, offset + end) for start, end in places]
            offset += len(part) + 1
        if len(ids) >= self._max_tokens:
            raise Refusal("too_many_tokens", limit=self._max_tokens, found=len(ids) + 1)
        ranked = sorted({quantity.value for quantity in problem.quantities}, reverse=True)
        features = [
            (
                _KINDS.index(q.kind),
                2 * bisect_left(_SIZES, q.value) + (q.value.denominator > 1),
                ranked.index(q.value),
            )
            for q in problem.quantities
        ]
        return Tokens([*ids, self._ids["[SEP]"]], slots, features, [*spans, (0, 0)])
