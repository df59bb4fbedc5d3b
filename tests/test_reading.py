import re
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.limits import Refusal
from solver.reading.beyond import beyond_calculation
from solver.reading.calculation import read_calculation
from solver.reading.question_parts import answers_every_question, question_parts
from solver.reading.reader import read_problem
from solver.story.problem import SLOT, Form
from solver.story.spans import MappedText

FRAGMENTS = [
    *"0123456789 .,/:%()-$\n一两三十百万半分之折成点元角小时，？½²４①ｍ㎏ßİ\u200b\ue000",
    *[
        "\\frac{",
        "}{",
        "}",
        "one ",
        "half ",
        "and a ",
        "hundred ",
        " hours ",
        "dozen",
        "多少",
        "how many ",
        "例",
    ],
]
messy_text = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


@given(messy_text | st.text(max_size=40))
def test_spans_index_the_typed_text(text):
    with suppress(Refusal):
        read_calculation(text)
        problem = read_problem(text)
        assert problem.masked.text.count(SLOT) == len(problem.quantities)
        assert all(q.text and text[q.start : q.end] == q.text for q in problem.quantities)
        starts = [quantity.start for quantity in problem.quantities]
        assert starts == sorted(starts)


@given(
    st.text("abc", max_size=20),
    st.lists(st.tuples(st.sampled_from(["a", "ab", "b+", "$"]), st.text("ab", max_size=3))),
)
def test_untouched_characters_keep_their_origin(text, edits):
    mapped = MappedText.typed(text)
    for pattern, new in edits[:5]:
        mapped = mapped.sub(re.compile(pattern), new)
    assert len(mapped.origins) == len(mapped.text)
    kept = [origin for character, origin in zip(mapped.text, mapped.origins, strict=True) if character == "c"]
    assert kept == [(i, i + 1) for i, character in enumerate(text) if character == "c"]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("小明有45个苹果，还剩多少个？", "例1．（5分）小明有 ４５ 個蘋\n果,還剩多少個"),
        ("车费每千米2.4元，行8千米要多少元？", "车费每km2.4元，行8km要多少元？"),
        ("苹果每千克6元，买3千克要多少元？", "苹果每kg6元，买3kg要多少元？"),
        ("一袋米重5千克，3袋重多少千克？", "2、一袋米重5kg，3袋重（　　）kg。"),
        ("Tom has 3 apples. What's left?", "Q14)  tom\xa0has three ap-\nples. what’s left"),
        ("一本书看了2/3，还剩多少页？", "一本书看了(2/3)，还剩多少页．"),
    ],
)
def test_a_model_sees_typed_text_as_clean_text(clean, typed):
    first, second = read_problem(clean), read_problem(typed)
    assert first.masked.text == second.masked.text
    assert [q.value for q in first.quantities] == [q.value for q in second.quantities]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("有38个。可以装几盒？还剩多少个？", [("盒", Form.PLAIN), ("个", Form.PLAIN)]),
        ("有40人，到了38人，出勤率是多少？", [("", Form.PERCENT)]),
        ("几个人合买礼物，每人出4元。礼物多少元？", [("元", Form.PLAIN)]),
        ("He spent half of what was left, $4. How much money did he have", [("dollars", Form.PLAIN)]),
        (
            "3 of 4 are red. How many are blue, and what fraction is red?",
            [("", Form.PLAIN), ("", Form.FRACTION)],
        ),
        ("有38个每盒5个可以装几盒还剩几个", [("盒", Form.PLAIN), ("个", Form.PLAIN)]),
        (
            "he has 9 how many boxes does he fill how many eggs are left",
            [("boxes", Form.PLAIN), ("eggs", Form.PLAIN)],
        ),
        ("A rug is 3 m by 4 m. What is its area?", [("square m", Form.PLAIN)]),
        ("A rug is 3 m by 40 cm. What is its area?", [("", Form.PLAIN)]),
        ("长5米，宽3米，周长是多少？", [("米", Form.PLAIN)]),
        ("It goes 60 miles per hour. How long will 90 miles take?", [("hours", Form.PLAIN)]),
        ("Of 28 pupils, 21 ride. How many don't ride?", [("", Form.PLAIN)]),
        ("12 chose art and 5 chose music. How many more chose art?", [("", Form.PLAIN)]),
        ("He has 9 goldfish and sells 2. How many goldfish are left?", [("goldfish", Form.PLAIN)]),
        ("A 6-foot post is 2 feet taller than a gate. How tall is the gate?", [("feet", Form.PLAIN)]),
        ("A cab costs $2 a mile. How far can you go for $10?", [("miles", Form.PLAIN)]),
        ("It was -4°C and rose by 11 degrees. What is the temperature now?", [("°c", Form.PLAIN)]),
        ("早晨是-4℃，中午上升了11℃，中午的气温是多少？", [("摄氏度", Form.PLAIN)]),
        ("妈妈比我大25岁，我8岁，妈妈多少周岁？", [("周岁", Form.PLAIN)]),
        ("5袋面粉重100千克，8袋有多少面粉？", [("", Form.PLAIN)]),
        ("Tom has 5 apples and 3 pears.", []),
        ("他7:40出发，走了25分钟。他什么时候到校？", [("", Form.CLOCK)]),
        ("他7:40出发，8:10到校，经过几时？", [("时", Form.PLAIN)]),
        ("商店上午8:30开门，晚上9:00关门。一天营业多长时间？", [("", Form.PLAIN)]),
        ("She arrives at 8:10 am after 25 minutes. When did she leave?", [("", Form.CLOCK)]),
        ("The operation starts at 11:30 and takes 2 hours. When does it end?", [("", Form.CLOCK)]),
        ("They are 300 km apart and close in at 50 km/h. When do they meet?", [("", Form.PLAIN)]),
    ],
)
def test_questions(text, expected):
    assert [(question.unit, question.form) for question in read_problem(text).questions] == expected


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Ida has 5 pens and buys 3. Work out how many pens she has.", 1),
        ("He sold 9 tickets for $60. Find how many were for adults. Find how many were for children.", 2),
        ("Ida wonders how much 4 pens cost. One costs $2. What does she pay?", 1),
        ("5 birds find 13 worms. How many more worms than birds are there?", 1),
        ("A film lasts 2 hours and ends at 9:15 pm. Give the starting time.", 1),
        ("Ida has 3 boxes of 4 pens. Count the pens.", 1),
        ("12 plums are shared equally by 3 girls. How many does each get?", 1),
        ("Ida and Bo share 12 plums in the ratio 1:2. How many does each get?", 2),
        ("Ida has 6 quarters. What are they worth?", 1),
        ("Two angles add to 90° and differ by 10°. Find both angles.", 2),
        ("A rug is 6 m by 4 m. Find ⓐ the perimeter and ⓑ the area.", 2),
        ("A rug is 6 m by 4 m. Find (a) its perimeter, (b) its area, (c) its diagonal.", 3),
        ("Two angles of a right triangle are equal. Find the measures of all three angles.", 3),
        ("A rug's perimeter is 20 m, and it is 2 m longer than wide. Find its length and width.", 2),
        ("一个数是345，各位数字之和是多少？", 1),
        ("80比什么数多25%？", 1),
        ("个位数字是3，十位数字比它大2，求这个两位数。", 1),
        ("两个数的和是10，差是2，求这两个数。", 2),
        ("笔每支3元，尺每把2元，各买一件要多少元？", 1),
        ("3支笔和1个本共11元，1支笔和1个本共5元，求笔和本的单价。", 2),
        ("小明每天读5页，爸爸每天读8页。小明3天读多少页？爸爸呢？", 2),
        ("铅笔长180毫米，用了几天后短了25毫米，现在长多少毫米？", 1),
        ("一张茶几长65厘米，书桌长90厘米，书桌长多少厘米？", 1),
        ("有5箱梨，每箱8千克，共多少千克？列式是多少？", 1),
        ("鸡兔共8只，脚26只。试计算，笼中有鸡多少只？", 1),
        ("∠A与∠B的和是90度，差是20度，求∠B和∠A的度数。", 2),
        (
            "Mia reads 2 books a week. How many weeks do 8 take? Write and solve an equation to find the answer.",
            1,
        ),
        ("What is less known is that she wrote 40 songs, and 12 were hits. How many were not?", 1),
        ("Tom needs 60 m of rope. How many coils is that if there are 20 m in each?", 1),
        ("Two angles add to 90 degrees and differ by 18. Find the measure of both angles.", 2),
        (
            "A jar and its lid weigh 90 g and differ by 50 g. Work out the mass of the jar and the mass of the lid.",
            2,
        ),
    ],
)
def test_how_many_answers_are_wanted(text, answers):
    problem = read_problem(text)
    assert problem.questions
    assert next(count for count in range(1, 5) if answers_every_question(problem, count)) == answers


def test_an_order_inside_the_story_is_no_question():
    assert not read_problem("Give Ida 5 pens. She already has 3 pens.").questions


@pytest.mark.parametrize(
    ("things", "counts"), [("the apples", True), ("her 9 apples", True), ("the hours", False)]
)
def test_some_of_the_things_are_counted_as_the_things_are(things, counts):
    (question,) = read_problem(f"The ratio is 3:4. How many of {things} are left?").questions
    assert question.counts == counts


def test_a_question_with_no_noun_still_counts():
    (question,) = read_problem("Of 25 guests, half came. How many came?").questions
    assert question.counts


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("共有35个头。鸡和兔各有多少只？", ["鸡", "兔"]),
        ("共有35个头。鸡兔各有多少只？", ["鸡", "兔"]),
        ("全班45人。男生女生各有多少人？", ["男生", "女生"]),
        ("两地相距90千米。甲、乙两车分别行了多少千米？", ["甲", "乙"]),
        ("共花了45元。求篮球和足球的单价。", ["篮球", "足球"]),
        ("It costs $45. Find the monthly fee and the joining fee.", ["monthly fee", "joining fee"]),
        ("共有45本书。两人各有多少本？", []),
        ("Their ages add up to 30. How old are Ann and Bo?", ["Ann", "Bo"]),
        ("The sum is 30. Find the numbers.", []),
    ],
)
def test_names_of_two_answers(text, names):
    assert question_parts(read_problem(text), 2) == names


def test_corrections_change_or_drop_a_quantity():
    problem = read_problem("Bus 7 has 45 seats and 3 doors", {0: None, 1: Fraction(60)})
    assert [(q.text, q.value) for q in problem.quantities] == [("45", 60), ("3", 3)]
    assert problem.masked.text.count(SLOT) == 2


def test_a_run_of_scale_words_does_not_backtrack_without_end():
    assert read_problem("two " + "hundred " * 200 + "cats").lang == "en"


@pytest.mark.parametrize(
    ("text", "several"),
    [
        ("师傅先做了几天，余下的两人合做4天完成。师傅独做要9天，徒弟要18天。师傅先做了几天？", False),
        ("正方形菜地边长13米，北面是墙，另外几面扎上篱笆，篱笆长（）米。", False),
        ("18减去它的(1/3)=？", False),
        ("Tile for 180 square meters makes five areas of equal size. What is the area of each?", False),
        ("Alma has 36 oranges in 4 identical bags. How many oranges are in each?", False),
        ("Two pens cost $9, and one costs $3 more than the other. What is the cost of each?", True),
        ("Holly and Isaac share £132 in the ratio 4:7. Work out Isaac's share and Holly's share.", True),
        ("An angle is 73°. Find its supplement and its complement.", True),
    ],
)
def test_one_question_is_found_with_its_number_of_answers(text, several):
    assert [question.several for question in read_problem(text).questions] == [several]


def test_hours_of_any_kind_need_not_be_whole():
    (question,) = read_problem("Of 9 hours, 45 minutes are unpaid. How many paid hours is that?").questions
    assert not question.counts


def test_a_class_is_no_vague_amount():
    assert read_problem("三（4）班有40人，二(3)班有38人，一共多少人？").vague == ()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("买了5套《十万个为什么》，每套28元，一共多少元？", None),
        ("价格如下表：苹果：4元，梨：3元，桃：5元。各买1千克要多少元？", None),
        ("价格如下表，买3千克苹果、4千克梨和5千克桃要多少元？", "needs_a_figure"),
    ],
)
def test_a_title_or_a_table_in_words_asks_for_nothing_more(text, code):
    beyond = beyond_calculation(read_problem(text))
    assert (beyond and beyond.code) == code
