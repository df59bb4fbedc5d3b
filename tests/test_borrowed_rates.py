"""A rate that is told of one party says nothing of another."""

import pytest

from solver.corpora.exercises import plan_of
from solver.meaning.borrowed_rates import party_without_a_rate
from solver.reading.reader import read_problem

BOXES = (
    "Each red box holds 12 pens. There are 5 red boxes and 7 blue boxes. How many pens are in the {} boxes?"
)


@pytest.mark.parametrize(
    ("text", "formula", "party"),
    [
        ("小明每分钟走60米，小红走了15分钟，小红走了多少米？", "60*15", "小红"),
        ("小明每分钟走60米，小红用同样的速度走了15分钟，小红走了多少米？", "60*15", ""),
        ("小明每分钟走60米，他走了15分钟，他走了多少米？", "60*15", ""),
        ("商店运来苹果30箱，梨20箱，每箱苹果25千克。梨一共多少千克？", "20*25", "梨"),
        ("商店运来苹果30箱，梨20箱，每箱25千克。梨一共多少千克？", "20*25", ""),
        (BOXES.format("blue"), "12*7", "blue boxes"),
        (BOXES.format("red"), "12*5", ""),
        ("Ann sells pens at $2 each. Bob buys 4 pens. How much does Bob pay?", "2*4", ""),
    ],
)
def test_a_rate_belongs_to_the_party_that_it_is_told_of(text, formula, party):
    problem = read_problem(text)
    assert party_without_a_rate(problem, plan_of(formula, problem, [])) == party
