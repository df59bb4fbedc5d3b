"""The masthead and styles around a page."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solver.limits import UserError
from solver.resources import ASSETS
from solver.ui.markup import paragraph
from solver.ui.session import tell

_LANGUAGES = {"zh": "中文", "en": "EN"}


@contextmanager
def page_frame() -> Iterator[DeltaGenerator]:
    """Yields a place in the masthead for the page's own switch."""
    st.html(ASSETS / "style.css")
    logo = b64encode((ASSETS / "logo.svg").read_bytes()).decode()
    with st.container(key="masthead", horizontal=True, vertical_alignment="center"):
        st.html(
            f'<div class="brand"><img src="data:image/svg+xml;base64,{logo}" alt="">'
            f"<h1>Subgoal</h1><span>{escape(tell('page.tagline'))}</span></div>"
        )
        toolbar = st.container(width="content")
        st.segmented_control(
            tell("page.language"),
            list(_LANGUAGES),
            format_func=_LANGUAGES.__getitem__,
            key="language",
            required=True,
            label_visibility="collapsed",
        )
    try:
        yield toolbar
    except UserError as error:  # such as a missing checkpoint
        paragraph(str(error))


def choose_mode(toolbar: DeltaGenerator) -> str:
    labels = {mode: tell(f"page.{mode}") for mode in ("one", "many")}
    # A widget's value is its label, so each language gets its own widget.
    mode = toolbar.segmented_control(
        tell("page.mode"),
        list(labels),
        default=st.session_state.get("mode", "one"),
        format_func=labels.__getitem__,
        key=f"mode-{labels['one']}",
        required=True,
        label_visibility="collapsed",
    )
    st.session_state.mode = mode
    return str(mode)
