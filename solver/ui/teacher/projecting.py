"""The projection view. The arrow keys reveal a step at a time."""

import streamlit as st

from solver.explain.summary import status_sentence
from solver.explain.wordless import in_language
from solver.limits import MAX_CHARACTERS
from solver.resources import ASSETS
from solver.teaching.hints import goals_downwards
from solver.teaching.methods import by_method
from solver.ui.markup import banner, paragraph
from solver.ui.method_switch import choose_method
from solver.ui.session import interface_language, tell
from solver.ui.story import story_html
from solver.ui.teacher.board import slides
from solver.ui.teacher.desk import Desk, keep_place
from solver.ui.teacher.what_if import show_what_if


def show_projection(desk: Desk) -> None:
    if not st.session_state.get("changing"):  # the switch is off again after a visit to another view
        desk.what_if.clear()
    if desk.lesson.problems:
        _projection(desk)
        keys = (ASSETS / "projection.js").read_text(encoding="utf-8")
        st.html(f"<script>{keys}</script>", unsafe_allow_javascript=True)
    else:
        paragraph(tell("teacher.empty"))


def _move(desk: Desk, by: int, count: int) -> None:
    desk.revealed = max(0, min(desk.revealed + by, count - 1))


@st.fragment
def _projection(desk: Desk) -> None:
    keep_place(desk)
    state, taught = st.session_state, desk.problem.taught(desk.what_if)
    solution = in_language(taught or desk.problem.solution, interface_language())
    teachable = taught is not None and taught.status == "answered"
    controls = st.container(key="controls", horizontal=True, vertical_alignment="center", gap="xsmall")
    with controls:
        moving = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content")
        if teachable and not desk.problem.is_her_own and (methods := by_method(solution)):
            solution = methods[choose_method(methods, str(desk.serial), lambda: setattr(desk, "revealed", 0))]
        deck = slides(solution, state.get("downwards", False)) if teachable else []
        with moving:
            _show_controls(desk, len(deck))
        if len(goals_downwards(solution)) > 1 and taught:
            st.toggle(
                tell("teacher.downwards"), key="downwards", on_change=setattr, args=(desk, "revealed", 0)
            )
        changing = bool(taught and solution.quantities) and st.toggle(
            tell("teacher.what_if"), key="changing", on_change=desk.what_if.clear
        )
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
    st.button(f"← {tell('page.back')}", "back", on_click=_move, args=(desk, -1, count))
    st.button(f"{tell('page.next')} →", "next", type="primary", on_click=_move, args=(desk, 1, count))
    for name, arrow, target in (("previous", "↑", desk.current - 1), ("following", "↓", desk.current + 1)):
        label = f"{arrow} {tell(f'teacher.{name}')}"
        st.button(label, name, disabled=not 0 <= target <= last, on_click=desk.turn_to, args=(target,))
    place = tell("teacher.place", number=desk.current + 1, problems=last + 1)
    paragraph(f"{place} · {min(desk.revealed + 1, count)}/{count}" if count else place)
