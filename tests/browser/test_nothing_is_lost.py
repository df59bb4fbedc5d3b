"""Reloads, Back, other views and lost connections keep what the user has done."""

from playwright.sync_api import expect

from .conftest import free_port, running
from .driving import download, open_lesson, settle, tap, upload
from .test_student import ask

TOM = "Tom has 50 dollars. He buys 4 books at 7 dollars each. How much money does he have left?"
SQUARE = "A square has a side of 4 cm. What is its perimeter?"
SHOPPING = (
    "Ann buys 13 pens at $3 each, 15 pads at $9 each, 11 rulers at $2 each and 14 folders at $6 each for her class at the"
    " start of the school year. She pays with $500, which the school gave her for this purpose. How much change does she get?"
)


def lesson_with(page, text):
    page.locator("[class*=st-key-pasted] textarea").fill(text)
    page.locator(".st-key-add button").first.click()
    expect(page.locator(".row").first).to_be_visible()
    return page


def teach(page, typed):
    settle(page)
    page.get_by_role("tab", name="Equation").click()
    page.get_by_label("Your calculation or equations").and_(page.locator(":visible")).fill(typed)
    tap(page, "Teach it this way")
    expect(page.locator(".row.own")).to_have_count(1)


def test_solve_keeps_a_corrected_problem_over_a_reload(visit):
    page = visit("", "en-US", 1280, 1400)
    expect(page.locator(".verdict")).to_be_visible()
    page.get_by_label("Word problem").fill(TOM)
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator(".verdict")).to_contain_text("$22")
    page.get_by_role("tab", name="Correct a number").click()
    settle(page)
    page.get_by_label("Value of number 2").fill("2")
    tap(page, "Solve again")
    expect(page.locator(".verdict")).to_contain_text("$36")
    settle(page)
    assert "4 books" not in page.locator("body").text_content()
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("$36")
    expect(page.get_by_label("Word problem")).to_have_value(TOM.replace("4", "2"))
    page.go_back()
    expect(page.locator(".verdict")).to_contain_text("$22")


def test_a_pasted_list_is_solved_beside_a_file(visit):
    page = visit("", "en-US", 1280, 900)
    tap(page, "A list or file")
    upload(page.get_by_test_id("stFileUploaderDropzoneInput"), "a.txt", b"6*7")
    expect(page.get_by_text("a.txt")).to_be_visible()
    page.locator(".st-key-pasted textarea").fill("8*9")
    page.locator(".st-key-solve-all button").first.click()
    expect(page.get_by_text("2 answered")).to_be_visible()


def test_a_student_keeps_hints_and_unchecked_working(visit):
    page = ask(visit, "en-US", TOM, "Help me")
    for name in ("What is asked?", "What comes first?", "Which numbers", "Show the step"):
        tap(page, name)
    expect(page.locator(".beat").last).to_contain_text("28")
    tap(page, "Check my work")
    working = page.locator("[class*=st-key-working] textarea")
    working.fill("50 - 28")
    tap(page, "Hints")
    expect(page.locator(".beat").last).to_contain_text("28")
    settle(page)
    page.reload()
    expect(page.locator(".beat").last).to_contain_text("28")
    tap(page, "Try a similar")
    expect(page.locator(".story")).not_to_have_text(TOM)
    page.go_back()
    expect(page.locator(".story")).to_have_text(TOM)
    tap(page, "Check my work")
    expect(working).to_have_value("50 - 28")


def test_the_top_sub_goal_gives_no_value_away(visit):
    page = ask(visit, "en-US", TOM, "Help me")
    tap(page, "Sub-goals")
    page.locator("[class*=st-key-open-] button").first.click()
    expect(page.locator(".chip.earlier")).to_be_visible()
    assert "28" not in page.locator("body").inner_text()


def test_a_long_story_is_whole_on_a_small_phone(visit):
    page = visit("/student", "en-US", 360, 640)
    page.locator("textarea").fill("It is a sunny day at the big school by the river. " * 6 + TOM)
    tap(page, "Help me")
    expect(page.locator(".story")).to_contain_text(TOM)
    holder = page.locator("[class*=pinned]:has(.story)")
    expect(holder).to_have_css("overflow-y", "visible")
    assert holder.bounding_box()["height"] >= page.locator(".story").bounding_box()["height"] > 250


def test_a_lesson_outlives_a_reload_and_is_not_replaced_unasked(visit):
    page = lesson_with(visit("/teacher", "en-US", 1280, 900), TOM)
    saved = download(page, "Save lesson")
    teach(page, "4×7=28\n50-28=22 dollars")
    settle(page)
    page.reload()
    expect(page.locator(".row.own")).to_have_count(1)
    for answer, rows in (("Keep this lesson", 1), ("Replace it", 0)):
        open_lesson(page, saved)
        tap(page, answer)
        expect(page.get_by_text("in no file")).to_have_count(0)
        expect(page.locator(".row.own")).to_have_count(rows)
    tap(page, "New lesson")
    expect(page.locator(".row")).to_have_count(0)
    settle(page)
    page.reload()
    expect(page.get_by_role("button", name="Solve and add")).to_be_visible()
    settle(page)
    expect(page.locator(".row")).to_have_count(0)


def test_a_lesson_outlives_its_session_on_the_server(installed, browser):
    port, context = free_port(), browser.new_context(locale="en-US")
    page = context.new_page()
    with running(installed, port, ["app", "--no-browser"], {}):
        page.goto(f"http://127.0.0.1:{port}/teacher")
        lesson_with(page, "1. 6×7\n2. 8×9")
        settle(page)
    with running(installed, port, ["app", "--no-browser"], {}):
        page.locator(".st-key-open-1 button:enabled").first.click()
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
        tap(page, "Project")
        expect(page.locator(".st-key-controls")).to_contain_text("of 2")
        other = context.new_page()
        other.goto(page.url)
        expect(other.locator(".row")).to_have_count(2)
    context.close()


def test_a_constant_is_asked_about_and_what_if_ends_with_its_switch(visit):
    page = lesson_with(visit("/teacher", "en-US", 1024, 768), SQUARE)
    teach(page, "4 × 4")
    for number, meaning in ((1, "Number 1"), (2, "A constant")):
        page.get_by_role("combobox", name=f"Meaning of marked number {number}").click()
        page.get_by_role("option", name=meaning).click()
    tap(page, "Use these meanings")
    expect(page.get_by_text("✓ Which numbers")).to_be_visible()
    tap(page, "Project")
    page.get_by_text("What if").click()
    page.get_by_label("Value of number 1").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator(".story")).to_contain_text("6 cm")
    for _ in range(5):
        tap(page, "Next →")
    expect(page.locator(".board")).to_contain_text("6 × 4 = 24")
    page.get_by_text("What if").click()
    expect(page.locator(".story")).to_have_text(SQUARE)


def test_what_if_leaves_the_answer_on_a_projector(visit):
    page = lesson_with(visit("/teacher", "en-US", 1024, 768), SHOPPING)
    teach(page, "500-(13×3+15×9+11×2+14×6)")
    tap(page, "Project")
    page.get_by_text("What if").click()
    expect(page.get_by_label("Value of number 9")).to_be_visible()
    page.locator(".story").click()
    board = page.locator(".board")
    while not board.get_by_text("Answer:").count():
        shown = board.text_content()
        page.keyboard.press("PageDown")
        expect(board).not_to_have_text(shown)  # on a busy machine, the next key would restart this step
    expect(page.locator(".board").get_by_text("Answer:")).to_be_in_viewport(ratio=1)


def test_a_sheet_of_another_topic_is_taken_down(visit):
    page = visit("/teacher", "en-US", 1280, 900)
    tap(page, "Worksheet")
    page.get_by_label("Problems", exact=True).fill("1")
    tap(page, "Make the worksheet")
    expect(page.locator(".listing")).to_be_visible()
    page.get_by_role("combobox", name="Topic").click()
    page.get_by_role("option", name="Money").click()
    expect(page.locator(".listing")).to_have_count(0)
