"""The app in a real Chromium, served from a wheel that is unpacked away from the checkout."""

import os
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHECKOUT = Path(__file__).parents[2]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    source, target = tmp_path_factory.mktemp("source") / "subgoal", tmp_path_factory.mktemp("installed")
    shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "build"))
    build = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
    subprocess.run(
        [sys.executable, "-c", build, str(source.parent)], cwd=source, check=True, capture_output=True
    )
    with zipfile.ZipFile(next(source.parent.glob("*.whl"))) as wheel:
        wheel.extractall(target)
    return target


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(port):
    for _ in range(1200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)


@contextmanager
def running(installed, port, arguments, settings):
    command = [sys.executable, "-m", "solver", *arguments, "--port", str(port)]
    with subprocess.Popen(
        command, cwd=installed, env={**os.environ, "HF_HUB_OFFLINE": "1", **settings}
    ) as server:
        try:
            wait_for(port)
            yield server
        finally:
            server.kill()


@pytest.fixture(scope="session")
def address(installed):
    port = free_port()
    with running(installed, port, ["app", "--no-browser"], {"SUBGOAL_HOME": str(installed / "home")}):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        if not (path or os.environ.get("CI") or Path(playwright.chromium.executable_path).exists()):
            pytest.skip("Chromium is not installed")
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, address):
    """Opens pages. None may show an exception or load anything from elsewhere or from a user's text."""
    pages, requests = [], []

    def open_page(path, locale, width, height):
        pages.append(browser.new_page(locale=locale, viewport={"width": width, "height": height}))
        pages[-1].on("request", lambda request: requests.append(request.url))
        pages[-1].goto(address + path)
        return pages[-1]

    yield open_page
    for page in pages:
        assert page.get_by_test_id("stException").count() == 0
        page.close()
    assert [
        url for url in requests if not url.startswith((address, "blob:")) or url.endswith(("x.png", "y.png"))
    ] == []
