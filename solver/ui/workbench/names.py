"""A run's codes in the words of the interface."""

from collections import defaultdict

from solver.evaluation.record import Record
from solver.evaluation.scoring import BINS
from solver.evaluation.slices import SLICES
from solver.evaluation.tags import WRONG_LABEL
from solver.resources import wording
from solver.ui.session import interface_language, tell


def value_name(value: str) -> str:
    """Numbers and signs stand for themselves."""
    words = wording(interface_language())
    return str(words["slice"].get(value) or words["topic"].get(value, value))


def equation_name(number: int) -> str:
    return tell("bench.equation", number=number) if number else tell("bench.asked")


def filter_name(text: str) -> str:
    kind, _, value = text.partition(":")
    match kind:
        case _ if kind in SLICES:
            return f"{tell(f'slice.{kind}')} · {value_name(value)}"
        case "cause":
            return tell(f"cause.{value}")
        case "token":
            return tell("bench.wrong_at", part=value_name(value))
        case "equation":
            return tell("bench.wrong_at", part=equation_name(int(value)))
        case "confused":
            return " → ".join(f"({value_name(name)})" for name in value.split(":"))
        case "passing":
            return f"{tell('bench.confidence')} ≥ {float(value):.3f}"
        case "let_through" | "held_back":
            return f"{tell(f'bench.{kind}')} ({float(value):.3f})"
    span = f"{tell('bench.confidence')} {int(value) / BINS:.1f}–{(int(value) + 1) / BINS:.1f}"
    return span if kind == "bin" else f"{tell(f'bench.{kind}')} · {span}"


def tag_name(tag: str) -> str:
    return tell("bench.gold_is_wrong") if tag == WRONG_LABEL else tag


def verdict_of(record: Record) -> str:
    outcome = (
        "bench.right" if record.right else f"cause.{record.cause}" if record.scored else "bench.unscored"
    )
    return f"{tell(outcome)} · {tell(f'status.{record.status}')} {record.confidence:.2f}"


def reason_of(record: Record) -> str:
    """An older run lacks the details of its reasons, and may have a reason that is no longer given."""
    sentence = wording(interface_language())["reason"].get(record.reason, "")
    return str(sentence.format_map(defaultdict(lambda: "…", record.details)))
