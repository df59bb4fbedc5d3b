"""What the page's parts share: the solver, and the interface language."""

import streamlit as st

from solver.explain.wording import say
from solver.pipeline import Solver
from solver.reading.problem import Language
from solver.solution import Token


@st.cache_resource(show_spinner=False)
def shared_solver() -> Solver:
    return Solver.load()


def interface_language() -> Language:
    """The switch, which starts from the browser's language."""
    browser = "zh" if (st.context.locale or "").startswith("zh") else "en"
    return "zh" if st.session_state.setdefault("language", browser) == "zh" else "en"


def tell(key: str, **details: object) -> str:
    return say(interface_language(), key, **details)


def token_name(token: Token) -> str:
    return tell(f"token.{token.key}") if token.key else token.text
