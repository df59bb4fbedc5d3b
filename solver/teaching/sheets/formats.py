"""The worksheet formats, by file suffix."""

from collections.abc import Callable

from solver.teaching.sheets.web_page import write_html
from solver.teaching.sheets.word import write_docx
from solver.teaching.worksheet import Worksheet

SHEET_WRITERS: dict[str, Callable[[Worksheet], bytes]] = {"docx": write_docx, "html": write_html}
