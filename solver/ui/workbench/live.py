"""Questions to the model itself about one problem."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from solver.evaluation.lab import Lab
from solver.evaluation.neighbours import Neighbours
from solver.evaluation.record import Record
from solver.evaluation.run_file import Run
from solver.explain.summary import answer_line, status_sentence
from solver.limits import MAX_CHARACTERS
from solver.solution import Solution
from solver.story.script import Language
from solver.ui.errors import errors_shown
from solver.ui.figures import node_labels
from solver.ui.labs import current_hash, lab_for
from solver.ui.markup import banner, listing, note, paragraph, percent, title
from solver.ui.rivals_view import show_rivals
from solver.ui.session import choice, interface_language, tell, token_name
from solver.ui.story import story_html
from solver.ui.tree import goal_tree
from solver.ui.workbench.runs import corpus_folder


def show_outcome(solution: Solution) -> None:
    lang = interface_language()
    if len(solution.text) <= MAX_CHARACTERS:
        st.html(story_html(solution))
    heading = " · ".join(filter(None, (tell(f"status.{solution.status}"), answer_line(solution, lang))))
    banner(solution.status, status_sentence(solution, lang), heading)
    if solution.trace:
        st.graphviz_chart(goal_tree(solution.trace, len(solution.trace.nodes) - 1))
    rows = [
        (percent(c.probability), c.formula, "; ".join(a.text for a in c.answers)) for c in solution.candidates
    ]
    listing(rows, tight=[0], chosen=next((i for i, c in enumerate(solution.candidates) if c.chosen), None))


def _pick_node(solution: Solution, record: Record) -> int | None:
    if solution.trace is None:
        banner("refused", status_sentence(solution, interface_language()))
        return None
    labels = node_labels(solution.trace)
    start = min(len(labels) - 1, solution.trace.weakest if record.divergence is None else record.divergence)
    key = f"node-{hash(solution.text)}"
    return st.selectbox(tell("bench.node"), range(len(labels)), start, labels.__getitem__, key, width=260)


def _show_words(lab: Lab, solution: Solution, record: Record) -> None:
    node = _pick_node(solution, record)
    if node is None or solution.trace is None:
        return
    falls = lab.occlusion(solution.text, node)
    left, right = st.columns([3, 2])
    with left:
        title("page.tab_attention")
        st.html(story_html(solution, solution.trace.nodes[node].attention))
        note("bench.attention_help")
        title("bench.occlusion")
        st.html(story_html(solution, [max(0.0, fall) for fall in falls]))
        note("bench.occlusion_help", most=f"{100 * max(0.0, *falls):.1f}")
    with right:
        title("page.choices")
        show_rivals(solution.trace.nodes[node], solution)


def _show_forcing(lab: Lab, solution: Solution, record: Record) -> None:
    with st.container(horizontal=True):
        node = _pick_node(solution, record)
        if node is None or solution.trace is None:
            return
        options = lab.options(solution.text, node)
        names = {
            number: f"{rank}. {token_name(token)} ({percent(token.probability)})"
            for rank, (number, token) in enumerate(options.items(), start=1)
        }
        other = next((i for i, t in enumerate(options.values()) if t != solution.trace.nodes[node].token), 0)
        key = f"token-{hash(solution.text)}-{node}"
        token = st.selectbox(tell("bench.force_to"), names, other, names.__getitem__, key, width=260)
    if forced := lab.force(solution.text, node, token):
        result = "; ".join(forced.answers) or tell("page.no_value")
        banner(
            "refused",
            tell("bench.forced", probability=percent(forced.probability)),
            f"{forced.formula} ⇒ {result}",
        )
        st.graphviz_chart(goal_tree(forced.trace, len(forced.trace.nodes) - 1))
    else:
        paragraph(tell("reason.no_tree"))


def _ask_for_edit(text: str) -> str:
    with st.form("editing", border=False):
        edited = st.text_area(tell("teacher.text"), text, key=f"edited-{hash(text)}", persist_state="session")
        st.form_submit_button(tell("page.solve"), type="primary")
    return edited


def _show_versions(lab: Lab, solution: Solution, edited: str) -> None:
    versions = [solution] + ([lab.solver.solve(edited, trace=True)] if edited != solution.text else [])
    for column, version in zip(st.columns(2, border=True), versions, strict=False):
        with column:
            show_outcome(version)


@st.cache_resource(show_spinner=False)
def _neighbours(data: Path, lang: Language) -> Neighbours:
    return Neighbours(data, lang)


def _show_neighbours(lab: Lab, solution: Solution, record: Record) -> None:
    data = corpus_folder()
    with st.spinner(tell("page.working")):
        nearest = _neighbours(data, solution.lang or "en").nearest(solution.text) if data else []
    note("bench.neighbours_help" if nearest else "bench.no_corpus")
    rows = [(f"{score:.2f}", f"{e.corpus} {e.id}", e.text, "; ".join(e.equations)) for score, e in nearest]
    listing(rows, tight=[0, 1])


_TOOLS: dict[str, Callable[[Lab, Solution, Record], None]] = {
    "words": _show_words,
    "force": _show_forcing,
    "neighbours": _show_neighbours,
}


def live_lab(run: Run) -> Lab:
    if current_hash(run.header.model) != run.header.model_hash:
        banner("unsure", tell("bench.other_weights"))
    if run.header.assistant:
        note("assistant.not_live")
    return lab_for(run.header.model)


@st.fragment
def show_tools(run: Run, record: Record) -> None:
    tool = choice("tool", ("words", "force", "edit", "neighbours"), "bench")
    text = record.part_text or record.example.text
    edited = _ask_for_edit(text) if tool == "edit" else text  # before the model, which may be out of reach
    with errors_shown():
        lab = live_lab(run)
        solution = lab.solver.solve(text, trace=True, caution=run.header.caution)
        if tool == "edit":
            _show_versions(lab, solution, edited)
        else:
            _TOOLS[tool](lab, solution, record)
