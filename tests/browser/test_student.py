import pytest
from playwright.sync_api import expect

from .driving import HOSTILE, settle, tap

JOURNEYS = {
    "en-US": (
        "mia had $50. she bought 4 books for $7 each. how much money does she have left",
        (
            "Help me",
            "What is asked?",
            "What comes first?",
            "Which numbers",
            "Try",
            "Check my work",
            "Try a similar",
        ),
    ),
    "zh-CN": (
        "小明有50元，买了4本书，每本7元，还剩多少元",
        ("帮帮我", "题目问什么", "先做什么", "要用哪些数", "试一试", "检查", "做一道类似的题"),
    ),
}


def ask(visit, locale, text, button):
    page = visit("/student", locale, 360, 740)
    page.locator("textarea").fill(text)
    tap(page, button)
    return page


def mark(page, working, tone):
    page.locator("[class*=st-key-working] textarea").fill(working)
    page.locator(".st-key-mark button").first.click()
    expect(page.locator(f".verdict.{tone}")).to_be_visible()


@pytest.mark.parametrize("locale", JOURNEYS)
def test_a_student_on_a_phone(visit, locale):
    text, (start, *hints, attempt, check, similar) = JOURNEYS[locale]
    page = ask(visit, locale, text, start)
    for hint in hints:
        tap(page, hint)
    page.locator(".chip input[value=q2]").click()
    expect(page.locator(".story .q2")).to_have_css("background-color", "rgb(255, 216, 77)")
    assert "28" not in page.locator("body").inner_text()
    page.locator("[class*=st-key-value] input").fill("28")
    tap(page, attempt)
    expect(page.locator(".beat").last).to_contain_text("28")
    assert "22" not in page.locator("body").inner_text()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 360

    tap(page, check)
    mark(page, "4×7=28\n50+28=78", "unsure")
    expect(page.locator(".verdict")).not_to_contain_text("22")
    mark(page, "50 - 7x4 = 22", "right")
    settle(page)
    page.reload()
    expect(page.locator(".story")).to_have_text(text)
    tap(page, similar)
    expect(page.locator(".story")).not_to_have_text(text)


def test_an_unsure_solver_hints_only_along_a_reading_that_the_pupil_picks(visit):
    text = HOSTILE.partition(" How")[0]
    page = ask(visit, "en-US", text, "Help me")
    expect(page.locator(".verdict")).to_contain_text("not sure")
    expect(page.locator(".story")).to_contain_text(text.partition("$3.50")[0])
    expect(page.locator(".st-key-hint, .story img")).to_have_count(0)
    page.locator("[class*=st-key-working] textarea").fill("3.50 + 2.25 = 5.65")
    page.locator(".st-key-mark button").first.click()
    expect(page.locator(".verdict").last).to_contain_text("Line 1 has a slip")
    expect(page.locator(".beat.card").last).to_contain_text("What is known")
    page.get_by_text("Compare my readings").click()
    tap(page, "Follow this one")
    expect(page.locator(".verdict").first).to_contain_text("Unconfirmed reading")
    expect(page.locator(".st-key-hint")).to_have_count(1)
    tap(page, "Leave this reading")
    page.get_by_text("Leave out a number").click()
    page.get_by_test_id("stExpander").get_by_text("Use", exact=True).first.click()
    tap(page, "Solve again")
    expect(page.get_by_text("which you unticked")).to_be_visible()
