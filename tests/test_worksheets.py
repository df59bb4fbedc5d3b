import io
import math
import re
import zipfile
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random

import docx
import pytest
from conftest import taught
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.teaching.lesson import LessonProblem
from solver.teaching.sheets.formats import SHEET_WRITERS
from solver.teaching.variants import variants
from solver.teaching.worksheet import from_problems, from_topic, similar_problem

ROAD = taught(
    "例2 一条路长1200米，第一天修了全长的1/4，第二天修了全长的1/3，还剩多少米？", "1200*(1-1/4-1/3)"
)
HOSTILE = taught(
    "<script>Tom</script> & Ann\x0b have $36 and share it among 4 people. How much does each get?", "36/4"
)


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6))
@pytest.mark.parametrize(
    ("story", "formula", "key"),
    [
        (
            "Mia had $50. She bought 4 books for $7 each. How much is left?",
            "50-4*7",
            lambda a, b, c: [a - b * c],
        ),
        ("有230名学生，每辆车坐45人，至少需要几辆车？", "ceil(230/45)", lambda a, b: [math.ceil(a / b)]),
        (
            "一条路长1200米，先修了全长的1/4，又修了全长的1/3，还剩多少米？",
            "1200*(1-1/4-1/3)",
            lambda a, b, c: [a * (1 - b - c)],
        ),
        ("84 pupils form 6 equal teams. How many pupils are in a team?", "84/6", lambda a, b: [a / b]),
        (
            "鸡兔同笼，共有30个头，88只脚。鸡和兔各有多少只？",
            "x+y=30; 2x+4y=88; x; y",
            lambda a, b: [2 * a - b / 2, b / 2 - a],
        ),
    ],
)
def test_every_variant_has_an_exact_and_sensible_key(story, formula, key, seed):
    found = list(islice(variants(taught(story, formula), Random(seed)), 2))
    assert len({story, *(variant.text for variant in found)}) == 3
    for variant in found:
        expected = key(*map(Fraction, re.findall(r"\d+(?:/\d+)?", variant.text)))
        assert [Fraction(answer.value) for answer in variant.answers] == expected
        assert all(value > 0 and value == int(value) for value in expected)


def test_no_key_comes_from_an_unconfirmed_guess():
    unsure = LessonProblem(replace(ROAD, status="unsure"))
    sheet = from_problems([unsure, replace(unsure, confirmed=True)], "", "zh", 2, 0)
    assert sheet.left_out == (1,) and [len(version) for version in sheet.versions] == [1, 1]


def test_both_formats_keep_text_as_text_and_put_the_key_last():
    sheet = from_problems([LessonProblem(ROAD), LessonProblem(HOSTILE)], "<i>Week 3", "en", 2, 0)
    page = SHEET_WRITERS["html"](sheet).decode()
    assert "&lt;script&gt;Tom" in page and not re.search("<script|<i>Week|https?:|src=|例2", page)
    assert page.index("答：") > page.index("Version B")
    content = SHEET_WRITERS["docx"](sheet)
    text = "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(content)).paragraphs)
    assert "<script>Tom</script> & Ann" in text and text.index("答：") > text.index("Version B")
    body = zipfile.ZipFile(io.BytesIO(content)).read("word/document.xml").decode()
    assert "<m:oMath>" in body and "<m:f>" in body


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_sheet_by_topic_repeats_with_its_seed(solver, lang):
    first, second = (from_topic(solver, "money", 3, 3, "", lang, 2, 7) for _ in range(2))
    assert first == second and [len(version) for version in first.versions] == [3, 3]
    assert all(a.text != b.text and a.lang == lang for a, b in zip(*first.versions, strict=True))


def test_a_similar_problem_has_other_numbers_and_the_same_method(solver):
    solution = solver.solve("一条路长200米，已经修了120米，还剩多少米没修？")
    similar = similar_problem(solver, solution, Random(0))
    assert similar.plan == solution.plan and similar.answers != solution.answers
