"""The Errors page."""

from solver.ui.frame import page_frame
from solver.ui.workbench.errors_page import show_errors

with page_frame("errors"):
    show_errors()
