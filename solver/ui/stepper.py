"""Back, next and play. The chosen node lives in the session, and drives every view."""

from html import escape

import streamlit as st

from solver.solution import Trace
from solver.ui.session import tell, token_name

PLAY_SECONDS = 1.4


def go_to(number: int) -> None:
    st.session_state.update(node=number, playing=False)


def _toggle_play(count: int) -> None:
    state = st.session_state
    state.update(playing=not state.playing, just_started=True)
    if state.playing and state.node == count:
        state.node = 1


def show_stepper(trace: Trace, timed: bool) -> int:
    """The chosen node's index. `timed` says whether the enclosing fragment reruns by itself."""
    state, count = st.session_state, len(trace.nodes)
    state.setdefault("node", count)
    if state.playing != timed:
        st.rerun()  # only a full run starts or stops the fragment's timer
    if state.playing and not state.pop("just_started", False):
        state.node = min(count, state.node + 1)
        if state.node == count:
            state.playing = False
            st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _step_button("first", "first_page", 1, count)
        _step_button("back", "chevron_left", state.node - 1, count)
        action, icon = ("pause", "pause") if state.playing else ("play", "play_arrow")
        st.button(
            tell(f"page.{action}"),
            "play",
            icon=f":material/{icon}:",
            type="primary",
            on_click=_toggle_play,
            args=(count,),
        )
        _step_button("next", "chevron_right", state.node + 1, count)
        _step_button("last", "last_page", count, count)
        position = tell("page.position", number=state.node, count=count)
        st.html(f'<p class="position"><b>{position}</b>{escape(_narration(trace, state.node - 1))}</p>')
    return int(state.node) - 1


def _step_button(name: str, icon: str, target: int, count: int) -> None:
    idle = target == st.session_state.node or not 1 <= target <= count
    st.button(
        tell(f"page.{name}"), name, icon=f":material/{icon}:", disabled=idle, on_click=go_to, args=(target,)
    )


def _narration(trace: Trace, index: int) -> str:
    node = trace.nodes[index]
    if trace.decoding == "sequence":
        return tell("decoding.written", token=token_name(node.token))
    if trace.decoding == "layers":
        joins = node.token.kind == "operator" or node.token.text == "="
        return tell("decoding.kept" if joins else "decoding.given", token=token_name(node.token))
    if node.goal:
        goal = tell("node.named", goal=node.goal)
    elif node.parent is None:
        goal = tell("node.root")
    elif trace.nodes[node.parent].token.key in ("given", "also"):
        goal = tell("node.rest" if index > node.parent + 1 else "node.answer")
    else:
        parent = trace.nodes[node.parent]
        only = index == node.parent + 1 and node.last == parent.last
        side = "only" if only else "left" if index == node.parent + 1 else "right"
        goal = tell(f"node.{side}", parent=token_name(parent.token))
    if node.token.kind == "structure":
        return tell(f"node.{node.token.key or 'equals'}", goal=goal)
    return tell(
        "node.operator" if node.token.kind == "operator" else "node.number",
        goal=goal,
        token=token_name(node.token),
    )
