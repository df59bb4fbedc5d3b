"""Beam search over trees in prefix order. Each hypothesis keeps what the decoder saw at its nodes."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import torch
from jaxtyping import Float
from torch import Tensor

from solver.models.decoders.goal_tree import GoalTreeDecoder, Memory
from solver.models.grammar import MAX_NODES, NONE, Cursor, Grammar, arity

BEAM_WIDTH = 6
_HOPELESS = math.log(1e4)  # this far below the best finished tree, a hypothesis cannot matter


@dataclass(frozen=True)
class Choice:
    """One node, as the decoder met it."""

    token: int
    log_probabilities: list[float]
    confidence: float
    attention: Float[Tensor, " token"]

    @property
    def log_probability(self) -> float:
        return self.log_probabilities[self.token]


@dataclass(frozen=True)
class _Open:
    """An operator that still waits for an operand."""

    state: Tensor
    label: Tensor
    binary: bool
    left: Tensor | None = None


@dataclass(frozen=True)
class Hypothesis:
    choices: tuple[Choice, ...] = ()
    score: float = 0.0
    cursor: Cursor = Cursor()  # noqa: RUF009 (frozen)
    stack: tuple[_Open, ...] = ()

    @property
    def tokens(self) -> list[int]:
        return [choice.token for choice in self.choices]


@dataclass(frozen=True)
class Beam:
    finished: list[Hypothesis]  # likeliest first
    unanswerable: float  # the probability that the root gave to "none"
    relevance: list[float]  # for each quantity, the probability that the solution needs it


def beam_search(
    decoder: GoalTreeDecoder,
    memory: Memory,
    grammar: Grammar,
    quantities: int,
    width: int = BEAM_WIDTH,
    max_nodes: int = MAX_NODES,
    prefix: Sequence[int] = (),
) -> Beam:
    """Search one problem, among the trees that begin with `prefix`. `memory` is a batch of one."""
    live, goals = [Hypothesis()], memory.root
    finished: list[Hypothesis] = []
    unanswerable = 0.0
    for size in range(1, max_nodes + 1):
        used, allowed = _masks(grammar, quantities, live, goals.device)
        goals = decoder.remind(goals, memory.pending[:, :quantities], ~used)
        context, attention = decoder.look(goals[None], memory)
        states = decoder.read(goals, context[0])
        scores, confidence = decoder.choose(states, memory.pointer_keys[:, :quantities], used, allowed)
        rows, confidences = scores.tolist(), confidence.sigmoid().tolist()
        if size == 1:
            unanswerable = math.exp(rows[0][NONE])
        options = sorted(
            (-(hypothesis.score + score), index, token)
            for index, (hypothesis, row) in enumerate(zip(live, rows, strict=True))
            for token, score in enumerate(row)
            if score > -math.inf and token != NONE and (size > len(prefix) or token == prefix[size - 1])
            if size + len(hypothesis.cursor.open) - 1 + arity(token) <= max_nodes
        )
        growing: list[tuple[Hypothesis, Tensor]] = []
        for cost, index, token in options:
            if len(growing) == width or -cost < _floor(finished, width):
                break
            parent = live[index]
            choice = Choice(token, rows[index], confidences[index], attention[0, index])
            child = Hypothesis((*parent.choices, choice), -cost, parent.cursor.after(token), parent.stack)
            if child.cursor.open:
                growing.append((child, states[index]))
            else:
                finished = sorted([*finished, child], key=lambda hypothesis: -hypothesis.score)[:width]
        if not growing:
            break
        live, goals = _next_goals(decoder, memory, growing)
    return Beam(finished, unanswerable, memory.relevance[0, :quantities].sigmoid().tolist())


def _floor(finished: list[Hypothesis], width: int) -> float:
    if not finished:
        return -math.inf
    return max(finished[0].score - _HOPELESS, finished[-1].score if len(finished) == width else -math.inf)


def _masks(grammar: Grammar, quantities: int, live: list[Hypothesis], device: torch.device) -> list[Tensor]:
    """For each hypothesis, the quantities that it has used and the tokens that may come next."""
    pointers = range(grammar.first_pointer, grammar.first_pointer + quantities)
    used = [[pointer in tokens for pointer in pointers] for tokens in (set(h.tokens) for h in live)]
    allowed = [grammar.allowed(hypothesis.cursor, quantities) for hypothesis in live]
    return [torch.tensor(rows, dtype=torch.bool, device=device) for rows in (used, allowed)]


def _next_goals(
    decoder: GoalTreeDecoder, memory: Memory, growing: list[tuple[Hypothesis, Tensor]]
) -> tuple[list[Hypothesis], Tensor]:
    """After an operator comes its left goal. After a leaf, close subtrees up to the next right goal."""
    stacks = [list(hypothesis.stack) for hypothesis, _ in growing]
    closing: dict[int, Tensor] = {}
    for index, (hypothesis, state) in enumerate(growing):
        token = hypothesis.choices[-1].token
        if arity(token):
            stacks[index].append(_Open(state, memory.embeddings[0, token], arity(token) == 2))
        else:
            closing[index] = memory.embeddings[0, token]
    while closing:
        merging = {}
        for index, subtree in closing.items():
            top = stacks[index].pop()
            if top.binary and top.left is None:
                stacks[index].append(replace(top, left=subtree))
            else:
                merging[index] = (top.label, subtree if top.left is None else top.left, subtree)
        closing = _run(decoder.merge, merging)
    tops = dict(enumerate(stack[-1] for stack in stacks))
    goals = _run(decoder.left, {i: (top.state, top.label) for i, top in tops.items() if top.left is None})
    goals |= _run(
        decoder.right, {i: (t.state, t.label, t.left) for i, t in tops.items() if t.left is not None}
    )
    live = [
        replace(hypothesis, stack=tuple(stack))
        for (hypothesis, _), stack in zip(growing, stacks, strict=True)
    ]
    return live, torch.stack([goals[index] for index in tops])


def _run(module: torch.nn.Module, inputs: Mapping[int, tuple[Tensor, ...]]) -> dict[int, Tensor]:
    if not inputs:
        return {}
    columns = (torch.stack(column) for column in zip(*inputs.values(), strict=True))
    return dict(zip(inputs, module(*columns), strict=True))
