"""What is known about one quantity or one intermediate result."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

ANY = "*"  # a rate whose "per what" is not stated: "$3 each"
_PRONOUNS = frozenset(["he", "she", "they", "it", "we", "you", "i"])


class Role(Enum):
    UNKNOWN = auto()
    CONSTANT = auto()
    AMOUNT = auto()
    RATE = auto()  # so much for each `per`
    GAP = auto()  # `owner` exceeds `other` by this amount, or falls short
    CHANGE = auto()  # the same, as a share of `other`
    SHARE = auto()  # `owner` is this share or multiple of `other`
    PARTS = auto()  # a term of a ratio


@dataclass(frozen=True)
class Name:
    """A key under [name] in the wording, and the story's words that fill it."""

    key: str
    details: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Sense:
    role: Role = Role.UNKNOWN
    unit: str = ""
    per: str = ""
    form: str = "fraction"  # of a share: fraction, percent or multiple
    sign: int = 0  # more or less in a comparison; gain or loss in an event
    tag: str = ""  # a special part, such as radius, interest, or a constant's value

    # The story's words, as typed.
    thing: str = ""  # what is counted
    owner: str = ""  # whose it is, or when
    place: str = ""  # "in the morning"
    other: str = ""  # what it is compared with
    verb: str = ""
    quote: str = ""  # the number with its unit
    clause: str = ""
    owner_name: str = ""  # the two sides of a comparison, worded as goals
    other_name: str = ""

    whole: bool = False  # said to be a total
    final: bool = False  # said to be what is left, or how things end

    # Set on results only.
    name: Name | None = None
    why: str = ""  # a key under [why]
    partial: bool = False  # half of a formula, which a textbook does not write as a step
    clash: bool = False  # the operation goes against the story's words or units

    def is_about(self, party: str) -> bool:
        own = [word.lower() for word in (self.owner, self.thing) if word]
        return bool(party) and any(word in party.lower() or party.lower() in word for word in own)

    def becomes(self, why: str, name: Name | None, **changes: Any) -> Sense:
        """The same kind of thing with another value, to which the story's clause no longer applies."""
        fresh = {"quote": "", "clause": "", "sign": 0, "partial": False, "clash": False, "final": False}
        return replace(self, **{**fresh, "why": why, "name": name, **changes})


def named(key: str, **details: str) -> Name | None:
    """No name, unless the story gave every word of it."""
    return Name(key, details) if all(details.values()) else None


def apart(first: Sense, second: Sense) -> tuple[str, str, str] | None:
    """What tells two amounts apart (thing, owner or place), and its value for each."""
    for feature in ("thing", "owner", "place"):
        a, b = getattr(first, feature), getattr(second, feature)
        if {a.lower(), b.lower()} & _PRONOUNS:
            continue  # "she" may well be the other one
        if a and b and a.lower() != b.lower() and not (feature == "thing" and (a in b or b in a)):
            return feature, a, b
    return None
