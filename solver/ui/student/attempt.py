"""The student's problem. It lives in the address, so a reload keeps it and the server stores nothing."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

import streamlit as st

from solver.limits import MAX_CHARACTERS
from solver.solution import Solution
from solver.teaching.checking.check import Check
from solver.teaching.hints import Depth
from solver.teaching.worksheet import similar_problem
from solver.ui.errors import errors_shown
from solver.ui.models import shared_solver
from solver.ui.session import tell


@dataclass
class Attempt:
    solution: Solution
    serial: int  # keys the widgets that belong to this problem
    knows_asked: bool = False
    shown: dict[int, Depth] = field(default_factory=dict)  # by beat
    tries: dict[int, str] = field(default_factory=dict)  # by beat: the wording key of how the last one went
    check: Check | None = None
    has_no_similar: bool = False


def _ask(text: str) -> None:
    st.session_state.update(asked_text=text, student_text=text)
    st.query_params.pop("work", None)


def try_similar(attempt: Attempt) -> None:
    with errors_shown():
        similar = similar_problem(shared_solver(), attempt.solution, Random())
        if similar:
            _ask(similar.text)
        attempt.has_no_similar = similar is None


def ask_for_attempt() -> Attempt | None:
    state = st.session_state
    state.setdefault("asked_text", st.query_params.get("q", ""))
    state.setdefault("student_text", state.asked_text)
    text = state.asked_text
    with (
        st.expander(tell("student.another"), key=f"ask-{hash(text)}") if text.strip() else st.container(),
        st.form("ask", border=False),
    ):
        st.text_area(tell("student.problem"), key="student_text", placeholder=tell("student.placeholder"))
        st.form_submit_button(
            tell("student.help"),
            type="primary",
            width="stretch",
            key="help",
            on_click=lambda: _ask(state.student_text),
        )
    if not text.strip() or len(text) > MAX_CHARACTERS:
        st.query_params.pop("q", None)
    elif st.query_params.get("q") != text:
        st.query_params["q"] = text
    previous: Attempt | None = state.get("attempt")
    if not text.strip():
        return None
    if previous is None or previous.solution.text != text:
        with st.spinner(tell("page.working")):
            state.attempt = Attempt(shared_solver().solve(text), previous.serial + 1 if previous else 0)
    attempt: Attempt = state.attempt
    return attempt
