"""A thinned backward pass does less work for the same expected gradient."""

from copy import deepcopy

import torch

from solver.models.encoders.bert import Packing
from solver.reading.reader import read_problem
from solver.training import thinning


def test_easy_problems_are_mostly_dropped_and_made_up_for():
    torch.manual_seed(0)
    packing = Packing([2, 1, 3], torch.device("cpu"))
    gradient = torch.tensor([[9.0], [9.0], [0.6], [0.5], [-0.5], [1.0]])
    draws = torch.stack([thinning.thinned(gradient, packing) for _ in range(2000)])
    assert (draws[:, :2] == 9).all() and (draws[:, 2:] == 0).float().mean() > 0.75
    assert torch.allclose(draws.mean(0), gradient, rtol=0.2)


def test_skipping_rows_without_a_gradient_changes_no_gradient(tiny_network, monkeypatch):
    monkeypatch.setattr(thinning, "thinned", lambda gradient, packing: gradient)
    thin = deepcopy(tiny_network)
    thinning.thin_backward_pass(thin)
    batch = [
        thin.tokenizer(read_problem(text)) for text in ("Tom has 5 and 7.", "How many are 3 apples and 4?")
    ]
    for network in (tiny_network, thin):
        network.encoder(batch).states[1, :, 0].sum().backward()
    pairs = zip(tiny_network.encoder.parameters(), thin.encoder.parameters(), strict=True)
    assert all(torch.allclose(a.grad, b.grad, atol=1e-5) for a, b in pairs if a.requires_grad)
