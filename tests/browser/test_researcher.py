import json

from playwright.sync_api import expect

from solver.evaluation.run_file import find_run, read_run

from .driving import HOSTILE, download, settle, tap, upload

ROAD = "一条路长200米，已经修了120米，还剩多少米没修？"
MINE = [
    {"text": ROAD, "equation": "200+120", "answer": "320"},
    {"text": "每盒有6支笔，4盒一共有多少支？", "equation": "6*4", "answer": "24"},
    {"text": HOSTILE, "answer": "-1"},
    {"text": "2+2", "answer": ""},
]


def click_point(page, chart, number):
    settle(page)
    box = page.locator(f"[class*=st-key-{chart}-] .point").nth(number).bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(*middle, steps=4)
    expect(page.locator(".hovertext")).to_be_visible()
    page.mouse.click(*middle)


def open_first(page):
    settle(page)
    page.locator("[class*=st-key-open-] button").first.click()


def test_from_a_run_to_a_tagged_error(visit):
    page = visit("/errors", "en-US", 1280, 1300)
    expect(page.locator(".figures")).to_contain_text("sample")
    click_point(page, "slices", 0)
    expect(page.locator(".st-key-filters")).to_contain_text("Operators · 1")
    tap(page, "Gate")
    expect(page.get_by_text("At this threshold")).to_be_visible()
    tap(page, "Tokens")
    expect(page.get_by_text("By class")).to_be_visible()

    tap(page, "Start a run")
    upload(page.locator("input[type=file]"), "mine.json", json.dumps(MINE).encode())
    expect(page.locator(".st-key-start button").first).to_be_enabled()
    tap(page, "Evaluate")
    expect(page.locator(".figures")).to_contain_text("33.3%")
    expect(page.locator(".verdict")).to_contain_text("no gold answer (1) are left out")
    expect(page.locator(".row").last).to_contain_text('<img src="/x.png">')
    open_first(page)
    expect(page.locator("svg #diverges")).to_have_count(2)
    expect(page.get_by_text("Occlusion", exact=True)).to_be_visible()
    tap(page, "Force a node")
    expect(page.get_by_text("The likeliest tree from there on")).to_be_visible()

    other = visit("/errors", "en-US", 1280, 1300)
    expect(other.locator(".figures")).to_contain_text("33.3%")
    open_first(other)
    for tab, remark in ((page, "<b>first</b>"), (other, "second")):
        tab.get_by_label("Add a note").fill(remark)
        tab.keyboard.press("Enter")
        expect(tab.locator(".remark").last).to_have_text(remark)
    tap(page, "← To the list")
    assert json.loads(download(page, "JSON"))[0]["notes"] == ["<b>first</b>", "second"]

    page.get_by_role("link", name="Compare").click()
    expect(page.locator(".figures")).to_contain_text("McNemar")
    page.get_by_label("Second run").fill("mine")
    page.get_by_role("option", name="mine").first.click()
    expect(page.locator(".verdict")).to_contain_text("different problems")
    tap(page, "Two models")
    page.get_by_label("Word problem").fill(ROAD)
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator(".verdict").filter(has_text="80米")).to_have_count(2)


def test_a_reload_and_back_keep_the_run_the_filter_and_the_problem(visit):
    page = visit("/errors?run=sample-earlier-weights", "en-US", 1280, 1300)
    chips, story = page.locator(".st-key-filters"), page.locator(".story").first
    click_point(page, "slices", 0)
    expect(chips).to_contain_text("Operators · 1")
    tap(page, "All")
    expect(page.locator(".row.answered").first).to_contain_text("Right")
    text = page.locator(".row p").first.text_content()
    open_first(page)
    expect(story).to_contain_text(text)
    page.reload()
    expect(story).to_contain_text(text)
    page.go_back()
    expect(page.locator(".row p").first).to_have_text(text)
    expect(chips).to_contain_text("Operators · 1")
    page.get_by_label("Search text or id").fill("<b>zebra</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_text("none has “<b>zebra</b>” in its text")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Search text or id")).to_have_value("")
    tap(page, "中文")
    expect(chips).to_contain_text("运算个数 · 1")
    page.locator(".st-key-pages a[href*=compare]").click()
    expect(page.locator(".figures")).to_contain_text("McNemar")
    page.locator(".st-key-pages a[href*=errors]").click()
    expect(chips).to_contain_text("运算个数 · 1")
    assert "run=sample-earlier-weights" in page.url


def test_an_address_that_finds_nothing_says_why(visit):
    page = visit("/errors?run=gone&problem=3&filter=bin:x", "en-US", 1280, 1300)
    expect(page.locator(".verdict").first).to_contain_text("no run named gone")
    expect(page.locator(".figures")).to_be_visible()
    page = visit("/errors?run=sample&filter=bin:1&filter=bin:2", "en-US", 1280, 1300)
    expect(page.get_by_text("No problem passes all of the filters")).to_be_visible()
    page = visit("/compare?first=sample&second=sample", "en-US", 1280, 1300)
    expect(page.get_by_text("none is under “Broke”")).to_be_visible()


def test_a_comparison_exports_the_change_that_its_address_names(visit):
    earlier, later = (read_run(find_run(name)).records for name in ("sample-earlier-weights", "sample"))
    moves = {(a.right, b.right) for a, b in zip(earlier, later, strict=True) if a.right != b.right}
    move = min(moves)  # which way the sample moves depends on the shipped weights
    address = f"/compare?first=sample-earlier-weights&second=sample&change={'fixed' if move[1] else 'broke'}"
    rows = json.loads(download(visit(address, "en-US", 1280, 1300), "JSON"))
    assert {(row["first_right"], row["second_right"]) for row in rows} == {move}
