"""The decoder of GET: a layer at a time, keep the candidates that are classed positive, until none is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid, softplus

from solver.algebra.expression import Operation, Plan
from solver.algebra.forms import as_system
from solver.corpora.alignment import Unlabelled
from solver.models.beam import Beam, Choice, Hypothesis, Pairing
from solver.models.decoders.base import Decoder
from solver.models.decoders.items import JOINS, Item, Items, joined, leaves, tree_of, with_tree, written
from solver.models.decoders.memory import only
from solver.models.decoders.pairs import Judged, PairClassifier, Text
from solver.models.encoders.base import Encoding
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import EQUALS, MAX_NODES, Grammar, arity, subtree_end
from solver.models.targets import Sample

_GROUP = 16  # problems with about as many items, scored together
_MOST_LAYERS, _MOST_KEPT = 9, 6
_DOUBTED = 4  # in each layer, the search also tries reversing the least certain decisions
_HOPELESS = math.log(1e3)
_DROPPED_SHOWN = 4


@dataclass(frozen=True)
class _State:
    items: Items
    score: float


class BottomUpDecoder(Decoder):
    kind = "layers"

    def __init__(
        self,
        grammar: Grammar,
        width: int,
        heads: int,
        dropout: float,
        beam: int,
        unknowns: int,
        equivalents: bool,
        scaled: bool,
    ) -> None:
        super().__init__(grammar)
        self._beam, self._unknowns, self._unordered = beam, unknowns, equivalents
        self.pairs = PairClassifier(len(grammar.symbols), width, heads, dropout, equivalents, scaled)

    def form(self, plan: Plan) -> Plan:
        if not plan.equations and len(plan.asked) == 1 and isinstance(plan.asked[0], Operation):
            return plan
        system = as_system(plan)
        if len(system.asked) > self._unknowns:
            raise Unlabelled("the decoder has too few unknowns")
        return system

    def remember(self, encoding: Encoding) -> Text:
        return self.pairs.read(encoding)

    def _leaves(self, tokens: Tokens) -> Items:
        return leaves(self._unknowns, self.grammar.first_pointer + len(tokens.slots))

    def _surprise(self, logits: Tensor, batch: Sequence[Items]) -> Tensor:
        """The binary cross-entropy of keeping just these items."""
        kept = [
            (row, i.left, i.right, i.token - EQUALS)
            for row, items in enumerate(batch)
            for i in items
            if i.layer
        ]
        places = torch.tensor(kept, dtype=torch.long, device=logits.device).view(-1, 4)
        return softplus(logits).sum() - logits[places.unbind(1)].nan_to_num(neginf=0.0).sum()

    def losses(self, memory: Text, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        built = (with_tree(self._leaves(sample.tokens), sample.tree, self._unordered) for sample in batch)
        gold = {row: found[0] for row, found in enumerate(built) if found}
        order, loss = (
            sorted(gold, key=lambda row: len(gold[row])),
            memory.root.new_zeros((), dtype=torch.float),
        )
        for start in range(0, len(order), _GROUP):
            rows = order[start : start + _GROUP]
            items = [gold[row] for row in rows]
            loss = loss + self._surprise(self.pairs(only(memory, rows), items).logits, items)
        return loss, loss.new_zeros(())

    def search(self, memory: Text, batch: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        beams = []
        for row, tokens in enumerate(batch):
            text, bottom = only(memory, [row]), self._leaves(tokens)
            found = (
                self._hypothesis(text, tokens, *tree) for tree in self._trees(text, bottom, list(prefix))
            )
            finished = sorted(filter(None, found), key=lambda each: -each.score)
            beams.append(Beam(finished, 0.0, [0.5] * len(tokens.slots)))
        return beams

    def _trees(self, text: Text, bottom: Items, prefix: list[int]) -> list[tuple[list[int], Items]]:
        """No tree grows from a prefix here, so its last token replaces an operator of a found tree."""
        if prefix and subtree_end([*prefix, 0], 0) == len(prefix):
            return [(prefix, bottom)]
        ended = [(*tree_of(state.items), state.items) for state in self._ended(text, bottom)]
        usable = [(tree, whole, items) for tree, whole, items in ended if 0 < len(tree) <= MAX_NODES]
        any_whole = any(whole for _, whole, _ in usable)
        trees: dict[tuple[int, ...], tuple[list[int], Items]] = {}
        for tree, whole, items in usable:
            size = len(prefix)
            if prefix and tree[:size] != prefix:
                if tree[: size - 1] != prefix[:-1] or arity(tree[size - 1]) != arity(prefix[-1]):
                    continue
                tree, items = prefix + tree[size:], bottom
            if whole or not any_whole:
                trees.setdefault(tuple(tree), (tree, items))
        return list(trees.values())[: self._beam]

    def _ended(self, text: Text, bottom: Items) -> list[_State]:
        """The likeliest ways to reach a layer that keeps nothing, best first."""
        live, ended, best = [_State(bottom, 0.0)], list[_State](), -math.inf
        for layer in range(1, _MOST_LAYERS + 1):
            judged = self.pairs(only(text, [0] * len(live)), [state.items for state in live])
            grown: list[_State] = []
            for state, logits in zip(live, judged.logits, strict=True):
                for kept, score in self._decisions(state.items, logits, layer):
                    (grown if kept else ended).append(_State(state.items + kept, state.score + score))
            best = max((state.score for state in ended if tree_of(state.items)[1]), default=best)
            live = [
                s for s in sorted(grown, key=lambda s: -s.score)[: self._beam] if s.score > best - _HOPELESS
            ]
            if not live:
                break
        return sorted((state for state in ended if state.score > best - _HOPELESS), key=lambda s: -s.score)

    def _candidates(self, items: Items, logits: Tensor, layer: int) -> tuple[list[tuple[Item, float]], float]:
        """The likeliest of a layer with their logits, and the log-probability of dropping the whole layer."""
        size = len(items)
        layers = torch.tensor([item.layer for item in items], device=logits.device)
        others = (layers.maximum(layers[:, None]) != layer - 1)[..., None]
        logits = logits[:size, :size].masked_fill(others, -torch.inf).flatten()
        top, places = (part.tolist() for part in logits.topk(min(len(logits), _MOST_KEPT + _DOUBTED)))
        found = [
            (joined(items, JOINS[place % len(JOINS)], *divmod(place // len(JOINS), size)), logit)
            for logit, place in zip(top, places, strict=True)
            if logit > -math.inf
        ]
        return found, -float(softplus(logits).sum())

    def _decisions(self, items: Items, logits: Tensor, layer: int) -> Iterator[tuple[Items, float]]:
        candidates, none_kept = self._candidates(items, logits, layer)
        candidates.sort(key=lambda each: abs(each[1]))
        doubted, sure = candidates[:_DOUBTED], [each for each in candidates[_DOUBTED:] if each[1] > 0]
        for picks in product((False, True), repeat=len(doubted)):
            kept = sorted([*sure, *compress(doubted, picks)], key=lambda each: (each[0].left, each[0].right))
            yield tuple(item for item, _ in kept), none_kept + sum(logit for _, logit in kept)

    def _hypothesis(self, text: Text, tokens: Tokens, tree: list[int], kept: Items) -> Hypothesis | None:
        if not (built := with_tree(kept, tree, self._unordered)):
            return None
        items, places = built
        judged = self.pairs(text, [items])
        choices = tuple(
            self._choice(judged, tokens, token, None if place is None else items[place])
            for token, place in zip(tree, places, strict=True)
        )
        layers = (self._layer(items, judged.logits[0], n) for n in range(1, max(i.layer for i in items) + 2))
        return Hypothesis(choices, -float(self._surprise(judged.logits, [items])), layers=tuple(layers))

    def _choice(self, judged: Judged, tokens: Tokens, token: int, item: Item | None) -> Choice:
        """An operator's rivals are the other operators on its pair. Each has a probability of its own."""
        choices, length = self.grammar.first_pointer + len(tokens.slots), len(tokens.ids)
        if not item or not item.layer:
            return Choice.implied(token, choices, length)
        scores = [-math.inf] * choices
        for join, score in zip(
            JOINS, logsigmoid(judged.logits[0, item.left, item.right]).tolist(), strict=True
        ):
            if arity(join) == arity(token) and (join == EQUALS) == (token == EQUALS):
                scores[join] = score
        attention = judged.attention[0, :, item.left * judged.logits.size(1) + item.right, :length].mean(0)
        return Choice(token, scores, math.exp(scores[token]), attention.float().cpu().numpy())

    def _layer(self, items: Items, logits: Tensor, layer: int) -> tuple[Pairing, ...]:
        kept = [item for item in items if item.layer == layer]
        dropped = [item for item, _ in self._candidates(items, logits, layer)[0] if item not in kept]
        return tuple(
            Pairing(
                tuple(written(items, item)),
                float(logits[item.left, item.right, item.token - EQUALS].sigmoid()),
                item in kept,
            )
            for item in kept + dropped[:_DROPPED_SHOWN]
        )
