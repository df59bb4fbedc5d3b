"""The decoder's attention by node, and on request the encoder's by layer and head."""

import streamlit as st

from solver.solution import Trace
from solver.ui.errors import errors_shown
from solver.ui.figures import heat_map, node_labels, show_figure
from solver.ui.labs import lab_for
from solver.ui.markup import note
from solver.ui.problem_box import Solved
from solver.ui.session import tell


def show_attention(solved: Solved, trace: Trace, current: int) -> None:
    words = [solved.solution.text[start:end] for start, end in trace.words]
    weights = [node.attention for node in trace.nodes]
    show_figure(heat_map(weights, node_labels(trace), words, current), "attention", 110 + 26 * len(weights))
    note("attention.help")
    if st.toggle(tell("attention.encoder"), key="encoder"):
        with errors_shown():
            _show_encoder(solved, words)


def _show_encoder(solved: Solved, words: list[str]) -> None:
    state, request = st.session_state, solved.request
    keys = {name: f"{name}-{solved.solution.model}" for name in ("layer", "head")}
    layer, head = (state.get(key, 1) - 1 for key in keys.values())
    shown, found = state.get("encoder_attention", (None, None))
    wanted = solved.serial, solved.solution.id, layer, head
    if shown != wanted:
        corrections = {} if solved.solution.id else request.corrections  # they index the whole, and no part
        found = lab_for(request.model).attention(solved.solution.text, corrections, layer, head)
        state.encoder_attention = wanted, found
    for column, name, size in zip(st.columns(4), keys, (found.layers, found.heads), strict=False):
        column.selectbox(tell(f"attention.{name}"), range(1, size + 1), key=keys[name])
    show_figure(heat_map(found.weights, words, words), "encoder-attention", min(1200, 110 + 20 * len(words)))
    note("attention.encoder_help")
