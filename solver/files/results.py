"""Solve rows, and save the solutions as JSON Lines, CSV or xlsx."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, BinaryIO, get_args

from solver.explain.report import refused_text
from solver.explain.summary import answers_cell
from solver.explain.wording import reason
from solver.files.rows import Row
from solver.limits import Refusal
from solver.pipeline import LARGEST_CHUNK, Solver, chunks
from solver.solution import Caution, Reason, Solution
from solver.story.script import Language
from solver.workup import Request

COLUMNS = ("id", "text", "status", "answer", "best_guess", "confidence", "equations", "reason")
CHECK_COLUMNS = ("work", "verdict", "line", "message")
_CELL_LIMIT = 32_767


@dataclass(frozen=True, kw_only=True)
class MarkedSolution(Solution):
    """The solution of a row that holds a pupil's working, with the verdict on it."""

    work: str
    check: dict[str, Any]


def with_columns(solutions: Iterable[Solution]) -> tuple[tuple[str, ...], Iterator[Solution]]:
    """Return the header of a table, which the first solution decides, and all the solutions."""
    rest = iter(solutions)
    first = list(islice(rest, 1))
    return COLUMNS + CHECK_COLUMNS * any(isinstance(s, MarkedSolution) for s in first), chain(first, rest)


def solve_rows(
    solver: Solver,
    rows: Iterable[Row],
    trace: bool = False,
    caution: Caution = "standard",
    at_once: int = LARGEST_CHUNK,
) -> Iterator[Solution]:
    for chunk in chunks(rows, at_once):
        whole = [row for row in chunk if not _refusal(row)]
        solved = iter(solver.solve_requests([Request(row.text, trace, caution) for row in whole]))
        for row in chunk:
            refusal = _refusal(row)
            solution = refused_text(row.text, refusal) if refusal else next(solved)
            if row.doubt:
                solution = _doubted(solution, reason(Refusal(row.doubt), solution.lang or "en"))
            yield replace(solution, id=row.id)


def _refusal(row: Row) -> Refusal | None:
    if row.fault is None:
        return None
    causes = {f"cause_{lang}": row.fault.told(lang) for lang in get_args(Language)}  # a page may switch
    return Refusal("bad_row", row=row.id, **causes)


def _doubted(solution: Solution, doubt: Reason) -> Solution:
    """A misread number may be in any part."""
    if solution.status == "refused":
        return solution
    parts = tuple(_doubted(part, doubt) for part in solution.parts)
    return replace(solution, status="unsure", reason=doubt, parts=parts).with_confidence(0.0)


def cells(solution: Solution) -> list[str | float]:
    """A guess has its own column, so that it cannot be taken for an answer."""
    answers, answered = answers_cell(solution), solution.status == "answered"
    marks = []
    if isinstance(solution, MarkedSolution):
        marks = [solution.work, *(solution.check[name] or "" for name in CHECK_COLUMNS[1:])]
    return [
        solution.id or "",
        solution.text,
        solution.status,
        answers if answered else "",
        "" if answered else answers,
        solution.confidence,
        "; ".join(solution.equations),
        " ".join(each.message for each in (solution.reason, solution.assistant) if each),
        *marks,
    ]


def write_json_lines(solutions: Iterable[Solution], file: BinaryIO) -> None:
    for solution in solutions:
        file.write(solution.to_json().encode(errors="backslashreplace") + b"\n")
        file.flush()


def _inert(cell: str | float) -> str | float:
    """CSV has no types, so an apostrophe keeps a spreadsheet from running a formula."""
    risky = isinstance(cell, str) and re.match(r"\s*[=+@-]", cell) and not re.fullmatch(r"-[\d.]+", cell)
    return f"'{cell}" if risky else cell


def write_csv(solutions: Iterable[Solution], file: BinaryIO) -> None:
    columns, solutions = with_columns(solutions)
    write_table(columns, map(cells, solutions), file)


def write_table(header: Iterable[str], rows: Iterable[Iterable[str | float]], file: BinaryIO) -> None:
    with table_writer(header, file) as write:
        for row in rows:
            write(row)


@contextmanager
def table_writer(header: Iterable[str], file: BinaryIO) -> Iterator[Callable[[Iterable[str | float]], None]]:
    """Yield a function that writes one row of a CSV file through to the disk."""
    # The byte-order mark makes Excel read Chinese rightly.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace", newline="")
    writer = csv.writer(text)

    def write(row: Iterable[str | float]) -> None:
        writer.writerow(map(_inert, row))
        text.flush()

    try:
        write(header)
        yield write
    finally:
        text.detach()


def storable(text: str) -> str:
    """Office files are XML, which cannot hold control characters."""
    return re.sub("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def sheet_cell(sheet: Any, value: str | float) -> Any:
    """Return a cell for a sheet that is being written. Text in it is never a formula."""
    from openpyxl.cell import WriteOnlyCell  # slow to import

    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)
    text = storable(value)
    cell = WriteOnlyCell(sheet, text if len(text) <= _CELL_LIMIT else text[: _CELL_LIMIT - 1] + "…")
    cell.data_type = "s"
    return cell


def write_xlsx(solutions: Iterable[Solution], file: BinaryIO) -> None:
    from openpyxl import Workbook  # slow to import

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("solutions")
    for letter, width in zip("ABCDEFGH", (8, 70, 11, 16, 16, 11, 36, 50), strict=True):
        sheet.column_dimensions[letter].width = width

    try:
        columns, solutions = with_columns(solutions)
        sheet.append(columns)
        for solution in solutions:
            sheet.append([sheet_cell(sheet, value) for value in cells(solution)])
    finally:  # only saving removes the workbook's temporary file
        workbook.save(file)


WRITERS: dict[str, Callable[[Iterable[Solution], BinaryIO], None]] = {
    "jsonl": write_json_lines,
    "csv": write_csv,
    "xlsx": write_xlsx,
}
