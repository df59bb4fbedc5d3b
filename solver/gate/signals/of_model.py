"""Signals from the proposer's own probabilities. A plan with no decoder choices counts as one choice."""

import math
from heapq import nlargest
from statistics import fmean

from solver.gate.signals.evidence import Evidence, Signal

_WIDEST_MARGIN = 15.0


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def probability(of: Evidence) -> float:
    """The log-probability of all the trees that give this answer."""
    return math.log(of.reading.probability)


def usage(of: Evidence) -> float:
    """The log-probability, by the relevance branch, that just these quantities are needed."""
    return of.reading.lead.usage


def size(of: Evidence) -> float:
    """The logarithm of the number of nodes in the tree."""
    return math.log(len(of.reading.lead.choices) or len(list(of.plan.nodes())))


def best_tree(of: Evidence) -> float:
    """The log-probability of the tree that is shown."""
    return math.log(max(of.reading.lead.probability, 1e-9))


def _nodes(of: Evidence) -> list[tuple[float, list[float]]]:
    """Return for each node the log-probability of its token, and those of all tokens."""
    lead = of.reading.lead
    whole = [math.log(max(each, 1e-9)) for each in (lead.probability, 1 - lead.probability)]
    return [(each.log_probability, each.log_probabilities) for each in lead.choices] or [(whole[0], whole)]


def margin(of: Evidence) -> float:
    """How far a node's token leads the second likeliest, in log-odds, on average."""
    return fmean(
        min(_WIDEST_MARGIN, max(-_WIDEST_MARGIN, own - nlargest(2, every)[-1])) for own, every in _nodes(of)
    )


def hesitation(of: Evidence) -> float:
    """The logarithm of the decoder's mean entropy at a node."""
    entropies = (-sum(math.exp(each) * each for each in every if each > -30) for _, every in _nodes(of))
    return math.log(max(0, fmean(entropies)) + 1e-4)


def agreement(of: Evidence) -> float:
    """The log-odds of all the trees that give this answer."""
    return logit(of.reading.probability)


def share(of: Evidence) -> float:
    """The log-odds of this reading among all readings, after ranking."""
    return logit(of.share)


def weakest_node(of: Evidence) -> float:
    """The log-odds of the decoder's least likely choice."""
    chances = (math.exp(choice.log_probability) for choice in of.reading.lead.choices)
    return logit(min(chances, default=of.reading.lead.probability))


def confidence_branch(of: Evidence) -> float:
    """The log-odds, by the confidence branch, that every node is right."""
    lead = of.reading.lead
    return logit(
        math.prod(choice.confidence for choice in lead.choices) if lead.choices else lead.probability
    )


def unanswerable(of: Evidence) -> float:
    """The log-probability that the root gave to a missing fact."""
    return math.log(max(of.unanswerable, 1e-4))


RANKING: tuple[Signal, ...] = (probability, usage, size, best_tree, margin, hesitation)
DECIDING: tuple[Signal, ...] = (agreement, share, weakest_node, confidence_branch, unanswerable)
