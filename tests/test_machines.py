"""What differs on other people's machines: devices, proxies, line ends and spawned workers."""

import shutil
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import torch

from solver.backend.client import Connection
from solver.checkpoints import model_hash
from solver.limits import UserError
from solver.models.network import pick_device
from solver.resources import CHECKPOINTS


def test_solving_takes_mps_only_when_it_is_named(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert [d.type for d in (pick_device(), pick_device("mps"), pick_device(training=True))] == [
        "cpu",
        "mps",
        "mps",
    ]


def test_a_card_too_old_for_the_wheel_is_passed_over(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120", "compute_120"])
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: (8, 9))
    assert pick_device().type == "cuda"
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: (6, 1))
    assert pick_device().type == "cpu"
    with pytest.raises(UserError, match="too old"):
        pick_device("cuda")


def test_line_ends_and_stray_files_do_not_change_a_models_hash(tmp_path):
    folder = shutil.copytree(CHECKPOINTS / "gts", tmp_path / "gts")
    for path in (*folder.glob("*.json"), folder / "vocab.txt"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (folder / ".DS_Store").write_text("x")
    assert model_hash(str(folder)) == model_hash("gts")
    (folder / "vocab.txt").write_text("other")
    assert model_hash(str(folder)) != model_hash("gts")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_loopback_backend_is_not_reached_through_a_proxy(monkeypatch, host):
    paths = []

    class Recording(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"status": "ok"}')

    with HTTPServer(("127.0.0.1", 0), Recording) as server:
        Thread(target=server.handle_request, daemon=True).start()
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{server.server_port}")
        assert Connection(f"http://{host}:{server.server_port}", "secret").is_up()
    assert paths == ["/health"]  # a proxy is sent the whole address
