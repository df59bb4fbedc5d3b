"""The evidence about one reading of a problem, as named numbers that a calibration weighs."""

from solver.gate.signals import of_arithmetic, of_model, of_story, of_units
from solver.gate.signals.evidence import Evidence, Signal, Signals

# These compare the readings of one problem.
RANKING: tuple[Signal, ...] = (
    *of_model.RANKING,
    *of_arithmetic.RANKING,
    *of_units.RANKING,
    *of_story.RANKING,
)
# These only help to decide on the reading that was chosen.
DECIDING: tuple[Signal, ...] = (*of_model.DECIDING, *of_story.DECIDING)


def measure(signals: tuple[Signal, ...], evidence: Evidence) -> Signals:
    return {signal.__name__: signal(evidence) for signal in signals}
