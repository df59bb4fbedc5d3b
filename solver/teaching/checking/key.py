"""What a solution says of each answer: its value, its unit and the words of its question."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from solver.algebra.expression import Number, Operation, Operator
from solver.algebra.outcome import ANY_NUMBER, work_out
from solver.algebra.prefix import read_value
from solver.reading.characters import plain_characters
from solver.reading.domain import story_domain
from solver.solution import Answer, Solution
from solver.story.problem import Form, Kind
from solver.teaching.checking.amounts import HALF_DAY, Amount, Setting, units_in
from solver.teaching.checking.reference import Reference
from solver.teaching.checking.slopes import Sloped
from solver.teaching.checking.tokens import tokens
from solver.teaching.checking.vocabulary import any_of, content_words, says, table
from solver.teaching.recalculation import restore
from solver.units.table import Unit, all_units

_SCALES = {Form.PERCENT: 100, Form.DISCOUNT: 10}  # 84 for 84%
_RIVAL_CHANCE = 0.02


@dataclass(frozen=True)
class Wanted:
    """One answer that the working must reach."""

    value: Fraction
    forms: tuple[Sloped, ...]  # what a calculation of it may follow
    scale: int  # 100 where 25 may be written for 25%
    named_unit: Unit | None  # by the question
    likely_unit: Unit | None  # by the solver
    question: frozenset[str]
    thing: frozenset[str]  # the words of its unit, or of what it counts
    letter: str  # of a typed equation
    is_rounded: bool  # by the story or by its instruction, so that no nearby value will do


def setting_of(solution: Solution) -> Setting:
    story = plain_characters(solution.text).text
    written = [*(q.value for q in solution.quantities), *(answer.value for answer in solution.answers)]
    is_typed = bool(solution.read_as)
    letters = frozenset(re.findall(r"(?<![a-z])[a-z](?![a-z])", solution.read_as)) - {"π"}
    problem = restore(solution)[0]
    has_clock = any(q.kind == Kind.CLOCK for q in problem.quantities) and not is_typed
    has_clock = has_clock or any(question.form == Form.CLOCK for question in problem.questions)
    return Setting(story, frozenset(map(read_value, written)), units_in(story), letters, letters, has_clock)


class Key:
    def __init__(self, solution: Solution, setting: Setting) -> None:
        self.solution, self.setting = solution, setting
        self.problem, self.plan = restore(solution)
        self.is_typed = bool(solution.read_as)
        outcome = work_out(self.plan, ANY_NUMBER if self.is_typed else story_domain(self.problem))
        self.reference = Reference(self.problem, self.plan, outcome, self._conversions())
        self.has_pi = any(isinstance(n, Number) and n.value == self.problem.pi for n in self.plan.nodes())
        count = min(len(solution.answers), len(self.reference.answers))
        self.wanted = [self._wanted(index, solution.answers[index]) for index in range(count)]

    def _conversions(self) -> set[tuple[Fraction, Fraction]]:
        units = {*self.setting.units, *units_in(" ".join(answer.text for answer in self.solution.answers))}
        return {
            (amount.value, (own.size / other.size) ** power)
            for amount in self.story_amounts
            for own, power in ((amount.unit, 1), (amount.per, -1))
            for other in units
            if own and own != other and own.measures_like(other)
        }

    def _wanted(self, index: int, answer: Answer) -> Wanted:
        position = index - [each.root for each in self.solution.answers].index(answer.root)
        questions = () if self.is_typed else self.problem.questions
        question = questions[min(position, len(questions) - 1)] if questions else None
        asked = plain_characters(self.problem.text[question.start : question.end]).text if question else ""
        written = next(iter(self.amounts_in(answer.text)), None)
        unit = written.unit if written and written.form != "clock" else None
        named = (
            question
            and question.unit
            and re.search(
                rf"{any_of(table('phrases')['in_unit'])} ?(?:more |fewer )?{re.escape(question.unit)}", asked
            )
        )
        if (
            unit
            and unit.dimension != "time"
            and not any(unit.dimension == u.dimension for u in self.setting.units)
        ):
            unit = None
        scale = _SCALES.get(question.form, 1) if question else 1
        exact, tree = self.reference.answers[index], self.reference.asked[index]
        rounds = isinstance(tree, Operation) and tree.operator in (Operator.ROUND_UP, Operator.ROUND_DOWN)
        value = read_value(answer.value)
        forms = [exact, exact._replace(value=float(value)), *map(exact.scaled, self._factors(unit, scale))]
        forms += [exact._replace(value=exact.value - HALF_DAY)] * self.setting.has_clock
        thing = content_words(re.sub(r"\d", "", answer.text)) | content_words(
            question.unit if question else ""
        )
        return Wanted(
            value,
            tuple(forms),
            scale,
            unit if named else None,
            unit,
            content_words(asked) - thing,
            thing,
            (answer.label or "") if self.is_typed else "",
            rounds or self.problem.rounding is not None,
        )

    def _factors(self, unit: Unit | None, scale: int) -> set[float]:
        """Return what the answer is multiplied by in a pupil's other unit, or as a percentage."""
        own = [unit] if unit else self.setting.units
        others = [u for u in all_units() if u in self.setting.units or (u.money and not u.coin)]
        return {scale, *(float(a.size / b.size) for a in own for b in others if a.converts_to(b))} - {1}

    def amounts_in(self, text: str) -> list[Amount]:
        line = plain_characters(text).text.replace("\n", " ")
        return [
            token.amount for token in tokens(line, replace(self.setting, letters=frozenset())) if token.amount
        ]

    @cached_property
    def story_amounts(self) -> list[Amount]:
        return self.amounts_in(self.setting.story)

    @cached_property
    def givens(self) -> set[Fraction]:
        """Every number that the story holds, dates and the like too."""
        return {*self.reference.values, *(amount.value for amount in self.story_amounts)}

    @property
    def is_certain(self) -> bool:
        """Whether the answers are typed maths or a teacher's, and so rest on no reading by the model."""
        return self.solution.gate is None

    @cached_property
    def rivals(self) -> set[Fraction]:
        """The answers of the solver's other readings that have a real chance of being the right one."""
        gate = self.solution.gate
        if gate is None:
            return set()
        own = [answer.value for answer in self.solution.answers]
        others = [
            c for c in self.solution.candidates if [a.value for a in c.answers] != own and not c.problem
        ]
        chances: Counter[str] = Counter()
        for candidate in others:
            chances.update({answer.value: candidate.probability for answer in candidate.answers})
        # The gate's doubt is shared among the other readings by their probabilities.
        doubt = (1 - self.solution.confidence) / max(sum(c.probability for c in others), 1e-9)
        likely = [value for value, chance in chances.items() if chance * max(doubt, 1) >= _RIVAL_CHANCE]
        return set(map(read_value, likely + [a.value for a in (gate.rival.answers if gate.rival else ())]))

    @cached_property
    def passed_over(self) -> set[Fraction]:
        """The numbers that the story holds, in digits or in words, and that the solver did not use."""
        if self.is_certain:
            return set()
        hidden = {
            Fraction(value)
            for value, phrases in table("hidden_numbers").items()
            if re.search(any_of(phrases), self.setting.story)
        }
        taken = {
            v for value in self.reference.used | self.reference.constants if value for v in (value, 1 / value)
        }
        return (hidden | (set(self.reference.values) - {Fraction(1), Fraction(2)})) - taken

    def asks_for_a_share(self) -> bool:
        return any(wanted.scale > 1 for wanted in self.wanted) or says("percent", self.setting.story)
