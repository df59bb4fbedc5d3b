"""mGTS: GTS for systems of equations."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import PositiveInt

from solver.models.config import ModelConfig
from solver.models.decoders.equations import EquationsDecoder
from solver.models.encoders.recurrent import Bidirectional, WordVectors
from solver.models.encoders.tokens import ProblemTokenizer
from solver.models.encoders.twofold import TwofoldBertEncoder, TwofoldEncoder
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    embedding: PositiveInt = 128
    layers: PositiveInt = 2
    dropout: Share = 0.5
    unknowns_encoder: bool = True  # else the unknowns are made from the problem's goal
    finalised_goals: bool = True  # an equation's goal knows the tree of the one before
    stop_below: Share = 0.25  # the thesis wishes for this rule, and gives no figure
    bert: bool = False  # these two are the thesis's extensions
    semantic_alignment: bool = False


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    def recurrent() -> Bidirectional:
        return Bidirectional("gru", options.embedding, config.width, options.layers, options.dropout)

    readers = recurrent(), recurrent() if options.unknowns_encoder else None
    switches = options.finalised_goals, options.stop_below, options.semantic_alignment
    decoder = EquationsDecoder(grammar, config.width, options.dropout, *switches)
    if options.bert:
        tokenizer = ProblemTokenizer(vocabulary, config.encoder["max_position_embeddings"])
        return tokenizer, TwofoldBertEncoder(config.encoder, options.embedding, *readers), decoder
    vectors = WordVectors(len(vocabulary), options.embedding)
    return WordTokenizer(vocabulary), TwofoldEncoder(vectors, *readers), decoder


SYSTEM = System(
    "mGTS: GTS with a count of the unknowns and a tree for each equation",
    "words",
    Options,
    _build,
    former=lambda options: {"unknowns_encoder": False},
)
