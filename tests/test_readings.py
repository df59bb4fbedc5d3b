"""Picking among readings, and a lesson as a link. The readings are planted, so no model runs."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from fractions import Fraction

import pytest
from conftest import proposed, taught

from solver import intake, stages
from solver.explain import report
from solver.explain.joined_parts import joined
from solver.gate.calibration import Calibration
from solver.gate.verdict import judge
from solver.reading.like_units import Posed
from solver.reading.parts import split_parts
from solver.reading.reader import read_problem
from solver.teaching.checking.check import check_work
from solver.teaching.handout import BrokenLink, Handed, in_groups, pack, ready_problems, unpack
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.lesson_file import read_lesson, write_lesson
from solver.teaching.readings import readings
from solver.workup import Request

BOOKS = "Mia had $50. She bought 4 books for $7 each. How much money does she have left?"
PARTS = "A shop has 12 red pens and 4 blue pens. (1) How many pens are there in all? (2) How many more red pens than blue pens are there?"


def unsure(text, *formulas, threshold=1.0):
    problem, found = proposed(text, *formulas)
    verdict = judge(problem, found, 0, Calibration(problems=1, threshold=threshold))
    return report.proposed(Posed(problem, problem), [each.lead for each in found], found[0].lead, verdict)


def values(solution):
    return [answer.value for answer in solution.answers]


def handed(*problems):
    lesson = Lesson("第3课 <b>", problems)
    return unpack(pack(lesson.title, list(ready_problems(lesson)))).problems


def in_parts():
    parts = split_parts(PARTS)
    stories = [unsure(part.told.text, "12*4", "12+4", "12-4") for part in parts]
    return LessonProblem.of(joined(read_problem(PARTS), parts, stories))


def test_three_possible_readings_are_offered_and_none_is_sure():
    offered = readings(unsure(BOOKS, "50+4*7", "4*7-50", "50-4*7", "50-7", "50-4"))
    assert list(map(values, offered)) == [["78"], ["22"], ["43"]]
    assert {each.status for each in offered} == {"unsure"}
    assert offered[1].steps[0].named
    assert check_work(offered[1], "50-4×7=22").verdict == "cannot_judge"
    assert readings(unsure(BOOKS, "50-4*7", threshold=0.1)) == []


def test_a_picked_reading_is_taught_saved_and_can_be_withdrawn():
    problem = LessonProblem.of(unsure(BOOKS, "50+4*7", "50-4*7"))
    problem = read_lesson(write_lesson(Lesson("", (problem,)))).problems[0]
    picked = problem.with_reading(0, readings(problem.solution)[1])
    assert (picked.state, values(picked.taught()), picked.undecided()) == ("confirmed", ["22"], [])
    assert values(picked.taught({0: Fraction(60)})) == ["32"]
    again = readings(picked.retold({0: Fraction(60)}).solution)
    assert list(map(values, again)) == [["88"], ["32"]]


def test_parts_are_picked_in_turn_and_handed_out():
    problem = in_parts()
    for choice in (1, 2):
        assert problem.taught() is None
        place, story = problem.undecided()[0]
        problem = problem.with_reading(place, readings(story)[choice])
    assert values(problem.taught()) == ["16", "8"]
    parts = handed(replace(problem, names={1: "the gap"}))[0].solution().parts
    assert [check_work(part, "12+4=16").verdict for part in parts] == ["right", "wrong"]
    assert parts[1].steps[0].goal == "the gap"


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        (BOOKS, "50-4*7"),
        ("鸡兔同笼，有8个头，26只脚，鸡和兔各有几只？", "x+y=8; 2x+4y=26; x; y"),
        ("A pen costs $4. Is $12 enough for 5 pens?", "4*5 ≤ 12?"),
        ("Tom has 12 pens and buys 4. How many has he now? A. 8 B. 16 C. 48", "12+4"),
        ("A circle has a radius of 3 cm. Find its area in terms of π.", "pi*3^2"),
        ("How many legs have three spiders?", "3*8"),
        ("2x + 3 = 11", None),
        ("3x - 1 > 5", None),
        ("3 km = ? m", None),
    ],
)
def test_a_pupil_gets_the_solution_that_the_teacher_sees(text, formula):
    solution = taught(text, formula) if formula else stages.explain(intake.read(Request(text)))
    (problem,) = handed(LessonProblem(solution, equation=formula or ""))
    assert (problem.solution().answers, problem.solution().steps) == (solution.answers, solution.steps)


def test_only_what_is_vouched_for_is_handed_out_or_contradicts_a_pupil():
    guess = LessonProblem.of(unsure(BOOKS, "50-4*7", "50-7"))
    passed = LessonProblem.of(unsure(BOOKS, "50-4*7", "50-7", threshold=0.1))
    confirmed, by_the_model = handed(guess, replace(guess, confirmed=True), passed)
    assert (confirmed.number, by_the_model.number) == (2, 3)
    assert check_work(confirmed.solution(), "30").verdict == "wrong"
    assert check_work(by_the_model.solution(), "30").verdict == "cannot_judge"


def test_a_damaged_link_is_refused():
    packed = pack("", [Handed(1, BOOKS, ("- q0 * q1 q2",), "22")])
    huge = urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    for link in (*(packed[:length] for length in range(len(packed) - 1)), "你好", packed[::-1], huge):
        with pytest.raises(BrokenLink):
            unpack(link)


@pytest.mark.parametrize(
    "plans", [("+ q0 q1",), ("- q0 q9",), ("x",), ("",), (), ("q0", "q1"), ("^ 9 ^ 9 99",)]
)
def test_a_plan_that_does_not_give_her_answer_is_refused(plans):
    with pytest.raises(BrokenLink):
        Handed(1, BOOKS, plans, "22").solution()


def test_a_long_lesson_is_split_among_codes():
    problems = [Handed(n, f"{BOOKS} {7**n}", ("q0",), "50") for n in range(60)]
    groups = in_groups("Week 3", problems, 600)
    assert [each for group in groups for each in group] == problems
    assert len(groups) > 1 and all(len(pack("Week 3", group)) <= 600 for group in groups)
