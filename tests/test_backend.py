"""`subgoal serve` on a loopback port of its own, and the app's client for it."""

import asyncio
import json
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
import requests
import uvicorn
from typer.testing import CliRunner

from solver import UserError
from solver.backend.batching import Batcher
from solver.backend.client import Connection, RemoteLab
from solver.backend.messages import MAX_BODY_BYTES
from solver.backend.metrics import Metrics
from solver.backend.service import build_service
from solver.cli import cli
from solver.corpora.example import Example
from solver.evaluation.lab import Lab
from solver.limits import BackendError
from solver.workup import Request

STORY = "Sam had {} marbles and gave 15 to his sister. How many marbles does he have left?"
ROAD = "一条路长200米，已经修了120米，还剩多少米没修？"


@pytest.fixture(scope="module")
def lab(solver):
    lab = Lab()
    lab.solver = solver
    return lab


@contextmanager
def serving(service):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(service, log_config=None, access_log=False))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def address(lab):
    with serving(build_service(lab)) as address:
        yield address


def post(address, route="/v1/solve", **body):
    return requests.post(address + route, json=body, timeout=120)


def test_the_client_gets_what_a_local_model_gives(lab, address):
    remote = RemoteLab(Connection(address))
    for text in (ROAD, "2x + 3 = 11", "", "\ud800 5", "9" * 3_000_000):
        assert remote.solver.solve(text, trace=True) == lab.solver.solve(text, trace=True)
    changes = {"corrections": {0: Fraction(601, 2)}, "caution": "strict"}
    assert remote.solver.solve(ROAD, **changes) == lab.solver.solve(ROAD, **changes)
    for question, *arguments in [
        ("identity",),
        ("options", ROAD, 1),
        ("force", ROAD, 0, 4),
        ("occlusion", ROAD, 0),
        ("attention", ROAD, None, 1, 2),
    ]:
        assert getattr(remote, question)(*arguments) == getattr(lab, question)(*arguments)
    example = Example("", "1", ROAD, ("200+120",), ("320",))
    assert replace(remote.examine(example, "standard"), seconds=0) == replace(
        lab.examine(example, "standard"), seconds=0
    )
    with pytest.raises(UserError, match="only 3 nodes"):
        remote.options(ROAD, 3)


def test_a_long_list_keeps_its_order(address):
    texts = ["x" * 2_001 if n % 7 == 0 else f"{n} + 1" for n in range(150)]
    solutions = RemoteLab(Connection(address)).solver.solve_many(texts)
    assert [solution.text for solution in solutions] == texts


def test_concurrent_clients_share_batches_and_keep_their_own_answers(address):
    numbers = range(20, 60)
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda n: post(address, text=STORY.format(n)).json(), numbers))
    assert [reply["answers"][0]["value"] for reply in replies] == [str(n - 15) for n in numbers]
    lines = dict(line.rsplit(" ", 1) for line in requests.get(address + "/metrics").text.splitlines())
    assert float(lines["subgoal_batch_size_sum"]) > float(lines["subgoal_batch_size_count"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "text: Field required"),
        ({"text": 5}, "text: Input should be a valid string"),
        ({"text": "1", "cation": "strict"}, "cation: Extra inputs"),
        ({"text": "1", "corrections": {"0": "1e999999999"}}, "corrections.0"),
        ({"text": "1", "model": "checkpoints/default-zh"}, "no such model"),
    ],
)
def test_a_bad_request_names_its_fault(address, body, cause):
    reply = post(address, **body)
    assert reply.status_code == 422 and cause in reply.json()["detail"]


def test_a_large_body_is_turned_away_with_or_without_its_length(address):
    body = json.dumps({"text": "a" * MAX_BODY_BYTES}).encode()
    for data in (body, iter([body])):
        assert (
            requests.post(
                address + "/v1/solve", data, headers={"Content-Type": "application/json"}
            ).status_code
            == 413
        )
    assert post(address, "/v1/batch", problems=[{"text": "😀" * 2_001}] * 64).status_code == 200


def test_a_token_guards_all_but_health_and_the_documentation(lab):
    with serving(build_service(lab, token="secret")) as address:
        codes = [
            requests.get(address + route).status_code
            for route in ("/health", "/docs", "/metrics", "/v1/models")
        ]
        assert codes == [200, 200, 401, 401]
        for token in (None, "wrong", "é"):
            with pytest.raises(BackendError, match="token"):
                RemoteLab(Connection(address, token)).solver.solve("1 + 1")
        assert RemoteLab(Connection(address, "secret")).solver.solve("1 + 1").answers[0].value == "2"
    with pytest.raises(BackendError, match="down"):
        RemoteLab(Connection(address)).solver.solve("1 + 1")
    with pytest.raises(BackendError, match="address"):
        RemoteLab(Connection("nonsense")).identity()


def test_another_address_needs_a_token_or_the_flag(monkeypatch):
    monkeypatch.delenv("SUBGOAL_TOKEN", raising=False)
    monkeypatch.setattr(uvicorn, "run", lambda *_, **__: pytest.fail("it would have listened"))
    assert "--open" in str(CliRunner().invoke(cli, ["serve", "--host", "0.0.0.0"]).exception)


def test_a_full_queue_answers_429_and_then_recovers(lab, monkeypatch):
    running, release, real = threading.Event(), threading.Event(), lab.solver.solve_requests
    monkeypatch.setattr(
        lab.solver, "solve_requests", lambda batch: running.set() or (release.wait(60) and real(batch))
    )
    with serving(build_service(lab, queue=1)) as address, ThreadPoolExecutor(2) as pool:
        first = pool.submit(post, address, text="1 + 1")
        running.wait(60)
        second = pool.submit(post, address, text="2 + 2")
        while "subgoal_queue_length 1.0" not in requests.get(address + "/metrics").text:
            time.sleep(0.01)
        turned_away = post(address, text="3 + 3")
        release.set()
        assert (turned_away.status_code, turned_away.headers["Retry-After"]) == (429, "1")
        assert first.result().ok and second.result().ok and post(address, text="3 + 3").ok


@pytest.fixture
def faulty(lab, monkeypatch):
    real = lab.solver.solve_requests

    def solve_all(batch):
        if any("private" in request.text for request in batch):
            raise KeyError(batch[0].text)
        return real(batch)

    monkeypatch.setattr(lab.solver, "solve_requests", solve_all)
    return lab.solver


def test_one_fault_fails_no_other_request_of_its_batch(faulty):
    async def both():
        batcher = Batcher(8, 8, Metrics())
        return await asyncio.gather(
            *(batcher.solve(faulty, [Request(text)]) for text in ("private", "1 + 1")), return_exceptions=True
        )

    with ThreadPoolExecutor(1) as pool:  # Playwright may hold this thread's event loop
        failed, solved = pool.submit(asyncio.run, both()).result()
    assert isinstance(failed, KeyError) and solved[0].answers[0].value == "2"


def test_a_fault_is_logged_without_the_text(faulty, address, caplog):
    assert post(address, text="private 12345 words").status_code == 500
    assert "KeyError" in caplog.text and "12345" not in caplog.text


def test_generated_requests_cause_no_server_error(address, tmp_path):
    options = [
        "--checks",
        "not_a_server_error",
        "--max-examples",
        "15",
        "--seed",
        "0",
        "--phases",
        "examples,fuzzing",
    ]
    command = [Path(sys.executable).with_name("schemathesis"), "run", address + "/openapi.json", *options]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout
