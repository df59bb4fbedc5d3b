"""The one path from text to `Solution`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, get_args

from solver.limits import Refusal, UserError
from solver.resources import CHECKPOINTS
from solver.solution import Caution, Solution

if TYPE_CHECKING:
    from numpy import ndarray

    from solver.model import Model
    from solver.reading.problem import Language
    from solver.reading.reader import Corrections


def find_checkpoint(model: str | os.PathLike[str]) -> Path:
    for folder in (Path(model), CHECKPOINTS / model):
        if (folder / "config.json").is_file():
            return folder
    names = ", ".join(sorted(path.parent.name for path in CHECKPOINTS.glob("*/config.json")))
    raise UserError(f"No model {str(model)!r}. Give a checkpoint folder or one of: {names}.")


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
        from solver.explain import report
        from solver.reading.calculation import read_calculation
        from solver.reading.reader import read_problem

        if not isinstance(text, str):
            raise TypeError(f"The problem must be a str, not {type(text).__name__}.")
        if caution not in get_args(Caution):
            raise UserError(f"Unknown caution {caution!r}. Choose one of: {', '.join(get_args(Caution))}.")
        try:
            formulas = read_calculation(text)
            problem = read_problem(text, None if formulas else corrections)
        except Refusal as refusal:
            return report.refused_text(text, refusal)
        try:
            if formulas:
                return report.calculated(problem, formulas)
            if not problem.quantities:
                raise Refusal("no_numbers")
            if not problem.questions and len(problem.quantities) < 2:
                raise Refusal("no_question")
            return self._model(problem.lang).solve(problem, trace, caution)
        except Refusal as refusal:
            return report.refused_problem(problem, refusal)

    def solve_many(
        self, texts: Iterable[str], *, trace: bool = False, caution: Caution = "standard"
    ) -> list[Solution]:
        """The same solutions as `solve` gives, in order."""
        if isinstance(texts, str):
            raise TypeError("solve_many takes several texts; use solve for one.")
        return [self.solve(text, trace=trace, caution=caution) for text in texts]

    def _encoder_attention(self, text: str, corrections: Corrections | None) -> ndarray:
        """For the app alone: weights by layer, head and the words of the trace."""
        from solver.reading.reader import read_problem

        problem = read_problem(text, corrections)
        return self._model(problem.lang).encoder_attention(problem)
