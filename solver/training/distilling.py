"""Learning from a larger model as well as from the labels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self, cast

import torch
from torch import Tensor, nn

from solver.checkpoints import find_checkpoint
from solver.limits import UserError
from solver.models.checkpoint import load_checkpoint
from solver.models.decoders.base import NEVER
from solver.models.decoders.goal_tree import GoalTreeDecoder
from solver.models.network import Network
from solver.models.targets import Sample
from solver.training.objective import Objective
from solver.training.recipe import Recipe

_TEMPERATURE = 2.0  # a teacher that knows its training problems is nearly certain of them
_CHOICE_WEIGHT, _STATE_WEIGHT = 0.5, 5.0


class Distilling(Objective):
    """Imitates the teacher's odds at each node of the gold tree, and its state at each token."""

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__(network, recipe)
        teacher = load_checkpoint(find_checkpoint(recipe.teacher), torch.device("cpu"))
        if _language(teacher) != _language(network):
            raise UserError(f"The teacher {recipe.teacher} has another system, vocabulary or constants.")
        self.teacher = teacher.requires_grad_(False)
        self.heads["states"] = nn.Linear(network.config.width, teacher.config.width)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.teacher.eval()
        return self

    def forward(self, batch: Sequence[Sample]) -> Tensor:
        """The main loss includes the imitation."""
        texts = [sample.tokens for sample in batch]
        decoder, teaching = (cast(GoalTreeDecoder, each.decoder) for each in (self.network, self.teacher))
        with torch.no_grad():
            shown = self.teacher.encoder(texts)
            odds = _softened(teaching.forced(teaching.remember(shown), batch)[0])
        encoding = self.network.encoder(texts)
        memory = decoder.remember(encoding)
        scores, confidence, right = decoder.forced(memory, batch)
        token_loss, side_loss = decoder.graded(memory, batch, scores, confidence, right)
        choices = (odds.exp() * (odds - _softened(scores))).sum() * _TEMPERATURE**2
        errors = (self.heads["states"](encoding.states).float() - shown.states).square().mean(-1)
        states = ((errors * shown.mask).sum(1) / shown.mask.sum(1)).sum()
        main_loss = token_loss + _CHOICE_WEIGHT * choices + _STATE_WEIGHT * states
        return torch.stack([main_loss, side_loss]) / len(batch)


def _language(network: Network) -> tuple[object, ...]:
    return network.config.system, network.tokenizer.vocabulary, network.config.constants


def _softened(log_probabilities: Tensor) -> Tensor:
    return (log_probabilities.clamp(min=NEVER) / _TEMPERATURE).log_softmax(-1)
