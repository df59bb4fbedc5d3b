"""Get one problem from a photo or a PDF: the user picks it, and checks its text against the picture."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import streamlit as st

from solver.files.rows import Row
from solver.limits import MAX_UPLOAD_MB, WordedError
from solver.resources import ASSETS
from solver.story.script import GAP
from solver.ui.drafts import doubt_about, printed_html
from solver.ui.errors import errors_shown
from solver.ui.markup import banner, note, paragraph
from solver.ui.session import tell

_HTML = """<div>
<label><span class="take"></span><input type="file" accept="image/*" capture="environment"></label>
<label><span class="choose"></span><input type="file" accept="image/*,.heic,.heif,.pdf"></label>
<button class="again" hidden></button>
</div>"""


@dataclass
class _Choice:
    rows: list[Row]
    chosen: int | None


@cache
def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def picture_buttons(page: str, width: Literal["content", "stretch"] = "stretch") -> object:
    """Draw the buttons, and return the file that the browser has just sent, if any."""
    mount = st.components.v2.component(
        "subgoal_camera", html=_HTML, css=_asset("camera.css"), js=_asset("camera.js")
    )
    data = {
        "labels": {name: tell(f"picture.{name}") for name in ("take", "choose", "again")},
        "limit": MAX_UPLOAD_MB * 10**6,
        "may_repeat": st.session_state.get("picture_has_more") and f"picture-{page}" not in st.session_state,
    }
    sent = mount(key=f"camera-{page}", data=data, width=width, on_picture_change=lambda: None)
    return sent.get("picture")


def show_picture(page: str, sent: object, use: Callable[[str], None]) -> bool:
    """Show the open picture's problems, and return whether there is one. `use` gets the confirmed text."""
    key = f"picture-{page}"
    if isinstance(sent, dict):
        st.session_state.pop(key, None)
        with errors_shown(), st.spinner(tell("picture.reading")):
            rows = _read(str(sent.get("name"))[:100], sent.get("content"))
            st.session_state[key] = _Choice(rows, 0 if len(rows) == 1 else None)
            st.session_state.picture_has_more = len(rows) > 1
    choice: _Choice | None = st.session_state.get(key)
    if choice is None:
        return False
    if choice.chosen is None:
        _show_problems(choice)
    else:
        _show_chosen(key, choice, choice.rows[choice.chosen], use)
    st.button(tell("picture.close"), "close-picture", on_click=close_picture, args=(page,))
    note("picture.privacy")
    return True


def close_picture(page: str) -> None:
    st.session_state.pop(f"picture-{page}", None)


def _read(name: str, content: object) -> list[Row]:
    from solver.files.printed.problems import printed_rows  # slow to import

    if not isinstance(content, str) or len(content) * 3 / 4 > MAX_UPLOAD_MB * 10**6 + 2:
        raise WordedError("picture_too_large", limit=MAX_UPLOAD_MB)
    if not (rows := printed_rows(b64decode(content), name, [])):
        raise WordedError("picture_nothing")
    return rows


def _show_problems(choice: _Choice) -> None:
    paragraph(tell("picture.pick"))
    for index, row in enumerate(choice.rows):
        with st.container(key=f"card-printed-{index}"):
            st.html(printed_html(row, with_text=True))
            label = tell("draft.text", number=index + 1)
            st.button(label, f"open-printed-{index}", on_click=setattr, args=(choice, "chosen", index))


def _show_chosen(key: str, choice: _Choice, row: Row, use: Callable[[str], None]) -> None:
    text_key = f"printed-text-{id(choice)}-{choice.chosen}"

    def confirm() -> None:
        if (text := st.session_state[text_key]).strip() and GAP not in text:
            del st.session_state[key]
            use(text)

    st.html(printed_html(row, with_text=bool(row.doubtful)))
    if doubt := doubt_about(row):
        banner("unsure", doubt)
    with st.form("printed", border=False):
        st.text_area(tell("picture.check"), row.text, key=text_key, height="content")
        st.form_submit_button(
            tell("draft.confirm"), type="primary", width="stretch", key="use-printed", on_click=confirm
        )
    if len(choice.rows) > 1:
        st.button(tell("picture.back"), "other-printed", on_click=setattr, args=(choice, "chosen", None))
