"""A worksheet as one HTML file that loads nothing."""

from __future__ import annotations

from html import escape

from solver.explain.wording import say
from solver.resources import ASSETS
from solver.solution import Solution
from solver.teaching.sheets.layout import Part, key_rows, parts, writing_lines
from solver.teaching.typeset import line_html, piece_html, story_blocks
from solver.teaching.worksheet import Worksheet


def _problem(solution: Solution, is_key: bool) -> str:
    story = ""
    for pieces, grid in story_blocks(solution):
        cells = "".join(
            "<tr>" + "".join(f"<td>{''.join(map(piece_html, cell))}" for cell in row) for row in grid
        )
        story += (
            f"<p>{''.join(map(piece_html, pieces))}</p>"
            + f'<table class="given">{cells}</table>' * bool(grid)
        )
    if is_key:
        rows = (f"<tr><td>{line_html(line)}<th>{escape(goal)}" for goal, line in key_rows(solution))
        below = f"<table>{''.join(rows)}</table>"
    else:
        below = f'<div style="height:{writing_lines(solution) * 1.5}em"></div>'
    return f'<li lang="{solution.lang or ""}">{story}{below}</li>'


def _section(part: Part, fields: str) -> str:
    problems = "\n".join(_problem(solution, part.is_key) for solution in part.problems)
    opening = '<section class="key">' if part.is_key else "<section>"
    pupil = "" if part.is_key else f'<p class="fields">{escape(fields)}</p>'
    return f"{opening}<h1>{escape(part.heading)}</h1>{pupil}\n<ol>{problems}</ol></section>"


def write_html(sheet: Worksheet) -> bytes:
    style = "".join((ASSETS / name).read_text(encoding="utf-8") for name in ("maths.css", "worksheet.css"))
    sections = "\n".join(_section(part, say(sheet.lang, "sheet.fields")) for part in parts(sheet))
    return f"""<!doctype html>
<html lang="{sheet.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(sheet.title or say(sheet.lang, "sheet.title"))}</title>
<style>{style}</style>
{sections}
</html>
""".encode(errors="replace")
