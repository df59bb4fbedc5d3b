from playwright.sync_api import expect

from .driving import settle, tap, upload


def test_problems_are_split_joined_and_completed_before_solving(visit):
    page = visit("/", "en-US", 1280, 900)
    tap(page, "A list or file")
    sheet = "Name: ____\n1. 25×4\n2. 6×7\n3. +8\n4. ![](a.png) × 2\nAnswers\n1. 100"
    upload(page.get_by_test_id("stFileUploaderDropzoneInput"), "a.md", sheet.encode())
    expect(page.get_by_text("Problems found: 4. To check: 1.")).to_be_visible()
    expect(page.get_by_text("Lines skipped")).to_contain_text("3")
    page.get_by_label("Problem 3").fill("; 2+8")
    page.get_by_role("button", name="Join with").nth(1).click()
    expect(page.get_by_text("Problems found: 3.")).to_be_visible()
    settle(page)
    expect(page.get_by_label("Problem 2")).to_have_value("2. 6×7\n; 2+8")
    page.get_by_label("Problem 2").fill("6×7\n\n2+8")
    page.get_by_role("button", name="Split").nth(1).click()
    expect(page.get_by_text("Problems found: 4.")).to_be_visible()
    settle(page)
    page.get_by_label("Problem 4").fill("9 × 2")
    page.locator(".st-key-solve-all button").first.click()
    expect(page.locator(".listing").last.locator("td:last-child")).to_have_text(["100", "42", "10", "18"])
