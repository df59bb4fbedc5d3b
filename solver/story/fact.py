"""What a story says about one of its quantities."""

from dataclasses import dataclass
from enum import Enum, auto

ANY = "*"  # a rate whose "per what" is not stated: "$3 each"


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
class Fact:
    role: Role = Role.UNKNOWN
    unit: str = ""
    per: str = ""
    form: str = "fraction"  # of a share: fraction, percent or multiple
    sign: int = 0  # more or less in a comparison; gain or loss in an event
    may_gain: bool = False  # work that can add to a stock, such as buying or making
    tag: str = ""  # a special part, such as radius, interest, or a constant's value

    # The story's words, as typed.
    thing: str = ""  # what is counted
    owner: str = ""  # whose it is, or when
    place: str = ""  # "in the morning"
    other: str = ""  # what it is compared with
    verb: str = ""
    quote: str = ""  # the number with its unit
    clause: str = ""
    event: str = ""  # the part of the clause that says what happened
    each: str = ""  # the one thing that a rate is for: "bag of rice"
    owner_name: str = ""  # the two sides of a comparison, worded as goals
    other_name: str = ""

    whole: bool = False  # said to be a total
    final: bool = False  # said to be what is left, or how things end

    def is_about(self, party: str) -> bool:
        own = [word.lower() for word in (self.owner, self.thing) if word]
        return bool(party) and any(word in party.lower() or party.lower() in word for word in own)
