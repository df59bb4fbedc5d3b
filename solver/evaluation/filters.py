"""Ways to pick some of a run's problems. Each is a short text for an address, such as `cause:ranking`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence

from solver.evaluation.record import CAUSES, TOKEN_CLASSES, Record
from solver.evaluation.scoring import confidence_bin
from solver.evaluation.slices import SLICES, slice_of

_SHARE = r"0\.[0-9]{1,4}|1\.0{1,4}"


def passes(record: Record, threshold: float) -> bool:
    return record.answered if record.threshold is None else record.confidence >= threshold


def _one_of(values: Iterable[str]) -> str:
    return "|".join(map(re.escape, values))


def _wrong_tokens(record: Record) -> list[tuple[str, str, int]]:
    return [(gold, likeliest, part) for gold, likeliest, right, part in record.tokens if not right]


def _in_bin(record: Record, place: str) -> bool:
    return confidence_bin(record.confidence) == int(place)


_CLASS = f"(?:{_one_of(TOKEN_CLASSES)})"
# For each kind of filter, the pattern of its value and its test.
_KINDS: dict[str, tuple[str, Callable[[Record, str], bool]]] = {
    "cause": (_one_of(CAUSES), lambda r, value: r.cause == value),
    "token": (_CLASS, lambda r, value: any(gold == value for gold, _, _ in _wrong_tokens(r))),
    "equation": ("[0-9]", lambda r, value: any(part == int(value) for *_, part in _wrong_tokens(r))),
    "confused": (
        f"{_CLASS}:{_CLASS}",
        lambda r, value: any(f"{a}:{b}" == value for a, b, _ in _wrong_tokens(r)),
    ),
    "passing": (_SHARE, lambda r, value: passes(r, float(value))),
    "let_through": (_SHARE, lambda r, value: not r.right and passes(r, float(value))),
    "held_back": (_SHARE, lambda r, value: r.right and not passes(r, float(value))),
    "bin": ("[0-9]", _in_bin),
    "right": ("[0-9]", lambda r, value: r.right and _in_bin(r, value)),
    "wrong": ("[0-9]", lambda r, value: not r.right and _in_bin(r, value)),
}


def is_filter(text: str) -> bool:
    kind, _, value = text.partition(":")
    if kind in SLICES:
        return value in SLICES[kind][0]
    return kind in _KINDS and re.fullmatch(_KINDS[kind][0], value) is not None


def filtered(runs: Sequence[Sequence[Record]], filters: Iterable[str]) -> list[int]:
    """Return the positions of the scored problems that pass every filter. Outcomes are the last run's."""
    indices = [index for index, record in enumerate(runs[-1]) if record.scored]
    for kind, _, value in (text.partition(":") for text in filters):
        if kind in SLICES:
            indices = [i for i in indices if slice_of(kind, (records[i] for records in runs)) == value]
        else:
            indices = [i for i in indices if _KINDS[kind][1](runs[-1][i], value)]
    return indices
