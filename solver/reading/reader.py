"""The reader: one function from typed text to a `Problem`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from solver.limits import MAX_CHARACTERS, MAX_QUANTITIES, Refusal
from solver.reading import numbers_en, numbers_zh
from solver.reading.characters import plain_characters
from solver.reading.compounds import join_compounds
from solver.reading.language import detect_language
from solver.reading.published import restore
from solver.reading.questions import find_questions
from solver.reading.rounding import take_rounding
from solver.reading.stated_pi import take_pi
from solver.reading.tidy import tidy
from solver.reading.units import CURRENCIES, is_measure, unit_at
from solver.story.amounts import Amount, check_digits, vague_amounts
from solver.story.problem import SLOT, Kind, Language, Problem, Quantity
from solver.story.spans import MappedText, rule

# By a quantity's index as first read: its right value, or None if it is no quantity.
Corrections = Mapping[int, Fraction | None]

_NUMBERS = {"zh": numbers_zh, "en": numbers_en}
# A model reads one punctuation, and none at the end, where typists differ most.
_PUNCTUATION = {
    "zh": (
        rule(r"[\s.?!。,，;:]+$", ""),
        rule("[.!]", "。"),
        rule("[,;]", "，"),
        rule(r"\?", "？"),
        rule("÷", "/"),
    ),
    "en": (rule(r"[\s.?!,，;:]+$", ""), rule("!", "."), rule("，", ","), rule("÷", "/")),
}


@lru_cache(maxsize=1)  # a text is read as a calculation first, and then as a story
def normalise(text: str) -> tuple[MappedText, Language]:
    if len(text) > MAX_CHARACTERS:
        raise Refusal("text_too_long", limit=MAX_CHARACTERS, found=len(text))
    plain = plain_characters(text)
    if not plain.text.strip():
        raise Refusal("empty")
    lang = detect_language(plain.text)
    check_digits(plain.text)
    return tidy(restore(plain, lang), lang), lang


def _with_unit(amount: Amount, text: str, lang: Language) -> Amount:
    if amount.unit is not None:
        return amount
    currency = re.search(r"([$£€₹¥]) ?$", text[: amount.start]) or re.match(r"-(\$)", text[amount.start :])
    unit = unit_at(text, amount.end, lang)
    if currency and currency[1] == "¥" and lang == "zh":
        return replace(amount, start=currency.start(), unit="元", hint="" if unit == "元" else "元")
    if currency:
        return replace(amount, unit=CURRENCIES[currency[1]])
    # Half an hour is a plain amount, like 0.5 hours. Half of the class is a share.
    if amount.kind == Kind.FRACTION and (is_measure(unit, lang) or amount.value > 1):
        amount = replace(amount, kind=Kind.NUMBER)
    return replace(amount, unit=unit)


def _quantity(amount: Amount, normal: MappedText, text: str) -> Quantity:
    start, end = normal.origin(amount.start, amount.end)
    return Quantity(text[start:end], start, end, amount.value, (amount.unit or "").strip(), amount.kind)


def read_problem(text: str, corrections: Corrections | None = None) -> Problem:
    """Raises `Refusal` for text that is empty, past a limit or in another language."""
    normal, lang = normalise(text)
    normal, pi = take_pi(normal)
    normal, rounding = take_rounding(normal, lang)
    numbers = _NUMBERS[lang]
    found = join_compounds(numbers.find_amounts(normal.text), normal.text)
    amounts: list[Amount] = []
    edits: list[tuple[int, int, str]] = []
    for index, amount in enumerate(found):
        amount = _with_unit(amount, normal.text, lang)
        value = (corrections or {}).get(index, amount.value)
        edits.append((amount.start, amount.end, "" if value is None else SLOT + amount.hint))
        if value is not None:
            amounts.append(replace(amount, value=value))
    if len(amounts) > MAX_QUANTITIES:
        raise Refusal("too_many_quantities", limit=MAX_QUANTITIES, found=len(amounts))
    vague = vague_amounts(normal.text, numbers.VAGUE, numbers.RANGE)
    return Problem(
        text=text,
        lang=lang,
        quantities=tuple(_quantity(amount, normal, text) for amount in amounts),
        questions=tuple(find_questions(normal, lang, any(a.kind == Kind.CLOCK for a in amounts))),
        vague=tuple(text[slice(*normal.origin(*span))] for span in vague),
        normal=normal.text,
        masked=normal.replace(edits).apply(_PUNCTUATION[lang]),
        rounding=rounding,
        pi=pi,
    )
