"""Solve the rows of a file, and mark the working that comes with any of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import tee

from solver.files.results import MarkedSolution, solve_rows
from solver.files.rows import Row
from solver.pipeline import Solver
from solver.solution import Caution, Solution
from solver.teaching.checking.check import check_work


def solve_and_mark(solver: Solver, rows: Iterable[Row], trace: bool, caution: Caution) -> Iterator[Solution]:
    to_solve, to_mark = tee(rows)
    for solution, row in zip(solve_rows(solver, to_solve, trace, caution), to_mark, strict=True):
        if row.work is None:
            yield solution
        else:
            check = check_work(solution, row.work).to_dict()
            yield MarkedSolution(**vars(solution), work=row.work, check=check)
