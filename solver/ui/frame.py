"""The masthead and styles around a page."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solver.limits import MAX_QUANTITIES
from solver.resources import ASSETS
from solver.ui.errors import errors_shown
from solver.ui.labs import load_in_background
from solver.ui.session import tell

PAGES = ("solve", "student", "teacher", "errors", "compare", "models")
_LANGUAGES = {"zh": "中文", "en": "EN"}


@cache
def _styles() -> str:
    sheets = ((ASSETS / f"{name}.css").read_text(encoding="utf-8") for name in ("style", "maths", "teaching"))
    # A chosen number chip lights its quantity in the story.
    lit = ",".join(f'body:has([value="q{i}"]:checked) .quantity.q{i}' for i in range(MAX_QUANTITIES))
    return f"<style>{''.join(sheets)}{lit} {{ background: #ffd84d; color: #1d2635; }}</style>"


@contextmanager
def page_frame(page: str) -> Iterator[DeltaGenerator]:
    """Yields a place in the masthead for the page's own switch."""
    # Not in app.py, which Streamlit skips when a server's first visit is to a page's own address.
    st.set_page_config(page_title="Subgoal", page_icon=str(ASSETS / "logo.svg"), layout="wide")
    st.session_state.just_arrived, st.session_state.page = st.session_state.get("page") != page, page
    st.html(_styles())
    logo = b64encode((ASSETS / "logo.svg").read_bytes()).decode()
    with st.container(key="masthead", horizontal=True, vertical_alignment="center"):
        image = f'<img src="data:image/svg+xml;base64,{logo}" alt="">'
        st.html(f'<div class="brand page-{page}">{image}<h1>Subgoal</h1></div>', width="content")
        with st.container(key="pages", horizontal=True, gap=None):
            for name in PAGES:
                st.page_link(f"pages/{name}.py", label=tell(f"page.go_{name}"))
        toolbar = st.container(width="content", key="toolbar")
        st.segmented_control(
            tell("page.language"),
            list(_LANGUAGES),
            format_func=_LANGUAGES.__getitem__,
            key="language",
            required=True,
            label_visibility="collapsed",
            persist_state="session",
        )
    with errors_shown():
        yield toolbar
    load_in_background()
