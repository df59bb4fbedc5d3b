"""The problems in view, a page at a time."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from solver.evaluation.export import export
from solver.evaluation.record import Record
from solver.evaluation.tags import Remarks
from solver.ui.markup import open_row, paragraph
from solver.ui.session import tell
from solver.ui.visitor import own_shelf
from solver.ui.workbench.focus import Focus
from solver.ui.workbench.names import tag_name, verdict_of

_PAGE = 12
_SHOWING: dict[str, Callable[[Record], bool]] = {
    "failures": lambda record: not record.right,
    "let_through": lambda record: record.answered and not record.right,
    "held_back": lambda record: record.right and not record.answered,
    "all": lambda record: True,
}


def show_list_controls(focus: Focus) -> None:
    address, tag = focus.address, focus.address.text("tag")
    address.switch("showing", list(_SHOWING), page=None)
    names = {each: tag_name(each) for each in [*Remarks(own_shelf()).tags(), *[tag] * bool(tag)]}
    with st.container(horizontal=True):
        label, widget = tell("bench.search"), address.bound("search", address.text("search"), page=None)
        st.text_input(label, placeholder=label, label_visibility="collapsed", **widget)
        label, widget = tell("bench.tagged"), address.bound("tag", tag or None, page=None)
        st.selectbox(
            label, names, None, names.__getitem__, placeholder=label, label_visibility="collapsed", **widget
        )


def listed_problems(focus: Focus) -> tuple[list[int], str]:
    """Return the problems, or why there is none. The most confident errors do most harm, and come first."""
    address, records, remarks = focus.address, focus.run.records, Remarks(own_shelf())
    showing = address.one_of("showing", list(_SHOWING))
    words, tag = address.text("search"), address.text("tag")
    listed = focus.indices + (focus.unscored if showing == "all" and not focus.filters else [])
    if not listed:
        return [], tell("bench.none_in_view")

    def matches(record: Record) -> bool:
        return words.lower() in record.example.text.lower() or words.lower() == record.example.id.lower()

    tests = {
        "none_of_kind": _SHOWING[showing],
        "none_found": matches,
        "none_tagged": lambda record: not tag or tag in remarks.on(record.example.text, "tag"),
    }
    for why, test in tests.items():
        before, listed = len(listed), [index for index in listed if test(records[index])]
        if not listed:
            kind = tell(f"bench.{showing}")
            return [], tell(f"bench.{why}", count=f"{before:,}", kind=kind, words=words, tag=tag_name(tag))
    return sorted(listed, key=lambda index: -records[index].confidence), ""


def show_paging(focus: Focus, listed: list[int], why_none: str) -> list[int]:
    """Returns the current page. The export holds every page."""
    if not listed:
        paragraph(why_none)
        return []
    last = (len(listed) - 1) // _PAGE
    current, remarks = min(focus.address.position("page") or 0, last), Remarks(own_shelf())
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        paragraph(tell("bench.listed", count=f"{len(listed):,}", page=current + 1, pages=last + 1))
        for arrow, page in (("‹", current - 1), ("›", current + 1)):
            turn = partial(focus.address.go, page=page + 1)
            st.button(arrow, f"page{arrow}", disabled=not 0 <= page <= last, on_click=turn)
        for suffix in ("csv", "json"):
            content = partial(export, focus.runs, listed, suffix, remarks)
            st.download_button(suffix.upper(), content, f"problems.{suffix}", on_click="ignore")
    return listed[current * _PAGE :][:_PAGE]


def show_problem_list(focus: Focus) -> None:
    page, remarks = show_paging(focus, *listed_problems(focus)), Remarks(own_shelf())
    with st.container(gap="xsmall"):
        for index in page:
            record = focus.run.records[index]
            heading = " · ".join([verdict_of(record), *map(tag_name, remarks.on(record.example.text, "tag"))])
            tone = "answered" if record.right else "unsure"
            open_row(index, tone, heading, record.example.text, partial(focus.open, index))


def show_stepping(focus: Focus, listed: list[int]) -> None:
    place = listed.index(focus.opened) if focus.opened in listed else -1
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.button(f"← {tell('bench.to_list')}", "to-list", on_click=focus.open, args=(None,))
        for name, target in (("previous", place - 1), ("following", place + 1)):
            index = listed[target] if 0 <= target < len(listed) else None
            st.button(
                tell(f"teacher.{name}"), name, disabled=index is None, on_click=focus.open, args=(index,)
            )
        if place >= 0:
            paragraph(tell("teacher.place", number=place + 1, problems=len(listed)))
