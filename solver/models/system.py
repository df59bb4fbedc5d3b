"""A system is one way to put a tokenizer, an encoder and a decoder together. Each has a file in `systems`."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from solver.limits import UserError
from solver.models import systems
from solver.models.config import ModelConfig
from solver.models.decoders.base import Decoder
from solver.models.encoders.base import Encoder
from solver.models.encoders.tokens import ProblemTokenizer, Units
from solver.models.grammar import Grammar

Parts = tuple[ProblemTokenizer, Encoder, Decoder]
Share = Annotated[float, Field(ge=0, lt=1)]


class SystemOptions(BaseModel):
    """The `[options]` of a recipe. Defaults are the paper's."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True)
class System:
    summary: str
    units: Units
    options: type[SystemOptions]
    build: Callable[[ModelConfig, Any, Sequence[str], Grammar], Parts]
    lacks: Callable[[str], str | None] = lambda lang: None  # how to install what it needs for a language
    # Given a checkpoint's options, the values that it was trained with for those that did not yet exist.
    former: Callable[[Mapping[str, Any]], dict[str, Any]] = lambda options: {}

    def needs_base_model(self, options: Mapping[str, Any]) -> bool:
        return self.units == "pieces" or bool(options.get("bert"))

    def settled(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """With the defaults written out, so that a checkpoint outlives a change of them."""
        return self.options.model_validate(options).model_dump(mode="json")


def system_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(systems.__path__))


def find_system(name: str) -> System:
    if name not in system_names():
        raise UserError(f"No system {name!r}. Known systems: {', '.join(system_names())}.")
    system: System = import_module(f"{systems.__name__}.{name.replace('-', '_')}").SYSTEM
    return system
