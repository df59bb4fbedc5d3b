"""Hints one at a time, and the same sub-goals from the question down."""

from html import escape

import streamlit as st

from solver.explain.wording import say
from solver.teaching.beats import Beat, beats
from solver.teaching.hints import (
    Depth,
    goal_name,
    goals_downwards,
    is_value,
    next_rung,
    rests_on_hidden_steps,
    value_of_beat,
)
from solver.ui.markup import banner, note
from solver.ui.session import tell
from solver.ui.student.attempt import Attempt
from solver.ui.worked import beat_html, goal_html, show_other_views


def _reveal(attempt: Attempt, index: int, depth: Depth) -> None:
    attempt.progress.shown[index] = depth
    attempt.tries.pop(index, None)


def _try_value(attempt: Attempt, index: int, key: str, value: str) -> None:
    right = is_value(st.session_state[key], value)
    if right:
        attempt.progress.shown[index] = Depth.STEP
    attempt.tries[index] = "no_number" if right is None else "right" if right else "not_yet"


def _card(attempt: Attempt, index: int, beat: Beat, heading: str = "", level: int = 0) -> None:
    """A closed card is one large button. An open one takes a try at its value."""
    depth = max(attempt.progress.shown.get(index, Depth.GOAL), Depth.GOAL)
    key, value = f"{attempt.key}-{index}", value_of_beat(attempt.solution, beat)
    with st.container(key=f"card-level{min(level, 3)}-{key}", gap="xsmall"):
        if depth < Depth.STEP and rests_on_hidden_steps(attempt.solution, beat, attempt.progress.shown):
            st.html(goal_html(attempt.solution, beat, opened=depth == Depth.NUMBERS))
        else:
            st.html(beat_html(attempt.solution, beat, depth, heading))
        if depth == Depth.GOAL:
            st.button(
                tell("student.open"), f"open-{key}", on_click=_reveal, args=(attempt, index, Depth.NUMBERS)
            )
        elif depth == Depth.NUMBERS and value:
            with st.form(f"try-{key}", border=False), st.container(horizontal=True, gap="xsmall"):
                label = tell("student.value")
                st.text_input(label, key=f"value-{key}", placeholder=label, label_visibility="collapsed")
                st.form_submit_button(
                    tell("student.try"), on_click=_try_value, args=(attempt, index, f"value-{key}", value)
                )
                if heading:
                    st.form_submit_button(
                        tell("student.show"), on_click=_reveal, args=(attempt, index, Depth.STEP)
                    )
        if outcome := attempt.tries.get(index):
            banner("right" if outcome == "right" else "unsure", tell(f"student.{outcome}"))


def show_asked(attempt: Attempt) -> None:
    around = attempt.solution.explanation
    if around and around.asked:
        questions = "".join(f'<p class="line">{escape(question)}</p>' for question in around.asked)
        st.html(f'<div class="beat card"><h3>{tell("student.asked")}</h3>{questions}</div>')


def show_ladder(attempt: Attempt) -> None:
    solution, told = attempt.solution, beats(attempt.solution)
    if solution.explanation and solution.explanation.asked and not attempt.progress.knows_asked:
        st.button(
            tell("student.hint_asked"),
            "hint",
            type="primary",
            width="stretch",
            on_click=lambda: setattr(attempt.progress, "knows_asked", True),
        )
        return
    show_asked(attempt)
    for index in sorted(attempt.progress.shown):
        _card(attempt, index, told[index])
    rung = next_rung(solution, attempt.progress.shown)
    if rung is None:
        show_other_views(solution)
        return
    index, depth = rung
    label = (
        depth.name.lower()
        if index in attempt.progress.shown
        else "next"
        if attempt.progress.shown
        else "first"
    )
    label = "answer" if index == len(told) - 1 else label
    st.button(
        tell(f"student.hint_{label}"),
        "hint",
        type="primary",
        width="stretch",
        on_click=_reveal,
        args=(attempt, *rung),
    )


def show_plan(attempt: Attempt) -> None:
    solution = attempt.solution
    by_step = {beat.step: (index, beat) for index, beat in enumerate(beats(solution))}
    goals = goals_downwards(solution)
    note("student.plan_help" if goals else "student.no_plan")
    for step, level in goals:
        heading = say(solution.lang or "en", "beat.to_find", goal=goal_name(solution, step))
        _card(attempt, *by_step[step], heading, level)
