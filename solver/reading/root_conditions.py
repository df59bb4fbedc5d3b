"""Read the words by which a story chooses between the two roots of its equation."""

from collections.abc import Iterator
from functools import lru_cache

from solver.algebra.conditions import StatedLimit
from solver.algebra.outcome import Pick
from solver.story.lexicon import Cue
from solver.story.problem import SLOT, Kind, Problem, Question

_NEAR = 8  # characters before a limit that say what is limited


def _only_question(problem: Problem) -> Question | None:
    return problem.questions[0] if len(problem.questions) == 1 else None


@lru_cache(maxsize=256)
def stated_limits(problem: Problem) -> tuple[StatedLimit, ...]:
    question = _only_question(problem)
    return tuple(_limits(problem, question)) if question else ()


def _limits(problem: Problem, question: Question) -> Iterator[StatedLimit]:
    leads, asks_a_cut = problem.masked.text.split(SLOT), question.asks(Cue.PRICE_CUT)
    for index, (quantity, lead) in enumerate(zip(problem.quantities, leads, strict=False)):
        is_upper = Cue.UPPER_LIMIT.is_in(lead) or Cue.WALL.is_in(leads[index + 1])
        if quantity.kind == Kind.NUMBER and quantity.unit and (is_upper or Cue.LOWER_LIMIT.is_in(lead)):
            yield StatedLimit(
                index,
                quantity.value,
                is_upper,
                frozenset(i for i, other in enumerate(problem.quantities) if other.unit == quantity.unit),
                is_like_the_answer=question.unit in ("", quantity.unit) and not asks_a_cut,
                is_on_the_answer=asks_a_cut and Cue.PRICE_CUT.is_in(lead[-_NEAR:]),
            )


def lower_price(problem: Problem) -> Pick | None:
    question = _only_question(problem)
    if not question or not problem.tells(Cue.LOWER_PRICE):
        return None
    return max if question.asks(Cue.PRICE_CUT) else min if question.asks(Cue.PRICE) else None


def side_asked(problem: Problem) -> Pick | None:
    """Beside a wall, the length is the side along it, and need not be the longer one."""
    question = _only_question(problem)
    if not question or question.several or stated_limits(problem):
        return None
    longer, shorter = question.asks(Cue.LONGER_SIDE), question.asks(Cue.SHORTER_SIDE)
    return None if longer == shorter else max if longer else min
