"""Turn what the decoder saw at each node into the trace that the views draw."""

from __future__ import annotations

import math

from solver.algebra.expression import Number, Operator
from solver.algebra.notation import SIGNS, short_number
from solver.algebra.outcome import Outcome
from solver.algebra.values import evaluate
from solver.explain.amounts import in_fractions, story_number, with_unit
from solver.explain.words import Words
from solver.gate.readings import Attempt
from solver.models.grammar import EQUALS, FIRST_CONSTANT, FIRST_OPERATOR, FIRST_UNKNOWN, Grammar, parents
from solver.models.search import Choice
from solver.reading.problem import Kind, Problem
from solver.solution import Node, Token, Trace

_RIVALS = 6


def _token(problem: Problem, grammar: Grammar, choice: Choice, token: int) -> Token:
    probability = round(math.exp(choice.log_probabilities[token]), 4)
    if token >= grammar.first_pointer:
        index = token - grammar.first_pointer
        quantity = problem.quantities[index]
        text = story_number(problem, Number(quantity.value, index))
        if quantity.kind == Kind.NUMBER:
            text = with_unit(quantity.value, quantity.unit, problem.lang, "/" in text)
        return Token(text, None, "quantity", index, probability)
    symbol = grammar.symbols[token]
    if token >= FIRST_UNKNOWN:
        return Token(symbol, None, "constant" if token >= FIRST_CONSTANT else "unknown", None, probability)
    if token >= FIRST_OPERATOR:
        sign = SIGNS.get(Operator(symbol))
        return Token(
            sign or symbol, None if sign else Operator(symbol).name.lower(), "operator", None, probability
        )
    return Token(symbol, None if token == EQUALS else symbol, "structure", None, probability)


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
