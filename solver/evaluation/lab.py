"""Everything that the pages ask of a model, as plain values, so that it can also be asked of a backend."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from solver.assistant.asking import Assistant, Recipient
from solver.checkpoints import checkpoint_names, model_hash
from solver.corpora.example import Example
from solver.evaluation.examining import examine
from solver.evaluation.inspecting import Forced, Inspection
from solver.evaluation.record import Record
from solver.evaluation.shelf import Shelved, shelf
from solver.limits import UserError
from solver.pipeline import Solver
from solver.reading.reader import Corrections, read_problem
from solver.solution import Caution, Token
from solver.stages import pose


@dataclass(frozen=True)
class Identity:
    model: str | None
    weights: str  # the hash of its files
    device: str
    others: tuple[str, ...]  # the models that can be asked for by name
    assistant: Recipient | None = None


@dataclass(frozen=True)
class HeadAttention:
    layers: int
    heads: int
    weights: list[list[float]]  # from each word of the trace to each


class Lab:
    """A node is counted in the tree that the model chooses for the text."""

    def __init__(self, model: str | None = None, device: str | None = None) -> None:
        self._name, self._device = model, device
        self.solver = Solver.load(model, device, assistant="")

    def with_assistant(self, assistant: Assistant | None) -> Lab:
        """Return a lab with the same models, whose solver and whose runs ask the assistant."""
        other = copy(self)
        other.solver = self.solver.with_assistant(assistant)
        return other

    @property
    def recipient(self) -> Recipient | None:
        return self.solver.assistant.recipient if self.solver.assistant else None

    @cached_property
    def _identity(self) -> Identity:
        from solver.models.network import pick_device

        name = str(Path(self._name).resolve()) if self._name and Path(self._name).is_dir() else self._name
        return Identity(
            name, model_hash(self._name), str(pick_device(self._device)), tuple(checkpoint_names())
        )

    def identity(self) -> Identity:
        return replace(self._identity, assistant=self.recipient)

    def shelf(self) -> list[Shelved]:
        return shelf()

    def examine(self, example: Example, caution: Caution) -> Record:
        return examine(self.solver, example, caution)

    def attention(self, text: str, corrections: Corrections | None, layer: int, head: int) -> HeadAttention:
        problem = read_problem(text, corrections)
        model = self.solver.model_for(problem.lang)
        weights = model.encoder_attention(pose(model, problem).problem)
        layers, heads = weights.shape[:2]
        if layer >= layers or head >= heads:
            raise UserError(f"The encoder has {layers} layers of {heads} heads.")
        return HeadAttention(layers, heads, weights[layer, head].tolist())

    def options(self, text: str, node: int) -> dict[int, Token]:
        return Inspection(self.solver, text, node).options()

    def force(self, text: str, node: int, token: int) -> Forced | None:
        return Inspection(self.solver, text, node).force(token)

    def occlusion(self, text: str, node: int) -> list[float]:
        return Inspection(self.solver, text, node).occlusion()
