"""Find the problems in a table, under whatever title, header and empty rows."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile

from solver.files.lines import Line, is_problem
from solver.files.rows import AmbiguousColumn, Row, columns_for, parts_of, plain_name
from solver.limits import MAX_UPLOAD_MB, WordedError

Cells = Sequence[str]

UNCALCULATED = "\0"  # put before the formula of a cell that has no saved value
_PREVIEW = 50
_PROSE = re.compile(r"[\u4e00-\u9fff].*[\u4e00-\u9fff].{6}|[a-zA-Z]+\W+(?:\w+\W+){4}|\d ?[+*×÷=]", re.S)


def _header_row(head: list[Cells], column: str | None) -> int | None:
    """Of rows that name the problem column, the fullest, so that a title "Problems" is passed over.

    No header stands beside or below a problem, where 应用题 is the kind of a problem or heads a section.
    """
    above = takewhile(lambda row: not any(map(is_problem, row)), head)
    named = [i for i, row in enumerate(head if column else above) if _named_columns(row, column)]
    return max(named, key=lambda i: (sum(bool(cell.strip()) for cell in head[i]), -i), default=None)


def _named_columns(row: Cells, column: str | None) -> list[int]:
    if column is None:
        return columns_for("text", row)
    exact = [index for index, name in enumerate(row) if name.strip() == column.strip()]
    return exact or [
        i for i, name in enumerate(row) if name.strip() and plain_name(name) == plain_name(column)
    ]


def has_header(head: list[Cells], column: str | None) -> bool:
    return _header_row(head, None if column is None or column.isdecimal() else column) is not None


def delimited_rows(
    lines: Iterable[str], column: str | None, default: str, skipped: list[str]
) -> Iterator[Row]:
    """The delimiter is the one that lays bare the fullest header, or else splits all rows alike."""
    csv.field_size_limit(MAX_UPLOAD_MB * 10**6)
    lines = iter(lines)
    head = list(islice(lines, _PREVIEW))

    def fit(delimiter: str) -> tuple[int, bool, bool]:
        rows: list[Cells] = [
            row for row in csv.reader(head, delimiter=delimiter, skipinitialspace=True) if row
        ]
        header = _header_row(rows, None if column is None or column.isdecimal() else column)
        widths = {len(row) for row in rows[-len(rows) // 2 : -1] or rows}
        return (
            0 if header is None else len(rows[header]),
            len(widths) == 1 and 1 not in widths,
            delimiter == default,
        )

    delimiter = max(",;\t|", key=fit)
    table = csv.reader(chain(head, lines), delimiter=delimiter, skipinitialspace=True)
    return table_rows(table, column, skipped, delimiter)


def table_rows(
    table: Iterable[Cells], column: str | None, skipped: list[str], delimiter: str | None = None
) -> Iterator[Row]:
    filled = (row for row in table if any(cell.strip() for cell in row))
    head = list(islice(filled, _PREVIEW))
    if not head:
        return
    by_number = column is not None and column.isdecimal()
    header = _header_row(head, None if by_number else column)
    if header is None:
        header = _unknown_header(head)
    names, body = (head[header], head[header + 1 :]) if header is not None else ([], head)
    skipped += map(_joined, head[: header or 0])
    chosen = _problem_column(names, body, column)
    ids, answers, equations, work = (
        next((i for i in columns_for(part, names) if i != chosen), None)
        for part in ("id", "answers", "equations", "work")
    )
    width = len(names) or min(map(len, body))
    for position, row in enumerate(_without_headings(chain(body, filled), names, skipped), start=1):
        cells = [*row, *[""] * max(width, chosen + 1)]
        identifier = (ids is not None and cells[ids].strip()) or str(position)
        text, fault = cells[chosen], None
        if delimiter and any(cell.strip() for cell in row[width:]):
            if chosen == width - 1:  # the problem's own commas were not quoted
                text = (", " if delimiter == "," else delimiter).join(row[chosen:]).strip(delimiter + " ")
                text = re.sub(r"(?<=\d), (?=\d{3}\b)", ",", text)
            else:
                fault = WordedError("row_too_wide", cells=len(row), width=width)
        if text.startswith(UNCALCULATED):
            text, fault = text[1:], WordedError("row_uncalculated")
        gold, lines = (() if index is None else parts_of(cells[index]) for index in (answers, equations))
        yield Row(identifier, text.strip(), gold, fault, lines, work=None if work is None else cells[work])


def _joined(row: Cells) -> str:
    return " ".join(filter(None, map(str.strip, row)))


def _without_headings(rows: Iterable[Cells], names: Cells, skipped: list[str]) -> Iterator[Cells]:
    """Long tables repeat their header, and head their sections with a cell such as 应用题."""
    for row in rows:
        text = _joined(row)
        if row != names and len(text) < 30 and (columns_for("text", [text]) or _is_section(text)):
            skipped.append(text)
        elif row != names:
            yield row


def _is_section(text: str) -> bool:
    return (line := Line(text, 0)).is_section and line.is_heading


def _unknown_header(head: list[Cells]) -> int | None:
    """The last row of short names before the first problem."""
    first = next(
        (
            i
            for i, row in enumerate(head)
            if any(is_problem(cell) or (_PROSE.search(cell) and re.search(r"\d", cell)) for cell in row)
        ),
        0,
    )
    return first - 1 if first and not any(_PROSE.search(cell) for cell in head[first - 1]) else None


def _problem_column(names: Cells, body: list[Cells], column: str | None) -> int:
    width = max(map(len, [names, *body]))
    labels = [names[i].strip() if i < len(names) and names[i].strip() else str(i + 1) for i in range(width)]
    if column is not None:
        asked = (
            [int(column) - 1]
            if column.isdecimal() and 0 < int(column) <= width
            else _named_columns(names, column)
        )
        if not asked:
            raise AmbiguousColumn(f"There is no column {column!r}.", labels)
        return asked[0]
    prose = [
        i
        for i in range(width)
        if 2 * sum(bool(_PROSE.search(r[i])) for r in body if i < len(r)) >= max(1, len(body))
    ]
    prose = [i for i in prose if i not in columns_for("work", names)]
    named = columns_for("text", names)
    options = [i for i in named if i in prose] or prose or named
    if len({len(row) for row in body}) > 1 and len(names) <= 1:
        return 0  # one column, cut up by its own commas
    if len(options) > 1:
        raise AmbiguousColumn("Several columns could hold the problems.", [labels[i] for i in options])
    if not options and width > 1:
        raise AmbiguousColumn("No column looks like word problems.", labels)
    return options[0] if options else 0
