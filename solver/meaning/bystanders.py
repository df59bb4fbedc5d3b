"""Notice a gain or loss that befalls one person of a story, and that a plan applies to another."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, apply, rewrite
from solver.meaning.interpret import interpreter
from solver.story.fact import Role
from solver.story.lexicon import Cue, lexicon
from solver.story.problem import Problem


@dataclass(frozen=True)
class Bystander:
    name: str  # of the person asked about, as typed
    spared: Plan | None  # the plan without the other's event, unless that may have passed things to them


def bystander_of(problem: Problem, plan: Plan) -> Bystander | None:
    """Only named people count, since one kind or group may be part of another: girls of pupils."""
    if len(problem.questions) != 1 or plan.equations or len(plan.asked) != 1:
        return None
    facts, (question,), used = interpreter(problem).facts, problem.questions, sorted(plan.quantities())
    if any(fact.role != Role.AMOUNT or fact.whole or fact.final for fact in facts):
        return None  # a comparison, a total or an end may tie the stocks together
    is_a_name = re.compile(lexicon(problem.lang)["fellows"]["people"]).fullmatch
    asking = problem.text[question.start : question.end]
    for stock, event in combinations(used, 2):
        name, other = facts[stock].owner, facts[event].owner
        told = problem.text[problem.quantities[event - 1].end : question.start]
        if facts[stock].sign or not facts[event].sign or not (is_a_name(name) and is_a_name(other)):
            continue
        if name not in asking or other in asking or name in told:
            continue
        # With no stock of Sue's own, "Sue eats 6" may mean 6 of Tom's.
        has_their_own = any(
            index not in used and (fact.owner, fact.verb) == (other, facts[stock].verb)
            for index, fact in enumerate(facts[:event])
        )
        change = Number(problem.quantities[event].value, event)
        spared = rewrite(plan.asked[0], partial(_without, change))
        if not has_their_own or spared == plan.asked[0]:
            continue
        if not Cue.RECIPIENT.is_in(told.lower()):
            return Bystander(name, Plan(asked=(spared,)))
        if facts[event].sign < 0 and plan.asked[0] == apply(Operator.SUBTRACT, spared, change):
            return Bystander(name, None)  # what Sue gives away is no loss of Tom's
    return None


def _without(event: Number, node: Expression) -> Expression:
    match node:
        case Operation(Operator.ADD | Operator.SUBTRACT, (rest, term)) if term == event:
            return rest
        case Operation(Operator.ADD, (term, rest)) if term == event:
            return rest
    return node
