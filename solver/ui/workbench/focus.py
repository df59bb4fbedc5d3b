"""Which of a run's problems are in view. Each click on a chart narrows them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import plotly.graph_objects as go
import streamlit as st

from solver.evaluation.filters import filtered, is_filter
from solver.evaluation.record import Record
from solver.evaluation.run_file import Run
from solver.ui.figures import show_figure
from solver.ui.markup import banner
from solver.ui.session import tell
from solver.ui.workbench.address import AFRESH, Address
from solver.ui.workbench.names import filter_name


class Focus:
    """One run, or two that are compared, under the filters of the address."""

    def __init__(self, address: Address, *runs: Run) -> None:
        self.address, self.runs, self.run = address, runs, runs[-1]
        self.filters = list(filter(is_filter, dict.fromkeys(address.all("filter"))))
        self.indices = filtered([run.records for run in runs], self.filters)
        self.unscored = [index for index, record in enumerate(self.run.records) if not record.scored]
        opened = address.position("problem")
        self.opened = opened if opened is not None and opened < len(self.run.records) else None
        # A chart keeps its last click, so each new view gets new charts.
        view, (last, serial) = ([r.name for r in runs], self.filters), st.session_state.get("view", (None, 0))
        self.serial = serial + (view != last)
        st.session_state.view = view, self.serial

    def records(self) -> list[tuple[int, Record]]:
        return [(index, self.run.records[index]) for index in self.indices]

    def set_filters(self, filters: Sequence[str], showing: str | None = None) -> None:
        self.address.go(**{**AFRESH, "filter": filters, "showing": showing})

    def narrow(self, added: str, showing: str | None = None) -> None:
        self.set_filters(list(dict.fromkeys([*self.filters, added])), showing)

    def open(self, index: int | None) -> None:
        self.address.go(problem=None if index is None else index + 1)


def show_filters(focus: Focus) -> None:
    if focus.unscored:
        banner("unsure", tell("bench.unscored_help", count=f"{len(focus.unscored):,}"))
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        for position, text in enumerate(focus.filters):
            st.button(
                f"{filter_name(text)} ✕",
                f"filter-{position}",
                help=tell("bench.unfilter"),
                on_click=partial(focus.set_filters, [other for other in focus.filters if other != text]),
            )


def show_clickable(
    figure: go.Figure,
    filters: Sequence[str],
    focus: Focus,
    name: str,
    height: int,
    showing: str | None = None,
) -> None:
    """Each point's `customdata` is the position of its filter."""
    key = f"{name}-{focus.serial}"

    def narrow() -> None:
        for point in st.session_state[key]["selection"]["points"][:1]:
            if "customdata" in point:
                focus.narrow(filters[point["customdata"]], showing)

    show_figure(figure, key, height, narrow)
