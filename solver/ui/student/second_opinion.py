"""The assistant's part in a pupil's problem."""

import streamlit as st

from solver.explain.assisted import assistant_sentence
from solver.ui.assistant import show_waiting
from solver.ui.markup import paragraph
from solver.ui.session import interface_language, tell
from solver.ui.student.open_problem import OpenProblem, is_surer


def show_second_opinion(problem: OpenProblem) -> None:
    """New hints wait for a tap, since they would take the place of a box in which the pupil may be typing."""
    opinion, progress = st.session_state.problem.opinion, problem.progress
    if progress.handed and progress.handed.assisted:
        paragraph(tell("assistant.in_lesson"))
    elif record := problem.as_solved.assistant:
        paragraph(assistant_sentence(record, interface_language()))
    elif opinion and not opinion.done():
        show_waiting([opinion])
    elif opinion and is_surer(opinion.result(), st.session_state.problem.as_solved):
        st.button(
            tell("assistant.take_help"),
            "take-help",
            type="primary",
            width="stretch",
            on_click=progress.take_help,
        )
