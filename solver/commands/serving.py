"""`subgoal app` and `subgoal serve`."""

import os
import runpy
import sys
from typing import Annotated

import typer

from solver.addresses import is_loopback
from solver.assistant.asking import Assistant
from solver.commands.shared import (
    AssistantOption,
    AssistantUrlOption,
    DeviceOption,
    ModelOption,
    ThreadsOption,
)
from solver.limits import UserError
from solver.pipeline import Solver
from solver.resources import ROOT


def app(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8501,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Open the app."""
    if device:
        Solver.load(device=device, assistant="")  # names a missing device here, and not on every page
        os.environ["SUBGOAL_DEVICE"] = device
    named = Assistant.named(assistant, assistant_url)
    if named and os.environ.get("SUBGOAL_BACKEND"):
        raise UserError("With SUBGOAL_BACKEND the assistant is the backend's. Give it to `subgoal serve`.")
    os.environ.update(
        SUBGOAL_ASSISTANT=named.model if named else "", SUBGOAL_ASSISTANT_URL=named.url if named else ""
    )
    # The other settings are in .streamlit/config.toml, which Streamlit finds beside app.py.
    sys.argv = [
        "streamlit",
        "run",
        str(ROOT / "app.py"),
        f"--server.port={port}",
        f"--server.headless={not browser}",
    ]
    runpy.run_module("streamlit", run_name="__main__")


def serve(
    host: Annotated[
        str, typer.Option(help="Any address but the loopback needs a token or --open.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    token: Annotated[
        str | None, typer.Option(envvar="SUBGOAL_TOKEN", help="What clients must send as a bearer token.")
    ] = None,
    is_open: Annotated[bool, typer.Option("--open", help="Serve the network with no token.")] = False,
    queue: Annotated[int, typer.Option(min=1, help="Problems that may wait before 429 is answered.")] = 512,
    batch: Annotated[
        int | None, typer.Option(min=1, help="Problems in a batch. Default: 64 on a CPU, else 512.")
    ] = None,
    model: ModelOption = None,
    device: DeviceOption = None,
    threads: ThreadsOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Serve the models over HTTP, for the app and for programs."""
    if not is_loopback(host) and not token and not is_open:
        raise UserError(f"Anyone who can reach {host!r} could use it. Set SUBGOAL_TOKEN, or pass --open.")
    if token and not (token.isascii() and token.isprintable() and " " not in token):
        raise UserError("The token must be printable ASCII with no spaces, to travel in a header.")
    named = Assistant.named(assistant, assistant_url, device)
    import gc

    import torch
    import uvicorn

    from solver.backend.service import build_service
    from solver.evaluation.lab import Lab

    torch.set_num_threads(threads or torch.get_num_threads())
    lab = Lab(model, device)
    lab.solver.warm_up()
    service = build_service(
        lab, token, queue, batch or (64 if lab.identity().device == "cpu" else 512), named
    )
    gc.freeze()  # else a full collection walks all of torch while requests wait
    uvicorn.run(service, host=host, port=port, access_log=False)  # a query string could hold a problem
