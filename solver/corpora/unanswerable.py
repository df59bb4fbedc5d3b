"""Make unanswerable problems out of answerable ones, to teach and to test the gate."""

from __future__ import annotations

import re
from random import Random

from solver.story.problem import Kind, Problem

_VAGUE = {"zh": ("若干", "一些", "许多"), "en": ("some", "several", "a few", "many")}
CLAUSE = {
    "zh": re.compile(r"(?:[^，,。．.；;？?]|[.．](?=\d))+[，,。．.；;？?]?"),
    "en": re.compile(r"(?:[^.?]|\.(?=\d))+[.?]?"),
}


def spoil(problem: Problem, needed: set[int], other: Problem, rng: Random) -> str | None:
    """Blur or drop a needed fact, or ask `other`'s question instead. None if the choice does not apply."""
    values = [quantity.value for quantity in problem.quantities]
    facts = [problem.quantities[i] for i in sorted(needed) if values.count(values[i]) == 1 and values[i] > 2]
    if not facts or not problem.questions:
        return None
    fact, text, way = rng.choice(facts), problem.text, rng.random()
    if way < 0.3:
        return _swap_question(problem, other)
    if way < 0.55:
        if fact.kind != Kind.NUMBER or not fact.unit:
            return None
        vague = rng.choice(_VAGUE[problem.lang])
        keeps_unit = problem.lang == "en" or vague == "若干"
        rest = text[fact.end :] if keeps_unit else text[fact.end :].lstrip().removeprefix(fact.unit)
        return text[: fact.start].rstrip("$") + vague + rest
    clause = next((m for m in CLAUSE[problem.lang].finditer(text) if m.start() <= fact.start < m.end()), None)
    # With many facts, a shorter story may still be a whole one.
    if clause is None or clause.end() > problem.questions[0].start or len(needed) > 3:
        return None
    return text[: clause.start()] + text[clause.end() :]


def _swap_question(problem: Problem, other: Problem) -> str | None:
    if not other.questions:
        return None
    own, foreign = problem.questions[0], other.questions[-1]
    units = {quantity.unit for quantity in problem.quantities}
    if (
        not foreign.unit
        or foreign.unit == own.unit
        or foreign.unit in units
        or problem.quantities[-1].end > own.start
    ):
        return None
    return problem.text[: own.start] + other.text[foreign.start : foreign.end] + "?"
