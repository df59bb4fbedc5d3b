"""Our own model-written exercises, in `assets/exercises/<language>/*.txt`.

    @ money 3                         the topic and grade of the stories below
    A pen costs $2 and a book $5.     a story
    ? What do 3 pens cost? => 2*3     a question about it, and its formula

A formula lists equations, if any, and then what is asked, divided by semicolons. The formula `none`
says that the story does not answer the question. A table's rows are divided by \\n.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from solver.algebra.canonical import canonical
from solver.algebra.expression import Plan
from solver.algebra.parser import parse
from solver.corpora.alignment import Aligner
from solver.resources import ASSETS
from solver.story.problem import Problem
from solver.story.script import Language

TOPICS = (
    "change", "compare", "groups", "money", "remainders", "units", "time", "fractions", "percent", "ratio",
    "averages", "motion", "work", "geometry", "factors", "puzzles", "equations", "systems", "quadratics",
)  # fmt: skip
UNANSWERABLE = "none"


@dataclass(frozen=True)
class Exercise:
    topic: str
    grade: int
    story: str
    question: str
    formula: str
    sheet: str = ""  # its file's name

    @property
    def text(self) -> str:
        gap = " " if self.question[0].isascii() and self.story[-1].isascii() else ""
        return self.story + gap + self.question

    def plan(self, problem: Problem, constants: Collection[Fraction]) -> Plan:
        return plan_of(self.formula, problem, constants)


def plan_of(formula: str, problem: Problem, constants: Collection[Fraction]) -> Plan:
    formulas = parse(*formula.split(";"))
    literal = Plan(formulas.equations, formulas.expressions)
    return canonical(Aligner(problem.quantities, constants).align(literal))


def read_exercises(path: Path) -> Iterator[Exercise]:
    topic, grade, story = "", "0", ""
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("@ "):
            _, topic, grade = line.split()
        elif line.startswith("? "):
            question, formula = line[2:].split(" => ")
            yield Exercise(topic, int(grade), story, question, formula, path.stem)
        else:
            story = line.replace("\\n", "\n")


@cache
def training_exercises(lang: Language) -> tuple[Exercise, ...]:
    files = sorted((ASSETS / "exercises" / lang).glob("*.txt"))
    return tuple(exercise for path in files for exercise in read_exercises(path))


def exercises(lang: Language) -> list[Exercise]:
    """Return those that have an answer."""
    return [exercise for exercise in training_exercises(lang) if exercise.formula != UNANSWERABLE]
