"""The published systems, each shrunk to a few thousand weights."""

import json
import math
from importlib.util import find_spec

import pytest
import torch
from conftest import TINY_ENCODER, VOCABULARY
from test_decoder import prepared

from solver import Solver, UserError
from solver.models.checkpoint import load_checkpoint, save_checkpoint
from solver.models.config import ModelConfig
from solver.models.decoders.sequence import CausalConvolution
from solver.models.encoders import dependencies
from solver.models.grammar import FIRST_OPERATOR, FIRST_UNKNOWN
from solver.models.network import Network
from solver.models.system import find_system, system_names
from solver.reading.reader import read_problem
from solver.training.recipe import load_recipe
from solver.training.samples import make_sample

STORIES = [
    ("Tom has 5 apples and buys 7 more. How many now?", ["5+7"], ["12"]),
    ("Tom has 6 pears, each cost 4 dollars. How many dollars?", ["6*4"], ["24"]),
    ("Tom has 9 apples, 4 pears and 3 dollars. How many pears cost each?", ["(9-4)*3"], ["15"]),
    ("Tom has 12 apples and pears, 4 more apples. How many each?", ["x+y=12", "x=y+4", "x", "y"], ["8", "4"]),
]
SMALL = {
    "subgoal": {},
    "gts": {"embedding": 16, "dropout": 0},
    "dcte-gts": {"transformer_layers": 1, "heads": 2, "feed_forward": 16, "dropout": 0},
    "mgts": {"embedding": 16, "dropout": 0},
    "sebert-pt": {"dropout": 0},
    "get": {"embedding": 16, "heads": 2, "dropout": 0},
    "seq2seq-tcn": {"embedding": 16, "dropout": 0},
}
ABLATIONS = [
    ("dcte-gts", "transformer_layers", 0),
    ("dcte-gts", "gru_layers", 0),
    ("dcte-gts", "transformer_reads", "embeddings"),
    ("dcte-gts", "activation", "gelu"),
    ("mgts", "finalised_goals", False),
    ("mgts", "unknowns_encoder", False),
    ("mgts", "bert", True),
    ("sebert-pt", "pooling", "max"),
    ("sebert-pt", "beta_gate", False),
    ("sebert-pt", "confidence", False),
    ("get", "graphs", ["quantity"]),
    ("get", "graphs", ["dependency"]),
    ("get", "heads", 0),
    ("get", "residual", "lstm"),
    ("get", "equivalent_trees", False),
    ("seq2seq-tcn", "convolution", False),
    ("seq2seq-tcn", "contextual", False),
    ("seq2seq-tcn", "concatenated", False),
    ("seq2seq-tcn", "encoder_cell", "gru"),
    ("seq2seq-tcn", "decoder_cell", "gru"),
]


pytestmark = pytest.mark.usefixtures("without_spacy")


def small(system, **changes):
    torch.manual_seed(0)
    options = find_system(system).settled(SMALL[system] | changes)
    config = ModelConfig(
        system=system, options=options, lang="en", encoder=TINY_ENCODER, width=24, constants=("0", "1")
    )
    return Network(config, VOCABULARY)


def samples(network):
    return [make_sample(network, *prepared(network, text, lines)) for text, lines, _ in STORIES]


@pytest.fixture(scope="module", params=system_names())
def trained(request, without_spacy, tmp_path_factory):
    network, folder = small(request.param), tmp_path_factory.mktemp("model")
    batch, optimizer = samples(network), torch.optim.Adam(network.parameters(), 1e-2, betas=(0.9, 0.98))
    for _ in range(600):
        batch = [*batch[1:], batch[0]]  # hints go to every other problem
        losses = network.losses(batch)
        if losses[0] < 0.05:
            break
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    save_checkpoint(network, folder)
    return Solver.load(folder)


def test_it_overfits_and_decodes_again_after_saving_and_loading(trained):
    solutions = trained.solve_many([text for text, _, _ in STORIES], trace=True)
    assert [[answer.value for answer in s.answers] for s in solutions] == [values for *_, values in STORIES]
    for solution in solutions:
        assert trained.solve(solution.text).plan == solution.plan
        assert all(node.token.probability > 0.5 for node in solution.trace.nodes)


def test_the_trace_shows_what_is_particular_to_the_decoder(trained):
    trace = trained.solve(STORIES[3][0], trace=True).trace
    system = trained.model_for("en").network.config.system
    assert (trace.decoding == "goals") == (system in ("subgoal", "gts", "dcte-gts"))
    assert bool(trace.unknown_counts) == (system == "mgts")
    assert bool(trace.layers) == bool(trace.dependencies) == bool(trace.comparisons) == (system == "get")
    assert (trace.nodes[2].operator_share is not None) == (system == "sebert-pt")
    if system == "mgts":
        assert trace.unknown_counts[1] > 0.9
    if system == "get":
        assert [sum(each.kept for each in layer) for layer in trace.layers] == [2, 2, 0]
        assert trace.comparisons == ((0, 1),)
    if system == "sebert-pt":
        assert all((n.operator_share > 0.5) == (n.last > i) for i, n in enumerate(trace.nodes))


def test_a_forced_tree_scores_as_the_search_scored_it(trained):
    model = trained.model_for("en")
    for text, _, _ in STORIES:
        best = model.search(read_problem(text)).finished[0]
        forced = model.search(read_problem(text), best.tokens).finished[0]
        assert (forced.tokens, forced.score) == (best.tokens, pytest.approx(best.score, abs=1e-3))


def test_a_prefix_is_followed(trained):
    model, problem = trained.model_for("en"), read_problem(STORIES[0][0])
    tokens = model.search(problem).finished[0].tokens
    prefix = [*tokens[: tokens.index(FIRST_OPERATOR)], FIRST_OPERATOR + 2]
    finished = model.search(problem, prefix).finished
    assert finished and all(each.tokens[: len(prefix)] == prefix for each in finished)


@pytest.mark.parametrize("system", sorted(set(SMALL) - {"sebert-pt"}))
def test_a_batch_has_the_loss_of_its_problems(system):
    network = small(system).eval()
    batch = samples(network)
    torch.testing.assert_close(network.losses(batch), sum(network.losses([each]) for each in batch) / 4)


@pytest.mark.parametrize(("system", "switch", "value"), ABLATIONS)
def test_an_ablation_changes_the_computation(system, switch, value):
    """The two networks share every weight that they both have, so chance plays no part."""
    whole, ablated = small(system).eval(), small(system, **{switch: value}).eval()
    shapes = {name: weight.shape for name, weight in ablated.state_dict().items()}
    ablated.load_state_dict({n: w for n, w in whole.state_dict().items() if shapes.get(n) == w.shape}, False)
    assert abs(whole.losses(samples(whole))[0] - ablated.losses(samples(ablated))[0]) > 1e-4


@pytest.mark.parametrize(
    ("system", "stored", "unstored"),
    [
        ("dcte-gts", {}, {"activation": "gelu", "gru_root": "ends"}),
        ("dcte-gts", {"transformer_layers": 0}, {"activation": "gelu", "gru_root": "cls"}),
        ("get", {}, {"directed": False, "residual": "lstm", "scaled_attention": False}),
        ("seq2seq-tcn", {}, {"concatenated": False}),
        ("mgts", {}, {"unknowns_encoder": False, "bert": False, "semantic_alignment": False}),
    ],
)
def test_a_checkpoint_from_before_a_switch_computes_as_it_did(tmp_path, system, stored, unstored):
    network = small(system, **stored, **unstored).eval()
    save_checkpoint(network, tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    config["options"] = {key: value for key, value in config["options"].items() if key not in unstored}
    (tmp_path / "config.json").write_text(json.dumps(config))
    loaded = load_checkpoint(tmp_path, torch.device("cpu"))
    torch.testing.assert_close(loaded.losses(samples(loaded)), network.losses(samples(network)))
    if not stored:  # so its recipe can go on training it
        assert {key: load_recipe(system).options[key] for key in unstored} == unstored


def test_without_its_transformer_dcte_has_the_root_goal_of_gts():
    network = small("dcte-gts", transformer_layers=0).eval()
    encoder, batch = network.encoder, [sample.tokens for sample in samples(network)]
    torch.testing.assert_close(encoder(batch).root, encoder.recurrent(*encoder.vectors(batch))[1])


@pytest.mark.parametrize("directed", [True, False])
def test_a_dependent_hears_its_head_only_over_undirected_edges(directed):
    network, heard = small("get", directed=directed), []
    network.encoder.convolutions[0].register_forward_pre_hook(lambda _, inputs: heard.append(inputs[1][0]))
    tokens = samples(network)[0].tokens
    network.encoder([tokens])
    head, word, _ = tokens.edges[0]
    assert heard[0][head, word] > 0 and (heard[0][word, head] == 0) == directed


def test_get_scales_its_attention_by_the_root_of_the_width():
    scaled, plain = (small("get", scaled_attention=switch).eval() for switch in (True, False))
    batch = [sample.tokens for sample in samples(scaled)]
    torch.testing.assert_close(scaled.remember(batch).keys * math.sqrt(24), plain.remember(batch).keys)


def test_semantic_alignment_is_a_side_loss_that_reaches_the_trees_and_the_text():
    network, plain = small("mgts", semantic_alignment=True), small("mgts")
    batch = samples(network)
    side = network.losses(batch)[1]
    torch.testing.assert_close(side, sum(network.losses([each])[1] for each in batch) / 4)
    side.backward()
    assert side > 0 == plain.losses(batch)[1]
    assert network.decoder.merge.mix.weight.grad.any() and network.encoder.vectors.words.weight.grad.any()


def test_mgts_tunes_only_the_last_two_layers_of_bert(tmp_path):
    config = small("mgts", bert=True).config
    deeper = config.model_copy(update={"encoder": TINY_ENCODER | {"num_hidden_layers": 3}})
    save_checkpoint(Network(deeper, VOCABULARY), tmp_path)
    network = load_checkpoint(tmp_path, torch.device("cpu")).train()
    network.losses(samples(network)).sum().backward()
    tuned = [name for name, weight in network.encoder.bert.named_parameters() if weight.grad is not None]
    assert {name[:15] for name in tuned} == {"encoder.layer.1", "encoder.layer.2"}
    assert Solver.load(tmp_path).solve(STORIES[0][0], trace=True).model
    with pytest.raises(UserError, match="needs base_model"):
        load_recipe("mgts", ["options.bert=true"])


@pytest.mark.parametrize(
    ("name", "batch", "rate", "dropout"),
    [("sebert-pt-paper", 64, 3e-5, 0.5), ("sebert-pt-en-paper", 16, 1e-4, 0.1)],
)
def test_sebert_has_one_set_of_settings_for_each_language(name, batch, rate, dropout):
    recipe = load_recipe(name)
    for stage, epochs in ((recipe.pretraining_stage(), 150), (recipe.solving_stage(), 125)):
        assert (stage.epochs, stage.batch_size, stage.options["dropout"]) == (epochs, batch, dropout)
        assert stage.encoder_rate == stage.decoder_rate == rate


def test_normalisation_gives_two_spellings_one_target():
    def trees(network):
        return [
            make_sample(network, *prepared(network, STORIES[2][0], [f])).tree for f in ("9-(4-3)", "3+9-4")
        ]

    first, second = trees(small("seq2seq-tcn"))
    assert first == second
    first, second = trees(small("seq2seq-tcn", normalised=False))
    assert first != second


@pytest.mark.parametrize("equivalents", [True, False])
def test_equivalent_trees_cost_the_same(equivalents):
    network = small("get", equivalent_trees=equivalents).eval()
    first, second = (
        network.losses([make_sample(network, *prepared(network, STORIES[2][0], [formula]))])[0].item()
        for formula in ("(9+4)*3", "3*(4+9)")
    )
    assert (first == pytest.approx(second, abs=1e-5)) == equivalents


def test_the_convolution_does_not_see_ahead():
    convolution, vectors = CausalConvolution(4, 0), torch.randn(1, 20, 4)
    changed = vectors.clone()
    changed[0, 5] += 3
    differs = (convolution(vectors) - convolution(changed)).abs().sum(-1)[0] > 0
    assert not differs[:5].any() and differs[5] and differs[10:].any()


def test_the_gate_is_the_share_of_the_operators():
    network = small("sebert-pt").eval()
    torch.nn.init.zeros_(network.decoder.beta[-1].weight)
    torch.nn.init.constant_(network.decoder.beta[-1].bias, math.log(0.8 / 0.2))
    batch = samples(network)[:3]
    scores, _, _ = network.decoder.forced(network.remember([each.tokens for each in batch]), batch)
    assert scores[:, :FIRST_UNKNOWN].exp().sum(1).tolist() == pytest.approx([0.8] * len(scores), abs=1e-4)


@pytest.mark.parametrize(("budget", "rises"), [(0.01, True), (50, False)])
def test_the_price_of_hints_is_steered_to_the_budget(budget, rises):
    network = small("sebert-pt", hint_budget=budget)
    network.losses(samples(network))
    assert network.decoder.price > 1 if rises else network.decoder.price < 1


def test_mgts_stops_at_an_unlikely_token(tmp_path):
    for bar, stops in ((0.9, True), (0.0, False)):
        network = small("mgts", stop_below=bar)
        network.decoder.choice_score.weight.data *= 0.1
        save_checkpoint(network, tmp_path)
        solution = Solver.load(tmp_path).solve(STORIES[0][0])
        assert (solution.reason.code == "stopped") == stops
        assert not (stops and solution.answers)


def test_a_missing_parser_is_named_with_its_remedy(tmp_path, monkeypatch):
    save_checkpoint(small("get"), tmp_path)
    monkeypatch.setattr(dependencies, "find_spec", lambda name: None)
    with pytest.raises(UserError, match=r"pip install 'spacy.*en_core_web_sm"):
        Solver.load(tmp_path).solve(STORIES[0][0])


PARSE = dependencies.parse


@pytest.mark.skipif(not find_spec("zh_core_web_sm"), reason="needs spaCy's small models")
def test_spacy_links_a_number_to_its_noun():
    assert (3, 2, "nummod") in PARSE(["tom", "has", "5", "apples", "."], "en")
    assert (1, 0, "nsubj") in PARSE(["小明", "有", "5", "个", "苹果"], "zh")
