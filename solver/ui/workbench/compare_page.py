"""The Compare page: two runs over the same problems, or two models on one."""

from functools import partial

import streamlit as st

from solver.evaluation.comparing import Paired, Unpaired, compare
from solver.evaluation.run_file import Run, newest_pair
from solver.ui.errors import errors_shown
from solver.ui.labs import lab_for
from solver.ui.markup import banner, figures, listing, note, open_row, paragraph
from solver.ui.session import choice, tell
from solver.ui.visitor import own_shelf
from solver.ui.workbench.breakdown import pick_slice, value_name
from solver.ui.workbench.charts import difference_points, rows_height
from solver.ui.workbench.focus import Focus, Group, focus_on, show_clickable, show_filters
from solver.ui.workbench.live import show_outcome
from solver.ui.workbench.problem import show_remarks, show_text, show_trees
from solver.ui.workbench.problem_list import show_paging, show_stepping, verdict_of
from solver.ui.workbench.runs import pick_model, pick_run


def _interval(pair: Paired) -> str:
    return "{:+.1f} … {:+.1f}".format(*(100 * end for end in pair.interval))


def _p_value(pair: Paired) -> str:
    return f"{pair.p_value:.3f}" if pair.p_value >= 0.001 else "< 0.001"


def _show_pair(first: Run, second: Run, index: int) -> None:
    before, after = first.records[index], second.records[index]
    show_text(after)
    rows = [(run.name, verdict_of(r), "; ".join(r.answers)) for run, r in ((first, before), (second, after))]
    listing(
        [*rows, (tell("bench.gold"), "; ".join(after.example.equations), "; ".join(after.example.answers))]
    )
    trees = [
        (run.name, r.predicted, None if r.right else r.divergence)
        for run, r in ((first, before), (second, after))
    ]
    show_trees([*trees, (tell("bench.gold_tree"), after.gold, None)])
    show_remarks(after)


def _show_slices(focus: Focus, slices: dict[str, dict[str, Paired]]) -> None:
    name = pick_slice("compare-slice")
    labels, pairs = list(map(value_name, slices[name])), list(slices[name].values())
    groups = [
        Group(f"{tell(f'slice.{name}')} · {v}", p.fixed + p.broken)
        for v, p in zip(labels, pairs, strict=True)
    ]
    figure = difference_points(labels, [p.difference for p in pairs], [p.interval for p in pairs])
    show_clickable(figure, groups, focus, "differences", rows_height(len(pairs)))
    note("bench.differences_help")
    rows = [
        (
            label,
            f"{p.n:,}",
            f"{p.first:.1%} → {p.second:.1%}",
            f"+{len(p.fixed)} −{len(p.broken)}",
            _interval(p),
            _p_value(p),
        )
        for label, p in zip(labels, pairs, strict=True)
    ]
    header = ["", "n", *(tell(f"bench.{key}") for key in ("accuracy", "changed", "interval")), "p"]
    with st.container(key="paired"):
        listing(rows, header, tight=range(1, len(header)))


def show_two_runs() -> None:
    chosen = "first-run" in st.session_state and "second-run" in st.session_state
    earlier, later = (None if chosen else newest_pair(own_shelf())) or ("", "")
    left, right = st.columns(2)
    with left:
        first = pick_run(tell("bench.first_run"), "first-run", earlier)
    with right:
        second = pick_run(tell("bench.second_run"), "second-run", later)
    try:
        overall, slices = compare(first, second)
    except Unpaired:
        banner("unsure", tell("bench.unpaired", first=first.header.source, second=second.header.source))
        return
    focus = focus_on(second, f"compared-{first.name}")
    if focus.opened is not None:
        show_stepping(focus, st.session_state.changed)
        _show_pair(first, second, focus.opened)
        return
    figures(
        [
            (tell("bench.accuracy"), f"{overall.first:.1%} → {overall.second:.1%}", f"n = {overall.n:,}"),
            (tell("bench.difference"), f"{100 * overall.difference:+.1f}", _interval(overall)),
            (tell("bench.fixed"), f"{len(overall.fixed):,}", ""),
            (tell("bench.broken"), f"{len(overall.broken):,}", ""),
            (tell("bench.mcnemar"), _p_value(overall), ""),
        ]
    )
    paragraph(tell("bench.real" if overall.p_value < 0.05 else "bench.noise"))
    show_filters(focus)
    left, right = st.columns([6, 5], gap="large")
    with left:
        _show_slices(focus, slices)
    with right:
        kind, in_view = choice("change", ("broken", "fixed"), "bench"), set(focus.indices())
        st.session_state.changed = [index for index in getattr(overall, kind) if index in in_view]
        page = show_paging(focus, st.session_state.changed)
        with st.container(gap="xsmall"):
            for index in page:
                wrong = (second if kind == "broken" else first).records[index]
                tone = "unsure" if kind == "broken" else "answered"
                open_row(
                    index,
                    tone,
                    verdict_of(wrong),
                    wrong.example.text,
                    partial(setattr, focus, "opened", index),
                )


def show_two_models() -> None:
    with st.form("both", border=False):
        text = st.text_area(tell("page.problem"), key="compared-text", placeholder=tell("page.placeholder"))
        st.form_submit_button(tell("page.solve"), type="primary")
    for side, column in enumerate(st.columns(2, border=True)):
        with column:
            model = pick_model(tell("bench.model"), f"model-{side}")
            with errors_shown():
                if text.strip():
                    show_outcome(lab_for(model).solver.solve(text, trace=True))
