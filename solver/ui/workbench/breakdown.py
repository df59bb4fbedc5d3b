"""Failures by cause, accuracy by slice, and the decoder's accuracy by token."""

from collections import defaultdict

import streamlit as st

from solver.evaluation.record import CAUSES, TOKEN_CLASSES
from solver.evaluation.slices import SLICES, sliced
from solver.explain.wording import wording
from solver.ui.markup import note, title
from solver.ui.session import interface_language, tell
from solver.ui.workbench.charts import confusion_cells, count_bars, rows_height, share_bars
from solver.ui.workbench.focus import Focus, Group, show_clickable


def value_name(value: str) -> str:
    """Numbers and signs stand for themselves."""
    words = wording(interface_language())
    return str(words["slice"].get(value) or words["topic"].get(value, value))


def pick_slice(key: str) -> str:
    names = {name: tell(f"slice.{name}") for name in SLICES}
    label, widget = tell("bench.slice_by"), f"{key}-{interface_language()}"
    return st.selectbox(
        label, names, format_func=names.__getitem__, key=widget, persist_state="session", width=260
    )


def show_causes(focus: Focus) -> None:
    records, indices = focus.run.records, focus.indices()
    causes = [Group(tell(f"cause.{c}"), [i for i in indices if records[i].cause == c]) for c in CAUSES]
    causes = sorted((group for group in causes if group.members), key=lambda group: -len(group.members))
    title("bench.by_cause")
    if causes:
        figure = count_bars([group.label for group in causes], [len(group.members) for group in causes])
        show_clickable(figure, causes, focus, "causes", rows_height(len(causes)) - 24)
    note("bench.by_cause_help" if causes else "bench.no_failures")
    name = pick_slice("slice")
    slices = sliced(records, indices, name)
    groups = [Group(f"{tell(f'slice.{name}')} · {value_name(v)}", members) for v, members in slices.items()]
    counts = [(sum(records[i].right for i in members), len(members)) for members in slices.values()]
    show_clickable(
        share_bars(list(map(value_name, slices)), counts), groups, focus, "slices", rows_height(len(groups))
    )
    note("bench.slices_help")


def _show_token_shares(focus: Focus, name: str, marks: dict[str, list[tuple[int, bool]]]) -> None:
    title(f"bench.{name}")
    groups = [
        Group(tell("bench.wrong_at", part=label), sorted({index for index, right in pairs if not right}))
        for label, pairs in marks.items()
    ]
    counts = [(sum(right for _, right in pairs), len(pairs)) for pairs in marks.values()]
    show_clickable(share_bars(list(marks), counts), groups, focus, name, rows_height(len(groups)), "all")


def show_tokens(focus: Focus) -> None:
    nodes = [(index, *node) for index, record in focus.records() for node in record.tokens]
    note("bench.tokens_help" if nodes else "bench.no_gold")
    if not nodes:
        return
    by_class: dict[str, list[tuple[int, bool]]] = {value_name(name): [] for name in TOKEN_CLASSES}
    by_part: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    confused: dict[tuple[int, int], list[int]] = defaultdict(list)
    labels = list(by_class)
    for index, gold, likeliest, right, part in sorted(nodes, key=lambda node: node[-1]):
        by_class[labels[TOKEN_CLASSES.index(gold)]].append((index, right))
        by_part[tell("bench.equation", number=part) if part else tell("bench.asked")].append((index, right))
        if not right:
            confused[TOKEN_CLASSES.index(gold), TOKEN_CLASSES.index(likeliest)].append(index)
    _show_token_shares(focus, "by_class", {label: pairs for label, pairs in by_class.items() if pairs})
    _show_token_shares(focus, "by_equation", by_part)
    if confused:
        title("bench.confusion")
        groups = [
            Group(f"({labels[row]}) → ({labels[column]})", some) for (row, column), some in confused.items()
        ]
        figure = confusion_cells(labels, {cell: len(members) for cell, members in confused.items()})
        show_clickable(figure, groups, focus, "confusion", 400, "all")
        note("bench.confusion_help")
