"""SeBERT-PT: BERT, pre-trained further by `training/pretraining/sebert.py`, and a gated decoder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pydantic import PositiveFloat, PositiveInt

from solver.models.config import ModelConfig
from solver.models.decoders.gated import GatedDecoder
from solver.models.encoders.pretrained import PretrainedEncoder
from solver.models.encoders.tokens import ProblemTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    pooling: Literal["mean", "max"] = "mean"
    beta_gate: bool = True
    confidence: bool = True  # without the branch, a node's confidence is its best token's probability
    hint_budget: PositiveFloat = 0.5
    dropout: Share = 0.1
    beam: PositiveInt = 5


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    budget = options.hint_budget if options.confidence else None
    return (
        ProblemTokenizer(vocabulary, config.encoder["max_position_embeddings"]),
        PretrainedEncoder(config.encoder, config.width, options.pooling, kinds_only=True),
        GatedDecoder(grammar, config.width, options.dropout, options.beam, options.beta_gate, budget),
    )


SYSTEM = System(
    "SeBERT-PT: a further pre-trained BERT, and a gated tree decoder with a confidence branch",
    "pieces",
    Options,
    _build,
)
