"""The likeliest tokens at a node, as bars.

They are plain HTML, since Plotly's script would delay the first answer, and its redrawing each step.
"""

from html import escape

import streamlit as st

from solver.explain.palette import quantity_colour
from solver.solution import Node, Solution, Token
from solver.ui.markup import percent
from solver.ui.session import tell, token_name
from solver.ui.story import clause_around


def _in_story_words(token: Token, solution: Solution) -> str:
    if token.kind == "constant":
        return tell("token.constant", text=token.text)
    if token.quantity is None or solution.trace is None:
        return token_name(token)
    quantity, words = solution.quantities[token.quantity], solution.trace.words
    before = [start for start, end in words if end <= quantity.start][-3:]
    after = [end for start, end in words if start >= quantity.end][:2]
    reach = min(before, default=quantity.start), max(after, default=quantity.end)
    return " ".join(quantity.text.join(clause_around(solution.text, quantity, *reach)).split())


def _row(token: Token, is_chosen: bool, solution: Solution) -> str:
    label = "✓ " * is_chosen + _in_story_words(token, solution)
    colour = "" if token.quantity is None else f"; --colour: {quantity_colour(token.quantity)}"
    bar = f'<i style="--share: {token.probability:.3f}{colour}"></i>'
    return f'<tr><th scope="row">{escape(label)}</th><td>{bar}{escape(percent(token.probability))}</td></tr>'


def show_rivals(node: Node, solution: Solution) -> None:
    rows = (_row(token, token == node.token, solution) for token in node.rivals)
    st.html(f'<div class="rivals"><table>{"".join(rows)}</table></div>')
