"""Recognise a bare change of unit, which needs no model: 3米5厘米 = ( )厘米, "Convert 7 tons to pounds"."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from solver.algebra.expression import Expression, Number, Operator, Plan, apply
from solver.languages import EVERY_LANGUAGE, rules_for, rules_of
from solver.limits import Refusal
from solver.reading.unit_mentions import unit_pattern
from solver.story.lexicon import Cue, Word
from solver.story.problem import SLOT, Form, Problem, Question
from solver.story.slots import compiled
from solver.units.conversion import scaled
from solver.units.table import Unit, unit_named

_BLANK = rf"(?:{Word.WHAT}|\?|\( ?\)|□)"


def _in_every_language(given: str, to: str, rest: str, story: str) -> list[str]:
    """Symbols and blanks say little about the language, so the forms of each are tried."""
    return [
        rf"{form}[ ?.。]*"
        for rules in EVERY_LANGUAGE
        for form in rules.units.conversion_forms(given, _BLANK, to, rest, story)
    ]


@cache
def _forms() -> list[tuple[str, str]]:
    """Return each form after an outline without the units, whose spellings take long to compile."""
    unit = f"{Word.CLASSIFIER}?(?:{unit_pattern()})"
    amount = rf"(?:(?:{SLOT}|{Word.ONE}) ?{unit}|[$£]{SLOT})"
    given = rf"(?P<given>{amount}(?:(?:[ ,]|{Word.COMPOUND_LINK}| ?[-+] ?)?{amount}){{0,5}})"
    to, rest = rf"(?P<to>{unit})", rf"(?:[ ,]*(?:{Word.AND} )?{_BLANK}? ?(?P<rest>{unit}))?"
    # A story holds no other number, and ends with the amount's own clause.
    story = rf"[^{SLOT}?]*?{given}(?:(?!{Word.AND})[^{SLOT}?.,，。;])*"
    outlines = _in_every_language(rf"(?:{SLOT}|{Word.ONE}|[$£])[^?。]+", ".+", "", ".+")
    return list(zip(outlines, _in_every_language(given, to, rest, story), strict=True))


def _form_of(masked: str) -> re.Match[str] | None:
    likely = (form for outline, form in _forms() if compiled(f"(?s){outline}").fullmatch(masked))
    return next(filter(None, (compiled(form).fullmatch(masked) for form in likely)), None)


def read_conversion(problem: Problem) -> tuple[Problem, Plan] | None:
    """Return the problem with a question for each unit that is asked for, and its plan, or else None."""
    text = problem.normal
    amounts = rules_of(problem.lang).numbers.find_amounts(text)
    masked = text
    for amount in reversed(amounts):
        masked = masked[: amount.start] + SLOT + amount.hint + masked[amount.end :]
    found = _form_of(masked) if len(amounts) < 7 else None
    if not found or problem.vague or _asks_more(found):
        return None
    names = [
        re.sub(f"^{Word.CLASSIFIER}", "", name)
        for name in (found["to"], found.groupdict().get("rest"))
        if name
    ]
    targets = [_unit(name, text) for name in names]
    terms = list(
        re.finditer(
            rf"([-+])? ?(?:({SLOT}|{Word.ONE}) ?{Word.CLASSIFIER}?({unit_pattern()})|([$£]){SLOT})",
            found["given"],
        )
    )
    units = [_unit(term[3] or term[4], text) for term in terms]
    if not all((*targets, *units)):
        return None
    known = [unit for unit in (*units, *targets) if unit]
    if not all(unit.measures_like(known[0]) for unit in known):
        raise Refusal("unlike_units", first=terms[0][3] or terms[0][4], second=names[0])
    values, total, sign = iter(amount.value for amount in amounts), None, "+"
    for term, unit in zip(terms, known, strict=False):
        value = next(values) if term[2] in (SLOT, None) else Fraction(1)
        part = scaled(_number(problem, value, len(terms) == 1), unit.size / known[-1].size)
        sign = term[1] or sign  # the 5厘米 of "− 3米5厘米" is taken away too
        total = part if total is None else apply(Operator(sign), total, part)
    assert total is not None
    asked = (total,) if len(names) == 1 else _in_two_units(total, known[-2].size / known[-1].size)
    shown = [_spelled(name, text) for name in names]
    questions = tuple(Question(0, 0, "", name, Form.PLAIN, False, False) for name in shown)
    return replace(problem, questions=questions), Plan(asked=asked)


def _asks_more(found: re.Match[str]) -> bool:
    """A share, a rate, a shape or a way back in the story means that "that" may not be the amount itself."""
    rest = found.string[: found.start("given")] + found.string[found.end("given") :]
    return Cue.RATE_OR_SHAPE.is_in(rest) or Cue.ROUND_TRIP.is_in(rest)


def _spelled(name: str, story: str) -> str:
    return rules_for(name).units.converted_unit(name, story)


def _unit(name: str, story: str) -> Unit | None:
    return unit_named(_spelled(name, story), story)


def _number(problem: Problem, value: Fraction, alone: bool) -> Number:
    is_quantity = alone and [quantity.value for quantity in problem.quantities] == [value]
    return Number(value, 0 if is_quantity else None)


def _in_two_units(total: Expression, ratio: Fraction) -> tuple[Expression, Expression]:
    quotient = apply(Operator.DIVIDE, total, Number(ratio))
    return apply(Operator.ROUND_DOWN, quotient), apply(Operator.REMAINDER, total, Number(ratio))
