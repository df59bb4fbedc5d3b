"""The Compare page."""

from solver.ui.frame import page_frame
from solver.ui.session import choice
from solver.ui.workbench.compare_page import show_two_models, show_two_runs

VIEWS = {"two_runs": show_two_runs, "two_models": show_two_models}

with page_frame("compare") as toolbar:
    with toolbar:
        view = choice("compare_view", tuple(VIEWS), "bench")
    VIEWS[view]()
