"""A bound on the work of one request. It counts and does not time, so all machines refuse alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from solver.limits import Refusal

# In operations on small fractions. The whole allowance takes about a second.
_ALLOWANCE = 200_000
SURD, LINEAR_SYSTEM, RESULTANT = 60, 200, 25_000

_left: ContextVar[int | None] = ContextVar("effort_left", default=None)


@contextmanager
def bounded_effort() -> Iterator[None]:
    """An inner use shares the outer allowance, so that parts and options cannot multiply it."""
    if _left.get() is not None:
        yield
        return
    token = _left.set(_ALLOWANCE)
    try:
        yield
    finally:
        _left.reset(token)


def spend(cost: int) -> None:
    """Raise `Refusal` once the allowance is spent. Outside `bounded_effort`, nothing is counted."""
    if (left := _left.get()) is not None:
        if left < cost:
            _left.set(0)
            raise Refusal("too_much_work")
        _left.set(left - cost)
