"""The open lesson and the teacher's place in it. The browser keeps a copy of both."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction

import streamlit as st

from solver.limits import UserError
from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.lesson_file import read_lesson, write_lesson
from solver.ui.assistant import Opinion, ask_later
from solver.ui.markup import banner
from solver.ui.session import interface_language, tell
from solver.ui.storage import keep, recall


@dataclass
class Desk:
    lesson: Lesson = field(default_factory=Lesson)
    current: int = 0
    serial: int = 0  # keys the widgets that show the current problem
    revealed: int = 0  # key presses into the projection
    what_if: dict[int, Fraction] = field(default_factory=dict)  # by quantity; never saved
    message: str = ""  # an error to show once
    saved: Lesson | None = None  # as it was last written to a file, or read from one
    offered: Lesson | None = None  # waits for her leave to replace unsaved work
    opened: int = 0  # keys the widgets that show the lesson
    recalled: bool = False
    opinions: list[tuple[LessonProblem, Opinion]] = field(default_factory=list)  # awaited from the assistant
    _written: tuple[Lesson, str] | None = None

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

    def ask_assistant(self, problem: LessonProblem) -> None:
        plain = problem.solution
        if opinion := ask_later(plain, lambda solver: replace(solver.solve(plain.text), id=plain.id)):
            self.opinions.append((problem, opinion))

    def take_opinions(self) -> None:
        """A problem that she has changed or confirmed meanwhile stays as she left it."""
        for asked, opinion in [each for each in self.opinions if each[1].done()]:
            self.opinions.remove((asked, opinion))
            helped = LessonProblem.of(opinion.result())
            problems = tuple(helped if each is asked else each for each in self.lesson.problems)
            if problems != self.lesson.problems:
                self.lesson = replace(self.lesson, problems=problems)

    def mark_saved(self) -> None:
        self.saved = self.lesson

    def offer(self, lesson: Lesson) -> None:
        self.offered = lesson
        if not self.lesson.problems or self.lesson == self.saved:
            self.open(lesson)

    def open(self, lesson: Lesson) -> None:
        self.lesson = self.saved = lesson
        self.offered, self.opened = None, self.opened + 1
        self.turn_to(0)

    def written(self) -> str:
        if self._written is None or self._written[0] is not self.lesson:
            self._written = self.lesson, write_lesson(self.lesson).decode()
        return self._written[1]


def open_desk() -> Desk:
    desk: Desk = st.session_state.setdefault("desk", Desk())
    desk.take_opinions()
    with st.container(key="storage-of-lesson"):
        if not desk.recalled and (stored := recall("lesson", "place")):
            desk.recalled = True
            if stored[0] and not desk.lesson.problems:
                _restore(desk, *stored)
        # An untouched desk is not stored, so that it cannot replace a lesson that failed to open.
        touched = desk.recalled and (desk.opened or desk.lesson.problems)
        refused = touched and not keep("lesson", desk.written(), lasting=True)
    if refused:
        banner("unsure", tell("teacher.not_kept"))
    return desk


def _restore(desk: Desk, lesson: str, place: str) -> None:
    try:
        desk.open(read_lesson(lesson.encode(errors="backslashreplace")))
    except UserError as error:
        desk.message = error.told(interface_language())
        return
    desk.saved = None
    with suppress(ValueError, TypeError):
        current, revealed, is_saved = map(int, json.loads(place))
        desk.turn_to(current)
        desk.revealed, desk.saved = max(0, revealed), desk.lesson if is_saved else None


def keep_place(desk: Desk) -> None:
    """Apart from the lesson, which is too large to send with each key press."""
    if desk.recalled and desk.lesson.problems:
        keep("place", json.dumps([desk.current, desk.revealed, desk.saved is desk.lesson]))
