"""The decoder's attention by node, and on request the encoder's by layer and head."""

import streamlit as st

from solver.solution import Trace
from solver.ui.figures import heat_map, node_labels, show_figure
from solver.ui.markup import note
from solver.ui.problem_box import Solved
from solver.ui.session import shared_solver, tell


def show_attention(solved: Solved, trace: Trace, current: int) -> None:
    words = [solved.solution.text[start:end] for start, end in trace.words]
    weights = [node.attention for node in trace.nodes]
    show_figure(heat_map(weights, node_labels(trace), words, current), "attention", 110 + 26 * len(weights))
    note("attention.help")
    if st.toggle(tell("attention.encoder"), key="encoder"):
        _show_encoder(solved, words)


def _show_encoder(solved: Solved, words: list[str]) -> None:
    serial, weights = st.session_state.get("encoder_attention", (None, None))
    if serial != solved.serial:
        weights = shared_solver()._encoder_attention(solved.request.text, solved.request.corrections)
        st.session_state.encoder_attention = solved.serial, weights
    picked = [
        column.selectbox(tell(f"attention.{name}"), range(1, size + 1), key=f"{name}-{size}")
        for column, name, size in zip(st.columns(4), ("layer", "head"), weights.shape, strict=False)
    ]
    figure = heat_map(weights[picked[0] - 1, picked[1] - 1].tolist(), words, words)
    show_figure(figure, "encoder-attention", min(1200, 110 + 20 * len(words)))
    note("attention.encoder_help")
