"""The compiled forms of a network compute what its torch modules do."""

from copy import deepcopy

import pytest
import torch

from solver.models.compiled import graph
from solver.models.compiled.network import compile_for_cpu
from solver.reading.reader import read_problem

TEXTS = (
    "Tom has 5 apples and buys 7. How many now?",
    "Tom has 5 apples. How many apples has Tom if he buys 7 now?",
)


@pytest.fixture
def compiled(tiny_network, tmp_path, monkeypatch):
    monkeypatch.setattr(graph, "user_cache_path", lambda name: tmp_path)
    network = deepcopy(tiny_network)
    compile_for_cpu(network)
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
def test_a_compiled_update_is_exact(tiny_network, compiled):
    vectors = torch.randn(3, 2, 5, 12)
    assert torch.allclose(compiled.decoder.merge(*vectors), tiny_network.decoder.merge(*vectors), atol=1e-5)


@torch.inference_mode()
def test_a_cached_graph_takes_the_weights_of_each_network(tiny_network, compiled, monkeypatch):
    monkeypatch.delattr(graph.Graph, "_serialised")
    tiny_network.decoder.left.out.weight.neg_()
    vectors = torch.randn(2, 4, 12)
    wanted = tiny_network.decoder.left(*vectors)
    compile_for_cpu(tiny_network)
    assert torch.allclose(tiny_network.decoder.left(*vectors), wanted, atol=1e-5)
    assert not torch.allclose(compiled.decoder.left(*vectors), wanted, atol=1e-2)


def test_a_cache_that_cannot_be_written_is_done_without(tiny_network, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(graph, "user_cache_path", lambda name: tmp_path / "file")
    compile_for_cpu(tiny_network)
    assert not list(tiny_network.decoder.left.parameters())
