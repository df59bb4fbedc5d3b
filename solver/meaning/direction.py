"""Whether a question wants the largest or the smallest of its amounts, where its words leave no doubt."""

from dataclasses import replace

from solver.algebra.expression import EXTREMES, Expression, Operator, Plan, apply, is_one_of
from solver.meaning.interpret import interpreter
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem, Question
from solver.units.table import is_money


def _wanted(problem: Problem, question: Question, side: Expression) -> Operator | None:
    if question.form != Form.WHICH or question.asks(Cue.INDIRECT):
        return None
    if question.asks(Cue.CHEAPER):
        is_a_cost = is_money(interpreter(problem)(side).unit) and not problem.tells(Cue.DISCOUNTED)
        return Operator.SMALLER if is_a_cost else None
    larger, smaller = question.asks(Cue.LARGER), question.asks(Cue.SMALLER)
    return None if larger == smaller else Operator.LARGER if larger else Operator.SMALLER


def _turned(node: Expression, wanted: Operator) -> Expression:
    if not is_one_of(node, EXTREMES):
        return node
    return apply(wanted, *(_turned(operand, wanted) for operand in node.operands))


def as_directed(problem: Problem, plan: Plan) -> Plan:
    """Return the plan with "largest" and "smallest" as its questions want them."""
    asked = list(plan.asked)
    for place, (node, question) in enumerate(zip(plan.asked, problem.questions, strict=False)):
        if is_one_of(node, EXTREMES) and (wanted := _wanted(problem, question, node.operands[0])):
            asked[place] = _turned(node, wanted)
    return plan if tuple(asked) == plan.asked else replace(plan, asked=tuple(asked))


def rounded_the_other_way(problem: Problem, plan: Plan) -> list[Question]:
    """Return the questions whose least is rounded down, or whose most is rounded up."""
    wrong_way = {Cue.AT_LEAST: Operator.ROUND_DOWN, Cue.AT_MOST: Operator.ROUND_UP}
    return [
        question
        for asked, question in zip(plan.asked, problem.questions, strict=False)
        if (bound := problem.bound(question)) and is_one_of(asked, (wrong_way[bound],))
    ]


def rounds_against_the_question(problem: Problem, plan: Plan) -> bool:
    """In a question with a number of its own, "at least" may belong to that number."""
    return any(
        not any(question.start <= quantity.start < question.end for quantity in problem.quantities)
        for question in rounded_the_other_way(problem, plan)
    )
