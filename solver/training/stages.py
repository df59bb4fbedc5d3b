"""A recipe from start to end: pre-training, if it has any, then learning to solve."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from solver.limits import UserError
from solver.saving import save
from solver.training.card import earlier_runs, write_card
from solver.training.distilling import Distilling
from solver.training.loop import STATE_FILE, Trainer
from solver.training.mixture import Mixture
from solver.training.objective import Batches, Objective
from solver.training.pretraining.methods import METHODS
from solver.training.pretraining.texts import Texts
from solver.training.recipe import Recipe
from solver.training.team import Team


@dataclass(frozen=True)
class Stages:
    recipe: Recipe
    folder: Path
    data: Path
    team: Team

    def pretrain(self, start: Path | None) -> Path:
        if self.recipe.pretraining.method not in METHODS:
            raise UserError("This recipe has no pre-training: its pretraining.method is none.")
        objective, recipe = METHODS[self.recipe.pretraining.method], self.recipe.pretraining_stage()
        run = Trainer(recipe, self.folder / "pretraining", self.data, self.team, start, objective)
        return self._finish(run, Texts(run, objective.prepare, self.data), {}, start)

    def train(self, start: Path | None) -> Path:
        """From a checkpoint there is no pre-training, and the whole budget goes to solving."""
        recipe = self.recipe
        if not start and recipe.options.get("contextual") and recipe.pretraining.method != "language-model":
            raise UserError("options.contextual needs pretraining.method = language-model, or --from.")
        # Under the seed of its last run, a continued model would be shown the very same drills again.
        recipe = recipe.model_copy(update={"seed": recipe.seed + len(earlier_runs(start))})
        if not start and recipe.pretraining.method in METHODS:
            begun = (self.folder / STATE_FILE).is_file()
            start = self.folder / "pretraining" / "model" if begun else self.pretrain(None)
            recipe = recipe.solving_stage()
        run = Trainer(
            recipe, self.folder, self.data, self.team, start, Distilling if recipe.teacher else Objective
        )
        mixture = Mixture(recipe, run.network, self.data)
        return self._finish(run, mixture, mixture.sizes, start)

    def _finish(self, run: Trainer, batches: Batches, sizes: Mapping[str, int], start: Path | None) -> Path:
        if run.position.seconds and self.team.leads:
            budget = f" of {run.recipe.minutes:g}" if run.recipe.minutes else ""
            print(f"Resuming {run.folder} at minute {run.position.seconds / 60:.1f}{budget}.")
        run.train(batches)
        if self.team.leads:
            write_card(run, sizes, start)
            settings = self.recipe.model_dump_json(indent=2) + "\n"
            save(run.model_folder / "recipe.json", settings)
        self.team.wait()  # the next stage reads what the leader wrote
        return run.model_folder
