"""Notice a question that sets someone or some time of the story beside one that the story never mentions."""

import re

from solver.algebra.expression import Plan
from solver.story.lexicon import Cue, Word, lexicon
from solver.story.problem import Problem

_CLAUSE = re.compile("[^.。?？,，;；]+")


def stranger_asked_about(problem: Problem, plan: Plan) -> str:
    """Return the stranger as typed, unless a number that belongs to nobody, such as a total, may find it."""
    if len(problem.questions) != 1 or plan.equations:
        return ""
    (question,), text = problem.questions, problem.text
    story, asking = text[: question.start], text[question.start : question.end]
    is_a_pair = question.asks(Cue.DIFFERENCE) or re.search(str(Word.AND), question.normal)
    if not is_a_pair or any(quantity.start >= question.start for quantity in problem.quantities):
        return ""
    for kind in map(re.compile, lexicon(problem.lang)["fellows"].values()):
        asked = kind.findall(asking)
        strangers = [name for name in asked if name.lower() not in story.lower()]
        if strangers and len(strangers) < len(asked) and _is_all_their_own(problem, plan, kind):
            return str(strangers[0])
    return ""


def _is_all_their_own(problem: Problem, plan: Plan, kind: re.Pattern[str]) -> bool:
    starts = [problem.quantities[index].start for index in plan.quantities()]
    clauses = (c[0] for c in _CLAUSE.finditer(problem.text) if any(c.start() <= s < c.end() for s in starts))
    owners = [set(kind.findall(clause)) for clause in clauses]
    return all(owners) and len(set().union(*owners)) > 1
