"""How parts, options, tables and times are set on a page."""

import re

from conftest import taught
from test_marking_kinds import DISC, LESSON, ROLLS

from solver.teaching.beats import beats
from solver.ui.explanation_view import number_chip
from solver.ui.story import clause_around, story_html


def lines(html):
    return [re.sub("<[^>]*>", "", each).strip() for each in html.split("</p>")[:-1]]


def test_each_part_begins_a_line():
    assert [line[:6] for line in lines(story_html(ROLLS))] == ["A bake", "a) How", "b) She"]


def test_options_stand_apart_and_stay_text():
    html = story_html(taught("A box holds 8 pens. How many are in 7 boxes?\nA) 15\nB) 56\nC) <b>64", "8*7"))
    assert lines(html)[1] == "A. 15 B. 56 C. &lt;b&gt;64"


def test_a_cell_is_named_by_its_row_and_column():
    text = "Day\tAdults\tChildren\nFriday\t34\t21\nSunday\t58\t47\nHow many came on Sunday?"
    solution = taught(text, "58+47")
    assert clause_around(text, solution.quantities[3]) == ("Sunday · Children: ", "")
    assert "Sunday · Children" in number_chip(solution, 3)


def test_a_time_of_day_has_no_unit():
    assert "8:35 <small></small>" in number_chip(LESSON, 0)


def test_a_single_step_is_not_told_twice():
    told = [beat.lines for beat in beats(DISC)]
    assert len(told) == len(set(told))
