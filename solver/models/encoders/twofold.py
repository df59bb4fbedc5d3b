"""The encoders of mGTS, which may read the text a second time for the unknowns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jaxtyping import Float
from torch import Tensor

from solver.models.encoders.base import Encoder, Encoding
from solver.models.encoders.pretrained import PretrainedEncoder
from solver.models.encoders.recurrent import Bidirectional, Grid, WordVectors
from solver.models.encoders.tokens import Tokens

_TUNED_LAYERS = 2


@dataclass(frozen=True)
class TwofoldEncoding(Encoding):
    for_unknowns: Float[Tensor, "batch width"]


def _encoded(
    batch: Sequence[Tokens], vectors: Grid, mask: Tensor, first: Bidirectional, second: Bidirectional | None
) -> TwofoldEncoding:
    states, root = first(vectors, mask)
    for_unknowns = second(vectors, mask)[1] if second else root
    return TwofoldEncoding(**vars(Encoding.of(batch, states, mask, root)), for_unknowns=for_unknowns.float())


class TwofoldEncoder(Encoder):
    def __init__(self, vectors: WordVectors, recurrent: Bidirectional, second: Bidirectional | None) -> None:
        super().__init__()
        self.vectors, self.recurrent, self.second = vectors, recurrent, second

    def forward(self, batch: Sequence[Tokens]) -> TwofoldEncoding:
        vectors, mask = self.vectors(batch)
        return _encoded(batch, vectors, mask, self.recurrent, self.second)


class TwofoldBertEncoder(PretrainedEncoder):
    """BERT gives the word vectors, and only its last two layers learn."""

    def __init__(
        self, settings: dict[str, Any], embedding: int, recurrent: Bidirectional, second: Bidirectional | None
    ) -> None:
        super().__init__(settings, embedding, kinds_only=True)
        self.recurrent, self.second = recurrent, second
        for part in (self.features, self.bert.embeddings, self.bert.encoder.layer[:-_TUNED_LAYERS]):
            part.requires_grad_(False)

    def forward(self, batch: Sequence[Tokens]) -> TwofoldEncoding:
        read = super().forward(batch)
        return _encoded(batch, read.states, read.mask, self.recurrent, self.second)
