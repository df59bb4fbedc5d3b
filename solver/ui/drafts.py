"""Show the problems found in a list or file, to be corrected, split and joined before they are solved."""

from __future__ import annotations

import re
import secrets
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from solver.files.draft import Draft
from solver.files.lists import split_problems
from solver.files.reader import PRINTED, read_rows
from solver.files.rows import AmbiguousColumn, Picture, Row
from solver.files.uploads import as_file
from solver.story.script import GAP
from solver.ui.markup import banner, listing, note, paragraph
from solver.ui.session import tell

_PAGE = 15
_SKIPPED_SHOWN = 200


@dataclass
class OpenDraft(Draft):
    source: object = None  # what it was read from
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    serial: int = 0  # keys the widgets that show its rows
    columns: list[str] = field(default_factory=list)  # to choose from


def given_drafts(place: str, pasted: str, upload: UploadedFile | None) -> list[OpenDraft]:
    """Each is read once, so the user's changes last until its text or file is another."""
    typed = st.session_state.get(f"typed-draft-{place}")
    if typed is None or typed.source != pasted:
        typed = st.session_state[f"typed-draft-{place}"] = OpenDraft(source=pasted)
        typed.rows += split_problems(pasted.splitlines(), typed.skipped)
    if upload is None:
        st.session_state.pop(f"file-draft-{place}", None)
    return [typed, uploaded_draft(place, upload)] if upload else [typed]


def uploaded_draft(place: str, upload: UploadedFile) -> OpenDraft:
    key = f"file-draft-{place}"
    if key not in st.session_state or st.session_state[key].source[0] != upload.file_id:
        st.session_state[key] = _read(upload, None, [])
    draft: OpenDraft = st.session_state[key]
    if draft.columns:
        column = st.selectbox(tell("set.column"), draft.columns, index=None, key="column")
        if draft.source != (upload.file_id, column):
            draft = st.session_state[key] = _read(upload, column, draft.columns)
    return draft


def _read(upload: UploadedFile, column: str | None, columns: list[str]) -> OpenDraft:
    draft = OpenDraft(source=(upload.file_id, column), columns=columns)
    if Path(upload.name).suffix.lower().removeprefix(".") in PRINTED:
        from solver.files.printed.problems import printed_rows  # slow to import

        with st.spinner(tell("picture.reading")):
            draft.rows = printed_rows(upload.getvalue(), upload.name, draft.skipped)
        return draft
    with as_file(upload.name, upload.getvalue()) as path:
        try:
            draft.rows = list(read_rows(path, column, draft.skipped))
        except AmbiguousColumn as ambiguous:
            draft.columns, draft.skipped = ambiguous.columns, []
    return draft


def doubt_about(row: Row) -> str:
    if GAP in row.text:
        return tell("reason.incomplete", gap=GAP)
    return tell(f"reason.{row.doubt}") if row.doubt else ""


def printed_html(row: Row, with_text: bool) -> str:
    """Return a problem's part of the picture, and beside it the text with its doubtful numbers marked."""
    picture, width = row.picture or Picture(b"", 0)
    doubtful = "|".join(map(re.escape, sorted(row.doubtful, key=len, reverse=True))) or "(?!)"
    pieces = re.split(rf"(?<!\d)({doubtful})(?!\d)", row.text)
    text = "".join(
        f"<mark>{escape(piece)}</mark>" if n % 2 else escape(piece) for n, piece in enumerate(pieces)
    )
    source = f"data:image/jpeg;base64,{b64encode(picture).decode()}"
    image = f'<figure><img src="{source}" alt="" style="--width: {width}px"></figure>'
    return f'<div class="printed">{image}{f"<p>{text}</p>" * with_text}</div>'


def show_drafts(drafts: list[OpenDraft]) -> None:
    for draft in drafts:
        if draft.rows:
            doubts = sum(bool(row.doubt) or GAP in row.text for row in draft.rows)
            title = tell(
                "draft.found_doubts" if doubts else "draft.found", count=len(draft.rows), doubts=doubts
            )
            # A switch keeps its state when its neighbours change, and what it hides is not drawn.
            with st.container(horizontal=True, vertical_alignment="center"):
                shown = st.toggle(
                    tell("draft.show"), bool(doubts or draft.rows[0].picture), key=f"draft-shown-{draft.name}"
                )
                paragraph(title)
            if shown:
                _show_rows(draft)
        show_skipped(draft)


def show_skipped(draft: Draft) -> None:
    if draft.skipped:
        with st.expander(tell("draft.skipped", count=len(draft.skipped))):
            listing([text[:200]] for text in draft.skipped[:_SKIPPED_SHOWN])


def _show_rows(draft: OpenDraft) -> None:
    note("draft.help")
    if draft.rows[0].picture:
        note("picture.printed_only")
    start, starts = 0, range(0, len(draft.rows), _PAGE)
    if len(starts) > 1:
        names = {first: f"{first + 1}–{first + _PAGE}" for first in starts}
        start = st.selectbox(
            tell("draft.page"),
            starts,
            format_func=names.__getitem__,
            key=f"draft-page-{draft.name}",
            width=200,
        )
    for index in range(start, min(start + _PAGE, len(draft.rows))):
        with st.container(border=True, key=f"draft-row-{draft.name}-{draft.serial}-{index}"):
            _show_row(draft, index)


def _show_row(draft: OpenDraft, index: int) -> None:
    row, key = draft.rows[index], f"{draft.name}-{draft.serial}-{index}"

    def change(action: Callable[[int], None]) -> None:
        action(index)
        draft.serial += 1

    place = st.container()
    if row.picture:
        beside, place = place.columns(2)
        beside.html(printed_html(row, with_text=bool(row.doubtful)))
    place.text_area(
        tell("draft.text", number=index + 1),
        row.text,
        key=f"draft-text-{key}",
        height="content",
        on_change=lambda: draft.retype(index, st.session_state[f"draft-text-{key}"]),
    )
    actions = {"confirm": draft.confirm, "join": draft.join, "split": draft.split, "remove": draft.remove}
    with st.container(horizontal=True):
        for name, action in actions.items():
            if {"confirm": row.doubt, "join": index}.get(name, True):
                st.button(tell(f"draft.{name}"), f"draft-{name}-{key}", on_click=change, args=(action,))
    if doubt := doubt_about(row):  # last, so that no button moves under the pointer when it goes
        banner("unsure", doubt)
