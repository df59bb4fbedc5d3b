"""A worksheet as a Word document, with its calculations as editable Word equations (OMML)."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable
from typing import Any

import docx
from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from solver.explain.wording import say
from solver.files.results import storable
from solver.solution import Solution
from solver.teaching.sheets.layout import key_rows, parts, writing_lines
from solver.teaching.typeset import Grid, Piece, Raised, Stacked, line_pieces, story_blocks
from solver.teaching.worksheet import Worksheet

_INDENT = Cm(0.8)
_GREY = RGBColor(0x55, 0x55, 0x55)
# A stretch of calculation. Units and sentences stay ordinary text around it.
_TERM = r"(?:\d|[.,/](?=\d)|(?<![a-zA-Z'])[xyzw](?![a-zA-Z'])|[()%²³√^$£-])+"
_CALCULATION = re.compile(rf"({_TERM}(?: [+−×÷=≈<>] {_TERM})+)")
_CLOCK_TIME = re.compile(r"\d:\d\d")  # an equation would space it out as a ratio
_KEY_COLUMNS = (_INDENT, Cm(6.7), Cm(9.5))  # the margin, what a line finds, and the line


def _math(tag: str, *children: Any) -> Any:
    element = OxmlElement(f"m:{tag}")
    element.extend(children)
    return element


def _math_run(text: str) -> Any:
    content = _math("t")
    content.text = text
    return _math("r", content)


def _fraction(piece: Stacked) -> Any:
    return _math("f", _math("num", _math_run(piece.top)), _math("den", _math_run(piece.bottom)))


def _equation(pieces: Iterable[Piece]) -> Any:
    items: list[Any] = []
    for piece in pieces:
        if isinstance(piece, Stacked):
            items.append(_fraction(piece))
        elif isinstance(piece, Raised):
            base = _math("e", *[items.pop()] if items else [])
            items.append(_math("sSup", base, _math("sup", _math_run(piece.exponent))))
        elif piece.strip():
            items.append(_math_run(piece.replace(" ", "")))
    return _math("oMath", *items)


def _add_text(paragraph: Paragraph, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if isinstance(piece, Stacked):
            paragraph._p.append(_equation([piece]))
        elif isinstance(piece, Raised):
            paragraph.add_run(piece.exponent).font.superscript = True
        elif piece:
            paragraph.add_run(storable(piece))


def _add_line(paragraph: Paragraph, line: str) -> None:
    for position, stretch in enumerate([line] if _CLOCK_TIME.search(line) else _CALCULATION.split(line)):
        if position % 2:
            paragraph._p.append(_equation(line_pieces(stretch)))
        else:
            _add_text(paragraph, line_pieces(stretch))


def _new_document() -> Document:
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(2)
    for name, size in (("Normal", 12), ("Heading 1", 17)):
        style = document.styles[name]
        style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()
        for script, font in (("ascii", "Cambria"), ("hAnsi", "Cambria"), ("eastAsia", "宋体")):
            fonts.set(qn(f"w:{script}"), font)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "zh-CN")
    for language in document.settings.element.iter(qn("w:themeFontLang")):
        language.set(qn("w:eastAsia"), "zh-CN")
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")  # the template's older value opens in compatibility mode
    document.core_properties.author = document.core_properties.comments = ""
    return document


def _add_table(document: Document, grid: Grid) -> None:
    table = document.add_table(len(grid), len(grid[0]), "Table Grid")
    for row, cells in zip(table.rows, grid, strict=True):
        for cell, pieces in zip(row.cells, cells, strict=True):
            _add_text(cell.paragraphs[0], pieces)
            cell.paragraphs[0].paragraph_format.keep_with_next = True


def _add_problem(document: Document, number: int, solution: Solution, is_key: bool) -> None:
    for place, (pieces, grid) in enumerate(story_blocks(solution)):
        story = document.add_paragraph("\t" if place else f"{number}.\t")
        spaced = [re.sub(r"\s+", " ", piece) if isinstance(piece, str) else piece for piece in pieces]
        _add_text(story, [p.lstrip() if isinstance(p, str) and not n else p for n, p in enumerate(spaced)])
        layout = story.paragraph_format
        layout.left_indent, layout.first_line_indent = _INDENT, -_INDENT
        layout.keep_together = layout.keep_with_next = True
        layout.space_before, layout.space_after = Pt(8), Pt(3)
        if grid:
            _add_table(document, grid)
    if is_key:
        _add_key(document, solution)
    else:  # one tall line, since the space after a paragraph is lost at the foot of a page
        document.add_paragraph().paragraph_format.line_spacing = Pt(18 * writing_lines(solution))


def _add_key(document: Document, solution: Solution) -> None:
    """A table with no borders keeps the working in one column."""
    *worked, (_, closing) = key_rows(solution)
    if worked:
        table = document.add_table(len(worked), len(_KEY_COLUMNS))
        table.autofit = False
        for column, width in zip(table.columns, _KEY_COLUMNS, strict=True):
            column.width = width
        for row, (goal, line) in zip(table.rows, worked, strict=True):
            for cell, width in zip(row.cells, _KEY_COLUMNS, strict=True):
                cell.width, cell.vertical_alignment = width, WD_CELL_VERTICAL_ALIGNMENT.CENTER
                layout = cell.paragraphs[0].paragraph_format
                layout.space_after, layout.keep_with_next = Pt(2), True
            font = row.cells[1].paragraphs[0].add_run(storable(goal)).font
            font.size, font.color.rgb = Pt(10), _GREY
            _add_line(row.cells[2].paragraphs[0], line)
            row.cells[2].paragraphs[0].add_run("\u200b")  # Word centres an equation that stands alone
    last = document.add_paragraph()
    last.paragraph_format.left_indent, last.paragraph_format.space_after = _INDENT, Pt(1)
    _add_line(last, closing)


def write_docx(sheet: Worksheet) -> bytes:
    document = _new_document()
    for position, part in enumerate(parts(sheet)):
        heading = document.add_heading(storable(part.heading)).paragraph_format
        heading.page_break_before, heading.space_before, heading.space_after = position > 0, Pt(0), Pt(8)
        if not part.is_key:
            document.add_paragraph(say(sheet.lang, "sheet.fields"))
        for number, solution in enumerate(part.problems, start=1):
            _add_problem(document, number, solution, part.is_key)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
