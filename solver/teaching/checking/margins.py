"""Make the margin of a comparison an answer of the plan: the 5 m of "Who is faster, and by how much?"."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations

from solver.algebra.expression import COMPARISONS, Expression, Operation, Operator, Plan, apply
from solver.algebra.outcome import Root
from solver.algebra.prefix import read_value
from solver.algebra.values import approximate, evaluate
from solver.solution import Answer
from solver.story.problem import Problem
from solver.teaching.checking.amounts import same


def with_margins(
    problem: Problem, plan: Plan, root: Root, answers: tuple[Answer, ...]
) -> tuple[Problem, Plan]:
    """Return the problem and the plan with a question and a tree for each margin among the answers."""
    asked, questions = list(plan.asked), list(problem.questions)
    for index in range(len(answers) - 1):
        if not index < len(asked) < len(answers):
            break
        tree = asked[index]
        if not (isinstance(tree, Operation) and tree.operator in COMPARISONS) or answers[index + 1].choice:
            continue
        if gap := _gap_worth(tree, root, answers[index + 1]):
            asked.insert(index + 1, gap)
            if index < len(questions):
                questions.insert(index + 1, questions[index].margin or questions[index])
    return replace(problem, questions=tuple(questions)), replace(plan, asked=tuple(asked))


def _gap_worth(comparison: Operation, root: Root, answer: Answer) -> Expression | None:
    gaps = (apply(Operator.SUBTRACT, *pair) for pair in permutations(comparison.operands, 2))
    value = read_value(answer.value)
    return next((gap for gap in gaps if same(approximate(evaluate(gap, root.unknowns)), value)), None)
