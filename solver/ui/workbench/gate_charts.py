"""Whether the confidence can be trusted on this run, and what another threshold would do."""

from statistics import fmean, mode

import streamlit as st

from solver.evaluation.record import Record
from solver.evaluation.scoring import BINS, confidence_bin
from solver.ui.markup import note, paragraph, title
from solver.ui.session import tell
from solver.ui.workbench.charts import curve, paired_histogram
from solver.ui.workbench.focus import Focus, Group, show_clickable

_POINTS = 25


def _passes(record: Record, threshold: float) -> bool:
    return record.answered if record.threshold is None else record.confidence >= threshold


def _show_slider(focus: Focus, records: list[tuple[int, Record]]) -> None:
    own = mode([record.threshold for record in focus.run.records if record.threshold is not None] or [1.0])
    key = f"threshold-{focus.run.name}"
    threshold = st.slider(
        tell("gate.threshold"), 0.0, 1.0, own, 0.001, "%.3f", key=key, persist_state="session"
    )
    passed = [record.right for _, record in records if _passes(record, threshold)]
    precision = f"{fmean(passed):.1%}" if passed else "–"
    paragraph(tell("bench.at_threshold", coverage=f"{len(passed) / len(records):.1%}", precision=precision))
    with st.container(horizontal=True):
        for name, right in (("let_through", False), ("held_back", True)):
            members = [i for i, r in records if r.right == right != _passes(r, threshold)]
            group = Group(f"{tell(f'bench.{name}')} ({threshold:.3f})", members)
            label = f"{tell(f'bench.{name}')} · {len(members):,}"
            st.button(label, name, disabled=not members, on_click=focus.narrow, args=(group, "all"))
    note("bench.threshold_help")


def _show_risk(focus: Focus, records: list[tuple[int, Record]]) -> None:
    ranked = sorted((record.confidence for _, record in records if _passes(record, 0)), reverse=True)
    steps = {ranked[(len(ranked) - 1) * step // _POINTS] for step in range(1, _POINTS + 1) if ranked}
    groups, points = [], []
    for threshold in sorted(steps, reverse=True):
        passed = [(index, record) for index, record in records if _passes(record, threshold)]
        groups.append(Group(f"{tell('bench.confidence')} ≥ {threshold:.3f}", [index for index, _ in passed]))
        points.append((len(passed) / len(records), fmean(not record.right for _, record in passed)))
    title("bench.risk")
    show_clickable(
        curve(points, (tell("bench.coverage"), tell("bench.wrong_share"))), groups, focus, "risk", 240
    )
    note("bench.risk_help")


def show_gate_charts(focus: Focus) -> None:
    records = focus.records()
    _show_slider(focus, records)
    _show_risk(focus, records)
    names = [
        f"{tell('bench.confidence')} {place / BINS:.1f}–{(place + 1) / BINS:.1f}" for place in range(BINS)
    ]
    bins = [[(i, r) for i, r in records if confidence_bin(r.confidence) == place] for place in range(BINS)]
    groups = [Group(name, [i for i, _ in some]) for name, some in zip(names, bins, strict=True) if some]
    points = [
        (fmean(r.confidence for _, r in some), fmean(r.right for _, r in some)) for some in bins if some
    ]
    title("bench.reliability")
    figure = curve(points, (tell("bench.confidence"), tell("bench.accuracy")), diagonal=True)
    show_clickable(figure, groups, focus, "reliability", 260, "all")
    note("bench.reliability_help")
    kinds = tell("bench.right"), tell("bench.wrong")
    groups = [
        Group(f"{kind} · {name}", [i for i, r in some if r.right == right])
        for kind, right in zip(kinds, (True, False), strict=True)
        for name, some in zip(names, bins, strict=True)
    ]
    counts = [len(group.members) for group in groups]
    title("bench.histogram")
    show_clickable(
        paired_histogram(counts[:BINS], counts[BINS:], kinds), groups, focus, "histogram", 220, "all"
    )
    note("bench.histogram_help")
