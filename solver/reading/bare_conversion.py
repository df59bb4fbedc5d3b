"""Recognise a bare change of unit, which needs no model: 3米5厘米 = ( )厘米, "Convert 7 tons to pounds"."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from solver.algebra.expression import Expression, Number, Operator, Plan, apply
from solver.limits import Refusal
from solver.reading import numbers_en, numbers_zh
from solver.reading.reader import normalise
from solver.reading.rounding import take_rounding
from solver.reading.unit_mentions import unit_pattern
from solver.story.problem import SLOT, Form, Problem, Question
from solver.units.conversion import scaled
from solver.units.table import Unit, unit_named

_BLANK = r"(?:多少|几|how many|what|\?|\( ?\)|□)"


@cache
def _forms() -> list[re.Pattern[str]]:
    unit = f"个?(?:{unit_pattern()})"
    amount = rf"(?:(?:{SLOT}|an?) ?{unit}|[$£]{SLOT})"
    given = rf"(?P<given>{amount}(?:(?:[ ,零又]|,? and | ?[-+] ?)?{amount}){{0,5}})"
    to, rest = rf"(?P<to>{unit})", rf"(?:[ ,]*(?:and )?{_BLANK}? ?(?P<rest>{unit}))?"
    it = r"(?:it|this|that|(?:the|this|that|his|her|its|their)(?: [a-z']+){1,2})"
    story = rf"[^{SLOT}?]*?{given}[^{SLOT}?]*"  # which holds no other number
    forms = (
        rf"(?:单位换算:?|填空:?|把)?{given} ?(?:=|是|等于|合|换算成|化成|改写成|is|equals)"
        rf" ?{_BLANK} ?{to}{rest}",
        rf"(?:convert|change|express|write|what is) {given} (?:to|into|in|as) {to}{rest}",
        rf"{given} (?:to|into|in) {to}{rest}",
        rf"how many {to} (?:are (?:there )?in|is|in|make|equal) {given}",
        rf"{story}[.] (?:convert|change|express|what is) {it} (?:to|into|in) {to}{rest}",
        rf"{story}[.] how many {to} is (?:this|that)",
        rf"{story}[,，。.](?:合|折合|也就是|相当于)(?:多少|几){to}",
    )
    return [re.compile(rf"{form}[ ?.。]*") for form in forms]


def read_conversion(problem: Problem) -> tuple[Problem, Plan] | None:
    """Return the problem with a question for each unit that is asked for, and its plan, or else None."""
    text = take_rounding(*normalise(problem.text))[0].text
    amounts = (numbers_en if problem.lang == "en" else numbers_zh).find_amounts(text)
    masked = text
    for amount in reversed(amounts):
        masked = masked[: amount.start] + SLOT + amount.hint + masked[amount.end :]
    found = (
        next(filter(None, (form.fullmatch(masked) for form in _forms())), None) if len(amounts) < 7 else None
    )
    if not found or problem.vague or _asks_more(found):
        return None
    names = [name.removeprefix("个") for name in (found["to"], found.groupdict().get("rest")) if name]
    targets = [_unit(name, text) for name in names]
    terms = list(
        re.finditer(rf"([-+])? ?(?:({SLOT}|\ban?) ?个?({unit_pattern()})|([$£]){SLOT})", found["given"])
    )
    units = [_unit(term[3] or term[4], text) for term in terms]
    if not all((*targets, *units)):
        return None
    known = [unit for unit in (*units, *targets) if unit]
    if not all(unit.measures_like(known[0]) for unit in known):
        raise Refusal("unlike_units", first=terms[0][3] or terms[0][4], second=names[0])
    values, total, sign = iter(amount.value for amount in amounts), None, "+"
    for term, unit in zip(terms, known, strict=False):
        value = Fraction(1) if term[2] in ("a", "an") else next(values)
        part = scaled(_number(problem, value, len(terms) == 1), unit.size / known[-1].size)
        sign = term[1] or sign  # the 5厘米 of "− 3米5厘米" is taken away too
        total = part if total is None else apply(Operator(sign), total, part)
    assert total is not None
    asked = (total,) if len(names) == 1 else _in_two_units(total, known[-2].size / known[-1].size)
    shown = ["个月" if name == "月" else name for name in names]
    questions = tuple(Question(0, 0, "", name, Form.PLAIN, False, False) for name in shown)
    return replace(problem, questions=questions), Plan(asked=asked)


def _asks_more(found: re.Match[str]) -> bool:
    """A share, a rate or a shape in the story means that "that" may not be the amount itself."""
    rest = found.string[: found.start("given")] + found.string[found.end("given") :]
    return bool(
        re.search(
            r"\b(?:each|every|per|area|volume|perimeter|radius|diameter|side|total)\b|[每/]|[边半直]", rest
        )
    )


def _unit(name: str, story: str) -> Unit | None:
    if re.fullmatch("ounces?|oz", name) and re.search(r"\b(?:cup|pint|quart|gallon)s?\b", story):
        return unit_named("fluid ounces")
    return unit_named(name, story)


def _number(problem: Problem, value: Fraction, alone: bool) -> Number:
    is_quantity = alone and [quantity.value for quantity in problem.quantities] == [value]
    return Number(value, 0 if is_quantity else None)


def _in_two_units(total: Expression, ratio: Fraction) -> tuple[Expression, Expression]:
    quotient = apply(Operator.DIVIDE, total, Number(ratio))
    return apply(Operator.ROUND_DOWN, quotient), apply(Operator.REMAINDER, total, Number(ratio))
