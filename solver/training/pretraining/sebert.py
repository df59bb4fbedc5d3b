"""SeBERT's continued pre-training: masking in stages, and five tasks. A text serves one purpose at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, permutations
from random import Random
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from solver.limits import UserError
from solver.models.encoders.pretrained import PretrainedEncoder
from solver.models.encoders.tokens import SLOT_TOKEN, Tokens
from solver.models.network import Network
from solver.training.pretraining.annotation import RELATIONS, Annotated, Group, annotate
from solver.training.pretraining.texts import TextObjective
from solver.training.recipe import Recipe

_MASKED_SHARE = 0.15
_CLAUSE_TASK_SHARE = 0.12  # of the texts, for each of the three tasks on clauses
_ORDERS = [order for parts in (2, 3) for order in permutations(range(parts))]
_CLASSES = {
    "capitals": 2,
    "keywords": 2,
    "reordering": len(_ORDERS),
    "distance": 3,
    "discourse": len(RELATIONS),
}
_ADJACENT, _SAME_PROBLEM, _OTHER_PROBLEM = range(3)


@dataclass
class _Exercise:
    tokens: Tokens
    labels: dict[str, list[tuple[int, int]]] = field(default_factory=dict)  # by head: a place and its class


def _spliced(*parts: tuple[Annotated, Group]) -> Tokens:
    """The chosen tokens of texts, as one text with [SEP] after each part."""
    ids, slots, features = parts[0][0].ids[:1], [], []
    for text, places in parts:
        quantities = dict(zip(text.tokens.slots, text.tokens.features, strict=True))
        for place in places:
            if place in quantities:
                slots.append(len(ids))
                features.append(quantities[place])
            ids.append(text.ids[place])
        ids.append(text.ids[-1])
    return Tokens(ids, slots, features, [])


def _reordering(text: Annotated, other: Annotated, rng: Random) -> _Exercise | None:
    order = rng.choice(_ORDERS)
    if len(text.clauses) < len(order):
        return None
    cuts = [0, *sorted(rng.sample(range(1, len(text.clauses)), len(order) - 1)), len(text.clauses)]
    parts = [
        [place for clause in text.clauses[start:end] for place in clause] for start, end in pairwise(cuts)
    ]
    shuffled = _spliced((text, [place for index in order for place in parts[index]]))
    return _Exercise(shuffled, {"reordering": [(0, _ORDERS.index(order))]})


def _distance(text: Annotated, other: Annotated, rng: Random) -> _Exercise | None:
    distance, first = rng.randrange(3), rng.randrange(len(text.clauses))
    seconds = {
        _ADJACENT: [(text, c) for index, c in enumerate(text.clauses) if abs(index - first) == 1],
        _SAME_PROBLEM: [(text, c) for index, c in enumerate(text.clauses) if abs(index - first) > 1],
        _OTHER_PROBLEM: [(other, clause) for clause in other.clauses if other is not text],
    }[distance]
    if not seconds:
        return None
    return _Exercise(
        _spliced((text, text.clauses[first]), rng.choice(seconds)), {"distance": [(0, distance)]}
    )


def _discourse(text: Annotated, other: Annotated, rng: Random) -> _Exercise | None:
    if not text.links:
        return None
    first, second, relation = rng.choice(text.links)
    return _Exercise(_spliced((text, first), (text, second)), {"discourse": [(0, relation)]})


_ON_CLAUSES = {"reordering": _reordering, "distance": _distance, "discourse": _discourse}


class _MaskedWords(nn.Module):
    """Scores words by their embeddings."""

    def __init__(self, words: Tensor) -> None:
        super().__init__()
        count, width = words.shape
        self.change = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width))
        self.bias, self.words = nn.Parameter(torch.zeros(count)), nn.Buffer(words.detach(), persistent=False)

    def forward(self, states: Tensor) -> Tensor:
        return self.change(states) @ self.words.T + self.bias


class SebertObjective(TextObjective):
    prepare = staticmethod(annotate)

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__(network, recipe)
        self._plan = recipe.pretraining
        if not self._plan.masking and not self._plan.tasks:
            raise UserError("Pre-training needs a masking stage or a task.")
        words = self.part("encoder.bert").embeddings.word_embeddings.requires_grad_(False).weight
        network.encoder.get_submodule("features").requires_grad_(True)
        self._mask, self._words = network.tokenizer.vocabulary.index(SLOT_TOKEN), len(words)
        self._longest = network.config.encoder["max_position_embeddings"]
        self.heads["masked"] = _MaskedWords(words)
        self.heads.update({task: nn.Linear(words.size(1), _CLASSES[task]) for task in self._plan.tasks})

    def _hidden(self, text: Annotated, rng: Random) -> list[int]:
        """The places to mask: the stage's groups first, then single tokens up to the share."""
        stages = self._plan.masking
        stage = stages[min(int(self.done * len(stages)), len(stages) - 1)]
        groups = {"token": [], "phrase": text.phrases, "entity": text.entities}[stage]
        singles = [[place] for place in range(1, len(text.ids) - 1)]
        hidden: set[int] = set()
        for group in rng.sample(groups, len(groups)) + rng.sample(singles, len(singles)):
            if len(hidden) >= _MASKED_SHARE * len(singles):
                break
            hidden |= set(group) - set(text.tokens.slots)
        return sorted(hidden)

    def _on_words(self, text: Annotated, rng: Random) -> _Exercise:
        ids, hidden = list(text.ids), self._hidden(text, rng) if self._plan.masking else []
        for place in hidden:
            ids[place] = rng.choices((self._mask, rng.randrange(self._words), ids[place]), (8, 1, 1))[0]
        labels = {"masked": [(place, text.ids[place]) for place in hidden]}
        for task, marked in (("capitals", text.capitals), ("keywords", text.keywords)):
            if task in self._plan.tasks and marked is not None:
                labels[task] = [(place, int(place in marked)) for place in range(1, len(ids) - 1)]
        return _Exercise(replace(text.tokens, ids=ids), labels)

    def _exercise(self, text: Annotated, other: Annotated, rng: Random) -> _Exercise:
        for task, make in _ON_CLAUSES.items():
            if task in self._plan.tasks and text.clauses and rng.random() < _CLAUSE_TASK_SHARE:
                exercise = make(text, other, rng)
                if exercise and len(exercise.tokens.ids) <= self._longest:
                    return exercise
        return self._on_words(text, rng)

    def forward(self, batch: Sequence[Annotated]) -> Tensor:
        rng = Random(int(torch.randint(2**62, ())))
        exercises = [self._exercise(text, rng.choice(batch), rng) for text in batch]
        encoder = cast("PretrainedEncoder", self.network.encoder)
        states = encoder.bert(*encoder.embed([each.tokens for each in exercises]))
        labels: dict[str, list[tuple[int, int]]] = defaultdict(list)
        start = 0
        for exercise in exercises:
            for head, marks in exercise.labels.items():
                labels[head] += [(start + place, label) for place, label in marks]
            start += len(exercise.tokens.ids)
        losses = 0 * states.sum().float().repeat(2)  # a batch may hold nothing to learn from
        for head, marks in labels.items():
            if marks:
                rows, classes = torch.tensor(marks, device=states.device).T
                losses[int(head != "masked")] += cross_entropy(
                    self.heads[head](states[rows]).float(), classes
                )
        return losses
