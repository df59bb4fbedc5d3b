"""The Models page."""

from solver.ui.frame import page_frame
from solver.ui.shelf_view import show_shelf

with page_frame("models"):
    show_shelf()
