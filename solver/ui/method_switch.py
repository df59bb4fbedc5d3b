"""The switch between arithmetic and an equation. A choice holds for later problems too."""

from collections.abc import Callable, Mapping

import streamlit as st

from solver.solution import Solution
from solver.teaching.methods import Method
from solver.ui.session import interface_language, tell


def choose_method(
    methods: Mapping[Method, Solution], key: str, on_change: Callable[[], object], start: str = ""
) -> Method:
    """Until the user switches, each problem starts on the method that it asks for."""
    state, widget = st.session_state, f"method-{key}-{interface_language()}"
    wanted = start or state.get("method")
    shown = next((method for method in methods if method == wanted), next(iter(methods)))

    def remember() -> None:
        state.method = state[widget]
        on_change()

    if len(methods) < 2:
        return shown
    labels = {method: tell(f"explain.{method}") for method in sorted(methods, reverse=True)}
    chosen = st.segmented_control(
        tell("explain.method"),
        list(labels),
        default=shown,
        format_func=labels.__getitem__,
        key=widget,
        required=True,
        on_change=remember,
        label_visibility="collapsed",
    )
    return chosen or shown
