"""Each cause is planted: a tiny model's search is made to return chosen trees."""

from dataclasses import replace

import pytest
from conftest import taught

from solver import Solver
from solver.corpora.example import Example
from solver.evaluation.examining import examine
from solver.evaluation.inspecting import Inspection
from solver.loaded_model import Model
from solver.models.checkpoint import save_checkpoint
from solver.teaching.recalculation import restore

STORY = "Tom has 40 apples and 7 pears and buys 12 more apples. Each cost 3 dollars. How many now?"
GOLD = ("(40+12)/3*7",), ("364/3",)


@pytest.fixture
def tiny_solver(tiny_network, tmp_path):
    save_checkpoint(tiny_network, tmp_path)
    return Solver.load(tmp_path)


@pytest.fixture
def planted(tiny_solver, monkeypatch):
    real = Model.search_many

    def examine_with(beam, label=GOLD, story=STORY, best=-0.1):
        def search_many(model, texts, prefix=()):
            if prefix:
                return real(model, texts, prefix)
            trees = [model.network.grammar.tokens(restore(taught(story, formula))[1]) for formula in beam]
            found = [real(model, texts, tree)[0] for tree in trees]
            finished = [replace(b.finished[0], score=best - i) for i, b in enumerate(found)]
            return [replace(found[0], finished=finished)]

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


def test_a_forced_node_keeps_what_came_before(solver):
    solution = solver.solve("一条路长200米，已经修了120米，还剩多少米没修？", trace=True)
    inspection = Inspection(solver, solution.text, 1)
    token = next(number for number, token in inspection.options().items() if token.text == "120米")
    assert inspection.force(token).formula.startswith("120 − ")
    falls = Inspection(solver, solution.text, 0).occlusion()
    assert len(falls) == len(solution.trace.words) and max(map(abs, falls)) > 0
