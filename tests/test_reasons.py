"""Each reason is given for its own cause."""

from dataclasses import replace
from pathlib import Path

import pytest
from conftest import proposed

from solver import Solver
from solver.algebra import effort
from solver.explain import report
from solver.gate.calibration import Calibration
from solver.gate.verdict import judge
from solver.loaded_model import Model
from solver.models.checkpoint import save_checkpoint
from solver.reading.like_units import Posed
from solver.resources import wording

PENS = "Tom has 12 pens. He buys 4 more pens. How many pens does he have now?"
FITTED = Calibration(problems=1, threshold=0.9)

BY_TEXT = {
    "empty": " ",
    "text_too_long": "a " * 1001,
    "too_many_quantities": "Tom has " + "3 pens, " * 31 + "how many?",
    "number_too_long": "9" * 31,
    "other_language": "Juan tiene 3 manzanas y compra 2. ¿Cuántas tiene?",
    "no_numbers": "How many legs has a spider?",
    "no_question": "Tom has 3 pens.",
    "formula_too_long": "1+" * 300 + "1",
    "nesting_too_deep": "(" * 40 + "1+2" + ")" * 40,
    "too_many_unknowns": "a+b+c+d+e=1",
    "degree_too_high": "x^5=x+1",
    "value_too_large": "9^9999",
    "division_by_zero": "1÷0",
    "undefined": "√(-4)",
    "unsupported": "2^x=8",
    "no_solution": "x+1=x",
    "only_false_roots": "1/(x-1)=x/(x-1)",
    "many_solutions": "x+1=1+x",
    "underdetermined": "( )÷( )=5……1",
    "two_formulas": "3x(4+5)=27",
    "unreadable_formula": "3+*4",
    "date": "2024-05-01",
    "clock_or_ratio": "3:45 + 1:30",
    "true_statement": "1+1=2",
    "false_statement": "1+1=3",
    "no_such_remainder": "( )÷4=5……7",
    "wants_a_proof": "Prove that the sum of two odd numbers is even.",
    "wants_a_drawing": "画一个周长是16厘米的长方形。",
    "wants_a_reason": "Explain why 3/5 is greater than 3/8.",
    "needs_a_figure": "如图，求阴影部分的面积。",
    "incomplete": "12▨ + 3",
    "no_mode": "Find the mode of 3, 5, 8 and 9.",
    "several_modes": "Find the mode of 3, 3, 5, 5 and 9.",
    "always_true": "x + 2 > x",
    "never_true": "x > 5; x < 3",
    "unlike_units": "3 kg = ? meters",
}
BY_PLAN = {
    "negative": (PENS, "4-12"),
    "not_whole": (PENS, "4/12"),
    "vague_amount": ("Tom has 10-12 pens and buys 4 more. How many now?", "4+4"),
    "answer_count": (PENS, "12+4; 12-4"),
    "no_number_used": (PENS, "1+1"),
    "asked_unclear": (
        "Two numbers add to 12 and differ by 4. What is it?",
        "x+y=12; x-y=4; x",
        "x+y=12; x-y=4; y",
    ),
    "unused_number": (PENS, "12+1", "12+12"),
    "two_readings": (PENS, "12+4", "12-4"),
    "mixed_units": ("A rope is 3 meters long. A string is 85 centimeters long. How long are both?", "3+85"),
    "estimate": ("每箱98个，5箱大约有多少个？", "98*5"),
    "crossed": ("鸡兔同笼，有8个头，26只脚，鸡和兔各有几只？", "x+y=8; 2x+4y=26; y; x"),
    "other_unit": ("A road is 3 km long. Another is 4 km long. How many meters is that in all?", "3+4"),
    "unlike_sum": ("A rope is 3 meters long and weighs 4 kg. How long is it?", "3+4"),
    "unanswered_question": ("有12个苹果，又买了4个，现在有几个？应该怎样分？", "12+4"),
    "other_direction": ("Ann has 12 pens. Bob has 4 pens. Who has more?", "min(12, 4)"),
    "other_rounding": ("34个人坐船，每条船坐8人，至少要几条船？", "floor(34/8)"),
    "other_kind": ("A pen costs $4. Is $12 enough for 5 pens?", "4*5"),
    "unlike_comparison": ("A bag weighs 3 kg. A box weighs 400 g. Which is heavier?", "max(3, 400)"),
    "no_option": (PENS + " A. 8 B. 3 C. 48", "12+4"),
    "backwards_in_time": ("Tom sleeps from 9:00 pm to 7:00 am. How many hours is that?", "21-7"),
    "more_than_all": ("A class has 20 students. 25 of them are girls. What percent are girls?", "25/20"),
    "implied_number": ("Tom is 8. His aunt is 27 years older. How old will she be next year?", "8+27"),
    "extra_day": ("A bus leaves at 9:45 am and arrives at 1:10 pm. How many hours is that?", "13:10-9:45+24"),
    "other_formula": ("A cone has radius 3 cm and height 4 cm. Find its volume.", "3.14*3^2*4"),
    "stranger": ("小明有15张邮票，小红有22张，小刚比小明多几张？", "22-15"),
    "no_price": ("A tent costs $89 and a stove $37. What do a tent and a kettle cost?", "89+37"),
    "number_or_list": ("Three trucks carry 230,165, and 325 boxes. How many in all?", "230165+325"),
    "no_step": ("某数是8，它的计数单位是多少？", "8"),
    "bystander": ("Leo had 30 cards. Max had 18 cards. Leo lost 7 cards. How many does Max have?", "18-7"),
    "rest_for_share": ("某厂裁员1/5后有工人160人，原来有多少人？", "160/(1/5)"),
    "other_extreme": ("Two ropes are 20 m and 14 m long. What is a third of the longer rope?", "14/3"),
    "scattered_cells": (
        "| Team | May | June |\n|---|---|---|\n| Lions | 26 | 18 |\n| Bears | 15 | 32 |\nWhich team won the most?",
        "max(26, 18, 15, 32)",
    ),
    "borrowed_rate": ("Ann walks 3 km an hour. Bob walks for 4 hours. How far does Bob walk?", "3*4"),
    "no_triangle": ("A triangle has sides of 2 cm, 3 cm and 10 cm. What is its perimeter?", "2+3+10"),
    "other_period": ("把5000元存6个月，年利率是2.75%，利息是多少元？", "5000*2.75%*6"),
    "known_value": ("Two angles are supplementary. One is 35 degrees. What is the other?", "90-35"),
    "other_dimension": ("A bag weighs 3 kg. A box weighs 4 kg. How many hours does it take?", "3+4"),
}


@pytest.mark.parametrize("code", BY_TEXT)
def test_a_text_is_refused_for_its_cause(solver, code):
    assert solver.solve(BY_TEXT[code]).reason.code == code


def judged(text, *formulas, gate=FITTED, unanswerable=0.0):
    problem, readings = proposed(text, *formulas)
    verdict = judge(problem, readings, unanswerable, gate)
    return report.proposed(Posed(problem, problem), [r.lead for r in readings], verdict.reading.lead, verdict)


@pytest.mark.parametrize("code", BY_PLAN)
def test_a_plan_is_doubted_for_its_cause(code):
    assert code in [doubt.code for doubt in judged(*BY_PLAN[code]).gate.doubts]


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (PENS, "4-12", "12+4"),
        (
            "租车5天，甲店每天80元，另收押运费70元；乙店每天90元。哪家便宜？",
            "min(5*80, 5*90+70)",
            "min(5*80+70, 5*90)",
        ),
        (
            "租车5天，甲店每天80元，另加手续费70元；乙店每天90元。哪家便宜？",
            "min(5*80, 5*90)",
            "min(5*80+70, 5*90)",
        ),
        (
            "Gym A costs $8 a visit plus a $30 fee. Gym B costs $11 a visit. Which is cheaper for 6 visits?",
            "min(8*6, 11*6)",
            "min(8*6+30, 11*6)",
        ),
        ("电动车能行50千米，去30千米外的湖边然后返回，电够吗？", "atmost(30, 50)", "atmost(30*2, 50)"),
        (
            "Pens cost $3 and mugs $7. Ida buys 10 of them for $46. How many pens and mugs does she buy?",
            "x+y=10; 3*x+7*y=46; y+x",
            "x+y=10; 3*x+7*y=46; x; y",
        ),
        ("一个等腰三角形的两条边分别是3厘米和7厘米，它的周长是多少厘米？", "3*2+7", "3+7*2"),
        ("Tom has 7 dimes and 9 quarters. How many dollars is that?", "7*0.05+9*0.25", "7*0.1+9*0.25"),
        (
            "A stone falls for t = √h/4 seconds. How many seconds does it take for h = 196?",
            "196/4",
            "196^0.5/4",
        ),
        (
            "Tom leaves at 8:00 am and drives 120 miles at 60 mph. What time does he arrive?",
            "120/60",
            "8+120/60",
        ),
    ],
)
def test_a_reading_that_a_check_refutes_gives_way(text, wrong, right):
    assert judged(text, wrong).gate.vetoed
    assert judged(text, wrong, right).answers[0].value == judged(text, right).answers[0].value


@pytest.mark.parametrize(
    ("text", "formula", "item"),
    [
        ("Lila buys a notebook for 60¢ and a Marker. She pays 95¢. How much change does she get?", "95-60", "Marker"),
        ("Item\tPrice\nTent\t$89\nLamp\t$18\nIs $120 enough for a tent and 2 kettles?", "atmost(89+18, 120)", "kettles"),
        ("书包45元，钢笔12元。买一个书包和一把雨伞一共要多少元？", "45+12", "雨伞"),
        ("妈妈买了3千克苹果和2千克梨，苹果每千克6元，一共花了多少元？", "(3+2)*6", "梨"),
        ("书包45元，钢笔12元。买一个书包和2支钢笔一共要多少元？", "45+2*12", None),
        ("Lila buys a notebook and a marker for $6. She pays $10. How much change does she get?", "10-6", None),
        ("Caps are $7. Yul buys 3 belts and 5 caps. What does he pay for the caps?", "5*7", None),
        ("It is $17 for an adult and $9 for a child. What do 2 adults and 3 kids pay?", "2*17+3*9", None),
        ("Bo buys a pen for $2 and a book. He pays $9. How much is the book?", "9-2", None),
    ],
)  # fmt: skip
def test_a_listed_thing_with_no_price_is_named(text, formula, item):
    doubts = [doubt for doubt in judged(text, formula).gate.doubts if doubt.code == "no_price"]
    assert [doubt.details["item"] for doubt in doubts] == [item] * bool(item)


@pytest.mark.parametrize(
    ("text", "formula", "name"),
    [
        ("上午卖出45个，下午卖出38个，上午和晚上一共卖出多少个？", "45+38", "晚上"),
        ("全天卖出99个，上午卖出45个，下午卖出38个，上午比晚上多卖多少个？", "45-(99-45-38)", None),
        ("第一天看了20页，第二天看了30页，第三天从第几页看起？", "20+30+1", None),
        ("Ann has 7 pens. Bo has 5 pens. How many more pens does Ann have than Cy?", "7-5", "Cy"),
        ("Ann has 7 pens. Bo has 5 pens. How many more pens does Ann have than Bo?", "7-5", None),
    ],
)
def test_a_stranger_in_the_question_is_named(text, formula, name):
    doubts = [doubt for doubt in judged(text, formula).gate.doubts if doubt.code == "stranger"]
    assert [doubt.details["name"] for doubt in doubts] == [name] * bool(name)


def test_a_plan_with_no_decoder_choices_can_pass():
    solution = judged(PENS, "12+4")
    assert (solution.status, solution.answers[0].value, solution.gate.doubts) == ("answered", "16", ())


@pytest.mark.parametrize(
    ("code", "settings"),
    [
        ("uncalibrated", {"gate": Calibration()}),
        ("low_confidence", {"gate": Calibration(problems=1)}),
        ("missing_fact", {"gate": Calibration(problems=1), "unanswerable": 0.9}),
    ],
)
def test_the_gate_holds_back_for_its_cause(code, settings):
    assert judged(PENS, "12+4", **settings).reason.code == code


@pytest.fixture
def tiny_solver(tiny_network, tmp_path):
    save_checkpoint(tiny_network, tmp_path)
    return Solver.load(tmp_path)


@pytest.mark.parametrize(
    ("code", "text"),
    [("model_language", "小明有3个，又买了2个，有几个？"), ("too_many_tokens", "and " * 200 + PENS)],
)
def test_a_model_refuses_what_it_cannot_read(tiny_solver, code, text):
    assert tiny_solver.solve(text).reason.code == code


@pytest.mark.parametrize(
    ("code", "kept", "stopped"), [("no_tree", 0, False), ("stopped", 1, True), ("doubtful_step", 1, False)]
)
def test_a_search_that_goes_badly(tiny_solver, monkeypatch, code, kept, stopped):
    search = Model.search_many

    def planted(model, texts):
        (beam,) = search(model, texts, model.network.grammar.tokens(proposed(PENS, "12+4")[1][0].lead.plan))
        return [replace(beam, finished=[replace(beam.finished[0], stopped=stopped)][:kept])]

    monkeypatch.setattr(Model, "search_many", planted)
    solution = tiny_solver.solve(PENS)
    assert code in [reason.code for reason in (solution.gate.doubts if solution.gate else [solution.reason])]


def test_a_root_of_zero_is_rejected_where_another_fits():
    _, (reading,) = proposed("A square's area equals 4 times its side. How long is the side?", "x*x=4*x")
    assert [root.rejected for root in reading.outcome.roots] == ["zero", None]


def test_a_request_has_an_allowance_of_work(solver, monkeypatch):
    monkeypatch.setattr(effort, "_ALLOWANCE", 10)
    assert solver.solve("√7 + √11").reason.code == "too_much_work"


def test_every_reason_is_expected_by_some_test():
    """Those of files, roots and lessons have their rows beside the tests of that part."""
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    assert [code for code in wording("en")["reason"] if f'"{code}"' not in sources] == []
    assert wording("zh")["reason"].keys() == wording("en")["reason"].keys()


@pytest.mark.parametrize(
    ("text", "formula", "held"),
    [
        ("A shop had 96 rolls and sold 58 before noon. How many are left?", "96-58-12", True),
        ("商店上午9:00有80箱苹果，卖出35箱，还剩多少箱？", "80-35+9", True),
        ("A film starts at 9:00 and lasts 2 hours. When does it end?", "9+2", False),
    ],
)
def test_things_are_not_added_to_a_time_of_day(text, formula, held):
    assert ("unlike_sum" in [doubt.code for doubt in judged(text, formula).gate.doubts]) == held


def test_one_working_does_not_answer_two_questions():
    text = "Ann has 12 pens and Bob has 4. How many do they have in all? How many more does Ann have?"
    assert judged(text, "12+4; 12-4").status == "answered"
    assert judged(text, "12+4; 12+4").reason.code == "answer_count"


def test_one_working_does_not_answer_two_parts(solver):
    text = (
        "Ann has 12 pens and buys 4 more. (1) How many pens does she have now? (2) How many pens has she now?"
    )
    assert [part.status for part in solver.solve(text).parts] == ["unsure", "unsure"]


@pytest.mark.parametrize(
    ("text", "formula", "is_vetoed"),
    [
        ("一盏台灯98元，买5盏大约需要多少元？", "98*5", True),
        ("一个人每月大约产生27千克垃圾，3个人每月大约产生多少千克？", "27*3", False),
        ("贷款30000元，月利率是0.465%，半年要付利息多少元？", "30000*0.465%*0.5", True),
        ("贷款30000元，月利率是0.465%，半年要付利息多少元？", "30000*0.465%*0.5*12", False),
        ("Al puts $600 in a bank at 4% simple interest for 9 months. Find the interest.", "600*4%*9", True),
        (
            "Al puts $600 in a bank at 4% simple interest for 9 months. Find the interest.",
            "600*4%*9/12",
            False,
        ),
    ],
)
def test_an_estimate_or_a_mixed_period_is_held_back(text, formula, is_vetoed):
    assert judged(text, formula).gate.vetoed == is_vetoed
