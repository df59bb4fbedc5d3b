"""What is known about one quantity or one intermediate result."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from solver.languages import rules_for
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Fact


@dataclass(frozen=True)
class Name:
    """A key under [name] in the wording, and the story's words that fill it."""

    key: str
    details: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Sense(Fact):
    """A fact of the story, or what a step makes of two."""

    name: Name | None = None
    why: StepKind | None = None
    partial: bool = False  # half of a formula, which a textbook does not write as a step
    clash: bool = False  # the operation goes against the story's words or units

    def becomes(self, why: StepKind | None, name: Name | None, **changes: Any) -> Sense:
        """The same kind of thing with another value, to which the story's clause no longer applies."""
        fresh: dict[str, Any] = {"quote": "", "clause": "", "event": "", "sign": 0}
        fresh |= dict.fromkeys(("partial", "clash", "final"), False)
        return replace(self, **{**fresh, "why": why, "name": name, **changes})


def named(key: str, **details: str) -> Name | None:
    """No name, unless the story gave every word of it."""
    return Name(key, details) if all(details.values()) else None


def apart(first: Sense, second: Sense) -> tuple[str, str, str] | None:
    """What tells two amounts apart (thing, owner or place), and its value for each."""
    for feature in ("thing", "owner", "place"):
        a, b = getattr(first, feature), getattr(second, feature)
        if any(rules_for(words).words.is_pronoun(words) for words in (a, b)):
            continue  # "she" may well be the other one
        if a and b and a.lower() != b.lower() and not (feature == "thing" and (a in b or b in a)):
            return feature, a, b
    return None
