"""The whole pipeline, with the committed checkpoints."""

import json
import tomllib
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from solver.algebra.expression import Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import parse
from solver.evaluation.scoring import calibration_error, is_right
from solver.evaluation.sources import load_problems
from solver.resources import ASSETS, CHECKPOINTS, wording

APPLES = "小明买了5个苹果，每个苹果2元，他还买了3个橙子，每个橙子3元，问小明一共花了多少钱？"
ORDINARY = [
    (APPLES, ["19"]),
    ("一条路长200米，已经修了40%，还剩多少米没修？", ["120"]),
    (
        "学校买了篮球和足球共18个，篮球每个60元，足球每个45元，一共花了930元。篮球和足球各买了多少个？",
        ["8", "10"],
    ),
    ("Sam had 42 marbles and gave 15 to his sister. How many marbles does he have left?", ["27"]),
    ("The sum of two numbers is 50 and their difference is 12. Find the numbers.", ["31", "19"]),
    ("院子里有鸡和兔共23只，一共有62条腿，兔有多少只？", ["8"]),
    (
        "A farm has ducks and cows, 22 heads and 60 legs. How many ducks and how many cows are there?",
        ["14", "8"],
    ),
]


def values(solution):
    return [answer.value for answer in solution.answers]


@pytest.mark.parametrize(("text", "expected"), ORDINARY)
def test_ordinary_problems_are_answered(solver, text, expected):
    solution = solver.solve(text)
    assert (solution.status, values(solution), solution.reason) == ("answered", expected, None)
    assert solution.confidence >= solution.gate.threshold


@pytest.mark.parametrize("text", [text for text, _ in ORDINARY])
def test_the_equations_shown_give_the_values_shown(solver, text):
    solution = solver.solve(text)
    formulas = parse(*solution.equations)
    solved = dict(zip(formulas.names, work_out(Plan(formulas.equations)).answers, strict=True))
    assert solved == {name: Fraction(value) for name, value in solution.unknowns.items()}


def test_the_json_record(solver):
    record = json.loads(solver.solve(APPLES).to_json())
    assert (record["schema"], record["lang"], record["unknowns"], record["trace"]) == (
        1,
        "zh",
        {"x": "19"},
        None,
    )
    assert record["quantities"][0] == {"text": "5", "start": 4, "end": 5, "value": "5", "unit": "个"}
    assert [step["value"] for step in record["steps"]] == ["10", "9", "19"]
    assert record["answers"][0]["text"] == "19元"


def test_a_percentage_is_stored_as_its_ratio(solver):
    (answer,) = solver.solve("种了50棵树，成活了42棵，成活率是多少？").answers
    assert (answer.value, answer.text) == ("21/25", "84%")


def test_the_trace_is_that_of_the_chosen_candidate(solver):
    solution = solver.solve(APPLES, trace=True)
    nodes, product = solution.trace.nodes, 1
    for node in nodes:
        product *= node.token.probability
        assert node.token in node.rivals
        assert len(node.attention) == len(solution.trace.words) and 0 < sum(node.attention) < 1.01
    assert product == pytest.approx(next(c.probability for c in solution.candidates if c.chosen), abs=1e-3)
    assert (nodes[0].value, nodes[0].last) == ("19", len(nodes) - 1)
    assert "苹果" in [APPLES[start:end] for start, end in solution.trace.words]


def test_threads_and_batches_agree_with_single_solves(solver):
    texts = [text for text, _ in ORDINARY] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, texts)) == solver.solve_many(texts)


def test_a_corrected_number_changes_the_answer(solver):
    assert values(solver.solve(ORDINARY[3][0], corrections={0: Fraction(60)})) == ["45"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "empty"),
        ("Good morning, everyone!", "no_numbers"),
        ("__import__('os').system('sleep 9')", "no_question"),
        ("Juan tiene 5 manzanas y compra 3. ¿Cuántas tiene?", "other_language"),
        ("りんごが5個あります。3個食べました。残りは何個ですか。", "other_language"),
        ("苹果" * 1001, "text_too_long"),
        ("有3个" + "苹果" * 300 + "，有多少个？", "too_many_tokens"),
        ("Tom has " + "7 cats, " * 31 + "how many?", "too_many_quantities"),
        ("Tom has " + "9" * 31 + " cats. How many?", "number_too_long"),
        ("9^9^9^9", "value_too_large"),
        ("x^30 + x = 5", "degree_too_high"),
        ("12 ÷ 0", "division_by_zero"),
        ("x + y = 3; x + y = 5", "no_solution"),
        ("x + y = 3; 2x + 2y = 6", "many_solutions"),
    ],
)
def test_refusals_name_their_cause(solver, text, code):
    solution = solver.solve(text)
    assert (solution.status, solution.reason.code, solution.answers, solution.text) == (
        "refused",
        code,
        (),
        text,
    )


@pytest.mark.parametrize(
    "text",
    [
        "小明买了两三个本子，每个本子4元，付了20元，应找回多少元？",
        "Tom has 5 apples and Ann has 3 apples.",
        "Tom has some apples. He eats 4 apples. How many apples are left?",
        "Tom has 3 apples. He eats 8 of them. How many apples are left?",
        "船上有26只绵羊和10只山羊，船长今年多少岁？",
    ],
)
def test_a_story_with_no_answer_is_not_answered(solver, text):
    solution = solver.solve(text)
    assert solution.status != "answered" and solution.reason.message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("计算：6÷2/3=", ["9"]),
        ("What is 12 x 3?", ["36"]),
        ("解方程组：y=2x\nx+y=9", ["3", "6"]),
        ("x² − 5x + 6 = 0", ["2", "3"]),
    ],
)
def test_typed_calculations_need_no_model(solver, text, expected):
    solution = solver.solve(text)
    assert (solution.status, values(solution), solution.model) == ("answered", expected, None)


def test_a_typed_equation_gets_its_steps(solver):
    assert [step.text for step in solver.solve("Solve 3(x - 2) = x + 8").steps] == [
        "3x − 6 = x + 8",
        "3x − x = 8 + 6",
        "2x = 14",
        "x = 7",
    ]


def test_calibration_error_is_the_gap_within_each_bin():
    assert calibration_error([(0.75, True)] * 3 + [(0.75, False)]) == 0
    assert calibration_error([(0.95, False), (0.15, True)]) == 0.9


def test_caution_moves_the_threshold_alone(solver):
    text = "每盒有6支笔，4盒一共有多少支？"
    strict, standard, relaxed = (solver.solve(text, caution=c) for c in ("strict", "standard", "relaxed"))
    assert strict.gate.threshold > standard.gate.threshold > relaxed.gate.threshold
    assert (strict.answers, strict.confidence) == (relaxed.answers, relaxed.confidence)


def test_every_example_on_the_page_is_answered(solver):
    examples = tomllib.loads((ASSETS / "examples.toml").read_text(encoding="utf-8"))
    solutions = solver.solve_many(text for group in examples.values() for text in group.values())
    assert [values(s) for s in solutions] == [
        ["72/5"],
        ["8", "10"],
        ["3"],
        ["8"],
        ["6"],
        ["70", "50"],
        ["60"],
        ["3"],
    ]
    assert {solution.status for solution in solutions} == {"answered"}


def test_both_languages_have_the_same_wording():
    chinese, english = (
        {(s, key) for s, keys in wording(lang).items() for key in keys} for lang in ("zh", "en")
    )
    assert chinese == english


def test_the_checkpoints_keep_to_their_sizes():
    sizes = [path.stat().st_size for path in CHECKPOINTS.glob("default-*/*")]
    assert max(sizes) < 50e6 and sum(sizes) < 110e6


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A shop has 31 stamps. It buys 9. Find the number of stamps it has now.", "40"),
        ("A shop has 31 stamps. It sells 9. Find the number of stamps it has now.", "22"),
        ("Ida has 5 pens and buys 3. Work out how many pens she has.", "8"),
        ("姐姐有22张卡，添了6张，现在多少张？", "28"),
        ("姐姐有22张卡，输了6张，现在多少张？", "16"),
    ],
)
def test_the_verb_decides_between_gain_and_loss(solver, text, value):
    assert [answer.value for answer in solver.solve(text).answers] == [value]


def test_the_sample_set_keeps_its_accuracy_and_precision(solver):
    examples = load_problems("sample").examples
    solutions = solver.solve_many([example.text for example in examples])
    right = list(map(is_right, examples, solutions))
    answered = [
        mark for mark, solution in zip(right, solutions, strict=True) if solution.status == "answered"
    ]
    assert sum(right) >= 0.75 * len(right)
    assert sum(answered) >= 0.93 * len(answered) >= 0.5 * len(right)
