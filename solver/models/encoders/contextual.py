"""Word vectors in the manner of ELMo: a learned mix of the layers of a frozen, two-way language model."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.models.encoders.base import padded
from solver.models.encoders.recurrent import WordVectors, backwards, recur
from solver.models.encoders.tokens import Tokens

_LAYERS = 2


class LanguageModel(nn.Module):
    def __init__(self, words: int, width: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width)
        self.ahead, self.back = (
            nn.ModuleList(nn.LSTM(width, width, batch_first=True) for _ in range(_LAYERS)) for _ in range(2)
        )

    def forward(self, ids: Tensor, mask: Tensor) -> Float[Tensor, "layer direction batch token width"]:
        ahead = back = self.words(ids)
        layers = [torch.stack([ahead, back])]
        for ahead_cell, back_cell in zip(self.ahead, self.back, strict=True):
            ahead = ahead + recur(ahead_cell, ahead)
            back = back + backwards(recur(back_cell, backwards(back, mask)), mask)
            layers.append(torch.stack([ahead, back]))
        return torch.stack(layers)


class ContextualVectors(WordVectors):
    """The mix is added to word vectors that do learn from the equations."""

    def __init__(self, words: int, width: int, numbered: bool = False) -> None:
        super().__init__(words, width, numbered)
        self.language_model = LanguageModel(words, width // 2).requires_grad_(False)
        self.shares, self.strength = nn.Parameter(torch.zeros(_LAYERS + 1)), nn.Parameter(torch.tensor(0.3))

    def forward(self, batch: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        vectors, mask = super().forward(batch)
        layers = self.language_model(padded([tokens.ids for tokens in batch], 0, mask.device), mask)
        ahead, back = (self.shares.softmax(0).view(-1, 1, 1, 1, 1) * layers).sum(0)
        return vectors + self.strength * torch.cat([ahead, back], -1), mask
