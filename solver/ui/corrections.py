"""Let the user correct or drop a quantity, and solve again."""

from collections.abc import Sequence
from fractions import Fraction

import streamlit as st

from solver.explain.report import read_quantities
from solver.explain.retelling import retell
from solver.explain.wording import reason
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.solution import ReadQuantity
from solver.teaching.entries import entry, read_entry
from solver.ui.markup import banner, note, paragraph
from solver.ui.problem_box import Asked, Solved
from solver.ui.session import interface_language, tell
from solver.ui.story import clause_around


def show_corrections(solved: Solved) -> None:
    note("numbers.help")
    asked, entries = solved.request.asked, list[str | None]()
    quantities = read_quantities(read_problem(asked.text))
    with st.form(f"corrections-{solved.serial}", border=False):
        for index, quantity in enumerate(quantities):
            key = f"{solved.serial}-{index}"
            with st.container(horizontal=True, vertical_alignment="center"):
                used = st.checkbox(tell("numbers.use"), index not in asked.dropped, key=f"use-{key}")
                typed = st.text_input(
                    tell("numbers.value", number=index + 1),
                    entry(asked.text, quantity),
                    key=f"value-{key}",
                    label_visibility="collapsed",
                    width=140,
                )
                paragraph(in_context(asked.text, quantity))
            entries.append(typed if used else None)
        if st.form_submit_button(tell("numbers.again")):
            _solve_again(solved, quantities, entries)


def in_context(text: str, quantity: ReadQuantity) -> str:
    before, after = clause_around(text, quantity)
    return f"{before}[{quantity.text}]{after}"


def _solve_again(solved: Solved, quantities: Sequence[ReadQuantity], entries: list[str | None]) -> None:
    """A new value is written into the story, so that the box and every view agree on it."""
    values: dict[int, Fraction] = {}
    for index, (quantity, typed) in enumerate(zip(quantities, entries, strict=True)):
        try:
            values |= {} if typed is None else {index: read_entry(typed, solved.request.asked.text, quantity)}
        except Refusal:
            st.error(tell("numbers.invalid", number=index + 1))
            return
    try:
        text = retell(solved.request.asked.text, values).text
    except Refusal as refusal:
        banner("unsure", reason(refusal, interface_language()).message)
        return
    dropped = tuple(index for index, typed in enumerate(entries) if typed is None)
    solved.trail.go_to(Asked(text, dropped, corrected=True))
    st.rerun()
