"""The published systems in the app. The wheel leaves them out, so this serves the checkout."""

import re
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from .conftest import CHECKOUT, free_port, running
from .driving import settle, tap


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    port, home = free_port(), tmp_path_factory.mktemp("home")
    with running(CHECKOUT, port, ["app", "--no-browser"], {"SUBGOAL_HOME": str(home)}):
        yield f"http://127.0.0.1:{port}"


def pick(page, label, name):
    settle(page)
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=name, exact=True).click()


def test_each_system_shows_its_own_workings(visit):
    page = visit("/models", "en-US", 1280, 1800)
    pick(page, "Model card", "mgts")
    expect(page.locator(".st-key-model-card")).to_contain_text("(mgts, zh)")
    tap(page, "Solve with it")
    expect(page.get_by_label("Word problem")).to_have_value(re.compile("^张明有120元"))
    expect(page.locator(".verdict:not(.refused)")).to_be_visible()
    page.get_by_label("Word problem").fill("一条路长200米，已经修了120米，还剩多少米没修？")
    tap(page, "Solve")
    expect(page.locator("tr", has_text="Goal 1")).to_contain_text("(200 − 120) = 0")
    pick(page, "Model", "seq2seq-tcn")
    expect(page.locator(".sequence b")).to_have_text(["−", "200米", "120米"])
    pick(page, "Model", "sebert-pt")
    expect(page.locator(".figures")).to_contain_text("Gate β")
    pick(page, "Model", "get")
    if not find_spec("zh_core_web_sm"):
        expect(page.locator(".verdict")).to_contain_text("pip install 'spacy")
        return
    expect(page.locator("table", has_text="Layer 1").locator("tr", has_text="✓")).to_contain_text("200 − 120")
    expect(page.locator(".st-key-dependencies")).to_contain_text("mark:clf")
    expect(page.locator(".st-key-comparisons .edge")).to_have_count(1)
