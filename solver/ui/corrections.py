"""Let the user correct or drop a quantity, and solve again."""

from dataclasses import replace
from fractions import Fraction

import streamlit as st

from solver.algebra.notation import plain_number
from solver.limits import Refusal
from solver.reading.calculation import read_number
from solver.solution import ReadQuantity
from solver.ui.markup import note, paragraph
from solver.ui.problem_box import Solved
from solver.ui.session import tell
from solver.ui.story import clause_around


def show_corrections(solved: Solved) -> None:
    note("numbers.help")
    entries: list[str | None] = []
    with st.form(f"corrections-{solved.serial}", border=False):
        for index, quantity in enumerate(solved.first_read):
            value = solved.request.corrections.get(index, Fraction(quantity.value))
            key = f"{solved.serial}-{index}"
            with st.container(horizontal=True, vertical_alignment="center"):
                used = st.checkbox(tell("numbers.use"), value is not None, key=f"use-{key}")
                typed = st.text_input(
                    tell("numbers.value", number=index + 1),
                    plain_number(Fraction(quantity.value) if value is None else value),
                    key=f"value-{key}",
                    label_visibility="collapsed",
                    width=140,
                )
                paragraph(in_context(solved.request.text, quantity))
            entries.append(typed if used else None)
        if st.form_submit_button(tell("numbers.again")):
            _solve_again(solved, entries)


def in_context(text: str, quantity: ReadQuantity) -> str:
    before, after = clause_around(text, quantity)
    return f"{before}[{quantity.text}]{after}"


def _solve_again(solved: Solved, entries: list[str | None]) -> None:
    corrections: dict[int, Fraction | None] = {}
    for index, (entry, quantity) in enumerate(zip(entries, solved.first_read, strict=True)):
        try:
            value = None if entry is None else read_number(entry)
        except Refusal:
            st.error(tell("numbers.invalid", number=index + 1))
            return
        if value != Fraction(quantity.value):
            corrections[index] = value
    st.session_state.request = replace(solved.request, corrections=corrections)
    st.rerun()
