"""Time the pages in Chromium, from an input event to the change that it causes.

Start `subgoal app --no-browser` afresh, then run: python benchmarks/pages.py [ADDRESS]
The app must be on this machine, since a large run is put in its runs folder for a while.
"""

import os
import shutil
import statistics
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice
from urllib.parse import quote

from playwright.sync_api import Page, expect, sync_playwright

from solver.evaluation.run_file import SUFFIX, find_run, line_of, read_run, runs_folder

STORY = "服装厂要缝660个书包，前5天平均每天缝75个，剩下的要3天缝完，平均每天要缝多少个？"
_WATCH = """selector => {
  const text = () => [...document.querySelectorAll(selector)].map(node => node.textContent).join();
  const before = text();
  let started;
  for (const kind of ["keydown", "pointerdown"])
    window.addEventListener(kind, event => { started ??= event.timeStamp }, {capture: true, once: true});
  window.elapsed = new Promise(done => {
    const look = () => text() === before ? requestAnimationFrame(look) : done(performance.now() - started);
    look();
  });
}"""


def report(name: str, page: Page, selector: str, act: Callable[[], None], repeats: int) -> None:
    times = []
    for _ in range(repeats):
        page.wait_for_timeout(400)
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        page.evaluate(_WATCH, selector)
        act()
        times.append(page.evaluate("window.elapsed"))
    print(f"{name:18} median {statistics.median(times):4.0f} ms, slowest of {repeats} {max(times):4.0f} ms")


def measure_opening(page: Page, address: str) -> None:
    """On a server that has had no visit, and so has no model loaded."""
    page.wait_for_timeout(3000)  # for the browser's own start
    page.goto(address, wait_until="commit")
    for name, selector in (("first paint", ".brand"), ("text box", "textarea"), ("first answer", ".verdict")):
        page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
        print(f"{name:18} {page.evaluate('performance.now()'):11.0f} ms")
    page.wait_for_timeout(10_000)  # while the other language loads


def measure(page: Page, address: str) -> None:
    page.goto(f"{address}/student?q={quote(STORY)}")
    hint = page.locator(".st-key-hint button")
    hint.wait_for()
    report("student's hint", page, ".beat", hint.click, 10)

    page.goto(f"{address}/teacher")
    page.locator("textarea").fill(STORY)
    page.locator(".st-key-add button").first.click()
    page.locator(".row").wait_for()
    page.get_by_text("Project", exact=True).click()
    page.locator(".board").wait_for()
    report("projection step", page, ".board", lambda: page.keyboard.press("ArrowRight"), 10)

    page.get_by_text("What if").click()
    field, values = page.get_by_label("Value of number 1"), cycle(("690", "720"))

    def retype() -> None:
        field.fill(next(values))
        page.keyboard.press("Enter")

    report("what-if value", page, ".board", retype, 10)

    page.goto(address)
    buttons = cycle(page.locator(f".st-key-{name} button") for name in ("first", "next", "next"))
    page.locator(".st-key-tree svg .graph").wait_for()
    report("tree step", page, ".position", lambda: next(buttons).click(), 20)


def measure_filtering(page: Page, address: str) -> None:
    sample, path = read_run(find_run("sample")), runs_folder() / f"benchmark-{os.getpid()}{SUFFIX}"
    records = islice(cycle(sample.records), 5000)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(line_of(replace(sample.header, problems=5000)) + b"".join(map(line_of, records)))

    def toggle_filter() -> None:
        chip = page.locator(".st-key-filter-0 button:visible")
        if chip.count():
            chip.click()
        elif box := page.locator("[class*=st-key-slices-] .point").first.bounding_box():
            middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.move(*middle, steps=4)
            page.locator(".hovertext").wait_for()
            page.mouse.click(*middle)

    try:
        page.goto(f"{address}/errors")
        expect(page.locator(".figures")).to_contain_text("5,000", timeout=60_000)
        page.locator("[class*=st-key-slices-] .point").first.wait_for()
        report("filter 5,000", page, ".position", toggle_filter, 10)
    finally:
        path.unlink()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(locale="en-US", viewport={"width": 1024, "height": 768})
        for part in (measure_opening, measure, measure_filtering):
            part(tab, sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8501")
