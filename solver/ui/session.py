"""What the pages share: the interface language, and switches that outlast a change of it."""

from collections.abc import Sequence
from typing import Literal

import streamlit as st

from solver.explain.wording import say
from solver.solution import Token
from solver.story.script import Language


def interface_language() -> Language:
    """The switch, which starts from the browser's language."""
    browser = "zh" if (st.context.locale or "").startswith("zh") else "en"
    return "zh" if st.session_state.setdefault("language", browser) == "zh" else "en"


def tell(key: str, **details: object) -> str:
    return say(interface_language(), key, **details)


def choice(
    name: str,
    options: Sequence[str],
    section: str,
    width: Literal["content", "stretch"] = "content",
    start: str = "",
) -> str:
    """A switch between options that are worded in `section`. It starts on `start` or the first."""
    labels = {option: tell(f"{section}.{option}") for option in options}
    # A widget's value is its label, so each language gets its own widget.
    st.session_state[name] = st.segmented_control(
        tell("page.mode"),
        options,
        default=st.session_state.get(name, start or options[0]),
        format_func=labels.__getitem__,
        key=f"{name}-{interface_language()}",
        required=True,
        label_visibility="collapsed",
        width=width,
    )
    return str(st.session_state[name])


def token_name(token: Token) -> str:
    return tell(f"token.{token.key}") if token.key else token.text
