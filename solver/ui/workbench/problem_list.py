"""The problems in view, a page at a time."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from solver.evaluation.export import export
from solver.evaluation.record import Record
from solver.evaluation.tags import Remarks
from solver.ui.markup import open_row, paragraph
from solver.ui.session import choice, tell
from solver.ui.visitor import own_shelf
from solver.ui.workbench.focus import Focus

_PAGE = 12
_SHOWING: dict[str, Callable[[Record], bool]] = {
    "failures": lambda record: not record.right,
    "let_through": lambda record: record.answered and not record.right,
    "held_back": lambda record: record.right and not record.answered,
    "all": lambda record: True,
}


def verdict_of(record: Record) -> str:
    outcome = tell("bench.right") if record.right else tell(f"cause.{record.cause}")
    return f"{outcome} · {tell(f'status.{record.status}')} {record.confidence:.2f}"


def choose_problems(focus: Focus) -> list[int]:
    """The most confident first, since those errors do the most harm."""
    focus.showing = choice(f"showing-{focus.serial}", tuple(_SHOWING), "bench", start=focus.showing)
    remarks, records = Remarks(own_shelf()), focus.run.records
    with st.container(horizontal=True):
        label = tell("bench.search")
        words = st.text_input(
            label, key="search", persist_state="session", placeholder=label, label_visibility="collapsed"
        ).lower()
        label = tell("bench.tagged")
        tag = st.selectbox(
            label,
            remarks.tags(),
            None,
            key="tagged",
            persist_state="session",
            placeholder=label,
            label_visibility="collapsed",
        )
    listed = [
        index
        for index, record in focus.records()
        if _SHOWING[focus.showing](record)
        and (words in record.example.text.lower() or words == record.example.id.lower())
        and (tag is None or tag in remarks.on(record.example.text, "tag"))
    ]
    return sorted(listed, key=lambda index: -records[index].confidence)


def show_paging(focus: Focus, listed: list[int]) -> list[int]:
    """Returns the current page. The export holds every page."""
    records, last = focus.run.records, max(0, len(listed) - 1) // _PAGE
    focus.page, remarks = min(focus.page, last), Remarks(own_shelf())
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        paragraph(tell("bench.listed", count=f"{len(listed):,}", page=focus.page + 1, pages=last + 1))
        for arrow, page in (("‹", focus.page - 1), ("›", focus.page + 1)):
            st.button(
                arrow,
                f"page{arrow}",
                disabled=not 0 <= page <= last,
                on_click=setattr,
                args=(focus, "page", page),
            )
        for suffix in ("csv", "json"):
            content = partial(export, [records[index] for index in listed], suffix, remarks)
            st.download_button(
                suffix.upper(), content, f"problems.{suffix}", on_click="ignore", disabled=not listed
            )
    return listed[focus.page * _PAGE :][:_PAGE]


def show_problem_list(focus: Focus, listed: list[int]) -> None:
    page, remarks = show_paging(focus, listed), Remarks(own_shelf())
    with st.container(gap="xsmall"):
        for index in page:
            record = focus.run.records[index]
            heading = " · ".join([verdict_of(record), *remarks.on(record.example.text, "tag")])
            tone = "answered" if record.right else "unsure"
            open_row(index, tone, heading, record.example.text, partial(setattr, focus, "opened", index))


def show_stepping(focus: Focus, listed: list[int]) -> None:
    place = listed.index(focus.opened) if focus.opened in listed else -1
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.button(f"← {tell('bench.to_list')}", "to-list", on_click=setattr, args=(focus, "opened", None))
        for name, target in (("previous", place - 1), ("following", place + 1)):
            index = listed[target] if 0 <= target < len(listed) else None
            st.button(
                tell(f"teacher.{name}"),
                name,
                disabled=index is None,
                on_click=setattr,
                args=(focus, "opened", index),
            )
        paragraph(tell("teacher.place", number=place + 1, problems=len(listed)))
