"""The lesson's title, and saving, opening or starting one. Unsaved work is never replaced without asking."""

import re
from dataclasses import replace

import streamlit as st

from solver.limits import UserError
from solver.teaching.lesson import Lesson
from solver.teaching.lesson_file import SUFFIX, read_lesson, write_lesson
from solver.ui.markup import banner
from solver.ui.session import interface_language, tell
from solver.ui.teacher.desk import Desk


def _open(desk: Desk, key: str) -> None:
    if upload := st.session_state[key]:
        try:
            desk.offer(read_lesson(upload.getvalue()))
        except UserError as error:
            desk.message = f"{error.told(interface_language())} {tell('lesson.unchanged')}"
        st.session_state.uploads += 1


def _retitle(desk: Desk, key: str) -> None:
    desk.lesson = replace(desk.lesson, title=st.session_state[key])


def show_lesson_bar(desk: Desk) -> None:
    uploads = st.session_state.setdefault("uploads", 0)
    with st.container(horizontal=True, vertical_alignment="center"):
        key, label = f"title-{desk.opened}", tell("teacher.title")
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
            on_click=desk.mark_saved,
        )
        with st.popover(tell("teacher.open"), key=f"opening-{uploads}"):
            key = f"lesson-file-{uploads}"
            st.file_uploader(tell("teacher.open_help"), key=key, on_change=_open, args=(desk, key))
        st.button(
            tell("teacher.new"),
            "new-lesson",
            disabled=not desk.lesson.problems,
            on_click=desk.offer,
            args=(Lesson(),),
        )
    if desk.offered is not None:
        banner("unsure", tell("teacher.replace_unsaved"))
        with st.container(horizontal=True):
            st.button(
                tell("teacher.keep"), "keep", type="primary", on_click=setattr, args=(desk, "offered", None)
            )
            st.button(tell("teacher.discard"), "discard", on_click=desk.open, args=(desk.offered,))
