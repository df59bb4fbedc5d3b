"""A teacher's set of problems, with her corrections."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.algebra.prefix import read_value
from solver.explain.written_plan import WrittenPlan
from solver.languages import rules_of
from solver.limits import Refusal
from solver.pipeline import Solver
from solver.solution import ReadQuantity, Solution
from solver.teaching import ties
from solver.teaching.readings import with_part
from solver.teaching.recalculation import restore, solved, with_equation, with_values, without_options


@dataclass(frozen=True)
class LessonProblem:
    solution: Solution
    confirmed: bool = False  # the teacher vouches for an unsure solution
    equation: str = ""  # the teacher's own, as typed
    corrected: tuple[int, ...] = ()  # the quantities whose value she set
    names: dict[int, str] = field(default_factory=dict)  # her names, by step
    settled: bool = False  # she has said which of the method's numbers are constants
    picked: tuple[int, ...] = ()  # the parts whose reading she has picked

    @classmethod
    def of(cls, solution: Solution) -> LessonProblem:
        """A lesson keeps nothing that only the Solve page shows."""
        parts = tuple(cls.of(part).solution for part in solution.parts)
        record = solution.assistant and replace(solution.assistant, suggestion=None)
        return cls(replace(solution, trace=None, candidates=(), parts=parts, assistant=record))

    @property
    def state(self) -> str:
        if self.solution.status == "refused":
            return "refused"
        return "own" if self.equation else "confirmed" if self.confirmed else self.solution.status

    @property
    def is_her_own(self) -> bool:
        """Whether she wrote its method or named its steps, so that no other method may take its place."""
        return bool(self.equation or self.names)

    def formula(self) -> str:
        """The method as she would type it, to edit."""
        if self.equation and not self.corrected:
            return self.equation
        problem, plan = restore(self.solution)
        notation = WrittenPlan(problem, plan, None).textbook
        return "\n".join([*map(notation.equation, plan.equations), *map(notation.expression, plan.asked)])

    def taught(self, values: Mapping[int, Fraction] | None = None) -> Solution | None:
        """What a class may see, with other numbers if wanted. None until someone can vouch for it.

        Raises `Refusal` if the story cannot take the numbers.
        """
        if self.state in ("unsure", "refused"):
            return None
        if values:
            return self.renamed(with_values(without_options(self.solution), values))
        return self.renamed(replace(self.solution, status="answered", reason=None))

    def renamed(self, solution: Solution) -> Solution:
        """Other numbers may need other solving steps, which her names would not fit."""
        if len(solution.steps) != len(self.solution.steps):
            return solution
        steps = (
            replace(step, goal=self.names[index], named=True, by_teacher=True, by_assistant=False)
            if index in self.names
            else step
            for index, step in enumerate(solution.steps)
        )
        return replace(solution, steps=tuple(steps))

    def unsettled(self) -> tuple[set[Fraction], set[Fraction]]:
        """Return the values that may be constants, and those stated twice, until she says what each means."""
        if self.settled or not self.solution.plan:
            return set(), set()
        problem, plan = restore(self.solution)
        return ties.doubtful_values(problem, plan), ties.repeated_values(problem, plan)

    def with_ties(self, choices: Mapping[int, int | None]) -> LessonProblem:
        """Return the problem with her choice of a quantity, or of none, for numbers of the method."""
        problem, plan = restore(self.solution)
        solution = replace(solved(problem, ties.retied(plan, choices)), id=self.solution.id)
        return replace(self._reworked(solution), settled=True)

    def supposing(self, index: int, value: Fraction) -> dict[int, Fraction]:
        """Return what a what-if changes: this quantity, and any equal one that the method may mean instead.

        Raises `Refusal` for a part of something that is counted, or where the method would not follow.
        """
        quantities = self.solution.quantities
        old = read_value(quantities[index].value)
        if value.denominator > 1 and self.counts(index):
            raise Refusal("unfit_number", old=quantities[index].text, new=plain_number(value))
        self._check_follows(quantities[index])
        twins = [i for i, q in enumerate(quantities) if read_value(q.value) == old]
        return dict.fromkeys(twins if old in self.unsettled()[1] else [index], value)

    def _check_follows(self, quantity: ReadQuantity) -> None:
        if self.equation and read_value(quantity.value) in ties.values_behind_constants(
            *restore(self.solution)
        ):
            raise Refusal("worked_in_the_head", number=quantity.text)

    def counts(self, index: int) -> bool:
        """Return whether a quantity must be whole, as 4 books and 第3天 must."""
        quantity, lang = self.solution.quantities[index], self.solution.lang or "en"
        ordinal = self.solution.text.endswith("第", 0, quantity.start)
        return "/" not in quantity.value and (ordinal or rules_of(lang).units.is_counted(quantity.unit))

    def undecided(self) -> list[tuple[int, Solution]]:
        """Return each story that waits for her to pick a reading, with its place among the parts."""
        stories = enumerate(self.solution.parts or [self.solution]) if self.state == "unsure" else ()
        return [
            (place, each) for place, each in stories if each.status == "unsure" and place not in self.picked
        ]

    def with_reading(self, place: int, reading: Solution) -> LessonProblem:
        """Return the problem read as she picked, which is confirmed once no part is left in doubt."""
        solution = with_part(self.solution, place, reading) if self.solution.parts else reading
        picked = (*self.picked, place)
        is_whole = all(each.status == "answered" or i in picked for i, each in enumerate(solution.parts))
        settled = self.settled and solution.plan == self.solution.plan
        return LessonProblem(
            solution, is_whole, "", self.corrected, self._names_for(solution), settled, picked
        )

    def with_equation(self, typed: str) -> LessonProblem:
        """Raises `NotAFormula` or `Refusal`."""
        if self.equation and typed.split() == self.formula().split():
            return self
        solution = with_equation(self.solution, typed)
        return LessonProblem(solution, False, typed, self.corrected, self._names_for(solution))

    def with_numbers(self, values: Mapping[int, Fraction], solver: Solver) -> LessonProblem:
        """A method that she chose or confirmed stays, and otherwise the model reads the story again.

        Raises `Refusal` if the story or her method cannot take the numbers.
        """
        keeps_method = bool(self.equation or self.confirmed or self.settled)
        waiting = set.union(*self.unsettled()) if keeps_method else set()
        for quantity in map(self.solution.quantities.__getitem__, values):
            if read_value(quantity.value) in waiting:
                raise Refusal("unsettled", number=quantity.text)
            if keeps_method:
                self._check_follows(quantity)
        changed = replace(self.retold(values), corrected=tuple(sorted({*self.corrected, *values})))
        if not keeps_method:
            return changed.solved_again(solver)
        if changed.solution.status == "refused" and (reason := changed.solution.reason):
            raise Refusal(reason.code, **reason.details)
        return changed

    def retold(self, values: Mapping[int, Fraction]) -> LessonProblem:
        """Return the problem with these values in its story and in its method. Raises `Refusal`."""
        return self._reworked(with_values(self.solution, values))

    def solved_again(self, solver: Solver) -> LessonProblem:
        new = replace(solver.solve(self.solution.text), id=self.solution.id, candidates=())
        return LessonProblem(new, corrected=self.corrected, names=self._names_for(new))

    def _reworked(self, solution: Solution) -> LessonProblem:
        """Working a guess out again makes it no surer."""
        if solution.status == "answered":
            kept = {name: getattr(self.solution, name) for name in ("model", "gate", "assistant")}
            solution = replace(solution, **kept).with_confidence(self.solution.confidence)
            if self.solution.status == "unsure":
                solution = replace(solution, status="unsure", reason=self.solution.reason)
        same_steps = len(solution.steps) == len(self.solution.steps)
        return replace(self, solution=solution, names=self.names if same_steps else {})

    def _names_for(self, solution: Solution) -> dict[int, str]:
        """A name follows its step into any method that finds the same value."""
        if solution.plan == self.solution.plan and len(solution.steps) == len(self.solution.steps):
            return self.names
        steps = self.solution.steps
        by_result = {steps[index].value or steps[index].text: name for index, name in self.names.items()}
        found = ((i, by_result.pop(step.value or step.text, "")) for i, step in enumerate(solution.steps))
        return {index: name for index, name in found if name}


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    problems: tuple[LessonProblem, ...] = ()
