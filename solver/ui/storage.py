"""State kept in the browser. The server forgets a session on a reload, and two minutes after a lid closes."""

from __future__ import annotations

import secrets
from functools import cache
from typing import Any

import streamlit as st

from solver.resources import ASSETS

LESSON_MARK = "#lesson="


@cache
def _script(name: str) -> str:
    return (ASSETS / f"{name}.js").read_text(encoding="utf-8")


def _exchange(key: str, **data: object) -> dict[str, Any]:
    mount = st.components.v2.component("subgoal_storage", js=_script("storage"))
    reply = mount(key=f"storage-{key}", data=data, on_reply_change=lambda: None).get("reply")
    return reply if isinstance(reply, dict) else {}


def recall(*names: str) -> list[str] | None:
    """Return what the browser holds under each name, or None until it has answered, which reruns the page."""
    # A browser that reconnects repeats its old replies, so each session asks under a new mark.
    mark = st.session_state.setdefault("storage_mark", secrets.token_hex(8))
    reply = _exchange(f"{names[0]}-{mark}", asking=mark, names=names)
    return list(map(str, reply["contents"])) if reply.get("to") == mark else None


def linked_lesson() -> str:
    """Return the packed lesson of the link by which this page was opened, if any."""
    mount = st.components.v2.component("subgoal_link", js=_script("link"))
    return str(
        mount(key="link", data={"mark": LESSON_MARK}, on_packed_change=lambda: None).get("packed") or ""
    )


def keep(name: str, content: str, lasting: bool = False) -> bool:
    """Store `content` for this tab, and if `lasting` for later ones. Return False if that was refused."""
    return not _exchange(name, name=name, content=content, lasting=lasting).get("failed")
