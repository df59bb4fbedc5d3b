"""What may come of asking the assistant. Each code has a message under [assistant]."""

from typing import Literal

Finding = Literal["agrees", "other_reading", "own_plan"]
Cause = Literal[
    "timeout", "busy", "unreachable", "denied", "failed", "not_loaded",  # it gave no reply
    "empty", "cut_off", "unreadable", "untied", "unsolvable", "echoed",  # its reply is of no use
    "orders",  # it was not asked
]  # fmt: skip
NO_REPLY: tuple[Cause, ...] = ("timeout", "busy", "unreachable", "denied", "failed", "not_loaded")


class Fault(Exception):
    """It holds a code alone, since a server's own message may quote the key or the problem."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause
