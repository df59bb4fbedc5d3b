"""Recognise a typed inequality in one unknown, or several that must hold together."""

from __future__ import annotations

import re
from dataclasses import dataclass

from solver.algebra.inequalities import Inequality
from solver.algebra.parser import NotAFormula, parse
from solver.reading.calculation_frame import frames
from solver.reading.school_notation import explicit

_SPELLINGS = {r"<=|[⩽≦]|\\leq?\b": "≤", r">=|[⩾≧]|\\geq?\b": "≥"}
_LINE = re.compile(r"(?:[-\d +*/÷^().%<>≤≥]|[a-z](?![a-z]))+")


@dataclass(frozen=True)
class Inequalities:
    rows: tuple[Inequality, ...]
    name: str


def read_inequalities(text: str) -> Inequalities | None:
    for typed, sign in _SPELLINGS.items():
        text = re.sub(typed, sign, text)
    lines = frames(text)[0].body.split("\n") if re.search("[<>≤≥＜＞]", text) else []
    chains = [re.split("([<>≤≥])", line) for line in lines]
    if not lines or not all(map(_LINE.fullmatch, lines)) or not all(len(chain) in (3, 5) for chain in chains):
        return None
    try:
        formulas = parse(*(explicit(side.strip() + "=0")[:-2] for chain in chains for side in chain[::2]))
    except NotAFormula:
        return None
    sides, rows = list(formulas.expressions), list[Inequality]()
    for chain in chains:
        own, sides = sides[: len(chain) // 2 + 1], sides[len(chain) // 2 + 1 :]
        rows += map(Inequality, own, chain[1::2], own[1:])
    return Inequalities(tuple(rows), formulas.names[0]) if len(formulas.names) == 1 else None
