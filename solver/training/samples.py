"""Training samples: a tokenised problem, its tree, and the tokens that count as right at each node."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from solver.algebra.expression import PI, Plan
from solver.corpora.alignment import Unlabelled
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import ALSO, FIRST_CONSTANT, FIRST_OPERATOR, FIRST_UNKNOWN, MAX_NODES, NONE, Cursor
from solver.models.network import Network
from solver.reading.problem import Problem, Quantity


@dataclass(frozen=True)
class Sample:
    tokens: Tokens
    tree: list[int]
    right: list[list[int]]


def make_sample(network: Network, problem: Problem, plan: Plan | None) -> Sample:
    """With no plan, the sample teaches that the problem cannot be answered."""
    grammar, quantities = network.grammar, problem.quantities
    tree = grammar.tokens(plan) if plan else [NONE]
    right = [_equivalents(network, token, quantities) for token in tree]
    if plan and not plan.asked:  # all that is known of the last node is that the equations end there
        tree.append(FIRST_UNKNOWN)
        right.append([ALSO, *range(FIRST_OPERATOR, grammar.first_pointer + len(quantities))])
    cursor = Cursor()
    for token in tree:
        if len(tree) > MAX_NODES or not grammar.allowed(cursor, len(quantities))[token]:
            raise Unlabelled("the tree is too large or ill-formed")
        cursor = cursor.after(token)
    return Sample(network.tokenizer(problem), tree, right)


def _equivalents(network: Network, token: int, quantities: tuple[Quantity, ...]) -> list[int]:
    grammar = network.grammar
    if token < grammar.first_pointer:
        return [token]
    value = quantities[token - grammar.first_pointer].value
    equal = [index for index, quantity in enumerate(quantities) if quantity.value == value]
    tokens = [grammar.first_pointer + index for index in equal]
    # The 1 of "1 - 20%" need not be the 1 of "1 hour".
    if value in (1, PI) and value in grammar.constants:
        tokens.append(FIRST_CONSTANT + grammar.constants.index(value))
    return tokens


def vary(sample: Sample, punctuation: frozenset[int], first_pointer: int, rng: Random) -> Sample:
    """Let a constant stand in for its equal quantity, and now and then type without punctuation."""
    tree = [
        right[-1] if token >= first_pointer > right[-1] and rng.random() < 0.5 else token
        for token, right in zip(sample.tree, sample.right, strict=True)
    ]
    tokens = sample.tokens
    if rng.random() < 0.04:
        kept = [position for position, piece in enumerate(tokens.ids) if piece not in punctuation]
        tokens = replace(
            tokens, ids=[tokens.ids[p] for p in kept], slots=[kept.index(s) for s in tokens.slots]
        )
    return Sample(tokens, tree, sample.right)
