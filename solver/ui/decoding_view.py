"""What is particular to a published system's way of decoding."""

from html import escape

import streamlit as st

from solver.solution import Node, Solution, Trace
from solver.ui.markup import figures, listing, note, percent, title
from solver.ui.session import tell, token_name
from solver.ui.tree import link_graph


def show_sequence(trace: Trace, current: int) -> None:
    chips = (
        f'<li class="{node.token.kind} {"current" * (index == current)}">'
        f"<b>{escape(token_name(node.token))}</b>"
        f"<small>{escape(percent(node.token.probability))}</small></li>"
        for index, node in enumerate(trace.nodes[: current + 1])
    )
    st.html(f'<ol class="sequence">{"".join(chips)}</ol>')


def show_beta(node: Node) -> None:
    if (share := node.operator_share) is not None:
        figures(
            [
                (tell("decoding.beta"), percent(share), tell("decoding.beta_help", rest=percent(1 - share))),
                (tell("decoding.confidence"), percent(node.confidence), tell("decoding.confidence_help")),
            ]
        )


def show_workings(solution: Solution, trace: Trace, current: int) -> None:
    if trace.unknown_counts:
        _show_equation_goals(solution, trace, current)
    if trace.layers:
        with st.container(border=True):
            _show_layers(trace)
    if trace.dependencies or trace.comparisons:
        _show_graphs(solution, trace)


def _show_equation_goals(solution: Solution, trace: Trace, current: int) -> None:
    starts = [index for index, node in enumerate(trace.nodes) if node.token.key == "given"]
    left, right = st.columns([2, 3], border=True)
    with left:
        title("decoding.count")
        rows = [(str(count), percent(share)) for count, share in enumerate(trace.unknown_counts, start=1)]
        listing(rows, [tell("decoding.unknowns"), tell("gate.probability")], chosen=len(starts) - 1)
    with right:
        title("decoding.goals")
        chosen = next(candidate for candidate in solution.candidates if candidate.chosen)
        equations = chosen.formula.partition(" → ")[0].split("; ")
        goals = [
            (tell("decoding.later_goal" if index else "decoding.first_goal", number=index + 1), equation)
            for index, equation in enumerate(equations)
        ]
        listing(goals, chosen=sum(start <= current for start in starts) - 1)
        note("decoding.goals_help")


def _show_layers(trace: Trace) -> None:
    title("decoding.layers")
    with st.container(horizontal=True, gap="medium"):
        for number, layer in enumerate(trace.layers, start=1):
            with st.container(width=250):
                rows = [
                    ("✓" if each.kept else "✗", each.formula, percent(each.probability)) for each in layer
                ]
                listing(rows, ["", tell("decoding.layer", number=number), ""], tight=[0, 2])
    note("decoding.layers_help")


def _show_graphs(solution: Solution, trace: Trace) -> None:
    words = [solution.text[start:end] for start, end in trace.words]
    numbers = [quantity.text for quantity in solution.quantities]
    graphs = {
        "dependencies": link_graph(words, trace.dependencies),
        "comparisons": link_graph(numbers, [(larger, smaller, "") for larger, smaller in trace.comparisons]),
    }
    for column, (name, graph) in zip(st.columns([4, 1], border=True), graphs.items(), strict=True):
        with column, st.container(key=name):
            title(f"decoding.{name}")
            st.graphviz_chart(graph)
            note(f"decoding.{name}_help")
