"""Every way of telling every English scene yields a well-formed, correctly labelled story."""

import re
from fractions import Fraction
from random import Random

import pytest

from solver.algebra.expression import Number, Operation, Unknown
from solver.corpora.generated.en import SCENES, WRITERS, wording
from solver.corpora.generated.en.author import viewpoints, write_story

CONSTANTS = {
    *map(Fraction, (*range(1, 11), 12, 16, 24, 25, 30, 36, 52, 60, 90, 100, 180, 360, 365, 1000, 3600)),
    *map(Fraction, ("3.14", "0.5", "0.25", "0.1", "0.05", "0.01")),
}
SPELLINGS = {wording._spell(n): Fraction(n) for n in range(100)} | {
    wording._fraction(Fraction(n, d), spelled=True): Fraction(n, d) for d in range(2, 11) for n in range(1, d)
}


def numbers_in(text):
    found = {value for word, value in SPELLINGS.items() if word in text.lower()}
    for digits, percent in re.findall(r"(\d+(?:,\d{3})*(?:[./]\d+)?)(%| percent)?", text):
        found.add(Fraction(digits.replace(",", "")) / (100 if percent else 1))
    return found | {int(whole) + Fraction(part) for whole, part in re.findall(r"(\d+) (\d+/\d+)", text)}


@pytest.mark.parametrize("topic", WRITERS)
def test_stories_are_well_formed(topic):
    random = Random(0)
    for scene in (scene for scene in SCENES if scene.topic == topic):
        views = viewpoints(scene)
        stories = [story for view in views * 2 if (story := write_story(scene, view, random))]
        assert len(stories) > len(views), scene.lines
        for story in stories:
            assert not re.search(r"[][{}|@]", story.text + "".join(g.name + g.unit for g in story.goals))
            assert all(left.value == right.value for left, right in story.equations), story.text
            assert len(story.equations) == len(story.plan.unknowns()), story.text
            nodes = list(story.plan.nodes())
            leaves = {node.value for node in nodes if isinstance(node, Number)}
            assert leaves <= numbers_in(story.text) | CONSTANTS, story.text
            named = {goal.expression for goal in story.goals}
            assert all(node in named for node in nodes if isinstance(node, Operation | Unknown)), story.text
            for term in story.asked:
                assert term.value > 0, story.text
                is_count = not scene.flags & {"decimal", "fraction"} and term.goals[-1].unit not in (
                    "",
                    "dollars",
                )
                assert not is_count or term.value.denominator == 1, story.text


@pytest.mark.parametrize("topic", WRITERS)
def test_a_seed_decides_the_story(topic):
    writer, weight = WRITERS[topic]
    assert weight > 0
    assert writer(Random(7)) == writer(Random(7))
