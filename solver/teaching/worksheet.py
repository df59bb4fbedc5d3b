"""Choose a worksheet's problems. Its key holds only what the solver was sure of or the teacher confirmed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from solver.corpora.exercises import TOPICS, Exercise, exercises
from solver.explain.wording import say
from solver.explain.wordless import in_language
from solver.limits import UserError
from solver.pipeline import Solver
from solver.solution import Solution
from solver.story.script import Language
from solver.teaching.lesson import LessonProblem
from solver.teaching.methods import as_asked
from solver.teaching.recalculation import restore, with_equation
from solver.teaching.topics import is_about
from solver.teaching.variants import variants

VERSION_NAMES = "ABCD"
MOST_PROBLEMS = 30


@dataclass(frozen=True)
class Worksheet:
    title: str
    lang: Language  # of its headings
    versions: tuple[tuple[Solution, ...], ...]  # each has the same stories, in the same order
    left_out: tuple[int, ...] = ()  # of the given problems, counted from 1
    repeated: tuple[int, ...] = ()  # those for which too few new numbers were found
    unchanged: tuple[int, ...] = ()  # those for which none were
    missing: int = 0  # how many fewer there are than were asked for


def remarks(sheet: Worksheet, lang: Language) -> Iterator[str]:
    for key, numbers in (
        ("left_out", sheet.left_out),
        ("unchanged", sheet.unchanged),
        ("repeated", sheet.repeated),
    ):
        if numbers:
            yield say(lang, f"sheet.{key}", numbers=", ".join(map(str, numbers)))
    if sheet.missing:
        yield say(lang, "sheet.missing", count=sheet.missing)


def from_problems(
    problems: Sequence[LessonProblem], title: str, lang: Language, versions: int, seed: int
) -> Worksheet:
    rng, rows, left_out, repeated, unchanged = Random(seed), [], [], [], []
    for number, problem in enumerate(problems, start=1):
        if not (taught := problem.taught()):
            left_out.append(number)
            continue
        found = [
            problem.renamed(variant) for variant in islice(variants(taught, rng, problem.settled), versions)
        ]
        repeated += [number] * (0 < len(found) < versions)
        unchanged += [number] * (not found)
        row = [*found, *[taught] * (versions - len(found))]
        rows.append(row if problem.is_her_own else [in_language(as_asked(each), lang) for each in row])
    return Worksheet(
        title, lang, tuple(zip(*rows, strict=True)), tuple(left_out), tuple(repeated), tuple(unchanged)
    )


def grades_of(topic: str | None, lang: Language) -> list[int]:
    return sorted({exercise.grade for exercise in exercises(lang) if topic in (None, exercise.topic)})


def _shuffled_exercises(topic: str | None, grade: int | None, lang: Language, rng: Random) -> list[Exercise]:
    """One question for each story."""
    if topic not in (None, *TOPICS):
        raise UserError(f"Unknown topic {topic!r}. Choose one of: {', '.join(TOPICS)}.")
    fitting = [e for e in exercises(lang) if topic in (None, e.topic) and grade in (None, e.grade)]
    if not fitting:
        grades = ", ".join(map(str, grades_of(topic, lang)))
        raise UserError(f"There are no such problems for grade {grade}. Choose one of: {grades}.")
    rng.shuffle(fitting)
    return list({exercise.story: exercise for exercise in fitting}.values())


def _agreed(solver: Solver, candidates: Iterable[Exercise], topic: str | None) -> Iterator[Solution]:
    """An exercise's formula is model-written, so it counts only if the solver confidently finds the same."""
    for exercise in candidates:
        solution = solver.solve(exercise.text)
        if solution.status == "answered":
            by_formula = with_equation(solution, exercise.formula)
            same = [a.value for a in by_formula.answers] == [a.value for a in solution.answers]
            if same and (topic is None or is_about(topic, *restore(by_formula))):
                yield by_formula


def from_topic(
    solver: Solver,
    topic: str | None,
    grade: int | None,
    count: int,
    title: str,
    lang: Language,
    versions: int,
    seed: int,
) -> Worksheet:
    rng = Random(seed)
    sources = _agreed(solver, _shuffled_exercises(topic, grade, lang, rng)[: 15 * count], topic)
    found = (list(islice(variants(solution, rng), versions)) for solution in sources)
    rows = sorted(islice((row for row in found if len(row) == versions), count), key=lambda r: len(r[0].plan))
    return Worksheet(title, lang, tuple(zip(*rows, strict=True)), missing=count - len(rows))


def similar_problem(solver: Solver, solution: Solution, rng: Random) -> Solution | None:
    """The story with new numbers, if the solver is as sure of it and solves it to the same answers."""
    for variant in islice(variants(solution, rng), 4 if solution.status == "answered" else 0):
        again = solver.solve(variant.text)
        if again.status == "answered" and again.answers == variant.answers:
            return again
    return None
