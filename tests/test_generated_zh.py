import re
from fractions import Fraction
from random import Random

import pytest

from solver.algebra.expression import Number, Operation
from solver.corpora.generated.zh import WRITERS

KNOWN = {
    Fraction(n) for n in (*range(1, 11), 12, 24, 30, 60, 90, 100, 180, 360, 365, 1000, 3600, 10000, 100000)
}
KNOWN |= {Fraction("3.14"), Fraction("0.5")}
DIGITS = {digit: value for value, digit in enumerate("一二三四五六七八九十", 1)}
COUNTED = set("人个只本条辆张棵名支块盒箱")


def numbers_in(text):
    found = {Fraction(n) for n in re.findall(r"\d+/\d+|\d+(?:\.\d+)?", text)}
    found |= {Fraction(n) / 100 for n in re.findall(r"([\d.]+)%", text)}
    found |= {Fraction(n) / 10 for n in re.findall(r"([\d.]+)折", text)}
    digit = f"([{''.join(DIGITS)}])"
    found |= {Fraction(DIGITS[a], DIGITS[b]) for b, a in re.findall(f"{digit}分之{digit}", text)}
    for first, second in re.findall(f"{digit}{digit}?[折成]", text):
        found.add(Fraction(10 * DIGITS[first] + DIGITS.get(second, 0), 100))
    return found


@pytest.mark.parametrize("topic", WRITERS)
def test_labels_fit_the_text(topic):
    rng = Random(1)
    for _ in range(60):
        story = WRITERS[topic][0](rng)
        nodes = list(story.plan.nodes())
        assert not re.search(r"[\[\]{}<>|@#&]", story.text), story.text
        assert all(left.value == right.value for left, right in story.equations), story.text
        assert len(story.equations) == len(story.plan.unknowns()), story.text
        assert {n.value for n in nodes if isinstance(n, Number)} <= numbers_in(story.text) | KNOWN, story.text
        units = {goal.expression: goal.unit for goal in story.goals}
        assert all(node in units for node in nodes if isinstance(node, Operation)), story.text
        assert story.asked
        for term in story.asked:
            assert term.value > 0, story.text
            assert term.value.denominator == 1 or units[term.expression] not in COUNTED, story.text


@pytest.mark.parametrize("topic", WRITERS)
def test_a_seed_decides_the_story(topic):
    write = WRITERS[topic][0]
    assert write(Random(7)) == write(Random(7))
