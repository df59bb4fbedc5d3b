"""Read any supported file as a stream of rows."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO
from zipfile import BadZipFile

import charset_normalizer

from solver.files.lists import split_problems
from solver.files.records import json_lines_rows, json_rows
from solver.files.rows import Row
from solver.files.tables import delimited_rows, has_header
from solver.limits import UserError

SUFFIXES = ("txt", "csv", "tsv", "xlsx", "docx", "json", "jsonl", "ndjson")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5", "cp1252"]


def read_rows(path: Path, column: str | None = None) -> Iterator[Row]:
    """Raises `UserError` for a file that cannot be read. A single bad row only carries its `fault`."""
    kind = path.suffix.lower().removeprefix(".")
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    if kind not in SUFFIXES:
        raise UserError(
            f"{path.name} is of a type that cannot be read. Save it as one of: {', '.join(SUFFIXES)}."
        )
    try:
        yield from (
            _office_rows(path, kind, column) if kind in ("xlsx", "docx") else _text_rows(path, kind, column)
        )
    except (
        OSError,
        csv.Error,
        BadZipFile,
        KeyError,
        ValueError,
        SyntaxError,
    ) as error:  # XML errors are SyntaxErrors
        raise UserError(f"{path.name} cannot be read as {kind}: {error}") from error


def _office_rows(path: Path, kind: str, column: str | None) -> Iterator[Row]:
    from solver.files import office  # its libraries are slow to import

    return (office.workbook_rows if kind == "xlsx" else office.document_rows)(path, column)


def _text_rows(path: Path, kind: str, column: str | None) -> Iterator[Row]:
    with _open_text(path) as file:
        lines = (line.removeprefix("\ufeff") for line in file)
        if kind == "json":
            yield from json_rows("".join(lines), column)
        elif kind in ("jsonl", "ndjson"):
            yield from json_lines_rows(lines, column)
        elif kind == "txt" and not _is_saved_sheet(file, column):
            yield from split_problems(lines)
        else:
            yield from delimited_rows(lines, column, "," if kind == "csv" else "\t")


def _open_text(path: Path) -> TextIO:
    match = charset_normalizer.from_path(path, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise UserError(f"{path.name} is not a text file in a known encoding. Save it as UTF-8.")
    return path.open(encoding=match.encoding)


def _is_saved_sheet(file: TextIO, column: str | None) -> bool:
    """Excel's "Unicode text" is a table with the suffix .txt."""
    cells = file.readline().removeprefix("\ufeff").rstrip("\n").split("\t")
    file.seek(0)
    return len(cells) > 1 and has_header([cells], column)
