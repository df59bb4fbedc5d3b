"""An encoder and a decoder, with the tokenizer and the grammar that they were trained with."""

from __future__ import annotations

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
        self.grammar = Grammar(config.constants)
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


def pick_device(name: str | None = None) -> torch.device:
    """CUDA, else MPS, else the CPU, unless one is named."""
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = name or next(kind for kind, present in available.items() if present)
    kind, _, number = name.partition(":")
    if not available.get(kind) or (number and number not in map(str, range(torch.cuda.device_count()))):
        choices = ", ".join(kind for kind, present in available.items() if present)
        raise UserError(f"The device {name!r} is not available here. Available: {choices}.")
    return torch.device(name)


def has_bf16(device: torch.device) -> bool:
    """Without the instructions for it, bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
