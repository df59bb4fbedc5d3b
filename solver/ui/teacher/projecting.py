"""The projection view. The arrow keys reveal a step at a time."""

from typing import Literal

import streamlit as st

from solver.explain.summary import status_sentence
from solver.limits import MAX_CHARACTERS
from solver.teaching.hints import goals_downwards
from solver.ui.markup import banner, paragraph
from solver.ui.session import interface_language, tell
from solver.ui.story import story_html
from solver.ui.teacher.board import slides
from solver.ui.teacher.desk import Desk
from solver.ui.teacher.what_if import show_what_if


def show_projection(desk: Desk) -> None:
    if desk.lesson.problems:
        _projection(desk)
    else:
        paragraph(tell("teacher.empty"))


def _move(desk: Desk, by: int, count: int) -> None:
    desk.revealed = max(0, min(desk.revealed + by, count - 1))


@st.fragment
def _projection(desk: Desk) -> None:
    state, taught = st.session_state, desk.problem.taught(desk.what_if)
    solution = taught or desk.problem.solution
    teachable = taught is not None and taught.status == "answered"
    deck = slides(solution, state.get("downwards", False)) if teachable else []
    controls = st.container(key="controls", horizontal=True, vertical_alignment="center", gap="xsmall")
    with controls:
        _show_controls(desk, len(deck))
        if len(goals_downwards(solution)) > 1 and taught:
            st.toggle(
                tell("teacher.downwards"), key="downwards", on_change=setattr, args=(desk, "revealed", 0)
            )
        changing = bool(taught and solution.quantities) and st.toggle(tell("teacher.what_if"), key="changing")
    if changing:
        show_what_if(desk)
    with st.container(key="projection"):
        if len(solution.text) <= MAX_CHARACTERS:
            size = "long" if len(solution.text.encode()) > 300 else "short"
            st.html(f'<div class="{size}">{story_html(solution)}</div>')
        if deck:
            st.html(deck[min(desk.revealed, len(deck) - 1)])
        else:
            banner(
                "unsure",
                status_sentence(solution, interface_language()) if taught else tell("teacher.not_ready"),
            )


def _show_controls(desk: Desk, count: int) -> None:
    last = len(desk.lesson.problems) - 1
    for name, key, by in (("back", "Left", -1), ("next", "Right", 1)):
        kind: Literal["primary", "secondary"] = "primary" if by > 0 else "secondary"
        st.button(tell(f"page.{name}"), name, type=kind, shortcut=key, on_click=_move, args=(desk, by, count))
    for name, key, target in (("previous", "Up", desk.current - 1), ("following", "Down", desk.current + 1)):
        idle = not 0 <= target <= last
        st.button(
            tell(f"teacher.{name}"), name, shortcut=key, disabled=idle, on_click=desk.turn_to, args=(target,)
        )
    place = tell("teacher.place", number=desk.current + 1, problems=last + 1)
    paragraph(f"{place} · {min(desk.revealed + 1, count)}/{count}" if count else place)
