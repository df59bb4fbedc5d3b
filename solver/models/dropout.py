"""Dropout that draws eight decisions with each random number. Torch's own is a tenth of a small CPU run."""

import torch
from torch import Tensor, nn


class Dropout(nn.Module):
    def __init__(self, share: float) -> None:
        super().__init__()
        self._dropped = min(255, round(256 * share))  # of the values of a byte

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self._dropped:
            return values
        words = values.new_empty(values.numel() // 8 + 1, dtype=torch.int64).random_(-(2**63), None)
        kept = words.view(torch.uint8)[: values.numel()].view(values.shape) >= self._dropped
        return values * kept.to(values.dtype).mul_(256 / (256 - self._dropped))
