"""Score known trees in a batch: subtrees by height, then goals by depth, then every node at once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

import torch
from jaxtyping import Float
from torch import Tensor
from torch.nn.functional import pad

from solver.models.decoders.goal_steps import GoalSteps
from solver.models.decoders.memory import Memory
from solver.models.grammar import OPENING, Cursor, Grammar, parents
from solver.models.grammar_tables import grammar_tables, situation
from solver.models.upload import upload, upload_indices


@lru_cache(maxsize=50_000)
def _step(cursor: Cursor, token: int) -> tuple[int, Cursor]:
    return situation(cursor), cursor.after(token)


@dataclass
class _Forest:
    """The nodes of all trees, one after another, each tree in prefix order."""

    start: Cursor
    tokens: list[int] = field(default_factory=list)
    problem: list[int] = field(default_factory=list)
    children: list[list[int]] = field(default_factory=list)
    situations: list[int] = field(default_factory=list)  # rows of the grammar's table
    spent: list[int] = field(default_factory=list)  # a bit for each quantity used before the node
    roots: list[int] = field(default_factory=list)

    def add(self, problem: int, tokens: Sequence[int], first_pointer: int) -> None:
        base, cursor, spent = len(self.tokens), self.start, 0
        self.roots.append(base)
        self.tokens += tokens
        self.problem += [problem] * len(tokens)
        for node, (token, parent) in enumerate(zip(tokens, parents(tokens), strict=True), start=base):
            if parent >= 0:
                self.children[base + parent].append(node)
            self.children.append([])
            self.spent.append(spent)
            if token >= first_pointer:
                spent |= 1 << token - first_pointer
            row, cursor = _step(cursor, token)
            self.situations.append(row)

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


def _subtrees(decoder: GoalSteps, forest: _Forest, labels: Tensor, whole: bool) -> Tensor:
    subtrees = labels
    for level in forest.by_height(whole):
        children = [forest.children[node][side] for side in (0, -1) for node in level]
        nodes, operands = upload_indices(labels.device, level, children)
        merged = decoder.merge(labels.index_select(0, nodes), *subtrees.index_select(0, operands).chunk(2))
        subtrees = subtrees.index_copy(0, nodes, merged.float())
    return subtrees


def embed_trees(
    decoder: GoalSteps, memory: Memory, trees: Sequence[Sequence[int]]
) -> Float[Tensor, "batch width"]:
    forest, subtrees = _embedded(decoder, memory, trees)
    return subtrees[forest.roots]


def _embedded(decoder: GoalSteps, memory: Memory, trees: Sequence[Sequence[int]]) -> tuple[_Forest, Tensor]:
    forest = _Forest(OPENING)
    for problem, tokens in enumerate(trees):
        forest.add(problem, tokens, decoder.grammar.first_pointer)
    return forest, _subtrees(decoder, forest, memory.embeddings[forest.problem, forest.tokens], whole=True)


def subtrees_in_context(
    decoder: GoalSteps, memory: Memory, trees: Sequence[Sequence[int]]
) -> tuple[Float[Tensor, "node width"], Float[Tensor, "node width"]]:
    """Return the embedding of the subtree at every node of `trees`, and what it attends to in its text."""
    forest, subtrees = _embedded(decoder, memory, trees)
    return subtrees, _contexts(decoder, memory, subtrees, forest.problem)


def score_trees(
    decoder: GoalSteps,
    memory: Memory,
    grammar: Grammar,
    trees: Sequence[Sequence[int]],
    quantities: Sequence[int],
    start: Cursor = OPENING,
) -> tuple[Float[Tensor, "node choice"], Float[Tensor, " node"]]:
    """`GoalSteps.choose` for every node of `trees`, in their order."""
    forest, device = _Forest(start), memory.root.device
    for problem, tree in enumerate(trees):
        forest.add(problem, tree, grammar.first_pointer)
    owners, tokens, situations, spent, counts = upload_indices(
        device, forest.problem, forest.tokens, forest.situations, forest.spent, quantities
    )
    slots = torch.arange(memory.relevance.size(1), device=device)
    padding = slots >= counts[owners, None]
    used = (spent[:, None] >> slots & 1).bool() | padding  # padding is never pending
    choices = memory.embeddings.size(1)
    allowed = grammar_tables(grammar, device).allowed.flatten(0, 2)[situations, :choices]
    allowed = allowed & memory.offered[owners] & ~pad(padding, (grammar.first_pointer, 0))
    labels = memory.embeddings.flatten(0, 1).index_select(0, owners * choices + tokens)
    states = _states(decoder, memory, forest, labels, ~used)
    return decoder.choose(states, memory.pointer_keys.index_select(0, owners), used, allowed)


def _states(
    decoder: GoalSteps, memory: Memory, forest: _Forest, labels: Tensor, unused: Tensor
) -> Float[Tensor, "node width"]:
    """Rows are picked with `index_select`, since the backward pass of plain indexing sorts."""
    subtrees = _subtrees(decoder, forest, labels, whole=False)
    level, goals, order, states = forest.roots, memory.root, [], []
    while level:
        problems = [forest.problem[node] for node in level]
        children = [forest.children[node] for node in level]
        split = [row for row, each in enumerate(children) if each]
        binary = [row for row in split if len(children[row]) == 2]
        nodes, owners, left, right, siblings = upload_indices(
            labels.device, level, problems, split, binary, [children[row][0] for row in binary]
        )
        goals = decoder.remind(goals, memory.pending.index_select(0, owners), unused.index_select(0, nodes))
        states.append(decoder.read(goals, _contexts(decoder, memory, goals, problems)))
        order += level
        level = [children[row][side] for side, rows in enumerate((split, binary)) for row in rows]
        if level:
            parts = states[-1], labels.index_select(0, nodes)
            left_goals = decoder.left(*(part.index_select(0, left) for part in parts))
            state, label = (part.index_select(0, right) for part in parts)
            goals = torch.cat([left_goals, decoder.right(state, label, subtrees.index_select(0, siblings))])
    places = sorted(range(len(order)), key=order.__getitem__)
    return torch.cat(states).index_select(0, upload(places, labels.device))


def _contexts(decoder: GoalSteps, memory: Memory, goals: Tensor, problems: list[int]) -> Tensor:
    """Lay the goals out by problem, so that no problem's text is copied for each of its goals."""
    counts = Counter(problems)
    rows, columns = sorted(counts), max(counts.values())
    free = {problem: count(row * columns) for row, problem in enumerate(rows)}
    kept, places = upload_indices(goals.device, rows, [next(free[problem]) for problem in problems])
    if len(rows) < len(memory.root):  # few trees are deep
        parts = {name: getattr(memory, name).index_select(0, kept) for name in ("keys", "values", "mask")}
        memory = replace(memory, **parts)
    grid = goals.new_zeros(len(rows) * columns, goals.size(-1)).index_copy_(0, places, goals)
    return decoder.look(grid.view(len(rows), columns, -1), memory)[0].flatten(0, 1).index_select(0, places)
