"""Bar models (线段图) for the relations that have one. What a step finds is marked "?", never shown."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from solver.meaning.sense import Sense
from solver.meaning.step_kinds import StepKind
from solver.solution import Bar, Segment
from solver.story.fact import Role

_ASKED = "?"
_MOST_PARTS = 10


@dataclass(frozen=True)
class Operand:
    sense: Sense
    value: Fraction
    text: str

    @property
    def name(self) -> str:
        return self.sense.owner or self.sense.thing


def _known(operand: Operand) -> Segment:
    return Segment(float(operand.value), operand.text, "known")


def _asked(value: Fraction) -> Segment:
    return Segment(float(value), _ASKED, "asked")


def bar_model(why: StepKind | None, a: Operand, b: Operand, value: Fraction) -> tuple[Bar, ...]:
    if not all(1e-9 < number < 1e12 for number in (a.value, b.value, value)):
        return ()
    if a.sense.role in (Role.GAP, Role.SHARE, Role.CHANGE) and b.sense.role in (Role.AMOUNT, Role.RATE):
        a, b = b, a
    if why in (StepKind.TOTAL, StepKind.GAIN, StepKind.LOSS, StepKind.UNDO, StepKind.REST):
        if value > a.value:
            return (Bar("", (_known(a), _known(b)), _ASKED),)
        return (Bar("", (_known(b), _asked(value)), a.text),)
    if why in (StepKind.LARGER, StepKind.SMALLER, StepKind.DIFFERENCE):
        return _comparison(why, a, b, value)
    if (
        why in (StepKind.TIMES, StepKind.BASE_OF_TIMES, StepKind.SHARE_OF, StepKind.BASE_OF_SHARE)
        and b.sense.role == Role.SHARE
    ):
        return _share(why, a, b, value)
    return ()


def _comparison(why: StepKind, a: Operand, b: Operand, value: Fraction) -> tuple[Bar, ...]:
    if why == StepKind.DIFFERENCE:
        names = (a.name, b.name) if a.name != b.name else (a.sense.thing, b.sense.thing)
        short = (_known(b), Segment(float(value), _ASKED, "gap"))
        return Bar(names[0], (_known(a),), ""), Bar(names[1], short, "")
    gap = b.sense
    known, found = (
        (gap.other, gap.owner) if (why == StepKind.LARGER) == (gap.sign > 0) else (gap.owner, gap.other)
    )
    if why == StepKind.LARGER:
        longer = (Segment(float(a.value), "", "known"), _known(b))
        return Bar(known, (_known(a),), ""), Bar(found, longer, _ASKED)
    shorter = (_asked(value), Segment(float(b.value), b.text, "gap"))
    return Bar(known, (_known(a),), ""), Bar(found, shorter, "")


def _share(why: StepKind, amount: Operand, share: Operand, value: Fraction) -> tuple[Bar, ...]:
    """The base is cut into equal parts where there are few, and the share takes some of them."""
    taken, parts = share.value.as_integer_ratio()
    finds_base = why in (StepKind.BASE_OF_TIMES, StepKind.BASE_OF_SHARE)
    base_label, part_label = (_ASKED, amount.text) if finds_base else (amount.text, _ASKED)
    few = max(taken, parts) <= _MOST_PARTS
    sizes = ([1.0] * parts, [1.0] * taken) if few else ([1.0], [float(share.value)])
    base = tuple(Segment(size, "", "asked" if finds_base else "known") for size in sizes[0])
    part = tuple(Segment(size, "", "known" if finds_base else "asked") for size in sizes[1])
    return Bar(share.sense.other, base, base_label), Bar(
        share.sense.owner, part, f"{part_label} (× {share.text})"
    )
