import math

import pytest
import torch

from solver.algebra.expression import Plan
from solver.algebra.parser import parse
from solver.corpora.alignment import Aligner
from solver.models.decoders.forcing import score_trees
from solver.models.grammar import NONE, Cursor, arity
from solver.models.search import beam_search
from solver.reading.reader import read_problem

CASES = [
    ("Tom has 5 apples and buys 7 more. How many now?", ["5+7"]),
    ("Tom has 9 apples, 4 pears and 3 dollars. How many pears cost each?", ["ceil((9-4)/3)*2", "9*(4+1)"]),
    ("Tom has 12 apples and pears, 4 more apples. How many each?", ["x+y=12", "x=y+4", "x", "y"]),
    ("Tom has 8 apples. How many?", ["8"]),
]


def prepared(network, text, lines):
    problem, formulas = read_problem(text), parse(*lines)
    aligner = Aligner(problem.quantities, network.grammar.constants)
    return problem, aligner.align(Plan(formulas.equations, formulas.expressions))


def plain_log_probabilities(network, problem, tokens):
    """The decoder as its definition reads: one node at a time, by recursion."""
    decoder, grammar, count = network.decoder, network.grammar, len(problem.quantities)
    memory = network.remember([network.tokenizer(problem)])
    rows, cursor = [], Cursor()

    def visit(goal):
        nonlocal cursor
        token = tokens[len(rows)]
        used = torch.tensor([[grammar.first_pointer + i in tokens[: len(rows)] for i in range(count)]])
        goal = decoder.remind(goal, memory.pending, ~used)
        state = decoder.read(goal, decoder.look(goal[None], memory)[0][0])
        allowed = torch.tensor([grammar.allowed(cursor, count)])
        rows.append(decoder.choose(state, memory.pointer_keys, used, allowed)[0][0, token].item())
        cursor, label = cursor.after(token), memory.embeddings[:, token]
        if arity(token) == 0:
            return label
        left = visit(decoder.left(state, label))
        return decoder.merge(
            label, left, visit(decoder.right(state, label, left)) if arity(token) == 2 else left
        )

    visit(memory.root)
    return rows


def batched_log_probabilities(network, problems, trees):
    memory = network.remember([network.tokenizer(problem) for problem in problems])
    counts = [len(problem.quantities) for problem in problems]
    scores, _ = score_trees(network.decoder, memory, network.grammar, trees, counts)
    return [row[token].item() for row, token in zip(scores, [t for tree in trees for t in tree], strict=True)]


def search(network, problem, **settings):
    memory = network.remember([network.tokenizer(problem)])
    return beam_search(network.decoder, memory, network.grammar, len(problem.quantities), **settings)


@pytest.mark.parametrize(("text", "lines"), CASES)
def test_a_plan_survives_its_tokens(tiny_network, text, lines):
    problem, plan = prepared(tiny_network, text, lines)
    assert tiny_network.grammar.plan(tiny_network.grammar.tokens(plan), problem.quantities) == plan


def test_the_batched_decoder_agrees_with_the_plain_one(tiny_network):
    problems, plans = zip(*(prepared(tiny_network, *case) for case in CASES), strict=True)
    trees = [tiny_network.grammar.tokens(plan) for plan in plans]
    plain = [
        s
        for p, tree in zip(problems, trees, strict=True)
        for s in plain_log_probabilities(tiny_network, p, tree)
    ]
    assert batched_log_probabilities(tiny_network, problems, trees) == pytest.approx(plain, abs=1e-4)


def every_tree(grammar, quantities, cursor, room):
    if not cursor.open:
        yield []
    elif len(cursor.open) <= room:
        for token, allowed in enumerate(grammar.allowed(cursor, quantities)):
            if allowed and token != NONE:
                yield from (
                    [token, *rest] for rest in every_tree(grammar, quantities, cursor.after(token), room - 1)
                )


def test_a_wide_beam_finds_what_exhaustive_search_finds(tiny_network):
    problem = read_problem(CASES[0][0])
    trees = list(every_tree(tiny_network.grammar, 2, Cursor(), 3))
    scores = {tuple(tree): sum(plain_log_probabilities(tiny_network, problem, tree)) for tree in trees}
    expected = {tree: score for tree, score in scores.items() if score > max(scores.values()) - math.log(5e3)}
    found = {
        tuple(h.tokens): h.score
        for h in search(tiny_network, problem, width=len(trees), max_nodes=3).finished
    }
    assert len(expected) > 50
    assert {tree: found.get(tree) for tree in expected} == pytest.approx(expected, abs=1e-4)


def test_search_scores_deep_trees_as_training_does(tiny_network):
    with torch.no_grad():
        tiny_network.decoder.symbol_scores.bias[:12] += 1  # favour operators, so that trees grow
    problem = read_problem(CASES[1][0])
    finished = search(tiny_network, problem, width=60, max_nodes=7).finished
    assert max(len(hypothesis.tokens) for hypothesis in finished) >= 3
    for hypothesis in finished:
        plain = plain_log_probabilities(tiny_network, problem, hypothesis.tokens)
        assert [choice.log_probability for choice in hypothesis.choices] == pytest.approx(plain, abs=1e-4)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_cuda_agrees_with_the_cpu(tiny_network):
    problem = read_problem(CASES[1][0])
    on_cpu = search(tiny_network, problem).finished
    on_cuda = search(tiny_network.cuda(), problem).finished
    assert [h.tokens for h in on_cuda] == [h.tokens for h in on_cpu]
    assert [h.score for h in on_cuda] == pytest.approx([h.score for h in on_cpu], abs=1e-3)
