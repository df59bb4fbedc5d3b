"""Solve an uploaded file or a pasted list, and save the results."""

from __future__ import annotations

import io
from collections import Counter
from functools import partial

import streamlit as st

from solver.explain.summary import answer_line, status_sentence
from solver.files.reader import SUFFIXES
from solver.files.results import WRITERS, solve_rows
from solver.files.rows import Row
from solver.solution import Solution
from solver.ui.drafts import given_drafts, show_drafts
from solver.ui.labs import shared_solver
from solver.ui.markup import listing, note, paragraph
from solver.ui.session import interface_language, tell

_AT_ONCE = 32  # the bar moves, and other users get their turn
_ROWS_SHOWN = 200
_CHARACTERS_SHOWN = 400


def show_problem_set() -> None:
    left, right = st.columns(2, gap="large")
    pasted = left.text_area(tell("set.paste"), key="pasted", height=150, persist_state="session")
    upload = right.file_uploader(tell("set.upload"), type=SUFFIXES, key="upload")
    drafts = given_drafts("set", pasted, upload)
    rows = [row for draft in drafts for row in draft.rows]
    if st.button(tell("set.solve"), "solve-all", type="primary"):
        if rows:
            _solve_all(rows)
        else:
            paragraph(tell("set.nothing"))
    show_drafts(drafts)
    if st.session_state.get("set_solutions"):
        _show_results(st.session_state.set_solutions, st.session_state.set_total)


def _solve_all(rows: list[Row]) -> None:
    """Results enter the session one by one, so a click that stops the run keeps them."""
    solutions: list[Solution] = []
    st.session_state.update(set_solutions=solutions, set_total=len(rows))
    bar = st.progress(0.0, tell("page.working"))
    for solution in solve_rows(shared_solver(), rows, at_once=_AT_ONCE):
        solutions.append(solution)
        bar.progress(len(solutions) / len(rows), tell("set.progress", done=len(solutions), total=len(rows)))
    bar.empty()


def _saved(solutions: list[Solution], suffix: str) -> bytes:
    file = io.BytesIO()
    WRITERS[suffix](solutions, file)
    return file.getvalue()


def _show_results(solutions: list[Solution], total: int) -> None:
    lang, counts = interface_language(), Counter(solution.status for solution in solutions)
    with st.container(horizontal=True, vertical_alignment="center"):
        paragraph(
            tell(
                "set.summary", answered=counts["answered"], unsure=counts["unsure"], refused=counts["refused"]
            )
        )
        for suffix in WRITERS:
            label = tell("set.save", format=suffix)
            st.download_button(
                label, partial(_saved, solutions, suffix), f"solutions.{suffix}", on_click="ignore"
            )
    if len(solutions) < total:
        note("set.partial")
    rows = [
        (
            (solution.id or "")[:20],
            solution.text[:_CHARACTERS_SHOWN] + "…" * (len(solution.text) > _CHARACTERS_SHOWN),
            tell(f"status.{solution.status}"),
            status_sentence(solution, lang) if solution.reason else answer_line(solution, lang),
        )
        for solution in solutions[:_ROWS_SHOWN]
    ]
    listing(rows, [tell(f"set.{name}") for name in ("id", "text", "status", "answer")], tight=[0, 2])
    if len(solutions) > _ROWS_SHOWN:
        note("set.shown", count=_ROWS_SHOWN)
