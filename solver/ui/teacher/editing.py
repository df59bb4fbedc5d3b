"""One problem of the lesson: confirm it, or correct its numbers, equation, step names or text."""

from dataclasses import replace
from fractions import Fraction

import streamlit as st

from solver.algebra.parser import NotAFormula
from solver.algebra.prefix import read_value
from solver.explain.summary import answer_line, status_sentence
from solver.explain.wording import reason
from solver.files.results import solve_rows
from solver.files.rows import Row
from solver.limits import MAX_CHARACTERS, Refusal
from solver.teaching.entries import entry, read_entry
from solver.teaching.lesson import LessonProblem
from solver.teaching.readings import readings
from solver.ui.corrections import in_context
from solver.ui.explanation_view import show_explanation
from solver.ui.labs import shared_solver
from solver.ui.markup import banner, note, paragraph
from solver.ui.readings import show_readings
from solver.ui.session import interface_language, tell
from solver.ui.story import story_html
from solver.ui.teacher.constants import show_constants
from solver.ui.teacher.desk import Desk


def _adopt(desk: Desk, problem: LessonProblem) -> None:
    desk.change(problem)
    st.rerun()


def show_editor(desk: Desk) -> None:
    problem, lang = desk.problem, interface_language()
    solution, state = problem.solution, problem.state
    if len(solution.text) <= MAX_CHARACTERS:
        st.html(story_html(solution))
    sentence = (
        tell(f"teacher.is_{state}") if state in ("own", "confirmed") else status_sentence(solution, lang)
    )
    answer = f" · {answer_line(solution, lang)}" if problem.taught() else ""
    banner(
        state if state in ("unsure", "refused") else "answered", sentence, tell(f"status.{state}") + answer
    )
    if problem.corrected:
        note("numbers.corrected")
    offers_readings = _show_choice(desk)
    with st.container(horizontal=True):
        if state in ("unsure", "confirmed") and not offers_readings:
            changed = replace(problem, confirmed=not problem.confirmed, picked=())
            label = tell("teacher.withdraw" if problem.confirmed else "teacher.confirm")
            st.button(label, "confirm", on_click=desk.change, args=(changed,))
        if desk.current:
            before = desk.lesson.problems[desk.current - 1]
            st.button(
                tell("teacher.up"),
                "up",
                on_click=desk.splice,
                args=(desk.current - 1, desk.current + 1, problem, before),
            )
        with st.popover(tell("teacher.remove"), key=f"remove-{desk.serial}"):
            st.button(
                tell("teacher.really_remove"),
                "remove",
                on_click=desk.splice,
                args=(desk.current, desk.current + 1),
            )
    show_constants(desk)
    views = {"equation": _edit_equation, "text": _edit_text}
    views = {**({"numbers": _edit_numbers} if solution.quantities and not solution.read_as else {}), **views}
    if solution.explanation:
        views = {"solution": _preview, **views, "names": _edit_names}
    tabs = st.tabs([tell(f"teacher.tab_{name}") for name in views], key=f"editing-{desk.serial}")
    for tab, show in zip(tabs, views.values(), strict=True):
        with tab:
            show(desk)


def _show_choice(desk: Desk) -> bool:
    """Offer the readings of the first story in doubt. Return whether there is a choice to make."""
    problem = desk.problem
    place, story = next(iter(problem.undecided()), (0, None))
    offered = readings(story) if story else []
    if not story or len(offered) < (1 if problem.solution.parts else 2):
        return False
    note("readings.pick_part" if problem.solution.parts else "readings.pick", part=story.id)
    show_readings(
        offered,
        str(desk.serial),
        "readings.this_one",
        lambda index: desk.change(problem.with_reading(place, offered[index])),
        with_answers=True,
    )
    return True


def _preview(desk: Desk) -> None:
    if desk.problem.state == "unsure":
        note("teacher.guess")
    show_explanation(desk.problem.renamed(desk.problem.solution))


def _edit_numbers(desk: Desk) -> None:
    solution, typed = desk.problem.solution, []
    with st.form(f"numbers-{desk.serial}", border=False):
        for index, quantity in enumerate(solution.quantities):
            with st.container(horizontal=True, vertical_alignment="center"):
                label, value = (
                    tell("numbers.value", number=index + 1),
                    entry(solution.text, quantity),
                )
                typed.append(
                    st.text_input(
                        label,
                        value,
                        key=f"number-{desk.serial}-{index}",
                        label_visibility="collapsed",
                        width=120,
                    )
                )
                paragraph(in_context(solution.text, quantity) + " ✎" * (index in desk.problem.corrected))
        if not st.form_submit_button(tell("numbers.again")):
            return
    values: dict[int, Fraction] = {}
    for index, (text, quantity) in enumerate(zip(typed, solution.quantities, strict=True)):
        try:
            value_typed = read_entry(text, solution.text, quantity)
        except Refusal:
            banner("unsure", tell("numbers.invalid", number=index + 1))
            return
        if value_typed != read_value(quantity.value):
            values[index] = value_typed
    try:
        if values:
            _adopt(desk, desk.problem.with_numbers(values, shared_solver()))
    except Refusal as refusal:
        banner("unsure", reason(refusal, interface_language()).message)


def _edit_equation(desk: Desk) -> None:
    problem = desk.problem
    with st.form(f"equation-{desk.serial}", border=False):
        typed = st.text_area(tell("teacher.equation"), problem.formula(), key=f"formula-{desk.serial}")
        note("teacher.equation_help")
        with st.container(horizontal=True):
            use = st.form_submit_button(tell("teacher.use_equation"), type="primary")
            if problem.equation and st.form_submit_button(tell("teacher.use_model")):
                _adopt(desk, problem.solved_again(shared_solver()))
    if not use:
        return
    try:
        changed = problem.with_equation(typed)
    except NotAFormula:
        banner("unsure", tell("teacher.no_formula"))
    except Refusal as refusal:
        banner("unsure", reason(refusal, interface_language()).message)
    else:
        if changed.state == "refused":
            banner("unsure", status_sentence(changed.solution, interface_language()))
        else:
            _adopt(desk, changed)


def _edit_names(desk: Desk) -> None:
    problem, names = desk.problem, {}
    with st.form(f"names-{desk.serial}", border=False):
        note("teacher.names_help")
        for index, step in enumerate(problem.solution.steps):
            with st.container(horizontal=True, vertical_alignment="center"):
                name = st.text_input(
                    tell("teacher.name", number=index + 1),
                    problem.names.get(index, ""),
                    key=f"name-{desk.serial}-{index}",
                    placeholder=step.goal,
                    label_visibility="collapsed",
                )
                paragraph(step.text)
            if name.strip():
                names[index] = name.strip()
        if st.form_submit_button(tell("teacher.use_names"), type="primary"):
            _adopt(desk, replace(problem, names=names))


def _edit_text(desk: Desk) -> None:
    solution = desk.problem.solution
    with st.form(f"text-{desk.serial}", border=False):
        text = st.text_area(tell("teacher.text"), solution.text, key=f"story-{desk.serial}")
        note("teacher.text_help")
        if st.form_submit_button(tell("teacher.use_text")) and text != solution.text:
            [solved] = solve_rows(
                shared_solver(), [Row(solution.id or "", text)]
            )  # a gap still holds it back
            _adopt(desk, LessonProblem.of(solved))
