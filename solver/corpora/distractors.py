"""Add an irrelevant fact to a problem. Corpora seldom have one, so a model learns to use every number."""

from __future__ import annotations

import re
from random import Random

from solver.algebra.expression import Expression, Number, Plan, rewrite
from solver.corpora.unanswerable import CLAUSE
from solver.reading.reader import read_problem
from solver.reading.tidy import story_start
from solver.story.problem import Kind, Problem

# A fact with one of these could bear on any story.
_RELATES = re.compile(
    r"[比倍每共剩各又再是如若]|\b(?:than|times|each|per|more|total|if|number|left|sum|and)\b", re.I
)
_LONGEST = 70


def _aside(problem: Problem, donor: Problem) -> str | None:
    """The donor's opening fact, if it has one number and nothing in common with the story."""
    clause = CLAUSE[donor.lang].search(donor.text, story_start(donor.text))
    if clause is None or not donor.questions or clause.end() > min(donor.questions[0].start, _LONGEST):
        return None
    stated = [quantity for quantity in donor.quantities if quantity.start < clause.end()]
    if len(stated) != 1 or stated[0].kind != Kind.NUMBER or not stated[0].unit or _RELATES.search(clause[0]):
        return None
    fact = stated[0]
    alike = any(fact.unit == q.unit or fact.value == q.value for q in problem.quantities)
    return None if alike or fact.unit.removesuffix("s") in problem.normal else clause[0].strip()


def distract(problem: Problem, plan: Plan, donor: Problem, rng: Random) -> tuple[Problem, Plan] | None:
    """None if the donor has no fact to give. May raise `Refusal`."""
    aside, text = _aside(problem, donor), problem.text
    if aside is None or not problem.questions:
        return None
    ends = [found.end() for found in CLAUSE[problem.lang].finditer(text)]
    place = rng.choice([story_start(text), *(end for end in ends if end <= problem.questions[0].start)])
    gap = " " * (problem.lang == "en")
    changed = read_problem((text[:place] + gap + aside + gap + text[place:].lstrip()).strip())
    before = sum(quantity.start < place for quantity in problem.quantities)
    values = [quantity.value for quantity in changed.quantities]
    if values[:before] + values[before + 1 :] != [quantity.value for quantity in problem.quantities]:
        return None

    def shift(node: Expression) -> Expression:
        if isinstance(node, Number) and node.quantity is not None and node.quantity >= before:
            return Number(node.value, node.quantity + 1)
        return node

    return changed, plan.map(lambda side: rewrite(side, shift))
