"""Readings side by side, each as named steps with one button."""

from collections.abc import Callable, Sequence
from html import escape

import streamlit as st

from solver.explain.assisted import ASSISTANTS_MARK
from solver.explain.summary import answer_line
from solver.solution import Solution
from solver.teaching.beats import beats
from solver.teaching.hints import goal_name
from solver.ui.explanation_view import lines_html
from solver.ui.session import interface_language, tell


def _outline(reading: Solution, with_answers: bool) -> list[tuple[str, Sequence[str]]]:
    """A system is told by its equations, since solving them says nothing of the story."""
    if reading.explanation and reading.explanation.set_up:
        count = len(reading.explanation.set_up) + bool(reading.explanation.lets)
        return [(beat.why, beat.lines) for beat in beats(reading)[:count]]
    return [
        (goal_name(reading, index), [step.text if with_answers else step.expression])
        for index, step in enumerate(reading.steps)
        if step.value or with_answers
    ]


def show_readings(
    readings: Sequence[Solution], key: str, button: str, pick: Callable[[int], None], with_answers: bool
) -> None:
    for index, (reading, column) in enumerate(zip(readings, st.columns(len(readings)), strict=True)):
        with column.container(border=True, height="stretch", gap="xsmall"):
            heading = tell("readings.reading", number=index + 1)
            heading += ASSISTANTS_MARK * bool(reading.assistant and reading.assistant.plan == reading.plan)
            heading += f" · {answer_line(reading, interface_language())}" * with_answers
            steps = "".join(
                f'<p class="why">{escape(name)}</p>{lines_html(lines)}'
                for name, lines in _outline(reading, with_answers)
            )
            st.html(
                f'<div class="beat reading" lang="{reading.lang}"><h3>{escape(heading)}</h3>{steps}</div>'
            )
            st.button(tell(button), f"reading-{key}-{index}", width="stretch", on_click=pick, args=(index,))
