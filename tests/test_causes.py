"""Each cause is planted: a tiny model's search is made to return chosen trees."""

from dataclasses import replace
from itertools import permutations

import pytest
from conftest import VOCABULARY, taught

from solver import Solver
from solver.corpora.example import Example
from solver.evaluation.examining import examine
from solver.evaluation.inspecting import Inspection
from solver.loaded_model import Model
from solver.models.checkpoint import save_checkpoint
from solver.models.network import Network
from solver.teaching.recalculation import restore

STORY = "Tom has 40 apples and 7 pears and buys 12 more apples. Each cost 3 dollars. How many now?"
GOLD = ("(40+12)/3*7",), ("364/3",)


@pytest.fixture
def tiny_solver(tiny_network, tmp_path):
    config = tiny_network.config.model_copy(update={"compares": True})
    save_checkpoint(Network(config, VOCABULARY), tmp_path)
    return Solver.load(tmp_path)


@pytest.fixture
def planted(tiny_solver, monkeypatch):
    real = Model.search_many

    def examine_with(beam, label=GOLD, story=STORY, best=-0.1):
        def search_many(model, texts, prefix=()):
            if prefix:
                return real(model, texts, prefix)
            trees = [model.network.grammar.tokens(restore(taught(story, formula))[1]) for formula in beam]
            found = [real(model, texts[:1], tree)[0] for tree in trees]
            finished = [replace(b.finished[0], score=best - i) for i, b in enumerate(found)]
            return [replace(found[0], finished=finished)] * len(texts)

        monkeypatch.setattr(Model, "search_many", search_many)
        return examine(tiny_solver, Example("", "1", story, *label))

    return examine_with


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("7*(12+40)/3", ""),
        ("(40-12)/3*7", "operator"),
        ("(40+7)/3*7", "quantity"),
        ("3/(40+12)*7", "swapped"),
        ("(40+12)/3", "missing_step"),
        ("40/3*7", "missing_step"),
        ("(40+12)/3*7+3", "extra_step"),
        ("40*12-7-3", "structure"),
    ],
)
def test_a_mistake_of_the_model(planted, formula, cause):
    assert planted([formula]).cause == cause


def test_a_mistake_in_an_equation(planted):
    record = planted(["3*x-7=40+12; x"], (("3*x+7=40+12",), ("15",)))
    assert (record.cause, record.unknowns) == ("operator", 1)
    assert [part for *_, part in record.tokens] == [1] * 10 + [0]


def test_ranking_and_search(planted):
    ranked = planted(["(40-12)/3*7", "(40+12)/3*7"])
    assert (ranked.cause, ranked.mistake) == ("ranking", "operator")
    assert planted(["(40-12)/3*7"], best=-200).cause == "search"


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ((("40+12",), ("53",)), "label"),
        ((("40+12",), ("many",)), "label"),
        ((("40/3",), ("13.33",)), "label"),
        ((("40*9.81",), ("392.4",)), "inexpressible"),
        (((), ("43",)), "operator"),
        (((), ("1234.5",)), "model"),
    ],
)
def test_what_the_label_allows(planted, label, cause):
    assert planted(["40/3"], label).cause == cause


def test_reading(planted, tiny_solver):
    assert (
        planted(["40"], (("40+17",), ("57",)), "In Room 17 Tom has 40 apples. How many now?").cause
        == "reading"
    )
    assert (
        examine(tiny_solver, Example("", "1", "How many legs has a spider?", answers=("8",))).cause
        == "reading"
    )


def test_solving(planted):
    story = "Tom has 40 apples for 3 dollars. What does each cost? Round to the nearest cent."
    assert planted(["3/40"], (("3/40",), ("0.075",)), story).cause == "solving"


def test_the_first_divergence_is_marked(planted):
    record = planted(["(40-12)/3*7"], (("(40+12)/3*7",), ("364/3",)))
    assert [tree.nodes[record.divergence][0] for tree in (record.predicted, record.gold)] == ["−", "+"]
    assert 0 < record.gold_probability < 1


def test_the_label_has_one_shape_whatever_the_model(planted, tiny_solver):
    foreign = examine(tiny_solver, Example("", "1", "有40个苹果，吃了3个，还剩几个？", ("40-3",), ("37",)))
    assert (foreign.cause, foreign.operators, foreign.unused) == ("language", 1, 0)
    record = planted(["40/3"], (("40*9.81",), ("392.4",)))
    assert (record.cause, record.operators, record.unknowns, record.unused) == ("inexpressible", 1, 0, 3)


ENOUGH = "Tom has 50 dollars. Pears cost 7 dollars each. Is that enough for 6 pears?"
MORE = "Tom has 4 bags of 7 apples. Ben has 30 apples. Who has more apples?"
OPTIONS = "Tom has 40 apples and buys 12 more. How many now? A. 28 B. 52 C. 480 D. 12"
CLOCK = "A film starts at 7:20 and lasts 2 hours. What time does it end?"


@pytest.mark.parametrize(
    ("story", "beam", "equations", "answer", "cause"),
    [
        (ENOUGH, ["atmost(7*6, 50)"], ["atmost(7*6, 50)"], "yes", ""),
        (ENOUGH, ["exceeds(7*6, 50)"], ["atmost(7*6, 50)"], "yes", "operator"),
        (ENOUGH, ["atmost(7*7*6, 50)", "atmost(7, 50)"], ["atmost(7*6, 50)"], "yes", "extra_step"),
        (ENOUGH, ["atmost(7*7*6, 50)", "atmost(6*7, 50)"], ["atmost(7*6, 50)"], "yes", "ranking"),
        (ENOUGH, ["atmost(7*7*6, 50)", "atmost(7, 50)"], [], "yes", "model"),
        (ENOUGH, ["atmost(7*6, 50)"], ["atmost(7*6, 50)"], "no", "label"),
        (MORE, ["max(7*7, 30)"], ["max(4*7, 30)"], "Ben", "quantity"),
        (OPTIONS, ["40-12"], [], "B", "operator"),
        (OPTIONS, ["40-12", "40+12"], ["40+12"], "B", "ranking"),
        (CLOCK, ["7+20/60-2"], [], "9:20", "operator"),
        (STORY, ["40+12"], [], "Tom", "reading"),
    ],
)
def test_an_answer_in_words(planted, story, beam, equations, answer, cause):
    assert planted(beam, (tuple(equations), (answer,)), story).cause == cause


PARTS = (
    "Tom has 40 apples and 7 pears. (1) How many fruits has he? (2) How many more apples than pears has he?"
)


@pytest.mark.parametrize(
    ("label", "cause", "part"),
    [
        ((("40+7", "40-7"), ("47", "33")), "operator", "(2)"),
        (((), ("280", "47")), "operator", "(1)"),
        (((), ("33",)), "label", "(1)"),
    ],
)
def test_the_first_wrong_part_gives_the_cause(planted, label, cause, part):
    record = planted(["40+7"], label, PARTS)
    assert (record.cause, record.part, record.predicted.formula) == (cause, part, "40 + 7")
    assert record.example.text == PARTS and ("more" in record.part_text) == (part == "(2)")


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("Find the two numbers.", True),
        ("Find the larger number and the smaller number.", False),
        ("What is the larger? What is the smaller?", False),
    ],
)
def test_order_counts_only_where_the_question_sets_one(planted, question, right):
    story = f"Two numbers have a sum of 18 and a difference of 4. {question}"
    assert planted(["x+y=18; x-y=4; x; y"], ((), ("7", "11")), story).right == right


def test_roots_have_no_order(tiny_solver):
    assert all(
        examine(tiny_solver, Example("", "1", "x^2+6=5x", (), gold)).right for gold in permutations("23")
    )
    assert not examine(tiny_solver, Example("", "1", "x+y=3; x-y=1", (), ("1", "2"))).right


def test_a_forced_node_keeps_what_came_before(solver):
    solution = solver.solve("一条路长200米，已经修了120米，还剩多少米没修？", trace=True)
    inspection = Inspection(solver, solution.text, 1)
    token = next(number for number, token in inspection.options().items() if token.text == "120米")
    assert inspection.force(token).formula.startswith("120 − ")
    falls = Inspection(solver, solution.text, 0).occlusion()
    assert len(falls) == len(solution.trace.words) and max(map(abs, falls)) > 0
