"""An encoder and a decoder, with the tokenizer and the grammar that they were trained with."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import nn

from solver.limits import UserError
from solver.models.config import ModelConfig
from solver.models.decoders.goal_tree import GoalTreeDecoder, Memory
from solver.models.encoders.pretrained import PretrainedEncoder
from solver.models.encoders.tokens import ProblemTokenizer, Tokens
from solver.models.grammar import Grammar


class Network(nn.Module):
    def __init__(self, config: ModelConfig, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.config = config
        self.tokenizer = ProblemTokenizer(vocabulary, config.encoder["max_position_embeddings"])
        self.grammar = Grammar(config.constants)
        self.encoder = PretrainedEncoder(config.encoder, config.width)
        self.decoder = GoalTreeDecoder(len(self.grammar.symbols), config.width, config.heads)

    def remember(self, batch: Sequence[Tokens]) -> Memory:
        return self.decoder.remember(self.encoder(batch))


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
