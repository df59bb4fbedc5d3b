"""The reader: one function from typed text to a `Problem`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction

from solver.languages import CURRENCIES, rules_of
from solver.limits import MAX_CHARACTERS, MAX_QUANTITIES, Refusal
from solver.reading.characters import plain_characters
from solver.reading.compounds import join_compounds
from solver.reading.language import detect_language
from solver.reading.options import take_options
from solver.reading.questions import find_questions, unanswered_question
from solver.reading.rounding import take_rounding
from solver.reading.stated_pi import take_exact_pi, take_pi
from solver.reading.tables import as_clauses
from solver.reading.tidy import tidy
from solver.story.amounts import Amount, check_digits, vague_amounts
from solver.story.problem import SLOT, Kind, Option, Problem, Quantity
from solver.story.script import Language
from solver.story.spans import MappedText, Span, rule

# By a quantity's index as first read: its right value, or None if it is no quantity.
Corrections = Mapping[int, Fraction | None]

# A model reads one punctuation, and none at the end, where typists differ most.
_PUNCTUATION = (rule(r"[\s.?!。,，;:]+$", ""), rule("÷", "/"))

_RUPEES = re.compile(r"\brs\.? ?$")


def plain_text(text: str, left_out: Collection[Span] = ()) -> tuple[MappedText, Language, tuple[Option, ...]]:
    """Raises `Refusal` for text that is empty, past a limit or in another language."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal("text_too_long", limit=MAX_CHARACTERS, found=len(text))
    stem, options = take_options(MappedText.typed(text))
    plain = plain_characters(as_clauses(stem, left_out))
    if not plain.text.strip():
        raise Refusal("empty")
    lang = detect_language(plain.text)
    check_digits(plain.text)
    return plain, lang, options


def _with_unit(amount: Amount, text: str, lang: Language) -> Amount:
    if amount.unit is not None:
        return amount
    currency = re.search(r"([$£€₹¥]) ?$", text[: amount.start]) or re.match(r"-(\$)", text[amount.start :])
    units = rules_of(lang).units
    unit = units.unit_at(text, amount.end)
    if currency and units.WRITES_SIGNS_AS_WORDS and (word := units.CURRENCIES.get(currency[1])):
        return replace(amount, start=currency.start(), unit=word, hint="" if unit == word else word)
    if currency:
        return replace(amount, unit=CURRENCIES[currency[1]])
    if _RUPEES.search(text, 0, amount.start):
        return replace(amount, unit=CURRENCIES["₹"])
    # Half an hour is a plain amount, like 0.5 hours. Half of the class is a share.
    if amount.kind == Kind.FRACTION and (units.is_measure(unit) or amount.value > 1):
        amount = replace(amount, kind=Kind.NUMBER)
    return replace(amount, unit=unit)


def _quantity(amount: Amount, normal: MappedText, text: str) -> Quantity:
    start, end = normal.origin(amount.start, amount.end)
    return Quantity(text[start:end], start, end, amount.value, (amount.unit or "").strip(), amount.kind)


def read_problem(
    text: str, corrections: Corrections | None = None, left_out: Collection[Span] = ()
) -> Problem:
    """Raises `Refusal` for text that is empty, past a limit or in another language.

    `left_out` are cells of a table that are not to be read.
    """
    plain, lang, options = plain_text(text, left_out)
    normal, pi = take_pi(tidy(plain, lang))
    normal, keeps_pi = take_exact_pi(normal)
    normal, rounding = take_rounding(normal, lang)
    rules = rules_of(lang)
    numbers = rules.numbers
    found = join_compounds(numbers.find_amounts(normal.text), normal.text, rules.units, pi)
    # A number in a table's heading, such as "Round 2", is repeated before each cell and is only a name.
    found = [amount for amount in found if len(set(normal.origin(amount.start, amount.end))) > 1]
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
    questions = find_questions(normal, rules.questions, any(a.kind == Kind.CLOCK for a in amounts))
    unanswered = unanswered_question(normal, questions)
    return Problem(
        text=text,
        lang=lang,
        quantities=tuple(_quantity(amount, normal, text) for amount in amounts),
        questions=tuple(questions),
        vague=tuple(text[slice(*normal.origin(*span))] for span in vague),
        normal=normal.text,
        masked=normal.replace(edits).apply((*_PUNCTUATION, *rules.tidying.PUNCTUATION)),
        rounding=rounding,
        pi=pi,
        keeps_pi=keeps_pi,
        options=options,
        unanswered=text[slice(*unanswered)].strip() if unanswered else "",
    )
