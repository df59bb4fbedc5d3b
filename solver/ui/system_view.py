"""The equations, their exact solution, and the steps."""

import streamlit as st

from solver.solution import ShownSystem, Solution
from solver.ui.markup import listing, note, paragraph, title
from solver.ui.session import tell

_LONGEST_TYPESET = 4_000


def _latex(formula: str) -> None:
    """Formulas are built from trees, so they hold none of the user's text."""
    if len(formula) < _LONGEST_TYPESET:
        st.latex(formula, width="content")


def show_system(solution: Solution, system: ShownSystem) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        title("system.expression" if system.arithmetic else "system.equations")
        braced = len(system.latex) > 1 and not system.arithmetic
        for formula in (
            [r"\begin{cases}" + r"\\[4pt]".join(system.latex) + r"\end{cases}"] if braced else system.latex
        ):
            _latex(formula)
        if system.meanings:
            title("system.unknowns")
            listing(system.meanings.items(), tight=[0])
        elif solution.model and not system.arithmetic:
            note("system.no_meanings")
        if system.roots:
            title("system.solution")
        for root in system.roots:
            _latex(root.latex)
            if root.rejected:
                paragraph(f"✗ {tell('system.rejected')} {tell(f'reason.{root.rejected}')}")
        if system.asked_latex:
            title("system.asked")
            _latex(r",\quad ".join(system.asked_latex))
    with right:
        if solution.steps and solution.trace:
            title("system.steps")
            listing(
                [(f"{n}.", step.goal, step.text) for n, step in enumerate(solution.steps, start=1)], tight=[0]
            )
    if any("3.14" in equation for equation in solution.equations) and "3.14" not in solution.text:
        note("system.pi")
    if solution.model:
        note("system.caveat")
