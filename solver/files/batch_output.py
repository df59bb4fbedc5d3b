"""Save a batch under the name that the user gave, so that a stop loses neither old results nor new ones."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from solver.files.results import WRITERS, cells, table_writer, with_columns, write_xlsx
from solver.saving import beside, move_over, save
from solver.solution import Solution


def save_batch(solutions: Iterable[Solution], out: Path) -> None:
    """Rows reach the disk as they are solved. An existing file is replaced only by a whole batch."""
    out, suffix = out.resolve(), out.suffix.lower().removeprefix(".")
    # A workbook cannot be written a row at a time, so a CSV holds its rows until it is whole.
    rows = beside(out, ".csv") if suffix == "xlsx" else beside(out) if out.exists() else out
    finished = 0

    def counted() -> Iterator[Solution]:
        nonlocal finished
        for solution in solutions:
            yield solution
            finished += 1

    try:
        with rows.open("xb") as file:
            if suffix == "xlsx":
                _save_workbook(counted(), file, out)
            else:
                WRITERS[suffix](counted(), file)
    except BaseException:
        if finished:
            print(f"Stopped early. The {finished:,} finished rows are in {rows}.", file=sys.stderr)
        else:
            rows.unlink(missing_ok=True)
        raise
    if suffix == "xlsx":
        rows.unlink()
    elif rows != out:
        move_over(rows, out)


def _save_workbook(solutions: Iterable[Solution], journal: BinaryIO, out: Path) -> None:
    is_new, stops = not out.exists(), list[KeyboardInterrupt]()

    def noted() -> Iterator[Solution]:
        columns, rest = with_columns(solutions)
        with table_writer(columns, journal) as write:
            try:
                for solution in rest:
                    write(cells(solution))
                    yield solution
            except KeyboardInterrupt as stop:
                if not is_new:
                    raise
                stops.append(stop)  # nothing is at stake, so the workbook gets the finished rows

    workbook = io.BytesIO()
    write_xlsx(noted(), workbook)
    save(out, workbook.getvalue())
    if stops:
        raise stops[0]
