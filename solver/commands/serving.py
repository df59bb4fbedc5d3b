"""`subgoal app`."""

import runpy
import sys
from typing import Annotated

import typer

from solver.resources import ROOT


def app(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8501,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
) -> None:
    """Open the app."""
    # The other settings are in .streamlit/config.toml, which Streamlit finds beside app.py.
    sys.argv = [
        "streamlit",
        "run",
        str(ROOT / "app.py"),
        f"--server.port={port}",
        f"--server.headless={not browser}",
    ]
    runpy.run_module("streamlit", run_name="__main__")
