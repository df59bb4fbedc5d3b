"""Marking students' working. The solutions come from given formulas, so no model is involved."""

from dataclasses import replace
from fractions import Fraction

import pytest
from conftest import taught
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.teaching.checking.check import check_work

SHOP = taught("小明买了5个苹果，每个苹果2元，他还买了3个橙子，每个橙子4元，一共花了多少钱？", "5*2+3*4")
CHANGE = taught("Ann has $50. She buys 3 pens and 4 rulers at $6 each. How much is left?", "50-(3+4)*6")
BUSES = taught("40个同学去划船，每条船坐6人，至少要租几条船？", "ceil(40/6)")
SALE = taught("A coat costs $80 and is 25% off. What is the sale price?", "80*(1-25%)")
RATE = taught("种了60棵树，成活了45棵，成活率是多少？", "45/60")
FARM = taught("鸡兔同笼，共有30个头，88只脚。鸡和兔各有多少只？", "x+y=30; 2x+4y=88; x; y")
TOWER = taught(
    "A tower is 468 m high, which is 3 m more than 31 times the height of a house. How high is the house?",
    "(468-3)/31",
)
SQUARE = taught("Tom has 4 bags and loses 2 bags. How many are left?", "4-2")
ROPE = taught("一根绳子长3米，剪去40厘米，还剩多少厘米？", "3*100-40")
JOB = taught("一项工程，甲单独做要8天，乙单独做要12天，两人合做几天完成？", "1/(1/8+1/12)")
GARDEN = taught(
    "A garden is 3 m longer than it is wide, and its area is 40 square metres. How wide is it?",
    "x*(x+3)=40; x",
)


@pytest.mark.parametrize(
    ("solution", "working", "code"),
    [
        (SHOP, "5×2+3×4", "right"),
        (SHOP, "３×４＝１２（元）\n2×5=10(元)\n12+10=22（元）\n答：一共花了22元。", "right"),
        (SHOP, "① 苹果：5个×2元=10元，橙子：3x4=12元；10+12=22", "right"),
        (SHOP, "5×2+3×4\n=10+12\n=22", "right"),
        (SHOP, "5*2=10 3*4=12 10+12=22", "right"),
        (SHOP, "5×2=10+12=22", "right"),
        (SHOP, "22元", "right"),
        (SHOP, "x = 5*2 + 3*4 = 22", "right"),
        (SHOP, "5×2=10", "on_track"),
        (SHOP, "12", "on_track"),
        (SHOP, "5×2=10\n答：10元", "missed_step"),
        (SHOP, "5×2=10\n3×4=14\n10+14=24", "slip"),
        (SHOP, "5×2−3×4", "operation"),
        (SHOP, "5+2=7\n3×4=12\n7+12=19", "operation"),
        (SHOP, "5×2+3", "missed_step"),
        (SHOP, "23−1=22", "lucky"),
        (SHOP, "5×4+2", "lucky"),
        (SHOP, "5×2+3×4=22\n22×2=44", "extra_step"),
        (SHOP, "21", "value"),
        (SHOP, "不会做", "empty"),
        (SHOP, "5×(2+", "unreadable"),
        (SHOP, "5÷0", "astray"),
        (SHOP, "9^9^9^9", "limit"),
        (SHOP, "1+" * 300 + "1", "limit"),
        (CHANGE, "50 - 3x6 - 4x6", "right"),
        (
            CHANGE,
            "cost of 3 pens = 3 × $6 = $18\n4 rulers x $6 = $24\n$50 - $18 - $24 = $8\nShe has $8 left.",
            "right",
        ),
        (CHANGE, "3 plus 4 equals 7, 7 times 6 = 42, then 50 minus 42 = 8", "right"),
        (CHANGE, "50-(3+4)*6=8; 8+42=50", "right"),
        (CHANGE, "50 - 4×6 = 26", "on_track"),
        (CHANGE, "50-3+4*6", "brackets"),
        (CHANGE, "(3+4)*6-50", "swapped"),
        (CHANGE, "50-(3+4)*4", "number"),
        (CHANGE, "__import__('os').system('echo 1')", "unreadable"),
        (BUSES, "40÷6=6（条）……4（人）\n6+1=7（条）", "right"),
        (BUSES, "40÷6≈7", "right"),
        (BUSES, "40/6 = 6 r 4", "on_track"),
        (BUSES, "40÷6=6……4\n答：6条", "value"),
        (BUSES, "40÷6=6……2", "slip"),
        (SALE, "80 × 0.75", "right"),
        (SALE, "25% of 80 = 20\n80 - 20 = 60", "right"),
        (SALE, "80 ÷ 4 × 3 = 60", "right"),
        (SALE, "80 × 25% = 20", "on_track"),
        (SALE, "80 - 25 = 55", "astray"),
        (RATE, "3/4", "right"),
        (RATE, "0.75", "right"),
        (RATE, "45÷60×100%=75%", "right"),
        (RATE, "45/60*100 = 75%", "right"),
        (RATE, "60÷45", "swapped"),
        (FARM, "解：设鸡有x只，兔有y只。\nx+y=30\n2x+4y=88\n2y=28\ny=14\nx=30-14=16", "right"),
        (FARM, "设兔有a只\n4a+2(30-a)=88", "set_up"),
        (FARM, "4a+2(30-a)=88\n2a=28\na=14", "some_answers"),
        (FARM, "30×2=60\n88-60=28\n28÷(4-2)=14\n30-14=16", "right"),
        (FARM, "30×2=60", "on_track"),
        (FARM, "x+y=30\n2x+4y=80", "equation"),
        (FARM, "4x+2(30-x)=88\n2x=148", "solving"),
        (TOWER, "31h + 3 = 468\n31h = 465\nh = 15 m", "right"),
        (TOWER, "31x - 3 = 468", "equation"),
        (TOWER, "468 m - 3 m = 465 m\n465 m / 31 = 15 m", "right"),
        (SQUARE, "4÷2", "lucky"),
        (ROPE, "3米=300厘米\n300-40=260（厘米）", "right"),
        (ROPE, "3-0.4=2.6米=260厘米", "right"),
        (ROPE, "40-3", "astray"),
        (JOB, "1÷(1/8+1/12)=4.8（天）", "right"),
        (JOB, "8×12÷(8+12)", "right"),
        (JOB, "1/8+1/12=5/24", "on_track"),
        (GARDEN, "w(w+3)=40\nw²+3w-40=0\nw=5 or w=-8", "right"),
    ],
)
def test_working_is_marked(solution, working, code):
    check = check_work(solution, working)
    assert check.code == code
    if check.verdict == "wrong":
        assert all(
            answer.value not in check.message.replace(str(check.line), "") for answer in solution.answers
        )


def test_the_first_wrong_line_is_named():
    check = check_work(SHOP, "5×2=10\n\n3+4=7\n10+7=18")
    assert (check.verdict, check.code, check.line) == ("wrong", "operation", 3)


def test_an_unsure_solver_marks_nothing():
    assert check_work(replace(SHOP, status="unsure"), "21").verdict == "cannot_judge"


@settings(max_examples=25)
@given(st.lists(st.integers(3, 60), min_size=4, max_size=4, unique=True), st.randoms(use_true_random=False))
def test_any_rearranged_method_is_right(numbers, rng):
    a, b, c, d = numbers
    total = (a + b) * c + d + 7
    story = f"A shop has {total} pens. It sells {a} boxes and then {b} boxes of {c} pens each, and loses {d} pens. How many pens are left?"
    solution = taught(story, f"{total}-({a}+{b})*{c}-{d}")
    terms = rng.choice([[f"{c}×({b}+{a})", str(d)], [f"{a}×{c}", f"{c}×{b}", str(d)]])
    rng.shuffle(terms)
    assert check_work(solution, f"{total} − " + " − ".join(terms)).verdict == "right"
    assert check_work(solution, f"{total} − ({' + '.join(terms)})").verdict == "right"
    lines, left = [], Fraction(total)
    for term in terms:
        value = {str(d): d, f"{a}×{c}": a * c, f"{c}×{b}": b * c}.get(term, (a + b) * c)
        lines.append(f"{left} − {term} = {left - value}")
        left -= value
        assert check_work(solution, "\n".join(lines)).verdict == (
            "right" if len(lines) == len(terms) else "on_track"
        )


@settings(max_examples=150)
@given(st.text("0123456789+-×÷=()xy.%/ \n元≈…^,:", max_size=30), st.sampled_from([SHOP, FARM, BUSES]))
def test_no_working_raises(working, solution):
    assert check_work(solution, working).message
