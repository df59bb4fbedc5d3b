"""Solve one example through the app's pipeline, and find out why it failed if it did."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from itertools import islice

from solver.algebra.expression import Plan
from solver.algebra.values import close
from solver.corpora.alignment import Unlabelled
from solver.corpora.example import Example
from solver.evaluation.gold import contradicts, gold_plan, with_shape
from solver.evaluation.mistakes import equivalent, mistake
from solver.evaluation.record import Record
from solver.evaluation.scoring import is_in_words, is_right, plan_is_right, plan_says_gold
from solver.evaluation.topics import topic_of
from solver.evaluation.trees import against_gold, tree_of
from solver.explain.summary import labelled_answers
from solver.gate.candidates import Attempt
from solver.limits import Refusal
from solver.pipeline import Solver
from solver.reading.question_parts import answers_every_question
from solver.reading.reader import read_problem
from solver.solution import Caution, Solution
from solver.stages import explain
from solver.story.problem import Problem
from solver.workup import Proposal, Request, Workup

_CAUSE_OF_REFUSAL = {"model_language": "language", "no_tree": "model"}


def examine(solver: Solver, example: Example, caution: Caution = "standard") -> Record:
    started = time.perf_counter()
    (workup,) = solver.work_up([Request(example.text, caution=caution)])
    solution = explain(workup)
    seconds = round(time.perf_counter() - started, 4)
    record = (_of_parts if solution.parts else _of_story)(example, workup, solution)
    return with_shape(replace(record, seconds=seconds, topic=topic_of(example.text)))


def _outcome(example: Example, solution: Solution) -> Record:
    gate, reason = solution.gate, solution.reason
    return Record(
        example,
        solution.status,
        is_right(example, solution),
        solution.confidence,
        0.0,
        labelled_answers(solution),
        reason.code if reason else "",
        gate.threshold if gate and not gate.vetoed else None,
        details=tuple(reason.details.items()) if reason else (),
        assistant=solution.assistant.outcome if solution.assistant else "",
    )


def _of_story(example: Example, workup: Workup, solution: Solution) -> Record:
    record = _outcome(example, solution)
    if solution.model and workup.proposal:
        return _with_trees(record, workup.proposal)
    return record if record.right else replace(record, cause=_cause_without_a_model(example, solution))


def _of_parts(example: Example, workup: Workup, solution: Solution) -> Record:
    """The first wrong part gives the cause. Where none is wrong, the least certain one is kept."""
    whole, labels = _outcome(example, solution), _labels_of_parts(example, solution)
    records = [
        replace(_of_story(label, own, each), part=part.label, part_text=label.text)
        for label, (part, own), each in zip(labels, workup.parts, solution.parts, strict=True)
    ]
    wrong = [] if whole.right else [record for record in records if not record.right]
    unanswered = [record for record in wrong if not record.answers]
    suspects = wrong if labels[0].answers else unanswered or wrong
    told = suspects[0] if suspects else min(records, key=lambda record: (record.answered, record.confidence))
    is_vetoed = any(record.threshold is None and not record.answered for record in records)
    thresholds = [record.threshold for record in records if record.threshold is not None]
    return replace(
        told,
        example=example,
        status=whole.status,
        right=whole.right,
        confidence=whole.confidence,
        answers=whole.answers,
        threshold=None if is_vetoed else max(thresholds, default=None),
        cause="" if whole.right else told.cause or "label",
        mistake="" if whole.right else told.mistake,
        tokens=tuple(token for record in records for token in record.tokens),
    )


def _labels_of_parts(example: Example, solution: Solution) -> list[Example]:
    """Share the gold answers out among the parts. If their number does not fit, no part gets any."""
    parts = solution.parts
    counts = [1 if len(example.answers) == len(parts) else max(1, len(each.answers)) for each in parts]
    answers = iter(example.answers if sum(counts) == len(example.answers) else ())
    equations = iter(example.equations if len(example.equations) == len(parts) else ())
    return [
        replace(
            example, text=each.text, answers=tuple(islice(answers, n)), equations=tuple(islice(equations, 1))
        )
        for each, n in zip(parts, counts, strict=True)
    ]


def _cause_without_a_model(example: Example, solution: Solution) -> str:
    """The text was turned down, or taken for a bare calculation."""
    if solution.reason and solution.reason.code in _CAUSE_OF_REFUSAL:
        return _CAUSE_OF_REFUSAL[solution.reason.code]
    if solution.system and solution.status == "refused":
        return "solving"
    if solution.answers and gold_plan(example, read_problem(example.text), ())[1] == "label":
        return "label"
    return "reading"


def _with_trees(record: Record, proposal: Proposal) -> Record:
    model, posed, chosen = proposal.model, proposal.posed, proposal.chosen
    grammar, problem = model.network.grammar, posed.problem
    if chosen.hypothesis is None:  # an assistant's plan that the decoder cannot write
        return replace(record, cause="" if record.right else "model")
    record = replace(record, predicted=tree_of(problem, grammar, chosen.plan, chosen.hypothesis))
    gold, cause = gold_plan(record.example, posed.told, grammar.constants)
    gold = gold and posed.without_conversions(gold)
    if gold:
        try:
            record = against_gold(record, problem, model, chosen, gold)
        except Unlabelled:
            cause = cause or "inexpressible"
    if record.right or cause:
        return replace(record, cause="" if record.right else cause)
    cause, kind = _fault_of_tree(record, proposal, gold)
    return replace(record, cause=cause, mistake=kind)


def _fault_of_tree(record: Record, proposal: Proposal, gold: Plan | None) -> tuple[str, str]:
    """Return the cause, and how the tree differs if the cause does not say so itself."""
    example, posed, attempts, chosen = record.example, proposal.posed, proposal.attempts, proposal.chosen
    problem, in_words = posed.problem, is_in_words(example, posed.told)

    def gives_answer(plan: Plan) -> bool:
        """Half of all trees give the right verdict or party by chance, so there only the method counts."""
        if any(question.compares for question in problem.questions):
            return bool(gold and equivalent(plan, gold, problem))
        return (plan_says_gold if in_words else plan_is_right)(example, posed, plan)

    if in_words and gold and not plan_says_gold(example, posed, gold):
        return "label", ""
    if gives_answer(chosen.plan):
        return "solving", ""
    if gold and equivalent(chosen.plan, gold, problem):
        # The right method: the label's answer is rounded or rescaled, or our rounding or root is at fault.
        return "label" if contradicts(example, gold) else "solving", ""
    if _lists_other_values(example, problem, chosen):
        return "label", ""
    kind = mistake(problem, chosen.plan, gold, gives_answer)
    if any(gives_answer(attempt.plan) for attempt in attempts):
        return "ranking", kind
    likelihood = math.exp(record.gold.log_probability) if record.gold and gold and gold.asked else 0
    return ("search", kind) if likelihood > attempts[0].probability else (kind, "")


def _lists_other_values(example: Example, problem: Problem, chosen: Attempt) -> bool:
    """The label lists more or fewer values than the question asks for, and the answers agree with it."""
    if not example.lists_unknowns or isinstance(chosen.result, Refusal) or len(chosen.result.shown) > 1:
        return False
    answers, gold = chosen.result.answers, example.gold()
    fewer, more = sorted((list(answers), gold), key=len)
    fits = answers_every_question(problem, len(answers)) and not answers_every_question(problem, len(gold))
    return fits and all(any(close(value, other) for other in more) for value in fewer)
