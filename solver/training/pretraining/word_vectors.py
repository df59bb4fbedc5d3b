"""Word vectors from the problems' texts: word2vec, or a two-way language model."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from solver.models.encoders.base import padded
from solver.models.encoders.tokens import Tokens
from solver.models.network import Network
from solver.training.pretraining.texts import TextObjective
from solver.training.recipe import Recipe

_WINDOW, _NEGATIVES, _NOISE_WORDS = 4, 5, 64


class SkipGram(TextObjective):
    """With negative sampling. The noise words are drawn from the batch, and shared by all its pairs."""

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__(network, recipe)
        self.words = self.part("encoder.vectors.words")
        self.heads["contexts"] = contexts = nn.Embedding(*self.words.weight.shape)
        nn.init.zeros_(contexts.weight)

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        ids = padded([tokens.ids for tokens in batch], -1, self.words.weight.device)
        present, places = ids >= 0, torch.arange(ids.size(1), device=ids.device)
        apart = (places - places[:, None]).abs()
        near = (apart > 0) & (apart <= _WINDOW) & present[:, None] & present[:, :, None]
        centres, contexts = self.words(ids.clamp(min=0)), self.heads["contexts"](ids.clamp(min=0))
        noise = contexts[present][torch.randint(int(present.sum()), (_NOISE_WORDS,))]
        pulled = (softplus(-(centres @ contexts.transpose(1, 2)).float()) * near).sum()
        pushed = (softplus((centres @ noise.T).float()).mean(-1) * near.sum(-1)).sum()
        loss = (pulled + _NEGATIVES * pushed) / near.sum()
        return torch.stack([loss, loss.new_zeros(())])


class LanguageModelling(TextObjective):
    """Each word is foretold from the words before it, and from those after it."""

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__(network, recipe)
        self.model = self.part("encoder.vectors.language_model")
        words, width = self.model.words.weight.shape
        # The vocabulary is in order of frequency, so most words are found in a small first softmax.
        self.heads["words"] = nn.AdaptiveLogSoftmaxWithLoss(width, words, [words // 12 + 1], div_value=1.0)

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        ids = padded([tokens.ids for tokens in batch], -1, self.model.words.weight.device)
        ahead, back = self.model(ids.clamp(min=0), ids >= 0)[-1]
        pairs = ids[:, 1:] >= 0
        states = torch.cat([ahead[:, :-1][pairs], back[:, 1:][pairs]])
        with torch.autocast(ids.device.type, enabled=False):
            loss = self.heads["words"](states, torch.cat([ids[:, 1:][pairs], ids[:, :-1][pairs]])).loss
        return torch.stack([loss, loss.new_zeros(())])
