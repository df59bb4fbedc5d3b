"""seq2seq + TCN: a recurrent encoder and decoder, with a temporal convolution before the decoder."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field, PositiveInt

from solver.models.config import ModelConfig
from solver.models.decoders.sequence import SequenceDecoder
from solver.models.encoders.contextual import ContextualVectors
from solver.models.encoders.recurrent import Bidirectional, Cell, RecurrentEncoder, WordVectors
from solver.models.encoders.words import WordTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, Share, System, SystemOptions


class Options(SystemOptions):
    embedding: int = Field(default=128, gt=0, multiple_of=2)
    contextual: bool = True  # needs the pre-training method language-model
    encoder_cell: Cell = "lstm"
    decoder_cell: Cell = "lstm"
    layers: PositiveInt = 2
    concatenated: bool = True  # the encoder's two directions; else they are added
    convolution: bool = True
    normalised: bool = True
    dropout: Share = 0.5
    beam: PositiveInt = 5


def _build(config: ModelConfig, options: Options, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    width, embedding, dropout = config.width, options.embedding, options.dropout
    vectors = (ContextualVectors if options.contextual else WordVectors)(len(vocabulary), embedding, True)
    recurrent = Bidirectional(
        options.encoder_cell, embedding, width, options.layers, dropout, options.concatenated
    )
    switches = options.convolution, options.normalised
    decoder = SequenceDecoder(
        grammar, width, embedding, options.decoder_cell, dropout, options.beam, *switches
    )
    return WordTokenizer(vocabulary), RecurrentEncoder(vectors, recurrent), decoder


SYSTEM = System(
    "seq2seq + TCN: contextual word vectors, a recurrent encoder, and a sequence decoder with a convolution",
    "words",
    Options,
    _build,
    former=lambda options: {"concatenated": False},
)
