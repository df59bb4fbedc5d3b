"""From Python lists to a device."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import Any

import torch
from torch import Tensor


def upload(values: Any, device: torch.device, dtype: torch.dtype = torch.long) -> Tensor:
    """A plain copy to a GPU waits until all its queued work is done. One from pinned memory does not."""
    tensor = torch.as_tensor(values, dtype=dtype)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def upload_indices(device: torch.device, *lists: Sequence[int]) -> tuple[Tensor, ...]:
    """Several lists in one copy."""
    return upload(list(chain(*lists)), device).split([len(each) for each in lists])
