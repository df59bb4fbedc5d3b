"""A loaded checkpoint: its network and its gate, safe to share between threads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from jaxtyping import Float

from solver.explain import report
from solver.explain.working import Working
from solver.gate.calibration import Calibration
from solver.gate.readings import Attempt, pool, work_out_beam
from solver.gate.verdict import dominant_failure, judge
from solver.limits import Refusal
from solver.models.checkpoint import load_checkpoint
from solver.models.decoders.forcing import score_trees
from solver.models.decoders.goal_tree import Memory
from solver.models.encoders.tokens import Tokens
from solver.models.network import pick_device
from solver.models.search import Beam, beam_search
from solver.reading.problem import Problem
from solver.solution import Caution, Solution

_BATCH = 16


class Model:
    def __init__(self, folder: Path, device: str | None = None) -> None:
        self.name = folder.resolve().name
        self.network = load_checkpoint(folder, pick_device(device))
        self.calibration = Calibration.load(folder)
        self._lock = Lock()
        self._last: tuple[Tokens, Memory] | None = None  # evaluation searches one text several times

    def search(self, problem: Problem, prefix: Sequence[int] = ()) -> Beam:
        network = self.network
        if problem.lang != network.config.lang:
            raise Refusal("model_language", model=self.name)
        with self._lock, torch.inference_mode():
            tokens = network.tokenizer(problem)
            if self._last is None or self._last[0] != tokens:
                self._last = tokens, network.remember([tokens])
            return beam_search(
                network.decoder, self._last[1], network.grammar, len(tokens.slots), prefix=prefix
            )

    def attempts(self, problem: Problem, prefix: Sequence[int] = ()) -> tuple[list[Attempt], float]:
        """The beam's trees with their values, and the probability that there is no answer."""
        beam = self.search(problem, prefix)
        return work_out_beam(beam, self.network.grammar, problem), beam.unanswerable

    def token_probabilities(self, texts: Sequence[Tokens], tree: list[int]) -> list[list[float]]:
        """Of each node of one tree, under each of several texts with the same quantities."""
        network, rows = self.network, []
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            trees, counts = [tree] * len(batch), [len(tokens.slots) for tokens in batch]
            with self._lock, torch.inference_mode():
                scores = score_trees(
                    network.decoder, network.remember(batch), network.grammar, trees, counts
                )[0]
            rows += scores[range(len(scores)), tree * len(batch)].exp().view(len(batch), -1).tolist()
        return rows

    def solve(self, problem: Problem, trace: bool, caution: Caution) -> Solution:
        attempts, unanswerable = self.attempts(problem)
        if not attempts:
            raise Refusal("no_tree")
        chosen = dominant_failure(attempts)
        if chosen and isinstance(chosen.result, Refusal):
            solution = report.unsolvable(Working(problem, chosen.plan, None), chosen.result)
        else:
            verdict = judge(problem, pool(attempts), unanswerable, self.calibration, caution)
            chosen, solution = verdict.reading.lead, report.judged(problem, verdict)
        solution = replace(solution, model=self.name, candidates=report.candidates(problem, attempts, chosen))
        if not trace:
            return solution
        from solver.explain.tracing import build_trace  # jieba takes a second to load
        from solver.explain.words import split_words

        words = split_words(problem, self.network.tokenizer(problem))
        return replace(solution, trace=build_trace(problem, self.network.grammar, chosen, words))

    def encoder_attention(self, problem: Problem) -> Float[np.ndarray, "layer head attending attended"]:
        """A word attends with the mean of its pieces, and is attended with their sum."""
        from solver.explain.words import split_words

        tokens = self.network.tokenizer(problem)
        words = split_words(problem, tokens)
        with self._lock, torch.inference_mode():
            pieces = self.network.encoder.attention(tokens).cpu()
        members = torch.tensor(
            [[float(word == own) for own in words.of_token] for word in range(len(words.spans))]
        )
        weights = (members / members.sum(1, keepdim=True).clamp(min=1)) @ pieces @ members.T
        return weights.numpy()
