"""Training samples: a tokenised problem, its tree, and the tokens that count as right at each node."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from solver.algebra.expression import Plan
from solver.models.network import Network
from solver.models.targets import Sample, accepted_tokens
from solver.story.problem import Problem

_BLURRED_PIECES = 0.1


def make_sample(network: Network, problem: Problem, plan: Plan | None) -> Sample:
    """With no plan, the sample teaches that the problem cannot be answered."""
    tree, right = accepted_tokens(network.grammar, problem.quantities, plan and network.decoder.form(plan))
    return Sample(replace(network.tokenizer(problem), spans=[]), tree, right)  # spans are most of its size


def vary(sample: Sample, punctuation: frozenset[int], first_pointer: int, rng: Random) -> Sample:
    """Let a constant stand in for its equal quantity, and now and then type without punctuation."""
    tree = [
        right[-1] if token >= first_pointer > right[-1] and rng.random() < 0.5 else token
        for token, right in zip(sample.tree, sample.right, strict=True)
    ]
    tokens = sample.tokens
    if rng.random() < 0.04 and not tokens.edges:
        kept = [position for position, piece in enumerate(tokens.ids) if piece not in punctuation]
        ids, slots = [tokens.ids[p] for p in kept], [kept.index(s) for s in tokens.slots]
        tokens = replace(tokens, ids=ids, slots=slots)
    return Sample(tokens, tree, sample.right)


def blur(sample: Sample, unknown: int, rng: Random) -> Sample:
    """Hide some words, so that a long run cannot know a problem by a rare one."""
    ids = list(sample.tokens.ids)
    for position in range(1, len(ids) - 1):
        if rng.random() < _BLURRED_PIECES and position not in sample.tokens.slots:
            ids[position] = unknown
    return replace(sample, tokens=replace(sample.tokens, ids=ids))
