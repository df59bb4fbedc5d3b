"""One problem of a run: the two trees, and the researcher's tags. It needs no model."""

from html import escape

import graphviz
import streamlit as st

from solver.evaluation.record import Record, Tree
from solver.evaluation.tags import WRONG_LABEL, Kind, Remarks
from solver.limits import MAX_CHARACTERS
from solver.ui.markup import banner, listing, note, paragraph, percent, title
from solver.ui.session import interface_language, tell
from solver.ui.tree import plain_tree
from solver.ui.visitor import own_shelf
from solver.ui.workbench.names import reason_of, tag_name, verdict_of


def _graph(tree: Tree, marked: int | None) -> graphviz.Digraph:
    names = {name: tell(f"token.{name}") for name in ("given", "also")}
    return plain_tree([(names.get(label, label), parent) for label, parent in tree.nodes], marked)


def show_trees(columns: list[tuple[str, Tree | None, int | None]]) -> None:
    for column, (heading, tree, marked) in zip(st.columns(len(columns), border=True), columns, strict=True):
        with column:
            st.html(f'<h2 class="panel-title">{escape(heading)}</h2>')
            if tree is None:
                note("bench.no_tree")
                continue
            paragraph(tree.formula)
            st.graphviz_chart(_graph(tree, marked))
            note("bench.log_probability", value=f"{tree.log_probability:.2f}")


def show_text(record: Record) -> None:
    st.html(f'<p class="story">{escape(record.example.text[: 2 * MAX_CHARACTERS])}</p>')


def show_record(record: Record) -> None:
    example = record.example
    show_text(record)
    causes = " ".join(tell(f"cause.{cause}_help") for cause in (record.cause, record.mistake) if cause)
    banner("answered" if record.right else "unsure", causes if record.scored else "", verdict_of(record))
    if record.part:
        paragraph(tell("bench.about_part", part=record.part))
    header = [tell(key) for key in ("set.id", "status.answer", "bench.gold", "bench.label", "bench.reason")]
    cells = (record.answers, example.answers, example.equations)
    listing([(example.id, *map("; ".join, cells), reason_of(record))], header)
    marked = None if record.right else record.divergence
    show_trees(
        [(tell("bench.predicted"), record.predicted, marked), (tell("bench.gold_tree"), record.gold, marked)]
    )
    if marked is not None and record.gold_probability is not None:
        paragraph(tell("bench.divergence", node=marked + 1, probability=percent(record.gold_probability)))


def _add(remarks: Remarks, text: str, kind: Kind, key: str) -> None:
    if remark := (st.session_state[key] or "").strip():
        remarks.add(text, kind, remark)
    st.session_state[key] = None if kind == "tag" else ""


def show_remarks(record: Record) -> None:
    text, remarks = record.example.text, Remarks(own_shelf())
    title("bench.remarks")
    kinds: tuple[Kind, ...] = ("tag", "note")
    for column, kind in zip(st.columns([2, 3]), kinds, strict=True):
        with column:
            key, label = f"new-{kind}-{interface_language()}", tell(f"bench.add_{kind}")
            if kind == "tag":
                known = list(map(tag_name, dict.fromkeys([WRONG_LABEL, *remarks.tags()])))
                st.selectbox(label, known, None, key=key, accept_new_options=True, placeholder="",
                             on_change=_add, args=(remarks, text, kind, key))  # fmt: skip
            else:
                st.text_input(label, key=key, on_change=_add, args=(remarks, text, kind, key))
            for remark in remarks.on(text, kind):
                with st.container(horizontal=True, vertical_alignment="center"):
                    shown = tag_name(remark) if kind == "tag" else remark
                    st.html(f'<p class="position remark">{escape(shown)}</p>')
                    st.button(tell("teacher.remove"), f"drop-{kind}-{hash(remark)}", type="tertiary",
                              on_click=remarks.remove, args=(text, kind, remark))  # fmt: skip
