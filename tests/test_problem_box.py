"""The Solve page's text box, as the server sends it."""

from streamlit.testing.v1 import AppTest

PAGE = """
from solver.ui.problem_box import Asked, ask_for_problem
from solver.ui.trail import Trail
import streamlit as st
ask_for_problem(st.session_state.setdefault("trail", Trail({"a": Asked("3 + 4")}, "a")))
"""


def test_a_browser_that_missed_the_first_drawing_still_gets_the_problem():
    page = AppTest.from_string(PAGE, default_timeout=120).run().run()
    assert not page.exception
    sent = page.text_area(key="typed").proto
    assert (sent.value if sent.set_value else sent.default) == "3 + 4"
