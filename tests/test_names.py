"""Steps, unknowns and answers are named and written as a teacher would project them."""

import re
from fractions import Fraction

import pytest
from conftest import taught
from hypothesis import assume, given
from hypothesis import strategies as st

from solver.algebra.columns import column_rows
from solver.algebra.expression import Operator
from solver.algebra.parser import parse
from solver.algebra.values import evaluate
from solver.explain.wordless import in_language
from solver.reading.school_notation import explicit
from solver.teaching.beats import beats
from solver.teaching.methods import by_method


@pytest.mark.parametrize(
    ("text", "formula", "lets", "closing"),
    [
        (
            "Two numbers add up to 42 and differ by 6. Find the numbers.",
            "x+y=42; x-y=6; x; y",
            ["the larger number", "the smaller number"],
            "the larger number is 24; the smaller number is 18",
        ),
        (
            "Al has $1.10 in dimes and quarters, 8 coins in all. How many of each?",
            "x+y=8; 0.1x+0.25y=1.1; x; y",
            ["the number of dimes", "the number of quarters"],
            "the number of dimes is 6; the number of quarters is 2",
        ),
        (
            "Jo invests $900, part at 4% and the rest at 6%, and earns $44. How much is in each account?",
            "x+y=900; 4%*x+6%*y=44; x; y",
            ["the amount at 4%", "the amount at 6%"],
            "the amount at 4% is $500; the amount at 6% is $400",
        ),
        (
            "Two cars are 200 miles apart and close in at 80 miles per hour. How long will it take them to meet?",
            "80x=200",
            ["the time that it takes"],
            "",
        ),
        (
            "两个数的和是30，差是4，求这两个数。",
            "x+y=30; x-y=4; x; y",
            ["较大的数", "较小的数"],
            "较大的数是17；较小的数是13",
        ),
        ("鸡兔同笼，有8个头，26只脚，兔有几只？", "x+y=8; 2x+4y=26; y", ["鸡的数量", "兔有y只"], "兔有5只"),
    ],
)
def test_every_unknown_and_every_answer_is_named(text, formula, lets, closing):
    around = taught(text, formula + "; x" * (";" not in formula)).explanation
    assert len(around.lets) == len(lets) and all(
        name in let for name, let in zip(lets, around.lets, strict=True)
    )
    assert closing in around.closing


@pytest.mark.parametrize(
    ("text", "formula", "goals"),
    [
        (
            "Al walks 8 miles, 14 miles and 11 miles in 3 days. What is his mean?",
            "(8+14+11)/3",
            ["the total number of miles"],
        ),
        (
            "圆环的内圆周长是6.28米，外圆周长是12.56米，两个直径相差多少？",
            "12.56/3.14-6.28/3.14",
            ["大圆的直径", "小圆的直径"],
        ),
        (
            "科技书和文艺书共240本，文艺书的本数是科技书的4倍。科技书有多少本？",
            "240/(1+4)",
            ["合起来是科技书的几倍"],
        ),
        ("甲乙两数的和是50，甲比乙多10，甲是多少？", "(50+10)/2", ["甲的2倍是多少"]),
        (
            "Al buys 3 cans that cost $2 each and 6 jars that cost $4 each. How much does he pay?",
            "3*2+6*4",
            ["the cost of 3 cans", "the cost of 6 jars"],
        ),
        (
            "全程2000米，乌龟每分钟爬25米，兔子每分钟跑400米，相差几分钟？",
            "2000/25-2000/400",
            ["乌龟需要多少分钟", "兔子需要多少分钟"],
        ),
        ("A triangle has an area of 15 square feet and a height of 5 feet. Find its base.", "15*2/5", []),
    ],
)
def test_the_inner_steps_have_names_of_their_own(text, formula, goals):
    assert [step.goal for step in taught(text, formula).steps[:-1]] == goals


@pytest.mark.parametrize(
    ("text", "formula", "answer"),
    [
        ("3 pens cost $13. How much is one pen?", "13/3", "≈$4.33"),
        ("A meal costs $108.30 and the tax is 5%. What is the total cost?", "108.3*(1+5%)", "≈$113.72"),
        ("3支笔13元，每支多少元？", "13/3", "≈4.33元"),
        ("A pen costs $1.40. How much do 2 pens cost?", "1.4*2", "$2.80"),
        ("A bag has 1 1/4 kg of rice and another 4/5 kg. How many kg in all?", "5/4+4/5", "2 1/20 kg"),
        ("一根绳子长630米，用去3/4，用去多少米？", "630*3/4", "472.5米"),
        ("A snail crawls 12 feet in 3 hours. What is its speed?", "12/3", "4 feet per hour"),
        ("Al has 5 books and sells 4 books. How many books has he left?", "5-4", "1 book"),
    ],
)
def test_a_value_follows_the_storys_forms(text, formula, answer):
    assert taught(text, formula).answers[0].text == answer


@pytest.mark.parametrize(
    ("question", "closing"),
    [
        ("How many hours will it take them to meet?", "it will take them 4 hours to meet"),
        ("How much of his pay does he spend?", "he spends"),
        ("Find the width of a room with area 12 and length 3.", "the width of a room is 4"),
    ],
)
def test_the_closing_is_a_sentence(question, closing):
    said = taught(f"It is 12 and 3. {question}", "12/3").explanation.closing
    assert closing in said and " of of " not in said


def test_an_order_is_not_projected_as_a_question():
    solution = taught("A rug is 5 m long and 3 m wide. Find the perimeter.", "(5+3)*2")
    assert beats(solution)[1].title == "Finally find the perimeter"


@pytest.mark.parametrize(("ending", "first"), [("", "arithmetic"), ("（列方程解答）", "algebra")])
def test_the_method_that_was_asked_for_comes_first(ending, first):
    methods = by_method(taught("桃树有120棵，比梨树的2倍多20棵，梨树有多少棵？" + ending, "(120-20)/2"))
    assert next(iter(methods)) == first
    assert methods["algebra"].explanation.set_up[0].equation == "2x + 20 = 120"
    assert {method.answers[0].value for method in methods.values()} == {"50"}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("3/4 + 5/6", "3/4 + 5/6 = 9/12 + 10/12 = 19/12"),
        ("2/3 ÷ 4/9", "2/3 ÷ 4/9 = 2/3 × 9/4 = 18/12 = 3/2"),
        ("3x + 20 = 4x - 25", "4x − 3x = 20 + 25"),
    ],
)
def test_typed_maths_shows_its_working(solver, text, line):
    assert solver.solve(text).steps[0].text == line


@pytest.mark.parametrize("text", ["3/4 + 5/6", "3x + 20 = 4x - 25", "2x + 1 > 7", "(1) 2+3×4 (2) 5×6-1"])
def test_typed_maths_is_told_in_the_readers_language(solver, text):
    solution = solver.solve(text)
    told = in_language(solution, "zh")
    assert [answer.value for answer in told.answers] == [answer.value for answer in solution.answers]
    assert told.lang == "zh" and not re.search("[a-z]{2}", " ".join(beat.title for beat in beats(told)))


def test_a_story_keeps_its_own_language():
    solution = taught("Al has 5 pens and buys 3. How many has he now?", "5+3")
    assert in_language(solution, "zh") is solution


def test_a_typed_sum_is_worked_one_operation_at_a_time(solver):
    assert solver.solve("2×5+3×(8-2)").explanation.combined == (
        "2 × 5 + 3 × (8 − 2)",
        "= 2 × 5 + 3 × 6",
        "= 10 + 3 × 6",
        "= 10 + 18",
        "= 28",
    )


@given(st.lists(st.tuples(st.sampled_from("+-×÷"), st.integers(1, 30)), min_size=2, max_size=5))
def test_each_line_in_order_has_the_same_value(solver, terms):
    solution = solver.solve("7" + "".join(f"{sign}{number}" for sign, number in terms))
    assume(solution.explanation.combined)  # 7 + 1÷3 has one operation and a fraction
    lines = (
        line.removeprefix("= ").replace("−", "-").replace("×", "*") for line in solution.explanation.combined
    )
    assert {evaluate(parse(explicit(line)).expressions[0]) for line in lines} == {
        Fraction(solution.answers[0].value)
    }


@given(
    st.sampled_from([Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY]),
    st.integers(111, 9999).filter(lambda n: n % 10),
    st.integers(1, 110),
    st.sampled_from([1, 10, 100]),
)
def test_a_column_ends_on_its_result(operator, left, right, scale):
    a, b = Fraction(left, scale), Fraction(right, scale)
    assert Fraction(column_rows(operator, a, b)[-1]) == evaluate(
        parse(f"({a}){operator}({b})").expressions[0]
    )


def test_a_long_division_keeps_its_digits_in_line():
    rows = column_rows(Operator.DIVIDE, Fraction("7.5"), Fraction(5))
    assert [re.sub("─", "-", row) for row in rows] == [
        "  1.5",
        "  ---",
        "5)7.5",
        "  5",
        "  -",
        "  2 5",
        "  2 5",
        "  ---",
        "    0",
    ]


def test_the_tree_carries_its_goals(solver):
    trace = solver.solve(
        "Tom has 50 dollars. He buys 4 books at 7 dollars each. How much money is left?", trace=True
    ).trace
    assert [node.goal for node in trace.nodes if node.goal] == [
        "How much money is left",
        "the cost of 4 books",
    ]
