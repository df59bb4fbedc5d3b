"""mGTS: GTS for systems of equations."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import PositiveInt

from solver.models.config import ModelConfig
from solver.models.decoders.equations import EquationsDecoder
from solver.models.encoders.recurrent import Bidirectional, RecurrentEncoder, WordVectors
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    embedding: PositiveInt = 128
    layers: PositiveInt = 2
    dropout: Share = 0.5
    finalised_goals: bool = True  # an equation's goal knows the tree of the one before
    stop_below: Share = 0.25  # the thesis wishes for this rule, and gives no figure


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    recurrent = Bidirectional("gru", options.embedding, config.width, options.layers, options.dropout)
    return (
        WordTokenizer(vocabulary),
        RecurrentEncoder(WordVectors(len(vocabulary), options.embedding), recurrent),
        EquationsDecoder(grammar, config.width, options.dropout, options.finalised_goals, options.stop_below),
    )


SYSTEM = System(
    "mGTS: GTS with a count of the unknowns and a tree for each equation", "words", Options, _build
)
