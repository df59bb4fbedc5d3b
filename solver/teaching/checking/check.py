"""The verdict on a student's working. No message gives the answer away."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice, product
from typing import Literal

from solver.algebra.effort import bounded_effort, spend
from solver.algebra.expression import Expression, Number, Operation, Operator, Unknown, has_unknown, walk
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.prefix import read_value
from solver.algebra.values import rounds_to
from solver.explain.wording import reason, say
from solver.limits import MAX_FORMULA_CHARACTERS, Refusal
from solver.solution import Solution
from solver.story.script import Language
from solver.teaching.checking.edits import single_edits
from solver.teaching.checking.marking import (
    Fault,
    Letters,
    Results,
    is_a_number,
    letters_of,
    value_of,
)
from solver.teaching.checking.reference import Function, Reference, signature
from solver.teaching.checking.typed import Entry, entries
from solver.teaching.recalculation import restore

Verdict = Literal["right", "on_track", "wrong", "cannot_judge"]

_NOT_WRONG: dict[str, Verdict] = {
    "right": "right",
    **dict.fromkeys(("on_track", "some_answers", "set_up"), "on_track"),
    **dict.fromkeys(("unsure", "empty", "unreadable", "limit", "other_numbers"), "cannot_judge"),
}
_MOST_TRIES = 400


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    code: str
    message: str
    line: int | None  # the first line that is wrong or cannot be judged


def check_work(solution: Solution, working: str, lang: Language | None = None) -> Check:
    """The message is in `lang`, by default the problem's."""
    lang = lang or solution.lang or "en"
    line, details = None, {}
    try:
        code = _bounded_mark(solution, working)
    except Fault as fault:
        code, line, details = fault.code, fault.line, {"sign": fault.sign}
    except Refusal as refusal:
        code, details = "limit", {"cause": reason(refusal, lang).message}
    return Check(_NOT_WRONG.get(code, "wrong"), code, say(lang, f"check.{code}", line=line, **details), line)


def _bounded_mark(solution: Solution, working: str) -> str:
    with bounded_effort():
        try:
            return _mark(solution, working)
        finally:
            spend(1)  # a reading that was dropped for want of work must not count against the pupil


def _mark(solution: Solution, working: str) -> str:
    if solution.status != "answered":
        return "unsure"
    if len(working) > MAX_FORMULA_CHARACTERS:
        raise Refusal("formula_too_long", limit=MAX_FORMULA_CHARACTERS)
    typed = [entry for entry in _joined(list(entries(working))) if any(map(str.isdigit, str(entry.sides)))]
    if not typed:
        return "empty"
    marker = _Marker(
        Results(Reference(*restore(solution))), [read_value(a.value) for a in solution.answers], typed[-1]
    )
    for entry in typed:
        marker.read(entry, alone=len(typed) == 1)
    return marker.verdict()


def _joined(typed: list[Entry]) -> list[Entry]:
    """A line that starts with "=" goes on from the result before it (脱式)."""
    return [
        replace(entry, sides=(typed[index - 1].sides[-1], *entry.sides))
        if entry.continues and index
        else entry
        for index, entry in enumerate(typed)
    ]


@dataclass
class _Marker:
    results: Results
    values: list[Fraction]  # of the answers
    last: Entry
    found: set[int] = field(default_factory=set)  # the answers reached, by position
    strays: list[tuple[Entry, Expression]] = field(default_factory=list)  # lines that reach no known goal
    names: list[str] = field(default_factory=list)
    meanings: list[Letters] = field(default_factory=lambda: [{}])  # what the letters may stand for
    equations: int = 0
    progress: bool = False

    def read(self, entry: Entry, alone: bool) -> None:
        try:
            # Earlier letters go first, so that each keeps its index.
            formulas = parse(*self.names, *(side.formula for side in entry.sides))
            trees = list(formulas.expressions[len(self.names) :])
            self.names = list(formulas.names)
            bound = set(self.meanings[0])
            names_a_result = isinstance(trees[0], Unknown) and not set(letters_of(trees[1:])) - bound
            if len(trees) > 1 and names_a_result and letters_of(trees[:1])[0] not in bound:
                self._define(entry, trees)
            elif letters_of(trees):
                self._equation(entry, trees)
            elif len(trees) == 1 and is_a_number(trees[0]) and "÷" not in entry.sides[0].formula:
                self._value(entry, trees[0], alone)
            else:
                self._calculation(entry, trees)
        except (NotAFormula, ValueError):
            raise Fault("unreadable", entry.line) from None
        except Refusal as refusal:
            if refusal.code != "division_by_zero":
                raise
            raise Fault("astray", entry.line) from None

    def _answers_among(self, readings: set[Function] | list[Function]) -> set[int]:
        keys = set(map(signature, readings))
        return {
            i for i, forms in enumerate(self.results.reference.answers) if keys & set(map(signature, forms))
        }

    def _on_the_way(self, readings: set[Function] | list[Function]) -> bool:
        return any(signature(reading) in self.results.reference.goals for reading in readings)

    def _value(self, entry: Entry, tree: Expression, alone: bool) -> None:
        """A number on its own: an answer, a result on the way, or a fact repeated in a sentence."""
        reference, value = self.results.reference, value_of(tree)
        count, last = len(reference.answers), entry is self.last
        wanted = [
            *enumerate(self.values),
            *((i, f[0]) for i, forms in enumerate(reference.answers) for f in forms),
        ]
        hit = [i % count for i, exact in wanted if rounds_to(exact, value, entry.sides[0].approximate)]
        if hit:
            self.found.add(next((i for i in hit if i not in self.found), hit[0]))
        elif self._answers_among(readings := self.results.readings(tree)) and not isinstance(tree, Number):
            self.found |= self._answers_among(readings)
        elif value in reference.facts and not alone and not (entry.final and not self.found and last):
            return
        elif self._on_the_way(readings) and value not in reference.facts:
            if entry.final and len(self.found) < count:
                raise Fault("missed_step", entry.line)
        else:
            self.strays.append((entry, tree))
        self.progress = True

    def _calculation(self, entry: Entry, trees: list[Expression]) -> set[Function]:
        letters = self.meanings[0]
        tree = trees[0]
        readings, exact = set(self.results.readings(tree, letters)), value_of(tree, letters)
        self.results.keep(exact, readings)
        if entry.remainder and len(trees) == 2:
            readings = self.results.divided(tree, value_of(trees[1]), read_value(entry.remainder))
            trees = trees[:1]
        for side, following in zip(entry.sides[1:], trees[1:], strict=False):
            stated = value_of(following, letters)
            if stated != exact and _starts_with(following, exact):  # 5×2=10+9=19 runs on
                self._note(entry, tree, readings)
                tree, readings = (
                    following,
                    self.results.keep(stated, self.results.readings(following, letters)),
                )
            else:
                readings = self.results.carried(readings, exact, stated, side)
            exact = stated
        if not readings:
            raise self._first_stray() or Fault("slip", entry.line)
        if is_a_number(tree) and not entry.remainder and not self._on_the_way(readings):
            self._value(entry, trees[-1] if is_a_number(trees[-1]) else tree, alone=False)  # 3/4 = 0.75
        elif not entry.continues or self._answers_among(readings):
            self._note(entry, tree, readings)
        return readings

    def _note(self, entry: Entry, tree: Expression, readings: set[Function]) -> None:
        facts = set(map(signature, self.results.reference.facts.values()))
        reached = self._answers_among(readings)
        if reached:
            self.strays = [stray for stray in self.strays if isinstance(stray[1], Number)]  # they led here
        elif not self._on_the_way(readings) and not (self.found and facts & set(map(signature, readings))):
            self.strays.append((entry, tree))
        elif entry.final and not self.found:
            raise Fault("missed_step", entry.line)
        self.found |= reached
        self.progress = True

    def _define(self, entry: Entry, trees: list[Expression]) -> None:
        """x = 5 × 2"""
        rest = replace(entry, sides=entry.sides[1:])
        if len(trees) == 2 and is_a_number(trees[1]):
            self._value(rest, trees[1], alone=True)
            readings = set(self.results.readings(trees[1]))
        else:
            readings = self._calculation(rest, trees[1:])
        index = letters_of(trees[:1])[0]
        options = ({**old, index: reading} for old in self.meanings for reading in readings)
        self.meanings = list(islice(options, _MOST_TRIES))

    def _equation(self, entry: Entry, trees: list[Expression]) -> None:
        """A letter may stand for any answer, unknown or step. The first equation must hold in general."""
        reference = self.results.reference
        new = [index for index in letters_of(trees) if index not in self.meanings[0]]
        if len(trees) == 1:
            if new:
                raise NotAFormula(entry.sides[0].formula)
            trees = trees * 2
        pool = [*(forms[0] for forms in reference.answers), *reference.unknowns, *reference.goals.values()]
        pool = list(dict.fromkeys(pool))[: (60, 12, 5, 4)[len(new) - 1]]
        options = (
            {**old, **dict(zip(new, c, strict=True))}
            for old in self.meanings
            for c in product(pool, repeat=len(new))
        )
        tried = list(islice(options, _MOST_TRIES))
        symbolic = bool(new) or not self.equations
        holding: list[Letters] = [
            letters for letters in tried if self.results.holds(trees, letters, symbolic)
        ]
        if not holding:
            other_root = isinstance(trees[0], Unknown) and not has_unknown(trees[-1]) and not symbolic
            if other_root and value_of(trees[-1]) in {*self.values, *reference.root_values}:
                return
            raise Fault("equation" if symbolic or self.equations < len(self.names) else "solving", entry.line)
        self.meanings, self.equations = holding, self.equations + 1
        if is_a_number(trees[-1]) and (isinstance(trees[0], Unknown) or len(trees) > 2):
            readings = [f for letters in holding for f in self.results.readings(trees[0], letters)]
            self.found |= self._answers_among(self.results.keep(value_of(trees[-1]), readings))
            self.progress = True

    def _first_stray(self) -> Fault | None:
        if not self.strays:
            return None
        entry, tree = self.strays[0]
        reference, letters = self.results.reference, self.meanings[0]
        if isinstance(tree, Number):
            return Fault("value", entry.line)
        if len(self.found) == len(reference.answers):
            return Fault("extra_step", entry.line)
        if any(value_of(other, letters) in self.values for _, other in self.strays):
            numbers = {n.value for _, other in self.strays for n in walk(other) if isinstance(n, Number)}
            unused = numbers & reference.facts.keys() - reference.used - {1, 2}
            return Fault("other_numbers" if unused else "lucky", entry.line)
        edits = list(islice(single_edits(tree, reference.facts), _MOST_TRIES))
        for values, lands in (
            ({form[0] for forms in reference.answers for form in forms}, self._answers_among),
            (reference.by_value.keys(), self._on_the_way),
        ):
            for code, sign, mended in edits:
                if _value_or_none(mended, letters) in values and lands(
                    self.results.readings(mended, letters)
                ):
                    return Fault(code, entry.line, sign)
            if reference.shortened & set(map(signature, self.results.readings(tree, letters))):
                return Fault("missed_step", entry.line)
        return Fault("astray", entry.line)

    def verdict(self) -> str:
        if fault := self._first_stray():
            raise fault
        if len(self.found) == len(self.results.reference.answers):
            return "right"
        if self.found:
            return "some_answers"
        return "on_track" if self.progress else "set_up" if self.equations else "empty"


def _value_or_none(tree: Expression, letters: Letters) -> Fraction | None:
    try:
        return value_of(tree, letters)
    except Refusal:
        return None


def _starts_with(tree: Expression, value: Fraction) -> bool:
    while isinstance(tree, Operation) and tree.operator != Operator.POWER:
        tree = tree.operands[0]
        if tree == Number(value):
            return True
    return False
