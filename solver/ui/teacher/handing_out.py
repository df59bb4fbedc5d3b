"""Hand the lesson to a class, as a link and as QR codes."""

from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from solver.addresses import is_loopback
from solver.teaching.handout import Handed, in_groups, pack, ready_problems
from solver.ui.markup import banner, note, paragraph
from solver.ui.session import tell
from solver.ui.storage import LESSON_MARK
from solver.ui.teacher.desk import Desk

_READ_FROM_A_BOARD = 1_100  # characters; a denser code needs a very good camera


def show_handing_out(desk: Desk) -> None:
    lesson = desk.lesson
    if not lesson.problems:
        paragraph(tell("teacher.empty"))
        return
    if st.session_state.get("handed_out", (None,))[0] is not lesson:
        st.session_state.handed_out = lesson, list(ready_problems(lesson))
    ready: list[Handed] = st.session_state.handed_out[1]
    if left_out := sorted(set(range(1, len(lesson.problems) + 1)) - {each.number for each in ready}):
        banner("unsure", tell("handout.left_out", numbers=", ".join(map(str, left_out))))
    if not ready or not (start := _student_page()):
        return
    note("handout.help")
    st.code(start + pack(lesson.title, ready), language=None)
    groups = in_groups(lesson.title, ready, _READ_FROM_A_BOARD)
    names = ["–".join(dict.fromkeys(str(each.number) for each in (group[0], group[-1]))) for group in groups]
    shown = 0
    if len(groups) > 1:
        label = tell("handout.codes")
        shown = st.pills(label, range(len(groups)), default=0, format_func=names.__getitem__, required=True)
    _show_code(start + pack(lesson.title, groups[shown]), names[shown])


def _student_page() -> str | None:
    """Return the start of the link, from the address at which the class reaches the app."""
    own = (st.context.url or "").removesuffix("/teacher")
    typed = st.text_input(tell("handout.address"), own, key="class-address", persist_state="session").strip()
    try:
        address = urlsplit(typed if "://" in typed else f"http://{typed}")
    except ValueError:
        address = urlsplit("")
    if address.scheme not in ("http", "https") or not address.hostname:
        banner("unsure", tell("handout.no_address"))
        return None
    if is_loopback(address.hostname):
        banner("unsure", tell("handout.only_here"))
    folder = address.path.rstrip("/").removesuffix("/student").removesuffix("/teacher")
    return f"{address.scheme}://{address.netloc}{folder}/student{LESSON_MARK}"


def _show_code(link: str, numbers: str) -> None:
    try:
        picture = segno.make_qr(link, error="L").png_data_uri(scale=8)
    except segno.DataOverflowError:
        banner("unsure", tell("handout.too_long", numbers=numbers))
        return
    st.html(f'<img class="qr" src="{picture}" alt="{escape(tell("handout.code", numbers=numbers))}">')
