"""The training problems' texts, in batches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from solver.corpora.overlap import installed
from solver.limits import Refusal, UserError
from solver.models.encoders.tokens import Tokens
from solver.story.problem import Problem
from solver.training.fresh import training_problems
from solver.training.loop import Trainer
from solver.training.objective import Objective, batched

Read = Sequence[tuple[Problem, Tokens]]


class TextObjective(Objective):
    solves = False

    def part(self, name: str) -> Any:
        """The part of the network that is pre-trained. All the rest stands still."""
        try:
            part = self.network.get_submodule(name)
        except AttributeError as error:
            method = self.recipe.pretraining.method
            raise UserError(f"The pre-training method {method} needs a network with {name}.") from error
        self.network.requires_grad_(False)
        return part.requires_grad_(True)

    @staticmethod
    def prepare(texts: Read) -> list[Any]:
        """What `forward` gets of each text. It must have `ids`."""
        return [tokens for _, tokens in texts]


class Texts:
    def __init__(self, run: Trainer, prepare: Callable[[Read], list[Any]], data: Path) -> None:
        self._recipe, texts = run.recipe, []
        names = run.recipe.pretraining.corpora or list(run.recipe.corpora)
        for name in installed(data, run.recipe.lang, "train") if "all" in names else names:
            for _, problem in training_problems(data, name, run.recipe.lang):
                with suppress(Refusal):
                    texts.append((problem, run.network.tokenizer(problem)))
        if not texts:
            raise UserError("The recipe gives no text to pre-train on.")
        self._texts = prepare(texts)

    def epoch(self, number: int) -> list[list[Any]]:
        rng = Random(f"{self._recipe.seed}/{number}")
        return batched(self._texts, self._recipe.batch_size, lambda text: len(text.ids), rng)
