"""The lesson that a teacher's link brought to this tab, and the choice among its problems."""

from contextlib import suppress

import streamlit as st

from solver.teaching.handout import BrokenLink, Handed, Handout, unpack
from solver.ui.markup import banner, paragraph
from solver.ui.session import tell
from solver.ui.storage import keep, linked_lesson, recall
from solver.ui.student.open_problem import Progress
from solver.ui.trail import Trail


def _open(trail: Trail[Progress], handed: Handed) -> None:
    """A problem that was begun goes on where it was."""
    begun = [key for key, progress in trail.entries.items() if progress.handed == handed]
    if begun:
        trail.key = st.query_params["p"] = begun[-1]
    else:
        trail.go_to(Progress(handed.text, handed=handed))


def _lesson(trail: Trail[Progress]) -> Handout | None:
    """A new link replaces the tab's lesson, unless it is broken."""
    state, storage = st.session_state, st.container(key="storage-of-handout")
    with storage:
        linked = linked_lesson()
        if "handout" not in state and (stored := recall("handout")):
            state.handout = stored[0]
    if "handout" not in state:
        return None
    if linked and linked != state.handout:
        try:
            _open(trail, unpack(linked).problems[0])
            state.handout = linked
        except BrokenLink:
            banner("unsure", tell("error.handout_broken"))
    with suppress(BrokenLink), storage:
        lesson = unpack(state.handout)
        keep("handout", state.handout)
        return lesson
    return None


def show_class_lesson(trail: Trail[Progress]) -> None:
    lesson = _lesson(trail)
    if lesson is None:
        return
    problems, key = lesson.problems, f"handed-{trail.key}"
    current = trail.current and trail.current.handed
    with st.container(horizontal=True, vertical_alignment="center", key="class-lesson"):
        paragraph(lesson.title[:200] or tell("handout.lesson"), "content")
        st.pills(
            tell("handout.lesson"),
            range(len(problems)),
            default=problems.index(current) if current in problems else None,
            format_func=lambda place: str(problems[place].number),
            key=key,
            required=True,
            on_change=lambda: _open(trail, problems[st.session_state[key]]),
            label_visibility="collapsed",
        )
