"""The app behind real nginx, set up by the block in the manual."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from .conftest import CHECKOUT, free_port, wait_for
from .driving import settle, tap, upload
from .test_researcher import ROAD, open_first


@pytest.fixture
def proxy(address, tmp_path):
    nginx = shutil.which("nginx")
    if not (nginx or os.environ.get("CI")):
        pytest.skip("nginx is not installed")
    port, manual = free_port(), (CHECKOUT / "docs/serving.md").read_text(encoding="utf-8")
    block = re.findall(r"(?s)```nginx\n(.*?)```", manual)[-1]
    block = block.replace("listen 8080", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8501", address)
    folders = " ".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    settings = (
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log log; {folders} {block} }}"
    )
    (tmp_path / "nginx.conf").write_text(settings)
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"]) as server:
        try:
            wait_for(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def evaluate(page, name):
    tap(page, "Start a run")
    upload(page.locator("input[type=file]"), name, json.dumps([{"text": ROAD, "answer": "1"}]).encode())
    expect(page.locator(".st-key-start button").first).to_be_enabled()
    tap(page, "Evaluate")
    expect(page.locator(".figures")).to_contain_text(name)


def runs_on(page):
    expect(page.locator(".figures")).to_be_visible()
    settle(page)
    page.get_by_role("combobox", name=re.compile("Run$")).click()
    expect(page.get_by_role("option").first).to_be_visible()
    names = page.get_by_role("option").all_inner_texts()
    page.keyboard.press("Escape")
    return names


def test_a_visitor_sees_only_their_own_runs_notes_and_no_folder(browser, visit, proxy):
    owner = visit("/errors", "en-US", 1280, 1300)
    first, second = (
        browser.new_page(locale="en-US", viewport={"width": 1280, "height": 1300}) for _ in range(2)
    )
    first.goto(proxy + "/errors")
    for page, name in ((owner, "owner.json"), (first, "exam.json")):
        evaluate(page, name)
        open_first(page)
        page.get_by_label("Add a note").fill(f"on {name}")
        page.keyboard.press("Enter")
        expect(page.locator(".remark").last).to_have_text(f"on {name}")
    expect(first.locator(".remark")).to_have_count(1)

    second.goto(proxy + "/errors")
    assert runs_on(second) == ["sample", "sample-earlier-weights"]
    assert not [name for name in runs_on(visit("/errors", "en-US", 1280, 1300)) if "exam" in name]
    tap(second, "Start a run")
    expect(second.get_by_text("Only you see your runs")).to_be_visible()
    second.locator(".st-key-run-model input").fill("/")
    expect(second.get_by_role("option").filter(has_text="Add")).to_have_count(0)
    expect(second.get_by_text("No results")).to_be_visible()
    first.close()
    second.close()


def test_a_pupils_work_does_not_reach_the_proxys_log(browser, proxy, tmp_path):
    page = browser.new_page(locale="en-US")
    page.goto(proxy + "/student")
    page.locator("textarea").fill(
        "Zelda has 46 stickers and gives away 19. How many stickers does she have left?"
    )
    tap(page, "Help me")
    tap(page, "Check my work")
    page.locator("[class*=st-key-working] textarea").fill("46 - 19 = 27 zeldas")
    page.locator(".st-key-mark button").first.click()
    expect(page.locator(".verdict.right")).to_be_visible()
    settle(page)
    page.reload()
    expect(page.locator(".verdict.right")).to_be_visible()
    page.close()
    log = (tmp_path / "log").read_text().lower()
    assert "/student?p=" in log and "zelda" not in log
