"""The one path from text to `Solution`."""

from __future__ import annotations

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar, get_args

from solver.algebra.effort import bounded_effort
from solver.limits import Refusal, UserError
from solver.resources import CHECKPOINTS
from solver.solution import Caution, Solution

if TYPE_CHECKING:
    from solver.model import Model
    from solver.models.encoders.tokens import Tokens
    from solver.reading.problem import Language, Problem
    from solver.reading.reader import Corrections
    from solver.reading.spans import MappedText

Item = TypeVar("Item")
LARGEST_CHUNK = 512


def chunks(items: Iterable[Item], largest: int = LARGEST_CHUNK, first: int = 16) -> Iterator[list[Item]]:
    """Small at first, so that results start at once, then large enough to fill batches of like length."""
    stream, size = iter(items), min(first, largest)
    while chunk := list(islice(stream, size)):
        yield chunk
        size = min(2 * size, largest)


def checkpoint_names() -> list[str]:
    return sorted(path.parent.name for path in CHECKPOINTS.glob("*/config.json"))


def find_checkpoint(model: str | os.PathLike[str]) -> Path:
    for folder in (Path(model), CHECKPOINTS / model):
        if (folder / "config.json").is_file():
            return folder
    names = ", ".join(checkpoint_names())
    raise UserError(f"No model {str(model)!r}. Give a checkpoint folder or one of: {names}.")


def model_hash(model: str | None) -> str:
    """Of the files that decide a checkpoint's answers, so its card may change."""
    digest = hashlib.sha256()
    for name in [model] if model else sorted(CHECKPOINTS.glob("default-*")):
        for path in sorted(find_checkpoint(name).iterdir()):
            if path.suffix == ".safetensors":
                digest.update(path.read_bytes())
            elif path.name in ("calibration.json", "config.json", "vocab.txt"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))  # as Git may check them out
    return digest.hexdigest()


@dataclass(frozen=True)
class Request:
    text: str
    trace: bool = False
    caution: Caution = "standard"
    corrections: Corrections | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TypeError(f"The problem must be a str, not {type(self.text).__name__}.")
        if self.caution not in get_args(Caution):
            choices = ", ".join(get_args(Caution))
            raise UserError(f"Unknown caution {self.caution!r}. Choose one of: {choices}.")


class Solver:
    """Solves word problems. One instance may be shared between threads."""

    def __init__(self, folder: Path | None, device: str | None) -> None:
        self._folder, self._device = folder, device
        self._models: dict[Path, Model] = {}
        self._loading = Lock()

    @classmethod
    def load(cls, model: str | os.PathLike[str] | None = None, device: str | None = None) -> Solver:
        """By default each text goes to the model for its language, whose weights load on first use."""
        if device:
            from solver.models.network import pick_device

            pick_device(device)
        return cls(find_checkpoint(model) if model else None, device)

    def _model(self, lang: Language) -> Model:
        folder = self._folder or find_checkpoint(CHECKPOINTS / f"default-{lang}")
        with self._loading:
            if folder not in self._models:
                from solver.model import Model  # torch takes seconds to import

                self._models[folder] = Model(folder, self._device)
            return self._models[folder]

    def _warm_up(self) -> None:
        """Load now what the first problem of each language and kind would wait for."""
        texts = (
            "小明有五个苹果，又买了3个，一共有几个？",
            "Ann has 5 pens and buys 3. How many has she now?",
            "2x = 6",
        )
        self.solve_many(texts, trace=True)

    def solve(
        self,
        text: str,
        *,
        trace: bool = False,
        corrections: Corrections | None = None,
        caution: Caution = "standard",
    ) -> Solution:
        """Never raises for a bad text: the solution is then `refused`, with the reason.

        `corrections` maps a quantity's index, as first read, to its right value, or to None to drop it.
        `caution` sets how confident the model must be for the status `answered`.
        """
        return self._solve_all([Request(text, trace, caution, corrections)])[0]

    def solve_many(
        self, texts: Iterable[str], *, trace: bool = False, caution: Caution = "standard"
    ) -> list[Solution]:
        """The same solutions as `solve` gives, in order, but decoded in batches."""
        if isinstance(texts, str):
            raise TypeError("solve_many takes several texts; use solve for one.")
        requests = (Request(text, trace, caution) for text in texts)
        return [
            solution for chunk in chunks(requests, first=LARGEST_CHUNK) for solution in self._solve_all(chunk)
        ]

    def _solve_all(self, requests: Sequence[Request]) -> list[Solution]:
        """A corrected number is written into the story first, so that no step quotes the old one."""
        from solver.explain.retelling import as_typed

        told = list(map(_retold, requests))
        solutions = self._solve_told(
            [replace(r, text=story.text) if story else r for r, story in zip(requests, told, strict=True)]
        )
        return [
            as_typed(solution, story, request.text) if story else solution
            for solution, story, request in zip(solutions, told, requests, strict=True)
        ]

    def _solve_told(self, requests: Sequence[Request]) -> list[Solution]:
        from solver.explain.report import refused_problem

        solutions: dict[int, Solution] = {}
        waiting: dict[Model, list[tuple[int, Problem, Tokens]]] = defaultdict(list)
        for index, request in enumerate(requests):
            with bounded_effort():
                read = _read(request)
            if isinstance(read, Solution):
                solutions[index] = read
                continue
            model = self._model(read.lang)
            try:
                tokens = model.tokens(read)
                waiting[model].append((index, read, tokens))
            except Refusal as refusal:
                solutions[index] = refused_problem(read, refusal)
        for model, jobs in waiting.items():
            beams = model.search_many([tokens for _, _, tokens in jobs])
            for (index, problem, _), beam in zip(jobs, beams, strict=True):
                request = requests[index]
                try:
                    solutions[index] = model.conclude(problem, beam, request.trace, request.caution)
                except Refusal as refusal:
                    solutions[index] = refused_problem(problem, refusal)
        return [solutions[index] for index in range(len(requests))]


def _retold(request: Request) -> MappedText | None:
    from solver.explain.retelling import retell

    values = {index: Fraction(v) for index, v in (request.corrections or {}).items() if v is not None}
    try:
        return retell(request.text, values) if values else None
    except Refusal:
        return None


def _read(request: Request) -> Problem | Solution:
    """A solution already, where no model is needed."""
    from solver.explain import report
    from solver.reading.calculation import read_calculation
    from solver.reading.reader import read_problem

    try:
        formulas = read_calculation(request.text)
        problem = read_problem(request.text, None if formulas else request.corrections)
    except Refusal as refusal:
        return report.refused_text(request.text, refusal)
    try:
        if formulas:
            return report.calculated(problem, formulas)
        if not problem.quantities:
            raise Refusal("no_numbers")
        if not problem.questions and len(problem.quantities) < 2:
            raise Refusal("no_question")
    except Refusal as refusal:
        return report.refused_problem(problem, refusal)
    return problem
