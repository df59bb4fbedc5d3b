import io

import openpyxl
from playwright.sync_api import expect

from .driving import download, tap, upload

LESSON = "1. 3x + 5 = 20\n2. 23 ÷ 4"
SHEET = (
    'Name,1,2\nAnn,"3x=15\nx=5",5 R 3\n<img src="/x.png">,"3x=25\nx=25/3",\n'
    'Cy,"3x=25\nx=25/3",![i](/y.png) dunno\n'
)


def test_a_class_is_marked(visit):
    page = visit("/teacher", "en-US", 1024, 768)
    page.locator("textarea").fill(LESSON)
    page.locator(".st-key-add button").first.click()
    expect(page.locator(".row")).to_have_count(2)
    tap(page, "Mark")
    upload(page.locator(".st-key-class-upload input[type=file]"), "class.csv", SHEET.encode())
    expect(page.get_by_text("class.csv")).to_be_visible()
    page.locator(".st-key-mark-class button").first.click()
    expect(page.locator(".class-grid td.right")).to_have_count(2)
    expect(page.locator(".class-grid td.wrong")).to_have_count(2)
    expect(page.locator(".class-grid")).to_contain_text('<img src="/x.png">')
    expect(page.locator(".st-key-set-apart")).to_contain_text("![i](/y.png) dunno")
    marks = openpyxl.load_workbook(io.BytesIO(download(page, "Download the marks")))
    assert list(marks["Marks"].values)[1] == ("Ann", "✓", "✓", 2)

    page.locator(".st-key-project-0-0 button").first.click()
    expect(page.locator(".st-key-projection")).to_contain_text("3x=25")
    expect(page.locator(".class-grid, .at-fault")).to_have_count(0)
    page.get_by_text("Show where").click()
    expect(page.locator(".at-fault")).to_have_text("3x=25")
