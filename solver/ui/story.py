"""The story as typed, with its quantities marked and its words shaded by attention."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from solver.algebra.notation import plain_number
from solver.explain.palette import quantity_colour
from solver.solution import ReadQuantity, Solution
from solver.teaching.typeset import piece_html, quantity_pieces

_CLAUSE_BREAK = re.compile(r"[，。？?；;]|[,.．](?!\d)")
_DARKEST = 0.62


def clause_around(
    text: str, quantity: ReadQuantity, first: int = 0, last: int | None = None
) -> tuple[str, str]:
    """The words before and after a quantity in its clause, within `text[first:last]`."""
    before, after = text[first : quantity.start], text[quantity.end : last]
    return _CLAUSE_BREAK.split(before)[-1].lstrip(), _CLAUSE_BREAK.split(after)[0].rstrip()


def _reads_as_written(quantity: ReadQuantity) -> bool:
    found = re.fullmatch(r"[$(]?(\d+/[1-9]\d*|\d+(?:\.\d+)?)(%?)\)?", quantity.text)
    return bool(found and Fraction(found[1]) / (100 if found[2] else 1) == Fraction(quantity.value))


def story_html(solution: Solution, attention: Sequence[float] = ()) -> str:
    text = solution.text
    words = list(zip(solution.trace.words, attention, strict=True)) if solution.trace and attention else []
    peak = max(attention, default=0) or 1
    quantities = list(enumerate(solution.quantities))
    edges = (
        {0, len(text)}
        | {e for span, _ in words for e in span}
        | {e for _, q in quantities for e in (q.start, q.end)}
    )
    parts = []
    for start, end in pairwise(sorted(edges)):
        weight = next((weight for (first, last), weight in words if first <= start < last), 0.0)
        shade = _DARKEST * weight / peak
        whole = any((q.start, q.end) == (start, end) for _, q in quantities)
        words_html = "".join(
            map(piece_html, quantity_pieces(text[start:end]) if whole else [text[start:end]])
        )
        piece = f'<span class="word" style="--shade:{shade:.2f}">{words_html}</span>'
        for index, quantity in quantities:
            if quantity.start == start:
                piece = f'<span class="quantity q{index}" style="--colour:{quantity_colour(index)}">{piece}'
            if quantity.end == end:
                value = plain_number(Fraction(quantity.value))
                piece += "</span>" if _reads_as_written(quantity) else f"<sub>{value}</sub></span>"
        parts.append(piece)
    return f'<p class="story" lang="{solution.lang or ""}">{"".join(parts)}</p>'
