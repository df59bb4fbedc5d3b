from paper import column, pdf, photo
from playwright.sync_api import expect

from .driving import settle, tap, upload

SHEET = column(
    [
        "1. What is 20% of 350?",
        "2. Mia had $50. She bought 4 books for $7 each.",
        "How much money does she have left?",
    ]
)


def test_from_a_photo_to_a_hint_on_a_phone(visit):
    page = visit("/student", "en-US", 360, 740)
    shot = {"name": "image.jpg", "mimeType": "application/octet-stream", "buffer": photo(SHEET)}
    page.locator("input[capture=environment]").set_input_files(shot)  # sent over the socket, not uploaded
    expect(page.locator(".printed img")).to_have_count(2)
    tap(page, "Problem 2")
    text = page.get_by_label("Compare the text")
    expect(text).to_have_value(
        "2. Mia had $50. She bought 4 books for $7 each. How much money does she have left?"
    )
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 360
    text.fill(text.input_value().replace("$50", "$60"))
    tap(page, "The text is right")
    expect(page.locator(".story")).to_contain_text("60")
    expect(page.locator(".printed")).to_have_count(0)
    tap(page, "What is asked?")
    expect(page.get_by_role("button", name="What comes first?")).to_be_visible()
    page.locator("summary").first.click()
    tap(page, "Another problem from")
    expect(page.locator(".printed img")).to_have_count(2)


def test_a_teacher_confirms_a_problem_with_a_figure(visit):
    page = visit("/teacher", "en-US", 1280, 900)
    content = pdf(column(["1. 25 × 4 =", "", "", "2. 6 × 7 ="]) + "200 200 m 260 200 l 230 255 l s ")
    upload(page.get_by_test_id("stExpander").get_by_test_id("stFileUploaderDropzoneInput"), "a.pdf", content)
    expect(page.get_by_text("Problems found: 2. To check: 1.")).to_be_visible()
    tap(page, "The text is right")
    expect(page.get_by_text("To check")).to_have_count(0)
    settle(page)
    page.locator(".st-key-add button").first.click()
    expect(page.locator(".row.answered")).to_have_count(2)
