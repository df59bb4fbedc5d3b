"""Turn what the decoder saw at each node into the trace that the views draw."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from solver.algebra.expression import VERDICTS, Expression, is_one_of
from solver.algebra.notation import plain_number, short_number
from solver.algebra.outcome import Outcome
from solver.algebra.values import evaluate
from solver.explain.amounts import in_fractions, story_clock
from solver.explain.exact_pi import with_exact_pi
from solver.explain.lines import Lines
from solver.explain.tokens import describe_token
from solver.explain.word_spans import Words, split_words
from solver.explain.written_plan import WrittenPlan
from solver.gate.candidates import Attempt
from solver.meaning.clocks import is_clock
from solver.models.beam import Choice, Pairing
from solver.models.grammar import FIRST_OPERATOR, FIRST_UNKNOWN, Grammar, parents
from solver.solution import Node, Token, Trace, Weighed
from solver.story.problem import Problem

if TYPE_CHECKING:
    from solver.models.encoders.tokens import Tokens
    from solver.models.network import Network

_RIVALS = 6


def _token(problem: Problem, grammar: Grammar, choice: Choice, token: int) -> Token:
    return describe_token(problem, grammar, token, choice.log_probabilities[token])


def _rivals(choice: Choice) -> list[int]:
    scores = choice.log_probabilities
    likeliest = sorted((t for t, score in enumerate(scores) if score > -math.inf), key=lambda t: -scores[t])[
        :_RIVALS
    ]
    return likeliest if choice.token in likeliest else [*likeliest[:-1], choice.token]


def _expression(problem: Problem, grammar: Grammar, tokens: list[int]) -> Expression | None:
    return grammar.expression(tokens[0], iter(tokens[1:]), problem) if tokens[0] >= FIRST_OPERATOR else None


def _value(lines: Lines | None, node: Expression | None) -> str | None:
    if lines is None or node is None or is_one_of(node, VERDICTS):
        return None
    problem = lines.problem
    if problem.keeps_pi and not lines.plan.equations and (exact := with_exact_pi(problem, node)) != node:
        return plain_number(evaluate(exact))
    if lines.is_duration(node):
        return lines.number(node)
    value = lines.value(node)
    return (
        story_clock(problem, value) if is_clock(problem, node) else short_number(value, in_fractions(problem))
    )


def _operator_share(choice: Choice) -> float:
    return round(sum(map(math.exp, choice.log_probabilities[:FIRST_UNKNOWN])), 4)


def _weighed(problem: Problem, grammar: Grammar, pairing: Pairing) -> Weighed:
    formula = WrittenPlan(problem, grammar.plan(pairing.tokens, problem), None).formula()
    return Weighed(formula.removesuffix(" → "), round(pairing.probability, 4), pairing.kept)


def _dependencies(text: Tokens, words: Words) -> tuple[tuple[int, int, str], ...]:
    edges = ((words.of_token[head], words.of_token[word], relation) for head, word, relation in text.edges)
    return tuple((a, b, relation) for a, b, relation in edges if a is not None and b is not None and a != b)


def _comparisons(problem: Problem) -> tuple[tuple[int, int], ...]:
    values = list(enumerate(quantity.value for quantity in problem.quantities))
    return tuple((larger, smaller) for larger, above in values for smaller, below in values if above > below)


def build_trace(problem: Problem, network: Network, attempt: Attempt) -> Trace:
    grammar, decoding, text = network.grammar, network.decoder.kind, network.tokenizer(problem)
    words = split_words(problem, text)
    assert attempt.hypothesis
    choices, tokens = attempt.hypothesis.choices, attempt.hypothesis.tokens
    above = parents(tokens)
    last = list(range(len(tokens)))
    for index in reversed(range(1, len(tokens))):
        last[above[index]] = max(last[above[index]], last[index])
    subtrees = [_expression(problem, grammar, tokens[index : end + 1]) for index, end in enumerate(last)]
    outcome = attempt.result if isinstance(attempt.result, Outcome) else None
    goals = WrittenPlan(problem, attempt.plan, outcome).goals()
    lines = Lines(problem, attempt.plan, outcome.shown[0].unknowns) if outcome else None
    nodes = tuple(
        Node(
            token=_token(problem, grammar, choice, choice.token),
            parent=above[index] if index else None,
            last=last[index],
            value=_value(lines, subtree),
            goal=goals.get(subtree, "") if subtree else "",
            confidence=round(choice.confidence, 4),
            rivals=tuple(_token(problem, grammar, choice, token) for token in _rivals(choice)),
            attention=words.gather(choice.attention.tolist()),
            operator_share=_operator_share(choice) if decoding == "gated" else None,
        )
        for index, (choice, subtree) in enumerate(zip(choices, subtrees, strict=True))
    )
    return Trace(
        words.spans,
        nodes,
        min(range(len(choices)), key=lambda i: choices[i].log_probability),
        decoding,
        tuple(round(probability, 4) for probability in attempt.hypothesis.unknown_counts),
        tuple(
            tuple(_weighed(problem, grammar, each) for each in layer) for layer in attempt.hypothesis.layers
        ),
        _dependencies(text, words),
        _comparisons(problem) if "quantity" in network.encoder.graphs else (),
    )
