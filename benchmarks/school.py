"""A class at once: 40 clients against the backend, then ten browsers against the app.

Start `subgoal serve`, and `subgoal app --no-browser` with SUBGOAL_BACKEND set. Then run:
python benchmarks/school.py [BACKEND [APP]]
"""

import shutil
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from json import dumps, loads
from random import Random
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from solver.evaluation.sources import SAMPLE, load_problems

CLIENTS, REQUESTS, BROWSERS = 40, 2000, 10
_REFUSED = ("", "What is the capital of France?", "今天天气很好。", "9" * 3000, "5 / 0", "\ud800")
_MALFORMED = ("{", "[]", '{"text": 5}', '{"text": "1 + 1", "caution": "none"}')


def post(backend: str, body: str) -> tuple[int, Any, float]:
    started = time.perf_counter()
    with closing(HTTPConnection(urlsplit(backend).netloc, timeout=60)) as connection:
        connection.request("POST", "/v1/solve", body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        content = loads(reply.read())
    return reply.status, content, time.perf_counter() - started


def mixed_bodies() -> list[str]:
    """70% word problems, a quarter of them with a trace; 10% each of formulas, refusals and bad requests."""
    rng, stories = Random(0), [example.text for example in load_problems(SAMPLE).examples]
    kinds = (
        lambda: dumps({"text": rng.choice(stories), "trace": rng.random() < 0.25}),
        lambda: dumps({"text": f"{rng.randint(2, 9)}x + {rng.randint(1, 9)} = 50"}),
        lambda: dumps({"text": rng.choice(_REFUSED)}),
        lambda: rng.choice(_MALFORMED),
    )
    return [make() for make in rng.choices(kinds, (7, 1, 1, 1), k=REQUESTS)]


def measure_backend(backend: str) -> bool:
    def gist(code: int, content: Any) -> tuple[object, ...]:
        """A batch may move a confidence in its last digit, so that is left out."""
        answers = [(answer["value"], answer["text"]) for answer in content.get("answers", ())]
        return code, answers, *map(content.get, ("text", "status", "detail")), bool(content.get("trace"))

    bodies = mixed_bodies()
    alone = {body: gist(*post(backend, body)[:2]) for body in set(bodies)}
    started = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        replies = list(zip(bodies, pool.map(lambda body: post(backend, body), bodies), strict=True))
    rate = REQUESTS / (time.perf_counter() - started)
    errors = sum(code != (422 if body in _MALFORMED else 200) for body, (code, _, _) in replies)
    crossed = sum(gist(code, content) != alone[body] for body, (code, content, _) in replies)
    times = statistics.quantiles([seconds for _, (_, _, seconds) in replies], n=100)
    print(f"{REQUESTS} requests from {CLIENTS} clients: {errors} errors, {crossed} crossed")
    print(f"{rate:.0f} a second; median {times[49]:.2f} s, p95 {times[94]:.2f} s, p99 {times[98]:.2f} s")
    return not errors and not crossed


def measure_browsers(app: str) -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = {100 + 7 * n: browser.new_context(locale="en-US").new_page() for n in range(BROWSERS)}
        for number, page in pages.items():
            page.goto(app)
            expect(page.locator(".st-key-tree svg .graph")).to_be_visible()
            page.get_by_label("Word problem").fill(
                f"Sam had {number} marbles and lost 15. How many are left?"
            )
        started = time.perf_counter()
        for page in pages.values():
            page.locator(".st-key-solve button").first.click()
        for number, page in pages.items():
            expect(page.locator(".verdict .answer")).to_contain_text(f"{number - 15} marbles")
        print(
            f"{BROWSERS} browsers each saw their own answer, all within {time.perf_counter() - started:.1f} s"
        )


if __name__ == "__main__":
    sound = measure_backend(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000")
    measure_browsers(sys.argv[2] if sys.argv[2:] else "http://127.0.0.1:8501")
    sys.exit(not sound)
