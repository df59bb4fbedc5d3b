"""A number belongs to the name that the story gives it, wherever that name stands."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from solver.algebra.values import evaluate
from solver.corpora.exercises import plan_of
from solver.meaning.crossed_rates import with_own_rates
from solver.meaning.textbook import leaves_no_doubt, textbook_plan
from solver.reading.reader import read_problem

# What a clause says of the hens, given the ducks.
RELATIONS = {
    "鸡比鸭多7只": lambda ducks: ducks + 7,
    "鸡比鸭少7只": lambda ducks: ducks - 7,
    "鸡的只数是鸭的3倍": lambda ducks: ducks * 3,
    "鸡占鸭的75%": lambda ducks: ducks * 3 // 4,
    "鸡比鸭多1/4": lambda ducks: ducks * 5 // 4,
    "鸡比鸭少1/4": lambda ducks: ducks * 3 // 4,
    "鸡比鸭的3倍少7只": lambda ducks: ducks * 3 - 7,
    "鸡是鸭的3倍还多7只": lambda ducks: ducks * 3 + 7,
    "鸡与鸭的只数比是5:4": lambda ducks: ducks * 5 // 4,
}


def by_the_book(text):
    plan = textbook_plan(read_problem(text))
    return plan and evaluate(plan.asked[0])


@pytest.mark.parametrize(("relation", "asked"), list(product(RELATIONS, "鸡鸭")))
def test_either_party_follows_from_the_other_or_from_their_total(relation, asked):
    rng = Random(relation + asked)
    ducks = 4 * rng.randint(3, 60)
    amounts, other = {"鸡": RELATIONS[relation](ducks), "鸭": ducks}, "鸡鸭".replace(asked, "")
    for told in (
        [f"{other}有{amounts[other]}只"],
        [f"有{amounts[other]}只{other}", "有9只鹅"],
        [f"鸭和鸡一共有{sum(amounts.values())}只"],
    ):
        clauses = rng.sample([relation, *told], len(told) + 1)
        assert by_the_book(f"农场里{'，'.join(clauses)}。{asked}有多少只？") == amounts[asked], clauses


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("花园里菊花与兰花的比是3:2。如果兰花有120棵，菊花有多少棵？", 180),
        ("书和本子的数量比是3:2，本子和书一共有420本，本子有多少本？", 168),
        ("饲养场有72只白兔，60只灰兔，黑兔比灰兔多18只。黑兔有多少只？", 78),
        ("红绳长30米，黄绳比红绳长1/6。黄绳长多少米？", 35),
        ("There are 120 boys. The ratio of boys to girls is 3 to 2. How many girls are there?", 80),
        ("王老师买了6个足球和4个篮球，每个篮球90元，每个足球130元，一共花了多少元？", 1140),
    ],
)
def test_names_told_in_another_order_are_not_crossed(solver, text, value):
    solution = solver.solve(text)
    assert (solution.status, Fraction(solution.answers[0].value)) == ("answered", value)


@pytest.mark.parametrize(
    "text",
    [
        "舞蹈队有男生18人，女生22人。合唱队的人数是舞蹈队的3倍，合唱队有多少人？",
        "书法组有62名男生，47名女生。合唱组的人数是书法组的2倍，合唱组有多少名？",
        "一套课桌椅的价格是48元，椅子的价格是课桌的5/7。椅子的价格是多少元？",
        "长方形的周长是30厘米，长是宽的2倍，宽是多少厘米？",
        "女生与全班人数的比是4:9，男生有25人。全班有多少人？",
        "樱桃树有60棵，梨树比桃树多5棵，梨树有多少棵？",
        "鸡有20只脚，鸭比鸡多5只，鸭有多少只？",
        "哥哥有60元，弟弟的钱是哥哥的1/3，弟弟花了多少元？",
        "甲和乙的速度比是3:2，甲用20分钟，乙用多少分钟？",
        "红绳长3米，黄绳比红绳长20厘米，黄绳长多少米？",
        "鸡有20只，鸭比鸡少25只，鸭有多少只？",
        "桃树有60棵，梨树比桃树少1/3，梨树比桃树多多少棵？",
        "The ratio of boys to girls is 4:5. There are 3 more girls. How many boys are there?",
        "The ratio of cats to dogs is 2:5. There are 40 dog legs. How many cats are there?",
    ],
)
def test_a_story_with_more_to_it_is_left_to_the_model(text):
    assert by_the_book(text) is None


def test_how_many_fewer_is_not_answered_by_the_amount(solver):
    assert solver.solve("桃树有60棵，梨树比桃树少1/3，梨树少多少棵？").answers[0].value == "20"


def test_a_working_that_the_decoder_rules_out_settles_nothing():
    problem = read_problem("鸡有20只，鸭比鸡多5只，鸭有多少只？")
    assert leaves_no_doubt(problem, 0.1) and not leaves_no_doubt(problem, 1e-5)


@pytest.mark.parametrize(
    ("prices", "formula", "value"),
    [
        ("每个篮球90元，每个足球130元", "6*90+4*130", 1140),
        ("每个篮球90元，每个足球130元", "6*130+4*90", None),
        ("每个足球130元，每个篮球90元", "6*130+4*90", None),
        ("大的每个90元，小的每个130元", "6*90+4*130", None),
    ],
)
def test_two_rates_change_places_only_if_each_names_the_other_count(prices, formula, value):
    problem = read_problem(f"王老师买了6个足球和4个篮球，{prices}，一共花了多少元？")
    mended = with_own_rates(problem, plan_of(formula, problem, []))
    assert (mended and evaluate(mended.asked[0])) == value
