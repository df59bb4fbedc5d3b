"""Failures by cause, accuracy by slice, and the decoder's accuracy by token."""

from collections import Counter, defaultdict

import streamlit as st

from solver.evaluation.record import CAUSES, TOKEN_CLASSES
from solver.evaluation.slices import SLICES, sliced
from solver.ui.markup import note, title
from solver.ui.session import tell
from solver.ui.workbench.address import Address
from solver.ui.workbench.charts import confusion_cells, count_bars, rows_height, share_bars
from solver.ui.workbench.focus import Focus, show_clickable
from solver.ui.workbench.names import equation_name, value_name


def pick_slice(address: Address) -> str:
    names = {name: tell(f"slice.{name}") for name in SLICES}
    chosen, label = address.one_of("slice", list(names)), tell("bench.slice_by")
    st.selectbox(label, names, format_func=names.__getitem__, width=260, **address.bound("slice", chosen))
    return chosen


def show_causes(focus: Focus) -> None:
    records = focus.run.records
    found = Counter(record.cause for _, record in focus.records())
    causes = sorted(filter(found.get, CAUSES), key=lambda cause: -found[cause])
    title("bench.by_cause")
    if causes:
        figure = count_bars([tell(f"cause.{cause}") for cause in causes], [found[cause] for cause in causes])
        filters = [f"cause:{cause}" for cause in causes]
        show_clickable(figure, filters, focus, "causes", rows_height(len(causes)) - 24)
    note("bench.by_cause_help" if causes else "bench.no_failures")
    name = pick_slice(focus.address)
    slices = sliced([records], focus.indices, name)
    counts = [(sum(records[i].right for i in members), len(members)) for members in slices.values()]
    figure = share_bars(list(map(value_name, slices)), counts)
    show_clickable(figure, [f"{name}:{value}" for value in slices], focus, "slices", rows_height(len(slices)))
    note("bench.slices_help")


def _show_token_shares(focus: Focus, name: str, marks: dict[tuple[str, str], list[bool]]) -> None:
    """`marks` says of each token whether it is right, by its bar's label and filter."""
    title(f"bench.{name}")
    figure = share_bars([label for label, _ in marks], [(sum(each), len(each)) for each in marks.values()])
    show_clickable(figure, [text for _, text in marks], focus, name, rows_height(len(marks)), "all")


def show_tokens(focus: Focus) -> None:
    nodes = [node for _, record in focus.records() for node in record.tokens]
    note("bench.tokens_help" if nodes else "bench.no_gold")
    if not nodes:
        return
    by_class: dict[tuple[str, str], list[bool]] = defaultdict(list)
    by_part: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for gold, _, right, _ in sorted(nodes, key=lambda node: TOKEN_CLASSES.index(node[0])):
        by_class[value_name(gold), f"token:{gold}"].append(right)
    for _, _, right, part in sorted(nodes, key=lambda node: node[-1]):
        by_part[equation_name(part), f"equation:{part}"].append(right)
    _show_token_shares(focus, "by_class", by_class)
    _show_token_shares(focus, "by_equation", by_part)
    if confused := Counter((gold, likeliest) for gold, likeliest, right, _ in nodes if not right):
        title("bench.confusion")
        cells = {(TOKEN_CLASSES.index(a), TOKEN_CLASSES.index(b)): n for (a, b), n in confused.items()}
        figure = confusion_cells(list(map(value_name, TOKEN_CLASSES)), cells)
        show_clickable(figure, [f"confused:{a}:{b}" for a, b in confused], focus, "confusion", 400, "all")
        note("bench.confusion_help")
