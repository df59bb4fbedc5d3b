import gzip
import json
from fractions import Fraction
from random import Random

import pytest
from conftest import taught

from solver.algebra.expression import Number
from solver.algebra.notation import Notation
from solver.algebra.outcome import work_out
from solver.corpora.alignment import Unlabelled
from solver.corpora.catalogue import load_split
from solver.corpora.distractors import distract
from solver.corpora.example import Example
from solver.corpora.exercises import plan_of
from solver.corpora.labels import label
from solver.corpora.overlap import clean_split
from solver.corpora.unanswerable import spoil
from solver.reading.reader import read_problem
from solver.teaching.recalculation import restore

CONSTANTS = [Fraction(value) for value in (0, 1, 2, 4, 100)]


def labelled(corpus, text, equations, answers):
    plan = label(Example(corpus, "1", text, tuple(equations), tuple(answers)), read_problem(text), CONSTANTS)

    def number(node: Number):
        return str(node.value) if node.quantity is None else f"q{node.quantity}"

    notation = Notation("ascii", number)
    return [*map(notation.equation, plan.equations), *map(notation.expression, plan.asked)]


@pytest.mark.parametrize(
    ("corpus", "text", "equations", "answers", "expected"),
    [
        ("math23k", "一袋米40千克，吃了(1/4)，还剩多少？", ["x=40*[1-(1/4)]"], ["30"], ["q0*(1 - q1)"]),
        ("math23k", "每段长1(1/2)米，6段长多少米？", ["x=6*1(1/2)"], ["9"], ["q0*q1"]),
        ("math23k", "有3盒，每盒3个，共多少个？", ["x=3*3"], ["9"], ["q0*q1"]),
        ("cm17k", "有50米布，每件用3米，能做几件？", ["x = 50.0 / 3.0"], ["16"], ["floor(q0/q1)"]),
        ("mawps", "She had some, got 3 and has 7. How many at first?", ["x+3=7"], ["4"], ["q1 - q0"]),
        ("mawps", "6 of 24 are red. What percent is red?", ["x=6/24*100"], ["25"], ["q0/q1"]),
        ("mathqa", "a square has sides of 7 m . find its perimeter .", ["x=7*(3+1)"], ["28"], ["q0*4"]),
        ("mathqa", "3 men and 1 boy get 7 each . find the total .", ["x=(3+1)*7"], ["28"], ["(q0 + q1)*q2"]),
        ("gsm8k", "He has 80 and loses 10%. How many are left?", ["80*10/100=8", "80-8=72"], ["72"], ["q0 - q0*q1"]),
        ("hmwp", "鸡兔共8只，脚26只，鸡兔各几只？", ["4*y+2*x=26", "y+x=8"], ["3", "5"], ["x + y = q0", "4*x + 2*y = q1", "y", "x"]),
        ("draw1k", "The sum is 9 and the gap 3. Find the numbers.", ["a+b=9", "a-b=3"], ["6", "3"], ["x + y = q0", "x - y = q1"]),
    ],
)  # fmt: skip
def test_labels(corpus, text, equations, answers, expected):
    assert labelled(corpus, text, equations, answers) == expected


@pytest.mark.parametrize(
    ("equation", "cause"),
    [("x=5+3", "does not give"), ("x=917-902", "not in the text"), ("x=__import__('os')", "parsed")],
)
def test_a_bad_label_is_dropped_with_its_cause(equation, cause):
    with pytest.raises(Unlabelled, match=cause):
        labelled("math23k", "有5盒，每盒3个，共多少个？", [equation], ["15"])


def write(folder, name, rows):
    (folder / name).parent.mkdir(exist_ok=True)
    with gzip.open(folder / f"{name}.jsonl.gz", "wt", encoding="utf-8") as file:
        for index, row in enumerate(rows):
            print(
                json.dumps({"id": str(index), "text": "", "equations": [], "answers": [], **row}), file=file
            )


@pytest.mark.parametrize(
    ("text", "formula", "used"),
    [
        ("Tom has 5 nickels. How many dollars is that?", "5*0.05", [Fraction("0.05")]),
        ("A sweet costs 5 cents. How many dollars do 7 cost?", "7*0.05", [100]),
        ("A square of 50 feet of ribbon has an area of 49. Find its side.", "49^0.5", [Fraction("0.5")]),
    ],
)
def test_a_constant_is_not_taken_for_a_hundredth_of_a_count(text, formula, used):
    plan = plan_of(formula, read_problem(text), [*CONSTANTS, Fraction("0.05"), Fraction("0.5")])
    assert [node.value for node in plan.nodes() if isinstance(node, Number) and node.quantity is None] == used


@pytest.mark.parametrize("question", ["How many more inches must he grow?", "By how much is he too short?"])
def test_a_compound_that_a_formula_spells_out_is_tied_to_its_quantity(question):
    problem = read_problem(f"Riders must be 58 inches tall. Caleb is 4 feet 7 inches tall. {question}")
    plan = plan_of("58-(4*12+7)", problem, [Fraction(n) for n in (4, 7, 12)])
    assert set(plan.quantities()) == {0, 1} and work_out(plan).answers == (3,)


def test_folds_split_without_loss_or_overlap(tmp_path):
    write(tmp_path, "hmwp/all", [{"fold": index % 5} for index in range(2000)])
    ids = [
        [example.id for example in load_split(tmp_path, "hmwp", split)] for split in ("train", "dev", "test")
    ]
    assert list(map(len, ids)) == [1300, 300, 400]
    assert len(set().union(*ids)) == 2000


def test_training_loses_what_another_corpus_tests_on(tmp_path):
    write(
        tmp_path,
        "math23k/train",
        [{"text": "一辆车行了5千米，一共多少米？"}, {"text": "小红买了3支笔，花了多少元？"}],
    )
    write(tmp_path, "math23k/valid", [])
    write(tmp_path, "math23k/test", [{"text": "小红买了8支笔，花了多少元？"}])
    write(tmp_path, "hmwp/all", [{"fold": 0, "text": "1 辆 车 行 了 70 千 米 ， 1 共 多少 米 ？"}])
    assert [example.id for example in clean_split(tmp_path, "math23k", "train")] == ["1"]


def test_a_spoiled_problem_lacks_a_fact_or_asks_something_else():
    problem = read_problem("Ann has 12 pens. She buys 30 pens. How many pens has she?")
    other = read_problem("A bus has 40 seats. How many wheels has it?")
    texts = {spoil(problem, {0, 1}, other, Random(seed)) for seed in range(40)}
    assert len(texts) > 4
    assert all("wheels" in text or len(read_problem(text).quantities) == 1 for text in texts)


def test_an_irrelevant_fact_leaves_the_plan_pointing_at_its_numbers():
    problem, plan = restore(taught("Ann has 12 pens. She loses 5 pens. How many pens are left?", "12-5"))
    donor = read_problem("A pond holds 40 frogs. 3 leave. How many frogs stay?")
    results = [distract(problem, plan, donor, Random(seed)) for seed in range(12)]
    assert len({changed.text for changed, _ in results}) == 3
    for changed, moved in results:
        assert [changed.quantities[index].value for index in sorted(moved.quantities())] == [12, 5]
    assert distract(problem, plan, read_problem("Bo has 9 pens. He buys 2. How many now?"), Random(0)) is None
