import math

import pytest
import torch

from solver import Solver
from solver.algebra.expression import Plan
from solver.algebra.parser import parse
from solver.corpora.alignment import Aligner
from solver.evaluation.sources import load_problems
from solver.models.decoders.forcing import score_trees
from solver.models.encoders.bert import Packing
from solver.models.grammar import NONE, Cursor, arity
from solver.models.search import Search, beam_search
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


@torch.inference_mode()
def search_all(network, problems, **settings):
    memory = network.remember([network.tokenizer(problem) for problem in problems])
    counts = [len(problem.quantities) for problem in problems]
    return beam_search(network.decoder, memory, network.grammar, counts, **settings)


def search(network, problem, **settings):
    return search_all(network, [problem], **settings)[0]


@pytest.mark.parametrize(("text", "lines"), CASES)
def test_a_plan_survives_its_tokens(tiny_network, text, lines):
    problem, plan = prepared(tiny_network, text, lines)
    assert tiny_network.grammar.plan(tiny_network.grammar.tokens(plan), problem) == plan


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


def plain_search(network, problem, width, max_nodes):
    """Beam search as its definition reads, on lists."""
    grammar, live, finished = network.grammar, [((), Cursor())], []
    while live:
        options = []
        for tokens, cursor in live:
            for token, allowed in enumerate(grammar.allowed(cursor, len(problem.quantities))):
                after = cursor.after(token)
                if allowed and token != NONE and len(tokens) + 1 + len(after.open) <= max_nodes:
                    tree = [*tokens, token]
                    scores = plain_log_probabilities(
                        network, problem, tree + [grammar.first_pointer] * len(after.open)
                    )
                    options.append((sum(scores[: len(tree)]), tree, after))
        live = []
        for score, tree, cursor in sorted(options, key=lambda option: -option[0]):
            scores = [score for score, _ in finished]
            if len(live) == width or (
                scores and score < max([scores[0] - math.log(1e4), *scores[width - 1 :]])
            ):
                break
            if cursor.open:
                live.append((tree, cursor))
            else:
                finished = sorted([*finished, (score, tree)], reverse=True)[:width]
    return [tree for _, tree in finished]


@pytest.mark.parametrize("seed", range(4))
def test_a_narrow_beam_prunes_as_the_plain_search_does(tiny_network, seed):
    torch.manual_seed(seed)
    with torch.no_grad():
        tiny_network.decoder.symbol_scores.weight.normal_(std=0.6)
        problem = read_problem(CASES[seed][0])
        found = search(tiny_network, problem, width=3, max_nodes=7).finished
        assert [h.tokens for h in found] == plain_search(tiny_network, problem, 3, 7)


def assert_same_beams(found, expected, tolerance=1e-4):
    for beam, other in zip(found, expected, strict=True):
        assert [h.tokens for h in beam.finished] == [h.tokens for h in other.finished]
        assert [*beam.relevance, beam.unanswerable] == pytest.approx(
            [*other.relevance, other.unanswerable], abs=tolerance
        )
        for choice, twin in zip(beam.finished[0].choices, other.finished[0].choices, strict=True):
            assert choice.log_probabilities == pytest.approx(twin.log_probabilities, abs=tolerance)
            assert choice.attention == pytest.approx(twin.attention, abs=tolerance)


@pytest.mark.parametrize("stride", [1, 3, 8])
def test_a_batch_finds_what_each_problem_finds_alone(tiny_network, stride):
    """With a stride, as on a GPU. The prefixes make the searches end at different times."""
    problems, plans = zip(*(prepared(tiny_network, *case) for case in CASES), strict=True)
    prefixes = [tiny_network.grammar.tokens(plan)[:-1] for plan in plans]
    alone = [search(tiny_network, p, prefixes=[prefix]) for p, prefix in zip(problems, prefixes, strict=True)]
    assert_same_beams(search_all(tiny_network, problems, prefixes=prefixes, stride=stride), alone)
    for problem, beam in zip(problems, alone, strict=True):
        best = beam.finished[0]
        assert best.score == pytest.approx(
            sum(plain_log_probabilities(tiny_network, problem, best.tokens)), abs=1e-3
        )


@torch.inference_mode()
def test_decoding_never_reads_from_the_device(tiny_network):
    """Tensors on the meta device have no values, and do not mix with the CPU's."""
    network = tiny_network.to("meta")
    texts = [network.tokenizer(read_problem(text)) for text, _ in CASES]
    counts = [len(tokens.slots) for tokens in texts]
    settings = network.decoder, network.remember(texts), network.grammar, counts, [()] * len(texts), 6, 20
    deferred = Search(*settings, eager=False)
    for _ in range(4):
        deferred.step()
    with pytest.raises((RuntimeError, NotImplementedError)):
        Search(*settings, eager=True).step()


def test_the_encoder_computes_what_transformers_does(tiny_network):
    from transformers import BertConfig, BertModel

    ours = tiny_network.encoder.bert
    theirs = BertModel(BertConfig(**tiny_network.config.encoder), add_pooling_layer=False).eval()
    theirs.load_state_dict(ours.state_dict())
    texts = [torch.tensor([2, 7, 9, 4, 11, 3]), torch.tensor([2, 8, 3])]
    states = ours(ours.embeddings.word_embeddings(torch.cat(texts)), Packing([6, 3], torch.device("cpu")))
    torch.testing.assert_close(states, torch.cat([theirs(ids[None]).last_hidden_state[0] for ids in texts]))


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_cuda_searches_as_the_cpu_does(tiny_network):
    problems = [read_problem(text) for text, _ in CASES]
    on_cpu = search_all(tiny_network, problems)
    assert_same_beams(search_all(tiny_network.cuda(), problems), on_cpu, tolerance=1e-3)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_cuda_in_bf16_answers_as_the_cpu_does():
    texts = [example.text for example in load_problems("sample").examples]
    for cpu, cuda in zip(
        *(Solver.load(device=name).solve_many(texts) for name in ("cpu", "cuda")), strict=True
    ):
        if cpu.status == "answered":
            assert cuda.answers == cpu.answers
            assert cuda.confidence == pytest.approx(cpu.confidence, abs=0.05)
