"""The explanation as HTML: one beat at a chosen depth, the goals from the question down, and both methods."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from solver.explain.palette import quantity_colour
from solver.explain.wording import say
from solver.languages import CURRENCIES
from solver.solution import Solution
from solver.teaching.beats import Beat, beats
from solver.teaching.entries import is_clock
from solver.teaching.hints import Depth, goal_name, goals_downwards
from solver.teaching.typeset import line_html, piece_html, quantity_pieces
from solver.ui.markup import title
from solver.ui.pictures import bars_html, crossing_html, number_line_html
from solver.ui.session import tell
from solver.ui.story import cell_headings


def lines_html(lines: Iterable[str]) -> str:
    return "".join(f'<p class="line">{line_html(line)}</p>' for line in lines)


def number_chip(solution: Solution, index: int) -> str:
    """A radio button, so that the style sheet can light its number in the story with no rerun."""
    quantity = solution.quantities[index]
    text = "".join(map(piece_html, quantity_pieces(quantity.text)))
    sign = solution.text[: quantity.start][-1:]
    text = sign * (sign in CURRENCIES) + text
    unit = "" if sign in CURRENCIES or quantity.unit == quantity.text[-1:] else quantity.unit
    unit = "" if is_clock(solution.text, quantity) else cell_headings(solution.text, quantity) or unit
    return (
        f'<label class="chip" style="--colour:{quantity_colour(index)}">'
        f'<input type="radio" name="lit" value="q{index}">{text} <small>{escape(unit)}</small></label>'
    )


def needs_html(solution: Solution, beat: Beat) -> str:
    needs = solution.steps[beat.step].needs if beat.step is not None else ()
    chips = [f'<span class="chip earlier">{escape(goal_name(solution, step))}</span>' for step in needs]
    chips += [number_chip(solution, index) for index in beat.quantities]
    return f'<p class="needs">{"".join(chips)}</p>' if chips else ""


def why_html(beat: Beat) -> str:
    return f'<p class="why">{escape(beat.why)}</p>' if beat.why else ""


def picture_html(solution: Solution, beat: Beat) -> str:
    return "" if beat.step is None else bars_html(solution.steps[beat.step].bars)


def column_html(solution: Solution, beat: Beat) -> str:
    rows = () if beat.step is None else solution.steps[beat.step].column
    text = escape("\n".join(rows))
    return f'<pre class="column">{text}</pre>' if rows else ""


def beat_html(solution: Solution, beat: Beat, depth: Depth = Depth.STEP, heading: str = "") -> str:
    parts = [f"<h3>{escape(heading or beat.title)}</h3>"]
    if depth >= Depth.NUMBERS:
        parts += needs_html(solution, beat), why_html(beat), picture_html(solution, beat)
    if depth >= Depth.STEP:
        parts += lines_html(beat.lines), column_html(solution, beat)
    return f'<div class="beat" lang="{solution.lang or ""}">{"".join(parts)}</div>'


def worked_html(solution: Solution) -> str:
    """Each line of the working beside what it finds, short enough to stand next to the answer."""
    rejected = solution.explanation.rejected if solution.explanation else ()
    told = [b for b in beats(solution)[:-1] if b.step is not None or b.quantities or b.lines == rejected]
    rows = "".join(
        f"<tr><td>{lines_html(beat.lines)}</td><th>{escape(beat.title)}</th></tr>" for beat in told
    )
    return (
        f'<div class="worked" tabindex="0" lang="{solution.lang or ""}"><table>{rows}</table></div>'
        if rows
        else ""
    )


def goal_html(solution: Solution, beat: Beat, opened: bool = True, level: int | None = None) -> str:
    """A step as a goal: what it needs, with no value and no picture."""
    heading = say(solution.lang or "en", "beat.to_find", goal=goal_name(solution, beat.step or 0))
    content = f"<h3>{escape(heading)}</h3>" + (needs_html(solution, beat) + why_html(beat)) * opened
    kind = 'class="beat"' if level is None else f'class="beat goal" style="--level:{level}"'
    return f'<div {kind} lang="{solution.lang or ""}">{content}</div>'


def downwards_html(solution: Solution, count: int | None = None) -> str:
    """The first `count` goals, from the question down."""
    by_step = {beat.step: beat for beat in beats(solution)}
    goals = goals_downwards(solution)[:count]
    return "".join(goal_html(solution, by_step[step], level=level) for step, level in goals)


def methods_html(solution: Solution) -> str:
    around = solution.explanation
    if not around or not around.other_method:
        return ""
    own = [*around.lets, *(line.equation for line in around.set_up), *(step.text for step in solution.steps)]
    methods = (around.other_method, own) if around.set_up else (own, around.other_method)
    columns = (
        f"<div><h3>{tell(f'explain.{name}')}</h3>{lines_html(lines)}</div>"
        for name, lines in zip(("arithmetic", "algebra"), methods, strict=True)
    )
    return f'<div class="methods">{"".join(columns)}</div>'


def show_other_views(solution: Solution) -> None:
    for key, content in (
        ("explain.methods", methods_html(solution)),
        ("explain.crossing", crossing_html(solution)),
        ("compare.number_line", number_line_html(solution)),
    ):
        if content:
            title(key)
            st.html(content)


def show_explanation(solution: Solution) -> None:
    if solution.explanation is None:
        return
    left, right = st.columns([3, 2], gap="large")
    with left:
        title("explain.upwards")
        st.html("".join(beat_html(solution, beat) for beat in beats(solution)))
    with right:
        if len(goals_downwards(solution)) > 1:
            title("explain.downwards")
            st.html(downwards_html(solution))
        show_other_views(solution)
