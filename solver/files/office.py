"""Problems in Excel and Word files."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

import docx
import openpyxl
from docx.oxml.ns import qn

from solver.files.lists import split_problems
from solver.files.rows import Row, cell_text
from solver.files.tables import Cells, has_header, table_rows
from solver.limits import MAX_UNZIPPED_MB, UserError


def _check_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_MB * 10**6:
            raise UserError(f"{path.name} unpacks to more than the limit of {MAX_UNZIPPED_MB} MB.")


def workbook_rows(path: Path, column: str | None) -> Iterator[Row]:
    """From every visible sheet that has a problem column; if none has, from the first that is not empty."""
    _check_size(path)
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        heads = [list(islice(_cells(sheet), 50)) for sheet in sheets]
        headed = [sheet for sheet, head in zip(sheets, heads, strict=True) if has_header(head, column)]
        for sheet in headed or [sheet for sheet, head in zip(sheets, heads, strict=True) if head][:1]:
            yield from table_rows(_cells(sheet), column)


def _cells(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut the sheet short
    return ([cell_text(value) for value in row] for row in sheet.values if any(v is not None for v in row))


def document_rows(path: Path, column: str | None) -> Iterator[Row]:
    _check_size(path)
    lines: list[str] = []
    items = 0
    for block in chain(docx.Document(str(path)).element.body, [None]):
        table = [] if block is None or block.tag != qn("w:tbl") else _table(block)
        if block is None or has_header(table, column):
            if block is None or any(line.rstrip().endswith(("?", "？")) for line in lines):  # else a title
                yield from split_problems(lines)
            lines = []
            yield from table_rows(table, column)
            continue
        for paragraph in block.iter(qn("w:p")):
            text, level = _text(paragraph), _list_level(paragraph)
            items += level == "0"
            marker = {None: "", "0": f"{items}. "}.get(level, "(1) ") if text.strip() else ""
            lines += (marker + text).splitlines() or [""]


def _table(table: Any) -> list[Cells]:
    return [
        ["\n".join(map(_text, cell.iter(qn("w:p")))) for cell in row.iter(qn("w:tc"))]
        for row in table.iter(qn("w:tr"))
    ]


def _list_level(paragraph: Any) -> str | None:
    """Word keeps automatic numbers out of the text."""
    if paragraph.xpath("./w:pPr/w:numPr[w:numId/@w:val != '0'] | ./w:pPr/w:pStyle[@w:val = 'ListNumber']"):
        return str(next(iter(paragraph.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")), "0"))
    return None


def _text(element: Any) -> str:
    """Unlike python-docx's own text, this keeps equation-editor fractions and raised digits."""
    if element.tag in (qn("w:t"), qn("m:t")):
        return element.text or ""
    if element.tag in (qn("w:br"), qn("w:tab")):
        return "\n" if element.tag == qn("w:br") else " "
    if element.tag in (qn("w:pPr"), qn("w:del"), qn("w:drawing")):
        return ""
    inner = "".join(map(_text, element))
    if element.tag == qn("m:f"):
        return "\\frac" + "".join(f"{{{_text(part)}}}" for part in element if part.tag != qn("m:fPr"))
    if element.tag == qn("m:d"):
        return f"({inner})"
    if element.tag == qn("m:rad"):
        return f"√({inner})"
    alignment = element.find(f"{qn('w:rPr')}/{qn('w:vertAlign')}")
    raised = element.tag == qn("m:sup") or (
        alignment is not None and alignment.get(qn("w:val")) == "superscript"
    )
    return f"^{inner}" if raised and inner.isdecimal() else inner
