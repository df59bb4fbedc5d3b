"""Take in a class's sheet, and mark it against the open lesson."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from solver.files.reader import read_tables
from solver.files.uploads import as_file
from solver.limits import UserError, WordedError
from solver.teaching.classwork.grid import Column, Mistake, mark_problem
from solver.teaching.classwork.sheet import ClassSheet, read_sheet
from solver.teaching.classwork.workbook import blank_sheet, marks_workbook
from solver.teaching.lesson import Lesson
from solver.ui.markup import banner, note, paragraph
from solver.ui.session import interface_language, tell
from solver.ui.teacher.class_grid import show_grid, show_mistake, show_mistakes, show_set_apart
from solver.ui.teacher.desk import Desk

_SUFFIXES = ("xlsx", "csv", "tsv", "txt")


@dataclass
class ClassWork:
    """A sheet and its marks. They live in the session alone, and go with it."""

    sheet: ClassSheet
    texts: list[str]  # of the lesson's problems when the sheet was read
    lesson: Lesson | None = None  # as it was when the sheet was marked
    columns: list[Column] = field(default_factory=list)
    projected: tuple[Column, Mistake] | None = None


def show_marking(desk: Desk) -> None:
    if not desk.lesson.problems:
        paragraph(tell("teacher.empty"))
        return
    work: ClassWork | None = st.session_state.get("class_work")
    texts = [problem.solution.text for problem in desk.lesson.problems]
    # After a problem is moved or replaced, the sheet's numbers would name other problems.
    if work is None or any(texts[i : i + 1] != work.texts[i : i + 1] for i in work.sheet.problems):
        _ask_for_sheet(texts)
        return
    if work.lesson is not desk.lesson:
        _mark(work, desk.lesson)
    if work.projected:
        st.button(tell("marks.back"), "back-to-class", on_click=setattr, args=(work, "projected", None))
        show_mistake(*work.projected)
        return
    _show_bar(work)
    show_grid(work.sheet, work.columns)
    show_mistakes(work.sheet, work.columns, lambda *chosen: setattr(work, "projected", chosen))
    show_set_apart(work.sheet, work.columns)


def _ask_for_sheet(texts: list[str]) -> None:
    lang = interface_language()
    note("marks.help")
    left, right = st.columns([3, 2], gap="medium")
    pasted = left.text_area(tell("marks.paste"), key="class-pasted", height=150)
    upload = right.file_uploader(tell("marks.upload"), type=_SUFFIXES, key="class-upload")
    with st.container(horizontal=True):
        pressed = st.button(tell("marks.mark"), "mark-class", type="primary")
        blank = partial(blank_sheet, len(texts), lang)
        st.download_button(tell("marks.blank_sheet"), blank, "class.xlsx", on_click="ignore")
    note("marks.privacy")
    if not pressed:
        return
    files = [(upload.name, upload.getvalue())] if upload else []
    files += [("pasted.tsv", pasted.encode("utf-8-sig", "replace"))] * bool(pasted.strip())
    try:
        if not files:
            raise WordedError("sheet_nothing")
        tables = [table for name, content in files for table in _tables(name, content)]
        st.session_state.class_work = ClassWork(read_sheet(tables, texts), texts)
    except UserError as error:
        banner("unsure", error.told(lang))
        return
    st.rerun()


def _tables(name: str, content: bytes) -> list[list[list[str]]]:
    with as_file(name, content) as path:
        return read_tables(path)


def _mark(work: ClassWork, lesson: Lesson) -> None:
    bar, indices, columns = st.progress(0.0, tell("page.working")), sorted(work.sheet.problems), []
    for index in indices:
        columns.append(mark_problem(work.sheet, index, lesson.problems[index]))
        bar.progress(
            len(columns) / len(indices), tell("marks.progress", done=len(columns), total=len(indices))
        )
    bar.empty()
    work.lesson, work.columns, work.projected = lesson, columns, None


def _show_bar(work: ClassWork) -> None:
    with st.container(horizontal=True):
        marks = partial(marks_workbook, work.sheet, work.columns, interface_language())
        st.download_button(tell("marks.download"), marks, "marks.xlsx", type="primary", on_click="ignore")
        st.button(tell("marks.another"), "another", on_click=st.session_state.pop, args=("class_work",))
    unsure = [c.index + 1 for c in work.columns if c.solution.status != "answered" and not c.solution.read_as]
    if unsure:
        banner("unsure", tell("marks.not_ready", numbers=", ".join(map(str, unsure))))
    if work.sheet.left_out:
        note("marks.left_out", columns=", ".join(name[:40] for name in work.sheet.left_out[:20]))
