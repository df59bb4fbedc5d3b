"""What a run minimises, and the batches that it is given."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Protocol, TypeVar

from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from solver.models.network import Network
from solver.training.recipe import Recipe

Item = TypeVar("Item")
_BUCKET_BATCHES = 60
_MOST_TOKENS = 16_384  # in a batch, padding included: attention over the longest texts would fill a GPU


class Objective(nn.Module):
    """Solving, unless a subclass pre-trains."""

    solves = True

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__()
        self.network, self.recipe = network, recipe
        self.heads = nn.ModuleDict()  # trained beside the network, and left out of its checkpoint
        self.done = 0.0  # the share of the budget that is spent

    def forward(self, batch: Sequence[Any]) -> Tensor:
        """The main loss and the side loss, as means over the batch."""
        return self.network.losses(batch)


class Batches(Protocol):
    def epoch(self, number: int) -> list[list[Any]]:
        """The same batches for the same number, so that a run resumes where it stopped."""


@dataclass
class _Epochs(Dataset[list[list[Any]]]):
    batches: Batches

    def __getitem__(self, number: int) -> list[list[Any]]:
        return self.batches.epoch(number)


def epochs(batches: Batches, first: int, workers: int) -> Iterable[list[list[Any]]]:
    """Without end. Each worker prepares one epoch ahead."""
    return DataLoader(
        _Epochs(batches),
        batch_size=None,
        sampler=count(first),
        collate_fn=list,
        num_workers=workers,
        prefetch_factor=1 if workers else None,
    )


def batched(items: list[Item], size: int, length: Callable[[Item], int], rng: Random) -> list[list[Item]]:
    """In random order, but each of like length."""
    items, batches = rng.sample(items, len(items)), list[list[Item]]()
    for start in range(0, len(items), size * _BUCKET_BATCHES):
        batches.append([])
        for item in sorted(items[start : start + size * _BUCKET_BATCHES], key=length):
            if batches[-1] and len(batches[-1]) >= min(size, _MOST_TOKENS // length(item)):
                batches.append([])
            batches[-1].append(item)
    rng.shuffle(batches)
    return batches
