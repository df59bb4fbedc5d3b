"""BERT's forward pass, under the weight names of transformers, which takes seconds to import.

Tokens of all texts lie end to end, so padding costs nothing outside attention.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.models.upload import upload


class Packing:
    """Between a row for each token, and a grid with a padded row for each text."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        self.mask = upload(mask, device, torch.bool)
        self._places = upload(mask.flatten().nonzero()[:, 0], device)
        self.positions = self._places % mask.size(1)
        self.is_full = min(lengths) == max(lengths)

    def spread(self, rows: Float[Tensor, "row width"]) -> Float[Tensor, "batch token width"]:
        if not self.is_full:
            rows = rows.new_zeros(self.mask.numel(), rows.size(1)).index_copy_(0, self._places, rows)
        return rows.view(*self.mask.shape, -1)

    def pack(self, grid: Float[Tensor, "batch token width"]) -> Float[Tensor, "row width"]:
        return grid.flatten(0, 1) if self.is_full else grid.flatten(0, 1).index_select(0, self._places)


def _group(**parts: nn.Module) -> Any:
    return nn.ModuleDict(parts)


def _activation(name: str) -> nn.Module:
    if name in ("gelu", "relu"):
        return nn.GELU() if name == "gelu" else nn.ReLU()
    from transformers.activations import ACT2FN

    return ACT2FN[name]


class TransformerLayer(nn.Module):
    def __init__(self, settings: dict[str, Any], epsilon: float) -> None:
        super().__init__()
        width, inner = settings["hidden_size"], settings["intermediate_size"]
        self.heads = settings["num_attention_heads"]
        joined = self.heads * settings.get("head_dim", width // self.heads)  # less than the width if pruned
        self.dropout = 0.0  # a recipe sets it for its run
        projections = _group(**{name: nn.Linear(width, joined) for name in ("query", "key", "value")})
        output = _group(dense=nn.Linear(joined, width), LayerNorm=nn.LayerNorm(width, epsilon))
        self.attention = _group(self=projections, output=output)
        self.intermediate = _group(
            dense=nn.Linear(width, inner), activation=_activation(settings.get("hidden_act", "gelu"))
        )
        self.output = _group(dense=nn.Linear(inner, width), LayerNorm=nn.LayerNorm(width, epsilon))

    def _drop(self, values: Tensor) -> Tensor:
        return nn.functional.dropout(values, self.dropout) if self.training and self.dropout else values

    def forward(self, rows: Tensor, packing: Packing) -> tuple[Tensor, Tensor]:
        query, key, value = (
            packing.spread(project(rows)).unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for project in self.attention["self"].values()
        )
        scores = (query @ key.transpose(-1, -2)).mul_(query.size(-1) ** -0.5)
        if not packing.is_full:
            scores = scores.masked_fill_(~packing.mask[:, None, None], -torch.inf)
        weights = scores.softmax(-1)
        mixed = packing.pack((self._drop(weights) @ value).transpose(1, 2).flatten(2))
        output = self.attention["output"]
        rows = output["LayerNorm"](self._drop(output["dense"](mixed)) + rows)
        inner, activate = self.intermediate["dense"](rows), self.intermediate["activation"]
        # Transposed, GELU bypasses oneDNN, whose kernel for each new length fragments a server's heap.
        inner = activate(inner) if self.training else activate(inner.T).T
        return self.output["LayerNorm"](self._drop(self.output["dense"](inner)) + rows), weights


class Layers(nn.Module):
    def __init__(self, settings: dict[str, Any], epsilon: float) -> None:
        super().__init__()
        self.layer = nn.ModuleList(
            TransformerLayer(settings, epsilon) for _ in range(settings["num_hidden_layers"])
        )

    def forward(
        self, rows: Float[Tensor, "row width"], packing: Packing, attentions: list[Tensor] | None = None
    ) -> Float[Tensor, "row width"]:
        for layer in self.layer:
            rows, weights = layer(rows, packing)
            if attentions is not None:
                attentions.append(weights)
        return rows


class Bert(nn.Module):
    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__()
        width, epsilon = settings["hidden_size"], settings.get("layer_norm_eps", 1e-12)
        self.embeddings = _group(
            word_embeddings=nn.Embedding(settings["vocab_size"], width),
            position_embeddings=nn.Embedding(settings["max_position_embeddings"], width),
            token_type_embeddings=nn.Embedding(settings.get("type_vocab_size", 2), width),
            LayerNorm=nn.LayerNorm(width, epsilon),
        )
        self.encoder = Layers(settings, epsilon)

    def forward(
        self, words: Float[Tensor, "row width"], packing: Packing, attentions: list[Tensor] | None = None
    ) -> Float[Tensor, "row width"]:
        """From word embeddings to states. Each layer's attention is added to `attentions`."""
        tables = self.embeddings
        rows = words + tables.token_type_embeddings.weight[0] + tables.position_embeddings(packing.positions)
        return self.encoder(tables.LayerNorm(rows), packing, attentions)
