"""Score known trees in a batch: subtrees by height, then goals by depth, then every node at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import torch
from jaxtyping import Float
from torch import Tensor

from solver.models.decoders.goal_tree import GoalTreeDecoder, Memory
from solver.models.grammar import Cursor, Grammar, parents


@dataclass
class _Forest:
    """The nodes of all trees, one after another, each tree in prefix order."""

    tokens: list[int] = field(default_factory=list)
    problem: list[int] = field(default_factory=list)
    children: list[list[int]] = field(default_factory=list)
    depth: list[int] = field(default_factory=list)
    allowed: list[list[bool]] = field(default_factory=list)
    used: list[list[bool]] = field(default_factory=list)

    def add(self, problem: int, tokens: Sequence[int], grammar: Grammar, quantities: int, slots: int) -> None:
        base, cursor = len(self.tokens), Cursor()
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

    def by_height(self) -> list[list[int]]:
        """Only the subtrees that a right sibling will look at, lowest first."""
        needed = [False] * len(self.tokens)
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


def score_trees(
    decoder: GoalTreeDecoder,
    memory: Memory,
    grammar: Grammar,
    trees: Sequence[Sequence[int]],
    quantities: Sequence[int],
) -> tuple[Float[Tensor, "node choice"], Float[Tensor, " node"]]:
    """`GoalTreeDecoder.choose` for every node of `trees`, in their order."""
    forest = _Forest()
    for problem, (tokens, count) in enumerate(zip(trees, quantities, strict=True)):
        forest.add(problem, tokens, grammar, count, memory.pointer_keys.size(1))

    def tensor(values: Sequence[object], dtype: torch.dtype = torch.long) -> Tensor:
        return torch.tensor(values, dtype=dtype, device=memory.root.device)

    used, allowed = tensor(forest.used, torch.bool), tensor(forest.allowed, torch.bool)
    labels = memory.embeddings[tensor(forest.problem), tensor(forest.tokens)]
    subtrees = labels
    for level in forest.by_height():
        left, right = (tensor([forest.children[node][side] for node in level]) for side in (0, -1))
        merged = decoder.merge(labels[tensor(level)], subtrees[left], subtrees[right])
        subtrees = subtrees.index_copy(0, tensor(level), merged.float())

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
    return decoder.choose(in_order, memory.pointer_keys[tensor(forest.problem)], used, allowed)


def _contexts(decoder: GoalTreeDecoder, memory: Memory, goals: Tensor, problems: list[int]) -> Tensor:
    """Lay the goals out by problem, so that no problem's text is copied for each of its goals."""
    counts = [0] * len(memory.root)
    columns = []
    for problem in problems:
        columns.append(counts[problem])
        counts[problem] += 1
    places = tuple(torch.tensor(index, device=goals.device) for index in (problems, columns))
    grid = goals.new_zeros(len(counts), max(counts), goals.size(-1)).index_put(places, goals)
    return decoder.look(grid, memory)[0][places]
