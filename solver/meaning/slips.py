"""Find the one slip that keeps a plan from fitting its story, and the plan without it."""

from dataclasses import dataclass

from solver.algebra.expression import Plan
from solver.limits import Refusal
from solver.meaning.aftermath import from_the_rest, takes_away_what_stays, takes_the_rest_for_the_share
from solver.meaning.bystanders import bystander_of
from solver.meaning.crossed_rates import with_own_rates
from solver.meaning.direction import as_directed
from solver.story.problem import Problem


@dataclass(frozen=True)
class Slip:
    reason: Refusal
    put_right: Plan | None


def slip_in(problem: Problem, plan: Plan) -> Slip | None:
    if (directed := as_directed(problem, plan)) is not plan:
        return Slip(Refusal("other_direction"), directed)
    if uncrossed := with_own_rates(problem, plan):
        return Slip(Refusal("crossed"), uncrossed)
    if bystander := bystander_of(problem, plan):
        return Slip(Refusal("bystander", name=bystander.name), bystander.spared)
    if takes_the_rest_for_the_share(problem, plan):
        return Slip(Refusal("rest_for_share"), from_the_rest(problem, plan))
    if takes_away_what_stays(problem, plan):
        return Slip(Refusal("rest_for_share"), Plan(asked=(problem.numbers[1],)))
    return None
