"""Solve one example through the app's pipeline, and find out why it failed if it did."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.algebra.expression import Operation, Operator, Plan
from solver.algebra.notation import SIGNS
from solver.algebra.values import close
from solver.corpora.alignment import Unlabelled
from solver.corpora.example import Example
from solver.evaluation.gold import contradicts, gold_plan
from solver.evaluation.mistakes import equivalent, mistake
from solver.evaluation.record import Record, Tree
from solver.evaluation.scoring import is_right, plan_is_right
from solver.evaluation.topics import topic_of
from solver.explain.summary import labelled_answers
from solver.explain.tokens import describe_token
from solver.explain.written_plan import WrittenPlan
from solver.gate.candidates import Attempt
from solver.gate.signals.of_arithmetic import unused_quantities
from solver.limits import Refusal
from solver.models.beam import Hypothesis
from solver.models.grammar import FIRST_OPERATOR, FIRST_UNKNOWN, GIVEN, NONE, Grammar, parents
from solver.models.targets import accepted_tokens
from solver.pipeline import Solver
from solver.reading.question_parts import answers_every_question
from solver.reading.reader import read_problem
from solver.solution import Caution, Solution
from solver.stages import explain
from solver.story.problem import Problem
from solver.workup import Proposal, Request

if TYPE_CHECKING:
    from solver.loaded_model import Model


def examine(solver: Solver, example: Example, caution: Caution = "standard") -> Record:
    started = time.perf_counter()
    (workup,) = solver.work_up([Request(example.text, caution=caution)])
    solution = explain(workup)
    seconds, gate = time.perf_counter() - started, solution.gate
    record = Record(
        example,
        solution.status,
        is_right(example, solution),
        solution.confidence,
        round(seconds, 4),
        labelled_answers(solution),
        solution.reason.code if solution.reason else "",
        gate.threshold if gate and not gate.vetoed else None,
        topic=topic_of(example.text),
    )
    if solution.model and workup.proposal:
        return _with_trees(record, workup.proposal)
    return record if record.right else replace(record, cause=_cause_without_a_model(example, solution))


def _cause_without_a_model(example: Example, solution: Solution) -> str:
    """The text was turned down, or taken for a bare calculation."""
    if solution.system and solution.status == "refused":
        return "solving"
    if solution.answers and gold_plan(example, read_problem(example.text), ())[1] == "label":
        return "label"
    return "reading" if example.gold() or not example.text else "label"


def _with_trees(record: Record, proposal: Proposal) -> Record:
    model, posed, attempts, chosen = proposal.model, proposal.posed, proposal.attempts, proposal.chosen
    example, grammar, problem = record.example, model.network.grammar, posed.problem
    assert chosen.hypothesis
    record = replace(record, predicted=_tree(problem, grammar, chosen.plan, chosen.hypothesis))
    gold, cause = gold_plan(example, posed.told, grammar.constants)
    gold = gold and posed.without_conversions(gold)
    if gold:
        try:
            record = _against_gold(record, problem, model, chosen, gold)
        except Unlabelled:
            cause = cause or "inexpressible"
    if record.right or cause:
        return replace(record, cause="" if record.right else cause)

    def gives_answer(plan: Plan) -> bool:
        return plan_is_right(example, posed, plan)

    if gives_answer(chosen.plan):
        return replace(record, cause="solving")
    if gold and equivalent(chosen.plan, gold, problem):
        # The right method: the label's answer is rounded or rescaled, or our rounding or root is at fault.
        return replace(record, cause="label" if contradicts(example, gold) else "solving")
    if _lists_other_values(example, problem, chosen):
        return replace(record, cause="label")
    kind = mistake(problem, chosen.plan, gold, gives_answer)
    if any(gives_answer(attempt.plan) for attempt in attempts):
        return replace(record, cause="ranking", mistake=kind)
    if (
        record.gold
        and gold
        and gold.asked
        and math.exp(record.gold.log_probability) > attempts[0].probability
    ):
        return replace(record, cause="search", mistake=kind)
    return replace(record, cause=kind)


def _lists_other_values(example: Example, problem: Problem, chosen: Attempt) -> bool:
    """The label lists more or fewer values than the question asks for, and the answers agree with it."""
    if not example.lists_unknowns or isinstance(chosen.result, Refusal) or len(chosen.result.shown) > 1:
        return False
    answers, gold = chosen.result.answers, example.gold()
    fewer, more = sorted((list(answers), gold), key=len)
    fits = answers_every_question(problem, len(answers)) and not answers_every_question(problem, len(gold))
    return fits and all(any(close(value, other) for other in more) for value in fewer)


def _tree(problem: Problem, grammar: Grammar, plan: Plan, hypothesis: Hypothesis) -> Tree:
    labels = [describe_token(problem, grammar, token).text for token in hypothesis.tokens]
    nodes = tuple(zip(labels, parents(hypothesis.tokens), strict=True))
    return Tree(WrittenPlan(problem, plan, None).formula(), nodes, round(hypothesis.score, 4))


def _token_class(problem: Problem, grammar: Grammar, token: int) -> str:
    if FIRST_OPERATOR <= token < FIRST_UNKNOWN:
        return SIGNS.get(Operator(grammar.symbols[token]), "other_operator")
    return describe_token(problem, grammar, token).kind


def _against_gold(record: Record, problem: Problem, model: Model, chosen: Attempt, gold: Plan) -> Record:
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
    return replace(
        record,
        gold=_tree(problem, grammar, written, forced),
        tokens=tuple(tokens),
        operators=sum(isinstance(node, Operation) for node in gold.nodes()),
        unknowns=len(gold.unknowns()),
        unused=len(unused_quantities(problem, gold)),
    )
