"""The Student page below its text box."""

import streamlit as st

from solver.explain.summary import status_sentence
from solver.limits import MAX_CHARACTERS, MAX_FORMULA_CHARACTERS
from solver.teaching.beats import beats
from solver.teaching.checking.check import check_work
from solver.ui.markup import banner, note
from solver.ui.session import choice, interface_language, tell
from solver.ui.story import story_html
from solver.ui.student.attempt import Attempt, try_similar
from solver.ui.student.ladder import show_asked, show_ladder, show_plan
from solver.ui.worked import beat_html


def show_attempt(attempt: Attempt | None) -> None:
    if attempt is None:
        note("student.privacy")
        return
    solution = attempt.solution
    if len(solution.text) <= MAX_CHARACTERS:
        st.container(key="pinned").html(story_html(solution))
    if solution.status != "answered":
        _show_doubt(attempt)
        return
    view = choice("student_view", ("hints", "plan", "check"), "student", width="stretch")
    {"hints": show_ladder, "plan": show_plan, "check": _show_marking}[view](attempt)
    st.button(tell("student.similar"), "similar", width="stretch", on_click=try_similar, args=(attempt,))
    if attempt.has_no_similar:
        note("student.no_similar")
    if solution.model:
        note("student.caveat")


def _show_doubt(attempt: Attempt) -> None:
    solution = attempt.solution
    # Some doubts quote the guessed calculation, which is no hint to be trusted.
    quotes = solution.reason and solution.reason.code == "doubtful_step"
    cause = tell("reason.low_confidence") if quotes else status_sentence(solution, interface_language())
    banner(solution.status, cause, tell(f"student.{solution.status}"))
    if solution.status == "refused":
        return
    note("student.what_now")
    show_asked(attempt)
    if st.toggle(tell("student.guess"), key=f"guess-{attempt.serial}"):
        banner("unsure", tell("status.guess"))
        st.html("".join(beat_html(solution, beat) for beat in beats(solution)))


def _show_marking(attempt: Attempt) -> None:
    with st.form("marking", border=False):
        working = st.text_area(
            tell("student.working"),
            st.query_params.get("work", ""),
            key=f"working-{attempt.serial}",
            placeholder=tell("student.working_example"),
        )
        if st.form_submit_button(tell("student.mark"), type="primary", width="stretch", key="mark"):
            attempt.check = check_work(attempt.solution, working, interface_language())
            st.query_params["work"] = working[:MAX_FORMULA_CHARACTERS]
    if check := attempt.check:
        tone = {"right": "right", "on_track": "answered", "wrong": "unsure"}.get(check.verdict, "refused")
        banner(tone, check.message, tell(f"student.is_{check.verdict}"))
