"""Ways to divide a run's problems. None depends on the model, so two runs divide alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from solver.evaluation.record import Record
from solver.evaluation.topics import TOPIC_NAMES

_LENGTHS = ("<20", "20–39", "40–59", "60+")


def _capped(field: str, most: int) -> tuple[tuple[str, ...], Callable[[Record], str]]:
    values = (*map(str, range(most)), f"{most}+", "no_gold")
    return values, lambda record: values[-1 if (n := getattr(record, field)) is None else min(n, most)]


def _length(record: Record) -> str:
    """In words. Chinese has about three characters to two words."""
    text = record.example.text
    han = sum("\u4e00" <= character <= "\u9fff" for character in text)
    return _LENGTHS[min(3, (2 * han // 3 or len(text.split())) // 20)]


SLICES: dict[str, tuple[tuple[str, ...], Callable[[Record], str]]] = {
    "operators": _capped("operators", 5),
    "unknowns": _capped("unknowns", 3),
    "length": (_LENGTHS, _length),
    "unused": _capped("unused", 2),
    "topic": (TOPIC_NAMES, lambda record: record.topic),
    "overlap": (
        ("seen", "unseen", "not_known"),
        lambda record: "not_known" if record.seen is None else "seen" if record.seen else "unseen",
    ),
}


def slice_of(name: str, records: Iterable[Record]) -> str:
    """Return one problem's slice. Runs may differ, as when only one had equations: the first value wins."""
    values, value_of = SLICES[name]
    return min(map(value_of, records), key=values.index)


def sliced(runs: Sequence[Sequence[Record]], indices: Iterable[int], name: str) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {value: [] for value in SLICES[name][0]}
    for index in indices:
        groups[slice_of(name, (records[index] for records in runs))].append(index)
    return {value: members for value, members in groups.items() if members}
