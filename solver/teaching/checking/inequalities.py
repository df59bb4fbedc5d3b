"""Mark the solving of a typed inequality: every line must allow what the inequality allows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from solver.algebra.expression import Unknown, has_unknown
from solver.algebra.inequalities import Inequality, Limit, limit_of, solve_together
from solver.limits import Refusal
from solver.reading.typed_inequality import read_inequalities
from solver.solution import Solution
from solver.story.script import HAN
from solver.teaching.checking.findings import Finding

_BETWEEN_FORMULAS = re.compile(rf"[{HAN}#,，;。:]+|[a-z]{{3,}}|\b(?:so|is|by|or)\b|=>|→|\.(?!\d)")


def _inequalities(lines: list[str], name: str) -> Iterator[tuple[int, Inequality, Limit]]:
    for number, line in enumerate(lines, start=1):
        for part in _BETWEEN_FORMULAS.split(line):
            try:
                read = read_inequalities(part.strip(" (") if part.count("(") > part.count(")") else part)
                rows = read.rows if read and read.name == name else ()
                yield from [(number, row, limit_of(row)) for row in rows]
            except Refusal as refusal:
                if refusal.code == "too_much_work":
                    raise


def judge_inequalities(solution: Solution, lines: list[str]) -> Finding:
    given = read_inequalities(solution.text)
    steps = list(_inequalities(lines, given.name)) if given else []
    if not given or not steps:
        return Finding("empty")
    allowed, wanted = set(map(limit_of, given.rows)), set(solve_together(given.rows))
    for line, _, limit in steps:
        if limit not in allowed:
            return Finding("inequality", line)
    solved = {limit for _, row, limit in steps if _is_solved(row)}
    return Finding("right" if wanted <= solved else "on_track")


def _is_solved(row: Inequality) -> bool:
    return any(
        isinstance(a, Unknown) and not has_unknown(b)
        for a, b in ((row.left, row.right), (row.right, row.left))
    )
