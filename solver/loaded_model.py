"""A loaded checkpoint: its network and its gate, safe to share between threads."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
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
from solver.models.compiled.layers import compile_layers, replaced_parts
from solver.models.config import DEFAULT_SYSTEM
from solver.models.encoders.tokens import Tokens
from solver.models.network import Network, has_bf16, pick_device
from solver.story.problem import Problem

if TYPE_CHECKING:
    from jaxtyping import Float
    from numpy import ndarray

_CPU_TOKENS, _ACCELERATOR_TOKENS = 1_200, 32_000  # in one batch, padding included
_FEW_TEXTS = 4
# Models take turns: on a CPU each uses every core, and two threads on MPS abort the process.
_TURN = Lock()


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


@contextmanager
def _one_thread() -> Iterator[None]:
    """A beam's few rows gain nothing from more, and torch's waiting threads would slow the compiled
    layers.
    """
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


class Model:
    def __init__(self, folder: Path, device: str | None = None) -> None:
        self.folder, self.name = folder, folder.resolve().name
        self.device = pick_device(device)
        self._lock = Lock() if self.device.type == "cuda" else _TURN
        with self._lock:
            self.network = load_checkpoint(folder, self.device, self._parts_to_compile)
            self._is_compiled = bool(self._parts_to_compile(self.network))
            if self._is_compiled:
                compile_layers(self.network)
        if not self.network.config.solves:
            raise UserError(f"{folder} is only pre-trained. Give it to `subgoal train` with --from.")
        self.calibration = Calibration.load(folder)
        self._batch_tokens = _CPU_TOKENS if self.device.type == "cpu" else _ACCELERATOR_TOKENS

    def _parts_to_compile(self, network: Network) -> list[torch.nn.Module]:
        compiles = self.device.type == "cpu" and network.config.system == DEFAULT_SYSTEM
        return replaced_parts(network) if compiles else []

    @contextmanager
    def _running(self, texts: int = 1) -> Iterator[None]:
        halved = self.device.type == "cuda" and has_bf16(self.device)
        threads = _one_thread() if self._is_compiled and texts < _FEW_TEXTS else nullcontext()
        with (
            self._lock,
            threads,
            torch.inference_mode(),
            torch.autocast(self.device.type, torch.bfloat16, halved),
        ):
            yield

    @property
    def takes_help(self) -> bool:
        """Whether its stories' units are converted and its slips mended. Other rules help every model."""
        return self.network.config.system == DEFAULT_SYSTEM

    def tokens(self, problem: Problem) -> Tokens:
        if problem.lang != self.network.config.lang:
            raise Refusal("model_language", model=self.name)
        return self.network.tokenizer(problem)

    def encode(self, tokens: Tokens) -> None:
        """Run the encoder alone, for the benchmark."""
        with self._running():
            self.network.remember([tokens])

    def search_many(self, texts: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        network, beams = self.network, dict[int, Beam]()
        for bucket in length_buckets(texts, self._batch_tokens):
            batch = [texts[index] for index in bucket]
            with self._running(len(batch)):
                found = network.decoder.search(network.remember(batch), batch, prefix)
            beams.update(zip(bucket, found, strict=True))
        return [beams[index] for index in range(len(texts))]

    def search(self, problem: Problem, prefix: Sequence[int] = ()) -> Beam:
        return self.search_many([self.tokens(problem)], prefix)[0]

    def attempts(self, problem: Problem, prefix: Sequence[int] = ()) -> list[Attempt]:
        """The beam's trees with their values."""
        return work_out_beam(self.search(problem, prefix), self.network.grammar, problem)

    def scored(self, problem: Problem, plan: Plan) -> list[Attempt]:
        """Return the attempt that the decoder makes when it is held to a plan, if it has the constants."""
        usual = plan.map(lambda side: rewrite(side, lambda n: Number(PI) if n == Number(problem.pi) else n))
        constants = {n.value for n in usual.nodes() if isinstance(n, Number) and n.quantity is None}
        if not constants <= set(self.network.grammar.constants):
            return []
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
