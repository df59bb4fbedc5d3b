"""Word vectors and the bidirectional recurrent encoder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import torch
from jaxtyping import Bool, Float
from torch import Tensor, nn

from solver.limits import MAX_QUANTITIES
from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoder, Encoding, padded
from solver.models.encoders.tokens import FEATURE_SIZES, Tokens

Cell = Literal["gru", "lstm"]
CELLS = {"gru": nn.GRU, "lstm": nn.LSTM}
Grid = Float[Tensor, "batch token width"]


class WordVectors(nn.Module):
    """A quantity's slot also tells its kind, and with `numbered` whether it is the first, second, ..."""

    def __init__(self, words: int, width: int, numbered: bool = False) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width)
        self.kinds = nn.Embedding(FEATURE_SIZES[0], width)
        self.ordinals = nn.Embedding(MAX_QUANTITIES, width) if numbered else None
        for parameter in self.parameters():
            nn.init.normal_(parameter, std=0.3)

    def forward(self, batch: Sequence[Tokens]) -> tuple[Grid, Bool[Tensor, "batch token"]]:
        device = self.words.weight.device
        ids = padded([tokens.ids for tokens in batch], -1, device)
        quantities = [
            (row, slot, tokens.features[index][0], index)
            for row, tokens in enumerate(batch)
            for index, slot in enumerate(tokens.slots)
        ]
        rows, slots, kinds, ordinals = torch.tensor(quantities, dtype=torch.long, device=device).view(-1, 4).T
        extra = self.kinds(kinds) + (self.ordinals(ordinals) if self.ordinals else 0)
        return self.words(ids.clamp(min=0)).index_put((rows, slots), extra, accumulate=True), ids >= 0


def backwards(grid: Grid, mask: Tensor) -> Grid:
    """Each text in reverse, with its padding still last. On a CPU this beats packed sequences."""
    count, length = mask.shape
    places = (mask.sum(1, keepdim=True) - 1 - torch.arange(length, device=mask.device)) % length
    rows = places + length * torch.arange(count, device=mask.device)[:, None]
    return grid.flatten(0, 1).index_select(0, rows.flatten()).view_as(grid)


def recur(cell: nn.Module, inputs: Grid) -> Grid:
    """A CPU is twice as fast if the state is bf16 too, which autocast does not see to."""
    return cell(inputs.bfloat16() if torch.is_autocast_enabled("cpu") else inputs)[0].float()


class Bidirectional(nn.Module):
    """The two directions are added, as in GTS, or else concatenated with half of the width each."""

    def __init__(
        self, cell: Cell, inputs: int, width: int, layers: int, dropout: float, concatenated: bool = False
    ) -> None:
        super().__init__()
        self._concatenated = concatenated
        sizes, own = [inputs, *[width] * (layers - 1)], width // 2 if concatenated else width
        self.ahead, self.back = (
            nn.ModuleList(CELLS[cell](size, own, batch_first=True) for size in sizes) for _ in range(2)
        )
        self.dropout = Dropout(dropout)

    def forward(self, states: Grid, mask: Tensor) -> tuple[Grid, Float[Tensor, "batch width"]]:
        """The states, and the two directions' last ones joined."""
        for ahead_cell, back_cell in zip(self.ahead, self.back, strict=True):
            states = self.dropout(states)
            ahead = recur(ahead_cell, states)
            back = backwards(recur(back_cell, backwards(states, mask)), mask)
            states = self._joined(ahead, back)
        return states, self._joined(ahead[range(len(mask)), mask.sum(1) - 1], back[:, 0])

    def _joined(self, ahead: Tensor, back: Tensor) -> Tensor:
        return torch.cat([ahead, back], -1) if self._concatenated else ahead + back


class RecurrentEncoder(Encoder):
    def __init__(self, vectors: nn.Module, recurrent: Bidirectional) -> None:
        super().__init__()
        self.vectors, self.recurrent = vectors, recurrent

    def forward(self, batch: Sequence[Tokens]) -> Encoding:
        vectors, mask = self.vectors(batch)
        states, root = self.recurrent(vectors, mask)
        return Encoding.of(batch, states, mask, root)
