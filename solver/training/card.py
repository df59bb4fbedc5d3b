"""The model card: README.md in a checkpoint folder."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from solver.gate.calibration import Calibration
from solver.saving import save
from solver.training.distilling import Distilling

if TYPE_CHECKING:
    from solver.training.loop import Trainer
    from solver.training.recipe import Recipe

_GATE_HEADING = "## Gate and development scores"
_WEAKNESSES = """## Known weaknesses

- Accuracy falls on wording and topics unlike those of the corpora, and on problems of more than four steps.
- The model never sees a number's digits.
- It does not read figures, and is weak at plans whose sides take several steps each.
- Most of the corpora state no licence. Check their terms before commercial use.
"""


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [header, ["---"] * len(header), *rows])


def _card(folder: Path) -> str:
    path = folder / "README.md"
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def earlier_runs(start: Path | None) -> list[str]:
    """A continued model has had all the training that its starting point's card lists."""
    return re.findall(r"(?m)^- .*minutes? on .*\n", _card(start)) if start else []


def _run_line(run: Trainer, start: Path | None) -> str:
    recipe, position = run.recipe, run.position
    origin = "the base model" if recipe.base_model else "random weights"
    if start:
        origin = "that checkpoint" if earlier_runs(start) else f"the checkpoint `{start.name}`"
    stage = "" if run.objective.solves else f"pre-training ({recipe.pretraining.method}) "
    if isinstance(run.objective, Distilling):
        origin += f", with a teacher of {run.objective.teacher.config.encoder['num_hidden_layers']} layers"
    minutes, unit = round(position.seconds / 60), "core-minute" if recipe.clock == "cpu" else "minute"
    time = f"{minutes or 'Under 1'} {unit}{'s' * (minutes > 1)} on {run.hardware}"
    epochs = f", {position.epoch} whole epoch{'s' * (position.epoch != 1)}" * bool(position.epoch)
    return f"- {time}, {stage}from {origin}: {position.problems:,} problems{epochs}.\n"


def _sources(recipe: Recipe, sizes: Mapping[str, int]) -> str:
    weights = recipe.corpora | {f"{prefix} exercises": weight for prefix, weight in recipe.stressed.items()}
    corpora = _table(
        ("corpus", "problems after cleaning", "times an epoch"),
        [(name, f"{size:,}", weights.get(name, recipe.exercises)) for name, size in sizes.items()],
    )
    if not (recipe.has_fresh_problems or recipe.unanswerable or recipe.distracted or recipe.exercises):
        return corpora
    return f"""In the last run, each epoch had the sources below, up to {recipe.generated:,} long drills,
{recipe.drills:,} short ones and {recipe.ledgers:,} composed stories from model-written templates,
and {recipe.unanswerable:,} made unanswerable.
The recipe gives an irrelevant fact to {recipe.distracted:.0%} of the problems.
`exercises` are the project's own, and model-written.

{corpora}"""


def write_card(run: Trainer, sizes: Mapping[str, int], start: Path | None) -> None:
    recipe, config = run.recipe, run.network.config
    parameters = sum(parameter.numel() for parameter in run.network.parameters())
    facts = [
        f"{run.network.system.summary}. It is {config.width} wide,",
        f"with {parameters / 1e6:.1f} million parameters, stored as int8.",
        config.base_model
        and f"The encoder has {config.encoder['num_hidden_layers']} layers of `{config.base_model}`"
        f" ({recipe.base_licence}).",
        recipe.notes,
        "The recipe is in `recipe.json`.",
    ]
    about = "\n".join(filter(None, facts))
    use = (
        f"{_sources(recipe, sizes)}\n{_WEAKNESSES}" if config.solves else "It does not solve problems yet.\n"
    )
    card = f"""# Subgoal model ({config.system}, {config.lang})

{about}

## Training

{"".join(earlier_runs(start))}{_run_line(run, start)}
{use}
"""
    save(run.model_folder / "README.md", card)


def write_card_of_mean(folders: Sequence[Path], out: Path) -> None:
    """The first checkpoint's card, with the runs of them all."""
    histories = [earlier_runs(folder) for folder in folders]
    shared = [line for line in histories[0] if all(line in each for each in histories)]
    own = [line for each in dict.fromkeys(map(tuple, histories)) for line in each if line not in shared]
    card = _card(folders[0]).partition(_GATE_HEADING)[0]
    if own and histories[0]:
        runs = "this run" if len(own) == 1 else f"the last {len(own)} runs"
        moments = "from before and after" if shared in histories else "from after"
        note = f" The weights are the mean of {len(folders)} checkpoints, {moments} {runs}.\n"
        card = card.replace("".join(histories[0]), "".join(shared + own).removesuffix("\n") + note)
    save(out / "README.md", card)


def add_gate_to_card(folder: Path, gate: Calibration, scores: Mapping[str, Mapping[str, int]]) -> str:
    """Replaces any earlier section on the gate, and returns the new one."""
    table = _table(
        ("corpus", *next(iter(scores.values()))), [(name, *row.values()) for name, row in scores.items()]
    )
    section = f"""{_GATE_HEADING}

The threshold is {gate.threshold}. The gate was fitted on the {gate.problems:,} development problems below, so
these counts flatter it. They leave out bare calculations and refused problems.

{table}"""
    save(folder / "README.md", _card(folder).partition(_GATE_HEADING)[0] + section)
    return section
