"""Steps, names and equation solving. The solutions come from given formulas, so no model is involved."""

from fractions import Fraction
from random import Random

import pytest
from conftest import proposed, taught
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solver.algebra.parser import parse
from solver.algebra.values import evaluate
from solver.corpora.exercises import TOPICS, exercises
from solver.gate.signals.evidence import Evidence
from solver.gate.signals.of_units import is_in_another_unit
from solver.reading.calculation import explicit
from solver.reading.characters import plain_characters
from solver.teaching.beats import beats
from solver.teaching.hints import Depth, goal_name, goals_downwards, rungs

SEWING = taught(
    "服装厂要缝660个书包，前5天平均每天缝75个，剩下的要3天缝完，平均每天要缝多少个？", "(660-75*5)/3"
)
nonzero = st.integers(-9, 9).filter(bool)


def parsed(*sides):
    return parse(*(explicit(plain_characters(side).text) for side in sides))


def value_of(expression):
    return evaluate(parsed(expression).expressions[0])


def holds(line, values):
    formulas = parsed(*line.split("="))
    unknowns = {index: values[name] for index, name in enumerate(formulas.names)}
    return len({evaluate(side, unknowns) for side in formulas.expressions}) == 1


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_steps_end_on_the_answer(lang):
    assert {exercise.topic for exercise in exercises(lang)} == set(TOPICS)
    sample = [taught(e.text, e.formula) for e in Random(0).sample(exercises(lang), 250)]
    worked = [solution for solution in sample if solution.steps and solution.answers]
    assert len(worked) > 240
    for solution in worked:
        values = [step.value for step in solution.steps]
        assert {answer.value for answer in solution.answers} <= {*values, *solution.unknowns.values()}, (
            solution.text
        )
        closing = beats(solution)[-1].lines[0]  # it may say 78名学生 for 78人
        assert all(answer.text.split()[0].removesuffix("人") in closing for answer in solution.answers), (
            solution.text
        )
        if len(solution.answers) == 1 and not solution.explanation.set_up:
            assert values[-1] == solution.answers[0].value, solution.text


@settings(max_examples=60)
@given(
    st.lists(st.integers(3, 90), min_size=4, max_size=4, unique=True),
    st.lists(st.sampled_from("+*/"), min_size=3, max_size=3),
)
def test_each_line_is_true(numbers, signs):
    a, b, c, d = numbers
    solution = taught(
        f"Four numbers are {a}, {b}, {c} and {d}. What is the result?",
        f"({a}{signs[0]}{b}){signs[1]}({c}{signs[2]}{d})",
    )
    assert [value_of(step.expression) for step in solution.steps] == [
        Fraction(step.value) for step in solution.steps
    ]
    assert solution.steps[-1].value == solution.answers[0].value


@settings(max_examples=40)
@given(st.tuples(nonzero, nonzero, nonzero, nonzero), nonzero, nonzero)
def test_every_line_of_solving_a_system_holds(matrix, x, y):
    a, b, c, d = matrix
    assume(a * d != b * c)
    solution = taught(
        "Find the two numbers.",
        f"{a}*(x+1)+({b})*y={a * (x + 1) + b * y}; {c}*x+({d})*y={c * x + d * y}; x; y",
    )
    assert [answer.value for answer in solution.answers] == [str(x), str(y)]
    assert all(holds(step.text, {"x": Fraction(x), "y": Fraction(y)}) for step in solution.steps)
    assert all(holds(check, {}) for check in solution.explanation.checks)


def test_steps_say_what_they_find():
    assert [(beat.title, *beat.lines) for beat in beats(SEWING)] == [
        ("先求前5天缝多少个", "75 × 5 = 375（个）"),
        ("再求还剩多少个", "660 − 375 = 285（个）"),
        ("最后求平均每天要缝多少个", "285 ÷ 3 = 95（个）"),
        ("综合算式", "(660 − 75 × 5) ÷ 3 = 95（个）"),
        ("作答", "答：平均每天要缝95个。"),
    ]


@pytest.mark.parametrize(
    ("story", "formula", "line"),
    [
        ("爸爸存了2万元，年利率是3%，一年的利息是多少钱？", "20000*3%", "答：一年的利息是600元。"),
        ("四年级有98人，五年级是四年级的2倍，五年级有多少学生？", "98*2", "答：五年级有196名学生。"),
        ("每箱装6个．12只箱子共装多少个？", "6*12", "答：12只箱子共装72个。"),
    ],
)
def test_the_closing_sentence(story, formula, line):
    assert taught(story, formula).explanation.closing == line


@pytest.mark.parametrize(
    ("story", "formula", "amiss"),
    [
        ("一条路长548千米，修了360千米，还剩多少米？", "548-360", True),
        ("一条路长548千米，修了360千米，还剩多少米？", "(548-360)*1000", False),
        ("一本书有60页，每页500个字，共多少万字？", "60*500", True),
        ("去年产值60万元，今年是去年的3倍，今年多少万元？", "60*3", False),
    ],
)
def test_an_answer_in_the_wrong_unit_is_noticed(story, formula, amiss):
    problem, (reading,) = proposed(story, formula)
    assert is_in_another_unit(Evidence(problem, reading)) is amiss


def test_a_step_that_means_nothing_gets_no_name():
    solution = taught("Ann is 9 years old and has 4 pens and 2 cats. How many pens has she?", "(9+4)*2")
    assert (solution.steps[0].named, solution.steps[0].goal) == (False, "the sum of 9 and 4")


def test_an_equation_has_its_source_and_its_rejected_root():
    story = "Q3. A garden is 3 m longer than it is wide, and its area is 40 square metres. How wide is it?"
    around = taught(story, "x*(x+3)=40; x").explanation
    assert around.set_up[0].source.startswith("A garden is 3 m longer")
    assert len(around.rejected) == 1 and "8" in around.rejected[0]


def test_a_multiple_is_drawn_in_equal_parts():
    solution = taught(
        "Sam has 24 marbles. Ben has 3 times as many marbles as Sam. How many does Ben have?", "24*3"
    )
    assert [(bar.name, len(bar.segments)) for bar in solution.steps[0].bars] == [("Sam", 1), ("Ben", 3)]


def test_hints_go_from_goal_to_step_and_plans_give_no_value_away():
    assert rungs(SEWING)[:4] == [(0, Depth.GOAL), (0, Depth.NUMBERS), (0, Depth.STEP), (1, Depth.GOAL)]
    assert goals_downwards(SEWING) == [(2, 0), (1, 1), (0, 2)]
    unnamed = taught("Three numbers are 11, 12 and 13. What is the result?", "(11*12+13)/11")
    assert not any("132" in goal_name(unnamed, step) for step, _ in goals_downwards(unnamed))


@pytest.mark.parametrize(
    ("story", "formula", "text"),
    [
        ("7个人平分100元，每人约多少元？（得数保留两位小数）", "100/7", "14.29元"),
        (
            "A 50 m rope is cut into 3 equal pieces. How many metres long is each piece? Round to the nearest tenth.",
            "50/3",
            "16.7",
        ),
    ],
)
def test_an_instruction_to_round_is_followed(story, formula, text):
    assert taught(story, formula).answers[0].text.startswith(text)


@pytest.mark.parametrize(
    ("several", "one"),
    [("doves", "dove"), ("valves", "valve"), ("olives", "olive"), ("loaves", "loaf"), ("knives", "knife")],
)
def test_an_answer_of_one_is_in_the_singular(several, one):
    solution = taught(f"Ida has 7 {several} and sells 6. How many {several} are left?", "7-6")
    assert solution.answers[0].text == f"1 {one}"


def test_driving_toward_each_other_is_no_rate():
    story = "Two cars 300 miles apart drive toward each other at 45 and 55 mph. When do they meet?"
    assert "other" not in taught(story, "300/(45+55)").answers[0].text
