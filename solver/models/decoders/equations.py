"""The decoder of mGTS: count the unknowns, then grow one tree `expression = 0` for each, greedily."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import torch
from torch import Tensor, nn

from solver.algebra.expression import Plan
from solver.algebra.forms import subtraction_form
from solver.corpora.alignment import Unlabelled
from solver.limits import MAX_UNKNOWNS, UserError
from solver.models.beam import Beam, Choice, Hypothesis
from solver.models.decoders.alignment import SemanticAlignment
from solver.models.decoders.base import log_probability_of, right_tokens
from solver.models.decoders.forcing import embed_trees, score_trees, subtrees_in_context
from solver.models.decoders.gts import Gated, GtsDecoder
from solver.models.decoders.memory import Memory, only
from solver.models.encoders.base import Encoding
from solver.models.encoders.tokens import Tokens
from solver.models.encoders.twofold import TwofoldEncoding
from solver.models.grammar import (
    ALSO,
    EQUALS,
    FIRST_CONSTANT,
    FIRST_UNKNOWN,
    GIVEN,
    Cursor,
    Grammar,
    Role,
    subtree_end,
)
from solver.models.search import beam_search
from solver.models.targets import Sample

_SIDE = Cursor((Role.SIDE,), unknowns=MAX_UNKNOWNS)


def _left_sides(tokens: Sequence[int]) -> list[slice]:
    starts = [place + 1 for place, token in enumerate(tokens) if token == EQUALS]
    return [slice(start, subtree_end(tokens, start)) for start in starts]


class EquationsDecoder(GtsDecoder):
    kind = "equations"

    def __init__(
        self, grammar: Grammar, width: int, dropout: float, finalised: bool, stop_below: float, aligned: bool
    ) -> None:
        super().__init__(grammar, width, dropout, beam=1)
        if 0 not in grammar.constants:
            raise UserError('Equations in subtraction form need "0" among the constants.')
        self._zero = FIRST_CONSTANT + grammar.constants.index(Fraction(0))
        self._stop_below = stop_below
        self.count = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, MAX_UNKNOWNS))
        self.ordinals = nn.Parameter(0.5 * torch.randn(MAX_UNKNOWNS, width))
        self.unknown, self.goal = Gated(2 * width, width, dropout), Gated(2 * width, width, dropout)
        self.finalise = Gated(2 * width, width, dropout) if finalised else None
        self.alignment = SemanticAlignment(width) if aligned else None

    def form(self, plan: Plan) -> Plan:
        system = subtraction_form(plan)
        if not len(system.equations) == len(system.asked) <= MAX_UNKNOWNS:
            raise Unlabelled("there is not one equation for each unknown")
        return system

    def symbols_of(self, encoding: Encoding) -> Tensor:
        """An unknown means something else in each story."""
        assert isinstance(encoding, TwofoldEncoding)
        symbols = super().symbols_of(encoding)
        names = symbols[:, FIRST_UNKNOWN:FIRST_CONSTANT]
        unknowns = names + self.unknown(names, encoding.for_unknowns[:, None].expand_as(names))
        return torch.cat([symbols[:, :FIRST_UNKNOWN], unknowns, symbols[:, FIRST_CONSTANT:]], 1)

    def _equation(
        self, memory: Memory, counts: Sequence[int], number: int, earlier: Sequence[Sequence[int]]
    ) -> tuple[list[int], Memory]:
        """The problems that have an equation of this number, and their memory with its goal as the root."""
        rows = [row for row, count in enumerate(counts) if count > number]
        memory = only(memory, rows) if len(rows) < len(counts) else memory
        goals = memory.root + self.goal(memory.root, self.ordinals[number].expand_as(memory.root))
        if number and self.finalise:
            goals = goals + self.finalise(goals, embed_trees(self, memory, [earlier[row] for row in rows]))
        tokens = torch.arange(memory.offered.size(1), device=goals.device)
        spare = tokens >= FIRST_UNKNOWN + tokens.new_tensor([counts[row] for row in rows])[:, None]
        return rows, replace(
            memory, root=goals, offered=memory.offered & ~(spare & (tokens < FIRST_CONSTANT))
        )

    def losses(self, memory: Memory, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        sides = [_left_sides(sample.tree) for sample in batch]
        counts = [len(each) for each in sides]
        counted = self.count(memory.root).float().log_softmax(-1)
        loss = -counted[range(len(batch)), [count - 1 for count in counts]].sum()
        trees: list[list[int]] = [[] for _ in batch]
        misaligned = loss.new_zeros(())
        for number in range(max(counts)):
            rows, part = self._equation(memory, counts, number, trees)
            for row in rows:
                trees[row] = batch[row].tree[sides[row][number]]
            quantities = [len(batch[row].tokens.slots) for row in rows]
            written = [trees[row] for row in rows]
            scores, _ = score_trees(self, part, self.grammar, written, quantities, _SIDE)
            accepted = [tokens for row in rows for tokens in batch[row].right[sides[row][number]]]
            loss = loss - log_probability_of(right_tokens(accepted, scores), scores).sum()
            if self.alignment:
                misaligned = misaligned + self.alignment(*subtrees_in_context(self, part, written), written)
        return loss, misaligned

    def search(self, memory: Memory, batch: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        begun = [prefix[side] for side in _left_sides(prefix)]
        counted = self.count(memory.root).float().log_softmax(-1).tolist()
        is_whole = bool(prefix) and subtree_end([*prefix, 0], 0) == len(prefix)
        counts = [len(begun) if is_whole else max(len(begun), 1 + row.index(max(row))) for row in counted]
        found: list[list[Hypothesis]] = [[] for _ in batch]
        for number in range(max(counts)):
            rows, part = self._equation(memory, counts, number, [e[-1].tokens if e else [] for e in found])
            quantities = [len(batch[row].slots) for row in rows]
            prefixes = [begun[number] if number < len(begun) else ()] * len(rows)
            beams = beam_search(self, part, self.grammar, quantities, prefixes, 1, start=_SIDE)
            for row, beam in zip(rows, beams, strict=True):
                found[row] += beam.finished
                counts[row] *= bool(beam.finished)  # a prefix that this decoder cannot write
        beams = []
        for tokens, sides, count, scores in zip(batch, found, counts, counted, strict=True):
            systems = [self._system(tokens, sides, scores)] if count else []
            fitting = [system for system in systems if system.tokens[: len(prefix)] == list(prefix)]
            beams.append(Beam(fitting, 0.0, [0.5] * len(tokens.slots)))
        return beams

    def _system(self, tokens: Tokens, sides: list[Hypothesis], counted: list[float]) -> Hypothesis:
        def implied(*written: int) -> list[Choice]:
            choices = self.grammar.first_pointer + len(tokens.slots)
            return [Choice.implied(token, choices, len(tokens.ids)) for token in written]

        nodes: list[Choice] = []
        for side in sides:
            nodes += *implied(GIVEN, EQUALS), *side.choices, *implied(self._zero)
        for index in range(len(sides)):
            nodes += implied(*[ALSO] * (index + 1 < len(sides)), FIRST_UNKNOWN + index)
        return Hypothesis(
            tuple(nodes),
            counted[len(sides) - 1] + sum(side.score for side in sides),
            unknown_counts=tuple(map(math.exp, counted)),
            stopped=any(math.exp(max(node.log_probabilities)) < self._stop_below for node in nodes),
        )
