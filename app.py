"""The Streamlit entry: navigation only."""

import streamlit as st

from solver.resources import ASSETS
from solver.ui.frame import PAGES

st.set_page_config(page_title="Subgoal", page_icon=str(ASSETS / "logo.svg"), layout="wide")
pages = [
    st.Page(f"pages/{name}.py", title="Subgoal", url_path=name, default=name == PAGES[0]) for name in PAGES
]
st.navigation(pages, position="hidden").run()
