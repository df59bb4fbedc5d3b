"""The problems that a tab has visited on a page, so that Back and a reload return to them.

They are kept in the browser. The address holds only a random key, since a proxy logs addresses.
"""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import streamlit as st
from pydantic import TypeAdapter

from solver.limits import UserError
from solver.ui.markup import note
from solver.ui.storage import keep, recall

Entry = TypeVar("Entry")
_MOST_ENTRIES = 30


@dataclass
class Trail(Generic[Entry]):
    entries: dict[str, Entry] = field(default_factory=dict)
    key: str | None = None
    recalled: bool = False

    @property
    def current(self) -> Entry | None:
        return self.entries.get(self.key or "")

    def go_to(self, entry: Entry) -> None:
        self.key = st.query_params["p"] = secrets.token_hex(4)
        self.entries = dict([*self.entries.items(), (self.key, entry)][-_MOST_ENTRIES:])


@contextmanager
def followed_trail(page: str, kind: type[Entry]) -> Iterator[Trail[Entry]]:
    """Yield the page's trail at the entry that the address names, and store it once the page is drawn."""
    trail: Trail[Entry] = st.session_state.setdefault(f"trail-{page}", Trail())
    adapter: TypeAdapter[Any] = TypeAdapter(dict[str, kind])  # type: ignore[valid-type]
    place = st.container(key=f"storage-of-{page}")
    if not trail.recalled:
        with place:
            stored = recall(page)
        trail.recalled = stored is not None
        with suppress(ValueError):
            trail.entries = adapter.validate_python(json.loads(stored[0] if stored else "")) | trail.entries
    wanted = st.query_params.get("p")
    if wanted is None and trail.key and st.session_state.just_arrived:
        wanted = st.query_params["p"] = trail.key
    if wanted and wanted not in trail.entries and not trail.recalled:
        note("page.working")
        st.stop()
    trail.key = wanted if wanted in trail.entries else None

    def store() -> None:
        if trail.recalled and trail.entries:
            with place:
                keep(page, json.dumps(trail.entries, default=vars))

    try:
        yield trail
    except UserError:
        store()
        raise
    store()
