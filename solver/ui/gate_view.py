"""The confidence against its threshold, and the verdict in words."""

import streamlit as st

from solver.solution import Solution, Trace
from solver.ui.figures import confidence_gauge, node_confidences, show_figure
from solver.ui.markup import note, paragraph, percent, title
from solver.ui.session import tell, token_name
from solver.ui.stepper import go_to


def show_gate(solution: Solution, trace: Trace, current: int) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        title("gate.confidence")
        _show_verdict(solution)
        weakest = trace.nodes[trace.weakest].token
        number, probability = trace.weakest + 1, percent(weakest.probability)
        paragraph(tell("gate.weakest", number=number, token=token_name(weakest), probability=probability))
        st.button(tell("gate.go"), "weakest", on_click=go_to, args=(number,))
    with right:
        title("gate.nodes")
        show_figure(node_confidences(trace, current), "node-confidences", 230)
        note("gate.nodes_help")


def _show_verdict(solution: Solution) -> None:
    gate, passed = solution.gate, solution.status == "answered"
    if gate is None:
        paragraph(tell("gate.none"))
        return
    show_figure(confidence_gauge(solution.confidence, gate.threshold, passed), "gauge", 100)
    note("gate.help")
    verdict = "passed" if passed else "held" if solution.confidence < gate.threshold else "vetoed"
    paragraph(
        tell(f"gate.{verdict}", confidence=f"{solution.confidence:.1%}", threshold=f"{gate.threshold:.1%}")
    )
    for doubt in gate.doubts:
        paragraph("• " + tell(f"reason.{doubt.code}", **doubt.details))
