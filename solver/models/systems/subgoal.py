"""The default models."""

from __future__ import annotations

from collections.abc import Sequence

from solver.models.config import ModelConfig
from solver.models.decoders.goal_tree import GoalTreeDecoder
from solver.models.encoders.pretrained import PretrainedEncoder
from solver.models.encoders.tokens import ProblemTokenizer
from solver.models.grammar import Grammar
from solver.models.system import Parts, System, SystemOptions


def _build(config: ModelConfig, options: SystemOptions, vocabulary: Sequence[str], grammar: Grammar) -> Parts:
    return (
        ProblemTokenizer(vocabulary, config.encoder["max_position_embeddings"]),
        PretrainedEncoder(config.encoder, config.width),
        GoalTreeDecoder(grammar, config.width, config.heads),
    )


SYSTEM = System(
    "A pretrained encoder and Subgoal's goal-driven tree decoder", "pieces", SystemOptions, _build
)
