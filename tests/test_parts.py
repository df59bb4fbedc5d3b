"""A problem with parts is split into whole stories, and put together again."""

from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

import pytest
from conftest import proposed, taught

from solver.explain.joined_parts import joined
from solver.files.results import solve_rows
from solver.files.rows import Row
from solver.gate.calibration import Calibration
from solver.gate.verdict import judge
from solver.reading.parts import split_parts, split_questions
from solver.reading.reader import read_problem
from solver.stages import weigh_questions_apart
from solver.teaching.beats import beats
from solver.teaching.handout import ready_problems
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.recalculation import restore, with_values

BAGS = (
    "A bag holds 40 nuts. (a) How many are in 3 bags? (b) Tom eats 7 from one bag. How many are left in it?"
)


@pytest.mark.parametrize(
    ("text", "stories"),
    [
        (
            BAGS,
            [
                "A bag holds 40 nuts. How many are in 3 bags?",
                "A bag holds 40 nuts. Tom eats 7 from one bag. How many are left in it?",
            ],
        ),
        (
            "有80页。①看了30页，还剩几页？②又看了15页，还剩几页？",
            ["有80页。看了30页，还剩几页？", "有80页。看了30页，又看了15页，还剩几页？"],
        ),
        (
            "每支5元。(1)如果买3支，要几元？(2)如果买8支，要几元？",
            ["每支5元。如果买3支，要几元？", "每支5元。如果买8支，要几元？"],
        ),
        (
            "Find the ⓐ perimeter and ⓑ area of a square with side 4.",
            ["Find the perimeter of a square with side 4.", "Find the area of a square with side 4."],
        ),
        (
            "正方形的边长是4米，它的周长和面积各是多少？",
            ["正方形的边长是4米，它的周长是多少？", "正方形的边长是4米，它的面积是多少？"],
        ),
        (
            "What are the volume and the surface area of a cube with edge 4?",
            ["What is the volume of a cube with edge 4?", "What is the surface area of a cube with edge 4?"],
        ),
        (
            "A pie costs $6. What does each pay if they are a) 2 b) 3?",
            [
                "A pie costs $6. What does each pay if they are 2?",
                "A pie costs $6. What does each pay if they are 3?",
            ],
        ),
        ("六(1)班有40人，六(2)班有42人，一共多少人？", []),
        ("有两种票：①单程5元；②往返8元。坐6次最少要多少元？", []),
        ("What is half of 12? (a) 6 (b) 3 (c) 24", []),
        ("一根绳子用去(1)/(2)，又用去(2)/(5)，还剩几分之几？", []),
    ],
)
def test_each_part_is_a_whole_story(text, stories):
    assert [" ".join(part.told.text.split()) for part in split_parts(text)] == stories


def whole(text, *formulas, doubt=None):
    parts = split_parts(text)
    solutions = [taught(part.told.text, formula) for part, formula in zip(parts, formulas, strict=True)]
    if doubt:
        solutions[-1] = replace(solutions[-1], status="unsure", reason=doubt)
    return joined(read_problem(text), parts, solutions)


def test_the_parts_make_one_solution():
    solution = whole(BAGS, "40*3", "40-7")
    assert [(a.part, a.value, a.confidence) for a in solution.answers] == [
        ("(a)", "120", 1),
        ("(b)", "33", 1),
    ]
    assert restore(solution)[1].quantities() == {0, 1, 2}
    assert [(beat.title[:3], beat.step) for beat in beats(solution) if beat.quantities] == [
        ("(a)", 0),
        ("(b)", 1),
    ]
    assert [answer.value for answer in with_values(solution, {0: Fraction(50)}).answers] == ["150", "43"]


def test_one_doubtful_part_holds_back_the_whole_and_hides_nothing(solver):
    solution = whole(BAGS, "40*3", "40-7", doubt=solver.solve("").reason)
    assert (solution.status, solution.reason.code) == ("unsure", "doubtful_part")
    assert [part.status for part in solution.parts] == ["answered", "unsure"]


def test_a_part_that_needs_the_numbers_of_another_question_is_held_back(solver):
    solution = solver.solve(
        "A pen costs $3. (a) How much do 4 pens cost? (b) How much change is there from $20?"
    )
    assert solution.status == "unsure" and solution.parts[1].status != "answered"
    assert split_parts(solution.text)[1].rests_on == "(a)"
    assert (
        solution.parts[1].reason.code == "rests_on_a_part"
        or solution.parts[1].confidence < solution.parts[1].gate.threshold
    )


def test_a_part_that_is_no_calculation_is_not_left_out(solver):
    solution = solver.solve("The marks are 4, 9 and 5. (1) Find the mean. (2) Draw a bar chart of them.")
    assert [(part.status, part.reason and part.reason.code) for part in solution.parts] == [
        ("answered", None),
        ("refused", "wants_a_drawing"),
    ]
    assert (solution.status, [answer.text for answer in solution.answers]) == ("unsure", ["6"])


def test_calculations_on_one_line_are_parts(solver):
    assert [(a.part, a.value) for a in solver.solve("(1) 25×4 (2) 36÷9").answers] == [
        ("(1)", "100"),
        ("(2)", "4"),
    ]


def test_a_doubt_about_the_printed_text_holds_back_every_part(solver):
    (solution,) = solve_rows(solver, [Row("1", "(1) 25×4 (2) 36÷9", doubt="doubtful_text")])
    assert {(each.status, each.reason.code) for each in (solution, *solution.parts)} == {
        ("unsure", "doubtful_text")
    }
    assert {answer.confidence for answer in solution.answers} == {0}


def test_an_article_before_the_labels_is_not_doubled():
    parts = split_parts("A price of $85 is marked up 35%. Find the ⓐ mark-up and ⓑ the list price.")
    assert parts[1].told.text.endswith("Find the list price.")


@pytest.mark.parametrize(
    ("text", "stories", "rests_on"),
    [
        (
            "Tom has $50 and spends $18. How much is left? He then spends $4. How much is left now?",
            [
                "Tom has $50 and spends $18. How much is left?",
                "Tom has $50 and spends $18. He then spends $4. How much is left now?",
            ],
            "",
        ),
        ("每支5元。如果买3支，要几元？如果买8支，要几元？", ["每支5元。如果买3支，要几元？", "每支5元。如果买8支，要几元？"], ""),
        ("每支5元，买3支要几元？付20元应找回几元？", ["每支5元，买3支要几元？", "每支5元，付20元应找回几元？"], "(1)"),
        ("Ann runs 2 km a day for 5 days. How far does she run? How many metres is that?", [], ""),
        ("小明有5本书，小红比他多3本，小刚比他少1本。小红有几本？小刚呢？", [], ""),
    ],
)  # fmt: skip
def test_questions_in_a_row_are_told_apart_unless_one_leans_on_another(text, stories, rests_on):
    parts = split_questions(text)
    assert [" ".join(part.told.text.split()) for part in parts] == stories
    assert "".join(part.rests_on for part in parts) == rests_on


ORCHARD = "果园有桃树120棵，梨树是桃树的3倍。梨树有多少棵？两种树一共多少棵？"


def judged_as(text, formula, bias):
    problem, readings = proposed(text, formula)
    verdict = judge(problem, readings, 0.0, Calibration(problems=1, threshold=0.8, weights={}, bias=bias))
    return SimpleNamespace(proposal=SimpleNamespace(verdict=verdict), parts=[])


@pytest.mark.parametrize(
    ("whole", "bias", "are_taken", "passed"),
    [
        ("120*3; 120+120*3", 9, False, [True, True]),
        ("120*3; 120+120*3", -9, True, [True, True]),
        ("120*3; 120+3", 9, True, [True, False]),
    ],
)
def test_questions_solved_apart_replace_a_doubtful_tree_and_check_a_sure_one(whole, bias, are_taken, passed):
    workup, formulas = judged_as(ORCHARD, whole, bias), ("120*3", "120+120*3")
    parts = [
        (p, judged_as(p.told.text, f, 9)) for p, f in zip(split_questions(ORCHARD), formulas, strict=True)
    ]
    weigh_questions_apart(workup, parts)
    assert bool(workup.parts) == are_taken
    assert [own.proposal.verdict.passed for _, own in parts] == passed


def test_questions_solved_apart_survive_a_hand_out_and_new_numbers(solver):
    solution = solver.solve(ORCHARD + "梨树比桃树多多少棵？")
    assert [answer.value for answer in solution.answers] == ["360", "480", "240"] and solution.parts
    (handed,) = ready_problems(Lesson("", (LessonProblem(solution),)))
    assert handed.solution().answers == solution.answers
    changed = with_values(solution, {0: Fraction(50)})
    assert [answer.value for answer in changed.answers] == ["150", "200", "100"]
