import re
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from solver.algebra.outcome import Domain, work_out
from solver.corpora.drills import Pattern, drills, patterns
from solver.corpora.exercises import plan_of
from solver.reading.question_parts import answers_every_question
from solver.reading.reader import read_problem
from solver.resources import ASSETS
from solver.training.recipe import load_recipe


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_drill_is_a_whole_problem_whose_formula_fits_its_numbers(lang):
    constants = [Fraction(constant) for constant in load_recipe(lang).constants]
    for drill in islice(drills(lang, Random(0)), 1200):
        assert not re.search(r"[][{}<>#|~]|  ", drill.text), drill
        problem = read_problem(drill.text)
        assert problem.lang == lang and problem.questions and answers_every_question(problem, 1), drill
        if drill.answers:
            assert work_out(plan_of(drill.formula, problem, constants)).answers == drill.answers, drill
        else:
            assert drill.formula == "none"


@pytest.mark.parametrize(
    ("lang", "word", "signs"),
    [
        ("en", r"(?:wins|won|finds|found|gets|collects|collected) \d", "+"),
        ("en", r"(?:loses|lost|sells|sold|uses|used) \d", "-"),
        ("en", "then", "+-"),
        ("zh", "捡|赢得|收到|买(?!文具用了)|添了", "+"),
        ("zh", "弄坏|输掉|丢|用了|捐(?!赠的)", "-"),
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
        and not re.search(r"how many more|from|'s|of them| to |(?:sells|sold) [^\d]", drill.text)
    )
    assert set(seen) == set(signs)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_solving_a_long_drill_gives_the_numbers_it_was_built_from(lang):
    constants = [Fraction(constant) for constant in load_recipe(lang).constants]
    rng = Random(0)
    for pattern in patterns(lang, long=True):
        told = list(islice(filter(None, (pattern.tell(rng) for _ in range(100))), 6))
        assert len(told) == 6, pattern.story
        for drill in told:
            prose = re.sub(r"(?m)^\|.*\|$", "", drill.text)  # only a table's rows may have bars
            assert not re.search(r"[][{}<>«»`#~]|  ", drill.text) and "|" not in prose, drill
            problem = read_problem(drill.text)
            plan = plan_of(drill.formula, problem, constants)
            assert problem.lang == lang and problem.questions, drill
            assert work_out(plan, Domain(non_negative=True)).answers == drill.answers, drill


@pytest.mark.parametrize(
    ("lang", "story", "legs", "asks"),
    [
        ("en", "chickens", r"(\d+) legs", r"(?:many|number of) (chickens|rabbits)"),
        ("zh", "鹤", r"(\d+)条腿", r"(鹤|龟)(?=[^。]*.$)"),
    ],
)
def test_answers_come_in_the_order_that_the_question_names_them(lang, story, legs, asks):
    each = {"chickens": 2, "rabbits": 4, "鹤": 2, "龟": 4}
    rng = Random(2)
    cages = [pattern for pattern in patterns(lang, long=True) if "Cage" in pattern.story]
    orders = set()
    for drill in filter(None, (pattern.tell(rng) for pattern in cages * 300)):
        if story in drill.text and len(drill.answers) == 2:
            asked = re.findall(asks, drill.text)
            counted = sum(each[name] * answer for name, answer in zip(asked, drill.answers, strict=True))
            assert counted == int(re.search(legs, drill.text)[1]), drill
            orders.add((min(asked, key=drill.text.index), asked[0]))
    assert len(orders) == 4  # either may be told first, and either asked first


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_no_sheet_hides_the_word_list_of_another(lang):
    sheets = (ASSETS / "drills" / lang).rglob("*.toml")
    names = Counter(name for sheet in sheets for name in tomllib.loads(sheet.read_text("utf-8"))["words"])
    assert [name for name, count in names.items() if count > 1] == []


def test_a_draw_that_would_divide_by_zero_is_dropped():
    pattern = Pattern("{a} {b} {c}`a/(1-b*c%)`", ["a=7", "b=5", "c=20"], {}, 1)
    assert pattern.tell(Random(0)) is None


def test_a_label_does_not_depend_on_which_unknown_its_writer_called_x():
    problem = read_problem("Pens cost $3 and mugs $7. Ida buys 10 of them for $46. How many are mugs?")
    formulas = "x+y=10; 3*x+7*y=46; y", "x+y=10; 7*x+3*y=46; x"
    assert len({plan_of(formula, problem, ()) for formula in formulas}) == 1
