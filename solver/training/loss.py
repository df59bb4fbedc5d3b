"""The training loss."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from solver.models.decoders.forcing import score_trees
from solver.models.decoders.goal_tree import Memory
from solver.models.encoders.pretrained import padded
from solver.models.grammar import NONE
from solver.models.network import Network
from solver.training.samples import Sample


def tree_loss(network: Network, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
    """The tokens' negative log-likelihood, and that of the two side branches, as means over problems."""
    memory = network.remember([sample.tokens for sample in batch])
    trees, quantities = [s.tree for s in batch], [len(s.tokens.slots) for s in batch]
    log_probabilities, confidence = score_trees(network.decoder, memory, network.grammar, trees, quantities)
    accepted = [tokens for sample in batch for tokens in sample.right]
    places = torch.tensor([(node, token) for node, tokens in enumerate(accepted) for token in tokens])
    right = torch.zeros(log_probabilities.shape, dtype=torch.bool)
    right[places[:, 0], places[:, 1]] = True
    right = right.to(log_probabilities.device)
    token_loss = -log_probabilities.masked_fill(~right, -torch.inf).logsumexp(-1).sum()
    leads = right.gather(1, log_probabilities.argmax(-1, keepdim=True)).squeeze(1)
    confidence_loss = binary_cross_entropy_with_logits(confidence, leads.float(), reduction="sum")
    return token_loss / len(batch), (confidence_loss + _relevance_loss(network, memory, batch)) / len(batch)


def _relevance_loss(network: Network, memory: Memory, batch: Sequence[Sample]) -> Tensor:
    """An unanswerable problem has no tree to say which of its quantities matter."""
    first, device = network.grammar.first_pointer, memory.relevance.device
    needed = padded(
        [[first + i in s.tree for i in range(len(s.tokens.slots))] for s in batch], 0, device, torch.float
    )
    known = padded([[s.tree != [NONE]] * len(s.tokens.slots) for s in batch], 0, device, torch.float)
    return binary_cross_entropy_with_logits(memory.relevance, needed, known, reduction="sum")
