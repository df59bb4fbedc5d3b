"""A changed number changes the story, and new numbers keep the key right and the story possible."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from conftest import taught

from solver.explain.retelling import retell
from solver.limits import Refusal
from solver.teaching.entries import entry, read_entry
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.lesson_file import read_lesson, write_lesson
from solver.teaching.recalculation import restore
from solver.teaching.sheets.formats import SHEET_WRITERS
from solver.teaching.topics import is_about
from solver.teaching.variants import variants
from solver.teaching.worksheet import from_problems

TOM = "Tom has 50 dollars. He buys 4 books at 7 dollars each. How much money does he have left?"
FARM = "笼子里有鸡和兔共30只，共有88条腿，鸡和兔各有多少只？"
SQUARE = "A square has a side of 4 cm. What is its perimeter?"


def own(text, typed):
    return LessonProblem(taught(text, typed), equation=typed)


def some_variants(text, formula, settled=False):
    return list(islice(variants(taught(text, formula), Random(0), settled), 25))


@pytest.mark.parametrize(
    ("text", "value", "told"),
    [
        ("He buys 4 books.", "1", "He buys 1 book."), ("He buys 1 box.", "3", "He buys 3 boxes."),
        ("It costs $3.50.", "4.2", "It costs $4.20."), ("It has 1,200 seats.", "2500", "It has 2,500 seats."),
        ("Ann has four times as many.", "6", "Ann has 6 times as many."), ("Ann has twice as many.", "3", "Ann has 3 times as many."),
        ("The price doubled.", "3", "The price tripled."), ("She ate half the cake.", "3/4", "She ate 3/4 of the cake."),
        ("She has two dozen eggs.", "30", "She has 30 eggs."), ("It rose by twelve percent.", "0.15", "It rose by 15%."),
        ("It took 2 hours 15 minutes.", "2.5", "It took 2 hours 30 minutes."), ("It left at 8:30 am.", "14.25", "It left at 2:15 pm."),
        ("It is 2 1/2 feet long.", "13/4", "It is 3 1/4 feet long."), ("It is 5 degrees.", "-2", "It is -2 degrees."),
        ("打八折出售", "0.75", "打七五折出售"), ("打8折出售", "0.65", "打6.5折出售"), ("是他的三倍", "5", "是他的5倍"),
        ("吃了一半", "2/3", "吃了2/3"), ("花了3元5角", "4.2", "花了4.2元"), ("增产三成", "0.25", "增产25%"),
        ("下午3点半出发", "16.25", "下午4:15出发"), ("有1.2万人", "15000", "有15000人"), ("用去(3/4)", "1/3", "用去(1/3)"),
    ],
)  # fmt: skip
def test_a_story_is_retold_in_its_own_forms(text, value, told):
    assert retell(text, {0: Fraction(value)}).text == told


def test_a_value_that_the_story_cannot_take_is_refused():
    with pytest.raises(Refusal, match="unfit_number"):
        retell("打八折出售", {0: Fraction(12, 10)})


@pytest.mark.parametrize("with_own_equation", [False, True])
def test_a_corrected_number_reaches_every_view(solver, with_own_equation):
    problem = own(TOM, "50-4×7") if with_own_equation else LessonProblem.of(solver.solve(TOM))
    corrected = problem.with_numbers({1: Fraction(2)}, solver)
    assert "2 books" in corrected.taught().text and corrected.taught().answers[0].value == "36"
    assert "4 books" not in corrected.taught().to_json()
    for (version,) in from_problems([corrected], "", "en", 4, 0).versions:
        money, books, price = map(int, re.findall(r"\d+", version.text))
        assert int(version.answers[0].value) == money - books * price


def test_a_correction_in_python_keeps_the_text_and_changes_the_steps(solver):
    solution = solver.solve(TOM, corrections={1: Fraction(12), 0: Fraction(100)}, trace=True)
    assert solution.text == TOM and "12 books" in solution.steps[0].goal
    assert [(TOM[q.start : q.end], q.value) for q in solution.quantities] == [
        ("50", "100"),
        ("4", "12"),
        ("7", "7"),
    ]
    assert "books" in [TOM[start:end] for start, end in solution.trace.words]


def test_a_version_1_correction_is_written_into_its_story():
    record = json.loads((Path(__file__).parent / "stored/version-1.lesson").read_bytes())
    solution = read_lesson(json.dumps(record).encode()).problems[2].solution
    assert "280" not in record["problems"][2]["solution"]["text"]
    assert solution.quantities[0].text == "280" and "280" in solution.text


def test_a_number_that_may_be_a_constant_is_fixed_until_she_says(solver):
    square = own(SQUARE, "4 × 4")
    assert from_problems([square], "", "en", 2, 0).unchanged == (1,)
    with pytest.raises(Refusal, match="unsettled"):
        square.with_numbers({0: Fraction(6)}, solver)
    square = read_lesson(write_lesson(Lesson("", (square.with_ties({0: 0, 1: None}),)))).problems[0]
    assert square.taught({0: Fraction(6)}).answers[0].value == "24"
    sheet = from_problems([square], "", "en", 3, 0)
    assert not sheet.repeated and not sheet.unchanged
    assert all(int(v.answers[0].value) == 4 * int(v.quantities[0].value) for (v,) in sheet.versions)


def test_equal_numbers_move_together_until_she_tells_them_apart():
    pens = own("Ann buys 9 pens at $3 each and 5 pads at $9 each. How much does she pay?", "5×9+9×3")
    assert pens.supposing(0, Fraction(8)) == {0: 8, 3: 8}
    apart = pens.with_ties({1: 3, 2: 0})
    assert apart.taught(apart.supposing(0, Fraction(8))).answers[0].value == "69"


def test_what_if_keeps_counts_and_ordinals_whole():
    with pytest.raises(Refusal, match="unfit_number"):
        own(TOM, "50-4×7").supposing(1, Fraction(5, 2))
    reading = own("一本书有45页，每天看9页，第几天能看完？", "45÷9")
    assert reading.taught({0: Fraction(24)}).reason.code == "not_whole"


@pytest.mark.parametrize(
    ("text", "formula", "holds"),
    [
        ("There are 7 days in a week. Mo reads 15 pages a day. How many pages does he read in a week?", "7*15", lambda n, a: n[0] == 7),
        ("Mo trains 6 days a week for 45 minutes a day. How many minutes does he train in a week?", "6*45", lambda n, a: n[0] <= 7),
        ("A jar holds 13 beetles, and each is a 6-legged insect. How many legs are there?", "13*6", lambda n, a: n[1] == 6),
        ("Ivy scored 88 on one test, and 9 points more on the next. What was her next score?", "88+9", lambda n, a: a <= 100),
        ("小红语文考了94分，数学比语文少7分，数学考了多少分？", "94-7", lambda n, a: n[0] <= 100),
        ("小明今年9岁，奶奶的年龄是他的8倍，奶奶今年多少岁？", "9*8", lambda n, a: a <= 90),
        ("Ravi has some $5 bills worth $85 in all. How many bills has he?", "85/5", lambda n, a: n[0] == 5),
    ],
)  # fmt: skip
def test_variants_respect_the_world(text, formula, holds):
    found = some_variants(text, formula)
    assert found and all(holds([int(q.value) for q in v.quantities], int(v.answers[0].value)) for v in found)


def test_numbers_that_an_unused_one_depends_on_stay():
    coins = "A purse holds 23 coins, all dimes and nickels, worth 165 cents. Mo spends 40 cents. How many cents are left?"
    assert some_variants(coins, "165-40") == []
    trees = "Of 45 trees, 18 are oaks and 27 are elms. Each oak needs 13 litres. How many litres do the oaks need?"
    assert {tuple(q.value for q in v.quantities[:3]) for v in some_variants(trees, "18*13")} == {
        ("45", "18", "27")
    }


@pytest.mark.parametrize(
    ("text", "typed", "plan"),
    [
        ("长方形长12厘米，宽8厘米，面积是多少平方厘米？", "12×8=96（平方厘米）", "* q0 q1"),
        ("A rug is 12 m by 8 m. What is its area?", "12 × 8 = 96 m²", "* q0 q1"),
        (
            "A triangle has a base of 10 cm and a height of 6 cm. Find its area.",
            "S = 10×6÷2 = 30 cm²",
            "/ * q0 q1 2",
        ),
        (TOM, "4 × 7 = $28\n50 − 28 = 22 dollars\nAnswer: $22", "- q0 * q1 q2"),
        (TOM, "50 − 4 × 7\n= 50 − 28\n= 22", "- q0 * q1 q2"),
        (
            "有230名学生，每辆车坐45人，至少需要几辆车？",
            "230÷45=5（辆）……5（人）\n5+1=6（辆）\n答：需要6辆。",
            "ceil / q0 q1",
        ),
        ("有230名学生，每辆车坐45人，至少需要几辆车？", "230÷45≈6（辆）", "ceil / q0 q1"),
        ("有50个苹果，每盘放6个，能放几盘？还剩几个？", "50÷6=8（盘）……2（个）", "floor / q0 q1 mod q0 q1"),
        ("有50个苹果，每盘放6个，放完后还剩几个？", "50÷6=8（盘）……2（个）", "mod q0 q1"),
        ("一个数的3倍是18，这个数是多少？", "解：设这个数是x。\n3x=18", "= * q0 x q1"),
    ],
)
def test_a_method_is_read_as_it_stands_on_a_board(text, typed, plan):
    assert " ".join(taught(text, typed).plan) == plan


def test_a_false_result_in_her_method_is_named():
    with pytest.raises(Refusal, match="false_statement"):
        taught(TOM, "4×7=27\n50-27=23")


def test_step_names_follow_their_steps_into_a_new_equation():
    named = replace(own(TOM, "50-4×7"), names={0: "the books", 1: "the change"})
    assert named.with_equation("50 - 7×4").names == named.names
    assert named.with_equation("4×7").names == {0: "the books"}


def test_a_sheet_has_no_marks_from_the_old_paper():
    problem = own("3. Mia has 46 stickers [2 marks] and gives 19 away. How many are left? [5 pts]", "46-19")
    page = SHEET_WRITERS["html"](from_problems([problem], "", "en", 1, 0)).decode()
    assert "stickers" in page and not re.search("pts|marks", page)


@pytest.mark.parametrize(
    ("topic", "question", "formula", "expected"),
    [
        ("percent", "How many are girls?", "40*25%", True), ("percent", "How many are not in the band?", "40-6", False),
        ("remainders", "How many bands of that size can be made?", "floor(40/6)", True), ("remainders", "How many are not in the band?", "40-6", False),
        ("money", "How many are not in the band?", "40-6", False), ("systems", "How many are girls?", "40*25%", False),
    ],
)  # fmt: skip
def test_a_topic_is_that_of_the_question(topic, question, formula, expected):
    solution = taught(f"Of 40 pupils, 25% are girls and 6 are in the band. {question}", formula)
    assert is_about(topic, *restore(solution)) is expected


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (FARM, "解：设兔有x只。\n4x+2(30-x)=88\nx\n30-x"),
        (FARM, "解：设兔有x只，则鸡有(30-x)只。\n4x+2(30-x)=88\n2x=28\nx=14\n30-14=16（只）\n答：鸡有16只，兔有14只。"),
        (FARM, "设兔有x只，鸡有y只\nx+y=30\n4x+2y=88"),
        ("A farm has 30 chickens and rabbits with 88 legs. How many chickens and how many rabbits are there?", "Let x be the number of rabbits\n4x+2(30-x)=88\nx\n30-x"),
    ],
)  # fmt: skip
def test_her_names_for_the_unknowns_decide_which_answer_is_whose(text, typed):
    assert [answer.value for answer in taught(text, typed).answers] == ["16", "14"]


@pytest.mark.parametrize(
    ("text", "typed"),
    [("一件衣服200元，打八折后便宜多少元？", "200×20%=40（元）"), ("Ben reads 15 pages a day for 2 weeks. How many pages does he read?", "15×14=210")],
)  # fmt: skip
def test_a_number_that_she_used_in_her_head_cannot_change_alone(solver, text, typed):
    with pytest.raises(Refusal, match="worked_in_the_head"):
        own(text, typed).with_numbers({1: Fraction(7, 10)}, solver)


def test_a_what_if_leaves_out_options_that_no_longer_fit():
    problem = own("A box holds 8 crayons. How many are in 7 boxes?\nA) 15\nB) 48\nC) 56", "8*7")
    changed = problem.taught({0: Fraction(9)})
    assert (changed.status, changed.answers[0].value) == ("answered", "63")
    assert changed.text == "A box holds 9 crayons. How many are in 7 boxes?"


def test_a_time_of_day_is_changed_as_a_time():
    problem = own("一节课8:35开始，上40分钟，几时几分下课？", "8:35+40/60")
    story, start = problem.solution.text, problem.solution.quantities[0]
    assert entry(story, start) == "8:35"
    changed = problem.taught(problem.supposing(0, read_entry("9:50", story, start)))
    assert changed.answers[0].text == "10:30"
