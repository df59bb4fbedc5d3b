"""Write other numbers into a story, so that every view of it shows the same ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.limits import Refusal
from solver.meaning.measures import one_of, plural
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.story.problem import Kind, Problem, Quantity
from solver.story.spans import MappedText

# A number in digits, and what may stand with it inside a quantity's span.
IN_DIGITS = re.compile(
    r"(?P<before>[$£€₹¥￥(（]?\s?)(?P<digits>\d+/\d+|\d[\d,]*(?:\.\d+)?)(?P<after>[)）]?|\s?[%％])"
)
_MULTIPLYING = {2: "doubl", 3: "tripl", 4: "quadrupl"}

Edit = tuple[int, int, str]


def retell(text: str, values: Mapping[int, Fraction]) -> MappedText:
    """Return the story with these values for its quantities, which keep their indices.

    Raises `Refusal` where no wording would be read as the value, as for a discount of 120%.
    """
    problem = read_problem(text)
    quantities = dict(enumerate(problem.quantities))
    changed = sorted(i for i, value in values.items() if i in quantities and value != quantities[i].value)
    told = MappedText.typed(text).replace(_edit(problem, index, values[index]) for index in changed)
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
    follows = problem.lang == "en" and len(old.unit) > 2 and problem.text.startswith(noun, old.end)
    if not follows or (old.value == 1) == (value == 1) or old.unit == "times":
        return old.start, old.end, spelling
    return old.start, old.end + len(noun), f"{spelling} {(one_of if value == 1 else plural)(old.unit)}"


def _spellings(problem: Problem, old: Quantity, value: Fraction) -> Iterator[str]:
    gap, after = " " * (problem.lang == "en"), problem.text[old.end :]
    if old.kind == Kind.CLOCK:
        yield from _clock_times(old.text, value)
    elif old.kind == Kind.DISCOUNT:
        digits = plain_number(value).removeprefix("0.")
        if re.fullmatch("[1-9]{1,2}", digits) and not re.search(r"\d", old.text):
            yield digits.translate(str.maketrans("123456789", "一二三四五六七八九")) + "折"
        yield plain_number(value * 10) + "折"
    elif old.kind == Kind.MULTIPLE:
        verb = re.fullmatch("(?i)(?:doubl|tripl|quadrupl)(e[sd]?|ing)", old.text)
        if verb and value in _MULTIPLYING:
            yield _MULTIPLYING[int(value)] + verb[1]
        if not verb or verb[1] == "e":
            yield f"{plain_number(value)} times"
    elif (found := IN_DIGITS.fullmatch(old.text)) and (old.kind != Kind.PERCENT or found["after"].strip()):
        yield found["before"] + _digits(old, value) + found["after"]
    elif old.kind == Kind.PERCENT:
        yield _digits(old, value) + "%"
    else:  # words, which may have held the unit: "half the cake", 3元5角
        digits = _digits(old, value)
        of = " of" * bool(old.kind == Kind.FRACTION and re.match(r" (?:the|an?|his|her|their|its)\b", after))
        yield from (digits + of, f"{digits}{gap}{old.unit}", f"${digits}")


def _digits(old: Quantity, value: Fraction) -> str:
    as_fraction = old.kind == Kind.FRACTION or "/" in old.text
    digits = plain_number(value * 100 if old.kind == Kind.PERCENT else value, as_fraction)
    if re.search(r"\.\d$", digits) and (re.search(r"\.\d0$", old.text) or old.unit == "dollars"):
        digits += "0"  # $3.50
    if "/" in digits and value > 1 and re.match(r"\d+[ 又]", old.text):
        digits = f"{int(value)}{'又' if '又' in old.text else ' '}{value % 1}"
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
