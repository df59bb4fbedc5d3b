"""The Errors page: a run's scores, its charts beside its problems, or one opened problem."""

import streamlit as st

from solver.evaluation.probes import probe, probe_counts
from solver.evaluation.scoring import scores
from solver.ui.figures import show_figure
from solver.ui.markup import figures, listing, note
from solver.ui.session import tell
from solver.ui.workbench.address import Address
from solver.ui.workbench.breakdown import show_causes, show_tokens
from solver.ui.workbench.charts import rows_height, share_bars
from solver.ui.workbench.focus import Focus, show_filters
from solver.ui.workbench.gate_charts import show_gate_charts
from solver.ui.workbench.live import live_lab, show_tools
from solver.ui.workbench.problem import show_record, show_remarks
from solver.ui.workbench.problem_list import (
    listed_problems,
    show_list_controls,
    show_problem_list,
    show_stepping,
)
from solver.ui.workbench.runs import pick_run, show_starting

_PROBED = 30


def _show_scores(focus: Focus) -> None:
    found = scores([record for _, record in focus.records()])
    shares = [
        (tell(f"bench.{name}"), f"{found[name]:.1%}", "{:.1%}–{:.1%}".format(*found["intervals"][name]))
        for name in ("accuracy", "precision", "coverage")
        if found[name] is not None
    ]
    header = focus.run.header
    count = tell("bench.problems"), f"{found['n']:,}", f"{header.source} · {header.model_hash[:8]}"
    figures([count, *shares, (tell("bench.calibration"), f"{found['calibration_error']:.3f}", "")])


def _show_probes(focus: Focus) -> None:
    texts = [record.example.text for _, record in focus.records()[:_PROBED]]
    note("bench.probes_help", count=len(texts))
    key = focus.run.header, texts
    if st.button(tell("bench.probe"), "probe", type="primary"):
        with st.spinner(tell("page.working")):
            st.session_state.probed = key, list(probe(live_lab(focus.run).solver, texts))
    made_for, results = st.session_state.get("probed", (None, []))
    if made_for != key or not results:
        return
    counts = {name: count for name, count in probe_counts(results).items() if count[1]}
    bars = share_bars([tell(f"probe.{name}") for name in counts], list(counts.values()))
    names = list(counts)

    def choose() -> None:
        points = st.session_state.probes["selection"]["points"]
        st.session_state.probe_shown = names[points[0]["customdata"]] if points else None

    show_figure(bars, "probes", rows_height(len(counts)), choose)
    failed = [r for r in results if not r.held and st.session_state.get("probe_shown") in (None, r.probe)]
    listing([(tell(f"probe.{r.probe}"), r.changed, f"{r.before} ⇒ {r.after}") for r in failed], tight=[0])


_VIEWS = {"causes": show_causes, "tokens": show_tokens, "gate": show_gate_charts, "probes": _show_probes}


def show_errors() -> None:
    address = Address("errors")
    left, right = st.columns([3, 1], vertical_alignment="bottom")
    with right.popover(
        tell("bench.new_run"), width="stretch", key=f"new-run-{st.session_state.get('started')}"
    ):
        show_starting(address)
    with left:
        focus = Focus(address, pick_run(address, "run", tell("bench.run")))
    if focus.opened is not None:
        record = focus.run.records[focus.opened]
        show_stepping(focus, listed_problems(focus)[0])
        show_record(record)
        show_remarks(record)
        show_tools(focus.run, record)
        return
    _show_scores(focus)
    show_filters(focus)
    left, right = st.columns([6, 5], gap="large")
    with left:
        view = address.switch("view", list(_VIEWS))
        if focus.indices:
            _VIEWS[view](focus)
    with right:
        show_list_controls(focus)
        show_problem_list(focus)
