"""Instructions with no story are worked exactly, and written and marked in the form that they ask for."""

from fractions import Fraction

import pytest

from solver.reading.instructions import read_instruction
from solver.reading.lists.runs import run_together
from solver.reading.reader import read_problem
from solver.teaching.beats import beats
from solver.teaching.checking.check import check_work
from solver.teaching.handout import ready_problems
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.recalculation import with_values

ANSWERS = {
    "Subtract 17 from 62.": "45",
    "Add 12, 30 and 5": "47",
    "Multiply 3/4 by 2/5.": "3/10",
    "Subtract 62 from 17.": "-45",
    "16的平方根是多少？": "4; -4",
    "What is the cube root of -27?": "-3",
    "47除以6，商是几，余数是几？": "7; 5",
    "Express 18 as a fraction of 72.": "1/4",
    "35°角的余角是多少度？": "55度",
    "Double 46.": "92",
    "Halve 3.5 kg.": "1.75 kg",
    "Increase £80 by 15%.": "£92",
    "Reduce 80 by 1/4": "60",
    "Share 120 among Al, Bo and Cy in the ratio 1:2:3.": "20; 40; 60",
    "把72元按5：3的比分配": "45元; 27元",
    "求12和18的最大公因数和最小公倍数。": "6; 36",
    "3/4的倒数是（ ）。": "4/3",
    "Write 3/8 as a decimal.": "0.375",
    "Write 1/3 as a decimal.": "≈0.3333",
    "Convert 35% to a fraction in its simplest form.": "7/20",
    "Write 2 1/3 as an improper fraction.": "7/3",
    "Write 22/4 as a mixed number.": "5 1/2",
    "把5/4化成百分数": "125%",
    "Round 4,678 to the nearest hundred.": "4700",
    "Round 7.849 m to the nearest tenth.": "7.8 m",
    "9.996保留两位小数": "10.00",
    "把18/24约成最简分数。": "3/4",
    "What is the sum of the interior angles of a hexagon?": "720 degrees",
    "Find the size of each interior angle of a regular 12-sided polygon.": "150 degrees",
    "正八边形的每个外角是多少度？": "45度",
    "Which is smaller: 0.6 or 58%?": "58%",
    "3/4和5/7哪个大？": "3/4",
    "396000省略万位后面的尾数约是多少？": "400000",
}


@pytest.mark.parametrize(("text", "answers"), ANSWERS.items())
def test_an_instruction_is_answered_without_a_model_and_can_be_taught(solver, text, answers):
    solution = solver.solve(text)
    assert (solution.status, solution.confidence) == ("answered", 1)
    assert "; ".join(answer.text for answer in solution.answers) == answers
    (handed,) = ready_problems(Lesson("", (LessonProblem(solution),)))
    assert handed.solution().answers == solution.answers
    assert beats(solution)


@pytest.mark.parametrize(
    "text",
    [
        "Add 3 m and 40 cm.",
        "Round 349 to the nearest hundred, then add 5.",
        "Increase 80 by 15% and then by 10%.",
        "Write 3 ft as a decimal.",
        "What is 46?",
        "Increase 2/3 by 1/2.",
        "What is the sum of the angles of a circle?",
        "What is the sum of the interior angles of a 2-sided polygon?",
        "Find each interior angle of a pentagon.",
        "Which is greater, 3 m or 40 cm?",
        "把72按5:3分给甲乙两人，乙分得多少？",
    ],
)
def test_an_instruction_with_anything_more_or_less_is_left_to_the_model(text):
    assert read_instruction(read_problem(text)) is None


def test_an_instruction_with_an_impossible_result_is_refused(solver):
    assert solver.solve("What is the complement of 135°?").reason.code == "negative"


def test_shares_carry_their_parties_and_new_numbers_keep_the_instruction(solver):
    shared = solver.solve("Share $72 between Ann and Bob in the ratio 5:3.")
    assert [(answer.label, answer.text) for answer in shared.answers] == [("Ann", "$45"), ("Bob", "$27")]
    rounded = solver.solve("Round 4,678 to the nearest hundred.")
    assert with_values(rounded, {0: Fraction(1249)}).answers[0].text == "1200"


@pytest.mark.parametrize(
    ("text", "working", "code"),
    [
        ("Write 3/8 as a decimal.", "3/8", "other_form"),
        ("Write 3/8 as a decimal.", "3/8 = 0.375", "right"),
        ("Write 0.35 as a fraction.", "0.35", "other_form"),
        ("Write 0.35 as a fraction.", "0.35 = 35/100 = 7/20", "right"),
        ("把0.35化成百分数", "0.35", "other_form"),
        ("把0.35化成百分数", "0.35=35%", "right"),
        ("Write 22/4 as a mixed number.", "22/4 = 5 1/2", "right"),
        ("Write 22/4 as a mixed number.", "22/4", "other_form"),
        ("Write 22/4 as a mixed number.", "4 6/4", "other_form"),
        ("把7/3化成带分数", "7/3=2又1/3", "right"),
        ("Write 2 1/3 as an improper fraction.", "2 1/3", "other_form"),
        ("Write 2 1/3 as an improper fraction.", "2 1/3 = 7/3", "right"),
        ("Write 5.5 as a mixed number in its simplest form.", "5 5/10", "simplify"),
        ("把18/24约分", "9/12", "simplify"),
        ("化简比并求比值 12:18", "6:9, 2/3", "simplify"),
        ("化简比并求比值 12:18", "2:3", "some_answers"),
        ("化简比并求比值 12:18", "12:18=6:9=2:3\n比值是2/3", "right"),
        ("化简比并求比值 18:6", "18:6=3:1=3", "right"),
        ("Simplify 18/24.", "0.75", "simplify"),
        ("Simplify 18/24.", "18/24 = 3/4", "right"),
        ("Simplify 18/24.", "18/24 = 3/4 = 0.75", "right"),
        ("Simplify 1/2 + 0.25.", "0.75", "right"),
        ("Write 3/8 as a decimal.", "0.38", "nearly"),
        ("1.25 × 0.5", "0.63", "nearly"),
        ("Write 2/3 as a decimal.", "0.66", "right"),
        ("Write 1/3 as a decimal.", "0.34", "nearly"),
        ("9.996保留两位小数", "10", "other_form"),
        ("9.996保留两位小数", "9.996≈10.00", "right"),
        ("Round 4,678 to the nearest hundred.", "4680", "value"),
    ],
)
def test_marking_wants_the_form_that_is_asked_for(solver, text, working, code):
    assert check_work(solver.solve(text), working).code == code


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Scores were 120,150,180 and 210. What is the mean?", "120,150,180"),
        ("三个班分别捐书120,150,180本，一共捐书多少本？", "120,150,180"),
        ("Two towns have 230,165 and 325,410 people. How many in all?", ""),
        ("A town of 230,165 people gains 325. How many has it now?", ""),
    ],
)
def test_a_list_typed_without_spaces_is_told_from_a_large_number(text, number):
    assert run_together(read_problem(text)) == number


@pytest.mark.parametrize(
    ("story", "counts"),
    [("Tom has 15 sweets and eats half.", True), ("Tom has 3 pizzas and eats half.", False)],
)
def test_a_question_with_no_noun_counts_where_the_story_only_counts(story, counts):
    assert read_problem(f"{story} How many are left?").questions[0].counts == counts
