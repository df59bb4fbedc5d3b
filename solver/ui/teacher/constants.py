"""Ask the teacher what a number in the method stands for, where the story's words leave it open."""

import streamlit as st

from solver.explain.report import read_quantities
from solver.teaching import ties
from solver.teaching.recalculation import restore
from solver.ui.corrections import in_context
from solver.ui.markup import banner, note, paragraph
from solver.ui.session import tell
from solver.ui.teacher.desk import Desk

_CONSTANT = -1


def show_constants(desk: Desk) -> None:
    if not desk.problem.solution.answers:
        return
    problem, plan = restore(desk.problem.solution)
    numbers, quantities, settled = ties.numbers_of(plan), read_quantities(problem), desk.problem.settled
    places = ties.doubtful_places(problem, plan)
    if not places:
        return
    label = tell("teacher.constants_settled" if settled else "teacher.constants")
    is_open = bool(desk.problem.equation) and not settled
    with (
        st.expander(label, is_open, key=f"constants-{desk.serial}"),
        st.form(f"ties-{desk.serial}", border=False),
    ):
        note("teacher.constants_help")
        chosen: dict[int, int | None] = {}
        for place in places:
            number = numbers[place]
            options = {
                index: tell("teacher.from_story", number=index + 1, words=in_context(problem.text, quantity))
                for index, quantity in enumerate(quantities)
                if problem.quantities[index].value == number.value
            } | {_CONSTANT: tell("teacher.constant")}
            current = _CONSTANT if number.quantity is None else number.quantity
            with st.container(horizontal=True, vertical_alignment="center"):
                paragraph(ties.with_number_marked(problem, plan, place))
                chosen[place] = st.selectbox(
                    tell("teacher.meaning", number=len(chosen) + 1),
                    options,
                    list(options).index(current) if settled else None,
                    options.__getitem__,
                    key=f"tie-{desk.serial}-{place}",
                    placeholder=tell("teacher.choose"),
                    label_visibility="collapsed",
                )
        if not st.form_submit_button(tell("teacher.use_constants"), type="primary"):
            return
        if None in chosen.values():
            banner("unsure", tell("teacher.choose_all"))
            return
    desk.change(desk.problem.with_ties({p: None if i == _CONSTANT else i for p, i in chosen.items()}))
    st.rerun()
