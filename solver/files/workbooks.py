"""Problems in Excel files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl

from solver.files.lines import is_problem, names_key
from solver.files.rows import Row, cell_text
from solver.files.tables import UNCALCULATED, Cells, has_header, table_rows


def workbook_rows(path: Path, column: str | None, skipped: list[str]) -> Iterator[Row]:
    """Yield the rows of every visible sheet that holds problems, or else of the first that is not empty."""
    with (
        closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as values,
        closing(openpyxl.load_workbook(path, read_only=True)) as formulas,
    ):
        heads = {sheet.title: list(islice(_cells(sheet, formulas[sheet.title]), 50)) for sheet in values}
        filled = [name for name, head in heads.items() if head]
        visible = [name for name in filled if values[name].sheet_state == "visible"]
        chosen = [name for name in visible if _holds_problems(name, heads[name], column)] or visible[:1]
        skipped += (f"[{name}]" for name in filled if name not in chosen)
        for name in chosen:
            yield from table_rows(_cells(values[name], formulas[name]), column, skipped)


def _holds_problems(name: str, head: list[Cells], column: str | None) -> bool:
    if has_header(head, column):
        return True
    by_name = column is not None and not column.isdecimal()
    return not by_name and not names_key(name) and any(is_problem(cell) for row in head for cell in row)


def _cells(values: Any, formulas: Any) -> Iterator[Cells]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs record a wrong size, which would cut the sheet short
    for row, typed in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        cells = list(map(_text, row, typed))
        if any(cells):
            yield cells


def _text(cell: Any, typed: Any) -> str:
    """A formula that was calculated to an empty text has the type "str"."""
    if cell.value is None and typed.data_type == "f" and cell.data_type != "str":
        return UNCALCULATED + str(getattr(typed.value, "text", typed.value))
    return cell_text(cell.value)


def visible_tables(path: Path) -> list[list[list[str]]]:
    """Return the rows of each visible sheet. A formula is given as it was typed."""
    with closing(openpyxl.load_workbook(path, read_only=True)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()
        return [[list(map(cell_text, row)) for row in sheet.values] for sheet in sheets]
