"""A teacher's set of problems, with her corrections."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from solver.explain.working import Working
from solver.pipeline import Solver
from solver.solution import Solution
from solver.teaching.rework import corrections_for, restore, with_equation, with_values


@dataclass(frozen=True)
class LessonProblem:
    solution: Solution
    confirmed: bool = False  # the teacher vouches for an unsure solution
    equation: str = ""  # the teacher's own, as typed
    corrected: tuple[int, ...] = ()  # the quantities whose value she set
    names: dict[int, str] = field(default_factory=dict)  # her names, by step

    @classmethod
    def of(cls, solution: Solution) -> LessonProblem:
        return cls(replace(solution, trace=None, candidates=()))

    @property
    def state(self) -> str:
        if self.solution.status == "refused":
            return "refused"
        return "own" if self.equation else "confirmed" if self.confirmed else self.solution.status

    def formula(self) -> str:
        """The method as she would type it, to edit."""
        if self.equation and not self.corrected:
            return self.equation
        problem, plan = restore(self.solution)
        notation = Working(problem, plan, None).textbook
        return "\n".join([*map(notation.equation, plan.equations), *map(notation.expression, plan.asked)])

    def taught(self, values: Mapping[int, Fraction] | None = None) -> Solution | None:
        """What a class may see, with other numbers if wanted. None until someone can vouch for it."""
        if self.state in ("unsure", "refused"):
            return None
        if values:
            return self.renamed(with_values(self.solution, values))
        return self.renamed(replace(self.solution, status="answered", reason=None))

    def renamed(self, solution: Solution) -> Solution:
        """Other numbers may need other solving steps, which her names would not fit."""
        if len(solution.steps) != len(self.solution.steps):
            return solution
        steps = (
            replace(step, goal=self.names[index], named=True, by_teacher=True)
            if index in self.names
            else step
            for index, step in enumerate(solution.steps)
        )
        return replace(solution, steps=tuple(steps))

    def with_equation(self, typed: str) -> LessonProblem:
        """Raises `NotAFormula` or `Refusal`."""
        return LessonProblem(with_equation(self.solution, typed), False, typed, self.corrected)

    def with_numbers(self, values: Mapping[int, Fraction], solver: Solver) -> LessonProblem:
        """A method that she chose or confirmed stays. Otherwise the model reads the story again."""
        corrected = tuple(sorted({*self.corrected, *values}))
        solution = with_values(self.solution, values, retell=False)
        if self.equation or self.confirmed:
            return replace(self, solution=solution, corrected=corrected)
        return replace(self, corrected=corrected, solution=solution).solved_again(solver)

    def solved_again(self, solver: Solver) -> LessonProblem:
        """By the model, with her numbers. Her names stay if the method does."""
        old = self.solution
        new = replace(solver.solve(old.text, corrections=corrections_for(old)), id=old.id, candidates=())
        return LessonProblem(new, corrected=self.corrected, names=self.names if new.plan == old.plan else {})


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    problems: tuple[LessonProblem, ...] = ()
