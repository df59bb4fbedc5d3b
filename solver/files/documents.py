"""Find the problems among a document's paragraphs and tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from solver.files.lines import Line, is_problem
from solver.files.lists import split_problems
from solver.files.rows import Row
from solver.files.tables import Cells, has_header, table_rows
from solver.reading.tables import find_tables
from solver.story.script import GAP

Table = list[Cells]


def document_rows(blocks: Iterable[str | Table], column: str | None, skipped: list[str]) -> Iterator[Row]:
    lines: list[str] = []
    after_table = False
    for block in blocks:
        if isinstance(block, str):
            lines += block.splitlines() or [""]
        elif has_header(block, column) and len(block) > 1:
            yield from split_problems(lines, skipped, after_table)
            lines, after_table = [], True
            yield from table_rows(block, column, skipped)
        else:
            lines += table_lines(block)
    yield from split_problems(lines, skipped, after_table)


def table_lines(table: Table) -> list[str]:
    """Return the text of a table that lays problems out, or a table of data as the reader takes it."""
    cells = [cell.strip() for row in table for cell in row if cell.strip()]
    if not any(_is_text(cell) for cell in cells):
        if not cells or Line(" ".join(cells), 0).is_field:
            return [" ".join(cells)]
        rows = [f"| {' | '.join(' '.join(cell.split()) for cell in row)} |" for row in table]
        is_plain = [len(found.rows) for found in find_tables("\n".join(rows))] == [len(rows)]
        return rows if is_plain and all(Line(row, 0).is_inset for row in rows) else [GAP]
    lines = []
    for row in table:
        first, *rest = [cell.strip() for cell in row if cell.strip()] or [""]
        label = Line(first + "." * first.isdecimal(), 0)
        if rest and label.label and not label.body:  # the number has a cell of its own
            first, rest = f"{label.text} {rest[0]}", rest[1:]
        for cell in (first, *rest):
            lines += [*cell.splitlines(), ""]
    return lines


def _is_text(cell: str) -> bool:
    """A range such as 10-20 or a time such as 8:30 is data, though it looks like a calculation."""
    return len(cell.encode()) > 45 or (is_problem(cell) and bool(cell.strip("0123456789-–:/. ?？")))
