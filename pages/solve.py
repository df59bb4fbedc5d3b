"""The Solve page."""

from solver.ui.frame import page_frame
from solver.ui.problem_box import Asked, ask_for_problem
from solver.ui.problem_set import show_problem_set
from solver.ui.session import choice
from solver.ui.solution_view import show_solution
from solver.ui.trail import followed_trail

with page_frame("solve") as toolbar:
    with toolbar:
        mode = choice("mode", ("one", "many"), "page")
    if mode == "one":
        with followed_trail("solve", Asked) as trail:
            show_solution(ask_for_problem(trail))
    else:
        show_problem_set()
