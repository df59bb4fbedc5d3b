import pytest

from solver.corpora.exercises import plan_of
from solver.meaning.slips import slip_in
from solver.reading.reader import read_problem


def slip_of(text, formula):
    problem = read_problem(text)
    return problem, slip_in(problem, plan_of(formula, problem, [1]))


@pytest.mark.parametrize(
    ("text", "formula", "put_right"),
    [
        ("一根绳子剪去3/5后，长24米，这根绳子原来长多少米？", "24/(3/5)", "24/(1-3/5)"),
        ("一桶油用去40%后重18千克，这桶油原来重多少千克？", "18/40%", "18/(1-40%)"),
        ("一桶油用去40%后重18千克，用去了多少千克？", "18/40%-18", None),
        ("A farmer had 45 hens and sold all but 12. How many does he still have?", "45-12", "12"),
        ("有45只鸡，除了12只以外都卖了，还剩多少只？", "45-12", "12"),
        ("产量增加20%后是60吨，原来是多少吨？", "60/20%", "60/(1+20%)"),
        ("A rope is 18 m long after 1/3 of it is cut off. How long was it?", "18/(1/3)", "18/(1-1/3)"),
    ],
)
def test_what_stands_after_a_change_is_not_the_change(text, formula, put_right):
    problem, slip = slip_of(text, formula)
    assert slip.reason.code == "rest_for_share"
    assert slip.put_right == (put_right and plan_of(put_right, problem, [1]))


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("一根绳子剪去3/5后，正好是24米的一段，这根绳子原来长多少米？", "24/(3/5)"),
        ("一根绳子剪去3/5后，比原来短24米，这根绳子原来长多少米？", "24/(3/5)"),
        ("一件衣服降到原价的80%后是64元，原价多少元？", "64/80%"),
        ("一批苹果卖出2/5后，收入240元，全部卖出能收入多少元？", "240/(2/5)"),
        ("一条路修了2/5后，已经有120米修好了，这条路长多少米？", "120/(2/5)"),
        ("小明行了全程的2/5后，离家有6千米，全程多少千米？", "6/(2/5)"),
        ("A tank holds 90 litres after 3/4 of it is filled. What is its capacity?", "90/(3/4)"),
        ("A farmer had 45 hens and sold all but 12. How many did he sell?", "45-12"),
        ("All but 12 of 45 hens were sold. How many were sold?", "45-12"),
        ("A hall had 45 guests. All but 12 went home. How many guests left?", "45-12"),
        ("There are 45 hens. All but 12 are asleep. How many are still asleep?", "45-12"),
        ("有45只鸡，除了12只母鸡，其余都是公鸡，还有多少只公鸡？", "45-12"),
        ("After a photo is shrunk to 40%, it is 8 cm wide. How wide was it?", "8/40%"),
        ("After driving 3/4 of the way, Tom has covered 90 km. How long is the trip?", "90/(3/4)"),
    ],
)
def test_an_amount_that_is_the_share_is_let_be(text, formula):
    assert slip_of(text, formula)[1] is None
