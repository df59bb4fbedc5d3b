"""Recognise a bare calculation, equation or system, which needs no model.

Where the notation can be taken two ways, both are parsed, and the text is refused if their results differ.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product

from solver.algebra.expression import Plan
from solver.algebra.notation import Notation, exact_string, plain_number
from solver.algebra.outcome import work_out
from solver.algebra.parser import Formulas, NotAFormula, parse
from solver.algebra.values import evaluate
from solver.limits import Refusal
from solver.reading.calculation_frame import Frame, frames
from solver.reading.reader import read_problem
from solver.reading.remainders import read_division
from solver.reading.school_notation import BLANK, explicit, name_blanks, pairs, refuse_clock_times

_FUNCTION = "gcd|lcm|sqrt|ceil|floor|mod|abs"
_WORDS = re.compile(rf"{_FUNCTION}|pi|xy|x(?=\d)|{BLANK}")
_FORMULA = re.compile(r"(?:[-\d +*/÷^().,:%=\[\]{}√∛π|·;\n\u0307]|[a-z](?![a-z\d]))+")
_OPERATION = re.compile(r"[-+*/÷^=√∛(|:·]|[\d)] ?x ?[\d(]|\dπ")
_DATE = re.compile(
    r"(?<![\d.])(?:(?:19|20)\d\d([-/.])(?:0?[1-9]|1[0-2])\1(?:0?[1-9]|[12]\d|3[01])"
    r"|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d)(?![\d.])"
)
_LEADING_ZERO = re.compile(r"(?<![\d.:])0\d")
_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_CHAIN = re.compile(r"=[^,\n]*=")
_ARGUMENTS = re.compile(r"((?:gcd|lcm|mod) ?\([^()]*\))")
_TIMES_OR_LETTER = re.compile(r"(?<=[\d)])( ?)x ?(?=\([^a-z]*\))")


def read_calculation(text: str) -> Formulas | None:
    """Return None if the text has a story. Raises `Refusal` for maths with no reading, or with two."""
    framed = [frame for frame in frames(text) if frame.body]
    if not framed:
        return None
    if division := read_division(framed[0].body):
        return division
    framed = [f for f in framed if _FORMULA.fullmatch(_WORDS.sub("π", f.body)) and re.search(r"\d", f.body)]
    if not any(_calculates(frame.body) for frame in framed):
        return None
    date = _DATE.search(framed[0].body)
    if date and (not framed[0].asks or _LEADING_ZERO.search(date[0])):
        raise Refusal("date", date=date[0])
    readings = list(dict.fromkeys(reading for frame in framed for reading in _readings(frame)))
    if not readings:
        if re.search("[a-wyz]", _WORDS.sub("", framed[0].body)):
            return None  # the letters may be units
        raise Refusal("unreadable_formula")
    results = {_result(reading): reading for reading in reversed(readings)} if len(readings) > 1 else {}
    if len(results) > 1:
        second, first = map(as_read, list(results.values())[-2:])
        raise Refusal("two_formulas", first=first, second=second)
    return _if_solvable(readings[0])


def _calculates(text: str) -> bool:
    return bool(_OPERATION.search(re.sub(r"^\((-?[\d.]+)\)$", r"\1", text).lstrip("-")))


def _if_solvable(formulas: Formulas) -> Formulas | None:
    if formulas.expressions:
        bound = set(Plan(formulas.equations).unknowns())
        letters = [set(Plan(asked=(each,)).unknowns()) for each in formulas.expressions]
        return (
            formulas
            if all(own <= bound and bool(own) == bool(formulas.equations) for own in letters)
            else None
        )
    if formulas.names:
        return formulas
    unequal = [e for e in formulas.equations if evaluate(e.left) != evaluate(e.right)]
    if not unequal:
        raise Refusal("true_statement", formula=as_read(formulas))
    left, right = (plain_number(evaluate(side)) for side in (unequal[0].left, unequal[0].right))
    raise Refusal("false_statement", formula=as_read(formulas), left=left, right=right)


def as_read(formulas: Formulas) -> str:
    """Return the formulas in textbook notation, with the brackets that show how they were understood."""
    notation = Notation("textbook", names=formulas.names)
    return "; ".join(
        [*map(notation.equation, formulas.equations), *map(notation.expression, formulas.expressions)]
    )


def _result(formulas: Formulas) -> tuple[str, ...] | str:
    if formulas.equations and not formulas.names:
        return as_read(formulas)
    try:
        return tuple(map(exact_string, work_out(Plan(formulas.equations, formulas.expressions)).answers))
    except Refusal as refusal:
        return refusal.code


def _readings(frame: Frame) -> list[Formulas]:
    for bodies in _comma_readings(frame.body):
        found = []
        for body, tight in product(
            [b for each in bodies for each_x in _x_readings(each, frame) for b in _power_readings(each_x)],
            (False, True),
        ):
            with suppress(NotAFormula):
                found.append(parse(*_lines(body), tight=tight, pi=frame.pi))
        whole = [f for f in found if not (f.equations and f.expressions)]
        if found:
            return whole or found
    return []


def _comma_readings(body: str) -> Iterator[list[str]]:
    """Yield first the thousands of 1,200. Any other comma between digits is a point, or ends a formula."""
    pieces = _ARGUMENTS.split(body)
    lists = "".join(pieces[1::2])
    grouped = [_THOUSANDS.sub(lambda number: number[0].replace(",", ""), piece) for piece in pieces]
    outside = [pieces[i] if i % 2 else piece for i, piece in enumerate(grouped)]
    if ", " in lists and outside != grouped:  # gcd(1,200, 300) has two numbers or three
        yield ["".join(outside), "".join(grouped)]
    for parts in (grouped if re.search(r",0\d\d", lists) else outside, pieces):
        pointed = (p if i % 2 else re.sub(r"(?<=\d),(?=\d)", ".", p) for i, p in enumerate(parts))
        # The comma of x + y = 10,2x = y keeps two equations apart.
        yield [b for b in ("".join(parts), "".join(pointed)) if _CHAIN.search(body) or not _CHAIN.search(b)]


def _power_readings(body: str) -> list[str]:
    """In 6×10^8 ÷ 3×10^5, the divisor may be the whole of 3×10^5."""
    return [body, re.sub(r"(?<=[÷/]) ?([\d.]+ ?[*x] ?10\^-?\d+)", r"(\1)", body)]


def _x_readings(body: str, frame: Frame) -> list[str]:
    """The x of 3 x (4 + 5) = 27 is a times sign. In 3x(4 + 5) = 27 it may be one."""
    if re.search(BLANK, body):
        body = re.sub(rf"({BLANK}) ?x ?(?=[\d(]|{BLANK})|(?<=[\d)]) ?x ?(?={BLANK})", r"\1*", body)
    times = _TIMES_OR_LETTER.sub("*", body)
    if frame.solves or re.search(r"x(?! ?\d)", times):
        return [body]
    spaced = all(found[1] for found in _TIMES_OR_LETTER.finditer(body))
    return [times] if spaced or re.search(BLANK, body) else [times, body]


def _lines(body: str) -> list[str]:
    lines = [line.strip() for line in re.split(r"[;\n]|,(?![^(]*\))", body) if line.strip()]
    if not all(_calculates(line) or ("=" in body and re.search(r"\d[a-z]|xy", line)) for line in lines):
        raise NotAFormula(body)
    for line in lines:
        refuse_clock_times(line)
    if _LEADING_ZERO.search(body):
        raise NotAFormula(body)
    return [explicit(pair) for line in name_blanks(lines) for pair in pairs(line)]


def read_number(text: str) -> Fraction:
    """One number in any form that a story may use."""
    quantities = read_problem(text).quantities
    if len(quantities) != 1 or quantities[0].text != text.strip():
        raise Refusal("no_numbers")
    return quantities[0].value
