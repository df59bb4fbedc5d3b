"""Sheets as people type them. In each, » marks a line that opens a problem, and ✗ one that is skipped."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.files.lists import find_blocks, split_problems

SHEETS = {
    "a label before a digit": """
        »1.小明有12个苹果，吃了5个，还剩几个？
        »2.3个小朋友分15块糖，每人几块？
        »3.一本书8元，买3本要多少元？""",
    "a list that opens with such a label, and ends with one": """
        »1.5个小朋友分15块糖，每人几块？
        »2.一本书8元，买3本要多少元？
        »3.4支笔12元，每支多少元？""",
    "a decimal that wraps to where the next label could be": """
        »1.一种布每米
        2.5元，买4米要多少元？
        »2.一本书8元，买3本要多少元？""",
    "decimals that open unnumbered problems": """
        »1.5千克苹果6元，每千克多少元？
        »2.4米布12元，每米多少元？""",
    "a sentence that wraps before its last number": """
        »1. The sum of two numbers is 30 and their difference is
        12. What are the numbers?
        »2. Ann is 4 years older than Bo, who is
        3. How old is Ann?
        »3. What is 20% of 50?""",
    "places for answers": """
        »小明有12个苹果，吃了5个，还剩几个？
        ✗答：____________
        »一本书8元，买3本要多少元？
        ✗列式：________
        ✗答：一共要（  ）元。
        »3个小朋友分15块糖，每人几块？""",
    "two styles in one run": """
        »Q1. Ann has 5 pens and buys 3. How many has she now?
        »2. If 4 pens cost $12, how much is one?
        »Question 3: What is 20% of 50?""",
    "signs after brackets": """
        »(1) 25×4
        »(2) -5+8
        »(3) 7-9""",
    "blanks at the end": """
        »小明有12个苹果，吃了5个，还剩（ ）
        »比25多8的数是（ ）
        »3米＝（ ）厘米""",
    "a long heading": """
        ✗Riverside Primary School
        ✗Grade 4 Maths, Week 12
        ✗Name: ________   Date: ________
        ✗Class: 4B
        ✗Solve each problem.
        ✗You have 20 minutes. Show your work.

        »1) A rectangle has a perimeter of 40 cm. Its length is 4 cm more than its
        width.
        Find the width.
        ✗Answer: ________
        »2) Mia has 46 stickers and gives 19 to her brother.

        How many stickers does she have now?
        ✗Page 1 of 2""",
    "examples with their solutions": """
        ✗第三讲 和差问题
        »【例1】两筐水果共重150千克，第一筐比第二筐多
        8千克，两筐各重多少千克？
        ✗【解析】先求第二筐：
        ✗(150-8)÷2=71（千克）
        ✗答：第一筐79千克，第二筐71千克。
        »【例2】今年小强7岁，爸爸35岁，当两人年龄和是
        58岁时，两人各多少岁？""",
    "bullets": """
        ✗Homework
        »• Ann has 5 pens and buys 3 more at the
        shop. How many has she now?
        »• Tom reads 12 pages a day.
        How many does he read in 7 days?""",
    "bullets inside a story": """
        »Ann buys:
        - 3 pens at $2 each
        - 2 books at $5 each
        How much does she spend?""",
    "a sentence a line": """
        »Ann has some pens.
        She buys 3 more.
        Now she has 8.
        How many did she have?

        »Tom reads 12 pages a day.
        He reads for 7 days.
        How many pages does he read?""",
    "a sentence a line, with no empty lines": """
        »小明有12个苹果。
        吃了5个。
        还剩几个？
        »一本书8元。
        买3本要多少元？""",
    "a problem a line, one of which asks nothing": """
        »Ann has 5 pens and buys 3. How many has she now?
        »Tom has 7 cats and 2 dogs.
        »What is 20% of 50?
        »a bus has 40 seats and 12 are taken how many are free
        »If 4 pens cost $12, how much is one?""",
    "an answer key": """
        »1. Ann has 5 pens and buys 3. How many has she now?
        »2. What is 20% of 50?
        ✗Answer Key
        ✗1. 5 + 3 = 8
        ✗2. 10
        ✗Name: ______
        »1. What is 30% of 50?""",
    "sections that number afresh": """
        ✗2024—2025学年度三年级数学期末试卷
        ✗班级______ 姓名______ 得分______
        ✗一、填空题（每空2分，共10分）
        »1、3米＝（ ）厘米
        »2、2、3、5的最小公倍数是（ ）。
        ✗二、解决问题。（共20分）
        »1、有38个苹果，每盒装5个。
        （1）能装几盒？
        ✗答：______
        （2）还剩几个？
        »2、一本书8元，买3本要多少元？
        ✗参考答案
        ✗1、300""",
    "items under an instruction": """
        ✗1. 计算下面各题。
        »(1) 25×4
        »(2) 36÷6
        ✗2. 口算。
        »7+8=
        »9×6=
        »3. 解方程组：
        x+y=10
        x-y=2""",
    "parts of an unnumbered story": """
        »A box holds 6 eggs. Ann has 40 eggs.
        a) How many boxes can she fill?
        b) How many eggs are left?
        »Tom reads 12 pages a day. How many does he read in 7 days?""",
    "numbers with no mark": """
        »1 Ann has 5 pens and buys 3.
        How many has she now?
        »2 Tom reads 12 pages a day.
        How many does he read in 7 days?""",
    "some numbers of a textbook": """
        »14. Ann has 5 pens and buys 3. How many has she now?
        »17. Tom reads 12 pages a day.
        How many does he read in 7 days?
        Give your answer in pages.
        ✗Challenge
        »23. What is 20% of 50?""",
    "labels on lines of their own": """
        »Problem 1
        Ann has 5 pens and buys 3. How many has she now?
        »Problem 2
        Tom reads 12 pages a day.

        How many does he read in 7 days?""",
    "a system among calculations": """
        »25×4
        »x+y=10
        x-y=2
        »2x=6
        »3x=12""",
    "exercises with their own numbers": """
        ✗练习1
        »1、小明有5个苹果，吃了2个，还剩几个
        »2、0.5吨煤可以烧10天，2吨可以烧几天
        ✗练习2
        »1、树上有9只鸟，飞走4只，还剩几只？
        ✗更多练习 www.example.com""",
    "short questions": """
        »What is 3 + 4?
        »What is half of 18?
        »解方程 2x=6
        »gcd(24,360)
        »A train goes 120 km in 2 hours. How fast is it?
        How far does it go in 5 hours?""",
    "a pasted table": """
        »1. How much do 2 pens cost?
        Item\tPrice
        pen\t$2
        »2. How many came on the first two days?
        | Day | Visitors |
        | 1 | 30 |
        | 2 | 45 |""",
    "lines that wrap before a number": """
        »小马虎在计算一道除法算式时，把除数24抄成了
        42，得到商7余18，正确的商是多少？

        »Translate and solve: the tax on a house is $1,800, which is
        3% of its value. What is the value?""",
    "options": """
        »1. 一本书8元，买3本要多少元？
        A. 11  B. 24  C. 5
        »2. 比25多8的数是（ ）。
        A. 33
        B. 17""",
}


def letters(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_split_where_its_reader_would(name):
    marked = [line.strip() for line in SHEETS[name].splitlines()[1:]]
    kept = "".join(line for line in marked if not line.startswith("✗"))
    skipped = []
    rows = list(split_problems([line.lstrip("»✗") for line in marked], skipped))
    assert [letters(row.text) for row in rows] == [letters(text) for text in kept.split("»")[1:]]
    assert sorted(skipped) == sorted(line[1:] for line in marked if line.startswith("✗"))
    assert not any(row.doubt for row in rows)


def texts(sheet):
    return [row.text for row in split_problems(sheet.splitlines())]


def test_a_label_is_kept_apart_from_the_number_after_it():
    assert texts("1.3+4=?\n2.小明有5个，吃了2个，还剩几个？\n3.8×2=?")[::2] == ["1. 3+4=?", "3. 8×2=?"]
    assert texts("- 25 + 4\n- 7 × 3") == texts("• 25 + 4\n• 7 × 3") == ["25 + 4", "7 × 3"]
    assert texts("1. 25\n+ 17\n2. ■ + 3 = 7\n3. - x = 5") == ["1. 25\n+ 17", "2. ■ + 3 = 7", "3. - x = 5"]


def test_a_word_label_before_a_digit():
    assert texts("Exercise 4.2\nQ1. What is 6×7?\nQ2.23 ants leave 30. How many stay?")[1:] == [
        "2. 23 ants leave 30. How many stay?"
    ]


def test_labels_that_could_all_be_decimals_are_doubted():
    rows = list(split_problems(["1.25×4=", "2.36÷6=", "3.7+8="]))
    assert [(row.text, row.doubt) for row in rows][1] == ("2. 36÷6=", "number_or_label")


def test_items_side_by_side():
    assert texts("25×4=   36÷6=\t7+8=") == ["25×4=", "36÷6=", "7+8="]
    assert texts("1. 25×4    2. 36÷6\n3. 7+8    4. 9-2") == ["1. 25×4", "2. 36÷6", "3. 7+8", "4. 9-2"]


def test_a_story_above_a_list_goes_with_the_questions_that_need_it():
    story = "A shop has 45 cakes and 30 pies."
    assert texts(f"{story}\n1. Each cake costs $2. How much are all the cakes?\n2. What is 6×7?") == [
        f"{story}\nEach cake costs $2. How much are all the cakes?",
        "2. What is 6×7?",
    ]


def test_a_heading_that_says_how_to_round_goes_with_its_problems():
    sheet = "Solve. Round to the nearest tenth.\n1. 10÷3\n2. 2÷7\nPart B\n3. 1÷8"
    assert texts(sheet) == [
        "1. 10÷3\n(Round to the nearest tenth)",
        "2. 2÷7\n(Round to the nearest tenth)",
        "3. 1÷8",
    ]


LINES = sorted({line.strip().lstrip("»✗") for sheet in SHEETS.values() for line in sheet.splitlines()})


@given(st.lists(st.sampled_from(LINES), max_size=12))
def test_no_line_is_lost_or_read_twice(lines):
    skipped = []
    blocks = find_blocks(lines, skipped)
    found = Counter(letters("".join([*skipped, *(text for block in blocks for text in block.texts)])))
    assert found == Counter(letters("".join(lines)))
