"""The next terms of a number pattern, or a later one."""

from __future__ import annotations

import re

from solver.algebra.expression import Expression, Number
from solver.algebra.sequences import continued, later_term
from solver.reading.lists.runs import Asked, others_than
from solver.story.lexicon import Cue, Word
from solver.story.problem import SLOT, Form, Problem, Question

_SHORTEST = 4
_BLANKS = re.compile(rf"(?:[ ,，、]*(?:{Word.WHAT}|\( ?\)|[?？□]))*(?P<rest>.*)")


def terms_after(problem: Problem, numbers: list[Number]) -> Asked:
    # "The next even number" picks among the terms, unless they are all even.
    parities = (
        cue for rest, cue in enumerate((Cue.EVEN, Cue.ODD)) if any(n.value % 2 != rest for n in numbers)
    )
    picks = (Cue.FURTHER_WORK, Cue.PRIME, Cue.MULTIPLE, Cue.DIFFERENCE, *parities)
    if len(numbers) < _SHORTEST or any(map(problem.tells, picks)):
        return []
    terms = _later_term(problem, numbers) if problem.tells(Cue.LATER_TERM) else _next_terms(problem, numbers)
    return [(Question(0, 0, "", "", Form.PLAIN, False, False), term) for term in terms]


def _later_term(problem: Problem, numbers: list[Number]) -> list[Expression]:
    others = others_than(problem, numbers)
    is_bare = not re.search(r"\w", re.sub(str(Word.PATTERN_TALK), "", problem.masked.text))
    term = later_term(numbers, others[0]) if is_bare and len(others) == 1 else None
    return [term] if term else []


def _next_terms(problem: Problem, numbers: list[Number]) -> list[Expression]:
    """The blanks that end a list, or the one term after it, where one simple rule gives every term."""
    ending = _BLANKS.match(
        problem.masked.text.split(SLOT)[(numbers[-1].quantity or 0) + 1]
        + "?" * problem.text.endswith((", ?", ",?"))
    )
    assert ending
    blanks = len(re.findall(rf"{Word.WHAT}|\( ?\)|[?？□]", ending.string[: ending.start("rest")]))
    others = [other.value for other in others_than(problem, numbers)]
    is_bare = not re.search(r"[^\W\d]{2}", problem.masked.text.split(SLOT)[0] + ending["rest"])
    if len(others) > 1 or not (problem.tells(Cue.NEXT_TERM) or (is_bare and blanks)):
        return []
    if not problem.tells(Cue.NEXT_ONE) and (others or not blanks):
        return []
    count = others[0] if others else max(1, blanks)
    return continued(numbers, int(count)) if count in range(1, 4) else []
