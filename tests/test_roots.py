"""Which of an equation's two roots the story means."""

import pytest
from conftest import taught

from solver.ui.explanation_view import worked_html

SHIRTS = "一种衬衫每天卖30件，每件盈利50元。{}每降价1元，每天多卖2件。要每天盈利2100元，每件应降价多少元？"
CUT = "(50-x)*(30+2*x)=2100; x"
TEA = "茶叶每盒进价40元，卖50元时每月卖400盒，每涨1元少卖10盒。{}要每月获利6000元，售价应定为多少元？"
PRICE = "(x-40)*(400-10*(x-50))=6000; x"
TRIP = "组团不超过25人时每人100元，每多1人，人均费用降低2元{}。某班共付2800元，这个班有多少人？"
PEOPLE = "x*(100-2*(x-25))=2800; x"
PEN = "{}用30米篱笆围成面积100平方米的长方形菜园，垂直于墙的边长多少米？"
SIDE = "x*(30-2*x)=100; x"
FIELD = "A rectangle has a perimeter of 34 m and an area of 60 square meters. What is its {}?"
HALF = "x*(34/2-x)=60; x"


@pytest.mark.parametrize(
    ("text", "formula", "answers", "code"),
    [
        (SHIRTS.format(""), CUT, ["15", "20"], None),
        (SHIRTS.format("为了尽快减少库存，"), CUT, ["20"], "higher_price"),
        (SHIRTS.format("每件盈利不得少于32元，"), CUT, ["15"], "past_limit"),
        (SHIRTS.format("售价不得低于18元，"), CUT, ["15", "20"], None),
        (SHIRTS.format("为了减少库存，且降价不超过18元，"), CUT, ["15"], "past_limit"),
        (TEA.format(""), PRICE, ["60", "70"], None),
        (TEA.format("为了让顾客得到实惠，"), PRICE, ["60"], "higher_price"),
        (TEA.format("售价不得低于65元，"), PRICE, ["70"], "past_limit"),
        (TEA.format("售价不得高于90元，"), PRICE, ["60", "70"], None),
        (TEA.format("每月至少卖出250盒，"), PRICE, ["60"], "past_limit"),
        (TRIP.format(""), PEOPLE, ["35", "40"], None),
        (TRIP.format("，但不得低于75元"), PEOPLE, ["35"], "past_limit"),
        (PEN.format("一面靠墙，墙长18米，"), SIDE, ["10"], "past_limit"),
        (PEN.format("靠着一面长18米的墙，"), SIDE, ["10"], "past_limit"),
        (PEN.format("一面靠墙，墙长25米，"), SIDE, ["5", "10"], None),
        (FIELD.format("length"), HALF, ["12"], "other_side"),
        (FIELD.format("width"), HALF, ["5"], "other_side"),
        ("A pen along an 18 m wall has 30 m of fence and 100 square meters. How wide is it?", SIDE, ["10"], "past_limit"),
    ],
)  # fmt: skip
def test_the_story_chooses_between_two_roots(text, formula, answers, code):
    solution = taught(text, formula)
    assert [answer.value for answer in solution.answers] == answers
    assert {root.rejected for root in solution.system.roots} == {None, code}
    assert len(solution.explanation.rejected) == (code is not None)


def test_the_working_beside_the_answer_says_why_a_root_is_dropped():
    assert "x = 5 舍去" in worked_html(taught(PEN.format("一面靠墙，墙长18米，"), SIDE))
