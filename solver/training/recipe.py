"""A recipe: everything that decides a training run, in one TOML file."""

from __future__ import annotations

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solver.limits import UserError
from solver.reading.problem import Language

_BUILT_IN = Path(__file__).parent / "recipes"


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lang: Language
    base_model: str
    base_licence: str
    layers: int = Field(gt=0)
    feed_forward: int | None = Field(default=None, gt=0)  # neurons kept in each layer; all by default
    width: int = Field(default=384, gt=0, multiple_of=4)
    constants: tuple[str, ...]
    corpora: dict[str, float]  # how often an epoch shows each problem of a corpus
    exercises: float = 0.0  # and each of our own exercises
    generated: int = 0  # fresh generated problems an epoch
    unanswerable: int = 0  # fresh spoiled problems an epoch
    distracted: float = Field(default=0.0, ge=0, le=1)  # the share of problems given an irrelevant fact
    development: tuple[str, ...] = ()
    minutes: float = Field(gt=0)
    batch_size: int = Field(default=32, gt=0)
    encoder_rate: float = 1.5e-4
    decoder_rate: float = 7e-4
    weight_decay: float = 0.02
    seed: int = 0


def load_recipe(name: str) -> Recipe:
    built_in = {path.stem: path for path in _BUILT_IN.glob("*.toml")}
    path = built_in.get(name, Path(name))
    if not path.is_file():
        raise UserError(f"No recipe {name!r}. Give a TOML file or one of: {', '.join(sorted(built_in))}.")
    try:
        return Recipe.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from error
    except ValueError as error:
        raise UserError(f"{path} is not valid TOML: {error}") from error
