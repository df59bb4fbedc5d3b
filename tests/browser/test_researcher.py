import json

from playwright.sync_api import expect

from .driving import HOSTILE, download, settle, tap, upload

ROAD = "一条路长200米，已经修了120米，还剩多少米没修？"
MINE = [
    {"text": ROAD, "equation": "200+120", "answer": "320"},
    {"text": "每盒有6支笔，4盒一共有多少支？", "equation": "6*4", "answer": "24"},
    {"text": HOSTILE, "answer": "-1"},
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
