"""The processes that train one model together under `torchrun`. Without it, a team of one."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

# Imported once a group exists, its default arguments would keep the group's threads alive into the exit.
import torch.distributed.nn
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel

from solver.limits import UserError
from solver.training.objective import Item, Objective


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the leader writes and prints."""
        return self.rank == 0

    def together(self, objective: Objective) -> nn.Module:
        if self.size == 1:
            return objective
        # A share with only short trees leaves some of the decoder unused.
        return DistributedDataParallel(objective, find_unused_parameters=True)

    def share(self, batch: list[Item]) -> tuple[list[Item], float]:
        """This process's problems, and the weight under which the team's mean is the whole batch's."""
        own = batch[self.rank :: self.size]
        return own or batch[:1], len(own) * self.size / len(batch)

    def wait(self) -> None:
        if self.size > 1:
            distributed.barrier()

    def mean(self, value: float) -> float:
        if self.size == 1:
            return value
        total = torch.tensor(value, dtype=torch.float64, device=self.device)
        distributed.all_reduce(total)
        return total.item() / self.size


@contextmanager
def join_team(device: torch.device) -> Iterator[Team]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Team(device)
        return
    if device.type == "mps":
        raise UserError("Several processes train on CUDA or the CPU. Pass --device cpu.")
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield Team(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
