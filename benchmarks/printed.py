"""Measure how typeset worksheets are read, as Word files, as PDFs and as photos.

Run: python benchmarks/printed.py FOLDER [--seed N] [--pages N], with the corpora in $SUBGOAL_DATA.
The sheets are made once and kept in FOLDER. That needs LibreOffice, Chromium and the fonts in typesetting.py.
"""

import argparse
import json
import re
import shutil
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

import typesetting
from playwright.sync_api import sync_playwright

from solver import Solver
from solver.corpora.catalogue import data_folder, load_split
from solver.files.reader import read_rows
from solver.files.results import solve_rows
from solver.limits import Refusal
from solver.reading.reader import read_problem

SOURCES = {"zh": ("math23k", "ape210k"), "en": ("gsm8k", "svamp", "openstax")}
_PLAIN, _WITH_MATHS = 7, 3  # problems on a page


def numbers(text: str) -> list[str]:
    try:
        return [str(quantity.value) for quantity in read_problem(text).quantities]
    except Refusal:
        return []


def development_problems(lang: str) -> tuple[list[str], list[str]]:
    """Return the problems without a fraction or a power, and those with one."""
    texts = [example.text for name in SOURCES[lang] for example in load_split(data_folder(None), name, "dev")]
    texts = [re.sub(r"(?<=\d)(?=\(\d+/\d+\))", " ", " ".join(text.split())) for text in texts]
    texts = [re.sub(r"\((\d+/\d+)\)", r"\1", text) for text in texts if len(text.encode()) < 260]
    texts = [text for text in texts if numbers(text) and "\\" not in text]
    with_maths = {text for text in texts if re.search(r"\d/\d|\^\d", text)}
    return [text for text in texts if text not in with_maths], sorted(with_maths)


def make_sheets(folder: Path, pages: int, random: Random) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pools, sheets = {lang: development_problems(lang) for lang in SOURCES}, {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for number in range(pages):
            lang, name = ("zh", "en")[number // 2 % 2], folder / f"{number:02}"
            problems = random.sample(pools[lang][0], _PLAIN) + random.sample(pools[lang][1], _WITH_MATHS)
            random.shuffle(problems)
            sheet = sheets[name] = typesetting.design(lang, problems, number % 2 == 0, random)
            typesetting.write_word(sheet, name.with_suffix(".docx"))
            if not sheet.is_from_word:
                typesetting.print_html(sheet, browser, name.with_suffix(".pdf"), random)
    typesetting.print_word([name.with_suffix(".docx") for name in sheets if sheets[name].is_from_word])
    for name in sheets:
        page = typesetting.first_page(name.with_suffix(".pdf"))
        name.with_suffix(".jpg").write_bytes(typesetting.photograph(page, random))
    (folder / "typed.json").write_text(json.dumps({name.name: sheets[name].problems for name in sheets}))


def measure(folder: Path, kind: str, solver: Solver) -> None:
    counts: Counter[str] = Counter()
    seconds, processor = [], []
    for name, typed in json.loads((folder / "typed.json").read_text()).items():
        started, used = time.perf_counter(), time.process_time()
        rows = list(read_rows(folder / f"{name}.{kind}"))
        seconds.append(time.perf_counter() - started)
        processor.append(time.process_time() - used)
        wanted, misread = list(map(numbers, typed)), []
        for row in rows:
            if (found := numbers(row.text)) in wanted:
                wanted.remove(found)
                counts.update(exact=1, doubted=bool(row.doubt))
            else:
                misread.append(row)
        answered = sum(solution.status == "answered" for solution in solve_rows(solver, misread))
        counts.update(problems=len(typed), misread=len(misread), answered=answered)
    print(f"{kind}: {counts['exact']} of {counts['problems']} problems have exactly the typed numbers")
    print(f"  {counts['doubted']} of those wait to be confirmed")
    print(f"  {counts['misread']} other rows, of which {counts['answered']} were answered")
    print(f"  a page takes a median of {statistics.median(seconds):.2f} s, and at most {max(seconds):.2f} s")
    print(f"  with a median of {statistics.median(processor):.2f} s of processor time")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pages", type=int, default=30)
    arguments = parser.parse_args()
    if not (arguments.folder / "typed.json").exists():
        make_sheets(arguments.folder.resolve(), arguments.pages, Random(arguments.seed))
    for suffix in ("docx", "pdf", "jpg"):
        measure(arguments.folder, suffix, Solver.load())
