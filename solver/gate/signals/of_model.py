"""Signals from the proposer's own probabilities. A plan with no decoder choices counts as one choice."""

import math

from solver.gate.signals.evidence import Evidence, Signal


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


RANKING: tuple[Signal, ...] = (probability, usage, size)
DECIDING: tuple[Signal, ...] = (agreement, share, weakest_node, confidence_branch, unanswerable)
