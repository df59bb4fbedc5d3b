import re
from itertools import islice
from random import Random

import pytest

from solver.algebra.outcome import work_out
from solver.corpora.exercises import UNANSWERABLE, plan_of
from solver.corpora.ledgers import ledgers
from solver.corpora.ledgers.accounts import Account, Amount, Event
from solver.reading.reader import read_problem


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_ledgers_formula_gives_the_amount_that_was_drawn_from_the_storys_own_numbers(lang):
    stories = list(islice(ledgers(lang, Random(0)), 700))
    ignoring = 0
    for story in stories:
        assert not re.search(r"[][{}<>#|~@]|  ", story.text), story
        problem = read_problem(story.text)
        assert problem.lang == lang and problem.questions, story
        if story.formula != UNANSWERABLE:
            plan = plan_of(story.formula, problem, ())
            assert work_out(plan).answers == story.answers, story
            ignoring += len(set(plan.quantities())) < len(problem.quantities)
    assert 0.02 < sum(story.formula.isdecimal() for story in stories) / len(stories) < 0.1
    assert 0.3 < ignoring / len(stories) < 0.7
    assert 0.02 < sum(story.formula == UNANSWERABLE for story in stories) / len(stories) < 0.1


def test_a_comparison_is_labelled_as_its_words_say_from_either_side():
    wording = r"(\w+) ha[sd] (\d+) \w+\. (\w+) ha[sd] (\d+) [a-z ]+ than [A-Z]\w+\. how many \w+ (?:does|did) \w+ have\?"
    sides = set()
    for story in islice(ledgers("en", Random(1)), 6000):
        if (found := re.fullmatch(wording, story.text)) and "they" not in story.text:
            start, gap, is_from_the_known = int(found[2]), int(found[4]), found[1] == found[3]
            is_larger = (" more " in story.text) != is_from_the_known
            assert story.answers == (start + gap if is_larger else start - gap,)
            sides.add(is_from_the_known)
    assert sides == {True, False}


def told(value):
    return Amount(value, str(value))


@pytest.mark.parametrize(("start", "formula"), [(told(9), "((9+4)-(8-2))"), (Amount(9), None)])
def test_an_untold_event_is_found_only_if_all_else_is_told(start, formula):
    events = [Event("buys", "+", told(4)), Event("loses", "-", Amount(7)), Event("wins", "+", told(2))]
    Account(0, 0, start, told(8), events).work_back()
    assert events[1].amount == Amount(7, formula)
