"""Write numbers the way that the story and its question do."""

from __future__ import annotations

import re
from fractions import Fraction

from solver.algebra.expression import Number
from solver.algebra.notation import plain_number, rounded
from solver.algebra.values import Value, is_whole
from solver.languages import rules_of, stem
from solver.meaning.measures import same_unit
from solver.meaning.sense import Sense
from solver.story.fact import Role
from solver.story.lexicon import Cue, Word
from solver.story.problem import Form, Kind, Problem, Question
from solver.story.script import Language
from solver.units.table import is_length, is_money, is_time

_FRACTION = re.compile(rf"[/⁄½¼¾\\]|{Word.OVER}")


def percentage(value: Value) -> str:
    text = plain_number(value * 100)
    return f"{text}%" if "/" not in text else f"≈{rounded(value * 100, 4)}%"


def clock_text(hours: Fraction) -> str:
    hour, minute = divmod(round(hours * 60), 60)
    return f"{hour if hours == 24 else hour % 24}:{minute:02}"


def story_clock(problem: Problem, hours: Fraction) -> str:
    """A story that tells its times with am and pm is answered so."""
    return rules_of(problem.lang).writing.time_of_day(clock_text(hours), problem.text)


def in_fractions(problem: Problem) -> bool:
    """A story told in fractions is answered in fractions."""
    parts = [
        quantity
        for quantity in problem.quantities
        if quantity.value.denominator > 1 and quantity.kind != Kind.CLOCK
    ]
    return bool(parts) and all(_FRACTION.search(quantity.text) for quantity in parts)


def _is_mixed(text: str) -> bool:
    return bool(re.match(rf"\d+(?: |{Word.MIXED_LINK}|\()\(?\d+\)?/|\d+ ?[½¼¾]", text))


def as_fraction(problem: Problem, value: Value) -> bool:
    """945/2 is written 472.5, even in a story of fractions."""
    if problem.tells(Cue.AS_DECIMAL) != problem.tells(Cue.AS_FRACTION):
        return problem.tells(Cue.AS_FRACTION)
    return in_fractions(problem) and not (
        isinstance(value, Fraction) and value > 10 and is_whole(value * 100)
    )


def full_unit(sense: Sense, lang: Language) -> str:
    """Return the unit of a result, with the "per hour" of a speed."""
    is_speed = sense.role in (Role.RATE, Role.GAP) and is_length(sense.unit) and is_time(sense.per)
    return rules_of(lang).writing.rate_unit(sense.unit, sense.per) if is_speed else sense.unit


def story_number(problem: Problem, number: Number) -> str:
    if not isinstance(number.value, Fraction):
        return plain_number(number.value)
    if number.quantity is None:
        return plain_number(
            number.value, in_fractions(problem) and (number.value.denominator < 10 or not problem.questions)
        )
    quantity = problem.quantities[number.quantity]
    if quantity.kind == Kind.CLOCK:
        return clock_text(number.value)
    if quantity.kind in (Kind.PERCENT, Kind.DISCOUNT):
        text = plain_number(number.value * 100)
        return f"{text}%" if "/" not in text else str(number.value)
    if _is_mixed(quantity.text) and number.value > 1 and number.value.denominator > 1:
        return f"{int(number.value)} {number.value % 1}"
    if is_money(quantity.unit) and re.search(r"\.\d0$", quantity.text):
        return plain_number(number.value) + ("0" if number.value.denominator > 1 else "")  # $2.80
    return plain_number(number.value, quantity.is_a_fraction)


def with_unit(value: Value, unit: str, lang: Language, fraction: bool = False) -> str:
    return rules_of(lang).writing.with_unit(value, unit, fraction)


def from_pi(problem: Problem, value: Value, unit: str) -> str:
    """Return a result that 3.14 has made a long fraction as a decimal, and nothing for any other."""
    is_round = (problem.tells(Cue.CIRCLE) or problem.tells(Cue.SPHERE)) and problem.pi.denominator != 7
    if not (is_round and isinstance(value, Fraction) and value > 1) or in_fractions(problem):
        return ""
    is_long = re.search(r"/\d\d", plain_number(value)) and not is_money(unit)
    return f"≈{with_unit(round(value, 2), unit, problem.lang)}" if is_long else ""


def as_duration(value: Value, question: Question | None, problem: Problem) -> str:
    """Return hours on a clock as hours and minutes, unless the question asks for hours. Else nothing."""
    rules = rules_of(problem.lang)
    if question is None or question.form != Form.PLAIN or not same_unit(question.unit, rules.words.HOURS):
        return ""
    is_timed = any(quantity.kind == Kind.CLOCK for quantity in problem.quantities)
    is_broken = isinstance(value, Fraction) and value > 0 and is_whole(value * 60) and not is_whole(value)
    is_free = stem(question.unit) not in question.normal
    return rules.writing.duration(value * 60) if is_timed and is_broken and is_free else ""


def answer_text(value: Value, question: Question | None, problem: Problem) -> str:
    form = question.form if question else Form.PLAIN
    if form == Form.PERCENT:
        return percentage(value)
    if isinstance(value, Fraction):
        if form == Form.DISCOUNT and 0 < value < 1:
            return rules_of(problem.lang).writing.discount(value)
        if form == Form.RATIO:
            return f"{value.numerator}:{value.denominator}"
        if form == Form.CLOCK and (value * 60).denominator == 1:
            return story_clock(problem, value)
    if duration := as_duration(value, question, problem):
        return duration
    unit = question.unit if question else ""
    if form == Form.PLAIN and (decimal := from_pi(problem, value, unit)):
        return decimal
    is_improper = isinstance(value, Fraction) and value > 1 and value.denominator > 1
    if problem.tells(Cue.AS_DECIMAL) and "/" in plain_number(value) and not is_money(unit):
        return f"≈{with_unit(Fraction(rounded(value, 4)), unit, problem.lang)}"
    is_told_so = as_fraction(problem, value) and any(_is_mixed(q.text) for q in problem.quantities)
    is_mixed = problem.tells(Cue.AS_MIXED_NUMBER) or (is_told_so and not problem.tells(Cue.AS_FRACTION))
    if is_improper and is_mixed and not is_money(unit):
        writing = rules_of(problem.lang).writing
        return f"{writing.mixed_number(value, '')}{writing.GAP}{unit}".strip()
    if form == Form.PLAIN and problem.rounding:
        return _to_its_places(with_unit(value, unit, problem.lang), problem.rounding.places)
    return with_unit(value, unit, problem.lang, form == Form.FRACTION or as_fraction(problem, value))


def _to_its_places(amount: str, places: int) -> str:
    """Rounded to two places, 9.996 is 10.00."""
    found = re.match(r"(-?\d+)(?:\.(\d+))?(?![\d./])", amount)
    if found is None or places <= 0:
        return amount
    return f"{found[1]}.{(found[2] or '').ljust(places, '0')}{amount[found.end() :]}"
