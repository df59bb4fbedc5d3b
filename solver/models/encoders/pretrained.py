"""A pretrained transformers encoder that is told each quantity's kind, size and rank."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.limits import UserError
from solver.models.encoders.base import Encoder, Encoding, Pooling, pooled
from solver.models.encoders.bert import Bert, Packing
from solver.models.encoders.tokens import FEATURE_SIZES, Tokens
from solver.models.upload import upload


class PretrainedEncoder(Encoder):
    def __init__(
        self, settings: dict[str, Any], width: int, pooling: Pooling = "mean", kinds_only: bool = False
    ) -> None:
        super().__init__()
        self._pooling = pooling
        hidden = settings["hidden_size"]
        self.bert = Bert(settings)
        # Frozen, so that words unseen in training stay comparable with the seen ones.
        self.bert.embeddings.word_embeddings.requires_grad_(False)
        sizes = FEATURE_SIZES[:1] if kinds_only else FEATURE_SIZES
        self.features = nn.ModuleList(nn.Embedding(size, hidden) for size in sizes)
        for parameter in self.features.parameters():
            nn.init.normal_(parameter, std=0.02)
        self.project = nn.Sequential(nn.Linear(hidden, width), nn.LayerNorm(width))

    def embed(self, batch: Sequence[Tokens]) -> tuple[Float[Tensor, "row hidden"], Packing]:
        table, lengths = self.bert.embeddings.word_embeddings, [len(tokens.ids) for tokens in batch]
        device = table.weight.device
        quantities = [
            (start + slot, *features)
            for tokens, start in zip(batch, accumulate(lengths, initial=0), strict=False)
            for slot, features in zip(tokens.slots, tokens.features, strict=True)
        ]
        rows, *columns = upload(quantities, device).view(-1, 4).unbind(1)
        extra = sum(feature(column) for feature, column in zip(self.features, columns, strict=False))
        words = table(upload([piece for tokens in batch for piece in tokens.ids], device))
        return words.index_add(0, rows, extra), Packing(lengths, device)

    def forward(self, batch: Sequence[Tokens]) -> Encoding:
        words, packing = self.embed(batch)
        states = packing.spread(self.project(self.bert(words, packing)).float())
        return Encoding.of(batch, states, packing.mask, pooled(states, packing.mask, self._pooling))

    def attention(self, tokens: Tokens) -> Float[Tensor, "layer head token token"]:
        attentions: list[Tensor] = []
        self.bert(*self.embed([tokens]), attentions)
        return torch.cat(attentions)


def download(name: str, layers: int) -> tuple[dict[str, Any], list[str], dict[str, Tensor]]:
    """The settings, vocabulary and weights of a BERT-type model, cut to its first layers."""
    from transformers import AutoModel, AutoTokenizer, BertModel, logging

    logging.set_verbosity_error()  # dropping the upper layers is meant
    try:
        model = AutoModel.from_pretrained(name, num_hidden_layers=layers, add_pooling_layer=False)
        ids = AutoTokenizer.from_pretrained(name).get_vocab()
    except (OSError, TypeError) as error:
        raise UserError(f"Cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
    if not isinstance(model, BertModel):
        raise UserError(f"The encoder {name} is not of the BERT type.")
    # Chinese characters are always split apart, so pieces that continue one can never occur.
    kept = [
        piece
        for piece in sorted(ids, key=ids.__getitem__)
        if not re.match(r"##[\u4e00-\u9fff]|\[unused", piece)
    ]
    weights = model.state_dict()
    table = "embeddings.word_embeddings.weight"
    weights[table] = weights[table][[ids[piece] for piece in kept]]
    shape = ("hidden_size", "num_hidden_layers", "num_attention_heads", "intermediate_size", "hidden_act",
             "max_position_embeddings", "type_vocab_size", "layer_norm_eps")  # fmt: skip
    settings = {key: getattr(model.config, key) for key in shape}
    settings |= {"vocab_size": len(kept), "hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    return settings, kept, weights
