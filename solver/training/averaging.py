"""The mean of several checkpoints that were trained on from the same one."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

import torch

from solver.limits import UserError
from solver.models.checkpoint import load_checkpoint, save_checkpoint
from solver.training.card import write_card_of_mean


def write_mean(folders: Sequence[Path], out: Path) -> None:
    """The mean takes the first checkpoint's recipe, and has no gate yet."""
    if out.exists():
        raise UserError(f"{out} exists already. Name a new folder.")
    first, *others = (load_checkpoint(folder, torch.device("cpu")) for folder in folders)
    for folder, other in zip(folders[1:], others, strict=True):
        if (other.config, other.tokenizer.vocabulary) != (first.config, first.tokenizer.vocabulary):
            raise UserError(f"{folder} has another shape or vocabulary than {folders[0]}.")
    states = [network.state_dict() for network in (first, *others)]
    for name, weight in states[0].items():
        if weight.is_floating_point():
            weight.copy_(torch.stack([state[name] for state in states]).mean(0))
    save_checkpoint(first, out)
    if (recipe := folders[0] / "recipe.json").is_file():
        shutil.copyfile(recipe, out / recipe.name)
    write_card_of_mean(folders, out)
