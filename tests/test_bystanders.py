"""What one person gains or loses leaves another's stock as it was."""

import pytest

from solver.corpora.exercises import plan_of
from solver.meaning.bystanders import bystander_of
from solver.reading.reader import read_problem

CARDS = "Leo has 30 cards. Max has 18 cards. {} How many cards does Max have now?"


@pytest.mark.parametrize(
    ("text", "formula", "spared"),
    [
        (CARDS.format("Leo loses 7 cards."), "18-7", "18"),
        (CARDS.format("Max buys 4 cards. Leo finds 7 cards."), "18+4+7", "18+4"),
        ("哥哥有40元，弟弟有25元，哥哥花了12元，弟弟还有多少元？", "25-12", "25"),
        (CARDS.format("Max loses 7 cards."), "18-7", None),
        (CARDS.format("Leo gives him 7 cards."), "18+7", None),
        (CARDS.format("Leo gives 7 cards to his brother."), "18+7", None),
        (CARDS.format("Leo loses 7 cards. Max finds them all."), "18+7", None),
        ("Max has 18 plums. Leo eats 7 plums. How many plums does Max have now?", "18-7", None),
        ("A crew has 62 people. It has 39 sailors. 5 sailors leave. How many people are left?", "62-5", None),
        ("小明有30张卡片，小红有18张，小明送给她7张，小红现在有多少张？", "18+7", None),
    ],
)
def test_an_event_is_dropped_only_if_it_cannot_reach_the_person_asked_about(text, formula, spared):
    problem = read_problem(text)
    found = bystander_of(problem, plan_of(formula, problem, []))
    assert (found and found.spared) == (spared and plan_of(spared, problem, []))


@pytest.mark.parametrize(("formula", "is_refuted"), [("18-7", True), ("18+7", False)])
def test_what_one_gives_to_someone_unnamed_is_never_the_others_loss(formula, is_refuted):
    problem = read_problem(CARDS.format("Leo gives 7 cards to his brother."))
    assert bool(bystander_of(problem, plan_of(formula, problem, []))) == is_refuted


def test_the_untouched_stock_is_the_answer(solver):
    solution = solver.solve("Ann has $40 and Ben has $25. Ann spends $12. How much money does Ben have now?")
    assert [answer.value for answer in solution.answers] == ["25"]
