"""The column layout of one operation on whole numbers or decimals, as rows of equal-width characters."""

from __future__ import annotations

from fractions import Fraction

from solver.algebra.expression import Operator
from solver.algebra.notation import SIGNS, plain_number

_WIDEST = 9
RULE = "─"


def column_rows(operator: Operator, left: Fraction, right: Fraction) -> tuple[str, ...]:
    """Return nothing for what is done in the head, or does not suit columns."""
    texts = [plain_number(left), plain_number(right)]
    digits = [len(text.replace(".", "").strip("0")) for text in texts]
    if min(left, right) <= 0 or "/" in "".join(texts) or max(map(len, texts)) > _WIDEST or max(digits) < 2:
        return ()
    if operator == Operator.DIVIDE:
        return _long_division(left, right)
    if operator == Operator.MULTIPLY:
        return _product(texts, plain_number(left * right))
    if operator not in SIGNS or (operator == Operator.SUBTRACT and left < right):
        return ()
    places = max(len(text.partition(".")[2]) for text in texts)
    result = left + right if operator == Operator.ADD else left - right
    first, second, last = (_with_places(value, places) for value in (left, right, result))
    return _aligned([first, second, RULE, last], SIGNS[operator])


def _with_places(value: Fraction, places: int) -> str:
    digits = str(int(value * 10**places)).rjust(places + 1, "0")
    return f"{digits[:-places]}.{digits[-places:]}" if places else digits


def _aligned(rows: list[str], sign: str) -> tuple[str, ...]:
    width = max(map(len, rows)) + 2
    rows = [RULE * width if row == RULE else row.rjust(width) for row in rows]
    return (rows[0], sign + rows[1][1:], *rows[2:])


def _product(texts: list[str], result: str) -> tuple[str, ...]:
    """Decimals are multiplied as whole numbers, and the point is placed last."""
    top, bottom = (text.replace(".", "").lstrip("0") for text in texts)
    partials = [
        str(int(top) * int(digit)) + " " * place for place, digit in enumerate(bottom[::-1]) if digit != "0"
    ]
    places = sum(len(text.partition(".")[2]) for text in texts)
    rows = [
        *texts,
        RULE,
        *([*partials, RULE] if len(partials) > 1 else []),
        _with_places(Fraction(result), places),
    ]
    return _aligned(rows, SIGNS[Operator.MULTIPLY])


def _long_division(dividend: Fraction, divisor: Fraction) -> tuple[str, ...]:
    """The divisor must be whole, and the quotient must end."""
    quotient = plain_number(dividend / divisor)
    if divisor.denominator > 1 or "/" in quotient or len(quotient) > _WIDEST:
        return ()
    places = max(len(text.partition(".")[2]) for text in (quotient, plain_number(dividend)))
    written, margin = _with_places(dividend, places), len(str(divisor)) + 1
    rows = [
        _with_places(dividend / divisor, places).rjust(margin + len(written)),
        " " * margin + RULE * len(written),
    ]
    rows.append(f"{divisor}){written}")
    rest = 0
    for end, digit in enumerate(written, margin + 1):
        rest = rest if digit == "." else rest * 10 + int(digit)
        if digit != "." and (taken := rest - rest % int(divisor)):
            brought = _under(rows[2], end, rest)
            rows += [brought] * (len(rows) > 3)
            rows += _under(rows[2], end, taken), (RULE * len(brought.lstrip())).rjust(end)
            rest -= taken
    return (*rows, "0".rjust(margin + len(written)))


def _under(row: str, end: int, number: int) -> str:
    """Return the number with each digit under one of the row's, and so with a gap under its point."""
    digits, point = str(number), row.find(".")
    after = end - point - 1
    return (
        f"{digits[:-after]} {digits[-after:]}" if point >= 0 and 0 < after < len(digits) else digits
    ).rjust(end)
