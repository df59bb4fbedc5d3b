"""The Streamlit entry: navigation only."""

import streamlit as st

from solver.resources import ASSETS

st.set_page_config(page_title="Subgoal", page_icon=str(ASSETS / "logo.svg"), layout="wide")
st.navigation([st.Page("pages/solve.py", title="Solve", default=True)], position="hidden").run()
