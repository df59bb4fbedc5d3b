"""`subgoal bench`."""

import json
from random import Random
from typing import Annotated

import typer

from solver.commands.shared import DataOption, DeviceOption, JsonOption, ModelOption, ThreadsOption

_LABELS = {
    "baseline_ms": "BERT-base forward pass, median ms",
    "warm_median_ms": "one warm solve, median ms",
    "warm_p99_ms": "one warm solve, p99 ms",
    "warm_to_baseline": "warm median / baseline",
    "baseline_per_s": "baseline, texts/s",
    "batch_per_s": "solve_many with JSON, problems/s",
    "batch_to_baseline": "solve_many / baseline",
    "model_and_search_per_s": "model and search alone, problems/s",
    "reading_ms": "  reading, mean ms",
    "encoder_ms": "  encoder, mean ms",
    "search_ms": "  search, mean ms",
    "algebra_gate_explanation_ms": "  algebra, gate, explanation, mean ms",
    "plain_encoder_ms": "the encoder in plain torch, mean ms",
    "matrix_gflops": "the CPU's best fp32 product, GFLOPS",
    "encoder_to_matrix_rate": "our encoder's rate / that",
    "cold_solve_s": "subgoal solve from a cold start, s",
    "help_s": "subgoal --help, s",
    "memory_mb": "memory, MB",
    "memory_growth_mb": "its growth after the first fifth, MB",
}


def bench(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CORPUS_OR_FILE]...", help="Corpora or files. Default: the sample problems."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many problems of each to draw.")] = 200,
    solves: Annotated[int, typer.Option(min=0, help="How many solves to watch the memory over.")] = 200,
    model: ModelOption = None,
    data: DataOption = None,
    as_json: JsonOption = False,
    device: DeviceOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Measure speed and memory, beside one forward pass of BERT-base over the same texts."""
    import torch

    from solver.evaluation.sources import SAMPLE, load_problems
    from solver.evaluation.speed import Bench

    torch.set_num_threads(threads or torch.get_num_threads())
    texts = []
    for source in sources or [SAMPLE]:
        examples = load_problems(source, "dev", data).examples
        texts += [example.text for example in Random(0).sample(examples, min(limit, len(examples)))]
    Random(0).shuffle(texts)
    measured = Bench(texts, model, device)
    figures = measured.memory(solves) | measured.starts() | measured.profile() | measured.against_baseline()
    figures |= measured.against_the_processor()
    setting = {
        "problems": len(measured.texts),
        "device": str(measured.device),
        "threads": torch.get_num_threads(),
    }
    if as_json:
        print(json.dumps(setting | {name: round(figures[name], 3) for name in _LABELS}))
        return
    print(", ".join(f"{name}: {value}" for name, value in setting.items()))
    for name, label in _LABELS.items():
        print(f"{label:42}{figures[name]:9.2f}")
