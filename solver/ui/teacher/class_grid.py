"""A class's marks: the grid, the commonest mistakes, one of them projected, and what is set apart."""

from collections.abc import Callable, Sequence
from html import escape

import streamlit as st

from solver.algebra.notation import plain_number
from solver.explain.summary import answer_line
from solver.limits import MAX_CHARACTERS
from solver.teaching.checking.check import worded
from solver.teaching.classwork.grid import SYMBOLS, Column, Mistake
from solver.teaching.classwork.sheet import ClassSheet
from solver.ui.markup import banner, listing, note, title
from solver.ui.session import interface_language, tell
from solver.ui.story import story_html

_MISTAKES_SHOWN = 3
_LONGEST_NAME = 40


def _name(sheet: ClassSheet, pupil: int) -> str:
    return sheet.pupils[pupil].name[:_LONGEST_NAME]


def _cell(column: Column, pupil: int) -> str:
    verdict, marked = column.verdict(pupil), column.cells.get(pupil)
    comment = (
        f"{marked.work[:300]}\n\n{worded(marked.finding, interface_language()).message}" if marked else ""
    )
    label = escape(tell(f"marks.{verdict}"))
    return f'<td class="{verdict}" title="{escape(comment)}" aria-label="{label}">{SYMBOLS[verdict]}</td>'


def show_grid(sheet: ClassSheet, columns: Sequence[Column]) -> None:
    score = escape(tell("marks.score"))
    numbers = "".join(f'<th title="{escape(c.solution.text[:300])}">{c.index + 1}</th>' for c in columns)
    rows = [f"<tr><th>{escape(tell('marks.name'))}</th>{numbers}<th>{score}</th></tr>"]
    for pupil in range(len(sheet.pupils)):
        cells = "".join(_cell(column, pupil) for column in columns)
        right = sum(column.verdict(pupil) == "right" for column in columns)
        rows.append(f"<tr><th>{escape(_name(sheet, pupil))}</th>{cells}<td>{right}</td></tr>")
    totals = "".join(f"<td>{len(column.having('right'))}</td>" for column in columns)
    key = "".join(
        f'<span><b class="{verdict}">{symbol}</b> {escape(tell(f"marks.{verdict}"))}</span>'
        for verdict, symbol in SYMBOLS.items()
    )
    table = f"<table>{''.join(rows)}<tr><th>{score}</th>{totals}<td></td></tr></table>"
    st.html(f'<div class="class-grid"><p>{key}</p><div>{table}</div></div>')


def _working_html(work: str, marked_line: int | None) -> str:
    lines = (
        f'<li class="{"at-fault" * (number == marked_line)}">{escape(line)}</li>'
        for number, line in enumerate(work[:MAX_CHARACTERS].splitlines(), start=1)
    )
    return f'<ol class="working">{"".join(lines)}</ol>'


def show_mistakes(
    sheet: ClassSheet, columns: Sequence[Column], project: Callable[[Column, Mistake], None]
) -> None:
    lang = interface_language()
    title("marks.mistakes")
    if not any(column.having("wrong") for column in columns):
        note("marks.no_mistakes")
    for column in columns:
        mistakes = column.mistakes()[:_MISTAKES_SHOWN]
        if not mistakes:
            continue
        is_answered = column.solution.status == "answered"
        heading = tell("teacher.problem", number=column.index + 1)
        heading += f" · {answer_line(column.solution, lang)}" * is_answered
        st.html(f'<div class="row"><b>{escape(heading)}</b><p>{escape(column.solution.text[:200])}</p></div>')
        for place, (box, mistake) in enumerate(zip(st.columns(_MISTAKES_SHOWN), mistakes, strict=False)):
            with box.container(border=True, gap="xsmall", height="stretch"):
                st.html(_mistake_html(sheet, mistake))
                key = f"project-{column.index}-{place}"
                st.button(tell("marks.project"), key, on_click=project, args=(column, mistake))


def _mistake_html(sheet: ClassSheet, mistake: Mistake) -> str:
    count, example = len(mistake.workings), mistake.example
    heading = tell("marks.of_a_kind", count=count)
    if mistake.value is not None:
        heading = tell("marks.ends_on", count=count, value=plain_number(mistake.value))
    message = "" if example.finding.code == "value" else worded(example.finding, interface_language()).message
    names = ", ".join(_name(sheet, each.pupil) for each in mistake.workings)
    return (
        f'<div class="mistake"><b>{escape(heading)}</b>{_working_html(example.work, example.finding.line)}'
        f'<p>{escape(message)}</p><p class="note">{escape(names)}</p></div>'
    )


def show_mistake(column: Column, mistake: Mistake) -> None:
    """Show a working to the class without its author's name. Its fault waits for the teacher."""
    example = mistake.example
    revealed = st.toggle(tell("marks.reveal"), key=f"reveal-{column.index}-{example.pupil}")
    with st.container(key="projection"):
        st.html(story_html(column.solution))
        st.html(_working_html(example.work, example.finding.line if revealed else None))
        message = worded(example.finding, interface_language()).message
        banner("unsure" if revealed else "answered", message if revealed else tell("marks.find_it"))


def show_set_apart(sheet: ClassSheet, columns: Sequence[Column]) -> None:
    lang = interface_language()
    rows = [
        (
            str(column.index + 1),
            _name(sheet, each.pupil),
            each.work[:MAX_CHARACTERS],
            worded(each.finding, lang).message,
        )
        for column in columns
        for each in column.having("cannot_judge")
    ]
    if rows:
        title("marks.set_apart")
        with st.container(key="set-apart"):
            listing(rows, [tell(f"marks.{key}") for key in ("problem", "name", "work", "message")], tight=[0])
