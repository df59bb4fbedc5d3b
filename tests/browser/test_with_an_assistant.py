import pytest
from mock_assistant import mock_server
from playwright.sync_api import expect
from test_assistant import STRONG

from solver.assistant.asking import Assistant
from solver.evaluation.assistant_trials import HELD_OUT
from solver.evaluation.sources import load_problems

from .conftest import free_port, running
from .driving import settle, tap


@pytest.fixture(scope="module")
def mock():
    with mock_server() as server:
        yield server


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    return tmp_path_factory.mktemp("shelf")


@pytest.fixture(scope="module")
def address(installed, mock, shelf):
    port, flags = free_port(), ["--assistant", "mock", "--assistant-url", mock.url]
    with running(installed, port, ["app", "--no-browser", *flags], {"SUBGOAL_HOME": str(shelf)}):
        yield f"http://127.0.0.1:{port}"


def overruled(solver, mock):
    """Return a problem on which today's weights are unsure and wrong, and set the mock to be right."""
    for example in load_problems(str(HELD_OUT)).examples:
        mock.reply = example.equations[0]
        solution = solver.solve(example.text, trace=True)
        if solution.status == "answered" and solution.assistant and solution.assistant.divergence is not None:
            return example
    raise AssertionError("The held-out problems have become too easy to measure an assistant on.")


def test_the_plain_result_comes_first_on_every_page(visit, solver, mock, shelf, monkeypatch):
    monkeypatch.setenv("SUBGOAL_HOME", str(shelf))
    assistant = Assistant("mock", mock.url)
    measurement = STRONG.save(assistant, "default-en")
    example = overruled(solver.with_assistant(assistant), mock)
    measurement.unlink()

    def ask(path, button, width):
        page = visit(path, "en-US", width, 800)
        expect(page.get_by_text("also goes to the language model mock")).to_be_visible()
        settle(page)
        mock.may_reply.clear()
        page.locator("textarea").first.fill(example.text)
        page.locator(f".st-key-{button} button").first.click()
        expect(page.locator(".verdict.unsure")).to_be_visible()
        expect(page.get_by_text("is reading the problem too")).to_be_visible()
        mock.may_reply.set()
        return page

    page = ask("/", "solve", 1280)
    expect(page.locator(".verdict")).to_contain_text("only a suggestion")
    page.get_by_text("Show the best guess").click()
    page.get_by_text("Show the assistant's reading").click()
    expect(page.locator(".verdict.unsure .answer")).to_contain_text(example.answers[0])
    expect(page.get_by_text("part at node")).to_be_visible()

    page = ask("/teacher", "add", 1280)
    expect(page.locator(".reading h3").nth(1)).to_contain_text("✦")

    STRONG.save(assistant, "default-en")
    page = ask("/student", "help", 360)
    tap(page, "✦ With the assistant")
    expect(page.locator(".st-key-hint")).to_be_visible()
    expect(page.get_by_text("The assistant mock")).to_be_visible()
