"""Add problems, and see which are unsure."""

from functools import partial

import streamlit as st

from solver.files.reader import SUFFIXES
from solver.files.results import solve_rows
from solver.limits import MAX_LESSON_PROBLEMS, UserError
from solver.teaching.lesson import LessonProblem
from solver.ui.assistant import show_recipient, show_waiting
from solver.ui.drafts import given_drafts, show_drafts
from solver.ui.labs import shared_solver
from solver.ui.markup import banner, note, open_row
from solver.ui.session import interface_language, tell
from solver.ui.teacher.desk import Desk, keep_place
from solver.ui.teacher.editing import show_editor
from solver.ui.teacher.lesson_bar import show_lesson_bar

_MARKS = {"answered": "●", "confirmed": "✓", "own": "✎", "unsure": "▲", "refused": "■"}


def show_preparing(desk: Desk) -> None:
    keep_place(desk)
    show_lesson_bar(desk)
    if desk.message:
        banner("unsure", desk.message)
        desk.message = ""
    batch = st.session_state.setdefault("batch", 0)
    with st.expander(
        tell("teacher.add"), not desk.lesson.problems, key=f"add-{batch}-{bool(desk.lesson.problems)}"
    ):
        _show_adding(desk, batch)
    if desk.lesson.problems:
        left, right = st.columns([2, 5], gap="medium")
        with left:
            _show_list(desk)
        with right:
            show_editor(desk)


def _show_adding(desk: Desk, batch: int) -> None:
    left, right = st.columns([3, 2], gap="medium")
    pasted = left.text_area(tell("teacher.paste"), key=f"pasted-{batch}", height=150, persist_state="session")
    upload = right.file_uploader(tell("set.upload"), type=SUFFIXES, key=f"problems-{batch}")
    try:
        drafts = given_drafts("lesson", pasted, upload)
    except UserError as error:
        banner("unsure", error.told(interface_language()))
        return
    show_recipient()
    adds = st.button(tell("teacher.add_button"), "add", type="primary")
    show_drafts(drafts)
    if not adds:
        return
    rows = [row for draft in drafts for row in draft.rows]
    count = len(desk.lesson.problems)
    if not rows or count + len(rows) > MAX_LESSON_PROBLEMS:
        banner(
            "unsure",
            tell(
                "teacher.too_many" if rows else "set.nothing",
                limit=MAX_LESSON_PROBLEMS,
                found=count + len(rows),
            ),
        )
        return
    bar, added = st.progress(0.0, tell("page.working")), []
    for solution in solve_rows(shared_solver(), rows):
        added.append(LessonProblem.of(solution))
        bar.progress(len(added) / len(rows), tell("set.progress", done=len(added), total=len(rows)))
    desk.splice(count, count, *added)
    for row, problem in zip(rows, added, strict=True):
        if not row.doubt:  # no assistant can tell whether a picture was read rightly
            desk.ask_assistant(problem)
    st.session_state.batch += 1
    st.rerun()


def _show_list(desk: Desk) -> None:
    problems = desk.lesson.problems
    waiting = sum(problem.state in ("unsure", "refused") for problem in problems)
    note("teacher.summary", ready=len(problems) - waiting, waiting=waiting)
    with st.container(gap="xsmall"):
        for index, problem in enumerate(problems):
            state = f"{index + 1}. {_MARKS[problem.state]} {tell(f'status.{problem.state}')}"
            classes = problem.state + " current" * (index == desk.current)
            open_row(index, classes, state, problem.solution.text, partial(desk.turn_to, index))
    if desk.opinions:
        show_waiting([opinion for _, opinion in desk.opinions])
    note("teacher.unsaved")
