"""The Teacher page."""

from solver.ui.frame import page_frame
from solver.ui.session import choice
from solver.ui.teacher.desk import open_desk
from solver.ui.teacher.handing_out import show_handing_out
from solver.ui.teacher.marking import show_marking
from solver.ui.teacher.preparing import show_preparing
from solver.ui.teacher.printing import show_printing
from solver.ui.teacher.projecting import show_projection

VIEWS = {
    "prepare": show_preparing,
    "project": show_projection,
    "hand_out": show_handing_out,
    "print": show_printing,
    "mark": show_marking,
}

with page_frame("teacher") as toolbar:
    with toolbar:
        view = choice("teacher_view", tuple(VIEWS), "teacher")
    VIEWS[view](open_desk())
