"""New numbers for options, clock times, inequalities and patterns. Keys are worked out from the new text."""

import re
from fractions import Fraction
from itertools import islice
from random import Random

import pytest
from conftest import taught, without_a_model

from solver.teaching.lesson import LessonProblem
from solver.teaching.sheets.formats import SHEET_WRITERS
from solver.teaching.variants import variants
from solver.teaching.worksheet import from_problems, remarks

PENS = taught("A pen costs $3. How much do 4 pens cost? A. $7 B. $12 C. $1 D. $34", "3*4")


def some(solution):
    found = list(islice(variants(solution, Random(0)), 3))
    assert len({solution.text, *(variant.text for variant in found)}) == 4
    return found


def numbers(text):
    return list(map(Fraction, re.findall(r"\d+(?:\.\d+)?", text)))


@pytest.mark.parametrize(
    ("solution", "key"),
    [
        (PENS, lambda a, b: a * b),
        (taught("一根绳子长48米，平均剪成6段，每段长多少米？（ ）A.6米 B.8米 C.42米 D.54米", "48/6"), lambda a, b: a / b),
        (taught("种了60棵树，成活了45棵，成活率是多少？ A. 25% B. 45% C. 75% D. 80%", "45/60"), lambda a, b: 100 * b / a),
        (
            taught("A coat costs $80 and is 25% off. What is the sale price?\n(A) $20.00\n(B) $60.00\n(C) $100.00\n(D) None of these", "80*(1-25%)"),
            lambda a, b: a - a * b / 100,
        ),
    ],
)  # fmt: skip
def test_exactly_one_new_option_is_right(solution, key):
    for variant in some(solution):
        first, second, *options = numbers(variant.text)
        assert len(set(options)) == len(options) and min(options) > 0
        assert variant.answers[0].choice == "ABCD"[options.index(key(first, second))]


def test_a_wrong_option_keeps_its_mistake_and_the_right_one_moves():
    found = some(PENS)
    assert all(sum(numbers(variant.text)[:2]) in numbers(variant.text)[2:] for variant in found)
    assert len({variant.answers[0].choice for variant in found}) > 1


def test_options_that_are_calculations_follow_the_story():
    for variant in some(taught("每盒有12支笔，5盒一共有多少支？（ ）A.12+5 B.12×5 C.12-5", "12*5")):
        first, second = numbers(variant.text)[:2]
        assert f"{variant.answers[0].choice}.{first}×{second}" in variant.text


@pytest.mark.parametrize(
    ("told", "formula", "notation"),
    [
        ("A film starts at {} and ends at {}. How many minutes long is it?|2:45 pm|4:20 pm", "(16:20-14:45)*60", r"(\d):(\d\d) pm"),
        ("A bus leaves at {} and arrives at {}. How many minutes does it take?|08:40|13:15", "(13:15-8:40)*60", r"(\d\d):(\d\d)"),
        ("小红{}从家出发，{}到校，路上用了多少分钟？|7时35分|8时10分", "(8:10-7:35)*60", r"(\d)时(\d+)分"),
    ],
)  # fmt: skip
def test_times_move_in_order_and_in_the_storys_notation(told, formula, notation):
    story, *times = told.split("|")
    for variant in some(taught(story.format(*times), formula)):
        start, end = (60 * int(hour) + int(minute) for hour, minute in re.findall(notation, variant.text))
        assert int(variant.answers[0].value) == end - start > 0


def test_new_times_make_no_tie():
    story = "Mia leaves home at 7:50 am and walks for 25 minutes. School starts at 8:10 am. Is she on time?"
    for variant in islice(variants(taught(story, "atmost(7:50+25/60, 8:10)"), Random(14)), 10):
        leaves, walks, starts = (Fraction(quantity.value) for quantity in variant.quantities)
        assert leaves + walks / 60 != starts


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("3x + 5 > 20", lambda a, b, c: f"x > {(c - b) / a}"),
        ("解不等式：15-2x≥7", lambda a, b, c: f"x ≤ {(a - c) / b}"),
    ],
)
def test_an_inequality_gets_new_numbers(text, key):
    for variant in some(without_a_model(text)):
        assert variant.answers[0].text == key(*numbers(variant.text)) and "/" not in variant.answers[0].text


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("找规律填数：3，7，11，15，（ ），（ ）", lambda a, b, c: c - b == b - a),
        ("What comes next? 96, 48, 24, 12, ___", lambda a, b, c: a == 2 * b == 4 * c),
        ("找规律：1，1，2，3，5，8，（ ）", lambda a, b, c: a + b == c),
    ],
)
def test_a_pattern_keeps_its_rule(text, rule):
    for variant in some(without_a_model(text)):
        terms = [*numbers(variant.text), *(Fraction(answer.value) for answer in variant.answers)]
        assert all(map(rule, terms, terms[1:], terms[2:]))


@pytest.mark.parametrize(
    "solution",
    [
        taught("A pen costs $3. How much do 4 pens cost? A. $7 B. $12 C. Both A and B", "3*4"),
        taught("一根绳子长48米，平均剪成6段，每段长多少米？A.80厘米 B.800厘米 C.42米", "48/6"),
        taught("Buses leave at 8:10 am, 8:40 am and 9:25 am. How many minutes after the first does the last leave?", "(9:25-8:10)*60"),
        without_a_model("Find the next square number: 1, 4, 9, 16, 25"),
        without_a_model("3x + 5 = 20"),
    ],
)  # fmt: skip
def test_the_teacher_is_told_of_an_unchanged_problem(solution):
    sheet = from_problems([LessonProblem(PENS), LessonProblem(solution)], "", "en", 2, 0)
    assert [version[1].text for version in sheet.versions] == [solution.text] * 2
    assert [re.findall(r"unchanged|\d", remark) for remark in remarks(sheet, "en")] == [["unchanged", "2"]]


def test_every_kind_is_printed():
    solutions = [PENS, *map(without_a_model, ["1. 3x + 5 > 20", "What comes next? 3, 7, 11, 15, ___"])]
    sheet = from_problems(list(map(LessonProblem, solutions)), "", "zh", 2, 0)
    assert not list(remarks(sheet, "en")) and all(write(sheet) for write in SHEET_WRITERS.values())


def test_a_share_stays_a_decimal_and_under_one():
    for variant in some(taught("梨树有80棵，桃树是梨树的0.8，桃树有多少棵？", "80*0.8")):
        pears, share = numbers(variant.text)
        assert share < 1 and Fraction(variant.answers[0].value) == pears * share


def test_a_fraction_behind_a_long_decimal_becomes_another_fraction():
    for variant in some(taught("一本书180页，看了全书的0.333333333333，看了多少页？", "180*(1/3)")):
        pages, share = (Fraction(quantity.value) for quantity in variant.quantities)
        assert share.denominator < 20 and Fraction(variant.answers[0].value) == pages * share
