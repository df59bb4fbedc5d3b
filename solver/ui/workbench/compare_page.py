"""The Compare page: two runs over the same problems, or two models on one."""

from functools import partial

import streamlit as st

from solver.evaluation.comparing import LEVEL, Paired, Unpaired, compare
from solver.evaluation.run_file import Run, newest_pair
from solver.ui.errors import errors_shown
from solver.ui.markup import banner, figures, listing, note, open_row, paragraph
from solver.ui.session import tell
from solver.ui.visitor import own_shelf
from solver.ui.workbench.address import Address
from solver.ui.workbench.breakdown import pick_slice
from solver.ui.workbench.charts import difference_points, rows_height
from solver.ui.workbench.focus import Focus, show_clickable, show_filters
from solver.ui.workbench.live import show_outcome
from solver.ui.workbench.names import value_name, verdict_of
from solver.ui.workbench.problem import show_remarks, show_text, show_trees
from solver.ui.workbench.problem_list import show_paging, show_stepping
from solver.ui.workbench.runs import pick_lab, pick_run

_CHANGES = ("broken", "fixed")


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
    show_trees([*trees, (tell("bench.gold_tree"), after.gold or before.gold, None)])
    show_remarks(after)


def _show_slices(focus: Focus, slices: dict[str, dict[str, Paired]]) -> None:
    name = pick_slice(focus.address)
    labels, pairs = list(map(value_name, slices[name])), list(slices[name].values())
    filters = [f"{name}:{value}" for value in slices[name]]
    figure = difference_points(labels, [p.difference for p in pairs], [p.interval for p in pairs])
    show_clickable(figure, filters, focus, "differences", rows_height(len(pairs)))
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


def _changed(focus: Focus, overall: Paired) -> tuple[str, list[int]]:
    kind, in_view = focus.address.one_of("change", _CHANGES), set(focus.indices)
    return kind, [index for index in getattr(overall, kind) if index in in_view]


def _show_changed(focus: Focus, overall: Paired) -> None:
    focus.address.switch("change", _CHANGES, page=None)
    kind, changed = _changed(focus, overall)
    why_none = tell("bench.none_of_kind", count=f"{len(focus.indices):,}", kind=tell(f"bench.{kind}"))
    page = show_paging(focus, changed, why_none if focus.indices else tell("bench.none_in_view"))
    failing, tone = (focus.runs[1], "unsure") if kind == "broken" else (focus.runs[0], "answered")
    with st.container(gap="xsmall"):
        for index in page:
            wrong = failing.records[index]
            open_row(index, tone, verdict_of(wrong), wrong.example.text, partial(focus.open, index))


def show_two_runs() -> None:
    address = Address("compare")
    earlier, later = newest_pair(own_shelf()) or ("", "")
    left, right = st.columns(2)
    with left:
        first = pick_run(address, "first", tell("bench.first_run"), earlier)
    with right:
        second = pick_run(address, "second", tell("bench.second_run"), later)
    try:
        overall, slices = compare(first, second)
    except Unpaired:
        banner("unsure", tell("bench.unpaired", first=first.header.source, second=second.header.source))
        return
    focus = Focus(address, first, second)
    if focus.opened is not None:
        show_stepping(focus, _changed(focus, overall)[1])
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
    paragraph(tell("bench.real" if overall.p_value < LEVEL else "bench.noise"))
    show_filters(focus)
    left, right = st.columns([6, 5], gap="large")
    with left:
        _show_slices(focus, slices)
    with right:
        _show_changed(focus, overall)


def show_two_models() -> None:
    with st.form("both", border=False):
        text = st.text_area(tell("page.problem"), key="compared-text", placeholder=tell("page.placeholder"))
        st.form_submit_button(tell("page.solve"), type="primary")
    for side, column in enumerate(st.columns(2, border=True)):
        with column:
            lab = pick_lab(tell("bench.model"), f"model-{side}")
            with errors_shown():
                if text.strip():
                    show_outcome(lab().solver.solve(text, trace=True))
