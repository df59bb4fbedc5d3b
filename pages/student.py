"""The Student page."""

from solver.ui.frame import page_frame
from solver.ui.student.attempt import Progress, ask_for_attempt
from solver.ui.student.view import show_attempt
from solver.ui.trail import followed_trail

with page_frame("student"), followed_trail("student", Progress) as trail:
    show_attempt(ask_for_attempt(trail))
