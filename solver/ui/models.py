"""Where the pages' models are: in this process, or with SUBGOAL_BACKEND on a server."""

import os
from contextlib import suppress
from threading import Thread

import streamlit as st

from solver.backend.client import Connection, RemoteLab
from solver.evaluation.lab import Lab, model_hash
from solver.limits import UserError
from solver.pipeline import Solver, checkpoint_names


def backend() -> Connection | None:
    address = os.environ.get("SUBGOAL_BACKEND")
    return Connection(address, os.environ.get("SUBGOAL_TOKEN")) if address else None


@st.cache_resource(show_spinner=False)
def _default_lab() -> Lab:
    return Lab()


@st.cache_resource(show_spinner=False, max_entries=3)
def _named_lab(model: str, weights: str) -> Lab:
    """Keyed by the weights too, since training rewrites a folder."""
    return Lab(model)


@st.cache_data(show_spinner=False, ttl=10)
def current_hash(model: str | None) -> str:
    return lab_for(model).identity().weights if backend() else model_hash(model)


def lab_for(model: str | None = None) -> Lab:
    if connection := backend():
        return RemoteLab(connection, model)
    return _named_lab(model, current_hash(model)) if model else _default_lab()


def shared_solver() -> Solver:
    return lab_for().solver


@st.cache_data(show_spinner=False, ttl=10)
def model_names() -> list[str]:
    """While a backend is down, saved runs must still open."""
    with suppress(UserError):
        return list(lab_for().identity().others) if backend() else checkpoint_names()
    return []


@st.cache_resource(show_spinner=False)
def load_in_background() -> None:
    """Once a page is drawn, so that the first problem in either language need not wait."""

    def load(solver: Solver) -> None:
        with suppress(UserError):  # the page that needs the model reports it
            solver._warm_up()

    if not backend():
        Thread(target=load, args=[shared_solver()], daemon=True).start()
