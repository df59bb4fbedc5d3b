"""`subgoal train` and `subgoal calibrate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from solver.commands.shared import DataOption, DeviceOption, ThreadsOption, with_progress
from solver.limits import UserError
from solver.pipeline import find_checkpoint


def train(
    recipe: Annotated[str, typer.Argument(help="zh, en, or a TOML file.")],
    data: DataOption = None,
    out: Annotated[
        Path | None, typer.Option(help="The run's folder. Default: ~/.cache/subgoal/runs/RECIPE.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(min=0.001, help="The time budget. Default: the recipe's.")
    ] = None,
    start: Annotated[str | None, typer.Option("--from", help="A checkpoint to go on from.")] = None,
    threads: ThreadsOption = None,
    device: DeviceOption = None,
) -> None:
    """Train a model, fit its gate and write its card. The same command resumes a stopped run."""
    import torch

    from solver.corpora.catalogue import data_folder
    from solver.models.network import pick_device
    from solver.training.card import write_card
    from solver.training.loop import Run
    from solver.training.mixture import Mixture
    from solver.training.recipe import load_recipe
    from solver.training.team import join_team

    settings, corpora = load_recipe(recipe), data_folder(data)
    settings = settings.model_copy(update={"minutes": minutes or settings.minutes})
    torch.set_num_threads(threads or torch.get_num_threads())
    origin = find_checkpoint(start) if start else None
    folder = out or Path.home() / ".cache" / "subgoal" / "runs" / Path(recipe).stem
    with join_team(pick_device(device)) as team:
        run = Run(settings, folder, corpora, team, origin)
        if run.position.seconds and team.leads:
            print(f"Resuming {folder} at minute {run.position.seconds / 60:.1f} of {settings.minutes:g}.")
        mixture = Mixture(settings, run.network, corpora)
        run.train(mixture)
    if not team.leads:
        return
    write_card(run, mixture.sizes, origin)
    print(f"The model is in {run.model_folder}.")
    if settings.development:
        _fit_gate(run.model_folder, corpora, settings.development, device)


def calibrate(
    model: Annotated[str, typer.Argument(help="A checkpoint's name or folder.")],
    data: DataOption = None,
    device: DeviceOption = None,
) -> None:
    """Fit a checkpoint's gate again, on the development corpora of its recipe."""
    from solver.corpora.catalogue import data_folder
    from solver.training.recipe import Recipe

    folder = find_checkpoint(model)
    development = Recipe.model_validate_json((folder / "recipe.json").read_bytes()).development
    if not development:
        raise UserError(f"{folder / 'recipe.json'} names no development corpus.")
    _fit_gate(folder, data_folder(data), development, device)


def _fit_gate(folder: Path, data: Path, corpora: Sequence[str], device: str | None) -> None:
    from solver.model import Model
    from solver.training.calibrate import development_examples, development_scores, fit_gate, run_trials
    from solver.training.card import add_gate_to_card

    examples = development_examples(data, corpora)
    trials = run_trials(Model(folder, device), with_progress(examples, "Calibrating", len(examples)))
    gate = fit_gate(trials)
    gate.save(folder)
    print(add_gate_to_card(folder, gate, development_scores(trials, gate)))
