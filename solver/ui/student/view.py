"""The Student page below its text box."""

import streamlit as st

from solver.explain.summary import status_sentence
from solver.limits import MAX_CHARACTERS
from solver.teaching.beats import beats
from solver.teaching.checking.check import check_work
from solver.ui.explanation_view import beat_html
from solver.ui.markup import banner, note
from solver.ui.session import choice, interface_language, tell
from solver.ui.story import story_html
from solver.ui.student.ladder import show_asked, show_ladder, show_plan
from solver.ui.student.open_problem import OpenProblem, try_similar

_LONGEST_PINNED = 260  # in bytes; a longer story would cover the hints on a phone


def show_help(problem: OpenProblem | None) -> None:
    if problem is None:
        note("student.privacy")
        return
    solution = problem.solution
    if len(solution.text) <= MAX_CHARACTERS:
        is_short = len(solution.text.encode()) + 40 * solution.text.count("\n") <= _LONGEST_PINNED
        st.container(key="pinned" if is_short else "unpinned").html(story_html(solution))
    if solution.status != "answered":
        _show_doubt(problem)
        if solution.status == "unsure" or solution.read_as:  # a slip shows without the solver's answer
            _show_marking(problem)
        return
    if solution.read_as:
        note("status.read_as", formula=solution.read_as, then="")
    views, progress = {"hints": show_ladder, "plan": show_plan, "check": _show_marking}, problem.progress
    start = progress.view if progress.view in views else ""
    progress.view = choice(f"student_view-{problem.key}", tuple(views), "student", "stretch", start)
    views[progress.view](problem)
    st.button(tell("student.similar"), "similar", width="stretch", on_click=try_similar, args=(problem,))
    if problem.has_no_similar:
        note("student.no_similar")
    if solution.model:
        note("student.caveat")


def _show_doubt(problem: OpenProblem) -> None:
    solution = problem.solution
    # Some doubts quote the guessed calculation, which is no hint to be trusted.
    quotes = solution.reason and solution.reason.code == "doubtful_step"
    cause = tell("reason.low_confidence") if quotes else status_sentence(solution, interface_language())
    banner(solution.status, cause, tell(f"student.{solution.status}"))
    if solution.status == "refused":
        return
    note("student.what_now")
    show_asked(problem)
    if st.toggle(tell("student.guess"), key=f"guess-{problem.key}"):
        banner("unsure", tell("status.guess"))
        st.html("".join(beat_html(solution, beat) for beat in beats(solution)))


def _show_marking(problem: OpenProblem) -> None:
    progress = problem.progress
    key = f"working-{problem.key}"
    # Outside a form, and with a callback, so that the click which leaves this view also hands over the text.
    st.text_area(
        tell("student.working"),
        progress.working,
        key=key,
        placeholder=tell("student.working_example"),
        on_change=lambda: setattr(progress, "working", st.session_state[key]),
    )
    if st.button(tell("student.mark"), "mark", type="primary", width="stretch"):
        progress.checked = progress.working
    if progress.checked == progress.working:
        check = check_work(problem.as_solved, progress.working, interface_language())
        tone = {"right": "right", "on_track": "answered", "wrong": "unsure"}.get(check.verdict, "refused")
        banner(tone, check.message, tell(f"student.is_{check.verdict}"))
