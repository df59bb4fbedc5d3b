"""The Student page."""

from solver.ui.frame import page_frame
from solver.ui.student.class_lesson import show_class_lesson
from solver.ui.student.open_problem import Progress, ask_for_problem
from solver.ui.student.view import show_help
from solver.ui.trail import followed_trail

with page_frame("student"), followed_trail("student", Progress) as trail:
    show_class_lesson(trail)
    show_help(ask_for_problem(trail))
