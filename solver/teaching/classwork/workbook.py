"""A class's marks as an Excel workbook, and the blank sheet that collects its work."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from solver.algebra.notation import plain_number
from solver.explain.wording import say
from solver.files.results import sheet_cell
from solver.story.script import Language
from solver.teaching.checking.check import worded
from solver.teaching.classwork.grid import SYMBOLS, Column, Marked
from solver.teaching.classwork.sheet import ClassSheet

Row = Sequence[str | float]

_COLOURS = {"right": "C9EEDF", "on_track": "D5E6F7", "wrong": "F8D3CF", "cannot_judge": "FBEBC3"}
_FILLS = {SYMBOLS[verdict]: PatternFill("solid", fgColor=colour) for verdict, colour in _COLOURS.items()}
_TEXT = "@"  # the format that keeps 3/4 from becoming a date
_BLANK_ROWS = 60


def _add_sheet(
    workbook: Workbook, title: str, header: Row, widths: Sequence[int], rows: Iterable[Row]
) -> None:
    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "B2"
    for number, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = width

    def styled(value: str | float, bold: bool = False) -> Any:
        cell = sheet_cell(sheet, value)
        cell.font, cell.alignment = Font(bold=bold), Alignment(wrap_text=True, vertical="top")
        if isinstance(value, str):
            cell.number_format, cell.fill = _TEXT, _FILLS.get(value, PatternFill())
        return cell

    sheet.append([styled(name, bold=True) for name in header])
    for row in rows:
        sheet.append(list(map(styled, row)))


def _saved(workbook: Workbook) -> bytes:
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def blank_sheet(problems: int, lang: Language) -> bytes:
    workbook, header = Workbook(write_only=True), [say(lang, "marks.name"), *map(str, range(1, problems + 1))]
    rows = [[""] * len(header)] * _BLANK_ROWS
    _add_sheet(workbook, say(lang, "marks.work"), header, [16, *[28] * problems], rows)
    return _saved(workbook)


def marks_workbook(sheet: ClassSheet, columns: Sequence[Column], lang: Language) -> bytes:
    """Return the grid, the mistakes, what is set apart and every working, each on a sheet."""

    def words(*keys: str) -> list[str]:
        return [say(lang, f"marks.{key}") for key in keys]

    def detail(column: Column, each: Marked) -> Row:
        check, name = worded(each.finding, lang), sheet.pupils[each.pupil].name
        return [name, column.index + 1, each.work, *words(check.verdict), check.line or "", check.message]

    grid: list[Row] = []
    for number, pupil in enumerate(sheet.pupils):
        verdicts = [column.verdict(number) for column in columns]
        grid.append([pupil.name, *map(SYMBOLS.__getitem__, verdicts), verdicts.count("right")])
    grid += [[*words("score"), *(len(column.having("right")) for column in columns)], []]
    grid += [[*words(verdict), symbol] for verdict, symbol in SYMBOLS.items()]
    mistakes: list[Row] = [
        [
            column.index + 1,
            len(mistake.workings),
            "" if mistake.value is None else plain_number(mistake.value),
            mistake.example.work,
            worded(mistake.example.finding, lang).message,
            ", ".join(sheet.pupils[each.pupil].name for each in mistake.workings),
        ]
        for column in columns
        for mistake in column.mistakes()
    ]
    workbook, titles = Workbook(write_only=True), words("grid", "mistakes", "set_apart", "details")
    numbers = [column.index + 1 for column in columns]
    _add_sheet(
        workbook, titles[0], [*words("name"), *numbers, *words("score")], [18, *[5] * len(columns)], grid
    )
    header = words("problem", "count", "given", "example", "message", "pupils")
    _add_sheet(workbook, titles[1], header, (9, 10, 12, 36, 50, 40), mistakes)
    header, widths = words("name", "problem", "work", "verdict", "line", "message"), (18, 9, 40, 16, 6, 60)
    _add_sheet(
        workbook, titles[2], header, widths, (detail(c, m) for c in columns for m in c.having("cannot_judge"))
    )
    _add_sheet(workbook, titles[3], header, widths, (detail(c, m) for c in columns for m in c.cells.values()))
    return _saved(workbook)
