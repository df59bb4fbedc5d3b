"""GET: a graph encoder, and an equation tree that is built from the bottom up."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field, NonNegativeInt, PositiveInt

from solver.limits import MAX_UNKNOWNS, UserError
from solver.models.config import ModelConfig
from solver.models.decoders.bottom_up import BottomUpDecoder
from solver.models.encoders.dependencies import ParsingTokenizer, missing_parser
from solver.models.encoders.graphs import Graph, GraphEncoder, Residual
from solver.models.encoders.recurrent import Bidirectional, WordVectors
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    embedding: PositiveInt = 128
    layers: PositiveInt = 2
    graphs: tuple[Graph, ...] = ("dependency", "quantity")
    directed: bool = True  # a head hears its dependents, and they do not hear it
    residual: Residual = "graphs"
    scaled_attention: bool = True
    heads: NonNegativeInt = 8  # with 0, a candidate does not attend over the text
    equivalent_trees: bool = True
    unknowns: int = Field(default=2, ge=0, le=MAX_UNKNOWNS)
    dropout: Share = 0.5
    beam: PositiveInt = 5


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    width, heads, dropout = config.width, options.heads, options.dropout
    if width % (heads or 1):
        raise UserError(f"The width {width} cannot be split among {heads} heads.")
    vectors = WordVectors(len(vocabulary), options.embedding)
    recurrent = Bidirectional("lstm", options.embedding, width, options.layers, dropout)
    return (
        (ParsingTokenizer if "dependency" in options.graphs else WordTokenizer)(vocabulary),
        GraphEncoder(vectors, recurrent, width, options.graphs, dropout, options.directed, options.residual),
        BottomUpDecoder(
            grammar,
            width,
            heads,
            dropout,
            options.beam,
            options.unknowns,
            options.equivalent_trees,
            options.scaled_attention,
        ),
    )


SYSTEM = System(
    "GET: a BiLSTM with dependency and quantity graphs, and a bottom-up decoder",
    "words",
    Options,
    _build,
    missing_parser,
    lambda options: {"directed": False, "residual": "lstm", "scaled_attention": False},
)
