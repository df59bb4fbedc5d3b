"""Every model, and the card of one."""

import re

import streamlit as st

from solver.ui.labs import draw_before_loading, lab_for
from solver.ui.markup import banner, listing, note, title
from solver.ui.session import tell

_WORDED = (
    "subgoal",
    "gts",
    "dcte-gts",
    "mgts",
    "sebert-pt",
    "get",
    "seq2seq-tcn",
)  # others show their summary


def show_shelf() -> None:
    title("models.title")
    note("models.help")
    draw_before_loading()
    models = {each.name: each for each in lab_for().shelf()}
    rows = (
        (
            m.name,
            tell(f"models.{m.lang}"),
            f"{m.megabytes:g} MB",
            tell(f"models.about_{m.system}") if m.system in _WORDED else m.summary,
        )
        for m in models.values()
    )
    listing(
        rows, [tell(f"models.{column}") for column in ("model", "language", "size", "about")], tight=range(3)
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(tell("models.card"), list(models), key="card", width=260)
        if st.button(tell("models.use"), "use", type="primary", disabled=bool(models[name].needs)):
            st.session_state.model = "" if name.startswith("default-") else name
            st.session_state.model_language = models[name].lang
            st.switch_page("pages/solve.py")
    if needs := models[name].needs:
        banner("unsure", needs)
    with st.container(border=True, key="model-card"):
        st.markdown(re.sub(r"(?m)^#", "####", models[name].card))
