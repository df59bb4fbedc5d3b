"""Add problems, see which are unsure, and save or open the lesson."""

import re
from dataclasses import replace
from functools import partial

import streamlit as st

from solver.files.lists import split_problems
from solver.files.reader import SUFFIXES
from solver.files.results import solve_rows
from solver.files.rows import Row
from solver.limits import UserError
from solver.teaching.lesson import LessonProblem
from solver.teaching.lesson_file import SUFFIX, read_lesson, write_lesson
from solver.ui.markup import banner, note, open_row
from solver.ui.models import shared_solver
from solver.ui.problem_set import uploaded_rows
from solver.ui.session import interface_language, tell
from solver.ui.teacher.desk import Desk
from solver.ui.teacher.editing import show_editor

_MOST_PROBLEMS = 100
_MARKS = {"answered": "●", "confirmed": "✓", "own": "✎", "unsure": "▲", "refused": "■"}


def show_preparing(desk: Desk) -> None:
    _show_file_bar(desk)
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


def _open(desk: Desk, key: str) -> None:
    if upload := st.session_state[key]:
        try:
            desk.lesson = read_lesson(upload.getvalue(), interface_language())
            desk.turn_to(0)
        except UserError as error:
            desk.message = f"{error} {tell('lesson.unchanged')}"
        st.session_state.opened += 1


def _retitle(desk: Desk, key: str) -> None:
    desk.lesson = replace(desk.lesson, title=st.session_state[key])


def _show_file_bar(desk: Desk) -> None:
    opened = st.session_state.setdefault("opened", 0)
    with st.container(horizontal=True, vertical_alignment="center"):
        key, label = f"title-{opened}", tell("teacher.title")
        st.text_input(
            label,
            desk.lesson.title,
            key=key,
            placeholder=label,
            label_visibility="collapsed",
            on_change=_retitle,
            args=(desk, key),
        )
        name = re.sub(r"[^\w -]", "", desk.lesson.title).strip()[:60] or "lesson"
        st.download_button(
            tell("teacher.save"),
            lambda: write_lesson(desk.lesson),
            name + SUFFIX,
            "application/octet-stream",
            key="save",
            disabled=not desk.lesson.problems,
            on_click="ignore",
        )
        with st.popover(tell("teacher.open"), key=f"opening-{opened}"):
            key = f"lesson-file-{opened}"
            st.file_uploader(tell("teacher.open_help"), key=key, on_change=_open, args=(desk, key))


def _show_adding(desk: Desk, batch: int) -> None:
    left, right = st.columns([3, 2], gap="medium")
    pasted = left.text_area(tell("teacher.paste"), key=f"pasted-{batch}", height=150, persist_state="session")
    upload = right.file_uploader(tell("set.upload"), type=SUFFIXES, key=f"problems-{batch}")
    rows: list[Row] = list(split_problems(pasted.splitlines()))
    try:
        rows += uploaded_rows(upload.name, upload.getvalue()) if upload else []
    except UserError as error:
        banner("unsure", str(error))
        return
    if not st.button(tell("teacher.add_button"), "add", type="primary"):
        return
    count = len(desk.lesson.problems)
    if not rows or count + len(rows) > _MOST_PROBLEMS:
        banner(
            "unsure",
            tell(
                "teacher.too_many" if rows else "set.nothing", limit=_MOST_PROBLEMS, found=count + len(rows)
            ),
        )
        return
    bar, added = st.progress(0.0, tell("page.working")), []
    for solution in solve_rows(shared_solver(), rows):
        added.append(LessonProblem.of(solution))
        bar.progress(len(added) / len(rows), tell("set.progress", done=len(added), total=len(rows)))
    desk.splice(count, count, *added)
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
    note("teacher.unsaved")
