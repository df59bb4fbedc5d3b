"""Beam search over trees in prefix order, with every beam of every problem in one tensor."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from solver.models.beam import Beam, Choice, Hypothesis
from solver.models.decoders.goal_steps import GoalSteps
from solver.models.decoders.memory import Memory, only
from solver.models.decoders.stacks import Stacks
from solver.models.grammar import MAX_NODES, NONE, OPENING, Cursor, Grammar
from solver.models.grammar_tables import ROLES, grammar_tables

BEAM_WIDTH = 6
_HOPELESS = math.log(1e4)  # this far below the best finished tree, a hypothesis cannot matter
_ACCELERATOR_STRIDE = 8  # nodes decoded between two looks at the device


@dataclass
class _Live:
    """The unfinished trees. An empty slot has the score -inf."""

    scores: Float[Tensor, "problem slot"]
    goals: Float[Tensor, "problem slot width"]
    used: Bool[Tensor, "problem slot quantity"]
    cursors: Int[Tensor, "problem slot 5"]  # role, unknowns, equations, open goals, top of the stack
    origins: Int[Tensor, "problem slot"]  # the last choice, as row × tokens + token


@dataclass
class _Rules:
    exists: Bool[Tensor, "problem token"]
    prefixes: Int[Tensor, "problem node"]  # -1 where any token may stand
    numbers: Int[Tensor, " problem"]  # each problem's place in the whole batch


class Search:
    """Unless `eager`, `step` leaves its work on the device, and only the other methods wait for it."""

    def __init__(
        self,
        decoder: GoalSteps,
        memory: Memory,
        grammar: Grammar,
        quantities: Sequence[int],
        prefixes: Sequence[Sequence[int]],
        width: int,
        max_nodes: int,
        eager: bool,
        start: Cursor = OPENING,
    ) -> None:
        self._decoder, self._memory, self._width, self._max_nodes = decoder, memory, width, max_nodes
        count, slots = memory.relevance.shape
        device = memory.root.device
        self._tables = grammar_tables(grammar, device)
        self._tokens = torch.arange(grammar.first_pointer + slots, device=device)
        self._first_pointer, self._quantities = grammar.first_pointer, quantities
        self._relevance, self._lengths = memory.relevance, memory.mask.sum(1)
        exists = self._tokens < torch.tensor(quantities, device=device)[:, None] + grammar.first_pointer
        forced = [[*prefix[:max_nodes], *[-1] * (max_nodes - len(prefix))] for prefix in prefixes]
        numbers = torch.arange(count, device=device)
        self._rules = _Rules(exists & memory.offered, torch.tensor(forced, device=device), numbers)
        cursor = [ROLES.index(start.open[0]), start.unknowns, start.equations, 1, 0]
        self._live = _Live(
            torch.zeros(count, 1, device=device),
            memory.root[:, None],
            ~exists[:, None, grammar.first_pointer :],  # padding is never pending
            torch.tensor(cursor, device=device).expand(count, 1, -1),
            torch.full((count, 1), -1, device=device),
        )
        self._stacks = Stacks(decoder, count * width * max_nodes, memory.root, eager)
        self._best = torch.full((count, width), -math.inf, device=device)
        self._endings = torch.zeros(count, width, dtype=torch.long, device=device)
        self._seen: list[tuple[Tensor, ...]] = []  # by step: what the decoder saw, a row for each slot
        self._rows, self._eager = 0, eager

    def _decode(self) -> tuple[Tensor, Tensor]:
        """The state of each slot's goal, and the log-probabilities of its tokens."""
        decoder, memory, live = self._decoder, self._memory, self._live
        role, unknowns, equations = live.cursors.unbind(-1)[:3]
        allowed = self._tables.allowed[role, unknowns, equations][..., : len(self._tokens)]
        goals = decoder.remind(live.goals, memory.pending[:, None], ~live.used)
        context, attention = decoder.look(goals, memory)
        states = decoder.read(goals, context)
        scores, confidence = decoder.choose(
            states, memory.pointer_keys[:, None], live.used, allowed & self._rules.exists[:, None]
        )
        self._seen.append(tuple(part.flatten(0, 1) for part in (scores, confidence, attention, live.origins)))
        return states, scores

    def _select(self, scores: Tensor, first_origins: Tensor) -> tuple[Tensor, Tensor]:
        """Record the trees that finish. Returns the best that grow on, as slot × tokens + token."""
        size, live, tokens = len(self._seen), self._live, self._tokens
        still_open = live.cursors[..., 3, None] - 1 + self._tables.arity[: len(tokens)]
        forced = self._rules.prefixes[:, size - 1, None, None]
        barred = (
            (still_open > self._max_nodes - size) | (tokens == NONE) | ((forced >= 0) & (forced != tokens))
        )
        totals = (live.scores[..., None] + scores).masked_fill(barred, -math.inf).flatten(1)
        grows, width = still_open.flatten(1) > 0, min(self._width, totals.size(1))
        growing, picks = totals.masked_fill(~grows, -math.inf).topk(width)
        ending, ends = totals.masked_fill(grows, -math.inf).topk(width)
        numbers = self._rules.numbers
        best = self._best[numbers]
        hopeless = torch.maximum(best[:, :1], ending[:, :1]) - _HOPELESS
        ending = ending.masked_fill(ending < torch.maximum(hopeless, growing[:, -1:]), -math.inf)
        best, order = torch.cat([best, ending], 1).topk(self._width)
        self._best[numbers] = best
        self._endings[numbers] = torch.cat([self._endings[numbers], first_origins + ends], 1).gather(1, order)
        return growing.masked_fill(growing < torch.maximum(hopeless, best[:, -1:]), -math.inf), picks

    def step(self) -> None:
        count, slots = self._live.scores.shape
        problems = torch.arange(count, device=self._tokens.device)[:, None]
        first_origins = (self._rows + problems * slots) * len(self._tokens)
        self._rows += count * slots
        states, scores = self._decode()
        scores, picks = self._select(scores, first_origins)
        if self._eager:  # the living come first, so the slots that no problem fills can go
            filled = int((scores > -math.inf).sum(1).max())
            scores, picks = scores[:, :filled], picks[:, :filled]
        self._live.scores = scores
        if scores.size(1):
            self._grow(problems, states, picks, first_origins + picks)

    def _grow(self, problems: Tensor, states: Tensor, picks: Tensor, origins: Tensor) -> None:
        live, alive = self._live, self._live.scores > -math.inf
        parents, tokens = picks // len(self._tokens), picks % len(self._tokens)
        role, unknowns, equations, still_open, tops = live.cursors[problems, parents].unbind(-1)
        effects, arities = self._tables.effects[role, tokens], self._tables.arity[tokens]
        states, labels = states[problems, parents], self._memory.embeddings[problems, tokens]
        rows = (part.flatten(0, 1) for part in (tops, states, labels, arities, effects[..., :2], alive))
        tops, goals, role = (part.unflatten(0, picks.shape) for part in self._stacks.advance(*rows))
        unknowns, equations = unknowns.maximum(effects[..., 2]), equations + effects[..., 3]
        cursors = torch.stack([role, unknowns, equations, still_open + arities - 1, tops], -1)
        used = live.used[problems, parents] | (tokens[..., None] == self._tokens[self._first_pointer :])
        self._live = _Live(live.scores, goals, used, cursors * alive[..., None], origins)

    def drop_settled(self) -> bool:
        """Stop working on the problems whose search is over. True while any remains."""
        kept = (self._live.scores > -math.inf).any(1).nonzero()[:, 0]
        if not len(kept):
            return False
        if len(kept) < len(self._live.scores):
            self._live, self._rules = only(self._live, kept), only(self._rules, kept)
            self._memory = only(self._memory, kept)
        self._stacks.measure(self._live.cursors[..., 4].flatten())
        return True

    def beams(self) -> list[Beam]:
        scores, confidence, attention, origins = (torch.cat(part) for part in zip(*self._seen, strict=True))
        rows, looks = scores.cpu().numpy(), attention.float().cpu().numpy()
        confidences, earlier, choices = confidence.sigmoid().tolist(), origins.tolist(), len(self._tokens)
        paths: dict[int, tuple[Choice, ...]] = {-1: ()}

        def path(origin: int, tokens: int, length: int) -> tuple[Choice, ...]:
            if origin not in paths:
                row, token = divmod(origin, choices)
                choice = Choice(token, rows[row, :tokens].tolist(), confidences[row], looks[row, :length])
                paths[origin] = (*path(earlier[row], tokens, length), choice)
            return paths[origin]

        columns = (self._best, self._endings, self._relevance.sigmoid(), self._lengths)
        found = zip(self._quantities, *(column.tolist() for column in columns), strict=True)
        beams = []
        for number, (quantities, totals, endings, relevance, length) in enumerate(found):
            finished = [
                Hypothesis(path(ending, self._first_pointer + quantities, length), total)
                for total, ending in zip(totals, endings, strict=True)
                if total > -math.inf
            ]
            beams.append(Beam(finished, math.exp(rows[number, NONE]), relevance[:quantities]))
        return beams


def beam_search(
    decoder: GoalSteps,
    memory: Memory,
    grammar: Grammar,
    quantities: Sequence[int],
    prefixes: Sequence[Sequence[int]] | None = None,
    width: int = BEAM_WIDTH,
    max_nodes: int = MAX_NODES,
    stride: int | None = None,
    start: Cursor = OPENING,
) -> list[Beam]:
    """A beam for each problem of `memory`, among the trees that begin with its prefix."""
    stride = stride or (1 if memory.root.device.type == "cpu" else _ACCELERATOR_STRIDE)
    prefixes = prefixes or [()] * len(quantities)
    search = Search(decoder, memory, grammar, quantities, prefixes, width, max_nodes, stride == 1, start)
    for size in range(1, max_nodes + 1):
        search.step()
        if size % stride == 0 and not search.drop_settled():
            break
    return search.beams()
