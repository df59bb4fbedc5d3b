"""The Student page below its text box."""

import streamlit as st

from solver.limits import MAX_CHARACTERS
from solver.teaching.checking.check import check_work
from solver.teaching.checking.part_labels import meant_for
from solver.ui.markup import banner, note
from solver.ui.session import choice, interface_language, tell
from solver.ui.story import story_html
from solver.ui.student.doubt import show_doubt, show_unticking
from solver.ui.student.ladder import show_ladder, show_plan
from solver.ui.student.open_problem import OpenProblem, try_similar
from solver.ui.student.second_opinion import show_second_opinion

_LONGEST_PINNED = 260  # in bytes; a longer story would cover the hints on a phone


def show_help(problem: OpenProblem | None) -> None:
    if problem is None:
        note("student.privacy")
        return
    solution = problem.solution
    if len(solution.text) <= MAX_CHARACTERS:
        is_short = len(solution.text.encode()) + 40 * solution.text.count("\n") <= _LONGEST_PINNED
        st.container(key="pinned" if is_short else "unpinned").html(story_html(solution))
    with st.container():
        show_second_opinion(problem)
    if problem.progress.dropped and solution.status != "unsure":
        show_unticking(problem)
    if solution.status != "answered":
        show_doubt(problem)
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
    if progress.handed and progress.handed.confidence == 1:
        note("handout.from_teacher")
    elif solution.model or progress.handed:
        note("student.caveat")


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
        solution = meant_for(problem.whole or problem.as_solved, problem.as_solved, progress.working)
        check = check_work(solution, progress.working, interface_language())
        tone = {"right": "right", "on_track": "answered", "wrong": "unsure"}.get(check.verdict, "refused")
        banner(tone, check.message, tell(f"student.is_{check.verdict}"))
