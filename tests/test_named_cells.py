"""A model is given only the cells of a table that the story names."""

from fractions import Fraction

import pytest

from solver.corpora.exercises import exercises, plan_of
from solver.reading.like_units import as_posed
from solver.reading.named_cells import with_named_cells
from solver.reading.reader import read_problem

PRICES = "Item\tPrice ($)\nPen\t3\nRuler\t4\nGlue\t5\nNotebook\t6\n"
SALES = "Day\tRed\tBlue\tGreen\nMon\t11\t12\t13\nTue\t21\t22\t23\nWed\t31\t32\t33\n"
CLASSES = "班级\t男生\t女生\n一班\t21\t22\n二班\t23\t24\n三班\t25\t26\n"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (PRICES + "What do 7 pens and a notebook cost?", [3, 6, 7]),
        (PRICES + "How much dearer is a pen than the rest together?", [3, 4, 5, 6]),
        (PRICES + "What fraction of the total is the glue?", [3, 4, 5, 6]),
        (PRICES + "Which is the cheapest?", [3, 4, 5, 6]),
        (SALES + "How many more blue than red were sold on Tue?", [21, 22]),
        (SALES + "How many green were sold in all?", [13, 23, 33]),
        (SALES + "How many red were sold on Mon and Wednesday?", [11, 31]),
        (SALES + "How many more red were sold on Wednesday than on Tuesday?", [21, 31]),
        (CLASSES + "三班共有多少人？", [25, 26]),
        (CLASSES + "三班一共有多少人？", [21, 22, 25, 26]),  # a row stays if any word of its own occurs
        (CLASSES + "哪一班的男生最多？", [21, 22, 23, 24, 25, 26]),
        ("队\t胜\t负\n红队\t7\t3\n蓝队\t6\t4\n红队胜的比负的多几场？", [7, 3]),
        ("Train\tFirst class\tSecond class\nFast\t40\t25\nSlow\t30\t18\nWhich costs most?", [40, 25, 30, 18]),
    ],
)
def test_the_cells_that_are_posed(text, kept):
    assert [quantity.value for quantity in with_named_cells(read_problem(text)).quantities] == kept


def test_a_plan_returns_to_the_numbers_of_the_whole_table():
    posed = as_posed(read_problem(PRICES + "What do 7 rulers and a notebook cost?"))
    plan, whole = (plan_of("7*4+6", problem, ()) for problem in (posed.problem, posed.told))
    assert (
        plan != whole and posed.with_conversions(plan) == whole and posed.without_conversions(whole) == plan
    )
    assert posed.without_conversions(plan_of("7*3+6", posed.told, ())) is None


def test_a_cell_that_the_user_corrected_is_not_read_again():
    problem = read_problem(PRICES + "What do 7 pens and a notebook cost?", {0: None})
    assert with_named_cells(problem) is problem


def test_the_trace_points_at_the_cells_that_are_shown(solver):
    solution = solver.solve(PRICES + "What do 7 rulers and a notebook cost?", trace=True)
    pointed = [node.token for node in solution.trace.nodes if node.token.quantity is not None]
    assert len(solution.quantities) == 5 and pointed
    assert all(solution.quantities[token.quantity].value in token.text for token in pointed)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_needed_cell_is_almost_never_left_out(lang):
    constants, narrowed, lost = list(map(Fraction, range(1001))), 0, 0
    for exercise in (each for each in exercises(lang) if "tables" in each.sheet):
        problem = read_problem(exercise.text)
        if places := with_named_cells(problem).places:
            needed = {problem.quantities[i].value for i in exercise.plan(problem, constants).quantities()}
            narrowed += 1
            lost += not needed <= {problem.quantities[place].value for place in places}
    assert narrowed > 200 and lost <= 0.02 * narrowed
