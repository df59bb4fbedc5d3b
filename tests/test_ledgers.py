import re
from fractions import Fraction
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
    assert 0.3 < ignoring / len(stories) < 0.7
    assert 0.02 < sum(story.formula == UNANSWERABLE for story in stories) / len(stories) < 0.1


@pytest.mark.parametrize(
    ("lang", "wording"),
    [
        ("en", r"(\w+) has (\d+) (\w+)\. (\w+) has (\d+) (more|fewer) \3 than (\w+)\. how many[ a-z]* does (\w+) have\?"),
        ("zh", r"(\w\w)有(\d+).(\w+)[，。](\w\w)比(?:\w\w)[多少](\d+)\D*[，。．](?!.共)(\w\w)有(?:多少|几)\w+？"),
    ],
)  # fmt: skip
def test_a_comparison_is_labelled_as_its_words_say_from_either_side(lang, wording):
    sides = set()
    for story in islice(ledgers(lang, Random(1)), 9000):
        if told := re.fullmatch(wording, story.text):
            known, start, subject, gap = told[1], int(told[2]), told[4], int(told[5])
            is_more = bool(re.search(r"more|多\d", story.text))
            assert story.answers == (Fraction(start + gap if is_more == (subject != known) else start - gap),)
            sides.add(subject == known)
    assert sides == {True, False}


def told(value):
    return Amount(value, str(value))


@pytest.mark.parametrize(("start", "formula"), [(told(9), "((9+4)-(8-2))"), (Amount(9), None)])
def test_an_untold_event_is_found_only_if_all_else_is_told(start, formula):
    events = [Event("buys", "+", told(4)), Event("loses", "-", Amount(7)), Event("wins", "+", told(2))]
    Account(0, 0, start, told(8), events).work_back()
    assert events[1].amount == Amount(7, formula)
