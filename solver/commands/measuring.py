"""`subgoal evaluate`, `compare` and `probe`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from solver.assistant.asking import Assistant
from solver.commands.shared import (
    AssistantOption,
    AssistantUrlOption,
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

if TYPE_CHECKING:
    from solver.evaluation.comparing import Paired

SourceArgument = Annotated[
    str, typer.Argument(metavar="CORPUS_OR_FILE", help="A corpus's name, a file of problems, or sample.")
]
SplitOption = Annotated[Literal["train", "dev", "test"], typer.Option(help="Which split of a corpus.")]
RunArgument = Annotated[str, typer.Argument(help="A saved run's name or file.")]


def _share(name: str, hits: int, total: int) -> str:
    from solver.evaluation.scoring import wilson_interval

    low, high = wilson_interval(hits, total)
    return f"{name:16}{hits / total:7.1%}  ({hits} of {total}; 95% interval {low:.1%} to {high:.1%})"


def evaluate(
    source: SourceArgument,
    split: SplitOption = "test",
    model: ModelOption = None,
    data: DataOption = None,
    column: ColumnOption = None,
    as_json: JsonOption = False,
    caution: CautionOption = "standard",
    device: DeviceOption = None,
    out: Annotated[Path | None, typer.Option(help="The run file. Default: one in the runs folder.")] = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Measure accuracy, precision and coverage from raw text, and save the run.

    The same command resumes a stopped run. Given a .run file, it prints that run's scores.
    """
    from solver.evaluation import running, scoring
    from solver.evaluation.lab import Lab
    from solver.evaluation.run_file import SUFFIX, read_run
    from solver.evaluation.sources import load_problems

    if source.endswith(SUFFIX):
        run, path = read_run(Path(source)), Path(source)
    else:
        run, path = running.evaluate(
            load_problems(source, split, data, column),
            Lab(model, device).with_assistant(Assistant.named(assistant, assistant_url, device)),
            caution,
            out,
            lambda rest, done: with_progress(
                rest, f"Resuming after {done}" if done else "Solving", len(rest)
            ),
        )
    scores = scoring.scores(run.records)
    if as_json:
        print(json.dumps({"source": source, **scores, "run": str(path)}))
        return
    for name, (hits, total) in scores["counts"].items():
        if total:
            print(_share(name, hits, total))
    print(f"{'calibration':16}{scores['calibration_error']:7.3f}  (expected error, ten bins)")
    print(f"{'median time':16}{scores['median_ms']:6.0f} ms")
    if scores["causes"]:
        print(f"{'failures':16}{', '.join(f'{count} {cause}' for cause, count in scores['causes'].items())}")
    if scores["without_answer"]:
        print(f"{'left out':16}{scores['without_answer']} with no gold answer to compare with")
    print(f"The run is in {path}.", file=sys.stderr)


def _paired_line(name: str, pair: "Paired") -> str:
    low, high = (100 * end for end in pair.interval)
    return (
        f"{name:20}{pair.n:6}{pair.first:8.1%}{pair.second:8.1%}{len(pair.fixed):6}{len(pair.broken):7}"
        f"{100 * pair.difference:+8.1f}{f'{low:+.1f} to {high:+.1f}':>17}{pair.p_value:8.3f}"
    )


def compare(first: RunArgument, second: RunArgument, as_json: JsonOption = False) -> None:
    """What the second run fixed and broke, with the paired difference and McNemar's test, by slice."""
    from solver.evaluation import comparing
    from solver.evaluation.run_file import find_run, read_run

    before, after = (read_run(find_run(name)) for name in (first, second))
    overall, slices = comparing.compare(before, after)
    if as_json:

        def with_ids(pair: "Paired") -> dict[str, object]:
            ids = {
                key: [before.records[i].example.id for i in getattr(pair, key)] for key in ("fixed", "broken")
            }
            return asdict(pair) | ids

        by_slice = {
            name: {value: with_ids(p) for value, p in pairs.items()} for name, pairs in slices.items()
        }
        print(json.dumps({**with_ids(overall), "slices": by_slice}))
        return
    print(
        f"{'':20}{'n':>6}{'first':>8}{'second':>8}{'fixed':>6}{'broke':>7}"
        f"{'points':>8}{'95% interval':>17}{'p':>8}"
    )
    print(_paired_line("all", overall))
    for name, pairs in slices.items():
        for value, pair in pairs.items() if len(pairs) > 1 else ():
            print(_paired_line(f"{name} {value}", pair))
    print("The slices' p-values are not corrected for their number.")


def probe(
    source: SourceArgument,
    split: SplitOption = "dev",
    models: Annotated[
        list[str] | None, typer.Option("--model", help="Repeat it to probe several. Default: by language.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many problems, from the first on.")] = 200,
    data: DataOption = None,
    column: ColumnOption = None,
    as_json: JsonOption = False,
    device: DeviceOption = None,
) -> None:
    """Change numbers, names and order, add an aside, drop the question: does the equation follow?"""
    from solver.evaluation import probes
    from solver.evaluation.sources import load_problems

    texts = [example.text for example in load_problems(source, split, data, column).examples[:limit]]
    solvers = (
        {name: Solver.load(name, device, assistant="") for name in models}
        if models
        else {"default": Solver.load(None, device, assistant="")}
    )
    for name, solver in solvers.items():
        results = list(probes.probe(solver, with_progress(texts, "Probing", len(texts))))
        counts = probes.probe_counts(results)
        if not results:
            raise UserError(f"The model {name} wrote no equation for {source}, so there is nothing to probe.")
        if as_json:
            failures = [asdict(result) for result in results if not result.held]
            print(json.dumps({"model": name, "counts": counts, "failures": failures}))
        else:
            print(name, *(_share(kind, *count) for kind, count in counts.items() if count[1]), sep="\n  ")
