"""Help with a problem that the solver is unsure of: what is asked and known, and readings to follow."""

from dataclasses import replace
from html import escape

import streamlit as st

from solver.explain.report import read_quantities
from solver.explain.summary import status_sentence
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.ui.corrections import in_context
from solver.ui.markup import banner, note, paragraph
from solver.ui.readings import show_readings
from solver.ui.session import interface_language, tell
from solver.ui.story import clause_around
from solver.ui.student.ladder import show_asked, show_ladder
from solver.ui.student.open_problem import OpenProblem, Progress

# These quote a guess, which is no hint to be trusted, or give advice that a pupil cannot act on.
_OUR_OWN_DOUBTS = ("doubtful_step", "no_option", "two_readings", "low_confidence")


def show_doubt(problem: OpenProblem) -> None:
    solution = problem.as_solved
    is_ours = solution.reason and solution.reason.code in _OUR_OWN_DOUBTS
    cause = (
        tell("readings.start")
        if is_ours
        else status_sentence(replace(solution, assistant=None), interface_language())
    )
    if problem.progress.reading:
        banner("unsure", tell("readings.unconfirmed_help"), tell("readings.unconfirmed"))
        show_ladder(problem)
        st.button(tell("readings.back"), "readings", width="stretch", on_click=problem.follow, args=(None,))
        return
    banner(solution.status, cause, tell(f"student.{solution.status}"))
    if solution.status == "refused":
        return
    show_asked(problem)
    _show_known(solution)
    show_unticking(problem)
    if problem.readings and st.toggle(tell("readings.compare"), key=f"guess-{problem.key}"):
        note("readings.compare_help")
        show_readings(problem.readings, problem.key, "readings.follow", problem.follow, with_answers=False)


def _show_known(solution: Solution) -> None:
    clauses = (quantity.text.join(clause_around(solution.text, quantity)) for quantity in solution.quantities)
    facts = "".join(f"<li>{escape(clause)}</li>" for clause in dict.fromkeys(clauses))
    st.html(f'<div class="beat card"><h3>{tell("teacher.known")}</h3><ul>{facts}</ul></div>')


def show_unticking(problem: OpenProblem) -> None:
    progress = problem.progress
    quantities = read_quantities(read_problem(progress.text))
    keys = [f"use-{problem.key}-{index}" for index in range(len(quantities))]

    def solve_again() -> None:
        dropped = tuple(index for index, key in enumerate(keys) if not st.session_state[key])
        if dropped != progress.dropped:
            problem.trail.go_to(Progress(progress.text, working=progress.working, dropped=dropped))

    if progress.dropped:
        note(
            "readings.left_out",
            numbers=", ".join(q.text for i, q in enumerate(quantities) if i in progress.dropped),
        )
    with st.expander(tell("readings.untick")), st.form(f"untick-{problem.key}", border=False):
        note("readings.untick_help")
        for index, (quantity, key) in enumerate(zip(quantities, keys, strict=True)):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.checkbox(tell("numbers.use"), index not in progress.dropped, key=key)
                paragraph(in_context(progress.text, quantity))
        st.form_submit_button(tell("numbers.again"), on_click=solve_again)
