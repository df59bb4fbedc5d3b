"""What a checkpoint needs, beside its weights and vocabulary, to rebuild its network."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from solver.story.script import Language

FORMAT_VERSION = 3
DEFAULT_SYSTEM = "subgoal"


class ModelConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[3] = 3
    system: str = DEFAULT_SYSTEM
    options: dict[str, Any] = {}
    lang: Language
    base_model: str = ""
    encoder: dict[str, Any] = {}  # the base model's transformers configuration; `head_dim` if pruned
    width: int
    heads: int = 4
    constants: tuple[str, ...]
    compares: bool = False  # its decoder was trained to write comparisons
    solves: bool = True  # false after pre-training alone, which leaves the decoder untrained
