"""Pooling, checks and fitting, on candidates made here."""

from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import log
from random import Random
from types import SimpleNamespace

import pytest
from conftest import proposed

from solver.algebra.expression import Plan
from solver.algebra.outcome import Domain, Root, work_out
from solver.algebra.parser import parse
from solver.corpora.drills import drills
from solver.gate.calibration import Calibration
from solver.gate.candidates import pool, work_out_beam
from solver.gate.crossing import fit_to_story, is_half_crossed
from solver.gate.verdict import judge
from solver.meaning.parties import ties_between_parties
from solver.reading.reader import read_problem

CAGE = "鸡兔同笼，共有20个头，56只脚。"
SYSTEM = "x+y=20; 2*x+4*y=56"


def fit(text, root):
    problem = read_problem(text)
    return fit_to_story(problem, ties_between_parties(problem), root)


def readings(text, *candidates, mending=True):
    choices = [SimpleNamespace(log_probability=0.0, log_probabilities=[0.0, -9.0], confidence=0.9)]
    trees = [
        SimpleNamespace(tokens=formula, score=log(chance), stopped=False, choices=choices)
        for formula, chance in candidates
    ]

    def plan(formula, _):
        formulas = parse(*formula.split(";"))
        return Plan(formulas.equations, formulas.expressions)

    beam = SimpleNamespace(finished=trees, relevance=[])
    return pool(work_out_beam(beam, SimpleNamespace(plan=plan), read_problem(text)), mending)


def summary(found):
    return [(r.outcome.answers, round(r.probability, 2), round(r.same_order, 2)) for r in found]


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (CAGE + "鸡和兔各有多少只？", [12, 8], [8, 12]),
        (CAGE + "兔有多少只？", [8], [12]),
        ("车棚里有自行车和三轮车共10辆，共26个轮子。三轮车有几辆？", [6], [4]),
        ("桃树和梨树共80棵，桃树是梨树的3倍。梨树和桃树各有多少棵？", [20, 60], [60, 20]),
        ("两袋米共重70千克，甲袋的重量是乙袋的3/4。甲袋重多少千克？", [30], [40]),
        ("42人共租10条船，每条大船坐5人，每条小船坐3人。大船租了几条？", [6], [4]),
        ("一个两位数，十位数字比个位数字大3，两个数字之和是11，求这个两位数。", [74], [47]),
        ("一个两位数，个位上的数是十位上的数的2倍，数字之和是9，原数是多少？", [36], [63]),
        (
            "3 pies and 2 teas cost $16, and 1 pie and 4 teas cost $12. Find the price of a tea and the price of a pie.",
            (2, 4),
            (4, 2),
        ),
        (
            "Small jars were $2, and large jars were $5. 10 jars made $32. How many large jars were sold, and how many small jars?",
            (4, 6),
            (6, 4),
        ),
        ("师傅和徒弟共做50个零件，师傅做的比徒弟的3倍还多2个。徒弟、师傅各做多少个？", (12, 38), (38, 12)),
        (
            "A shelter has 84 pets. The ratio of dogs to cats is 3 to 4. How many cats and how many dogs are there?",
            (48, 36),
            (36, 48),
        ),
        ("奶糖每千克18元，果糖每千克10元，混成24千克，每千克13元。果糖和奶糖各多少千克？", (15, 9), (9, 15)),
        (
            "3 pears and 2 figs cost $16. A pear costs $2 more than a fig. Find the cost of one fig and of one pear.",
            (2, 4),
            (4, 2),
        ),
        ("Cows and hens have 18 heads and 50 legs. How many cows are there?", [7], [11]),
        (
            "Ann is 6 years older than Bo. Their ages add up to 30. How old are Bo and Ann?",
            [12, 18],
            [18, 12],
        ),
    ],
)
def test_amounts_the_wrong_way_round_are_noticed(text, right, wrong):
    fits = [fit(text, Root({}, tuple(map(Fraction, each)))) for each in (right, wrong)]
    assert [fit.crossed for fit in fits] == [False, True]


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_right_answers_are_never_called_crossed(lang):
    fits = []
    for drill in islice(drills(lang, Random(3), long=True), 400):
        formulas = parse(*drill.formula.split(";"))
        outcome = work_out(Plan(formulas.equations, formulas.expressions), Domain(non_negative=True))
        problem, root = read_problem(drill.text), outcome.shown[0]
        ties = ties_between_parties(problem)
        fits.append(fit_to_story(problem, ties, root))
        assert not is_half_crossed(ties, root)
    assert {fit.crossed for fit in fits if fit} == {False}


def test_a_crossed_candidate_counts_for_the_right_one():
    candidates = (f"{SYSTEM}; x", 0.6), (f"{SYSTEM}; y", 0.3)
    assert summary(readings(CAGE + "兔有多少只？", *candidates)) == [((8,), 0.9, 1)]
    unaided = readings(CAGE + "兔有多少只？", *candidates, mending=False)
    assert summary(unaided) == [((12,), 0.6, 1), ((8,), 0.3, 1)]


def test_an_unrounded_count_supports_only_a_likelier_rounding():
    text = "有75个人，每条船坐8人，需要几条船？"
    assert summary(readings(text, ("ceil(75/8)", 0.5), ("75/8", 0.4))) == [((10,), 0.9, 1)]
    assert len(readings(text, ("75/8", 0.8), ("floor(75/8)", 0.1))) == 2


def test_a_crossed_answer_with_no_rival_is_held_back():
    text = CAGE + "兔有多少只？"
    gate = Calibration(problems=1, threshold=0.5)
    verdict = judge(read_problem(text), readings(text, (f"{SYSTEM}; x", 0.99)), 0.0, gate)
    assert verdict.confidence > gate.threshold
    assert "crossed" in [veto.code for veto in verdict.vetoes]


@pytest.mark.parametrize(("comparison", "crossed"), [("x=y+7", False), ("y=x+7", True)])
def test_a_comparison_that_is_the_wrong_way_round_for_the_total_is_held_back(comparison, crossed):
    text = (
        "Ida has $3.50 in dimes and quarters. The number of dimes is 7 more than the number of quarters."
        " How many of each coin has she?"
    )
    found = readings(text, (f"0.1*x+0.25*y=3.50; {comparison}; x; y", 0.99))
    verdict = judge(read_problem(text), found, 0.0, Calibration(problems=1, threshold=0.5))
    assert ("crossed" in [veto.code for veto in verdict.vetoes]) == crossed
    assert read_problem(text).questions[0].counts


def test_half_an_answer_supports_the_whole_but_not_its_order():
    text = "两个数的和是20，差是4。这两个数各是多少？"
    system = "x+y=20; x-y=4"
    found = readings(text, ("(20+4)/2", 0.5), (f"{system}; x; y", 0.3), (f"{system}; y; x", 0.1))
    assert summary(found) == [((12, 8), 0.9, 0.75)]


@pytest.mark.parametrize(
    ("text", "doubted"),
    [("一盏灯98元，买5盏大约要多少元？", True), ("一盏灯98元，买5盏要多少元？", False)],
)
def test_an_exact_value_for_an_estimate_is_held_back(text, doubted):
    verdict = judge(read_problem(text), readings(text, ("98*5", 0.9)), 0.0, Calibration())
    assert ("estimate" in [veto.code for veto in verdict.vetoes]) == doubted


def test_two_unknowns_of_equal_value_are_both_given():
    text = "Chickens and rabbits have 20 heads and 60 legs. How many chickens and rabbits are there?"
    problem, found = proposed(text, "x+y=20; 2x+4y=60; x", "x+y=20; 2x+4y=60; x; y")
    pooled = pool([reading.lead for reading in found], mending=True)
    assert judge(problem, pooled, 0.0, Calibration()).reading.outcome.answers == (10, 10)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("果园有300棵树，桃树占40%，梨树是桃树的25%。梨树有多少棵？", 1),
        ("果园有300棵树，桃树占40%，梨树是总数的25%。梨树有多少棵？", 2),
        ("桃树有300棵，桃树占果园的40%，梨树是桃树的25%。梨树有多少棵？", 2),
    ],
)
def test_a_share_of_a_share_keeps_its_link(text, count):
    _, found = proposed(text, "300*25%", "300*40%*25%")
    assert len(pool([reading.lead for reading in found], mending=True)) == count


def test_a_slip_of_a_slip_is_pooled():
    _, found = proposed("Tom has 12 pens and buys 4. How many has he now?", "12+4", "12*4", "12-4")
    whole, doubled, _ = (reading.lead for reading in found)
    partial = replace(whole, complete=False)
    pooled = pool([partial, replace(whole, skipped=Fraction(3)), doubled], mending=True)
    assert [(each.lead.answers, each.same_order) for each in pooled] == [((16,), 1), ((48,), 1)]


@pytest.mark.parametrize(("answers", "crossed"), [((45, 15), False), ((15, 45), True)])
def test_a_share_goes_to_the_party_it_is_told_of_and_the_rest_to_the_other(answers, crossed):
    text = (
        "Of 60 guests, 1/4 drink tea and the rest drink coffee. How many drink coffee and how many drink tea?"
    )
    assert fit(text, Root({}, tuple(map(Fraction, answers)))).crossed == crossed
