"""Speed and memory, beside a baseline that is measured on the same machine in the same run."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from statistics import fmean, median

import numpy as np
import psutil
import torch

from solver import intake, stages
from solver.limits import UserError
from solver.loaded_model import Model
from solver.models.checkpoint import load_checkpoint
from solver.models.encoders.tokens import Tokens
from solver.pipeline import Solver, chunks
from solver.reading.reader import read_problem
from solver.workup import Request

Figures = dict[str, float]
_STARTS = 3
_MATRIX = 1024
_ROUND = 20  # texts between two turns of the baseline, so that a noisy machine slows both alike


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


class Bench:
    def __init__(self, texts: Sequence[str], model: str | None, device: str | None) -> None:
        self._solver = Solver.load(model, device, assistant="")
        self._options = [*(("--model", model) if model else ()), *(("--device", device) if device else ())]
        self._inputs: dict[str, tuple[Model, Tokens]] = {}
        for text, solution in zip(texts, self._solver.solve_many(texts), strict=True):
            if solution.model:  # a bare calculation or a refusal would flatter the figures
                problem = read_problem(text)
                loaded = self._solver.model_for(problem.lang)
                self._inputs[text] = loaded, loaded.tokens(problem)
        self.texts = list(self._inputs)
        if not self.texts:
            raise UserError("None of these problems reaches a model, so there is nothing to time.")
        self.device = self._inputs[self.texts[0]][0].device

    def memory(self, solves: int) -> Figures:
        """To be measured before the baseline is loaded."""
        sizes = [_megabytes()]
        for chunk in chunks(islice(cycle(self.texts), solves), 100):
            self._solver.solve_many(chunk)
            sizes.append(_megabytes())
        return {"memory_mb": max(sizes), "memory_growth_mb": sizes[-1] - sizes[len(sizes) // 5]}

    def starts(self) -> Figures:
        def start(*arguments: str) -> float:
            command = [sys.executable, "-m", "solver", *arguments]
            run = partial(subprocess.run, command, check=True, capture_output=True)
            return median(_seconds(run) for _ in range(_STARTS))

        return {
            "cold_solve_s": start("solve", *self._options, "--", self.texts[0]),
            "help_s": start("--help"),
        }

    def _network_seconds(self) -> float:
        by_model: dict[Model, list[Tokens]] = {}
        for model, tokens in self._inputs.values():
            by_model.setdefault(model, []).append(tokens)
        return sum(_seconds(partial(model.search_many, texts)) for model, texts in by_model.items())

    def against_baseline(self) -> Figures:
        """The baseline is one fp32 pass of BERT-base on the CPU. Weights do not affect its time."""
        from transformers import BertConfig, BertModel

        bert = BertModel(BertConfig(vocab_size=1), add_pooling_layer=False).eval()

        @torch.inference_mode()
        def forward(text: str) -> None:
            bert(torch.zeros(1, len(self._inputs[text][1].ids), dtype=torch.long))

        forward(self.texts[0])
        baseline, warm = [], []
        for start in range(0, len(self.texts), _ROUND):
            texts = self.texts[start : start + _ROUND]
            baseline += [_seconds(partial(forward, text)) for text in texts]
            warm += [_seconds(partial(self._solver.solve, text)) for text in texts]
        batched = _seconds(lambda: [solution.to_json() for solution in self._solver.solve_many(self.texts)])
        return {
            "baseline_ms": 1000 * median(baseline),
            "warm_median_ms": 1000 * median(warm),
            "warm_p99_ms": 1000 * float(np.percentile(warm, 99)),
            "warm_to_baseline": median(warm) / median(baseline),
            "baseline_per_s": 1 / fmean(baseline),
            "batch_per_s": len(self.texts) / batched,
            "batch_to_baseline": sum(baseline) / batched,
            "model_and_search_per_s": len(self.texts) / self._network_seconds(),
        }

    @torch.inference_mode()
    def against_the_processor(self) -> Figures:
        """The encoder as plain torch runs it, and the rate of our own beside the best that fp32
        products reach.
        """
        models = {model for model, _ in self._inputs.values()}
        plain = {model: load_checkpoint(model.folder, model.device) for model in models}
        ours = theirs = operations = 0.0
        for model, tokens in self._inputs.values():
            linears = (part for part in plain[model].encoder.modules() if isinstance(part, torch.nn.Linear))
            operations += 2 * len(tokens.ids) * sum(linear.weight.numel() for linear in linears)
            theirs += _seconds(partial(plain[model].remember, [tokens]))
        for model, tokens in self._inputs.values():
            ours += _seconds(partial(model.encode, tokens))
        square = torch.randn(_MATRIX, _MATRIX)
        best = 2 * _MATRIX**3 / min(_seconds(lambda: square @ square) for _ in range(5))
        return {
            "plain_encoder_ms": 1000 * theirs / len(self.texts),
            "matrix_gflops": best / 1e9,
            "encoder_to_matrix_rate": operations / ours / best,
        }

    def profile(self) -> Figures:
        """The mean milliseconds of each stage of one warm solve."""
        names = ("reading", "encoder", "search", "algebra_gate_explanation")
        totals = dict.fromkeys(names, 0.0)
        for text, (model, tokens) in self._inputs.items():
            started = time.perf_counter()
            workup = intake.read(Request(text))
            reading = time.perf_counter() - started
            encoder = _seconds(partial(model.encode, tokens))
            network = _seconds(partial(model.search_many, [tokens]))
            proposing = _seconds(partial(stages.propose, model, [workup]))
            later = [_seconds(partial(stage, workup)) for stage in (stages.judge, stages.explain)]
            times = reading, encoder, network - encoder, proposing - network + sum(later)
            for name, seconds in zip(names, times, strict=True):
                totals[name] += 1000 * seconds / len(self.texts)
        return {f"{name}_ms": milliseconds for name, milliseconds in totals.items()}
