"""Read a division with a remainder in which something is left blank: 17 ÷ 5 = ?……? or ( ) ÷ 4 = 5……3."""

import re

from solver.algebra.expression import Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import Formulas, parse
from solver.algebra.values import is_whole
from solver.limits import Refusal
from solver.reading.school_notation import BLANK
from solver.story.lexicon import Word

REMAINDER = rf"\.{{3,}}|·{{3,}}|{Word.REMAINDER}"
_PLACE = rf"(\d+|[xyz]|{BLANK})"
_DIVISION = re.compile(rf"{_PLACE} ?[÷/] ?{_PLACE} ?= ?{_PLACE}? ?(?:{REMAINDER}) ?{_PLACE}?[ .。]*")


def read_division(body: str) -> Formulas | None:
    """Return None if the text is no such division. Raises `Refusal` if no whole numbers fit it."""
    found = _DIVISION.fullmatch(body)
    if not found:
        return None
    places = [place if place and place.isdecimal() else "x" for place in found.groups()]
    dividend, divisor, quotient, rest = places
    if "x" not in places[:2] and places.count("x") != 1:
        return parse(f"floor({dividend}/{divisor})", f"mod({dividend}, {divisor})")
    if places.count("x") > 1:
        raise Refusal("underdetermined")
    formulas = parse(f"{dividend} = {divisor} * {quotient} + {rest}")
    (value,) = work_out(Plan(formulas.equations)).answers
    numbers = [value if place == "x" else int(place) for place in places]
    if not is_whole(value) or value < 0 or numbers[3] >= numbers[1]:
        raise Refusal("no_such_remainder")
    return formulas
