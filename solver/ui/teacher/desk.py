"""The open lesson and the teacher's place in it. They last until the tab is closed or reloaded."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction

import streamlit as st

from solver.teaching.lesson import Lesson, LessonProblem


@dataclass
class Desk:
    lesson: Lesson = field(default_factory=Lesson)
    current: int = 0
    serial: int = 0  # keys the widgets that show the current problem
    revealed: int = 0  # key presses into the projection
    what_if: dict[int, Fraction] = field(default_factory=dict)  # by quantity; never saved
    message: str = ""  # an error to show once

    @property
    def problem(self) -> LessonProblem:
        return self.lesson.problems[self.current]

    def turn_to(self, index: int) -> None:
        self.current = max(0, min(index, len(self.lesson.problems) - 1))
        self.serial, self.revealed, self.what_if = self.serial + 1, 0, {}

    def splice(self, start: int, end: int, *problems: LessonProblem) -> None:
        old = self.lesson.problems
        self.lesson = replace(self.lesson, problems=(*old[:start], *problems, *old[end:]))
        self.turn_to(start)

    def change(self, problem: LessonProblem) -> None:
        self.splice(self.current, self.current + 1, problem)


def open_desk() -> Desk:
    desk: Desk = st.session_state.setdefault("desk", Desk())
    return desk
