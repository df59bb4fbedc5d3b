"""GTS: Xie and Sun (2019), "A Goal-Driven Tree-Structured Neural Model for Math Word Problems"."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import PositiveInt

from solver.models.config import ModelConfig
from solver.models.decoders.gts import GtsDecoder
from solver.models.encoders.recurrent import Bidirectional, RecurrentEncoder, WordVectors
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    embedding: PositiveInt = 128
    layers: PositiveInt = 2
    dropout: Share = 0.5
    beam: PositiveInt = 5


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    recurrent = Bidirectional("gru", options.embedding, config.width, options.layers, options.dropout)
    return (
        WordTokenizer(vocabulary),
        RecurrentEncoder(WordVectors(len(vocabulary), options.embedding), recurrent),
        GtsDecoder(grammar, config.width, options.dropout, options.beam),
    )


SYSTEM = System("GTS: a BiGRU over words and a goal-driven tree decoder", "words", Options, _build)
