"""`subgoal evaluate` and `subgoal data`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from solver.commands.shared import (
    CautionOption,
    ColumnOption,
    DataOption,
    DeviceOption,
    JsonOption,
    ModelOption,
    with_progress,
)
from solver.limits import UserError
from solver.pipeline import Solver


def evaluate(
    source: Annotated[
        str, typer.Argument(metavar="CORPUS_OR_FILE", help="A corpus's name, or a file with answers.")
    ],
    split: Annotated[Literal["train", "dev", "test"], typer.Option(help="Which split of a corpus.")] = "test",
    model: ModelOption = None,
    data: DataOption = None,
    column: ColumnOption = None,
    as_json: JsonOption = False,
    caution: CautionOption = "standard",
    device: DeviceOption = None,
) -> None:
    """Measure accuracy, precision and coverage from raw text."""
    from solver.corpora.catalogue import CORPORA, data_folder
    from solver.corpora.example import Example
    from solver.corpora.overlap import clean_split, training_wordings
    from solver.evaluation import scoring
    from solver.files.reader import read_rows

    trained_on = None
    if source in CORPORA:
        examples = clean_split(data_folder(data), source, split)
        trained_on = training_wordings(data_folder(data), source)
    elif Path(source).suffix:
        rows = read_rows(Path(source), column)
        examples = [
            Example(source, row.id, "" if row.fault else row.text, answers=row.answers) for row in rows
        ]
    else:
        raise UserError(f"{source!r} is neither a file nor one of the corpora: {', '.join(CORPORA)}.")
    if not any(example.gold() for example in examples):
        raise UserError(
            f"{source} has no problems with numeric answers here. A file needs a column named answer."
        )
    scores = scoring.evaluate(
        Solver.load(model, device), with_progress(examples, "Solving", len(examples)), trained_on, caution
    )
    scores["without_answer"] = sum(not example.gold() for example in examples)
    if as_json:
        print(json.dumps({"source": source, **scores}))
        return
    for name, (hits, total) in scores["counts"].items():
        if total:
            low, high = scores["intervals"][name]
            print(f"{name:16}{hits / total:7.1%}  ({hits} of {total}; 95% interval {low:.1%} to {high:.1%})")
    print(f"{'calibration':16}{scores['calibration_error']:7.3f}  (expected error, ten bins)")
    print(f"{'median time':16}{scores['median_ms']:6.0f} ms")
    if scores["without_answer"]:
        print(
            f"{scores['without_answer']} problems have no numeric answer to compare with, and count as wrong."
        )


def data(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Show how much of each corpus our expression language can write, and why not the rest."""
    from fractions import Fraction

    from solver.corpora.catalogue import CORPORA, SPLITS, data_folder, load_split
    from solver.evaluation.expressibility import EXPRESSIBLE, expressibility
    from solver.training.recipe import load_recipe

    folder = data_folder(data)
    present = [name for name in CORPORA if (folder / name).is_dir()]
    if not present:
        raise UserError(f"{folder} holds none of the corpora: {', '.join(CORPORA)}.")
    for name in present:
        examples = [example for split in SPLITS for example in load_split(folder, name, split)]
        constants = [Fraction(constant) for constant in load_recipe(CORPORA[name].lang).constants]
        causes = expressibility(with_progress(examples, name, len(examples)), constants)
        share = causes.pop(EXPRESSIBLE, 0) / max(1, len(examples))
        if as_json:
            print(json.dumps({"corpus": name, "n": len(examples), "expressible": share, "causes": causes}))
        else:
            rest = "; ".join(f"{count} {cause}" for cause, count in causes.most_common())
            print(f"{name:12}{len(examples):7,}{share:8.1%}  {rest}", flush=True)
