"""Hints one at a time, and the same sub-goals from the question down."""

from html import escape

import streamlit as st

from solver.explain.wording import say
from solver.teaching.beats import Beat, beats
from solver.teaching.hints import (
    Depth,
    goal_name,
    goals_downwards,
    next_rung,
    rests_on_hidden_steps,
    try_value,
    value_of_beat,
)
from solver.ui.explanation_view import beat_html, goal_html, show_other_views
from solver.ui.markup import banner, note
from solver.ui.session import tell
from solver.ui.student.open_problem import OpenProblem

_TONES = {"right": "right", "ahead": "right", "other_way": "answered"}


def _reveal(problem: OpenProblem, index: int, depth: Depth) -> None:
    problem.progress.shown[index] = depth
    problem.tries.pop(index, None)


def _try_value(problem: OpenProblem, index: int, key: str) -> None:
    problem.tries[index], found = try_value(problem.solution, index, st.session_state[key])
    problem.progress.shown.update(dict.fromkeys(found, Depth.STEP))


def _card(problem: OpenProblem, index: int, beat: Beat, heading: str = "", level: int = 0) -> None:
    """A closed card is one large button. An open one takes a try at its value."""
    depth = max(problem.progress.shown.get(index, Depth.GOAL), Depth.GOAL)
    key, value = f"{problem.key}-{index}", value_of_beat(problem.solution, beat)
    with st.container(key=f"card-level{min(level, 3)}-{key}", gap="xsmall"):
        if depth < Depth.STEP and rests_on_hidden_steps(problem.solution, beat, problem.progress.shown):
            st.html(goal_html(problem.solution, beat, opened=depth == Depth.NUMBERS))
        else:
            st.html(beat_html(problem.solution, beat, depth, heading))
        if depth == Depth.GOAL:
            st.button(
                tell("student.open"), f"open-{key}", on_click=_reveal, args=(problem, index, Depth.NUMBERS)
            )
        elif depth == Depth.NUMBERS and value:
            with st.form(f"try-{key}", border=False), st.container(horizontal=True, gap="xsmall"):
                label = tell("student.value")
                st.text_input(label, key=f"value-{key}", placeholder=label, label_visibility="collapsed")
                st.form_submit_button(
                    tell("student.try"), on_click=_try_value, args=(problem, index, f"value-{key}")
                )
                if heading:
                    st.form_submit_button(
                        tell("student.show"), on_click=_reveal, args=(problem, index, Depth.STEP)
                    )
        if outcome := problem.tries.get(index):
            _show_try(outcome, is_confirmed=problem.solution.status == "answered")


def _show_try(outcome: str, is_confirmed: bool) -> None:
    """A value that fits an unconfirmed reading is not thereby right, nor one that differs wrong."""
    if is_confirmed or outcome in ("no_number", "no_choice"):
        banner(_TONES.get(outcome, "unsure"), tell(f"student.{outcome}"))
    else:
        banner("refused", tell("readings.same" if outcome in ("right", "ahead") else "readings.differs"))


def show_asked(problem: OpenProblem) -> None:
    around = problem.solution.explanation
    if around and around.asked:
        questions = "".join(f'<p class="line">{escape(question)}</p>' for question in around.asked)
        st.html(f'<div class="beat card"><h3>{tell("student.asked")}</h3>{questions}</div>')


def show_ladder(problem: OpenProblem) -> None:
    solution, told = problem.solution, beats(problem.solution)
    if solution.explanation and solution.explanation.asked and not problem.progress.knows_asked:
        st.button(
            tell("student.hint_asked"),
            "hint",
            type="primary",
            width="stretch",
            on_click=lambda: setattr(problem.progress, "knows_asked", True),
        )
        return
    show_asked(problem)
    for index in sorted(problem.progress.shown):
        _card(problem, index, told[index])
    rung = next_rung(solution, problem.progress.shown)
    if rung is None:
        if solution.status == "answered":
            show_other_views(solution)
        else:
            banner("unsure", tell("readings.end"))
        return
    index, depth = rung
    label = (
        depth.name.lower()
        if index in problem.progress.shown
        else "next"
        if problem.progress.shown
        else "first"
    )
    label = "answer" if index == len(told) - 1 else label
    st.button(
        tell(f"student.hint_{label}"),
        "hint",
        type="primary",
        width="stretch",
        on_click=_reveal,
        args=(problem, *rung),
    )


def show_plan(problem: OpenProblem) -> None:
    solution = problem.solution
    by_step = {beat.step: (index, beat) for index, beat in enumerate(beats(solution))}
    goals = goals_downwards(solution)
    note("student.plan_help" if goals else "student.no_plan")
    for step, level in goals:
        heading = say(solution.lang or "en", "beat.to_find", goal=goal_name(solution, step))
        _card(problem, *by_step[step], heading, level)
