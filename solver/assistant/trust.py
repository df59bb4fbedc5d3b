"""What an assistant's word is worth beside one checkpoint, as `subgoal calibrate` counted it."""

from __future__ import annotations

import hashlib
import json
import math
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from solver.assistant.asking import Assistant
from solver.assistant.faults import Finding
from solver.assistant.prompt import script
from solver.limits import UserError
from solver.resources import home
from solver.saving import save

ASSUMED_ODDS = 4.0  # for an assistant that nobody has measured
_FEWEST_TO_OVERRULE = 8


class Tally(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    right: NonNegativeInt = 0
    wrong: NonNegativeInt = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(right=self.right + other.right, wrong=self.wrong + other.wrong)

    def at_least(self) -> float:
        """Return the share right less one standard error (Wilson), or 0 if there are too few to tell."""
        count = self.right + self.wrong
        if count < _FEWEST_TO_OVERRULE:
            return 0.0
        return (self.right + 0.5 - math.sqrt(self.right * self.wrong / count + 0.25)) / (count + 1)


class Trust(BaseModel):
    """The defaults are those of an assistant that has not been measured."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    first_guesses: Tally = Tally()  # the decoder's, on every problem that was put to the assistant
    agrees: Tally = Tally()
    other_reading: Tally = Tally()
    own_plan: Tally = Tally()

    @property
    def is_measured(self) -> bool:
        return self.first_guesses != Tally()

    @property
    def odds_of_agreement(self) -> float:
        """How many times more often it agrees with a right first guess than with a wrong one."""
        if not self.is_measured:
            return ASSUMED_ODDS
        with_right = (self.agrees.right + 1) / (self.first_guesses.right + 2)
        with_wrong = (self.agrees.wrong + 1) / (self.first_guesses.wrong + 2)
        return max(1.0, with_right / with_wrong) if self.agrees.right else 1.0

    def confidence(self, finding: Finding, of_first_guess: float) -> float:
        """Return the chance that the assistant's reading is right."""
        if finding == "agrees":
            weight = of_first_guess * self.odds_of_agreement
            return min(0.999, weight / (weight + 1 - of_first_guess))
        if finding == "own_plan":
            return self.own_plan.at_least()
        # A plan is no worse for being in the beam, so its own plans count for these too.
        return max(self.other_reading.at_least(), (self.other_reading + self.own_plan).at_least())

    def save(self, assistant: Assistant, checkpoint: str) -> Path:
        path = _file(assistant, checkpoint)
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, self.model_dump_json(indent=2) + "\n")
        return path

    @classmethod
    def load(cls, assistant: Assistant, checkpoint: str) -> Trust:
        path = _file(assistant, checkpoint)
        try:
            return cls.model_validate_json(path.read_bytes()) if path.is_file() else cls()
        except ValidationError as error:
            raise UserError(f"{path} cannot be read. Calibrate the assistant again.") from error


def _file(assistant: Assistant, checkpoint: str) -> Path:
    """A measurement holds for one model on one server, under one prompt."""
    measured = json.dumps([assistant.model, assistant.url, script()["rules"], script()["examples"]])
    return home() / "assistants" / f"{checkpoint}-{hashlib.sha256(measured.encode()).hexdigest()[:16]}.json"
