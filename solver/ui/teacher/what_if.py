"""Change a number and let every value follow. The method stays, and no model runs."""

from fractions import Fraction

import streamlit as st

from solver.algebra.notation import plain_number
from solver.algebra.prefix import read_value
from solver.explain.amounts import clock_text
from solver.explain.wording import reason
from solver.limits import Refusal
from solver.solution import ReadQuantity
from solver.teaching.entries import is_clock, read_entry
from solver.ui.markup import banner, note, paragraph
from solver.ui.session import interface_language, tell
from solver.ui.teacher.desk import Desk

_MOST_STOPS = 200
_MOST_SLIDERS = 3  # more would take a second row from the board


def _written(quantity: ReadQuantity, value: Fraction, is_time: bool) -> str:
    if is_time:
        return clock_text(value)
    if quantity.text.endswith(("%", "％")):
        return plain_number(value * 100) + "%"
    return plain_number(value, "/" in quantity.text)


def _stops(original: Fraction, current: Fraction) -> list[Fraction]:
    """Up to twice the story's value, in steps as fine as its last digit allows."""
    step = Fraction(1, original.denominator if 10**6 % original.denominator else 1)
    while (original / step).denominator > 1:
        step /= 10
    while 2 * abs(original) / step > _MOST_STOPS:
        step *= 5 if str(step).strip("0") in ("1", "1/1") else 2
    count = max(10, int(2 * abs(original) / step))
    return sorted({original, current, *(step * n for n in range(1, count + 1))})


def _times(original: Fraction, current: Fraction) -> list[Fraction]:
    """Every five minutes, for two hours each way."""
    near = (original + Fraction(steps, 12) for steps in range(-24, 25))
    return sorted({original, current, *(time for time in near if 0 <= time < 24)})


def _set(desk: Desk, index: int, key: str) -> None:
    solution = desk.problem.solution
    try:
        value = read_entry(st.session_state[key], solution.text, solution.quantities[index])
    except Refusal:
        desk.message = tell("numbers.invalid", number=index + 1)
        return
    try:
        values = desk.what_if | desk.problem.supposing(index, value)
        desk.problem.taught(values)
        desk.what_if.update(values)
    except Refusal as refusal:
        desk.message = reason(refusal, interface_language()).message


def show_what_if(desk: Desk) -> None:
    solution, (doubtful, _) = desk.problem.solution, desk.problem.unsettled()
    used = {index: q for index, q in enumerate(solution.quantities) if f"q{index}" in solution.plan}
    free = {index: q for index, q in used.items() if read_value(q.value) not in doubtful}
    sliding = len(free) <= _MOST_SLIDERS
    with st.container(key="what-if", horizontal=True, vertical_alignment="center"):
        for index, quantity in free.items():
            original, is_time = read_value(quantity.value), is_clock(solution.text, quantity)
            value = desk.what_if.get(index, original)
            typed, slid = (f"{kind}-{desk.serial}-{index}" for kind in ("typed", "slid"))
            st.session_state[typed] = st.session_state[slid] = _written(quantity, value, is_time)
            label = tell("numbers.value", number=index + 1)
            with st.container(
                horizontal=True,
                vertical_alignment="center",
                gap="xsmall",
                width=290 if sliding else "content",
            ):
                paragraph(f"{_written(quantity, original, is_time)} →", width="content")
                st.text_input(
                    label,
                    key=typed,
                    on_change=_set,
                    args=(desk, index, typed),
                    label_visibility="collapsed",
                    width=72,
                )
                if not sliding:
                    continue
                stops = (_times if is_time else _stops)(original, value)
                st.select_slider(
                    tell("teacher.slider", number=index + 1),
                    [_written(quantity, stop, is_time) for stop in stops],
                    key=slid,
                    on_change=_set,
                    args=(desk, index, slid),
                    label_visibility="collapsed",
                    width=130,
                )
        st.button(tell("teacher.reset"), "reset", on_click=desk.what_if.clear, disabled=not desk.what_if)
    if fixed := dict.fromkeys(q.text for index, q in used.items() if index not in free):
        note("teacher.kept_fixed", numbers=", ".join(fixed))
    if desk.message:
        banner("unsure", desk.message)
        desk.message = ""
