"""The Solve page."""

from solver.ui.frame import page_frame
from solver.ui.problem_box import ask_for_problem
from solver.ui.problem_set import show_problem_set
from solver.ui.session import choice
from solver.ui.solution_view import show_solution

with page_frame("solve") as toolbar:
    with toolbar:
        mode = choice("mode", ("one", "many"), "page")
    if mode == "one":
        show_solution(ask_for_problem())
    else:
        show_problem_set()
