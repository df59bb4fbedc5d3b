"""Score known trees in a batch: subtrees by height, then goals by depth, then every node at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import torch
from jaxtyping import Float
from torch import Tensor

from solver.models.decoders.memory import Memory
from solver.models.grammar import OPENING, Cursor, Grammar, parents

if TYPE_CHECKING:
    from solver.models.decoders.top_down import TopDownDecoder


@dataclass
class _Forest:
    """The nodes of all trees, one after another, each tree in prefix order."""

    start: Cursor
    tokens: list[int] = field(default_factory=list)
    problem: list[int] = field(default_factory=list)
    children: list[list[int]] = field(default_factory=list)
    depth: list[int] = field(default_factory=list)
    allowed: list[list[bool]] = field(default_factory=list)
    used: list[list[bool]] = field(default_factory=list)

    def add(self, problem: int, tokens: Sequence[int], grammar: Grammar, quantities: int, slots: int) -> None:
        base, cursor = len(self.tokens), self.start
        used = [slot >= quantities for slot in range(slots)]  # padding is never pending
        for token, parent in zip(tokens, parents(tokens), strict=True):
            if parent >= 0:
                self.children[base + parent].append(len(self.tokens))
            self.depth.append(self.depth[base + parent] + 1 if parent >= 0 else 0)
            self.tokens.append(token)
            self.problem.append(problem)
            self.children.append([])
            self.allowed.append(grammar.allowed(cursor, quantities) + [False] * (slots - quantities))
            self.used.append(used.copy())
            if token >= grammar.first_pointer:
                used[token - grammar.first_pointer] = True
            cursor = cursor.after(token)

    def by_height(self, whole: bool) -> list[list[int]]:
        """Lowest first. Unless `whole`, only the subtrees that a right sibling will look at."""
        needed = [whole] * len(self.tokens)
        for node, children in enumerate(self.children):
            for position, child in enumerate(children):
                needed[child] = needed[node] or position < len(children) - 1
        heights = [0] * len(self.tokens)
        for node in reversed(range(len(self.tokens))):
            heights[node] = max((heights[child] + 1 for child in self.children[node]), default=0)
        return _levels((height, node) for node, height in enumerate(heights) if height and needed[node])


def _levels(pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
    levels: dict[int, list[int]] = defaultdict(list)
    for level, node in pairs:
        levels[level].append(node)
    return [levels[level] for level in sorted(levels)]


def _subtrees(decoder: TopDownDecoder, forest: _Forest, labels: Tensor, whole: bool) -> Tensor:
    subtrees = labels
    for level in forest.by_height(whole):
        rows = [[node, forest.children[node][0], forest.children[node][-1]] for node in level]
        nodes, left, right = torch.tensor(rows, device=labels.device).T
        merged = decoder.merge(labels[nodes], subtrees[left], subtrees[right])
        subtrees = subtrees.index_copy(0, nodes, merged.float())
    return subtrees


def embed_trees(
    decoder: TopDownDecoder, memory: Memory, trees: Sequence[Sequence[int]]
) -> Float[Tensor, "batch width"]:
    forest, slots = _Forest(OPENING), memory.relevance.size(1)
    for problem, tokens in enumerate(trees):
        forest.add(problem, tokens, decoder.grammar, slots, slots)
    subtrees = _subtrees(decoder, forest, memory.embeddings[forest.problem, forest.tokens], whole=True)
    return subtrees[[node for node, depth in enumerate(forest.depth) if depth == 0]]


def score_trees(
    decoder: TopDownDecoder,
    memory: Memory,
    grammar: Grammar,
    trees: Sequence[Sequence[int]],
    quantities: Sequence[int],
    start: Cursor = OPENING,
) -> tuple[Float[Tensor, "node choice"], Float[Tensor, " node"]]:
    """`TopDownDecoder.choose` for every node of `trees`, in their order."""
    forest = _Forest(start)
    for problem, (tokens, count) in enumerate(zip(trees, quantities, strict=True)):
        forest.add(problem, tokens, grammar, count, memory.relevance.size(1))

    def tensor(values: Sequence[object], dtype: torch.dtype = torch.long) -> Tensor:
        return torch.tensor(values, dtype=dtype, device=memory.root.device)

    owners, used = tensor(forest.problem), tensor(forest.used, torch.bool)
    allowed = tensor(forest.allowed, torch.bool) & memory.offered[owners]
    labels = memory.embeddings[owners, tensor(forest.tokens)]
    subtrees = _subtrees(decoder, forest, labels, whole=False)

    level = [node for node, depth in enumerate(forest.depth) if depth == 0]
    goals, order, states = memory.root, [], []
    while level:
        problems = [forest.problem[node] for node in level]
        goals = decoder.remind(goals, memory.pending[tensor(problems)], ~used[tensor(level)])
        state = decoder.read(goals, _contexts(decoder, memory, goals, problems))
        order += level
        states.append(state)
        rows = [row for row, node in enumerate(level) if forest.children[node]]
        binary = [row for row in rows if len(forest.children[level[row]]) == 2]
        label = labels[tensor(level)]
        siblings = subtrees[tensor([forest.children[level[row]][0] for row in binary])]
        left_goals = decoder.left(state[tensor(rows)], label[tensor(rows)])
        right_goals = decoder.right(state[tensor(binary)], label[tensor(binary)], siblings)
        goals = torch.cat([left_goals, right_goals])
        level = [
            forest.children[level[row]][side] for side, group in enumerate((rows, binary)) for row in group
        ]

    in_order = torch.cat(states)[tensor(order).argsort()]
    return decoder.choose(in_order, memory.pointer_keys.index_select(0, owners), used, allowed)


def _contexts(decoder: TopDownDecoder, memory: Memory, goals: Tensor, problems: list[int]) -> Tensor:
    """Lay the goals out by problem, so that no problem's text is copied for each of its goals."""
    counts: dict[int, int] = {}
    columns = []
    for problem in problems:
        columns.append(counts.get(problem, 0))
        counts[problem] = columns[-1] + 1
    rows = sorted(counts)
    if len(rows) < len(memory.root):  # few trees are deep
        kept = torch.tensor(rows, device=goals.device)
        parts = {name: getattr(memory, name).index_select(0, kept) for name in ("keys", "values", "mask")}
        memory = replace(memory, **parts)
    indices = [rows.index(problem) for problem in problems], columns
    places = tuple(torch.tensor(index, device=goals.device) for index in indices)
    grid = goals.new_zeros(len(rows), max(counts.values()), goals.size(-1)).index_put(places, goals)
    return decoder.look(grid, memory)[0][places]
