"""Show why something could not be done, and go on by itself when a backend returns."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from solver.limits import BackendError, UserError
from solver.ui.labs import backend
from solver.ui.markup import banner
from solver.ui.session import interface_language

_POLL_SECONDS = 2


@st.fragment(run_every=_POLL_SECONDS)
def _await_backend() -> None:
    # Never at once: a backend that is healthy but failing would make the page spin.
    polled, st.session_state.polled = st.session_state.polled, True
    if polled and (connection := backend()) and connection.is_up():
        st.rerun()


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        banner("unsure", error.told(interface_language()))
        if isinstance(error, BackendError) and error.cause in ("down", "busy"):
            st.session_state.polled = False
            _await_backend()
