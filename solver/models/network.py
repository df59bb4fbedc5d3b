"""An encoder and a decoder, with the tokenizer and the grammar that they were trained with."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from solver.limits import UserError
from solver.models.config import ModelConfig
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import Grammar
from solver.models.system import find_system
from solver.models.targets import Sample


class Network(nn.Module):
    def __init__(self, config: ModelConfig, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.config, self.system = config, find_system(config.system)
        if advice := self.system.lacks(config.lang):
            raise UserError(advice)
        self.grammar = Grammar(config.constants, config.compares)
        options = self.system.options.model_validate(config.options)
        self.tokenizer, self.encoder, self.decoder = self.system.build(
            config, options, vocabulary, self.grammar
        )

    def remember(self, batch: Sequence[Tokens]) -> Any:
        return self.decoder.remember(self.encoder(batch))

    def losses(self, batch: Sequence[Sample]) -> Tensor:
        """That of the tokens and that of the side branches, as means over the problems."""
        memory = self.remember([sample.tokens for sample in batch])
        return torch.stack(self.decoder.losses(memory, batch)) / len(batch)


def pick_device(name: str | None = None, training: bool = False) -> torch.device:
    """Return the device that is named, or else CUDA, or else the CPU. Only training takes MPS unasked."""
    available = {"cuda": _cuda_runs(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = name or next(
        kind for kind, present in available.items() if present and (training or kind != "mps")
    )
    kind, _, number = name.partition(":")
    if not available.get(kind) or (number and number not in map(str, range(torch.cuda.device_count()))):
        choices = ", ".join(kind for kind, present in available.items() if present)
        too_old = kind == "cuda" and torch.cuda.is_available() and not available["cuda"]
        cause = "is too old for this build of PyTorch" if too_old else "is not available here"
        raise UserError(f"The device {name!r} {cause}. Available: {choices}.")
    return torch.device(name)


def _cuda_runs() -> bool:
    """A card older than every architecture that the wheel was built for is found, but can run nothing."""
    if not torch.cuda.is_available():
        return False
    built = [int(number) for arch in torch.cuda.get_arch_list() for number in re.findall(r"^sm_(\d+)", arch)]
    major, minor = torch.cuda.get_device_capability()
    return 10 * major + minor >= min(built, default=0)


def has_bf16(device: torch.device) -> bool:
    """Without the instructions for it, bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
