"""`subgoal train`, `pretrain`, `average`, `calibrate` and `models`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solver.checkpoints import find_checkpoint
from solver.commands.shared import (
    AssistantOption,
    AssistantUrlOption,
    DataOption,
    DeviceOption,
    JsonOption,
    ThreadsOption,
    with_progress,
)
from solver.limits import UserError

if TYPE_CHECKING:
    from solver.training.recipe import Recipe
    from solver.training.stages import Stages

RecipeArgument = Annotated[
    str, typer.Argument(help="zh, en, a published system such as gts, or a TOML file.")
]
OutOption = Annotated[
    Path | None, typer.Option(help="The run's folder. Default: ~/.cache/subgoal/runs/RECIPE.")
]
MinutesOption = Annotated[
    float | None,
    typer.Option(min=0.001, help="The time budget, pre-training included. Default: the recipe's."),
]
FromOption = Annotated[str | None, typer.Option("--from", help="A checkpoint to go on from.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change the recipe by a line of TOML. May be repeated."),
]


@contextmanager
def _stages(
    recipe: str,
    changes: list[str] | None,
    minutes: float | None,
    data: Path | None,
    out: Path | None,
    threads: int | None,
    device: str | None,
) -> Iterator[Stages]:
    import torch

    from solver.corpora.catalogue import data_folder
    from solver.models.network import pick_device
    from solver.training.recipe import load_recipe
    from solver.training.stages import Stages
    from solver.training.team import join_team

    settings = load_recipe(recipe, [*(changes or ()), *[f"minutes={minutes}"] * bool(minutes)])
    torch.set_num_threads(threads or torch.get_num_threads())
    folder = out or Path.home() / ".cache" / "subgoal" / "runs" / Path(recipe).stem
    with join_team(pick_device(device, training=True)) as team:
        yield Stages(settings, folder, data_folder(data), team)


def train(
    recipe: RecipeArgument,
    data: DataOption = None,
    out: OutOption = None,
    minutes: MinutesOption = None,
    start: FromOption = None,
    threads: ThreadsOption = None,
    device: DeviceOption = None,
    changes: SetOption = None,
) -> None:
    """Train a model, fit its gate and write its card. The same command resumes a stopped run."""
    with _stages(recipe, changes, minutes, data, out, threads, device) as stages:
        folder = stages.train(find_checkpoint(start) if start else None)
    if not stages.team.leads:
        return
    print(f"The model is in {folder}.")
    if stages.recipe.development:
        _fit_gate(folder, stages.data, stages.recipe, device)


def pretrain(
    recipe: RecipeArgument,
    data: DataOption = None,
    out: OutOption = None,
    minutes: MinutesOption = None,
    start: FromOption = None,
    threads: ThreadsOption = None,
    device: DeviceOption = None,
    changes: SetOption = None,
) -> None:
    """Run a recipe's pre-training alone. `train` with the same options goes on from it."""
    with _stages(recipe, changes, minutes, data, out, threads, device) as stages:
        folder = stages.pretrain(find_checkpoint(start) if start else None)
    if stages.team.leads:
        print(f"The pre-trained model is in {folder}.")


def average(
    models: Annotated[list[str], typer.Argument(help="Checkpoints that were trained on from the same one.")],
    out: Annotated[Path, typer.Option(help="A new folder for their mean.")],
) -> None:
    """Write the mean of several checkpoints' weights. Then fit its gate with `calibrate`."""
    from solver.training.averaging import write_mean

    write_mean([find_checkpoint(model) for model in models], out)
    print(f"The mean is in {out}. It answers nothing until you run `subgoal calibrate {out}`.")


def calibrate(
    model: Annotated[str | None, typer.Argument(help="A checkpoint's name or folder.")] = None,
    problems: Annotated[
        Path | None, typer.Option(help="A file with answers to measure an assistant on. Default: ours.")
    ] = None,
    data: DataOption = None,
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Fit a checkpoint's gate again, on the development corpora of its recipe, or measure an assistant."""
    if assistant or assistant_url or problems or not model:
        _measure_assistant(model, problems, device, assistant, assistant_url)
        return
    from solver.corpora.catalogue import data_folder
    from solver.training.recipe import Recipe

    folder = find_checkpoint(model)
    recipe = Recipe.model_validate_json((folder / "recipe.json").read_bytes())
    if not recipe.development:
        raise UserError(f"{folder / 'recipe.json'} names no development corpus.")
    _fit_gate(folder, data_folder(data), recipe, device)


def models(as_json: JsonOption = False) -> None:
    """List the trained models that --model can name."""
    from solver.evaluation.shelf import shelf

    found = shelf()
    if as_json:
        print(json.dumps(found, default=vars, ensure_ascii=False))
        return
    width = max((len(each.name) for each in found), default=0)
    for each in found:
        print(f"{each.name:{width}}  {each.lang}  {each.megabytes:5.1f} MB  {each.summary}")
        if each.needs:
            print(f"{'':{width}}  {each.needs}")


def _measure_assistant(
    model: str | None, file: Path | None, device: str | None, assistant: str | None, url: str | None
) -> None:
    from solver.evaluation.assistant_trials import HELD_OUT, measure_trust, report_on
    from solver.evaluation.sources import load_problems
    from solver.pipeline import Solver

    solver = Solver.load(model, device, assistant, url)
    if solver.assistant is None:
        raise UserError("Name a checkpoint to fit its gate, or give --assistant to measure one.")
    problems = load_problems(str(file or HELD_OUT))
    problems.require_answers()
    examples = with_progress(problems.examples, "Asking", len(problems.examples))
    for checkpoint, trust in measure_trust(solver, examples).items():
        print(f"Beside {checkpoint}:", *report_on(trust), sep="\n  ")
        print(f"  Stored in {trust.save(solver.assistant, checkpoint)}.")


def _fit_gate(folder: Path, data: Path, recipe: Recipe, device: str | None) -> None:
    from solver.pipeline import Solver
    from solver.training.calibrate import development_examples, development_scores, fit_gate, run_trials
    from solver.training.card import add_gate_to_card

    examples = development_examples(data, recipe.development, recipe.lang)
    trials = run_trials(Solver(folder, device), with_progress(examples, "Calibrating", len(examples)))
    gate = fit_gate(trials, recipe.gate)
    gate.save(folder)
    print(add_gate_to_card(folder, gate, development_scores(trials, gate)))
