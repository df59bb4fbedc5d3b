"""What a checkpoint needs, beside its weights and vocabulary, to rebuild its network."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from solver.reading.problem import Language

FORMAT_VERSION = 1


class ModelConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    lang: Language
    base_model: str
    encoder: dict[str, Any]  # a transformers configuration
    width: int
    heads: int = 4
    constants: tuple[str, ...]
