"""The projection as a list of slides, one for each key press. Nothing that comes later is in a slide."""

from collections.abc import Iterator
from html import escape

from solver.solution import Solution
from solver.teaching.beats import Beat, beats
from solver.teaching.hints import goals_downwards
from solver.ui.explanation_view import (
    column_html,
    downwards_html,
    lines_html,
    methods_html,
    needs_html,
    number_chip,
    picture_html,
    why_html,
)
from solver.ui.pictures import crossing_html, number_line_html
from solver.ui.session import tell


def _slide(main: str, aside: str = "") -> str:
    """The main column fills from its end, so the newest line is always in view."""
    return f'<div class="board"><div class="main"><div>{main}</div></div><aside>{aside}</aside></div>'


def _entry(heading: str, content: str) -> str:
    return f'<div class="beat"><h3>{escape(heading)}</h3>{content}</div>'


def _worked(solution: Solution, told: list[Beat]) -> Iterator[str]:
    """A step with a reason comes in two presses: first what it finds and why, then its calculation."""
    done = ""
    for beat in told:
        aside = why_html(beat) + needs_html(solution, beat) + picture_html(solution, beat)
        if aside:
            yield _slide(done + _entry(beat.title, lines_html(["?"])), aside)
        done += _entry(beat.title, lines_html(beat.lines))
        yield _slide(
            done,
            crossing_html(solution) + number_line_html(solution)
            if beat is told[-1]
            else aside + column_html(solution, beat),
        )


def slides(solution: Solution, downwards: bool) -> list[str]:
    found = [_slide("")]
    around = solution.explanation
    if around and around.asked:
        chips = "".join(number_chip(solution, index) for index in range(len(solution.quantities)))
        known = _entry(tell("teacher.known"), f'<p class="needs">{chips}</p>')
        found += _slide(known), _slide(known + _entry(tell("student.asked"), lines_html(around.asked)))
    count = len(goals_downwards(solution)) if downwards else 0
    found += [_slide(downwards_html(solution, shown + 1)) for shown in range(count)]
    found += _worked(solution, beats(solution))
    return found + [_slide(methods) for methods in [methods_html(solution)] if methods]
