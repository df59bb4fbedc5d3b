"""Where the pages' models are: in this process, or with SUBGOAL_BACKEND on a server.

The imports wait until they are needed, so that a page is drawn first.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

import streamlit as st

from solver.assistant.asking import Assistant, Recipient
from solver.checkpoints import checkpoint_names, model_hash
from solver.limits import UserError
from solver.pipeline import Solver
from solver.ui.markup import note

if TYPE_CHECKING:
    from solver.backend.client import Connection
    from solver.evaluation.lab import Lab


def backend() -> Connection | None:
    if not (address := os.environ.get("SUBGOAL_BACKEND")):
        return None
    from solver.backend.client import Connection

    return Connection(address, os.environ.get("SUBGOAL_TOKEN"))


@st.cache_resource(show_spinner=False, max_entries=4)
def _local_lab(model: str | None, weights: str | None) -> Lab:
    """Keyed by the weights too, since training rewrites a folder."""
    from solver.evaluation.lab import Lab

    return Lab(model, os.environ.get("SUBGOAL_DEVICE"))


@st.cache_data(show_spinner=False, ttl=10)
def current_hash(model: str | None) -> str:
    return lab_for(model).identity().weights if backend() else model_hash(model)


@st.cache_resource(show_spinner=False)
def _local_assistant() -> Assistant | None:
    """Only whoever starts the app names the assistant and its address."""
    return Assistant.named(device=os.environ.get("SUBGOAL_DEVICE"))


@st.cache_data(show_spinner=False, ttl=10)
def assistant_recipient() -> Recipient | None:
    if not backend():
        return assistant.recipient if (assistant := _local_assistant()) else None
    with suppress(UserError):  # the page that needs the backend reports it
        return lab_for(assisted=True).identity().assistant
    return None


def lab_for(model: str | None = None, assisted: bool = False) -> Lab:
    """A page may ask for an `assisted` lab only below `show_recipient`."""
    if connection := backend():
        from solver.backend.client import RemoteLab

        return RemoteLab(connection, model, assisted)
    lab = _local_lab(model, model and current_hash(model))
    return lab.with_assistant(_local_assistant()) if assisted else lab


def shared_solver() -> Solver:
    return lab_for().solver


@st.cache_data(show_spinner=False, ttl=10)
def model_names() -> list[str]:
    """While a backend is down, saved runs must still open."""
    with suppress(UserError):
        return list(lab_for().identity().others) if backend() else checkpoint_names()
    return []


@st.fragment(run_every=0.5)
def _go_on_when_drawn() -> None:
    if st.session_state.drawn:
        st.rerun()
    st.session_state.drawn = True


def draw_before_loading() -> None:
    """Importing torch stalls the whole server. The browser's own timer tells when it has the page."""
    if not (backend() or "torch" in sys.modules or "drawn" in st.session_state):
        st.session_state.drawn = False
        note("page.working")
        _go_on_when_drawn()
        st.stop()


@st.cache_resource(show_spinner=False)
def load_in_background() -> None:
    """Once a page is drawn, so that the first problem in either language need not wait."""

    def load(solver: Solver) -> None:
        with suppress(UserError):  # the page that needs the model reports it
            solver.warm_up()

    if not backend():
        Thread(target=load, args=[shared_solver()], daemon=True).start()
