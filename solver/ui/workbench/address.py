"""What a workbench page shows stands in its address, so that a reload, Back and a link all return to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import streamlit as st

from solver.ui.session import interface_language, tell

Change = str | int | Sequence[str] | None
AFRESH: dict[str, Change] = {"filter": None, "showing": None, "page": None, "problem": None}


def _parameters() -> dict[str, list[str]]:
    return {name: st.query_params.get_all(name) for name in st.query_params}


class Address:
    """It is written only when the user acts, since each writing is a step of the browser's history."""

    def __init__(self, page: str) -> None:
        self._page, self._shown, self._is_stale = page, dict[str, Change](), False
        last = st.session_state.get(f"address-{page}")
        if last and st.session_state.just_arrived and not st.query_params:
            st.query_params.from_dict(last)
        st.session_state[f"address-{page}"] = _parameters()

    def all(self, name: str) -> list[str]:
        return [] if self._is_stale and name in AFRESH else st.query_params.get_all(name)

    def text(self, name: str) -> str:
        return "".join(self.all(name)[-1:])

    def one_of(self, name: str, options: Sequence[str]) -> str:
        return self.text(name) if self.text(name) in options else options[0]

    def position(self, name: str) -> int | None:
        """Return from 0 what the address counts from 1."""
        digits = self.text(name)
        return int(digits) - 1 if digits.isdecimal() and len(digits) < 10 and int(digits) else None

    def pin(self, name: str, run: str) -> None:
        """Note the run that is shown. If the address names another, its filters and problem do not apply."""
        self._shown[name] = run
        self._is_stale |= self.text(name) not in ("", run)

    def go(self, **changes: Change) -> None:
        parameters = {**_parameters(), **(AFRESH if self._is_stale else {}), **self._shown, **changes}
        st.query_params.from_dict(
            {name: str(v) if isinstance(v, int) else v for name, v in parameters.items() if v}
        )

    def bound(self, name: str, value: str | None, **also: Change) -> dict[str, Any]:
        """Return the arguments that make a widget show `value`, and write its changes to the address."""
        key = f"{self._page}-{name}-{interface_language()}"  # a widget's value is its translated label
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value
        return {"key": key, "on_change": lambda: self.go(**also, **{name: st.session_state[key]})}

    def switch(self, name: str, options: Sequence[str], **also: Change) -> str:
        chosen, labels = self.one_of(name, options), {option: tell(f"bench.{option}") for option in options}
        st.segmented_control(
            tell("page.mode"),
            options,
            format_func=labels.__getitem__,
            required=True,
            label_visibility="collapsed",
            **self.bound(name, chosen, **also),
        )
        return chosen
