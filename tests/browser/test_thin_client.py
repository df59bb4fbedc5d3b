"""The pages with SUBGOAL_BACKEND, and a backend that dies and comes back."""

import json

import psutil
from playwright.sync_api import expect

from .conftest import free_port, running
from .driving import settle, tap, upload
from .test_researcher import MINE, ROAD, open_first


def test_every_page_works_through_a_backend_and_outlives_it(installed, browser):
    backend, front = free_port(), free_port()
    settings = {
        "SUBGOAL_BACKEND": f"http://127.0.0.1:{backend}",
        "SUBGOAL_TOKEN": "secret",
        "SUBGOAL_HOME": str(installed / "thin"),
    }
    page = browser.new_page(locale="en-US", viewport={"width": 1280, "height": 1400})
    with running(installed, front, ["app", "--no-browser"], settings) as app:
        page.goto(f"http://127.0.0.1:{front}")
        expect(page.locator(".verdict")).to_contain_text("cannot be reached")
        page.get_by_label("Word problem").fill(ROAD)
        page.get_by_role("button", name="Solve", exact=True).click()
        with running(installed, backend, ["serve"], settings):
            expect(page.locator(".verdict")).to_contain_text("80米")
            expect(page.get_by_label("Word problem")).to_have_value(ROAD)
            page.get_by_role("tab", name="Attention map").click()
            page.get_by_text("Show the encoder's attention").click()
            expect(page.locator(".st-key-encoder-attention")).to_contain_text("已经")

            page.get_by_role("link", name="Student").click()
            page.locator("[class*=st-key-student_text] textarea").fill(ROAD)
            tap(page, "Help me")
            tap(page, "Try a similar")
            expect(page.locator(".st-key-pinned")).not_to_contain_text(ROAD)

            page.get_by_role("link", name="Errors").click()
            tap(page, "Start a run")
            upload(page.locator("input[type=file]"), "mine.json", json.dumps(MINE).encode())
            expect(page.locator(".st-key-start button").first).to_be_enabled()
            tap(page, "Evaluate")
            expect(page.locator(".figures")).to_contain_text("33.3%")
            open_first(page)
            expect(page.get_by_text("Occlusion", exact=True)).to_be_visible()
            tap(page, "Force a node")
            expect(page.get_by_text("The likeliest tree from there on")).to_be_visible()

            tap(page, "Edit the text")
            edited = page.get_by_label("The problem's text")
            edited.fill(ROAD.replace("200", "300"))

        page.get_by_role("button", name="Solve", exact=True).click()
        expect(page.get_by_text("cannot be reached")).to_be_visible()
        with running(installed, backend, ["serve"], settings):
            expect(page.locator(".verdict").last).to_contain_text("180米")
            expect(edited).to_have_value(ROAD.replace("200", "300"))

            page.get_by_role("link", name="Teacher").click()
            pasted = page.locator("[class*=st-key-pasted] textarea")
            pasted.fill(ROAD)
            page.locator(".st-key-add button").first.click()
            expect(page.locator(".row")).to_have_count(1)

        page.get_by_role("link", name="Solve").click()
        page.get_by_label("Word problem").fill("3 + 4")
        settle(page)
        page.get_by_role("button", name="Solve", exact=True).click()
        expect(page.locator(".verdict")).to_contain_text("cannot be reached")
        expect(page.get_by_label("Word problem")).to_have_value("3 + 4")
        assert page.get_by_test_id("stException").count() == 0
        if psutil.LINUX:
            assert not [m.path for m in psutil.Process(app.pid).memory_maps() if "libtorch" in m.path]
    page.close()
