"""GET's classifier: which pairs of items, under which operators, belong in the solution."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from jaxtyping import Bool, Float
from torch import Tensor, nn

from solver.models.decoders.gts import Gated
from solver.models.decoders.items import COMMUTATIVE, JOINS, Items
from solver.models.decoders.memory import only
from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoding, padded
from solver.models.grammar import EQUALS, FIRST_CONSTANT, FIRST_UNKNOWN, arity


@dataclass(frozen=True)
class Text:
    keys: Float[Tensor, "batch head token part"]
    values: Float[Tensor, "batch head token part"]
    mask: Bool[Tensor, "batch token"]
    root: Float[Tensor, "batch width"]
    embeddings: Float[Tensor, "batch choice width"]


@dataclass(frozen=True)
class Judged:
    logits: Float[Tensor, "batch left right join"]  # -inf where there is no such candidate
    attention: Float[Tensor, "batch head pair token"]


class PairClassifier(nn.Module):
    """An item's state is its vector and its LSTM cell, side by side."""

    def __init__(
        self, symbols: int, width: int, heads: int, dropout: float, unordered: bool, scaled: bool
    ) -> None:
        super().__init__()
        self._heads, self._unordered, self._scale = heads, unordered, width**-0.5 if scaled else 1.0
        self.symbols = nn.Parameter(0.3 * torch.randn(symbols, width))
        self.unknown = Gated(2 * width, width, dropout)
        self.from_left, self.from_right = nn.Linear(width, 5 * width), nn.Linear(width, 5 * width, False)
        self.query = nn.Linear(width, width) if heads else None
        self.key_value = nn.Linear(width, 2 * width if heads else 2)
        self.dropout, self.problem = Dropout(dropout), nn.Linear(width, width)
        self.hidden, self.out = nn.Linear((2 if heads else 1) * width, width), nn.Linear(width, len(JOINS))
        self.keep = Gated(3 * width, width, dropout)
        nn.init.constant_(self.out.bias, -6.0)  # nearly every candidate is dropped

    def read(self, encoding: Encoding) -> Text:
        keys, values = (
            half.unflatten(-1, (self._heads or 1, -1)).transpose(1, 2).contiguous()
            for half in self.key_value(encoding.states).chunk(2, -1)
        )
        symbols = self.symbols.expand(len(keys), -1, -1)
        names = symbols[:, FIRST_UNKNOWN:FIRST_CONSTANT]
        unknowns = names + self.unknown(names, encoding.root[:, None].expand_as(names))
        parts = symbols[:, :FIRST_UNKNOWN], unknowns, symbols[:, FIRST_CONSTANT:], encoding.quantities
        return Text(
            keys * self._scale, values, encoding.mask, self.problem(encoding.root), torch.cat(parts, 1)
        )

    def _meet(self, text: Text, left: Tensor, right: Tensor) -> tuple[Tensor, ...]:
        """States that broadcast to [batch, a, b] give each pair's logits, features, cell and attention."""
        (left, left_cell), (right, right_cell) = left.chunk(2, -1), right.chunk(2, -1)
        gates, fresh = (self.from_left(left) + self.from_right(right)).split(4 * left.size(-1), -1)
        enter, keep_left, keep_right, leave = gates.sigmoid().chunk(4, -1)
        cells = (enter * fresh.tanh() + keep_left * left_cell + keep_right * right_cell).flatten(1, 2)
        vectors = seen = leave.flatten(1, 2) * cells.tanh()
        weights = vectors.new_zeros(len(vectors), 1, vectors.size(1), text.mask.size(1))
        if self.query:
            queries = self.query(vectors).unflatten(-1, (self._heads, -1)).transpose(1, 2)
            barred = text.keys.new_zeros(text.mask.shape).masked_fill(~text.mask, -torch.inf)
            weights = (queries @ text.keys.transpose(-1, -2) + barred[:, None, None]).softmax(-1)
            seen = torch.cat([vectors, (weights @ text.values).transpose(1, 2).flatten(2)], -1)
        features = (self.hidden(self.dropout(seen)) + text.root[:, None]).relu()
        return self.out(features).float(), torch.cat([vectors, features], -1), cells, weights

    def _states(self, text: Text, batch: Sequence[Items]) -> Float[Tensor, "batch item state"]:
        device = text.root.device
        tokens = padded([[item.token for item in items] for items in batch], 0, device)
        own = text.embeddings.gather(1, tokens[..., None].expand(-1, -1, text.root.size(-1)))
        states = torch.cat([self.dropout(own), own], -1)
        for layer in range(1, max(item.layer for items in batch for item in items) + 1):
            table = [
                (row, place, item.left, item.right, item.token - EQUALS, item.token in COMMUTATIVE)
                for row, items in enumerate(batch)
                for place, item in enumerate(items)
                if item.layer == layer
            ]
            rows, places, left, right, joins, commutes = torch.tensor(table, device=device).T
            both = torch.stack([states[rows, left], states[rows, right]], 1)[:, :, None]
            logits, features, cells, _ = self._meet(only(text, rows), both, both.flip(1))
            # Of the equivalent trees, follow the one that the model itself prefers, node by node.
            each = torch.arange(len(rows), device=device)
            swap = ((logits[each, 1, joins] > logits[each, 0, joins]) * commutes) * self._unordered
            vectors = self.keep(features[each, swap], own[rows, places])
            states = states.index_put((rows, places), torch.cat([vectors, cells[each, swap]], -1))
        return states

    def forward(self, text: Text, batch: Sequence[Items]) -> Judged:
        """Every pair is a candidate once: in the layer after the later of its two items."""
        states, device = self._states(text, batch), text.root.device
        count, size, _ = states.shape
        logits, _, _, attention = self._meet(text, states[:, :, None], states[:, None])
        logits = logits.view(count, size, size, -1)
        pairable = padded([[i.token != EQUALS for i in items] for items in batch], False, device, torch.bool)
        unknown = padded([[i.has_unknown for i in items] for items in batch], False, device, torch.bool)
        kinds = [
            (arity(token) == 1, token in COMMUTATIVE and self._unordered, token == EQUALS) for token in JOINS
        ]
        unary, unordered, equates = torch.tensor(kinds, device=device).T
        places = torch.arange(size, device=device)
        apart = (places - places[:, None])[..., None]
        barred = (unary & (apart != 0)) | (unordered & (apart < 0)) | (equates & (apart == 0))
        barred = barred | ~(pairable[:, :, None] & pairable[:, None])[..., None]
        barred = barred | (equates & ~(unknown[:, :, None] | unknown[:, None])[..., None])
        logits = torch.where(unordered, logits.maximum(logits.transpose(1, 2)), logits)
        return Judged(logits.masked_fill(barred, -torch.inf), attention)
