"""The workbench's figures. A point's `customdata` is its position among the filters that it offers."""

from collections.abc import Sequence

import plotly.graph_objects as go

from solver.evaluation.scoring import wilson_interval
from solver.ui.figures import AMBER, BLUE, GREY, ticks

_PERCENT = {"range": [-0.03, 1.05], "tickformat": ".0%"}


def rows_height(count: int) -> int:
    return 44 + 28 * max(2, count)


def _rows(labels: Sequence[str]) -> dict[str, object]:
    return {**ticks([f"{label} " for label in labels]), "range": [len(labels) - 0.5, -0.5]}


def _points(values: Sequence[float], intervals: Sequence[tuple[float, float]]) -> go.Scatter:
    places = list(range(len(values)))
    errors = {
        "array": [high - value for value, (_, high) in zip(values, intervals, strict=True)],
        "arrayminus": [value - low for value, (low, _) in zip(values, intervals, strict=True)],
        "color": GREY,
        "thickness": 1.5,
    }
    marker = {"color": BLUE, "size": 12}
    return go.Scatter(x=values, y=places, customdata=places, mode="markers", marker=marker, error_x=errors)


def count_bars(labels: Sequence[str], counts: Sequence[int]) -> go.Figure:
    places = list(range(len(labels)))
    bars = go.Bar(
        x=counts, y=places, customdata=places, orientation="h", marker_color=AMBER,
        text=counts, textposition="outside", cliponaxis=False, hoverinfo="none",
    )  # fmt: skip
    return go.Figure(
        bars, {"xaxis": {"visible": False, "range": [0, 1.15 * max(counts)]}, "yaxis": _rows(labels)}
    )


def share_bars(labels: Sequence[str], counts: Sequence[tuple[int, int]]) -> go.Figure:
    """Hits of a total, with their 95% intervals."""
    places, shares = list(range(len(labels))), [hits / total for hits, total in counts]
    bars = go.Bar(x=shares, y=places, customdata=places, orientation="h", marker_color=BLUE, opacity=0.6)
    # A bar of no length cannot be clicked, so each ends in a point.
    ends = _points(shares, [wilson_interval(*count) for count in counts])
    names = [f"{label} ({hits:,}/{total:,})" for label, (hits, total) in zip(labels, counts, strict=True)]
    figure = go.Figure([bars, ends], {"xaxis": _PERCENT, "yaxis": _rows(names), "showlegend": False})
    return figure.update_traces(hovertemplate="%{x:.1%}<extra></extra>")


def difference_points(
    labels: Sequence[str], values: Sequence[float], intervals: Sequence[tuple[float, float]]
) -> go.Figure:
    points = _points(values, intervals).update(hovertemplate="%{x:+.1%}<extra></extra>")
    figure = go.Figure(points, {"xaxis": {"tickformat": "+.0%"}, "yaxis": _rows(labels)})
    return figure.add_vline(0, line={"color": GREY, "dash": "dot"})


def confusion_cells(labels: Sequence[str], cells: dict[tuple[int, int], int]) -> go.Figure:
    """Squares and not a heat map, whose cells cannot be clicked."""
    most = max(cells.values())
    squares = go.Scatter(
        x=[column for _, column in cells], y=[row for row, _ in cells], customdata=list(range(len(cells))),
        mode="markers+text", text=list(cells.values()), hoverinfo="none",
        marker={"symbol": "square", "size": 30, "color": AMBER,
                "opacity": [0.15 + 0.75 * count / most for count in cells.values()]},
    )  # fmt: skip
    columns = {**ticks(labels), "side": "top", "range": [-0.5, len(labels) - 0.5]}
    return go.Figure(squares, {"xaxis": columns, "yaxis": _rows(labels)})


def curve(
    points: Sequence[tuple[float, float]], titles: tuple[str, str], diagonal: bool = False
) -> go.Figure:
    line = go.Scatter(
        x=[x for x, _ in points], y=[y for _, y in points], customdata=list(range(len(points))),
        mode="lines+markers", marker={"color": BLUE, "size": 10},
        hovertemplate="%{x:.1%}, %{y:.1%}<extra></extra>",
    )  # fmt: skip
    height = _PERCENT if diagonal else {"tickformat": ".0%", "rangemode": "tozero"}
    figure = go.Figure(
        line, {"xaxis": {**_PERCENT, "title": titles[0]}, "yaxis": {**height, "title": titles[1]}}
    )
    if diagonal:
        figure.add_shape(type="line", x0=0, y0=0, x1=1, y1=1, line={"color": GREY, "dash": "dot"})
    return figure


def paired_histogram(right: Sequence[int], wrong: Sequence[int], names: tuple[str, str]) -> go.Figure:
    bins = len(right)
    bars = [
        go.Bar(
            x=[(place + 0.5) / bins for place in range(bins)], y=counts, name=name, marker_color=colour,
            customdata=list(range(offset, offset + bins)), hovertemplate="%{y}<extra></extra>",
        )
        for counts, name, colour, offset in ((right, names[0], BLUE, 0), (wrong, names[1], AMBER, bins))
    ]  # fmt: skip
    return go.Figure(bars, {"xaxis": _PERCENT})
