"""Write numbers the way that the story and its question do."""

from __future__ import annotations

import re
from fractions import Fraction

from solver.algebra.expression import Number
from solver.algebra.notation import plain_number, rounded
from solver.algebra.values import Value
from solver.languages import rules_of
from solver.story.lexicon import Word
from solver.story.problem import Form, Kind, Problem, Question
from solver.story.script import Language

_FRACTION = re.compile(rf"[/⁄½¼¾\\]|{Word.OVER}")


def percentage(value: Value) -> str:
    text = plain_number(value * 100)
    return f"{text}%" if "/" not in text else f"≈{rounded(value * 100, 4)}%"


def clock_text(hours: Fraction) -> str:
    hour, minute = divmod(round(hours * 60), 60)
    return f"{hour if hours == 24 else hour % 24}:{minute:02}"


def in_fractions(problem: Problem) -> bool:
    """A story told in fractions is answered in fractions."""
    parts = [
        quantity
        for quantity in problem.quantities
        if quantity.value.denominator > 1 and quantity.kind != Kind.CLOCK
    ]
    return bool(parts) and all(_FRACTION.search(quantity.text) for quantity in parts)


def story_number(problem: Problem, number: Number) -> str:
    if not isinstance(number.value, Fraction):
        return plain_number(number.value)
    if number.quantity is None:
        return plain_number(number.value, in_fractions(problem) and number.value.denominator < 10)
    quantity = problem.quantities[number.quantity]
    if quantity.kind == Kind.CLOCK:
        return clock_text(number.value)
    if quantity.kind in (Kind.PERCENT, Kind.DISCOUNT):
        text = plain_number(number.value * 100)
        return f"{text}%" if "/" not in text else str(number.value)
    return plain_number(number.value, quantity.kind == Kind.FRACTION or "/" in quantity.text)


def with_unit(value: Value, unit: str, lang: Language, as_fraction: bool = False) -> str:
    return rules_of(lang).sentences.with_unit(value, unit, as_fraction)


def answer_text(value: Value, question: Question | None, problem: Problem) -> str:
    form = question.form if question else Form.PLAIN
    if form == Form.PERCENT:
        return percentage(value)
    if isinstance(value, Fraction):
        if form == Form.DISCOUNT and 0 < value < 1:
            return rules_of(problem.lang).sentences.discount(value)
        if form == Form.RATIO:
            return f"{value.numerator}:{value.denominator}"
        if form == Form.CLOCK and (value * 60).denominator == 1:
            return clock_text(value)
    unit = question.unit if question else ""
    return with_unit(value, unit, problem.lang, form == Form.FRACTION or in_fractions(problem))
