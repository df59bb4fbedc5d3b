"""The Plotly figures. Axes are numbered and then labelled, since words and tokens repeat."""

from collections.abc import Callable, Sequence
from html import escape

import plotly.graph_objects as go
import streamlit as st

from solver.solution import Trace
from solver.ui.markup import percent
from solver.ui.session import tell, token_name

BLUE, GREY, AMBER = "#3f7fe0", "#8a93a3", "#e09a10"
_SHADES = [[0, "rgba(138,147,163,0.10)"], [0.35, "rgba(240,180,41,0.75)"], [1, "#c2410c"]]


def show_figure(figure: go.Figure, key: str, height: int, on_click: Callable[[], None] | None = None) -> None:
    figure.update_layout(
        height=height,
        margin={"l": 0, "r": 8, "t": 4, "b": 4},
        paper_bgcolor="rgba(0,0,0,0)",
        plot_bgcolor="rgba(0,0,0,0)",
        legend={"orientation": "h", "y": 1.15},
    )
    figure.update_xaxes(fixedrange=True, automargin=True, showgrid=False, zeroline=False, tickfont_size=13)
    figure.update_yaxes(fixedrange=True, automargin=True, showgrid=False, zeroline=False, tickfont_size=14)
    st.plotly_chart(
        figure,
        key=key,
        on_select=on_click or "ignore",
        selection_mode="points",
        config={"displayModeBar": False},
    )


def _literal(text: str) -> str:
    """Plotly reads some HTML in labels, and maths between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;")


def ticks(labels: Sequence[str]) -> dict[str, object]:
    return {
        "tickmode": "array",
        "tickvals": list(range(len(labels))),
        "ticktext": [_literal(text) for text in labels],
    }


def node_labels(trace: Trace) -> list[str]:
    return [f"{number}. {token_name(node.token)}" for number, node in enumerate(trace.nodes, start=1)]


def heat_map(
    weights: Sequence[Sequence[float]], rows: Sequence[str], columns: Sequence[str], marked: int | None = None
) -> go.Figure:
    cells = go.Heatmap(
        z=weights,
        zmin=0,
        colorscale=_SHADES,
        xgap=1,
        ygap=1,
        text=[[_literal(f"{row} → {column}") for column in columns] for row in rows],
        hovertemplate="%{text}: %{z:.0%}<extra></extra>",
        colorbar={"thickness": 10, "tickformat": ".0%"},
    )
    figure = go.Figure(
        cells,
        {"xaxis": {**ticks(columns), "side": "top"}, "yaxis": {**ticks(rows), "autorange": "reversed"}},
    )
    if marked is not None:
        outline = {"color": BLUE, "width": 3}
        figure.add_shape(
            type="rect", x0=-0.5, x1=len(columns) - 0.5, y0=marked - 0.5, y1=marked + 0.5, line=outline
        )
    return figure


def confidence_gauge(confidence: float, threshold: float, passed: bool) -> go.Figure:
    bars = [
        go.Bar(
            x=[share],
            y=[0],
            orientation="h",
            marker_color=colour,
            hoverinfo="skip",
            showlegend=False,
            width=0.6,
        )
        for share, colour in ((1, "rgba(138,147,163,0.18)"), (confidence, BLUE if passed else AMBER))
    ]
    axes = {
        "xaxis": {"range": [0, 1.01], "tickformat": ".0%"},
        "yaxis": {"visible": False, "range": [-0.5, 1.1]},
    }
    figure = go.Figure(bars, {"barmode": "overlay", **axes})
    figure.add_shape(
        type="line", x0=threshold, x1=threshold, y0=-0.5, y1=0.5, line={"color": "#c2410c", "width": 3}
    )
    label = _literal(f"{tell('gate.threshold')} {percent(threshold)}")
    return figure.add_annotation(
        x=threshold, y=0.8, text=label, showarrow=False, xanchor="right", font_size=14
    )


def node_confidences(trace: Trace, current: int) -> go.Figure:
    positions = list(range(len(trace.nodes)))
    bars = go.Bar(
        x=positions,
        y=[node.token.probability for node in trace.nodes],
        name=tell("gate.probability"),
        marker={
            "color": [AMBER if index == trace.weakest else "rgba(138,147,163,0.5)" for index in positions],
            "line": {"color": BLUE, "width": [3 * (index == current) for index in positions]},
        },
        hovertext=[_literal(label) for label in node_labels(trace)],
        hovertemplate="%{hovertext}: %{y:.1%}",
    )
    branch = go.Scatter(
        x=positions,
        y=[node.confidence for node in trace.nodes],
        name=tell("gate.branch"),
        mode="markers",
        marker={"symbol": "diamond", "size": 10, "color": BLUE},
        hovertemplate="%{y:.1%}",
    )
    axes = {
        "xaxis": ticks([str(position + 1) for position in positions]),
        "yaxis": {"range": [0, 1.08], "tickformat": ".0%"},
    }
    return go.Figure([bars, branch], {**axes, "showlegend": False})
