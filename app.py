"""The Streamlit entry: navigation only."""

import streamlit as st

from solver.ui.frame import PAGES

pages = [
    st.Page(f"pages/{name}.py", title="Subgoal", url_path=name, default=name == PAGES[0]) for name in PAGES
]
st.navigation(pages, position="hidden").run()
