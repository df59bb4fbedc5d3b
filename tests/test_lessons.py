import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from conftest import taught
from hypothesis import given
from hypothesis import strategies as st

from solver.limits import UserError
from solver.teaching.beats import beats
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.lesson_file import read_lesson, write_lesson

STORED = Path(__file__).parent / "stored" / "version-1.lesson"
BOOKS = taught("Mia had $50. She bought 4 books for $7 each. How much money does she have left?", "50-4*7")
UNSURE = LessonProblem(replace(BOOKS, status="unsure"))


def places(record, path=()):
    children = (
        record.items() if isinstance(record, dict) else enumerate(record) if isinstance(record, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def changed(path, value):
    record = holder = json.loads(STORED.read_bytes())
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(record).encode()


def test_a_lesson_comes_back_as_it_was_saved():
    lesson = Lesson(
        "第3课 <b>\ud800", (LessonProblem(BOOKS, names={0: "the books"}), replace(UNSURE, confirmed=True))
    )
    assert read_lesson(write_lesson(lesson)) == lesson


@pytest.mark.parametrize(
    "text",
    [
        "Solve 20 - 3x > 5",
        "Solve: a) 3x+1=7 b) 2x>8",
        "Tom has 5 pens and buys 3. a) How many pens does he have now? b) Explain why.",
    ],
)
def test_a_problem_without_a_plan_does_not_spoil_its_lesson(solver, text):
    lesson = Lesson("", (LessonProblem.of(solver.solve(text)),))
    assert read_lesson(write_lesson(lesson)) == lesson


def test_a_decision_is_not_called_something_to_find():
    solution = taught("一本书13元，买4本，带50元够吗？", "atmost(13*4, 50)")
    assert beats(solution)[1].title == "最后判断：带50元够吗？"


def test_a_version_1_file_opens_whole():
    lesson = read_lesson(STORED.read_bytes())
    assert (lesson.title, [p.state for p in lesson.problems]) == (
        "期中复习",
        ["answered", "confirmed", "own", "refused"],
    )
    named, system, own, _ = lesson.problems
    assert beats(named.taught())[0].title == "the books ✎"
    assert [answer.value for answer in system.taught({0: Fraction(32)}).answers] == ["20", "12"]
    assert (own.equation, own.corrected, own.taught().answers[0].value) == ("ceil(280/45)", (0,), "7")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED.read_bytes()[:900], "it is damaged"),
        (b"[]", "not a Subgoal lesson"),
        (changed(["version"], 3), "format version 3"),
        (changed(["problems", 0, "solution", "steps", 0, "quantities"], [9]), "problems.0.solution.steps"),
        (changed(["problems", 1, "solution", "plan"], ["+"]), "problems.1.solution.plan"),
    ],
    ids=["cut", "other", "newer", "steps", "plan"],
)
def test_a_bad_file_names_its_fault(content, cause):
    with pytest.raises(UserError, match=cause):
        read_lesson(content)


@given(
    st.sampled_from(list(places(json.loads(STORED.read_bytes())))),
    st.sampled_from([None, -1, 99, "", "x", [], {}, [7]]),
)
def test_a_changed_file_is_turned_down_or_can_be_taught(path, value):
    try:
        lesson = read_lesson(changed(path, value))
    except UserError:
        return
    assert all(beats(problem.taught()) for problem in lesson.problems if problem.taught())


def test_an_unsure_problem_is_taught_only_once_she_vouches_for_it():
    assert UNSURE.taught() is None
    assert replace(UNSURE, confirmed=True).taught().answers[0].value == "22"
    assert UNSURE.with_equation("50 - 7×4").taught().answers[0].value == "22"


def test_a_refused_text_can_be_taught_from_her_equation(solver):
    problem = LessonProblem.of(solver.solve("How many legs do the spiders in the picture have?"))
    assert problem.state == "refused"
    assert problem.with_equation("3 × 8").taught().answers[0].value == "24"


def test_what_if_changes_the_story_and_every_value():
    solution = LessonProblem(BOOKS).taught({2: Fraction(9)})
    assert "$9 each" in solution.text and [step.value for step in solution.steps] == ["36", "14"]
    assert LessonProblem(BOOKS).taught({2: Fraction(20)}).status == "refused"
