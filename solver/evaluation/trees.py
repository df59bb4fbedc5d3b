"""The chosen tree and the gold tree, as a run keeps them."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.algebra.expression import Operator, Plan
from solver.algebra.notation import SIGNS
from solver.corpora.alignment import Unlabelled
from solver.evaluation.record import Record, Tree
from solver.explain.tokens import describe_token
from solver.explain.written_plan import WrittenPlan
from solver.gate.candidates import Attempt
from solver.models.beam import Hypothesis
from solver.models.grammar import FIRST_OPERATOR, FIRST_UNKNOWN, GIVEN, NONE, Grammar, parents
from solver.models.targets import accepted_tokens
from solver.story.problem import Problem

if TYPE_CHECKING:
    from solver.loaded_model import Model


def tree_of(problem: Problem, grammar: Grammar, plan: Plan, hypothesis: Hypothesis) -> Tree:
    labels = [describe_token(problem, grammar, token).text for token in hypothesis.tokens]
    nodes = tuple(zip(labels, parents(hypothesis.tokens), strict=True))
    return Tree(WrittenPlan(problem, plan, None).formula(), nodes, round(hypothesis.score, 4))


def _token_class(problem: Problem, grammar: Grammar, token: int) -> str:
    if FIRST_OPERATOR <= token < FIRST_UNKNOWN:
        return SIGNS.get(Operator(grammar.symbols[token]), "other_operator")
    return describe_token(problem, grammar, token).kind


def against_gold(record: Record, problem: Problem, model: Model, chosen: Attempt, gold: Plan) -> Record:
    """Return the record with the gold tree, the model's view of its nodes, and where the two trees part."""
    grammar, written = model.network.grammar, model.network.decoder.form(gold)
    tree, accepted = accepted_tokens(grammar, problem.quantities, written)
    if not (finished := model.search(problem, tree).finished):
        raise Unlabelled("the decoder cannot write the tree")
    forced, known = finished[0], len(tree) - (not written.asked)
    unknown = sum(choice.log_probability for choice in forced.choices[known:])
    forced = replace(forced, choices=forced.choices[:known], score=forced.score - unknown)
    in_equations = len(grammar.tokens(Plan(written.equations)))
    tokens = []
    for position, choice in enumerate(forced.choices):
        scores = choice.log_probabilities
        likeliest = max((t for t in range(len(scores)) if t != NONE), key=scores.__getitem__)
        part = tree[: position + 1].count(GIVEN) if position < in_equations else 0
        classes = (_token_class(problem, grammar, token) for token in (choice.token, likeliest))
        tokens.append((next(classes), next(classes), likeliest in accepted[position], part))
    pairs = zip(chosen.choices, accepted[:known], strict=False)
    divergence = next((i for i, (choice, right) in enumerate(pairs) if choice.token not in right), None)
    if divergence is not None:
        scores = chosen.choices[divergence].log_probabilities
        share = sum(math.exp(scores[token]) for token in accepted[divergence])
        record = replace(record, divergence=divergence, gold_probability=round(share, 4))
    return replace(record, gold=tree_of(problem, grammar, written, forced), tokens=tuple(tokens))
