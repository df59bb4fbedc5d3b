"""The gate's fitted numbers, stored beside a checkpoint's weights."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from solver.gate.signals.evidence import Signals
from solver.limits import UserError
from solver.saving import save
from solver.solution import Caution

_FILE = "calibration.json"


class Calibration(BaseModel):
    """The defaults are those of an unfitted gate, which follows the model and passes nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1, 2] = 2  # 2 may weigh signals that the first release lacks
    ranking: dict[str, float] = {"probability": 1.0}
    weights: dict[str, float] = {"agreement": 1.0}
    bias: float = 0.0
    threshold: float = 1.0
    problems: int = 0  # how many development problems it was fitted on

    def shares(self, readings: list[Signals]) -> list[float]:
        scores = [_weigh(self.ranking, signals) for signals in readings]
        powers = [math.exp(score - max(scores)) for score in scores]
        return [power / sum(powers) for power in powers]

    def score(self, signals: Signals) -> float:
        return self.bias + _weigh(self.weights, signals)

    def confidence(self, signals: Signals) -> float:
        return min(0.999, 0.5 + math.tanh(self.score(signals) / 2) / 2)  # a model is never certain

    def bar(self, caution: Caution) -> float:
        """Strict wants each answer 95% sure. Relaxed passes what is more likely right than wrong."""
        settings = {"strict": max(self.threshold, 0.95), "relaxed": min(self.threshold, 0.5)}
        return settings.get(caution, self.threshold)

    def save(self, folder: Path) -> None:
        save(folder / _FILE, self.model_dump_json(indent=2) + "\n")

    @classmethod
    def load(cls, folder: Path) -> Calibration:
        path = folder / _FILE
        try:
            return cls.model_validate_json(path.read_bytes()) if path.is_file() else cls()
        except ValidationError as error:
            raise UserError(f"{path} cannot be read: {error.errors()[0]['msg']}.") from error


def _weigh(weights: dict[str, float], signals: Signals) -> float:
    if unknown := weights.keys() - signals.keys():
        raise UserError(
            f"This gate was fitted with the signal {min(unknown)}, which Subgoal lacks. Calibrate it again."
        )
    return sum(weight * signals[name] for name, weight in weights.items())
