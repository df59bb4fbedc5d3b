"""Find a comparison of two plain numbers whose sign points the wrong way: 52.8 < 50."""

from __future__ import annotations

from solver.teaching.checking.amounts import Setting
from solver.teaching.checking.tokens import Token, tokens
from solver.teaching.checking.vocabulary import says

_EDGE = Token("stop", "")


def false_comparison(lines: list[str], setting: Setting) -> int | None:
    """Return its line. A line that asks, tries or denies something may hold one on purpose."""
    for number, line in enumerate(lines, start=1):
        if "?" in line or any(says(name, line) for name in ("trial", "withdrawal", "denial", "no")):
            continue
        found = [_EDGE, *tokens(line, setting), _EDGE]
        if any(_is_false(*found[at : at + 5]) for at in range(len(found) - 4)):
            return number
    return None


def _is_false(before: Token, left: Token, sign: Token, right: Token, after: Token) -> bool:
    first, second = left.amount, right.amount
    if not first or not second or sign.text not in ("<", ">"):
        return False
    is_alone = before.kind in ("stop", "equals") and after.kind in ("stop", "word")
    is_alike = (first.unit, first.per) == (second.unit, second.per) and "clock" not in (
        first.form,
        second.form,
    )
    is_reversed = first.value > second.value if sign.text == "<" else first.value < second.value
    return (
        is_alone
        and is_alike
        and is_reversed
        and not (after.kind == "word" and says("large_number", after.text))
    )
