"""DCTE-GTS: two channels over characters, a BiGRU and a Transformer, fused for the decoder of GTS."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import torch
from pydantic import PositiveInt, model_validator
from torch import Tensor, nn

from solver.limits import UserError
from solver.models.config import ModelConfig
from solver.models.decoders.gts import GtsDecoder
from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoder, Encoding
from solver.models.encoders.bert import Packing, TransformerLayer
from solver.models.encoders.recurrent import Bidirectional, WordVectors
from solver.models.encoders.tokens import Tokens
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    gru_layers: int = 2  # 0 is the paper's ablation (b)
    transformer_layers: int = 4  # 0 is (a)
    transformer_reads: Literal["gru", "embeddings"] = "gru"  # embeddings, with positions, is (c)
    gru_root: Literal["ends", "cls"] = "ends"  # the root goal with no Transformer; ends is that of GTS
    activation: Literal["relu", "gelu"] = "relu"
    heads: PositiveInt = 8
    feed_forward: PositiveInt = 2048
    dropout: Share = 0.5
    beam: PositiveInt = 5

    @model_validator(mode="after")
    def _has_a_channel(self) -> Options:
        layers = self.gru_layers, self.transformer_layers
        if min(layers) < 0 or not any(layers):
            raise ValueError("one channel needs a layer, and neither can have fewer than none")
        return self


def _sinusoids(like: Tensor) -> Tensor:
    _, length, width = like.shape
    rates = 1e-4 ** (torch.arange(0, width, 2, device=like.device) / width)
    angles = torch.arange(length, device=like.device)[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


class DualChannelEncoder(Encoder):
    def __init__(self, characters: int, width: int, options: Options) -> None:
        super().__init__()
        if width % options.heads:
            raise UserError(f"The width {width} cannot be split among {options.heads} heads.")
        self._reads_gru = options.transformer_reads == "gru" and options.gru_layers > 0
        self._root_at_ends = options.gru_root == "ends" and not options.transformer_layers
        self.vectors = WordVectors(characters, width)
        layers = options.gru_layers
        self.recurrent = Bidirectional("gru", width, width, layers, options.dropout) if layers else None
        shape = {
            "hidden_size": width,
            "intermediate_size": options.feed_forward,
            "num_attention_heads": options.heads,
            "hidden_act": options.activation,
        }
        self.layers = nn.ModuleList(TransformerLayer(shape, 1e-5) for _ in range(options.transformer_layers))
        channels = 1 + bool(layers) + bool(self.layers)
        self.fuse = nn.Sequential(
            Dropout(options.dropout), nn.Linear(channels * width, width), nn.LayerNorm(width)
        )

    def _encode(self, batch: Sequence[Tokens]) -> tuple[Encoding, list[Tensor]]:
        vectors, mask = self.vectors(batch)
        channels, attentions = [vectors], []
        if self.recurrent:
            states, ends = self.recurrent(vectors, mask)
            channels.append(states)
        if self.layers:  # the GRU's states already tell the order, so they get no positions
            packing = Packing([len(tokens.ids) for tokens in batch], mask.device)
            rows = packing.pack(channels[-1] if self._reads_gru else vectors + _sinusoids(vectors))
            for layer in self.layers:
                rows, weights = layer(rows, packing)
                attentions.append(weights)
            channels.append(packing.spread(rows).float())
        root = ends if self._root_at_ends else channels[-1][:, 0]
        return Encoding.of(batch, self.fuse(torch.cat(channels, -1)), mask, root), attentions

    def forward(self, batch: Sequence[Tokens]) -> Encoding:
        return self._encode(batch)[0]

    def attention(self, tokens: Tokens) -> Tensor:
        return torch.cat(self._encode([tokens])[1]) if self.layers else super().attention(tokens)


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    return (
        WordTokenizer(vocabulary, "characters"),
        DualChannelEncoder(len(vocabulary), config.width, options),
        GtsDecoder(grammar, config.width, options.dropout, options.beam),
    )


def _former(options: Mapping[str, Any]) -> dict[str, Any]:
    return {"activation": "gelu", "gru_root": "cls" if options.get("transformer_layers") == 0 else "ends"}


SYSTEM = System(
    "DCTE-GTS: BiGRU and Transformer channels over characters, and the GTS decoder",
    "characters",
    Options,
    _build,
    former=_former,
)
