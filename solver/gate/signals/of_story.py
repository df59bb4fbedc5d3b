"""Signals from what the story's facts and its question say about a plan's steps."""

import math
from itertools import pairwise

from solver.algebra.expression import Operation, Operator
from solver.algebra.values import is_whole
from solver.gate.signals.evidence import Evidence, Signal
from solver.languages import stem
from solver.meaning.direction import rounded_the_other_way
from solver.meaning.mentions import is_mentioned, new_terms, phrases_of, stand_in_a_list, terms
from solver.meaning.sense import Sense
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Form

_FINDS_A_SIDE = (StepKind.LARGER, StepKind.SMALLER, StepKind.TIMES, StepKind.BASE_OF_TIMES)


def _question(of: Evidence) -> str:
    """Return the words of the only question, if one calculation answers it."""
    single = (
        len(of.problem.questions) == len(of.plan.asked) == 1 and not of.plan.equations and not of.compares
    )
    return of.problem.questions[0].normal if single else ""


def _last_step(of: Evidence) -> Sense:
    return of.sense(of.plan.asked[0]) if _question(of) else Sense()


def _side_found(of: Evidence) -> str:
    last = _last_step(of)
    return last.owner if last.why in _FINDS_A_SIDE else ""


def _named(of: Evidence) -> set[int]:
    """Return the quantities that the question picks out by words that only they have."""
    return set(of.sense.picked_by_question) if _question(of) else set()


def not_a_difference(of: Evidence) -> bool:
    """The question compares, and the last step adds or finds what is left."""
    if not Cue.DIFFERENCE.is_in(_question(of)):
        return False
    last = of.plan.asked[0]
    adds = isinstance(last, Operation) and last.operator == Operator.ADD
    return adds or _last_step(of).why in (StepKind.LOSS, StepKind.REST, StepKind.SMALLER)


def not_a_total(of: Evidence) -> bool:
    """The question asks for a total, and the last step finds one side or a difference."""
    finds_a_part = _last_step(of).why in (*_FINDS_A_SIDE, StepKind.DIFFERENCE, StepKind.REST)
    return finds_a_part and Cue.TOTAL.is_in(_question(of))


def side_asked(of: Evidence) -> bool:
    """The last step finds the side of a comparison that the question names."""
    return bool(_side_found(of)) and is_mentioned(_side_found(of), _question(of))


def other_side(of: Evidence) -> bool:
    """The last step finds a side of a comparison that the question does not name."""
    return bool(_side_found(of)) and not side_asked(of)


def named_unused(of: Evidence) -> bool:
    """A quantity that the question names is not used."""
    return bool(_named(of) - of.used)


def unnamed_used(of: Evidence) -> bool:
    """The question names several quantities, and another one is used."""
    named = _named(of)
    return len(named) > 1 and any(of.sense.own_words[index] for index in of.used - named)


def just_the_named(of: Evidence) -> bool:
    """The question names several quantities, and just those are used."""
    return len(of.used) > 1 and _named(of) == of.used


def drops_from_a_list(of: Evidence) -> bool:
    """An amount is left out that stands in a list beside a used one, and in the same unit."""
    question = " ".join(each.normal for each in of.problem.questions)
    picks = any(" " in fact.thing and fact.thing.lower() in question for fact in of.sense.facts)
    return not picks and bool(_split_neighbours(of))


def drops_unasked(of: Evidence) -> bool:
    """An amount is left out of a list, though the question names none of the list's own things."""
    question = terms(" ".join(each.normal for each in of.problem.questions))
    phrases = phrases_of(of.problem)
    return any(not question & (phrases[index] ^ phrases[index + 1]) for index in _split_neighbours(of))


def _split_neighbours(of: Evidence) -> list[int]:
    """Return the first of each two like amounts in a list, of which just one is used."""
    people = [Cue.PERSON.is_in(of.problem.text[quantity.end :]) for quantity in of.problem.quantities]
    return [
        index
        for index, (first, second) in enumerate(pairwise(of.problem.quantities))
        if (index in of.used) != (index + 1 in of.used)
        and (stem(first.unit) == stem(second.unit) != "" or (people[index] and people[index + 1]))
        and stand_in_a_list(of.problem, first, second)
    ]


def missed_doubling(of: Evidence) -> bool:
    """The story has a round trip or two sides, and the plan has no 2."""
    doubles = any(number.value == 2 for number in of.numbers)
    return not doubles and (of.problem.tells(Cue.ROUND_TRIP) or of.problem.tells(Cue.BOTH_SIDES))


def unexplained(of: Evidence) -> int:
    """How many steps match no known relation, up to 3."""
    return min(3, sum(not (step.why or step.partial) for step in of.steps))


def explained(of: Evidence) -> bool:
    """Every step matches a known relation."""
    return bool(of.steps) and not unexplained(of)


def against_story(of: Evidence) -> bool:
    """Some step goes against the story's words or units."""
    return any(step.clash for step in of.steps)


def unused_relation(of: Evidence) -> bool:
    """A comparison or a share of the story is not used."""
    roles = (fact.role for index, fact in enumerate(of.sense.facts) if index not in of.used)
    return any(role in (Role.GAP, Role.CHANGE, Role.SHARE) for role in roles)


def rounds_unasked(of: Evidence) -> bool:
    """A calculation rounds, though the story says neither at least nor at most."""
    rounds = any(node.operator in (Operator.ROUND_UP, Operator.ROUND_DOWN) for node in of.operations)
    return rounds and not of.plan.equations and not of.problem.tells(Cue.BOUND)


def rounds_the_other_way(of: Evidence) -> bool:
    """The answer is rounded down though the least is asked for, or up though the most is."""
    return bool(rounded_the_other_way(of.problem, of.plan))


def only_relations(of: Evidence) -> bool:
    """Every number that is used only compares two amounts, and the question asks for an amount itself."""
    roles = {of.sense.facts[index].role for index in of.used}
    is_plain = _question(of) and of.problem.questions[0].form == Form.PLAIN
    return roles == {Role.GAP} and bool(is_plain) and not Cue.DIFFERENCE.is_in(_question(of))


def verdict_asked(of: Evidence) -> bool:
    """A question wants a yes or a no, or a party."""
    return of.compares


def several_asked(of: Evidence) -> bool:
    """There is more than one answer."""
    return len(of.root.answers) > 1


def length(of: Evidence) -> float:
    """The logarithm of the story's length."""
    return math.log(len(of.problem.normal))


def new_in_question(of: Evidence) -> int:
    """How many words the question brings that the story does not have, up to 3."""
    return min(3, len(new_terms(of.problem)))


def compares_a_stranger(of: Evidence) -> bool:
    """The question compares, and names something that the story does not."""
    return any(question.asks(Cue.DIFFERENCE) for question in of.problem.questions) and bool(
        new_terms(of.problem)
    )


def estimate(of: Evidence) -> bool:
    """Pupils are to round 98 × 5 to 100 × 5, which no tree does."""
    # With π, decimals or facts that are rough themselves, "about" asks nothing.
    problem = of.problem
    exact = all(is_whole(q.value) for q in problem.quantities) and not problem.tells(Cue.CIRCLE)
    return exact and not problem.rounding and problem.tells(Cue.ESTIMATE) and not problem.tells(Cue.ROUGHLY)


def bank_terms(of: Evidence) -> bool:
    """The story has a tax on interest or a monthly rate, whose figures often go unstated."""
    return of.problem.tells(Cue.BANK_TERMS)


RANKING: tuple[Signal, ...] = (
    not_a_difference, not_a_total, side_asked, other_side, named_unused, unnamed_used, just_the_named,
    drops_from_a_list, drops_unasked, missed_doubling, unexplained, explained, against_story,
    unused_relation, rounds_unasked, rounds_the_other_way, only_relations,
)  # fmt: skip
DECIDING: tuple[Signal, ...] = (
    verdict_asked,
    several_asked,
    length,
    new_in_question,
    compares_a_stranger,
    estimate,
    bank_terms,
)
