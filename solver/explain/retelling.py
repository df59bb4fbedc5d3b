"""Write other numbers into a story, so that every view of it shows the same ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.languages import one_of, plural, rules_of
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.story.lexicon import Word
from solver.story.problem import Kind, Problem, Quantity
from solver.story.spans import MappedText

# A number in digits, and what may stand with it inside a quantity's span.
IN_DIGITS = re.compile(
    r"(?P<before>[$£€₹¥￥(（]?\s?)(?P<digits>\d+/\d+|\d[\d,]*(?:\.\d+)?)(?P<after>[)）]?|\s?[%％])"
)

Edit = tuple[int, int, str]


def retell(text: str, values: Mapping[int, Fraction]) -> MappedText:
    """Return the story with these values for its quantities, which keep their indices.

    Raises `Refusal` where no wording would be read as the value, as for a discount of 120%.
    """
    problem = read_problem(text)
    quantities = dict(enumerate(problem.quantities))
    changed = sorted(i for i, value in values.items() if i in quantities and value != quantities[i].value)
    told = MappedText.typed(text).replace(sorted(_edit(problem, index, values[index]) for index in changed))
    wanted = [values.get(index, quantity.value) for index, quantity in quantities.items()]
    if changed and [quantity.value for quantity in read_problem(told.text).quantities] != wanted:
        raise unfit(quantities[changed[0]], values[changed[0]])
    return told


def unfit(quantity: Quantity, value: Fraction) -> Refusal:
    return Refusal("unfit_number", old=quantity.text, new=plain_number(value))


def _edit(problem: Problem, index: int, value: Fraction) -> Edit:
    """Return the first spelling that is read back as the value, and if possible with the same unit."""
    old, readable = problem.quantities[index], []
    for spelling in _spellings(problem, old, value):
        edit = _agreeing(problem, old, value, spelling)
        with suppress(Refusal):
            read = read_problem(MappedText.typed(problem.text).replace([edit]).text).quantities
            if len(read) == len(problem.quantities) and read[index].value == value:
                if one_of(read[index].unit) == one_of(old.unit):
                    return edit
                readable.append(edit)
    if not readable:
        raise unfit(old, value)
    return readable[0]


def _agreeing(problem: Problem, old: Quantity, value: Fraction, spelling: str) -> Edit:
    """One book becomes 3 books, and 4 books become 1 book."""
    noun = f" {old.unit}"
    follows = old.unit.isascii() and len(old.unit) > 2 and problem.text.startswith(noun, old.end)
    if not follows or (old.value == 1) == (value == 1) or old.unit == "times":
        return old.start, old.end, spelling
    return old.start, old.end + len(noun), f"{spelling} {(one_of if value == 1 else plural)(old.unit)}"


def _spellings(problem: Problem, old: Quantity, value: Fraction) -> Iterator[str]:
    digits, found = _digits(problem, old, value), IN_DIGITS.fullmatch(old.text)
    is_plain = old.kind not in (Kind.DISCOUNT, Kind.MULTIPLE)
    if old.kind == Kind.CLOCK:
        yield from _clock_times(old.text, value)
    elif is_plain and found and (old.kind != Kind.PERCENT or found["after"].strip()):
        yield found["before"] + digits + found["after"]
    elif old.kind == Kind.PERCENT:
        yield digits + "%"
    else:  # words, which may have held the unit: "half the cake", 3元5角
        yield from rules_of(problem.lang).writing.spellings(old, value, digits, problem.text[old.end :])


def _digits(problem: Problem, old: Quantity, value: Fraction) -> str:
    digits = plain_number(value * 100 if old.kind == Kind.PERCENT else value, old.is_a_fraction)
    if re.search(r"\.\d$", digits) and (re.search(r"\.\d0$", old.text) or old.unit == "dollars"):
        digits += "0"  # $3.50
    if "/" in digits and value > 1 and re.match(rf"\d+(?: |{Word.MIXED_LINK})", old.text):
        digits = rules_of(problem.lang).writing.mixed_number(value, old.text)
    return re.sub(r"^\d+", lambda whole: f"{int(whole[0]):,}", digits) if "," in old.text else digits


def _clock_times(typed: str, value: Fraction) -> Iterator[str]:
    hour, minute = divmod(int(value * 60), 60)
    on_the_dial = f"{(hour - 1) % 12 + 1}:{minute:02}"
    if not re.search("(?i)[ap]\\.?m", typed):
        yield from (on_the_dial, f"{hour}:{minute:02}")
    yield f"{on_the_dial} {'p' if hour >= 12 else 'a'}m"


def as_typed(solution: Solution, told: MappedText, typed: str) -> Solution:
    """Return the solution of a retold story with the caller's own text, and with spans that index it."""
    spans = (told.origin(quantity.start, quantity.end) for quantity in solution.quantities)
    quantities = tuple(
        replace(quantity, text=typed[start:end], start=start, end=end)
        for quantity, (start, end) in zip(solution.quantities, spans, strict=True)
    )
    trace = solution.trace
    trace = trace and replace(trace, words=tuple(told.origin(*span) for span in trace.words))
    return replace(solution, text=typed, quantities=quantities, trace=trace)
