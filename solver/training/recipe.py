"""A recipe: everything that decides a training run, in one TOML file."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from solver.limits import UserError
from solver.models.config import DEFAULT_SYSTEM
from solver.models.system import Share, find_system
from solver.story.script import Language

_BUILT_IN = Path(__file__).parent / "recipes"

Masking = Literal["token", "phrase", "entity"]
Task = Literal["capitals", "keywords", "reordering", "distance", "discourse"]
GateKind = Literal["ranked", "plain", "least-error"]


class Pretraining(BaseModel):
    """A stage on the problems' texts alone, before any equation is seen."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    method: Literal["none", "word2vec", "language-model", "sebert"] = "none"
    corpora: tuple[str, ...] = ()  # the recipe's own by default; "all" is every installed one
    share: float = Field(default=0.15, gt=0, lt=1)  # of the recipe's minutes
    epochs: PositiveInt | None = None  # for a recipe that counts epochs
    batch_size: PositiveInt = 64
    rate: PositiveFloat = 3e-3
    masking: tuple[Masking, ...] = ("token", "phrase", "entity")  # SeBERT's stages, in their order
    tasks: tuple[Task, ...] = ("capitals", "keywords", "reordering", "distance", "discourse")


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    system: str = DEFAULT_SYSTEM
    options: dict[str, Any] = {}
    notes: str = ""  # for the model card
    lang: Language
    base_model: str = ""
    base_licence: str = ""
    layers: PositiveInt | None = None  # of the base model
    feed_forward: PositiveInt | None = None  # neurons kept in each layer; all by default
    attention_heads: PositiveInt | None = None  # kept in each layer; all by default
    width: int = Field(default=384, gt=0, multiple_of=4)
    constants: tuple[str, ...]
    constant_uses: PositiveInt | None = None  # a number that so many labels need becomes a constant too
    corpora: dict[str, float]  # how often an epoch shows each problem of a corpus
    exercises: float = 0.0  # and each of our own exercises
    stressed: dict[str, float] = {}  # how much more often it shows those whose file's name starts so
    generated: int = 0  # fresh long drills an epoch, with equations or several questions
    drills: int = 0  # fresh short drills an epoch
    ledgers: int = 0  # fresh composed stories an epoch
    unanswerable: int = 0  # fresh spoiled problems an epoch
    distracted: float = Field(default=0.0, ge=0, le=1)  # the share of problems given an irrelevant fact
    varied: bool = True  # see `samples.vary`
    blurred: float = Field(default=0.0, ge=0, le=1)  # the share of problems with some words made unknown
    thinned: bool = False  # on a CPU; see `thinning`
    teacher: str = ""  # a checkpoint to imitate; see `distilling`
    pretraining: Pretraining = Pretraining()
    development: tuple[str, ...] = ()
    gate: GateKind = "ranked"
    minutes: PositiveFloat | None = None
    clock: Literal["wall", "cpu"] = "wall"  # with cpu, the minutes are core-minutes
    epochs: PositiveInt | None = None  # the budget where there are no minutes
    halve_every: PositiveInt | None = None  # epochs; replaces the warm-up and decay
    batch_size: PositiveInt = 32
    encoder_rate: float = 1.5e-4  # of the base model, or other Transformer layers
    decoder_rate: float = 7e-4  # of every other weight
    weight_decay: float = 0.02
    encoder_dropout: Share = 0.0  # in Transformer layers
    workers: NonNegativeInt = 0  # processes that prepare the coming epochs, so that a GPU need not wait
    seed: int = 0

    @property
    def compares(self) -> bool:
        """The published systems keep the operators of their papers."""
        return self.system == DEFAULT_SYSTEM

    @property
    def has_fresh_problems(self) -> bool:
        return bool(self.generated or self.drills or self.ledgers)

    @model_validator(mode="after")
    def _is_whole(self) -> Recipe:
        if not self.minutes and not self.epochs:
            raise ValueError("give minutes or epochs")
        has_base = find_system(self.system).needs_base_model(self.options)
        if [bool(self.base_model), bool(self.base_licence), bool(self.layers)] != [has_base] * 3:
            raise ValueError(
                f"the system {self.system} {'needs' if has_base else 'takes no'} base_model, base_licence"
                " and layers"
            )
        if self.system != DEFAULT_SYSTEM and self.unanswerable:
            raise ValueError(f"the system {self.system} cannot learn unanswerable problems")
        if self.system != DEFAULT_SYSTEM and self.teacher:
            raise ValueError(f"the system {self.system} cannot have a teacher")
        return self

    def pretraining_stage(self) -> Recipe:
        stage = self.pretraining
        return self.model_copy(
            update={
                "minutes": self.minutes and self.minutes * stage.share,
                "epochs": stage.epochs or self.epochs,
                "halve_every": None,
                "batch_size": stage.batch_size,
                "encoder_rate": stage.rate,
                "decoder_rate": stage.rate,
            }
        )

    def solving_stage(self) -> Recipe:
        spent = self.pretraining.share * (self.pretraining.method != "none")
        return self.model_copy(update={"minutes": self.minutes and self.minutes * (1 - spent)})


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.toml"))


def load_recipe(name: str, changes: Sequence[str] = ()) -> Recipe:
    """A change is a line of TOML, such as `options.pooling = "max"`."""
    settings = _read(name, Path(), ())
    for change in changes:
        settings = _merged(settings, _toml(change, f"--set {change}"))
    within: tuple[str, ...] = ()
    try:
        recipe = Recipe.model_validate(settings)
        within = ("options",)
        return recipe.model_copy(update={"options": find_system(recipe.system).settled(recipe.options)})
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        key = ".".join(map(str, (*within, *first["loc"])))
        cause = "no such key" if first["type"] == "extra_forbidden" else first["msg"]
        raise UserError(f"{name}: {key}{': ' * bool(key)}{cause.removeprefix('Value error, ')}.") from error


def _read(name: str, beside: Path, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    path = (_BUILT_IN / f"{name}.toml" if name in recipe_names() else beside / name).resolve()
    if not path.is_file():
        raise UserError(f"No recipe {name!r}. Give a TOML file or one of: {', '.join(recipe_names())}.")
    if path in extended_by:
        raise UserError(f"{path} extends itself.")
    settings = _toml(path.read_text(encoding="utf-8-sig", errors="replace"), str(path))
    parent = settings.pop("extends", None)
    return _merged(_read(str(parent), path.parent, (*extended_by, path)), settings) if parent else settings


def _toml(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise UserError(f"{source} is not valid TOML: {error}") from error


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """`options` and `pretraining` change key by key. Anything else is replaced."""
    tables = [key for key in ("options", "pretraining") if isinstance(changes.get(key), dict)]
    return base | changes | {key: base.get(key, {}) | changes[key] for key in tables}
