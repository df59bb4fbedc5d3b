"""The held-out homework, and how a plan is scored against it."""

import pytest

from solver.algebra.expression import Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import parse
from solver.corpora.example import Example
from solver.corpora.exercises import plan_of
from solver.evaluation.homework import HOMEWORK, follows_formula, homework
from solver.reading.like_units import Posed
from solver.reading.reader import read_problem

ENOUGH = "A pen costs $4. Tom has $30. Can he buy 6 pens?"
BOTH = "Tom has 12 pens and Ann has 4 fewer. How many has Ann? How many have both?"


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_each_row_has_a_formula_that_can_be_worked_out(lang):
    rows = homework(lang)
    formulas = [parse(*row.equations[0].split(";")) for row in rows if row.answerable]
    assert 500 < len(formulas) < len(rows)
    assert all(work_out(Plan(each.equations, each.expressions)).answers for each in formulas)


@pytest.mark.parametrize(
    ("text", "gold", "ours", "right"),
    [
        (ENOUGH, "atmost(4*6, 30)", "atmost(6*4, 30)", True),
        (ENOUGH, "atmost(4*6, 30)", "atmost(4+6, 30)", False),
        (ENOUGH, "atmost(4*6, 30)", "atmost(30, 4*6)", False),
        (BOTH, "12-4; 12+12-4", "12-4; 12*2-4", True),
        (BOTH, "12-4; 12+12-4", "12+12-4; 12-4", False),
        ("A film runs from 2:15 pm to 3:00 pm. How long is it?", "45", "15-14.25", True),
        ("A film runs from 2:15 pm to 3:00 pm. How many minutes is it?", "45", "15-14.25", False),
    ],
)
def test_a_plan_is_right_only_with_the_right_amounts_in_their_order(text, gold, ours, right):
    problem = read_problem(text)
    example = Example(HOMEWORK, "1", text, (gold,))
    assert follows_formula(example, Posed(problem, problem), plan_of(ours, problem, (2,))) == right
