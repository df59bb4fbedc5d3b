"""Evidence from what the story's words say about a plan's steps and units."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import combinations, pairwise

from solver.algebra.expression import Number, Operation, Operator, Plan
from solver.meaning.interpret import interpreter
from solver.meaning.measures import is_money, need_converting, same_unit, singular
from solver.meaning.sense import Role
from solver.story.problem import Problem
from solver.units.table import unit_named

_FACTORS = (10, 12, 60, 100, 1000, 3600, 10_000, 100_000, 1_000_000)
_ROUNDS = (Operator.ROUND_UP, Operator.ROUND_DOWN)
_DOUBLES = re.compile("往返|来回|两[旁边侧]|round trip|and back|both sides")
_FINDS_A_SIDE = ("larger", "smaller", "times", "base_of_times")
_ASKS_A_DIFFERENCE = re.compile(r"比.*[多少贵重长高]\w{0,2}(?:多少|几(?!分之))|相差|\bthan\b|difference")
_ASKS_A_TOTAL = re.compile("共|altogether|in all|total|together")
_ASKS_MONEY = re.compile(r"多少[元钱]|how much (?:money|.*\b(?:spen[dt]|pay|paid|cost|earn|change))")
_LIST_GAP = re.compile(r"[^.。?？;；]{1,24}?(?:[,，、和]|\band\b)[^.。?？;；]{0,8}")
_ASKS_A_BOUND = re.compile("至少|最多|最少|够|at least|at most|greatest|fewest|full |complete ")


@lru_cache(maxsize=1)
def _mixes_units(problem: Problem) -> bool:
    facts = interpreter(problem).facts
    units = {u for fact in facts for u in (fact.unit, fact.per)} | {q.unit for q in problem.questions}
    lengths = {re.sub("^[平立]方", "", unit) for unit in units}
    return any(need_converting(a, b) for group in (units, lengths) for a, b in combinations(group, 2))


def _converts(plan: Plan) -> bool:
    return any(isinstance(n, Number) and n.quantity is None and n.value in _FACTORS for n in plan.nodes())


def is_in_another_unit(problem: Problem, plan: Plan) -> bool:
    """Nothing is converted, though the result is in kilometres and metres are asked for, or 万 are."""
    sense, stated = interpreter(problem), {quantity.unit for quantity in problem.quantities}
    return not _converts(plan) and any(
        question.unit not in stated
        and (
            need_converting(sense(asked).unit, question.unit)
            or (question.unit[:1] in ("万", "亿") and problem.normal.count(question.unit[0]) == 1)
        )
        for asked, question in zip(plan.asked, problem.questions, strict=False)
    )


def _question_signals(problem: Problem, plan: Plan) -> dict[str, float]:
    """Whether the last step is of the kind asked for, and the numbers used are those asked about."""
    sense = interpreter(problem)
    single = len(problem.questions) == len(plan.asked) == 1 and not plan.equations
    question = problem.questions[0].normal if single else ""
    last = plan.asked[0] if single else None
    operator, why = (last.operator, sense(last).why) if isinstance(last, Operation) else (None, "")
    compares = bool(_ASKS_A_DIFFERENCE.search(question))
    labels = [{word.lower() for word in (f.owner, f.thing, f.place) if word} for f in sense.facts]
    own = [mine - set().union(*labels[:i], *labels[i + 1 :]) for i, mine in enumerate(labels)]
    named = {i for i, words in enumerate(own) if any(_in(word, question) for word in words)}
    used = plan.quantities()
    found = sense(last).owner.lower() if last and why in _FINDS_A_SIDE else ""
    return {
        "not_a_difference": compares and (operator == Operator.ADD or why in ("loss", "rest", "smaller")),
        "not_a_total": bool(_ASKS_A_TOTAL.search(question)) and why in (*_FINDS_A_SIDE, "difference", "rest"),
        "side_asked": bool(found) and _in(found, question),
        "other_side": bool(found) and not _in(found, question),
        "named_unused": bool(named - used),
        "unnamed_used": len(named) > 1 and any(own[i] and i not in named for i in used),
        "just_the_named": len(named) > 1 and named == used,
    }


def _in(words: str, question: str) -> bool:
    return re.sub("^(?:on|in|at|for) |^the |的.*", "", words) in question


def _asks_the_unmentioned(problem: Problem) -> bool:
    """Return whether the question counts something that the story never names, as horses beside cows."""
    story = problem.text[: problem.questions[0].start].lower() if problem.questions else ""
    counted = [question.unit for question in problem.questions if question.counts and question.unit]
    return bool(story) and any(singular(unit) not in story for unit in counted)


def _asks_money_of_none(problem: Problem) -> bool:
    asks = any(_ASKS_MONEY.search(question.normal) for question in problem.questions)
    return asks and all(
        q.unit and not is_money(q.unit) and not unit_named(q.unit) for q in problem.quantities
    )


def _drops_from_a_list(problem: Problem, plan: Plan) -> bool:
    """Return whether a total leaves out an amount that stands beside a used one, and in the same unit."""
    used, quantities = plan.quantities(), problem.quantities
    question = " ".join(each.normal for each in problem.questions)
    facts = interpreter(problem).facts
    picks = any(fact.thing and fact.thing.lower() in question for fact in facts if " " in fact.thing)
    return not picks and any(
        (index in used) != (index + 1 in used)
        and singular(first.unit) == singular(second.unit) != ""
        and _LIST_GAP.fullmatch(problem.text, first.end, second.start)
        for index, (first, second) in enumerate(pairwise(quantities))
    )


def sense_signals(problem: Problem, plan: Plan) -> dict[str, float]:
    sense = interpreter(problem)
    nodes = [] if plan.equations else [node for node in plan.nodes() if isinstance(node, Operation)]
    steps = [sense(node) for node in nodes]
    converts, mixed = _converts(plan), _mixes_units(problem)
    units = [(sense(asked).unit, q.unit) for asked, q in zip(plan.asked, problem.questions, strict=False)]
    known = [(found, wanted) for found, wanted in units if found and wanted]
    unused = [fact for index, fact in enumerate(sense.facts) if index not in plan.quantities()]
    doubles = any(isinstance(n, Number) and n.value == 2 for n in plan.nodes())
    return _question_signals(problem, plan) | {
        "asks_the_unmentioned": _asks_the_unmentioned(problem),
        "asks_money_of_none": _asks_money_of_none(problem),
        "drops_from_a_list": _drops_from_a_list(problem, plan),
        "missed_doubling": not doubles and bool(_DOUBLES.search(problem.normal)),
        "unexplained": min(3, sum(not (step.why or step.partial) for step in steps)),
        "explained": bool(steps) and all(step.why or step.partial for step in steps),
        "against_story": any(step.clash for step in steps),
        "asked_unit": any(same_unit(*pair) for pair in known),
        "other_unit": any(
            not same_unit(*pair) and bool(unit_named(pair[0]) or unit_named(pair[1])) for pair in known
        ),
        "missed_conversion": mixed and not converts,
        "needless_conversion": converts and not mixed,
        "mixed_units": mixed,
        "unused_relation": any(fact.role in (Role.GAP, Role.CHANGE, Role.SHARE) for fact in unused),
        "rounds_unasked": any(n.operator in _ROUNDS for n in nodes)
        and not _ASKS_A_BOUND.search(problem.normal),
    }
