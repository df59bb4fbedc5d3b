"""What a solution says of each answer: its value, its unit and the words of its question."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from solver.algebra.expression import COMPARISONS, Number, is_one_of
from solver.algebra.outcome import ANY_NUMBER, work_out
from solver.algebra.prefix import read_value
from solver.reading.characters import plain_characters
from solver.reading.domain import story_domain
from solver.solution import Answer, Solution
from solver.story.problem import Form, Kind
from solver.teaching.checking.amounts import HALF_DAY, Amount, Setting, units_in
from solver.teaching.checking.margins import with_margins
from solver.teaching.checking.reference import ROUNDINGS, Reference
from solver.teaching.checking.slopes import Sloped
from solver.teaching.checking.tokens import tokens
from solver.teaching.checking.vocabulary import any_of, content_words, pattern, says, table
from solver.teaching.recalculation import restore
from solver.units.table import Unit, all_units, unit_named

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
    choice: str = ""  # yes, no, an option's letter or a party
    is_a_pick: bool = False  # only the choice answers it, and not its value
    per: Unit | None = None  # of a speed or another rate

    @property
    def written_values(self) -> set[Fraction]:
        return {self.value, self.value * self.scale}


def setting_of(solution: Solution) -> Setting:
    story = plain_characters(solution.text).text
    written = [*(q.value for q in solution.quantities), *(answer.value for answer in solution.answers)]
    is_typed = bool(solution.read_as)
    letters = frozenset(re.findall(r"(?<![a-z])[a-z](?![a-z])", solution.read_as)) - {"π"}
    problem = restore(solution)[0]
    has_clock = any(q.kind == Kind.CLOCK for q in problem.quantities) and not is_typed
    has_clock = has_clock or any(question.form == Form.CLOCK for question in problem.questions)
    asks_ratio = any(question.form == Form.RATIO for question in problem.questions)
    numbers = frozenset(map(read_value, written))
    return Setting(story, numbers, units_in(story), letters, letters, has_clock, asks_ratio)


def unit_of_value(value: Fraction, written: Amount | None) -> Unit | None:
    """Return the unit of a value that the solver wrote so. It writes 7/12 of an hour as 35 minutes."""
    if written is None or written.form == "clock":
        return None
    is_in_hours = written.unit == unit_named("minutes") and written.value == value * 60
    return unit_named("hours") if is_in_hours and value else written.unit


def _asking_for(unit: str) -> str:
    return rf"{pattern('in_unit')} ?(?:{pattern('more_or_fewer')} )?{re.escape(unit)}"


def vouched_for(solution: Solution) -> Solution:
    """Return the solution without the model's doubts, so that marking takes its answers as given."""
    return replace(solution, gate=None, parts=tuple(map(vouched_for, solution.parts)))


def _rivals(solution: Solution) -> set[Fraction]:
    if solution.gate is None:
        return set()
    own = [answer.value for answer in solution.answers]
    others = [c for c in solution.candidates if [a.value for a in c.answers] != own and not c.problem]
    chances: Counter[str] = Counter()
    for candidate in others:
        chances.update({answer.value: candidate.probability for answer in candidate.answers})
    # The gate's doubt is shared among the other readings by their probabilities.
    doubt = (1 - solution.confidence) / max(sum(c.probability for c in others), 1e-9)
    likely = [value for value, chance in chances.items() if chance * max(doubt, 1) >= _RIVAL_CHANCE]
    rival = solution.gate.rival
    return set(map(read_value, likely + [answer.value for answer in (rival.answers if rival else ())]))


class Key:
    def __init__(self, solution: Solution, setting: Setting) -> None:
        self.solution, self.setting = solution, setting
        self.problem, self.plan = restore(solution)
        self.is_typed = bool(solution.read_as)
        outcome = work_out(self.plan, ANY_NUMBER if self.is_typed else story_domain(self.problem))
        self.problem, self.plan = with_margins(self.problem, self.plan, outcome.shown[0], solution.answers)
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
        value = read_value(answer.value)
        written = next(iter(self.amounts_in(answer.text)), None)
        unit = unit_of_value(value, written)
        is_named = bool(question and question.unit and re.search(_asking_for(question.unit), asked))
        dimensions = {"time", *(each.dimension for each in self.setting.units)}
        unit = unit if unit and (is_named or unit.dimension in dimensions) else None
        scale = _SCALES.get(question.form, 1) if question else 1
        exact, tree = self.reference.answers[index], self.reference.asked[index]
        rounds = is_one_of(tree, ROUNDINGS)
        forms = [exact, exact._replace(value=float(value)), *map(exact.scaled, self._factors(unit, scale))]
        forms += [exact._replace(value=exact.value - HALF_DAY)] * self.setting.has_clock
        thing = content_words(f"{'' if answer.choice else answer.text} {question.unit if question else ''}")
        return Wanted(
            value,
            tuple(forms),
            scale,
            unit if is_named else None,
            unit,
            content_words(asked) - thing or content_words(asked),
            thing,
            (answer.label or "") if self.is_typed else "",
            rounds or self.problem.rounding is not None or (not self.has_pi and not exact.follows(forms[1])),
            answer.choice or "",
            answer.choice is not None and is_one_of(tree, COMPARISONS),
            written.per if written else None,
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
    def asked(self) -> str:
        """The questions, in plain characters."""
        return " ".join(
            plain_characters(self.problem.text[q.start : q.end]).text for q in self.problem.questions
        )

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
        return not any(each.gate for each in (self.solution, *self.solution.parts))

    @cached_property
    def rivals(self) -> set[Fraction]:
        """The answers of the solver's other readings that have a real chance of being the right one."""
        return _rivals(self.solution).union(*map(_rivals, self.solution.parts))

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
