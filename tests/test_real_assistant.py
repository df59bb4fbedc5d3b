"""A small real language model, in this process and behind a real server. It is never downloaded here."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from browser.conftest import free_port, wait_for
from huggingface_hub import try_to_load_from_cache

from solver.assistant.asking import Assistant
from solver.assistant.faults import Fault
from solver.assistant.replies import read_reply
from solver.reading.reader import read_problem

WEIGHTS = try_to_load_from_cache("HuggingFaceTB/SmolLM2-135M-Instruct", "model.safetensors")
TEXTS = (
    "Sam had 42 marbles and gave 15 to his sister. How many marbles does he have left?",
    "A crate holds 9 melons. How many melons are in 7 crates?",
    "Ann has 23 stamps. She has 5 more stamps than Bo. How many stamps does Bo have?",
)
pytestmark = pytest.mark.skipif(
    not isinstance(WEIGHTS, str), reason="SmolLM2-135M-Instruct is not downloaded"
)


def assert_it_writes_plans(assistant):
    """It is too weak to be right, but it must reply, and write at least one plan over the story's numbers."""
    problems, plans = list(map(read_problem, TEXTS)), []
    for problem, reply in zip(problems, assistant.ask(problems), strict=True):
        print(repr(reply))
        try:
            assert isinstance(reply, str) or reply.cause == "cut_off"
            plans += [read_reply(reply, problem, [1, 2]).plan] if isinstance(reply, str) else []
        except Fault:
            continue
    assert any(plan.quantities() for plan in plans)


def test_in_this_process():
    assert_it_writes_plans(Assistant(str(Path(WEIGHTS).parent), device="cpu"))


def test_behind_a_server():
    pytest.importorskip("accelerate")  # which the server needs
    folder, port = str(Path(WEIGHTS).parent), free_port()
    command = [sys.executable, "-c", "from transformers.cli.transformers import app; app()", "serve", folder]
    flags = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with subprocess.Popen([*command, *flags], env={**os.environ, "HF_HUB_OFFLINE": "1"}) as server:
        try:
            wait_for(port)
            assert_it_writes_plans(Assistant(folder, f"http://127.0.0.1:{port}/v1"))
        finally:
            server.kill()
