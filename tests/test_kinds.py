"""Questions that do not end in one number: verdicts, choices, options, bounds, lists, tables, clocks and π."""

from fractions import Fraction
from random import Random

import pytest
from conftest import taught
from hypothesis import given
from hypothesis import strategies as st

from solver.algebra.expression import COMPARISONS, is_one_of
from solver.corpora.example import Example
from solver.corpora.exercises import exercises
from solver.evaluation.scoring import is_right
from solver.limits import Refusal
from solver.meaning.contenders import party_names
from solver.reading.question_parts import answers_in_kind
from solver.reading.reader import read_problem
from solver.story.problem import SLOT
from solver.teaching.beats import beats
from solver.teaching.lesson import LessonProblem
from solver.teaching.recalculation import restore, with_equation, with_values
from solver.teaching.variants import variants
from solver.training.recipe import load_recipe

ENOUGH = "每千克苹果8.8元，买6千克，带50元够吗？"
FASTER = "Ann runs 400 m in 80 seconds. Ben runs 300 m in 50 seconds. Who is faster, and by how much?"


def said(solution):
    return [(answer.choice, answer.text) for answer in solution.answers]


@pytest.mark.parametrize(
    ("text", "formula", "answers", "line"),
    [
        (ENOUGH, "atmost(8.8*6, 50)", [("no", "不够")], "52.8 > 50，不够"),
        (
            ENOUGH + "如果不够，还差多少元？",
            "atmost(8.8*6, 50)",
            [("no", "不够"), (None, "2.8元")],
            "52.8 − 50 = 2.8（元）",
        ),
        (ENOUGH + "如果够，还剩多少元？", "atmost(8.8*6, 50)", [("no", "不够")], "52.8 > 50，不够"),
        ("A pen costs $4. Is $20 enough for 5 pens?", "atmost(4*5, 20)", [("yes", "Yes")], "20 = 20: Yes"),
        (
            "货车限载900千克，装了20袋，每袋50千克，超载了吗？",
            "exceeds(20*50, 900)",
            [("yes", "超载")],
            "1000 > 900，超载",
        ),
        (
            "Mia says that 10 m shared by 3 is 3.33 m each. Is she right?",
            "same(10/3, 3.33)",
            [("yes", "Yes")],
            "10/3 ≈ 3.33: Yes",
        ),
        (
            "甲每包4元，买6包；乙每包8元，买3包。谁花得多？",
            "max(4*6, 8*3)",
            [("甲和乙", "甲和乙一样")],
            "24 = 24，甲和乙一样",
        ),
    ],
)
def test_a_comparison_gives_its_verdict(text, formula, answers, line):
    solution = taught(text, formula)
    assert (said(solution), solution.steps[-1].text) == (answers, line)


@pytest.mark.parametrize(
    ("text", "formula", "party"),
    [
        (FASTER, "max(400/80, 300/50)", "Ben"),
        (
            "Shop A sells 6 pens for $9. Shop B sells 4 pens for $5. Which is cheaper?",
            "min(9/6, 5/4)",
            "Shop B",
        ),
        (
            "A bus costs $3 a ride. A tram costs $4 a ride. For 7 rides, is the bus or the tram cheaper?",
            "min(3*7, 4*7)",
            "bus",
        ),
        (
            "Plan Red: $10 plus $3 a visit. Plan Blue: $6 a visit. Which is cheaper for 8 visits?",
            "min(10+3*8, 6*8)",
            "Plan Red",
        ),
        ("小丽3分钟打字180个，小强5分钟打字350个。谁打得快？", "max(180/3, 350/5)", "小强"),
        (
            "同一种书包，在甲店卖80元，打九折；在乙店卖95元，打八折。哪家店便宜？",
            "min(80*0.9, 95*0.8)",
            "甲店",
        ),
        ("小红有5盒糖，每盒12颗；小刚有5盒糖，每盒15颗。谁的糖少？", "min(5*12, 5*15)", "小红"),
        (
            "| Team | Goals |\n|--|--|\n| Reds | 4 |\n| Blues | 9 |\n| Greens | 7 |\nWhich team scored most?",
            "max(4, 9, 7)",
            "Blues",
        ),
        (
            "Al has read 5/8 of his book and Bo has read 7/12 of hers. Who has read more?",
            "max(5/8, 7/12)",
            "Al",
        ),
        (
            "Dig: $30 plus $12 a day\nHoe: $17 a day\nWe need it for 5 days. Which is cheaper?",
            "min(30+12*5, 17*5)",
            "Hoe",
        ),
        (
            "Al got 42 out of 60 in French and 54 out of 75 in German. Which was better?",
            "max(42/60, 54/75)",
            "54 out of 75 in German",
        ),
        ("果园里有桃树135棵，梨树有8行，每行18棵。哪种树少？", "min(135, 8*18)", "桃树"),
        ("甲蜡烛长24厘米，乙蜡烛长20厘米。哪根长？", "max(24, 20)", "甲蜡烛"),
        ("小勇投了25次，投中18次；小猛投了20次，投中15次。谁的命中率高？", "max(18/25, 15/20)", "小猛"),
        (
            "| | Pens | Inks |\n|-|-|-|\n| Had | 50 | 40 |\n| Sold | 30 | 12 |\nOf which are more left?",
            "max(50-30, 40-12)",
            "Inks",
        ),
        (
            "Hall A has 14 rows of 20 seats. Hall B has 12 rows of 25 seats. Which is smaller?",
            "min(14*20, 12*25)",
            "Hall A",
        ),
        ("两车的速度分别是每小时60千米和每小时70千米，哪辆车快？", "max(60, 70)", "每小时70千米"),
    ],
)
def test_the_winner_is_named_in_the_storys_words(text, formula, party):
    assert taught(text, formula).answers[0].choice == party


# A story, its formula, and the name of each side.
SIDES = """
A pack of 10 pens costs $6.50. A pack of 4 pens costs $3. Which is the better buy? | min(6.5/10, 3/4) | a pack of 10 pens; a pack of 4 pens
Cheddar costs £3.20 for a 400 g block or £7.50 for a 900 g block. Which is dearer per gram? | max(3.2/400, 7.5/900) | a 400 g block; a 900 g block
Al will drive 140 miles. HaulIt charges $0.50 a mile. MoveCo charges $62. Which is dearer? | max(140*0.5, 62) | HaulIt; MoveCo
Bowling at Strike City is $5 a game. At Lucky Lanes it is $4 a game. Which is cheaper? | min(5, 4) | Strike City; Lucky Lanes
Buns are $2 each at the corner shop. The market sells them at 4 for $7. Which is cheaper? | min(2, 7/4) | the corner shop; the market
A meal deal is £4.50. A sandwich is £3 and a drink £2. Which costs less, the meal deal or the separate items? | min(4.5, 3+2) | the meal deal; the separate items
Jo can buy a cello for £680, or hire one for £24 a month. Which is dearer over 30 months? | max(680, 24*30) | buy a cello for £680; hire one for £24 a month
Which is larger, 3/4 or 2/3? | max(3/4, 2/3) | 3/4; 2/3
A: $4 for 2 pens. B: $9 for 3 pens. Which is cheaper? | min(4/2, 9/3) | A; B
冰激凌每支9元。街角店打八折，广场店每支减2元。哪家便宜？ | min(9-2, 9*0.8) | 广场店; 街角店
一辆车标价3200元。一次付清可以打九五折；分期付款每月付280元，付12个月。哪种付款方式贵？ | max(3200*0.95, 280*12) | 一次付清; 分期付款
一件大衣1200元。东方商厦打八折；新世界百货直接打七折。哪家卖得贵？ | max(1200*0.8, 1200*0.7) | 东方商厦; 新世界百货
门票每人40元，团体满25人每人32元。去了22人。买个人票和买团体票，哪种省钱？ | min(40*22, 25*32) | 买个人票; 买团体票
小周上午分拣了420件，下午分拣了360件；小郑分拣了875件。谁分拣得多？ | max(420+360, 875) | 小周; 小郑
"""


@pytest.mark.parametrize(
    ("text", "formula", "names"), [row.split(" | ") for row in SIDES.strip().splitlines()]
)
def test_every_side_is_named_by_what_tells_it_apart(text, formula, names):
    problem, plan = restore(taught(text, formula))
    assert party_names(problem, plan.asked[0].operands, problem.questions[0]) == names.split("; ")


@pytest.mark.parametrize(
    ("text", "formula", "asked"),
    [
        (
            "小明3分钟走210米，小红4分钟走260米。谁走得快？快多少？",
            "max(210/3, 260/4)",
            ("谁走得快", "快多少"),
        ),
        (FASTER, "max(400/80, 300/50)", ("Who is faster", "By how much")),
    ],
)
def test_a_margin_is_part_of_what_is_asked(text, formula, asked):
    assert taught(text, formula).explanation.asked == asked


@pytest.mark.parametrize("gold", ["1:15", "13:15", "1:15 pm"])
def test_a_time_with_pm_is_right_on_either_clock(gold):
    text = "A film starts at 11:15 am and lasts 2 hours. What time does it end?"
    assert is_right(Example("own", "film", text, answers=(gold,)), taught(text, "11:15+2"))


def test_the_tree_keeps_pi_where_the_answer_does(solver):
    trace = solver.solve("A circle has a radius of 5 cm. Find its area in terms of π.", trace=True).trace
    assert trace.nodes[0].value == "25π" and "3.14" not in [node.token.text for node in trace.nodes]


def test_the_tree_tells_a_duration_as_the_answer_does(solver):
    trace = solver.solve("小红上午8:45开始做作业，10:20做完，用了多长时间？", trace=True).trace
    assert trace.nodes[0].value == "1小时35分"


def test_a_choice_follows_its_numbers():
    solution = taught(FASTER, "max(400/80, 300/50)")
    assert [answer.value for answer in solution.answers] == ["6", "1"]
    assert solution.explanation.closing.startswith("Answer: Ben is faster")
    changed = with_values(solution, {0: Fraction(640)})
    assert [(answer.choice, answer.value) for answer in changed.answers] == [("Ann", "8"), (None, "2")]
    assert next(variants(solution, Random(0))).answers[0].choice in ("Ann", "Ben")


def test_a_teacher_can_edit_the_formula_of_a_verdict():
    solution = taught(ENOUGH, "atmost(8.8*6, 50)")
    assert with_equation(solution, LessonProblem(solution).formula()).plan == solution.plan


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_reader_expects_the_kind_of_answer_that_the_exercises_have(lang):
    constants = list(map(Fraction, load_recipe(lang, []).constants))
    rows = [e for e in exercises(lang) if e.sheet.startswith("kinds")][::3]
    read = [(problem, e.plan(problem, constants)) for e in rows for problem in [read_problem(e.text)]]
    assert any(is_one_of(plan.asked[0], COMPARISONS) for _, plan in read)
    assert sum(not answers_in_kind(*pair) for pair in read) <= 0.02 * len(read)


@pytest.mark.parametrize(
    ("options", "choice"),
    [
        ("\nA. 12\nB. 36\nC. 48\nD. 3", "C"),
        (" (A) 48 m (B) 16 m (C) 8 m", "A"),
        ("\nA、4.8 km　B、0.048 km　C、480 cm", "B"),
        ("\na) 16\nb) 48\nc) 3", "B"),
        ("\nA) 12 + 4\nB) 12 × 4\nC) 12 ÷ 4", "B"),
        ("\nA. 48\nB. 12 × 4", None),
        ("\nA. 48 kg\nB. 16 kg", None),
    ],
)
def test_a_result_is_matched_to_one_option(options, choice):
    solution = taught("A rope is 12 m long. How many meters are 4 such ropes?" + options, "12*4")
    assert [quantity.value for quantity in solution.quantities] == ["12", "4"]
    assert (solution.answers[0].choice, solution.status) == (choice, "answered" if choice else "unsure")


@pytest.mark.parametrize(
    "text",
    [
        "A、B两地相距60千米，甲从A出发，每小时行5千米，几小时到B？",
        "Shop A: 3 pens. Shop B: 5 pens. How many in all?",
    ],
)
def test_letters_in_a_story_are_no_options(text):
    assert read_problem(text).options == ()


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("3/4 + 1/4 = ( )\nA. 1/2  B. 1  C. 4/8", ["B (1)"]),
        ("Simplify 24:36", ["2:3"]),
        ("把0.75吨∶500千克化成最简整数比。", ["3:2"]),
        ("Write 40 minutes to 2 hours as a ratio.", ["1:3"]),
        ("3x + 5 > 20", ["x > 5"]),
        ("解不等式：4 - 2x ≥ 10", ["x ≤ -3"]),
        ("Solve -1 < 2y + 3 <= 9", ["y > -2", "y ≤ 3"]),
        ("x/3 - 1 < 2(x + 2)", ["x > -3"]),
        ("Find the mean of 4, 9, 11 and 16.", ["10"]),
        ("5名同学的体重分别是31千克、35千克、28千克、40千克、36千克，平均每人重多少千克？", ["34千克"]),
        ("The ages are 7, 3, 9, 3, 8 and 12. Find the median, the mode and the range.", ["7.5", "3", "9"]),
        ("What is the total of 12, 7, 30, 5, 18, 9, 4 and 15?", ["100"]),
        ("Cards are numbered 1, 4, 6, 7, 9. One is drawn. What is the probability that it is odd?", ["3/5"]),
        ("卡片上写着2、5、6、8、9，任意抽一张，抽到的数小于6的概率是多少？", ["2/5"]),
        ("What is the next number in the pattern 3, 6, 12, 24?", ["48"]),
        ("找规律：1，3，6，10，15，（ ），（ ）", ["21", "28"]),
        ("What are the next two terms: 5, 10, 20, 40, ...?", ["80", "160"]),
        ("40, 33, 26, 19, __", ["12"]),
        ("What is the next even number: 2, 4, 6, 8?", ["10"]),
        ("Find the 10th term of the sequence 3, 7, 11, 15.", ["39"]),
        ("What is the 8th term of 3, 6, 12, 24, ...?", ["384"]),
        ("找规律：50，46，42，38，…，第10个数是多少？", ["14"]),
        ("The marks are 7, 9, 8, 6 and 10. Without the highest, what is the mean?", ["7.5"]),
        ("评委打分为9.1，9.5，9.3，9.8，8.7，去掉一个最高分和一个最低分，平均分是多少？", ["9.3"]),
        ("从1，2，3，4，5，6中任取一个数，不能被3整除的概率是多少？", ["2/3"]),
        ("A card is drawn from 1, 2, 3, 4, 5. What is the probability that it isn't prime?", ["2/5"]),
        ("化简比并求比值：12:18", ["2:3", "2/3"]),
    ],
)
def test_what_needs_no_model(solver, text, answers):
    solution = solver.solve(text)
    assert (solution.status, solution.model, [answer.text for answer in solution.answers]) == (
        "answered",
        None,
        answers,
    )
    assert beats(solution)[-1].lines[0].startswith(("Answer", "答"))


@pytest.mark.parametrize(
    "text",
    [
        "三个月分别用水12吨、15吨、18吨，平均每天用水多少吨？",
        "The marks are 7, 9, 8, 6 and 10. Without the two highest, what is the mean?",
        "The marks are 7, 9, 8, 6 and 10. If the lowest is dropped, how much does the mean rise?",
        "评委打分为9，8，7，6，10，如果不去掉最高分，平均分是多少？",
        "Find the mean absolute deviation of 2, 4, 6, 8.",
        "Find the interquartile range of 1, 3, 5, 7, 9, 11, 13.",
        "数据3，5，7，9，11的平均数与中位数的和是多少？",
        "Tom ran 3, 5 and 7 miles. What is Sue's mean distance?",
        "从1，2，3，4，5中任取一个数，它的平方大于4的概率是多少？",
        "2, 4, 6, 8, ... What is the sum of the next two terms?",
        "What is the next even number in the pattern 3, 6, 9, 12?",
        "把12:18化成最简比，前项是多少？",
        "The marks are 7, 9 and 8. What must the next be for a mean of 9?",
        "Two cards are drawn from 1, 2, 3, 4. What is the probability that the sum is even?",
        "What is the next number in the pattern 3, 7, 8, 20?",
        "How much larger is the 10th term of 3, 7, 11, 15 than the first?",
    ],
)
def test_a_list_with_more_to_it_is_left_to_the_model(solver, text):
    solution = solver.solve(text)
    assert solution.model or solution.status == "refused"


@given(
    st.integers(-9, 9).filter(bool),
    st.integers(-20, 20),
    st.integers(-20, 20),
    st.sampled_from("<≤>≥"),
    st.integers(-30, 30),
)
def test_an_inequality_holds_just_on_its_solution_set(solver, a, b, c, relation, x):
    def holds(left, sign, right):
        return {"<": left < right, "≤": left <= right, ">": left > right, "≥": left >= right}[sign]

    (answer,) = solver.solve(f"{a}x + ({b}) {relation} {c}").answers
    assert holds(a * x + b, relation, c) == holds(x, answer.text.split()[1], Fraction(answer.value))


def test_a_chance_is_counted_again_with_other_numbers(solver):
    solution = solver.solve(
        "Cards are numbered 3, 4, 6, 7, 9. One is drawn. What is the probability that it is odd?"
    )
    assert with_values(solution, {0: Fraction(8)}).answers[0].value == "2/5"
    with pytest.raises(Refusal, match="no_pattern"):
        with_values(solver.solve("What is the next term of 3, 6, 12, 24?"), {1: Fraction(7)})


def test_a_bound_has_its_inequality():
    solution = taught(
        "A van costs $35 plus $0.12 a mile. With $85.50, at most how many miles can Al drive?",
        "(85.5-35)/0.12",
    )
    assert solution.answers[0].text == "420 miles"
    assert solution.explanation.other_method[:3] == (
        "Let x be the number of miles.",
        "0.12x + 35 ≤ 85.50",
        "x ≤ 420.83…",
    )
    assert [bound.relation for bound in solution.explanation.bounds] == ["≤"]


@pytest.mark.parametrize(
    ("text", "formula", "lines"),
    [
        ("小明7:35出发，8:10到校，用了多少分钟？", "(8:10-7:35)*60", ["8:10 − 7:35 = 35（分钟）"]),
        (
            "A film starts at 7:35 and lasts 50 minutes. At what time does it end?",
            "7:35+50/60",
            ["7:35 + 50 min = 8:25"],
        ),
        ("A lesson starts at 9:15 and ends at 9:50. How long is it?", "9:50-9:15", ["9:50 − 9:15 = 35 min"]),
        ("火车9:45出发，13:10到达，用了多长时间？", "13:10-9:45", ["13:10 − 9:45 = 3小时25分"]),
        ("火车9:45出发，13:15到达，用了几小时？", "13:15-9:45", ["13:15 − 9:45 = 3.5（小时）"]),
        ("列车22:00发车，运行9小时，几点到达？", "22+9", ["22:00 + 9小时 = 7:00"]),
    ],
)
def test_times_are_worked_on_the_clock(text, formula, lines):
    assert [step.text for step in taught(text, formula).steps] == lines


@pytest.mark.parametrize(
    ("text", "formula", "answer"),
    [
        ("圆柱的底面半径是3厘米，高是10厘米，求体积。（结果保留π）", "pi*3^2*10", "90π立方厘米"),
        ("A circle has a radius of 4 m. Find its circumference in terms of π.", "2*pi*4", "8π m"),
    ],
)
def test_pi_is_kept_where_it_is_asked_for(text, formula, answer):
    solution = taught(text, formula)
    assert solution.answers[0].text == answer
    assert restore(solution)[1].asked and "." in solution.answers[0].value


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ("| Item | Price ($) |\n|---|---|\n| Pie | 3 |\n| Tea | 2 |", "pie: price $#. tea: price $#."),
        ("Day\tMon\tTue\nRain (mm)\t3\t5", "mon: rain # mm. tue: rain # mm."),
        (
            "Team | Week 1 | Week 2\nRed | 4 | 6\nBlue | 5 | 7",
            "red: week 1, #, week 2, #. blue: week 1, #, week 2, #.",
        ),
        ("Ann\t12\nBob\t15", "ann: #. bob: #."),
    ],
)
def test_each_cell_is_read_with_its_row_and_column(table, told):
    problem = read_problem(table + "\nWhat is the total?")
    assert problem.masked.text.replace(SLOT, "#") == told + " what is the total"
    assert all(problem.text[q.start : q.end] == q.text and q.text.isdecimal() for q in problem.quantities)


@pytest.mark.parametrize(("gold", "right"), [("no", True), ("不够", True), ("yes", False), ("52.8", False)])
def test_evaluation_scores_a_verdict_by_its_choice(gold, right):
    assert is_right(Example("", "1", ENOUGH, answers=(gold,)), taught(ENOUGH, "atmost(8.8*6, 50)")) is right


@pytest.mark.parametrize(("gold", "right"), [("9π", True), ("6π", False)])
def test_evaluation_scores_a_multiple_of_pi_without_its_unit(gold, right):
    text = "一个圆的半径是3厘米，它的面积是多少平方厘米？（结果保留π）"
    assert is_right(Example("", "1", text, answers=(gold,)), taught(text, "π*3^2")) is right


@pytest.mark.parametrize(
    ("text", "status", "choice"),
    [
        ("Solve 3x + 5 > 20.\nA. x < 5\nB. x ≥ 5\nC. 5 < x\nD. x > 15", "answered", "C"),
        ("Solve 3x + 5 > 20.\nA. x < 5\nB. x ≥ 5\nC. x > 15", "unsure", None),
        ("解不等式 4 - 2x ≥ 10\nA. x≥-3 B. x≤-3 C. x≤3 D. x≥3", "answered", "B"),
    ],
)
def test_a_solution_set_is_matched_to_its_option(solver, text, status, choice):
    solution = solver.solve(text)
    assert (solution.status, solution.answers[0].choice) == (status, choice)


@pytest.mark.parametrize(
    "text", ["求12，15，9的平均数。", "求12,15,9,20,4的中位数", "求3.5，20，12.5的平均数。"]
)
def test_a_question_runs_on_over_the_commas_of_its_list(solver, text):
    solution = solver.solve(text)
    assert (solution.model, solution.answers[0].value) == (None, "12")


def test_an_exact_decimal_is_not_rounded_up_to_what_is_enough():
    pipe = taught("通风管的底面直径是0.2米，长1.2米，至少需要多少平方米铁皮？", "3.14*0.2*1.2")
    assert pipe.answers[0].text == "0.7536平方米"
