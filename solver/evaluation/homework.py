"""Our held-out, model-written homework in `assets/development`, in the notation of the exercises.

No public corpus labels verdicts, choices, tables or clock times, so the gate learns from these rows how
far to trust them.
"""

from __future__ import annotations

from fractions import Fraction

from solver.algebra.comparisons import comparison_at
from solver.algebra.expression import Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import parse
from solver.algebra.values import approximate
from solver.corpora.example import Example
from solver.corpora.exercises import UNANSWERABLE, read_exercises, training_exercises
from solver.corpora.overlap import wording_key
from solver.limits import Refusal
from solver.reading.domain import story_domain
from solver.reading.like_units import Posed
from solver.resources import ASSETS
from solver.story.problem import Form, Problem, Question
from solver.story.script import Language

HOMEWORK = "homework"
_OTHER_UNITS = [Fraction(size) ** power for size in (10, 12, 60, 100, 1000) for power in (1, -1)]


def homework(lang: Language) -> list[Example]:
    """Return the rows whose wording no training exercise has. A row's one equation is its whole formula."""
    trained = {wording_key(exercise.text) for exercise in training_exercises(lang)}
    return [
        Example(
            HOMEWORK, f"{row.sheet}-{n}", row.text, (row.formula,), answerable=row.formula != UNANSWERABLE
        )
        for path in sorted((ASSETS / "development" / lang).glob("*.txt"))
        for n, row in enumerate(read_exercises(path), start=1)
        if wording_key(row.text) not in trained
    ]


def follows_formula(example: Example, posed: Posed, plan: Plan) -> bool:
    """A verdict is right by luck half the time, so the amounts that it compares must be right too."""
    if not example.answerable:
        return False
    formulas, problem = parse(*example.equations[0].split(";")), posed.told
    try:
        ours = _findings(problem, posed.with_conversions(plan))
    except Refusal:
        return False
    gold = _findings(problem, Plan(formulas.equations, formulas.expressions))
    questions = problem.questions + problem.questions[-1:] * len(gold)
    return len(ours) == len(gold) <= len(questions) and all(map(_agrees, ours, gold, questions))


_Finding = tuple[object, list[Fraction]]  # what a comparison decides, if there is one, and the amounts


def _findings(problem: Problem, plan: Plan) -> list[_Finding]:
    root = work_out(plan, story_domain(problem)).shown[0]
    comparisons = [comparison_at(asked, root.unknowns) for asked in plan.asked] or [None] * len(root.answers)
    return [
        (each.decision, sorted(each.values)) if each else (None, [approximate(answer)])
        for each, answer in zip(comparisons, root.answers, strict=True)
    ]


def _agrees(ours: _Finding, gold: _Finding, question: Question) -> bool:
    if question.form == Form.CLOCK:
        return (ours[1][0] - gold[1][0]) % 12 == 0
    names_a_unit = question.unit and question.unit.lower() in question.normal
    any_unit = question.compares or not (names_a_unit or question.counts or question.form != Form.PLAIN)
    scales = [Fraction(1), *_OTHER_UNITS * any_unit]
    return ours[0] == gold[0] and any([scale * value for value in ours[1]] == gold[1] for scale in scales)
