"""Name a product by the amounts that it multiplies, where the story gives its result no name."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import permutations

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, has_unknown, is_one_of
from solver.algebra.values import evaluate
from solver.languages import one_of, rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.measures import same_unit
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Word
from solver.story.problem import Problem

_TOTALS = ("total_of", "total_of_owner")


def by_its_operands(problem: Problem, plan: Plan, node: Operation, user: Operation, sense: Sense) -> Sense:
    if node.operator != Operator.MULTIPLY:
        return sense
    for amount, factor in permutations(node.operands, 2):
        name = (
            _share_of(problem, amount, factor, sense)
            or _total_for(problem, amount, factor, sense)
            or _total_for_each(problem, amount, user, sense)
            or _price_of_one_kind(problem, plan, amount, factor, sense)
        )
        if name:
            return replace(sense, name=name)
    return sense


def _quoted(problem: Problem, node: Expression) -> str:
    """Return an amount with its unit, as the story tells it or as a step has found it."""
    sense = interpreter(problem)(node)
    if isinstance(node, Number) or has_unknown(node) or not sense.unit:
        return sense.quote
    return rules_of(problem.lang).writing.with_unit(evaluate(node), sense.unit, False)


def _share_of(problem: Problem, base: Expression, share: Expression, sense: Sense) -> Name | None:
    told = interpreter(problem)(share)
    if sense.name or sense.why != StepKind.SHARE_OF or told.role != Role.SHARE:
        return None
    return named("share_of_count", other=interpreter(problem)(base).quote, count=told.quote)


def _total_for(problem: Problem, each: Expression, count: Expression, sense: Sense) -> Name | None:
    """A product in the unit of one factor is the total for the other. A bare "in all" may be untrue."""
    one, several = map(interpreter(problem), (each, count))
    is_unnamed = sense.name is None or sense.name.key == "in_all"
    counts = several.role == Role.AMOUNT and several.unit and not same_unit(several.unit, sense.unit)
    fits = is_unnamed and counts and same_unit(one.unit, sense.unit)
    return named("total_of", count=_quoted(problem, count)) if fits else None


def _total_for_each(problem: Problem, rate: Expression, user: Operation, sense: Sense) -> Name | None:
    """At so much for each cow each day, the total for 15 cows is still for each day."""
    senses = interpreter(problem)
    if not sense.name or sense.name.key not in _TOTALS or user.operator != Operator.MULTIPLY:
        return None
    count, told = sense.name.details["count"], senses(rate)
    for per in (one_of(senses(other).unit) for other in user.operands if isinstance(other, Number)):
        if per and per not in count and re.search(f"{Word.PER}{re.escape(per)}", told.clause):
            return Name("total_for_each", {"count": count, "per": per})
    return None


def _price_of_one_kind(
    problem: Problem, plan: Plan, price: Expression, count: Expression, sense: Sense
) -> Name | None:
    """83 suits are 83 jackets at the price of a jacket, and 83 pairs of trousers at theirs."""
    senses, goods = interpreter(problem), interpreter(problem)(price)
    is_shared = any(
        is_one_of(other, (Operator.MULTIPLY,)) and count in other.operands and price not in other.operands
        and senses(other).why == StepKind.PRICE
        for other in plan.nodes()
    )  # fmt: skip
    if sense.why != StepKind.PRICE or not is_shared or not isinstance(count, Number) or not goods.thing:
        return None
    words, writing = rules_of(problem.lang).words, rules_of(problem.lang).writing
    thing = words.as_party(goods.thing, problem.text)
    if words.COUNTS_BY_NOUN or not goods.per.isalpha() or not thing:
        return None
    return Name("cost_of", {"count": writing.with_unit(count.value, goods.per, False) + thing})
