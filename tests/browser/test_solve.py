import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .driving import HOSTILE, download, settle, upload


@pytest.fixture
def page(visit):
    page = visit("/", "en-US", 1280, 1500)
    expect(page.locator(".verdict")).to_contain_text("$6")
    expect(page.locator(".st-key-tree")).to_contain_text("= 6")
    settle(page)
    return page


def solve(page, text):
    page.get_by_label("Word problem").fill(text)
    page.get_by_role("button", name="Solve", exact=True).click()


def press(page, name, then):
    settle(page)
    page.locator(f".st-key-{name} button").click()
    expect(page.locator(".position").first).to_contain_text(then)


def test_the_wheel_solves_by_itself(installed):
    script = (
        "import solver, sys; print(solver.__file__); print(solver.Solver.load().solve(sys.argv[1]).to_json())"
    )
    command = [sys.executable, "-X", "utf8", "-c", script, "每盒有6支笔，4盒一共有多少支？"]
    location, record = subprocess.check_output(command, cwd=installed, encoding="utf-8").splitlines()
    assert Path(location).is_relative_to(installed)
    assert json.loads(record)["answers"][0]["value"] == "24"


def test_one_node_drives_the_tree_the_bars_and_the_story(page):
    solve(page, "一条路长200米，已经修了120米，还剩多少米没修？")
    expect(page.locator(".verdict")).to_contain_text("80米")
    tree, bars, story = (
        page.locator(".st-key-tree"),
        page.locator(".rivals").first,
        page.locator(".story"),
    )
    expect(tree).to_contain_text("= 80")  # until then, the buttons are the previous solution's
    press(page, "first", "Node 1 of 3")
    expect(bars).to_contain_text("✓ −")
    expect(tree).not_to_contain_text("200米")
    settle(page)
    shading = story.inner_html()
    press(page, "next", "Node 2 of 3")
    expect(tree).to_contain_text("200米")
    expect(tree).not_to_contain_text("= 80")
    expect(bars.locator("th").first).to_contain_text("200")
    assert story.inner_html() != shading
    press(page, "play", "Node 3 of 3")
    expect(tree).to_contain_text("= 80")


def test_a_system_in_every_view(page):
    page.get_by_text("买球").click()
    expect(page.locator(".verdict")).to_contain_text("10个")
    expect(page.locator(".katex annotation").nth(1)).to_contain_text("x = 8")
    expect(page.get_by_role("row", name="x 篮球")).to_be_visible()
    expect(page.locator(".st-key-tree")).to_contain_text("weakest")
    page.get_by_role("tab", name="Confidence gate").click()
    expect(page.get_by_text("reaches the threshold")).to_be_visible()
    page.get_by_role("tab", name="Attention map").click()
    expect(page.locator(".st-key-attention")).to_contain_text("学校")
    page.get_by_text("Show the encoder's attention").click()
    expect(page.locator(".st-key-encoder-attention")).to_contain_text("学校")


def test_a_number_can_be_corrected(page):
    page.get_by_role("tab", name="Correct a number").click()
    page.get_by_label("Value of number 4").fill("50")
    page.get_by_role("button", name="Solve again").click()
    expect(page.locator(".verdict")).to_contain_text("$36")


def test_bad_text_gets_a_plain_message(page):
    for text, message in (
        ("", "no problem yet"),
        ("a b " * 600, "limit is 2,000"),
        ("Hello there", "No numbers"),
    ):
        solve(page, text)
        expect(page.locator(".verdict")).to_contain_text(message)


def test_a_guess_is_shown_only_on_request(page):
    solve(page, "Tom has 5 apples and Ann has 3 apples.")
    expect(page.locator(".verdict")).to_contain_text("Unsure")
    expect(page.locator(".answer, .st-key-tree")).to_have_count(0)
    page.get_by_text("Show the best guess").click()
    expect(page.locator(".verdict")).to_contain_text("Best guess")


def test_markup_stays_text(page):
    solve(page, HOSTILE)
    expect(page.locator(".story")).to_contain_text(HOSTILE.partition("$3.50")[0])
    if page.locator(".verdict.unsure").count():
        page.get_by_text("Show the best guess").click()
    expect(page.locator(".st-key-tree")).to_contain_text(re.compile(r"\$(3.50|2.25)"))
    page.get_by_role("tab", name="Attention map").click()
    expect(page.locator(".st-key-attention").first).to_contain_text("<img")
    expect(page.locator(".story b, .story img, .story .katex")).to_have_count(0)


def test_a_file_is_solved_and_saved(page):
    page.get_by_text("A list or file").click()
    content = f"序号;题目\n1;每盒有6支笔，4盒一共有多少支？\n2;{HOSTILE}\n".encode("gbk")
    upload(page.get_by_test_id("stFileUploaderDropzoneInput"), "a.csv", content)
    expect(page.get_by_text("a.csv")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Solve all").click()
    expect(page.locator(".listing")).to_contain_text("24支")
    expect(page.locator(".listing")).to_contain_text(HOSTILE)
    assert json.loads(download(page, "Save as jsonl").splitlines()[1])["text"] == HOSTILE


def test_a_tree_that_branches_at_its_weakest_node_replaces_the_previous_one(page):
    tree = page.locator(".st-key-tree")
    solve(page, "一条路长200米，已经修了120米，还剩多少米没修？")
    expect(tree).to_contain_text("= 80")
    solve(page, "果园里有苹果树120棵，梨树比苹果树的3倍少40棵，两种树一共有多少棵？")
    expect(page.locator(".verdict")).to_contain_text("440")
    expect(tree).to_contain_text("= 440")
