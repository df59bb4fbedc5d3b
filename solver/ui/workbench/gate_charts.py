"""Whether the confidence can be trusted on this run, and what another threshold would do."""

from statistics import fmean, mode

import streamlit as st

from solver.evaluation.filters import passes
from solver.evaluation.record import Record
from solver.evaluation.scoring import BINS, confidence_bin
from solver.ui.markup import note, paragraph, title
from solver.ui.session import tell
from solver.ui.workbench.charts import curve, paired_histogram
from solver.ui.workbench.focus import Focus, show_clickable

_POINTS = 25


def _show_slider(focus: Focus, records: list[tuple[int, Record]]) -> None:
    own = mode([record.threshold for record in focus.run.records if record.threshold is not None] or [1.0])
    key = f"threshold-{focus.run.name}"
    threshold = st.slider(
        tell("gate.threshold"), 0.0, 1.0, own, 0.001, "%.3f", key=key, persist_state="session"
    )
    passed = [record.right for _, record in records if passes(record, threshold)]
    precision = f"{fmean(passed):.1%}" if passed else "–"
    paragraph(tell("bench.at_threshold", coverage=f"{len(passed) / len(records):.1%}", precision=precision))
    with st.container(horizontal=True):
        for name, right in (("let_through", False), ("held_back", True)):
            count = sum(r.right == right != passes(r, threshold) for _, r in records)
            label, added = f"{tell(f'bench.{name}')} · {count:,}", f"{name}:{threshold:.3f}"
            st.button(label, name, disabled=not count, on_click=focus.narrow, args=(added, "all"))
    note("bench.threshold_help")


def _show_risk(focus: Focus, records: list[tuple[int, Record]]) -> None:
    ranked = sorted((record.confidence for _, record in records if passes(record, 0)), reverse=True)
    steps = {ranked[(len(ranked) - 1) * step // _POINTS] for step in range(1, _POINTS + 1) if ranked}
    filters, points = [], []
    for threshold in sorted(steps, reverse=True):
        passed = [(index, record) for index, record in records if passes(record, threshold)]
        filters.append(f"passing:{threshold:.4f}")
        points.append((len(passed) / len(records), fmean(not record.right for _, record in passed)))
    title("bench.risk")
    show_clickable(
        curve(points, (tell("bench.coverage"), tell("bench.wrong_share"))), filters, focus, "risk", 240
    )
    note("bench.risk_help")


def show_gate_charts(focus: Focus) -> None:
    records = focus.records()
    _show_slider(focus, records)
    _show_risk(focus, records)
    bins = [[r for _, r in records if confidence_bin(r.confidence) == place] for place in range(BINS)]
    points = [(fmean(r.confidence for r in some), fmean(r.right for r in some)) for some in bins if some]
    title("bench.reliability")
    figure = curve(points, (tell("bench.confidence"), tell("bench.accuracy")), diagonal=True)
    filters = [f"bin:{place}" for place, some in enumerate(bins) if some]
    show_clickable(figure, filters, focus, "reliability", 260, "all")
    note("bench.reliability_help")
    right, wrong = ([sum(r.right == kind for r in some) for some in bins] for kind in (True, False))
    title("bench.histogram")
    figure = paired_histogram(right, wrong, (tell("bench.right"), tell("bench.wrong")))
    filters = [f"{kind}:{place}" for kind in ("right", "wrong") for place in range(BINS)]
    show_clickable(figure, filters, focus, "histogram", 220, "all")
    note("bench.histogram_help")
