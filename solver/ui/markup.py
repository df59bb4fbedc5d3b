"""Small HTML pieces. Users' text reaches the page only escaped, and never as Markdown."""

from collections.abc import Callable, Collection, Iterable, Sequence
from html import escape
from typing import Literal

import streamlit as st

from solver.ui.session import tell


def percent(share: float) -> str:
    """Rounding never makes a doubt look like certainty."""
    return ">99%" if 0.995 <= share < 1 else "<1%" if share < 0.005 else f"{share:.0%}"


def title(key: str) -> None:
    st.html(f'<h2 class="panel-title">{escape(tell(key))}</h2>')


def note(key: str, **details: object) -> None:
    st.html(f'<p class="note">{escape(tell(key, **details))}</p>')


def paragraph(text: str, width: Literal["stretch", "content"] = "stretch") -> None:
    st.html(f'<p class="position">{escape(text)}</p>', width=width)


def banner(tone: str, text: str, heading: str = "") -> None:
    bold = f"<b>{escape(heading)}</b> " if heading else ""
    st.html(f'<div class="verdict {tone}" role="status"><div class="status">{bold}{escape(text)}</div></div>')


def listing(
    rows: Iterable[Sequence[str]],
    header: Sequence[str] = (),
    tight: Collection[int] = (),
    chosen: int | None = None,
) -> None:
    """A table. The `tight` columns do not wrap, and the `chosen` row is bold."""
    lines = [f"<tr>{''.join(f'<th>{escape(name)}</th>' for name in header)}</tr>"] if header else []
    for number, row in enumerate(rows):
        cells = (f'<td class="{"tight" * (i in tight)}">{escape(cell)}</td>' for i, cell in enumerate(row))
        lines.append(f'<tr class="{"chosen" * (number == chosen)}">{"".join(cells)}</tr>')
    st.html(f'<table class="listing">{"".join(lines)}</table>')


def figures(items: Iterable[Sequence[str]]) -> None:
    """Headline numbers: each with its name above and a detail below."""
    cells = (
        "<div><small>{}</small><b>{}</b><small>{}</small></div>".format(*map(escape, item)) for item in items
    )
    st.html(f'<div class="figures">{"".join(cells)}</div>')


def open_row(index: int, classes: str, heading: str, text: str, on_click: Callable[[], None]) -> None:
    """A row of a list of problems, which is one large button."""
    with st.container(key=f"row-{index}"):
        st.html(f'<div class="row {classes}"><b>{escape(heading)}</b><p>{escape(text[:120])}</p></div>')
        st.button(tell("teacher.problem", number=index + 1), f"open-{index}", on_click=on_click)
