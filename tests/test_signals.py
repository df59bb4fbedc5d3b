"""Each signal of the gate rises for the reading that it describes."""

from dataclasses import replace
from pathlib import Path

import pytest
from conftest import proposed

from solver.gate.signals import DECIDING, RANKING
from solver.gate.signals.evidence import Evidence
from solver.gate.signals.of_model import hesitation

PENS = "Tom has 12 pens. He buys 4 more pens. How many pens does he have now?"
SHARED = "Tom shares 12 pens among 4 friends. How many pens does each friend get?"
COMPARED = "Bob has 12 pens. Ann has 4 more pens than Bob. How many pens does Ann have?"
THREE = "Ann has 12 pens. Bob has 4 pens. Cy has 7 pens. How many pens do Ann and Bob have?"
MIXED = "A rope is 3 meters long. A string is 85 centimeters long. How many centimeters is that in all?"
ROPE = "A rope is 12 meters long. Tom cuts off 4 meters. How many meters are left?"

# A story and a formula that raise the signal above its value for 12 + 4 in PENS, or for the third entry.
ROWS = {
    "size": (PENS, "12+4+4"),
    "unused": (PENS, "12+1"),
    "reused": (PENS, "12+4+4"),
    "rare_constants": (PENS, "12+4*7"),
    "negative": (PENS, "4-12"),
    "fractional_count": (PENS, "4/12"),
    "negative_step": (PENS, "4-12+12"),
    "untidy": (PENS, "4/12"),
    "not_whole": (PENS, "4/12"),
    "broken_thing": ("有92朵花，每7朵扎成一束，可以扎多少束？", "92/7"),
    "rounds_the_other_way": (
        "Hats come in packs of 8. What is the least number of packs for 34 hats?",
        "floor(34/8)",
    ),
    "only_relations": (
        "Ann has 4 more pens than Bob. Bob has 7 more pens than Cy. How many pens has Ann?",
        "4+7",
    ),
    "verdict_asked": ("A pen costs $4. Is $12 enough for 5 pens?", "atmost(4*5, 12)"),
    "several_asked": (PENS, "12+4; 12-4"),
    "longer_answer": (PENS, "12*12*4"),
    "operations": (PENS, "12+4+4"),
    "clean_division": (SHARED, "12/4"),
    "tidy_system": (PENS, "x-4=12"),
    "system": (PENS, "x-4=12"),
    "repeats_a_fact": (PENS, "12+4-4"),
    "answer_count": (PENS, "12+4; 12-4"),
    "several_roots": ("A number times itself is 16. What is the number?", "x*x=16"),
    "unit_clash": (MIXED, "3+85"),
    "asked_unit": (ROPE, "12-4", (ROPE, "12*4")),
    "other_unit": ("A rope is 12 meters long. Tom cuts off 4 meters. How many hours does it take?", "12-4"),
    "mixed_units": (MIXED, "3*100+85"),
    "missed_conversion": (MIXED, "3+85"),
    "needless_conversion": (ROPE, "(12-4)*100"),
    "asks_the_unmentioned": ("A farm has 24 cows and 18 sheep. How many horses are there?", "24+18"),
    "asks_money_of_none": ("Tom buys 5 pencils and 3 erasers. How much did he spend?", "5+3"),
    "not_a_difference": ("Ann has 12 pens. Bob has 4 pens. How many more has Ann than Bob?", "12+4"),
    "not_a_total": (COMPARED.replace("does Ann have", "are there in all"), "12+4"),
    "side_asked": (COMPARED, "12+4"),
    "other_side": (COMPARED.replace("does Ann have", "does Cy have"), "12+4"),
    "named_unused": (THREE, "12+7"),
    "unnamed_used": (THREE, "12+4+7"),
    "just_the_named": (THREE, "12+4"),
    "drops_from_a_list": ("There are 14 red cars, 22 blue cars, and 19 green cars. How many cars?", "14+22"),
    "drops_unasked": (
        "3名老师带领20名女同学和23个男同学去公园，每辆车坐7人，至少要几辆车？",
        "ceil((3+20)/7)",
    ),
    "missed_doubling": ("A lane is 50 meters long. Tom swims there and back 3 times. How far?", "50*3"),
    "unexplained": (PENS, "12*4"),
    "explained": (PENS, "12+4", (PENS, "12*4")),
    "against_story": (COMPARED, "12-4"),
    "unused_relation": (COMPARED, "12+12"),
    "rounds_unasked": (SHARED, "floor(12/4)"),
    "length": (THREE, "12+4"),
    "new_in_question": (PENS.replace("How many pens", "How many rulers"), "12+4"),
    "compares_a_stranger": ("Ann has 12 pens. Bob has 4 pens. How many more has Ann than Sue?", "12-4"),
    "estimate": ("每箱98个，5箱大约有多少个？", "98*5"),
    "bank_terms": ("存入1000元，年利率是5%，税后利息是多少元？", "1000*5%"),
}
# These follow the proposer, and fall with its belief.
DOUBTS = {
    "probability": lambda e: replace(e, reading=replace(e.reading, probability=0.5)),
    "agreement": lambda e: replace(e, reading=replace(e.reading, probability=0.5)),
    "usage": lambda e: with_lead(e, usage=-1.0),
    "best_tree": lambda e: with_lead(e, probability=0.5),
    "margin": lambda e: with_lead(e, probability=0.5),
    "weakest_node": lambda e: with_lead(e, probability=0.5),
    "confidence_branch": lambda e: with_lead(e, probability=0.5),
    "share": lambda e: replace(e, share=0.5),
    "unanswerable": lambda e: replace(e, unanswerable=0.0),
}


def evidence(text, formula):
    problem, (reading,) = proposed(text, formula)
    return Evidence(problem, reading, unanswerable=0.1)


def with_lead(of, **changes):
    return replace(of, reading=replace(of.reading, lead=replace(of.reading.lead, **changes)))


@pytest.mark.parametrize("signal", [*RANKING, *DECIDING], ids=lambda signal: signal.__name__)
def test_a_signal_moves_as_it_says(signal):
    plain = evidence(PENS, "12+4")
    if signal.__name__ in DOUBTS:
        assert signal(DOUBTS[signal.__name__](plain)) < signal(plain)
    elif signal is hesitation:
        assert signal(with_lead(plain, probability=0.5)) > signal(plain)
    else:
        text, formula, *other = ROWS[signal.__name__]
        assert signal(evidence(text, formula)) > signal(evidence(*other[0]) if other else plain)


def test_the_manual_describes_each_signal():
    manual = (Path(__file__).parents[1] / "docs" / "development.md").read_text(encoding="utf-8")
    rows = (f"| `{signal.__name__}` | {signal.__doc__} |" for signal in (*RANKING, *DECIDING))
    assert [row for row in rows if row not in manual] == []
