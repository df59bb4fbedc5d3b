"""Write a line's marks out as text."""

from __future__ import annotations

import re
from itertools import groupby

from solver.files.notation import grouped, power
from solver.files.printed.marks import WIDE_GAP, Mark, around

_HAN_SIGN = re.compile(r"(?<=[\d)])[十一](?=[\d(])")  # how a recogniser may see + and −


def fraction_text(top: str, bottom: str) -> str:
    return f"{grouped(top)}/{grouped(bottom)}"


def written(marks: list[Mark]) -> tuple[str, list[tuple[int, int]]]:
    """Return a line's text, and the spans of it that are in doubt. Two spaces stand for a wide gap."""
    text, doubtful = "", []
    before: Mark | None = None
    for mark in _with_whole_exponents(marks):
        piece = mark.text
        is_compound = mark.role == "fraction" and not piece.replace("/", "").isdecimal()
        if is_compound and text.rstrip().endswith(("÷", "/", "√", "^")):
            piece = f"({piece})"
        if before and text:
            text += _space(before, mark, text[-1])
        doubtful += [(len(text), len(text) + len(piece))] * mark.doubtful
        text, before = text + piece, mark
    return _HAN_SIGN.sub(lambda sign: "+" if sign[0] == "十" else "-", text.rstrip()), doubtful


def _with_whole_exponents(marks: list[Mark]) -> list[Mark]:
    whole: list[Mark] = []
    for role, group in groupby(marks, lambda mark: mark.role):
        members = list(group)
        if role == "raised":
            text, doubtful = power("".join(m.text for m in members)), any(m.doubtful for m in members)
            members = [Mark(*around(members).edges, members[0].axis, members[0].size, text, role, doubtful)]
        whole += members
    return whole


def _space(before: Mark, mark: Mark, last: str) -> str:
    """Return the space between two marks. Ordinary characters bring their own."""
    gap, first = (mark.left - before.right) / mark.size, mark.text[0]
    if gap > WIDE_GAP:
        return " " if last in "(（" or first in ")）" else "  "
    is_rebuilt = mark.role == "fraction" or before.role in ("fraction", "raised")
    if not is_rebuilt or " " in (first, last) or not (last + first).isascii() or first in ".,?/":
        return ""
    would_merge = (last.isalnum() or last in ".,?") and first.isdigit()  # 2 1/2 is not 21/2
    return " " * (would_merge or gap > (0.22 if first.isalpha() else 0.3))
