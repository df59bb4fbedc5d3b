"""A decoder that writes the tokens one after another: a causal convolution, a recurrent cell, attention."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.algebra.expression import Plan
from solver.algebra.forms import normal_form
from solver.limits import MAX_QUANTITIES
from solver.models.beam import Beam, Choice, Hypothesis
from solver.models.decoders.base import Decoder, log_probability_of, right_tokens
from solver.models.decoders.memory import only
from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoding, padded
from solver.models.encoders.recurrent import CELLS, Cell, Grid, recur
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import MAX_NODES, NONE, OPENING, Cursor, Grammar
from solver.models.targets import Sample

_KERNEL, _DILATIONS = 3, (1, 2, 4)


class CausalConvolution(nn.Module):
    """Residual layers, in which a token sees only those before it, at ever wider steps."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Conv1d(width, width, _KERNEL, dilation=step) for step in _DILATIONS)
        self.dropout = Dropout(dropout)

    def forward(self, vectors: Grid) -> Grid:
        channels = vectors.transpose(1, 2)
        for step, layer in zip(_DILATIONS, self.layers, strict=True):
            past = nn.functional.pad(channels, ((_KERNEL - 1) * step, 0))
            channels = channels + self.dropout(layer(past).relu())
        return channels.transpose(1, 2)


class SequenceDecoder(Decoder):
    """A quantity is written by its place in the text: the first, the second, ..."""

    kind = "sequence"

    def __init__(
        self,
        grammar: Grammar,
        width: int,
        embedding: int,
        cell: Cell,
        dropout: float,
        beam: int,
        convolution: bool,
        normalised: bool,
    ) -> None:
        super().__init__(grammar)
        self._beam, self._normalised, self._size = beam, normalised, grammar.first_pointer + MAX_QUANTITIES
        self.tokens = nn.Embedding(self._size, embedding)
        self.convolution = CausalConvolution(embedding, dropout) if convolution else nn.Identity()
        self.cell = CELLS[cell](embedding + width, width, batch_first=True)
        self.query, self.dropout = nn.Linear(width, width), Dropout(dropout)
        self.out = nn.Sequential(
            nn.Linear(2 * width, width), nn.Tanh(), Dropout(dropout), nn.Linear(width, self._size)
        )

    def form(self, plan: Plan) -> Plan:
        """Sorting the terms of equations would name their unknowns out of order."""
        return plan.map(normal_form) if self._normalised and not plan.equations else plan

    def _next(
        self, text: Encoding, written: Sequence[Sequence[int]]
    ) -> tuple[Float[Tensor, "batch step choice"], Float[Tensor, "batch step token"]]:
        """The scores and the attention before each written token, and after the last."""
        inputs = self.convolution(self.tokens(padded([[NONE, *row] for row in written], 0, text.root.device)))
        problem = text.root[:, None].expand(-1, inputs.size(1), -1)
        states = recur(self.cell, self.dropout(torch.cat([inputs, problem], -1)))
        matches = self.query(states) @ text.states.transpose(1, 2) * states.size(-1) ** -0.5
        weights = matches.float().masked_fill(~text.mask[:, None], -torch.inf).softmax(-1)
        return self.out(torch.cat([states, weights @ text.states], -1)).float(), weights

    def _allowing(self, scores: Tensor, places: Sequence[tuple[Cursor, int]]) -> Tensor:
        rows = [
            self.grammar.allowed(cursor, count) + [False] * (MAX_QUANTITIES - count)
            for cursor, count in places
        ]
        allowed = torch.tensor(rows, device=scores.device)
        allowed[:, NONE] = False
        return scores.masked_fill(~allowed, -torch.inf).log_softmax(-1)

    def losses(self, memory: Encoding, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        scores, _ = self._next(memory, [sample.tree[:-1] for sample in batch])
        places = [
            (cursor, len(sample.tokens.slots))
            for sample in batch
            for cursor in accumulate(sample.tree[:-1], Cursor.after, initial=OPENING)
        ]
        scores = self._allowing(scores[padded([s.tree for s in batch], -1, scores.device) >= 0], places)
        right = right_tokens([tokens for sample in batch for tokens in sample.right], scores)
        return -log_probability_of(right, scores).sum(), scores.new_zeros(())

    def search(self, memory: Encoding, batch: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        return [
            Beam(self._search_one(memory, row, tokens, prefix), 0.0, [0.5] * len(tokens.slots))
            for row, tokens in enumerate(batch)
        ]

    def _search_one(
        self, text: Encoding, row: int, tokens: Tokens, prefix: Sequence[int]
    ) -> list[Hypothesis]:
        count, length = len(tokens.slots), len(tokens.ids)
        live, finished = [(Hypothesis((), 0.0), OPENING)], list[Hypothesis]()
        for size in range(MAX_NODES):
            scores, attention = self._next(only(text, [row] * len(live)), [each.tokens for each, _ in live])
            scores = self._allowing(scores[:, -1], [(cursor, count) for _, cursor in live])
            rows, looks = (
                scores[:, : self.grammar.first_pointer + count].tolist(),
                attention[:, -1].cpu().numpy(),
            )
            options = [
                (live[slot][0].score + score, slot, token)
                for slot, row_scores in enumerate(rows)
                for token, score in enumerate(row_scores)
                if score > -math.inf and (size >= len(prefix) or token == prefix[size])
            ]
            grown = []
            for total, slot, token in sorted(options, reverse=True)[: self._beam - len(finished)]:
                choice = Choice(token, rows[slot], math.exp(max(rows[slot])), looks[slot, :length])
                grown.append(
                    (Hypothesis((*live[slot][0].choices, choice), total), live[slot][1].after(token))
                )
            finished += [each for each, cursor in grown if not cursor.open]
            if not (live := [(each, cursor) for each, cursor in grown if cursor.open]):
                break
        return sorted(finished, key=lambda each: -each.score)
