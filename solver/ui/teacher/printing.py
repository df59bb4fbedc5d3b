"""Make a worksheet from the lesson or by topic, look at it, and save it."""

import secrets
from functools import partial

import streamlit as st

from solver.corpora.exercises import TOPICS
from solver.explain.summary import answer_line
from solver.teaching.sheets.formats import SHEET_WRITERS
from solver.teaching.typeset import printed_story
from solver.teaching.worksheet import (
    MOST_PROBLEMS,
    VERSION_NAMES,
    Worksheet,
    from_problems,
    from_topic,
    grades_of,
    remarks,
)
from solver.ui.labs import shared_solver
from solver.ui.markup import banner, listing, note, paragraph
from solver.ui.session import choice, interface_language, tell
from solver.ui.teacher.desk import Desk


def show_printing(desk: Desk) -> None:
    lang, lesson, state = interface_language(), desk.lesson, st.session_state
    sources = ("lesson", "topic") if lesson.problems else ("topic",)
    source = choice(f"source{len(sources)}", sources, "sheet")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if source == "topic":
            names = {topic: tell(f"topic.{topic or 'any'}") for topic in ("", *TOPICS)}
            topic = (
                st.selectbox(tell("sheet.topic"), names, format_func=names.__getitem__, key=f"topic-{lang}")
                or None
            )
            grade = st.selectbox(tell("sheet.grade"), grades_of(topic, lang), key=f"grade-{topic}", width=110)
            count = st.number_input(tell("sheet.count"), 1, MOST_PROBLEMS, 8, key="count", width=130)
        versions = st.number_input(
            tell("sheet.versions"), 1, len(VERSION_NAMES), 2, key="versions", width=130
        )
        make = st.button(tell("sheet.make"), "make", type="primary")
    note(f"sheet.{source}_help")
    settings = lang, versions, (topic, grade, count) if source == "topic" else lesson
    if make:
        with st.spinner(tell("page.working")):
            seed = secrets.randbits(32)
            state.sheet = (
                from_topic(shared_solver(), topic, grade, count, "", lang, versions, seed)
                if source == "topic"
                else from_problems(lesson.problems, lesson.title, lang, versions, seed)
            )
            state.sheet_of = settings
    # An older sheet is of another topic, or may hold a solution that she has since withdrawn.
    if "sheet" in state and state.sheet_of == settings:
        _show_sheet(state.sheet)


def _show_sheet(sheet: Worksheet) -> None:
    for remark in remarks(sheet, interface_language()):
        banner("unsure", remark)
    if not sheet.versions:
        paragraph(tell("sheet.nothing"))
        return
    with st.container(horizontal=True):
        for suffix, write in SHEET_WRITERS.items():
            label = tell("set.save", format=suffix)
            st.download_button(label, partial(write, sheet), f"worksheet.{suffix}", on_click="ignore")
    rows = [
        (f"{number}{name}", printed_story(solution), answer_line(solution, sheet.lang))
        for number, row in enumerate(zip(*sheet.versions, strict=True), start=1)
        for name, solution in zip(VERSION_NAMES if len(row) > 1 else [""], row, strict=False)
    ]
    listing(rows, [tell(key) for key in ("set.id", "set.text", "status.answer")], tight=[0])
