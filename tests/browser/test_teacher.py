import io
import json

import docx
from playwright.sync_api import expect

from .driving import download, open_lesson, settle, tap

PASTE = """例1 一条路长200米，已经修了120米，
还剩多少米没修？
2.（5分）图中每只蜘蛛有几条腿，一共有多少条？"""


def press(page, key, then):
    settle(page)
    page.keyboard.press(key)
    expect(page.locator(".st-key-controls")).to_contain_text(then)


def test_prepare_project_and_print(visit):
    page = visit("/teacher", "zh-CN", 1024, 768)
    page.locator("textarea").fill(PASTE)
    page.locator(".st-key-add button").first.click()
    expect(page.locator(".row")).to_have_count(2)
    expect(page.locator(".row.refused")).to_have_count(1)
    tap(page, "EN")
    page.locator(".st-key-open-1 button").first.click()
    page.get_by_label("Your calculation or equations").and_(page.locator(":visible")).fill("3×8")
    tap(page, "Teach it this way")
    expect(page.locator(".row.own")).to_have_count(1)
    page.locator(".st-key-open-0 button").first.click()
    page.get_by_role("tab", name="Step names").click()
    page.get_by_label("Name of step 1").fill("<b>没修的</b>")
    tap(page, "Use these names")
    expect(page.locator(".beat h3").first).to_have_text("<b>没修的</b> ✎")
    saved = download(page, "Save lesson")

    page.wait_for_function("sessionStorage['subgoal.place'].includes('true')")  # it knows that it was saved
    page.reload()
    expect(page.locator(".row")).to_have_count(2)
    tap(page, "EN")
    tap(page, "New lesson")
    expect(page.locator(".row")).to_have_count(0)
    open_lesson(page, saved)
    expect(page.locator(".row")).to_have_count(2)
    open_lesson(page, json.dumps({**json.loads(saved), "version": 9}).encode())
    expect(page.locator(".verdict").first).to_contain_text("version 9")
    expect(page.locator(".row")).to_have_count(2)

    tap(page, "Project")
    board = page.locator(".board")
    expect(board).to_have_text("")
    for count in (2, 3, 4):
        press(page, "ArrowRight", f"{count}/")
        assert "80" not in board.inner_text()
    press(page, "PageDown", "5/")
    expect(board).to_contain_text("200 − 120 = 80（米）")
    page.get_by_text("What if").click()
    page.get_by_label("Value of number 2").fill("150")
    page.keyboard.press("Enter")
    expect(board).to_contain_text("200 − 150 = 50（米）")

    tap(page, "Worksheet")
    tap(page, "Make the worksheet")
    body = docx.Document(io.BytesIO(download(page, "Save as docx"))).element.body
    text = "".join(body.xpath(".//w:t/text()"))  # a key's steps stand in a table
    assert "Version B" in text and "<b>没修的</b>" in text and "✎" not in text
