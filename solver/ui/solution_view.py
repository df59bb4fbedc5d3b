"""A solution: its verdict, then the views of its trace around one chosen node."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from html import escape
from itertools import groupby
from textwrap import shorten

import streamlit as st

from solver.algebra.notation import equality, short_number
from solver.explain.summary import status_sentence
from solver.explain.wordless import in_language
from solver.limits import MAX_CHARACTERS
from solver.solution import Answer, Candidate, Solution, Trace
from solver.ui.assistant import show_waiting
from solver.ui.attention_view import show_attention
from solver.ui.corrections import show_corrections
from solver.ui.decoding_view import show_beta, show_sequence, show_workings
from solver.ui.explanation_view import show_explanation, worked_html
from solver.ui.gate_view import show_gate
from solver.ui.markup import listing, note, percent, title
from solver.ui.parts import MARKS, choose_part
from solver.ui.problem_box import Solved
from solver.ui.rivals_view import show_rivals
from solver.ui.session import interface_language, tell
from solver.ui.stepper import PLAY_SECONDS, show_stepper
from solver.ui.story import story_html
from solver.ui.system_view import show_system
from solver.ui.tree import goal_tree

_LONGEST_ANSWER = 24


def show_solution(solved: Solved) -> None:
    solved = replace(solved, solution=in_language(solved.solution, interface_language()))
    with st.container():
        if solved.opinion:
            show_waiting([solved.opinion])
    (_show_parts if solved.solution.parts else _show_story)(solved)


def _whose_reading(solution: Solution, key: str) -> Solution:
    """Return the solution, or on request the assistant's suggestion. The stepper goes to where they part."""
    record = solution.assistant
    if record is None:
        return solution
    parting = None if record.divergence is None else record.divergence + 1
    to_the_parting = partial(st.session_state.update, node=parting or 1, playing=False)
    if record.suggestion and st.toggle(
        tell("assistant.show"), key=f"suggested-{key}", on_change=to_the_parting
    ):
        solution = record.suggestion
    if parting:
        note("assistant.divergence", number=parting)
    return solution


def _show_story(solved: Solved) -> None:
    solution, banner = solved.solution, st.container()
    key = f"{solved.serial}{solution.id or ''}"
    revealed = solution.status != "unsure" or st.toggle(tell("page.reveal"), key=f"reveal-{key}")
    if revealed:
        solution = _whose_reading(solution, key)
        solved = replace(solved, solution=solution)
    worked = worked_html(solution) if solution.trace and solution.status == "answered" else ""
    banner.html(_verdict_html(solution, revealed, worked))
    if solved.request.asked.corrected:
        note("numbers.corrected")
    if solution.reason and revealed:
        _show_readings(solution)
    if solution.trace and revealed:
        playing = st.session_state.playing
        st.fragment(_explore, run_every=PLAY_SECONDS if playing else None)(solved, solution.trace, playing)
    elif (solution.system or solution.explanation) and revealed:
        with st.container(border=True):
            if solution.explanation and not solution.read_as and solution.model is None:
                st.html(story_html(solution))  # a list or a conversion, which no one solves with an x
            elif solution.system:
                show_system(solution, solution.system)
            show_explanation(solution)
    elif solution.text.strip() and len(solution.text) <= MAX_CHARACTERS:
        st.html(story_html(solution))
        if solution.quantities or solved.request.asked.dropped:
            note("page.story_plain")
            with st.expander(tell("page.tab_numbers")):
                show_corrections(solved)


def _show_parts(solved: Solved) -> None:
    """The sure parts are answered at the top, and one part at a time is shown as a problem of its own."""
    solution = solved.solution
    sure = {part.id for part in solution.parts if part.status == "answered"}
    shown = replace(solution, answers=tuple(answer for answer in solution.answers if answer.part in sure))
    st.html(_verdict_html(shown, revealed=True))
    with st.expander(tell("page.whole_problem")):
        st.html(story_html(solution))
    place = choose_part(solution, f"part-{solved.serial}")
    if st.session_state.get("shown_part") != (solved.serial, place):
        trace = solution.parts[place].trace
        st.session_state.update(
            shown_part=(solved.serial, place), node=len(trace.nodes) if trace else 1, playing=False
        )
    _show_story(replace(solved, solution=solution.parts[place]))


def _show_readings(solution: Solution) -> None:
    rival = solution.gate.rival if solution.gate else None
    readings = [*(candidate for candidate in solution.candidates if candidate.chosen), rival] if rival else []
    if readings:
        title("page.two_readings")
        listing([(c.formula, "; ".join(answer.text for answer in c.answers)) for c in readings])


def _answer_html(answer: Answer, solution: Solution) -> str:
    if answer.label in solution.unknowns:
        return f'<div class="answer">{escape(equality(answer.label, answer.text))}</div>'
    is_named = answer.part and answer.part in (answer.label or "")  # as the part "area" is
    words = " ".join(filter(None, (None if is_named else answer.part, answer.label)))
    label = f"<small>{escape(words)}</small>" if words else ""
    return f'<div class="answer">{label}{escape(answer.text)}</div>'


def _verdict_html(solution: Solution, revealed: bool, worked: str = "") -> str:
    roots = groupby(solution.answers if revealed else (), key=lambda answer: answer.root)
    results = ["".join(_answer_html(answer, solution) for answer in answers) for _, answers in roots]
    guess = f"<small>{tell('status.guess')}</small>" if solution.reason and not solution.parts else ""
    either = f"<div>{tell('status.or')}</div>"
    result = f'<div>{guess}<div class="result">{either.join(results)}</div></div>' if results else ""
    status = f"<b>{MARKS[solution.status]} {tell(f'status.{solution.status}')}</b>"
    sentence = escape(status_sentence(solution, interface_language()))
    content = f'{result}<div class="status">{status}{sentence}</div>'
    content = f'<div class="outcome">{content}</div>{worked}' if worked else content
    return f'<div class="verdict {solution.status}" role="status">{content}</div>'


def _explore(solved: Solved, trace: Trace, timed: bool) -> None:
    solution, story = solved.solution, st.container(gap=None)
    current = show_stepper(trace, timed)
    with story:
        st.html(story_html(solution, trace.nodes[current].attention))
        note("page.story_help")
    left, right = st.columns([11, 9], border=True)
    with left:
        _show_growth(trace, current)
    with right:
        title("page.choices")
        node = trace.nodes[current]
        if len(node.rivals) == 1 and not any(node.attention):
            note("decoding.implied")
        else:
            show_rivals(node, solution)
            note("decoding.independent" if trace.decoding == "layers" else "page.choices_help")
        show_beta(node)
        _show_candidates(solution)
    show_workings(solution, trace, current)
    names = ("system", "explanation", "attention", "gate", "numbers")
    system, explanation, attention, gate, numbers = st.tabs(
        [tell(f"page.tab_{name}") for name in names], key="view", on_change="rerun"
    )
    with system:
        if solution.system:
            show_system(solution, solution.system)
    with explanation:
        show_explanation(solution)
    with attention:
        if attention.open:  # every step would redraw the hidden charts
            show_attention(solved, trace, current)
    with gate:
        if gate.open:
            show_gate(solution, trace, current)
    with numbers:
        show_corrections(solved)


def _show_growth(trace: Trace, current: int) -> None:
    heading = {"sequence": "decoding.sequence", "layers": "decoding.tree"}.get(trace.decoding, "page.tree")
    title(heading)
    if trace.decoding == "sequence":
        show_sequence(trace, current)
    else:
        with st.container(key="tree", horizontal_alignment="center"):
            st.graphviz_chart(goal_tree(trace, current))
    note(f"{heading}_help")


def _short_answer(answer: Answer) -> str:
    """A verdict, a party, a time, a ratio or hours and minutes are not told by their value."""
    if answer.choice or re.search(r"\d(?::| ?[^\W\d]+ ?)\d", answer.text):
        return shorten(answer.text, _LONGEST_ANSWER, placeholder="…") if " " in answer.text else answer.text
    return short_number(Fraction(answer.value))


def _candidate_row(candidate: Candidate) -> tuple[str, str, str]:
    values = ", ".join(map(_short_answer, candidate.answers))
    mark = "✓ " if candidate.chosen and not candidate.problem else "✗ " if candidate.problem else ""
    return percent(candidate.probability), candidate.formula, mark + (values or tell("page.no_value"))


def _show_candidates(solution: Solution) -> None:
    title("page.candidates")
    chosen = [candidate.chosen for candidate in solution.candidates].index(True)
    listing(map(_candidate_row, solution.candidates), tight=[0, 2], chosen=chosen)
    note("page.candidates_help")
