"""Read any supported file as a stream of rows."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO
from zipfile import BadZipFile, ZipFile

import chardet

from solver.files.documents import document_rows
from solver.files.lists import split_problems
from solver.files.markdown import markdown_blocks
from solver.files.records import json_lines_rows, json_rows
from solver.files.rows import Row
from solver.files.tables import delimited_rows, has_header
from solver.limits import MAX_UNZIPPED_MB, MAX_UPLOAD_MB, UserError, WordedError

PRINTED = ("pdf", "png", "jpg", "jpeg", "webp", "heic", "heif")
SUFFIXES = ("txt", "md", "csv", "tsv", "xlsx", "docx", "json", "jsonl", "ndjson", *PRINTED)
STREAMED = ("csv", "tsv", "xlsx", "jsonl", "ndjson")  # their rows need not all be in memory
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 big5hkscs cp1252"


def read_rows(path: Path, column: str | None = None, skipped: list[str] | None = None) -> Iterator[Row]:
    """Raises `UserError` for a file that cannot be read. A single bad row only carries its `fault`.

    Headings, answers and whatever else is no problem are added to `skipped`.
    """
    kind, skipped = path.suffix.lower().removeprefix("."), [] if skipped is None else skipped
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    if kind not in SUFFIXES:
        raise WordedError("file_type", name=path.name, types=", ".join(SUFFIXES))
    try:
        yield from _rows(path, kind, column, skipped)
    except (
        OSError,
        csv.Error,
        BadZipFile,
        KeyError,
        ValueError,
        SyntaxError,
        RecursionError,
    ) as error:  # XML errors are SyntaxErrors
        raise WordedError("file_damaged", name=path.name, kind=kind, cause=error) from error


def _rows(path: Path, kind: str, column: str | None, skipped: list[str]) -> Iterator[Row]:
    """The libraries for each kind are slow to import, so only those needed are."""
    if kind == "xlsx":
        from solver.files.workbooks import workbook_rows

        return workbook_rows(_of_bounded_size(path), column, skipped)
    if kind in PRINTED:
        from solver.files.printed.problems import printed_rows

        return iter(printed_rows(path.read_bytes(), path.name, skipped))
    if kind == "docx":
        from solver.files.word.body import word_blocks

        return document_rows(word_blocks(_of_bounded_size(path)), column, skipped)
    return _text_rows(path, kind, column, skipped)


def _of_bounded_size(path: Path) -> Path:
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_MB * 10**6:
            raise WordedError("unpacks_too_large", name=path.name, limit=MAX_UNZIPPED_MB)
    return path


def _text_rows(path: Path, kind: str, column: str | None, skipped: list[str]) -> Iterator[Row]:
    with _open_text(path) as file:
        lines = (line.removeprefix("\ufeff") for line in file)
        if kind == "json":
            yield from json_rows("".join(lines), column)
        elif kind in ("jsonl", "ndjson"):
            yield from json_lines_rows(lines, column)
        elif kind == "md":
            yield from document_rows(markdown_blocks(lines), column, skipped)
        elif kind == "txt" and not _is_saved_sheet(file, column):
            yield from split_problems(lines, skipped)
        else:
            yield from delimited_rows(lines, column, "," if kind == "csv" else "\t", skipped)


def _open_text(path: Path) -> TextIO:
    found = chardet.detect(
        path.read_bytes(),
        max_bytes=MAX_UPLOAD_MB * 10**6,
        compat_names=False,
        include_encodings=_ENCODINGS.split(),
    )
    if found["encoding"] is None:
        raise WordedError("encoding", name=path.name)
    return path.open(encoding=found["encoding"])


def _is_saved_sheet(file: TextIO, column: str | None) -> bool:
    """Excel's "Unicode text" is a table with the suffix .txt."""
    cells = file.readline().removeprefix("\ufeff").rstrip("\n").split("\t")
    file.seek(0)
    return len(cells) > 1 and has_header([cells], column)


def read_tables(path: Path) -> list[list[list[str]]]:
    """Return the cells of each sheet of a workbook, or of a CSV or TSV file, whatever they hold."""
    try:
        if path.suffix.lower() == ".xlsx":
            from solver.files.workbooks import visible_tables

            return visible_tables(_of_bounded_size(path))
        with _open_text(path) as file:
            lines = [line.removeprefix("\ufeff") for line in file]
        widths = {mark: len(next(csv.reader(lines, delimiter=mark), "")) for mark in ",;\t"}
        has_tabs = path.suffix.lower() != ".csv" and "\t" in "".join(lines[:3])
        delimiter = "\t" if has_tabs else max(widths, key=widths.__getitem__)
        return [list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))]
    except (OSError, csv.Error, BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise WordedError("table_damaged", name=path.name, cause=error) from error
