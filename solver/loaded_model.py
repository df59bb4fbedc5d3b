"""A loaded checkpoint: its network and its gate, safe to share between threads."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import torch

from solver.algebra.expression import PI, Number, Plan, rewrite
from solver.explain.word_spans import split_words
from solver.gate.calibration import Calibration
from solver.gate.candidates import Attempt, work_out_beam
from solver.limits import Refusal, UserError
from solver.models.beam import Beam
from solver.models.checkpoint import load_checkpoint
from solver.models.compiled.network import compile_for_cpu
from solver.models.config import DEFAULT_SYSTEM
from solver.models.encoders.tokens import Tokens
from solver.models.network import has_bf16, pick_device
from solver.story.problem import Problem

if TYPE_CHECKING:
    from jaxtyping import Float
    from numpy import ndarray

_CPU_TOKENS, _ACCELERATOR_TOKENS = 1_200, 32_000  # in one batch, padding included
_MPS_LOCK = Lock()  # two threads on MPS abort the process, even with a model each


def length_buckets(texts: Sequence[Tokens], tokens: int) -> Iterator[list[int]]:
    """The indices of the texts, in batches of like length."""
    bucket: list[int] = []
    for index in sorted(range(len(texts)), key=lambda index: len(texts[index].ids)):
        if bucket and (len(bucket) + 1) * len(texts[index].ids) > tokens:
            yield bucket
            bucket = []
        bucket.append(index)
    if bucket:
        yield bucket


class Model:
    def __init__(self, folder: Path, device: str | None = None) -> None:
        self.name = folder.resolve().name
        self.device = pick_device(device)
        self._lock = _MPS_LOCK if self.device.type == "mps" else Lock()
        with self._lock:
            self.network = load_checkpoint(folder, self.device)
        if not self.network.config.solves:
            raise UserError(f"{folder} is only pre-trained. Give it to `subgoal train` with --from.")
        if self.device.type == "cpu" and self.network.config.system == DEFAULT_SYSTEM:
            compile_for_cpu(self.network)
        self.calibration = Calibration.load(folder)
        self._batch_tokens = _CPU_TOKENS if self.device.type == "cpu" else _ACCELERATOR_TOKENS

    @contextmanager
    def _running(self) -> Iterator[None]:
        halved = self.device.type == "cuda" and has_bf16(self.device)
        with self._lock, torch.inference_mode(), torch.autocast(self.device.type, torch.bfloat16, halved):
            yield

    @property
    def takes_help(self) -> bool:
        """Whether its stories' units are converted and its slips mended. Other rules help every model."""
        return self.network.config.system == DEFAULT_SYSTEM

    def tokens(self, problem: Problem) -> Tokens:
        if problem.lang != self.network.config.lang:
            raise Refusal("model_language", model=self.name)
        return self.network.tokenizer(problem)

    def search_many(self, texts: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        network, beams = self.network, dict[int, Beam]()
        for bucket in length_buckets(texts, self._batch_tokens):
            batch = [texts[index] for index in bucket]
            with self._running():
                found = network.decoder.search(network.remember(batch), batch, prefix)
            beams.update(zip(bucket, found, strict=True))
        return [beams[index] for index in range(len(texts))]

    def search(self, problem: Problem, prefix: Sequence[int] = ()) -> Beam:
        return self.search_many([self.tokens(problem)], prefix)[0]

    def attempts(self, problem: Problem, prefix: Sequence[int] = ()) -> list[Attempt]:
        """The beam's trees with their values."""
        return work_out_beam(self.search(problem, prefix), self.network.grammar, problem)

    def scored(self, problem: Problem, plan: Plan) -> list[Attempt]:
        """Return the attempt that the decoder makes when it is held to a rearrangement of its own plan."""
        usual = plan.map(lambda side: rewrite(side, lambda n: Number(PI) if n == Number(problem.pi) else n))
        return self.attempts(problem, self.network.grammar.tokens(usual))[:1]

    def token_probabilities(self, texts: Sequence[Tokens], tree: list[int]) -> list[list[float]]:
        """Of each node of one tree, under several texts of one length with the same quantities."""
        forced = (beam.finished[0] for beam in self.search_many(texts, tree))
        return [[math.exp(choice.log_probability) for choice in each.choices] for each in forced]

    def encoder_attention(self, problem: Problem) -> Float[ndarray, "layer head attending attended"]:
        """A word attends with the mean of its pieces, and is attended with their sum."""
        tokens = self.tokens(problem)
        words = split_words(problem, tokens)
        with self._running():
            pieces = self.network.encoder.attention(tokens).float().cpu()
        members = torch.tensor(
            [[float(word == own) for own in words.of_token] for word in range(len(words.spans))]
        )
        weights = (members / members.sum(1, keepdim=True).clamp(min=1)) @ pieces @ members.T
        return weights.numpy()
