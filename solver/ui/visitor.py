"""Tell the person at the machine from other visitors, who may see nothing that is stored on it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import streamlit as st

from solver.addresses import is_loopback
from solver.resources import home

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_at_the_machine() -> bool:
    """A proxy connects from the loopback too, so the request must also bear no sign of having passed one."""
    headers = {name.lower(): value for name, value in st.context.headers.items()}
    host, _, port = headers.get("host", "").rpartition(":")
    peer = st.context.ip_address  # None on the loopback
    return not headers or (  # no headers: the page is being run with no server
        is_loopback(host)
        and port == str(st.get_option("server.port"))
        and (peer is None or is_loopback(peer))
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
    )


def own_shelf() -> Path:
    """Return the folder of this visitor's runs and tags. A guest's is deleted with their session."""
    if is_at_the_machine():
        return home()
    if "guest_shelf" not in st.session_state:
        st.session_state.guest_shelf = TemporaryDirectory(prefix="subgoal-guest-")
    return Path(st.session_state.guest_shelf.name)
