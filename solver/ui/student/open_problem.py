"""The student's problem and how far they have come. Only their browser keeps it."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

import streamlit as st

from solver.explain.wordless import in_language
from solver.limits import WordedError
from solver.pipeline import Solver
from solver.solution import Solution
from solver.teaching.beats import beats
from solver.teaching.handout import BrokenLink, Handed
from solver.teaching.hints import Depth
from solver.teaching.methods import Method, by_method
from solver.teaching.readings import readings
from solver.teaching.worksheet import similar_problem
from solver.ui.assistant import Opinion, ask_later, show_recipient
from solver.ui.camera import picture_buttons, show_picture
from solver.ui.errors import errors_shown
from solver.ui.labs import shared_solver
from solver.ui.method_switch import choose_method
from solver.ui.parts import choose_part
from solver.ui.session import interface_language, tell
from solver.ui.trail import Trail


@dataclass
class Progress:
    text: str
    view: str = "hints"
    knows_asked: bool = False
    shown: dict[int, Depth] = field(default_factory=dict)  # by beat
    working: str = ""
    method: str = ""  # the one whose hints are in `shown`
    part: int = 0
    others: dict[int, tuple[dict[int, Depth], str]] = field(default_factory=dict)  # their hints and working
    checked: str | None = None  # the working as it was when they last had it marked
    dropped: tuple[int, ...] = ()  # the quantities that they unticked
    reading: tuple[str, ...] = ()  # the plan that they follow, where the solver is unsure
    handed: Handed | None = None  # the problem as their teacher's link has it
    bookmarked: bool = False  # it came by its address, before the page could say where a text is sent
    took_help: bool = False  # they went on to hints that rest on the assistant

    def solved_by(self, solver: Solver) -> Solution:
        return solver.solve(self.text, corrections=dict.fromkeys(self.dropped))

    def take_help(self) -> None:
        self.took_help, self.reading, self.shown = True, (), {}


@dataclass
class OpenProblem:
    solution: Solution
    progress: Progress
    trail: Trail[Progress]
    key: str  # of the widgets that belong to this problem
    tries: dict[int, str] = field(default_factory=dict)  # by beat: the wording key of how the last one went
    has_no_similar: bool = False
    parts: dict[int, OpenProblem] = field(default_factory=dict)
    opinion: Opinion | None = None  # the assistant's, until it is taken
    whole: Solution | None = None  # of which this is a part

    def __post_init__(self) -> None:
        self.as_solved = self.solution  # `solution` follows the method that the student picks
        is_fixed = self.solution.status != "answered" or (
            self.progress.handed and self.progress.handed.is_her_own
        )
        self.methods: dict[Method, Solution] = {} if is_fixed else by_method(self.solution)
        self.readings = readings(self.solution)

    def follow(self, index: int | None) -> None:
        self.progress.reading = () if index is None else self.readings[index].plan
        self.progress.shown, self.progress.knows_asked, self.tries = {}, True, {}


def try_similar(problem: OpenProblem) -> None:
    with errors_shown():
        similar = similar_problem(shared_solver(), problem.as_solved, Random())
        if similar:
            problem.trail.go_to(Progress(similar.text))
        problem.has_no_similar = similar is None


def _ask(trail: Trail[Progress], key: str) -> None:
    text = st.session_state[key]
    if text.strip() and not (trail.current and trail.current.text == text):
        trail.go_to(Progress(text))


def ask_for_problem(trail: Trail[Progress]) -> OpenProblem | None:
    if "q" in st.query_params:  # a bookmark that holds its problem
        bookmarked = Progress(st.query_params["q"], working=st.query_params.get("work", ""), bookmarked=True)
        st.query_params.clear()
        trail.go_to(bookmarked)
    progress, key = trail.current, f"student_text-{trail.key}"
    with st.expander(tell("student.another"), key=f"ask-{trail.key}") if progress else st.container():
        sent = picture_buttons("student")
        typing = st.container()
    if show_picture("student", sent, lambda text: trail.go_to(Progress(text))):
        st.stop()  # the last problem's hints must not stand under another's picture
    with typing.form("ask", border=False):
        text = progress.text if progress else ""
        st.text_area(tell("student.problem"), text, key=key, placeholder=tell("student.placeholder"))
        show_recipient()
        st.form_submit_button(
            tell("student.help"),
            type="primary",
            width="stretch",
            key="help",
            on_click=_ask,
            args=(trail, key),
        )
    if progress is None:
        return None
    problem = st.session_state.problem = _opened(progress, trail)
    if problem.solution.parts:
        problem = _open_part(problem)
    if problem.methods:
        method = choose_method(problem.methods, problem.key, lambda: progress.shown.clear(), progress.method)
        progress.method, problem.solution = method, problem.methods[method]
    else:
        followed = next((each for each in problem.readings if each.plan == progress.reading), None)
        progress.reading, problem.solution = followed.plan if followed else (), followed or problem.as_solved
    steps = range(len(beats(problem.solution)))  # the model may have changed since the hints were opened
    progress.shown = {index: depth for index, depth in progress.shown.items() if index in steps}
    return problem


def is_surer(assisted: Solution, plain: Solution) -> bool:
    pairs = zip(assisted.parts or [assisted], plain.parts or [plain], strict=False)
    return any(one.status != other.status for one, other in pairs)


def _opened(progress: Progress, trail: Trail[Progress]) -> OpenProblem:
    """The assistant's result takes the place of the plain one once that disturbs nothing."""
    problem: OpenProblem | None = st.session_state.get("problem")
    opinion, key = problem.opinion if problem else None, str(trail.key)
    if problem is None or problem.progress is not progress:
        if opinion:
            opinion.cancel()
        plain = in_language(_solved(progress), interface_language())
        opinion = None if progress.bookmarked else ask_later(plain, progress.solved_by)
        return OpenProblem(plain, progress, trail, key, opinion=opinion)
    if opinion and opinion.done():
        surer = is_surer(opinion.result(), problem.as_solved)
        if progress.took_help if surer else not progress.reading:
            return OpenProblem(opinion.result(), progress, trail, key)
    return problem


def _solved(progress: Progress) -> Solution:
    if progress.handed:
        try:
            return progress.handed.solution()
        except BrokenLink as error:
            raise WordedError("handout_broken") from error
    with st.spinner(tell("page.working")):
        return progress.solved_by(shared_solver())


def _open_part(whole: OpenProblem) -> OpenProblem:
    """Each part has its own hints and working, so that a doubtful one does not hide the rest."""
    progress = whole.progress
    place = choose_part(whole.solution, f"part-{whole.key}", progress.part)
    if place != progress.part:
        progress.others[progress.part] = {} if progress.reading else progress.shown, progress.working
        progress.part, progress.checked, progress.reading = place, None, ()
        progress.shown, progress.working = progress.others.pop(place, ({}, ""))
    if place not in whole.parts:
        whole.parts[place] = OpenProblem(
            whole.solution.parts[place], progress, whole.trail, f"{whole.key}-{place}", whole=whole.solution
        )
    return whole.parts[place]
