"""The bookkeeping of a ledger: each amount with the formula that finds it from the story's numbers."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import add, floordiv, mul, sub

_OPERATIONS = {"+": add, "-": sub, "*": mul, "/": floordiv}
OPPOSITE = {"+": "-", "-": "+"}


@dataclass(frozen=True)
class Amount:
    value: int
    formula: str | None = None  # None where the story does not settle it

    def by(self, operator: str, other: Amount) -> Amount:
        formula = self.formula and other.formula and f"({self.formula}{operator}{other.formula})"
        return Amount(_OPERATIONS[operator](self.value, other.value), formula)


@dataclass
class Event:
    verb: str
    sign: str
    amount: Amount


@dataclass
class Account:
    """One holder's stock of one thing. Both are places in the scene's lists."""

    who: int
    what: int
    first: Amount = Amount(0)
    now: Amount = Amount(0)
    events: list[Event] = field(default_factory=list)

    def respect(self, other: Account) -> str | None:
        """Return the respect in which two accounts differ, if there is just one."""
        differing = [name for name in ("who", "what") if getattr(self, name) != getattr(other, name)]
        return differing[0] if len(differing) == 1 else None

    def work_back(self) -> None:
        """Find an untold event, or else the start, from the end."""
        earlier, after = list(self.events), self.now
        while earlier and earlier[-1].amount.formula:
            event = earlier.pop()
            after = after.by(OPPOSITE[event.sign], event.amount)
        if not earlier:
            self.first = after
            return
        untold, before = earlier.pop(), self.first
        for event in earlier:
            before = before.by(event.sign, event.amount)
        untold.amount = after.by("-", before) if untold.sign == "+" else before.by("-", after)
