"""Which of a run's problems are in view. Each click on a chart narrows them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import plotly.graph_objects as go
import streamlit as st

from solver.evaluation.record import Record
from solver.evaluation.run_file import Run
from solver.ui.figures import show_figure
from solver.ui.session import tell


@dataclass(frozen=True)
class Group:
    label: str  # our own wording, never a user's text
    members: Sequence[int]


@dataclass
class Focus:
    run: Run
    filters: list[Group] = field(default_factory=list)
    serial: int = 0  # keys the widgets that a new filter resets
    showing: str = "failures"
    page: int = 0
    opened: int | None = None

    def indices(self) -> list[int]:
        return sorted(set(range(len(self.run.records))).intersection(*(g.members for g in self.filters)))

    def records(self) -> list[tuple[int, Record]]:
        return [(index, self.run.records[index]) for index in self.indices()]

    def set_filters(self, filters: list[Group], showing: str = "failures") -> None:
        self.filters, self.showing = filters, showing
        self.serial, self.page, self.opened = self.serial + 1, 0, None

    def narrow(self, group: Group, showing: str = "failures") -> None:
        self.set_filters([*(g for g in self.filters if g.label != group.label), group], showing)


def focus_on(run: Run, key: str) -> Focus:
    old: Focus | None = st.session_state.get(key)
    if old is None or (old.run.name, old.run.header) != (run.name, run.header):
        st.session_state[key] = Focus(run, serial=old.serial + 1 if old else 0)
    focus: Focus = st.session_state[key]
    return focus


def show_filters(focus: Focus) -> None:
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        for position, group in enumerate(focus.filters):
            others = [other for other in focus.filters if other is not group]
            st.button(
                f"{group.label} ✕",
                f"filter-{position}",
                help=tell("bench.unfilter"),
                on_click=focus.set_filters,
                args=(others,),
            )


def show_clickable(
    figure: go.Figure,
    groups: Sequence[Group],
    focus: Focus,
    name: str,
    height: int,
    showing: str = "failures",
) -> None:
    """Each point's `customdata` is the position of its group."""
    key = f"{name}-{focus.serial}"

    def narrow() -> None:
        for point in st.session_state[key]["selection"]["points"][:1]:
            if "customdata" in point:
                focus.narrow(groups[point["customdata"]], showing)

    show_figure(figure, key, height, narrow)
