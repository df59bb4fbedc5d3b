"""The text box and its examples. The model runs here, once for each request, and nowhere else."""

from __future__ import annotations

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

import streamlit as st

from solver.limits import Refusal
from solver.pipeline import Solver
from solver.reading.language import detect_language
from solver.resources import ASSETS
from solver.solution import Caution, Solution
from solver.ui.assistant import Opinion, ask_later, show_recipient
from solver.ui.camera import close_picture, picture_buttons, show_picture
from solver.ui.labs import draw_before_loading, lab_for, model_names
from solver.ui.session import choice, interface_language, tell
from solver.ui.trail import Trail


@dataclass(frozen=True)
class Asked:
    text: str
    dropped: tuple[int, ...] = ()  # the quantities that the user unticked
    corrected: bool = False


@dataclass(frozen=True)
class Query:
    asked: Asked
    caution: Caution = "standard"
    model: str | None = None

    @property
    def corrections(self) -> dict[int, None]:
        return dict.fromkeys(self.asked.dropped)


@dataclass(frozen=True)
class Solved:
    request: Query
    solution: Solution
    trail: Trail[Asked]
    serial: int  # keys the widgets that belong to this solution
    opinion: Opinion | None = None  # the assistant's, while it is awaited


def _examples(first: str = "") -> dict[str, str]:
    by_language = tomllib.loads((ASSETS / "examples.toml").read_text(encoding="utf-8"))
    return {**by_language.pop(first or interface_language()), **by_language.popitem()[1]}


def _in_language(asked: Asked, lang: str, trail: Trail[Asked]) -> Asked:
    """A model that was just picked on the Models page must start on a problem that it can read."""
    with suppress(Refusal):
        if detect_language(asked.text.lower()) == lang:
            return asked
    example = Asked(next(iter(_examples(lang).values())))
    trail.go_to(example)
    return example


def _use_example(trail: Trail[Asked]) -> None:
    close_picture("solve")
    if st.session_state.example:
        trail.go_to(Asked(_examples()[st.session_state.example]))


def _use_typed(trail: Trail[Asked]) -> None:
    close_picture("solve")
    if trail.current != Asked(st.session_state.typed):
        trail.go_to(Asked(st.session_state.typed))


def ask_for_problem(trail: Trail[Asked]) -> Solved:
    state, examples = st.session_state, _examples()
    asked = trail.current or state.setdefault("opening", Asked(next(iter(examples.values()))))
    if lang := state.pop("model_language", None):
        asked = _in_language(asked, lang, trail)
    if "typed" not in state or state.get("in_the_box") is not asked:
        state.update(typed=asked.text, in_the_box=asked)
        state.example = next((name for name, text in examples.items() if text == asked.text), None)
    with st.form("problem", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_area(
            tell("page.problem"),
            asked.text,  # a value set through the state is sent once, and a rerun may discard it
            key="typed",
            height=68,
            placeholder=tell("page.placeholder"),
            label_visibility="collapsed",
        )
        st.form_submit_button(
            tell("page.solve"), type="primary", on_click=_use_typed, args=(trail,), width=120, key="solve"
        )
    show_recipient()
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        st.pills(
            tell("page.examples"),
            list(examples),
            key="example",
            on_change=_use_example,
            args=(trail,),
            label_visibility="collapsed",
        )
        with st.container(horizontal=True, width="content", vertical_alignment="center"):
            sent = picture_buttons("solve", "content")
            model = _pick_model()
            caution = cast("Caution", choice("caution", ("standard", "strict", "relaxed"), "caution"))
    if show_picture("solve", sent, lambda text: trail.go_to(Asked(text))):
        st.stop()  # the last problem's answer must not stand under another's picture
    return _solved(Query(asked, caution, model), trail)


def _pick_model() -> str | None:
    """The choice is kept outside the widget, which starts anew with each language and page."""
    state, default = st.session_state, tell("models.default")
    names = ["", *(name for name in model_names() if not name.startswith("default-"))]
    if len(names) > 1:
        state.model = st.selectbox(
            tell("models.model"),
            names,
            names.index(state.model) if state.get("model") in names else 0,
            lambda name: name or default,
            key=f"model-{interface_language()}",
            label_visibility="collapsed",
            width=170,
        )
    return state.get("model") or None


def _solved(request: Query, trail: Trail[Asked]) -> Solved:
    previous: Solved | None = st.session_state.get("solved")
    opinion = previous.opinion if previous else None

    def solve(solver: Solver) -> Solution:
        return solver.solve(
            request.asked.text, trace=True, corrections=request.corrections, caution=request.caution
        )

    if previous and previous.request == request:
        if not (opinion and opinion.done()):
            return previous
        solved = Solved(request, opinion.result(), trail, previous.serial)
    else:
        if opinion:
            opinion.cancel()
        draw_before_loading()
        with st.spinner(tell("page.working")):
            plain = solve(lab_for(request.model).solver)
        serial = previous.serial + 1 if previous else 0
        solved = Solved(request, plain, trail, serial, ask_later(plain, solve, request.model))
    trace = solved.solution.trace
    st.session_state.update(
        solved=solved, playing=False, node=len(trace.nodes) if trace else 1, shown_part=None
    )
    return solved
