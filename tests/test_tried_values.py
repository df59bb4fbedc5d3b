"""Values that a pupil tries in the hints."""

import pytest
from conftest import taught

from solver.teaching.beats import beats
from solver.teaching.hints import try_value

MARKS = taught("Al scored 80, 90 and 70 marks in 3 tests. What is his mean mark?", "(80+90+70)/3")
SALE = taught("A coat costs $80 and is 75% off. What is the sale price?", "80*(1-75%)")
RATE = taught("种了60棵树，成活了45棵，成活率是多少？", "45/60")
BILL = taught("Eight friends share a bill of $7 equally. How much does each pay?", "7/8")
CHANGE = taught("Ann has $50. She buys 3 pens and 4 rulers at $6 each. How much is left?", "50-(3+4)*6")


def first_step(solution):
    return next(index for index, beat in enumerate(beats(solution)) if beat.step is not None)


@pytest.mark.parametrize(
    ("solution", "typed", "outcome"),
    [
        *((RATE, typed, "right") for typed in ("3/4", "0.75", "75%", "75", "７５％", "45÷60=0.75")),
        (RATE, "0.7", "not_yet"),
        (RATE, "7.5", "not_yet"),
        (RATE, "no", "no_number"),
        (RATE, "45, 60", "no_number"),
        *((SALE, typed, "right") for typed in ("25", "25%", "1/4")),
        (SALE, "$20", "ahead"),
        (SALE, "60", "other_way"),
        *((BILL, typed, "right") for typed in ("$0.88", "87.5 cents")),
        (CHANGE, "seven", "right"),
        (CHANGE, "42", "ahead"),
        (CHANGE, "18", "other_way"),
        (CHANGE, "12", "not_yet"),
    ],
)
def test_a_tried_value_may_take_any_form_or_order(solution, typed, outcome):
    assert try_value(solution, first_step(solution), typed).outcome == outcome


def test_a_sum_done_at_once_opens_each_of_its_steps_and_no_more():
    told = beats(MARKS)
    found = try_value(MARKS, first_step(MARKS), "240").found
    values = [MARKS.steps[told[index].step].value for index in found]
    assert values[-1] == "240" and "80" not in values
