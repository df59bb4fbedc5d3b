"""The Student page."""

from solver.ui.frame import page_frame
from solver.ui.student.attempt import ask_for_attempt
from solver.ui.student.view import show_attempt

with page_frame("student"):
    show_attempt(ask_for_attempt())
