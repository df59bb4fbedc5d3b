"""Ask the assistant behind a page that already shows the plain result, and say where the text goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import streamlit as st

from solver.explain.assisted import with_assistance
from solver.limits import UserError
from solver.pipeline import Solver
from solver.solution import Solution
from solver.ui.labs import assistant_recipient, lab_for
from solver.ui.markup import note

Opinion = Future[Solution]


@st.cache_resource(show_spinner=False)
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(8, "assistant")


def show_recipient() -> None:
    if recipient := assistant_recipient():
        note("assistant.sent_away" if recipient.host else "assistant.sent_here", **vars(recipient))


def ask_later(
    plain: Solution, solve: Callable[[Solver], Solution], model: str | None = None
) -> Opinion | None:
    """Return the solution to come, or None if there is no assistant or no doubt."""
    if plain.status != "unsure" or not (recipient := assistant_recipient()):
        return None
    solver = lab_for(model, assisted=True).solver

    def ask() -> Solution:
        try:
            return solve(solver)
        except UserError:  # the backend went away meanwhile
            return with_assistance(plain, recipient.model, "unreachable")

    return _threads().submit(ask)


@st.fragment(run_every=1)
def show_waiting(opinions: Sequence[Opinion]) -> None:
    if any(opinion.done() for opinion in opinions):
        st.rerun()
    note("assistant.working")
