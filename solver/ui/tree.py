"""The goal tree in Graphviz, grown as far as the chosen node."""

import textwrap
import unicodedata
from collections.abc import Sequence

import graphviz

from solver.algebra.notation import equality
from solver.explain.palette import quantity_colour
from solver.solution import Node, Trace
from solver.ui.session import tell, token_name

# Nodes bring their own light fill and dark ink, and lines are mid-grey, so both themes can show them.
_INK, _LINE, _CURRENT, _WEAK = "#1d2635", "#8a93a3", "#3f7fe0", "#d55e00"
_FILLS = {"operator": "#e4ecfa", "structure": "#eceae3", "unknown": "#f6efd2", "constant": "#f1f1f1"}
_INCHES_A_LETTER = 0.115  # at the font sizes of style.css


def _tint(colour: str) -> str:
    return "#" + "".join(f"{round(0.25 * int(colour[i : i + 2], 16) + 0.75 * 255):02x}" for i in (1, 3, 5))


def _width(text: str) -> float:
    """Graphviz in the browser takes a Chinese character for a narrow one."""
    return _INCHES_A_LETTER * sum(1.9 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _lines(node: Node, weakest: bool) -> list[tuple[str, str]]:
    """Each line of a node's label: its part, and its text."""
    lines = [("token", token_name(node.token))]
    if node.value is not None and node.token.kind in ("operator", "unknown"):
        lines.append(("value", equality("", node.value).strip()))
    lines += [("goal", line) for line in _wrapped(node.goal)]
    return [*lines, ("weakest", f"▲ {tell('page.weakest')}")] if weakest else lines


def _wrapped(goal: str) -> list[str]:
    return textwrap.wrap(goal, 22 if goal.isascii() else 11, max_lines=3, placeholder="…")


def _label(lines: list[tuple[str, str]]) -> str:
    return graphviz.nohtml("\\n".join(graphviz.escape(text) for _, text in lines))


def _new_graph() -> graphviz.Digraph:
    """Mark nodes by id: a new edge from a node with a class makes Streamlit keep the previous drawing."""
    return graphviz.Digraph(
        graph_attr={
            "bgcolor": "transparent",
            "ranksep": "0.26",
            "nodesep": "0.16",
            "ordering": "out",
            "pad": "0.08",
        },
        node_attr={
            "shape": "box",
            "fontsize": "16",
            "fixedsize": "true",
            "fontname": "sans-serif",
            "fontcolor": _INK,
            "color": _LINE,
        },
        edge_attr={"color": _LINE, "arrowhead": "none", "penwidth": "1.4"},
    )


def plain_tree(nodes: Sequence[tuple[str, int]], marked: int | None) -> graphviz.Digraph:
    """Each node is a label and its parent, or -1."""
    graph = _new_graph()
    for index, (text, parent) in enumerate(nodes):
        look = {"color": _WEAK, "penwidth": "4.5", "id": "diverges"} if index == marked else {}
        size = {"width": f"{max(0.55, 0.2 + _width(text)):.2f}", "height": "0.41"}
        fill = _tint(_WEAK) if look else _FILLS["operator"]
        graph.node(
            str(index), _label([("token", text)]), style="rounded,filled", fillcolor=fill, **size, **look
        )
        if parent >= 0:
            graph.edge(str(parent), str(index))
    return graph


def link_graph(labels: Sequence[str], links: Sequence[tuple[int, int, str]]) -> graphviz.Digraph:
    """Arrows with captions, between the labels that have any."""
    graph = _new_graph()
    for index in sorted({end for start, finish, _ in links for end in (start, finish)}):
        size = {"width": f"{max(0.4, 0.2 + _width(labels[index])):.2f}", "height": "0.36"}
        label = _label([("token", labels[index])])
        graph.node(str(index), label, style="rounded,filled", fillcolor=_FILLS["constant"], **size)
    for start, finish, caption in links:
        look = {"arrowhead": "vee", "arrowsize": "0.6", "fontsize": "12", "fontname": "sans-serif"}
        graph.edge(str(start), str(finish), _label([("token", caption)]), fontcolor=_LINE, **look)
    return graph


def goal_tree(trace: Trace, current: int) -> graphviz.Digraph:
    """Nodes still to come hold their place unseen, so that the tree grows without shifting."""
    graph = _new_graph()
    reached = len(trace.nodes) - 1 if trace.decoding == "layers" else current  # it grew from below
    finished = reached == len(trace.nodes) - 1
    for index, node in enumerate(trace.nodes):
        lines = _lines(node, index == trace.weakest)
        width = max(0.55, 0.2 + max(_width(text) * (1 if part == "token" else 0.8) for part, text in lines))
        look = {"width": f"{width:.2f}", "height": f"{0.19 + 0.22 * len(lines):.2f}"}
        is_open = index > reached and node.parent is not None and node.parent <= reached
        if index <= reached:
            # An unknown, and whatever holds one, has a value only once the whole system is written.
            solved = finished or not any(
                n.token.kind == "unknown" for n in trace.nodes[index : node.last + 1]
            )
            shown = [line for line in lines if line[0] != "value" or (node.last <= reached and solved)]
            quantity = node.token.quantity
            colour = _LINE if quantity is None else quantity_colour(quantity)
            look |= {
                "label": _label(shown),
                "style": "rounded,filled",
                "fillcolor": _FILLS[node.token.kind] if quantity is None else _tint(colour),
                "color": _CURRENT if index == current else _WEAK if index == trace.weakest else colour,
                "id": "weakest" if index == trace.weakest else f"goal-{index}",
                "penwidth": "4.5" if index == current else "2.4" if index == trace.weakest else "1.4",
            }
        else:
            asked = _label([("token", "?"), *(line for line in lines if line[0] == "goal")])
            look |= {"label": asked, "style": "rounded,dashed" if is_open else "invis", "fontcolor": _LINE}
        graph.node(str(index), **look)
        if node.parent is not None:
            graph.edge(
                str(node.parent),
                str(index),
                style="solid" if index <= reached else "dashed" if is_open else "invis",
            )
    return graph
