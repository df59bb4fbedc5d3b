import re
from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from solver.algebra.outcome import work_out
from solver.corpora.drills import drills
from solver.corpora.exercises import plan_of
from solver.reading.question_parts import answers_every_question
from solver.reading.reader import read_problem
from solver.training.recipe import load_recipe


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_drill_is_a_whole_problem_whose_formula_fits_its_numbers(lang):
    constants = [Fraction(constant) for constant in load_recipe(lang).constants]
    for drill in islice(drills(lang, Random(0)), 1200):
        assert not re.search(r"[][{}<>#|~]|  ", drill.text), drill
        problem = read_problem(drill.text)
        assert problem.lang == lang and problem.questions and answers_every_question(problem, 1), drill
        assert work_out(plan_of(drill.formula, problem, constants)).answers[0] > 0, drill


@pytest.mark.parametrize(
    ("lang", "word", "signs"),
    [
        ("en", r"(?:wins|won|finds|found|gets|collects|collected) \d", "+"),
        ("en", r"(?:loses|lost|sells|sold|uses|used) \d", "-"),
        ("en", "then", "+-"),
        ("zh", "捡|赢得|收到|买|添了", "+"),
        ("zh", "弄坏|输掉|丢|用了|捐", "-"),
        ("zh", "又", "+-"),
    ],
)
def test_the_verb_alone_decides_the_sign(lang, word, signs):
    asks_now = re.compile(r"now[?.]$|现[在有]+(?:多少|几)")
    seen = Counter(
        step[1]
        for drill in islice(drills(lang, Random(1)), 2500)
        if (step := re.fullmatch(r"\d+([-+])\d+", drill.formula))
        and len(re.findall(r"\d+", drill.text)) == 2
        and asks_now.search(drill.text)
        and re.search(word, drill.text)
        and not re.search(r"from|'s|of them| to |(?:sells|sold) [^\d]", drill.text)
    )
    assert set(seen) == set(signs)
