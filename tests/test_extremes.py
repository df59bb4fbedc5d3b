import pytest

from solver.corpora.exercises import plan_of
from solver.meaning.extremes import passes_over_the_pick
from solver.reading.reader import read_problem

GOODS = "A ball costs $68, a bat $45 and a glove $52."


def passes_over(text, formula):
    problem = read_problem(text)
    return passes_over_the_pick(problem, plan_of(formula, problem, [1, 2, 4]))


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Two ropes are 14 m and 20 m long. Cut the longer rope in 5. How long is a piece?", "20/5", "14/5"),
        (
            "Two ropes are 20 m and 14 m long. Cut the shorter one in 7. How long is a piece?",
            "14/7",
            "(20+14)/7",
        ),
        (f"{GOODS} Ed buys the two most expensive items. How much does he pay?", "68+52", "68+45+52"),
        (f"{GOODS} What do 3 of the cheapest cost?", "3*45", "3*52"),
        (f"{GOODS} How much more is the most expensive than the cheapest?", "68-45", "68-52"),
        (
            "Ann has $40 and Bo has $24. The one with more money spends $15. What is left?",
            "40-15",
            "40+24-15",
        ),
        ("两根绳子分别长20米和14米，把较短的一根平均剪成7段，每段长多少米？", "14/7", "(20+14)/7"),
        ("一班有42人，二班有48人，人数少的班每6人一组，可以分几组？", "42/6", "48/6"),
        ("三种书包分别是45元、38元和52元，买3个最贵的要多少元？", "3*52", "3*45"),
    ],
)
def test_only_the_picked_amount_will_do(text, right, wrong):
    assert (passes_over(text, right), passes_over(text, wrong)) == (False, True)


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("Two ropes are 20 m and 14 m long. How much longer is the longer rope?", "20-14"),
        ("A card is 12 cm by 8 cm. What is the perimeter of the largest square cut from it?", "4*8"),
        ("Two ropes are 40 m in all, and one is 8 m longer. How long is the longer rope?", "(40+8)/2"),
        ("Pumps take 4 hours and 6 hours to drain a pit. How much does the faster one do an hour?", "1/4"),
        (
            "A parallelogram has sides of 17 cm and 11 cm. The longer side is red. Find its perimeter.",
            "(17+11)*2",
        ),
        ("三轮分别得17分、26分和9分，去掉最低的一轮，总分是多少？", "17+26"),
    ],
)
def test_a_size_word_that_picks_no_listed_amount_is_let_be(text, formula):
    assert not passes_over(text, formula)
