"""The story as typed, with its quantities marked and its words shaded by attention."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from solver.algebra.notation import plain_number
from solver.explain.amounts import clock_text
from solver.explain.palette import quantity_colour
from solver.reading.listed_measures import by_measure
from solver.reading.options import take_options
from solver.reading.tables import find_tables
from solver.solution import ReadQuantity, Solution
from solver.story.spans import MappedText, Span
from solver.teaching.entries import is_clock
from solver.teaching.typeset import line_html, piece_html, quantity_pieces

_CLAUSE_BREAK = re.compile(r"[，。？?；;]|(?<=[|\t]) *\n|[,.．](?!\d)")
_DARKEST = 0.62


def cell_headings(text: str, quantity: ReadQuantity) -> str:
    """Return the names of a quantity's row and column, if it stands in a table."""
    for table in find_tables(text):
        for row in table.rows:
            for column, (start, end) in enumerate(row):
                if start <= quantity.start < end:
                    names = (
                        text[slice(*cell)] for cell in (row[0], table.rows[0][column]) if cell != (start, end)
                    )
                    return " · ".join(name for name in names if any(map(str.isalpha, name)))
    return ""


def clause_around(
    text: str, quantity: ReadQuantity, first: int = 0, last: int | None = None
) -> tuple[str, str]:
    """The words before and after a quantity in its clause, within `text[first:last]`."""
    if headings := cell_headings(text, quantity):
        return f"{headings}: ", ""
    before, after = text[first : quantity.start], text[quantity.end : last]
    before, after = _CLAUSE_BREAK.split(before)[-1], _CLAUSE_BREAK.split(after)[0]
    return before.replace(" |", ":").lstrip("| \n"), after.rstrip("| \n")


def _reads_as_written(quantity: ReadQuantity) -> bool:
    found = re.fullmatch(
        r"[$(]?(\d+/[1-9]\d*|\d+(?:\.\d+)?)(%?)\)?", re.sub(r",(?=\d{3})", "", quantity.text)
    )
    return bool(found and Fraction(found[1]) / (100 if found[2] else 1) == Fraction(quantity.value))


def _stamp(solution: Solution, quantity: ReadQuantity) -> str:
    """Return the value as it was read, unless the story writes it so."""
    if _reads_as_written(quantity):
        return ""
    value = Fraction(quantity.value)
    if is_clock(solution.text, quantity):
        time = clock_text(value)
        return "" if time in quantity.text.replace("：", ":") else f"<sub>{time}</sub>"
    return f"<sub>{plain_number(value)}</sub>"


def story_html(solution: Solution, attention: Sequence[float] = ()) -> str:
    text, done, blocks = solution.text, 0, list[str]()
    words = list(zip(solution.trace.words, attention, strict=True)) if solution.trace and attention else []
    shades = [(span, _DARKEST * weight / (max(attention) or 1)) for span, weight in words]

    def paragraph(start: int, end: int) -> str:
        content = _stretch_html(solution, shades, start, end)
        return f'<p class="story" lang="{solution.lang or ""}">{content}</p>' * bool(text[start:end].strip())

    def paragraphs(start: int, end: int) -> str:
        cuts = [start, *(cut for cut in _part_starts(solution) if start < cut < end), end]
        return "".join(paragraph(*span) for span in pairwise(cuts))

    stem, options = take_options(MappedText.typed(text))
    for table in find_tables(stem.text):
        cells = (
            "".join(f"<td>{_stretch_html(solution, shades, *cell)}</td>" for cell in row)
            for row in table.rows
        )
        rows = "".join(f"<tr>{row}</tr>" for row in cells)
        blocks += paragraphs(done, table.start), f'<div class="story cells"><table>{rows}</table></div>'
        done = table.end
    choices = "".join(f"<span>{option.letter}. {line_html(option.text)}</span> " for option in options)
    listed = f'<p class="story options">{choices}</p>' * bool(options)
    return "".join((*blocks, paragraphs(done, len(stem.text)), listed))


def _part_starts(solution: Solution) -> Iterator[int]:
    """Yield where each part's label stands, so that the part can begin a line."""
    done = 0
    for part in () if any(by_measure(solution.text)) else solution.parts:
        label = re.compile(rf"(?<![A-Za-z\d(（]){re.escape(part.id or '')}").search(solution.text, done)
        if label:
            done = label.end()
            yield label.start()


def _stretch_html(solution: Solution, shades: Sequence[tuple[Span, float]], first: int, last: int) -> str:
    text = solution.text
    quantities = [
        (index, q) for index, q in enumerate(solution.quantities) if first <= q.start and q.end <= last
    ]
    spans = [*(span for span, _ in shades), *((q.start, q.end) for _, q in quantities)]
    edges = {first, last} | {edge for span in spans for edge in span if first < edge < last}
    parts = []
    for start, end in pairwise(sorted(edges)):
        shade = next((shade for span, shade in shades if span[0] <= start < span[1]), 0.0)
        whole = any((q.start, q.end) == (start, end) for _, q in quantities)
        words_html = "".join(
            map(piece_html, quantity_pieces(text[start:end]) if whole else [text[start:end]])
        )
        piece = f'<span class="word" style="--shade:{shade:.2f}">{words_html}</span>'
        for index, quantity in quantities:
            if quantity.start == start:
                piece = f'<span class="quantity q{index}" style="--colour:{quantity_colour(index)}">{piece}'
            if quantity.end == end:
                piece += _stamp(solution, quantity) + "</span>"
        parts.append(piece)
    return "".join(parts)
