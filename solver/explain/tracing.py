"""Turn what the decoder saw at each node into the trace that the views draw."""

from __future__ import annotations

import math

from solver.algebra.notation import short_number
from solver.algebra.outcome import Outcome
from solver.algebra.values import evaluate
from solver.explain.amounts import in_fractions
from solver.explain.tokens import describe_token
from solver.explain.words import Words
from solver.gate.readings import Attempt
from solver.models.beam import Choice
from solver.models.grammar import FIRST_OPERATOR, Grammar, parents
from solver.reading.problem import Problem
from solver.solution import Node, Token, Trace

_RIVALS = 6


def _token(problem: Problem, grammar: Grammar, choice: Choice, token: int) -> Token:
    return describe_token(problem, grammar, token, choice.log_probabilities[token])


def _rivals(choice: Choice) -> list[int]:
    scores = choice.log_probabilities
    likeliest = sorted((t for t, score in enumerate(scores) if score > -math.inf), key=lambda t: -scores[t])[
        :_RIVALS
    ]
    return likeliest if choice.token in likeliest else [*likeliest[:-1], choice.token]


def _value(problem: Problem, grammar: Grammar, attempt: Attempt, tokens: list[int]) -> str | None:
    if not isinstance(attempt.result, Outcome) or tokens[0] < FIRST_OPERATOR:
        return None
    expression = grammar.expression(tokens[0], iter(tokens[1:]), problem.quantities)
    value = evaluate(expression, attempt.result.shown[0].unknowns)
    return short_number(value, in_fractions(problem))


def build_trace(problem: Problem, grammar: Grammar, attempt: Attempt, words: Words) -> Trace:
    choices, tokens = attempt.hypothesis.choices, attempt.hypothesis.tokens
    above = parents(tokens)
    last = list(range(len(tokens)))
    for index in reversed(range(1, len(tokens))):
        last[above[index]] = max(last[above[index]], last[index])
    nodes = tuple(
        Node(
            token=_token(problem, grammar, choice, choice.token),
            parent=above[index] if index else None,
            last=last[index],
            value=_value(problem, grammar, attempt, tokens[index : last[index] + 1]),
            confidence=round(choice.confidence, 4),
            rivals=tuple(_token(problem, grammar, choice, token) for token in _rivals(choice)),
            attention=words.gather(choice.attention.tolist()),
        )
        for index, choice in enumerate(choices)
    )
    return Trace(words.spans, nodes, min(range(len(choices)), key=lambda i: choices[i].log_probability))
