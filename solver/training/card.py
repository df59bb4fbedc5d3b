"""The model card: README.md in a checkpoint folder."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from solver.gate.calibration import Calibration

if TYPE_CHECKING:
    from solver.training.loop import Run

_GATE_HEADING = "## Gate and development scores"
_WEAKNESSES = """## Known weaknesses

- Accuracy falls on wording and topics unlike those of the corpora, and on problems of more than four steps.
- The model sees a number's kind, rough size and rank, but never its digits.
- It does not read tables, figures, inequalities or multiple-choice options.
- Most of the corpora state no licence. Check their terms before commercial use.
"""


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [header, ["---"] * len(header), *rows])


def _earlier_runs(start: Path | None) -> list[str]:
    """A continued model has had all the training that its starting point's card lists."""
    card = (
        (start / "README.md").read_text(encoding="utf-8") if start and (start / "README.md").is_file() else ""
    )
    runs = re.findall(r"(?m)^(?:- )?(\d+ minutes on .*?)(?:: |\.\n)([\d,]+) problems", card)
    return [f"- {run}: {problems} problems.\n" for run, problems in runs]


def write_card(run: Run, sizes: Mapping[str, int], start: Path | None) -> None:
    recipe, config = run.recipe, run.network.config
    parameters = sum(parameter.numel() for parameter in run.network.parameters())
    corpora = _table(
        ("corpus", "problems after cleaning", "times an epoch"),
        [(name, f"{size:,}", recipe.corpora.get(name, recipe.exercises)) for name, size in sizes.items()],
    )
    earlier = "".join(_earlier_runs(start))
    origin = "that checkpoint" if earlier else f"the checkpoint `{start.name}`" if start else "the base model"
    minutes = run.position.seconds / 60
    card = f"""# Subgoal model ({config.lang})

A goal-driven tree decoder of width {config.width} on {config.encoder["num_hidden_layers"]} layers of
`{config.base_model}` ({recipe.base_licence}). {parameters / 1e6:.1f} million parameters, stored as int8.

## Training

{earlier}- {minutes:.0f} minutes on {run.hardware}, from {origin}: {run.position.problems:,} problems.

In the last run, each epoch had the sources below, up to {recipe.generated:,} fresh problems from
model-written templates, and {recipe.unanswerable:,} made unanswerable. The recipe gives an irrelevant
fact to {recipe.distracted:.0%} of the problems. `exercises` are the project's own, and model-written.
The recipe is in `recipe.json`.

{corpora}
{_WEAKNESSES}
"""
    (run.model_folder / "README.md").write_text(card, encoding="utf-8")
    (run.model_folder / "recipe.json").write_text(recipe.model_dump_json(indent=2) + "\n", encoding="utf-8")


def add_gate_to_card(folder: Path, gate: Calibration, scores: Mapping[str, Mapping[str, int]]) -> str:
    """Replaces any earlier section on the gate, and returns the new one."""
    table = _table(
        ("corpus", *next(iter(scores.values()))), [(name, *row.values()) for name, row in scores.items()]
    )
    section = f"""{_GATE_HEADING}

The threshold is {gate.threshold}. The gate was fitted on the {gate.problems:,} development problems below, so
these counts flatter it. They leave out bare calculations and refused problems.

{table}"""
    path = folder / "README.md"
    before = path.read_text(encoding="utf-8").partition(_GATE_HEADING)[0] if path.is_file() else ""
    path.write_text(before + section, encoding="utf-8")
    return section
