"""Write numbers the way that the story and its question do."""

from __future__ import annotations

from fractions import Fraction

from solver.algebra.expression import Number
from solver.algebra.notation import plain_number, rounded
from solver.algebra.values import Value
from solver.meaning.measures import one_of
from solver.story.problem import Form, Kind, Language, Problem, Question

_SIGNS = {"dollars": "$", "pounds sterling": "£"}
_CAPITALISED = {symbol.lower(): symbol for symbol in ("L", "°C", "°F", "KB", "MB", "GB", "kWh")}


def percentage(value: Value) -> str:
    text = plain_number(value * 100)
    return f"{text}%" if "/" not in text else f"≈{rounded(value * 100, 4)}%"


def in_fractions(problem: Problem) -> bool:
    """A story told in fractions is answered in fractions."""
    parts = [quantity for quantity in problem.quantities if quantity.value.denominator > 1]
    return bool(parts) and all(
        set(quantity.text) & set("/⁄½¼¾\\") or "分之" in quantity.text for quantity in parts
    )


def story_number(problem: Problem, number: Number) -> str:
    if number.quantity is None:
        return plain_number(number.value, in_fractions(problem) and number.value.denominator < 10)
    quantity = problem.quantities[number.quantity]
    if quantity.kind in (Kind.PERCENT, Kind.DISCOUNT):
        text = plain_number(number.value * 100)
        return f"{text}%" if "/" not in text else str(number.value)
    return plain_number(number.value, quantity.kind == Kind.FRACTION or "/" in quantity.text)


def with_unit(value: Value, unit: str, lang: Language, as_fraction: bool = False) -> str:
    if unit in _SIGNS and lang == "en" and isinstance(value, Fraction) and 100 % value.denominator == 0:
        whole, cents = divmod(int(abs(value) * 100), 100)
        return f"{'-' if value < 0 else ''}{_SIGNS[unit]}{whole:,}" + (f".{cents:02}" if cents else "")
    text = plain_number(value, as_fraction)
    if lang == "zh" or not unit:
        return text + unit
    unit = _CAPITALISED.get(unit, unit)  # the reader works in lower case
    return f"{text} {one_of(unit) if value == 1 else unit}"


def answer_text(value: Value, question: Question | None, problem: Problem) -> str:
    form = question.form if question else Form.PLAIN
    if form == Form.PERCENT:
        return percentage(value)
    if isinstance(value, Fraction):
        if form == Form.DISCOUNT and 0 < value < 1:
            return plain_number(value * 10) + "折"
        if form == Form.RATIO:
            return f"{value.numerator}:{value.denominator}"
        if form == Form.CLOCK and 0 <= value <= 24 and (value * 60).denominator == 1:
            return f"{int(value)}:{int(value * 60) % 60:02}"
    unit = question.unit if question else ""
    return with_unit(
        value, unit, problem.lang, form == Form.FRACTION or (in_fractions(problem) and unit != "元")
    )
