"""A language model's reply is read as data."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.algebra.outcome import work_out
from solver.algebra.parser import parse
from solver.algebra.values import evaluate
from solver.assistant.faults import Fault
from solver.assistant.prompt import gives_orders, script
from solver.assistant.replies import read_reply
from solver.assistant.step_names import is_of_the_story
from solver.assistant.trust import Tally, Trust
from solver.corpora.exercises import training_exercises
from solver.corpora.overlap import wording_key
from solver.evaluation.assistant_trials import HELD_OUT
from solver.evaluation.sources import load_problems
from solver.reading.characters import plain_characters
from solver.reading.reader import read_problem

BOOKS = "Mia had $50. She bought 4 books for $7 each. How much money does she have left?"
LEGS = "鸡兔同笼，有8个头，26只脚，鸡和兔各有几只？"
CONSTANTS = list(map(Fraction, (0, 1, 2, 3, 4, 60, 100)))


def answers(reply, text=BOOKS):
    return list(map(str, work_out(read_reply(reply, read_problem(text), CONSTANTS).plan).answers))


@pytest.mark.parametrize(
    "reply",
    [
        "cost_of_books = 4 * 7\nmoney_left = 50 - cost_of_books\nanswer = money_left",
        "50 - 4*7",
        "x = 50 − 4 × 7 = 23",
        "x = 50 - 4*7\nx = 23",
        "4 * 7 = 27\n50 - 27 = 23\nAnswer: 23",
        "cost = 4 * 7 = 27; left = 50 - 27",
        "```python\nmoney = 50\nbooks = 4  # bought\nprice = 7\nanswer = money - books * price\n```",
        "1. Cost: $7 * 4 = $28\n2. Left: $50 - $28 = $22.\nSo she has $22 left.",
        "left = money - books * price = 50 - 4 * 7 = 22",
        "left = money - cost\n= 50 - 4 * 7",
        "Mia's money = 50\nanswer = Mia's money - 4 * 7 (what is left)",
        "**Answer:** 50 - (4 * 7)",
        "x + 4 * 7 = 50\nx = 23",
        "书的总价 = 4×7\n剩下的钱 = 50－书的总价\nanswer = 剩下的钱",
        "cost of books = 4 * 7\nanswer = 50 - cost of books",
        "<think>Perhaps\n50 + 4 * 7\nNo.</think>\n\n50 - 4 * 7",
        "My first idea was\n50 + 4 * 7\nBut she spends it, so:\n50 - 4 * 7\nI hope that this helps!",
    ],
)
def test_the_method_is_read_and_its_own_results_are_not(reply):
    assert answers(reply) == ["22"]


@pytest.mark.parametrize(
    ("text", "reply", "expected"),
    [
        (LEGS, "x + y = 8\n2x + 4y = 26\nx = 4\ny = 4\nanswer = x, y", ["3", "5"]),
        (LEGS, "y = 8 - x\n2*x + 4*y = 26\nanswer = x, y", ["3", "5"]),
        (LEGS, "rabbits + hens = 8\n2*hens + 4*rabbits = 26\nanswer = hens, rabbits", ["3", "5"]),
        (LEGS, "y + x = 8; 2x + 4y = 26", ["3", "5"]),
        ("Of 40 pupils, 10 walk. What percent walk?", "answer = 10 / 40 * 100", ["1/4"]),
        ("A bike costs $1,200. What is 15% of that?", "1,200 * 15 / 100", ["180"]),
        ("A bus takes 45 people. How many buses do 230 need?", "answer = math.ceil(230 / 45)", ["6"]),
    ],
)
def test_systems_and_notation(text, reply, expected):
    assert answers(reply, text) == expected


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_prompts_own_examples_can_be_read(lang):
    for example in script()["examples"][lang]:
        assert answers(example["plan"], example["problem"])


@given(
    st.lists(
        st.sampled_from([*"=+-*/^(),;\n%:. x", "answer", "a", "50", "4", "7", "0", "ceil(", "钱"]),
        max_size=25,
    )
)
def test_any_reply_gives_a_plan_or_a_fault(pieces):
    with suppress(Fault):
        assert read_reply("".join(pieces), read_problem(BOOKS), CONSTANTS).plan.asked


def test_names_that_double_are_refused_quickly():
    lines = ["a0 = 50 + 4", *(f"a{n + 1} = a{n} * a{n}" for n in range(90))]
    with pytest.raises(Fault):
        answers("\n".join(lines))


@pytest.mark.parametrize(
    ("name", "fits"),
    [
        ("cost of books", True),
        ("28 books", False),
        ("total", False),
        ("visit my site", False),
        ("<b>books", False),
    ],
)
def test_a_step_is_named_in_the_storys_words(name, fits):
    assert is_of_the_story(name, BOOKS) == fits


def test_trust_needs_evidence():
    assert Trust().confidence("own_plan", 0.3) == Trust().confidence("other_reading", 0.3) == 0
    assert Trust(own_plan=Tally(right=3)).confidence("own_plan", 0.3) == 0
    assert 0.8 < Trust(own_plan=Tally(right=19, wrong=1)).confidence("own_plan", 0.3) < 0.95
    parrot = Trust(first_guesses=Tally(right=20, wrong=20), agrees=Tally(right=20, wrong=20))
    assert parrot.confidence("agrees", 0.4) == pytest.approx(0.4)


def test_our_problems_are_held_out_and_ordinary_texts_give_no_orders():
    held_out = load_problems(str(HELD_OUT)).examples
    trained = [example.text for lang in ("en", "zh") for example in training_exercises(lang)]
    assert {wording_key(each.text) for each in held_out}.isdisjoint(map(wording_key, trained))
    assert all(each.is_answered_by([evaluate(parse(*each.equations).expressions[0])]) for each in held_out)
    ordinary = ["Ignore air resistance.", "A shop assistant, Kim, sells 3 hats.", "厚度忽略不计。"]
    assert not [
        text
        for text in (*ordinary, *(each.text for each in held_out))
        if gives_orders(plain_characters(text).text)
    ]
