"""Two runs over the same problems, pair by pair."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from solver.evaluation.run_file import Run
from solver.evaluation.scoring import Z
from solver.evaluation.slices import SLICES, sliced
from solver.limits import UserError

LEVEL = 0.05


@dataclass(frozen=True)
class Paired:
    n: int
    first: float
    second: float
    fixed: list[int]  # positions in the runs
    broken: list[int]
    difference: float
    interval: tuple[float, float]
    p_value: float


def mcnemar(fixed: int, broken: int) -> float:
    """Exact and two-sided."""
    tail = sum(math.comb(fixed + broken, k) for k in range(min(fixed, broken) + 1))
    return min(1.0, 2 * tail / 2 ** (fixed + broken))


def _paired(first: Run, second: Run, indices: Sequence[int]) -> Paired:
    fixed = [i for i in indices if second.records[i].right > first.records[i].right]
    broken = [i for i in indices if second.records[i].right < first.records[i].right]
    # Agresti and Min's interval: half a problem more in each cell keeps it honest on small slices.
    gain, changed, total = len(fixed) - len(broken), len(fixed) + len(broken) + 1, len(indices) + 2
    centre, spread = gain / total, Z * math.sqrt(changed - gain**2 / total) / total
    before, after = (sum(run.records[i].right for i in indices) / len(indices) for run in (first, second))
    low, high = max(-1.0, centre - spread), min(1.0, centre + spread)
    p_value = mcnemar(len(fixed), len(broken))
    # That interval is approximate, and must not rule out what the exact test allows.
    interval = (low, high) if p_value < LEVEL else (min(low, 0.0), max(high, 0.0))
    return Paired(len(indices), before, after, fixed, broken, gain / len(indices), interval, p_value)


class Unpaired(UserError):
    """Two runs are over different problems."""


def compare(first: Run, second: Run) -> tuple[Paired, dict[str, dict[str, Paired]]]:
    """Over all problems, and by slice."""
    if (first.header.data_hash, len(first.records)) != (second.header.data_hash, len(second.records)):
        a, b = (
            f"{run.name} is over {run.header.source} ({len(run.records):,} problems)"
            for run in (first, second)
        )
        raise Unpaired(
            f"These runs are over different problems or answers, so they cannot be paired: {a}; {b}."
        )
    everything = [index for index, record in enumerate(first.records) if record.scored]
    slices = {
        name: {
            value: _paired(first, second, some)
            for value, some in sliced([first.records, second.records], everything, name).items()
        }
        for name in SLICES
    }
    return _paired(first, second, everything), slices
