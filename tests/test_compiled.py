"""The compiled forms of a network compute what its torch modules do."""

from copy import deepcopy

import pytest
import torch

from solver.models.checkpoint import load_checkpoint
from solver.models.compiled import graph
from solver.models.compiled.layers import compile_layers, replaced_parts
from solver.reading.reader import read_problem
from solver.resources import CHECKPOINTS

TEXTS = (
    "Tom has 5 apples and buys 7. How many now?",
    "Tom has 5 apples. How many apples has Tom if he buys 7 now?",
)


@pytest.fixture
def compiled(tiny_network, tmp_path, monkeypatch):
    monkeypatch.setattr(graph, "user_cache_path", lambda name: tmp_path)
    network = deepcopy(tiny_network)
    compile_layers(network)
    return network


def tokens(network):
    return [network.tokenizer(read_problem(text)) for text in TEXTS]


@torch.inference_mode()
def test_the_int8_encoder_is_close_and_ignores_its_batch(tiny_network, compiled):
    batch = tokens(compiled)
    exact, states = tiny_network.encoder(batch).states, compiled.encoder(batch).states
    assert 0 < (states - exact).norm() < 0.02 * exact.norm()
    alone = compiled.encoder(batch[:1]).states[0]
    assert torch.allclose(alone, states[0, : len(alone)], atol=1e-6)
    assert torch.allclose(
        compiled.encoder.attention(batch[0]), tiny_network.encoder.attention(batch[0]), atol=0.02
    )


@torch.inference_mode()
def test_a_cached_graph_takes_the_weights_of_each_network(tiny_network, compiled, monkeypatch):
    monkeypatch.delattr(graph.Graph, "_serialised")
    tiny_network.encoder.bert.encoder.layer[0].output["dense"].weight.neg_()
    wanted = tiny_network.encoder(tokens(compiled)).states
    compile_layers(tiny_network)
    assert torch.allclose(tiny_network.encoder(tokens(compiled)).states, wanted, atol=0.05)
    assert not torch.allclose(compiled.encoder(tokens(compiled)).states, wanted, atol=0.05)


def test_a_cache_that_cannot_be_written_is_done_without(tiny_network, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(graph, "user_cache_path", lambda name: tmp_path / "file")
    compile_layers(tiny_network)
    assert not list(tiny_network.encoder.bert.encoder.parameters())


@torch.inference_mode()
def test_weights_kept_as_stored_give_what_widened_ones_do():
    folder, cpu = CHECKPOINTS / "default-en", torch.device("cpu")
    kept, widened = load_checkpoint(folder, cpu, replaced_parts), load_checkpoint(folder, cpu)
    assert kept.encoder.bert.encoder.layer[0].output["dense"].weight.dtype == torch.int8
    compile_layers(kept)
    compile_layers(widened)
    states, wanted = (network.encoder(tokens(kept)).states for network in (kept, widened))
    assert (states - wanted).norm() < 0.02 * wanted.norm()
