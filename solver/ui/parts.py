"""The switch between the parts of a problem."""

import re

import streamlit as st

from solver.solution import Solution
from solver.ui.session import tell

MARKS = {"answered": "●", "unsure": "▲", "refused": "■"}


def choose_part(solution: Solution, key: str, start: int = 0) -> int:
    def label(place: int) -> str:
        part = solution.parts[place]
        return f"{MARKS[part.status]} " + re.sub(r"([().])", r"\\\1", part.id or "")

    places = range(len(solution.parts))
    default = start if start in places else 0
    chosen = st.segmented_control(
        tell("page.part"),
        places,
        default=default,
        format_func=label,
        key=key,
        required=True,
        label_visibility="collapsed",
    )
    return chosen or 0
