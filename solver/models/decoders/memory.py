"""What a top-down decoder keeps of a batch of problems: everything that is the same at every node."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any, TypeVar

from jaxtyping import Bool, Float
from torch import Tensor

Batched = TypeVar("Batched", bound=Any)


@dataclass(frozen=True)
class Memory:
    keys: Float[Tensor, "batch ... part"]  # of the text, for attention
    values: Float[Tensor, "batch ... part"]
    mask: Bool[Tensor, "batch token"]
    root: Float[Tensor, "batch width"]
    embeddings: Float[Tensor, "batch choice width"]  # of the symbols, then of the quantities
    pointer_keys: Float[Tensor, "batch pointer width"]  # of the choices that are scored by their embedding
    offered: Bool[Tensor, "batch choice"]  # what the decoder may write, if the grammar allows it
    relevance: Float[Tensor, "batch quantity"]  # the logit that the solution needs the quantity
    pending: Float[Tensor, "batch quantity width"]  # what it adds to every goal until it has been used


def only(batch: Batched, kept: Tensor | slice | list[int]) -> Batched:
    """Some rows of a dataclass of tensors."""
    return type(batch)(*(getattr(batch, field.name)[kept] for field in fields(batch)))
