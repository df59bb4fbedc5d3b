"""Why the pupil may be right, and the solver wrong."""

from __future__ import annotations

from solver.teaching.checking.amounts import is_rounding
from solver.teaching.checking.equations import roots_of
from solver.teaching.checking.evidence import Evidence
from solver.teaching.checking.findings import MISCONCEPTIONS, Finding
from solver.teaching.checking.tracing import numbers_of

_SURE_ENOUGH_TO_CONTRADICT = 0.85


def unless_in_doubt(seen: Evidence, finding: Finding) -> Finding:
    """Return a finding that rests on the solver's answer, or else why the solver may be at fault."""
    if seen.trace.found >= seen.missing and finding.code == "value":
        return finding  # the pupil's own working agrees with the solver
    is_shaky = not seen.key.is_certain and seen.key.solution.confidence < _SURE_ENOUGH_TO_CONTRADICT
    is_weak = is_shaky and finding.verdict == "wrong" and finding.code not in MISCONCEPTIONS
    return _doubt_of_the_solver(seen) or (Finding("rival") if is_weak else finding)


def _doubt_of_the_solver(seen: Evidence) -> Finding | None:
    """Return why the pupil may be right and the solver wrong."""
    key, working, offered = seen.key, seen.working, seen.ending.offered
    values = [offered.amount] if offered else []
    scales = {1, *(wanted.scale for wanted in key.wanted)}
    rivals = {rival * scale for rival in key.rivals for scale in scales}
    if any(a.value == r or (a.places and is_rounding(r, a)) for a in values for r in rivals):
        return Finding("rival")
    roots = roots_of(working.stated[:2]) if seen.fit.misfit else ""
    if isinstance(roots, list) and not values and any(rivals & set(root.values()) for root in roots):
        return Finding("rival")
    trees = [(each.line, each.tree) for each in seen.trace.calculations if not each.aside]
    trees += [(each.line, side) for each in working.equalities for side in (each.left, each.right)]
    results = {each.value for each in seen.trace.calculations}
    lines = [line for line, tree in trees if (key.passed_over - results) & set(numbers_of(tree))]
    return Finding("other_numbers", min(lines)) if lines else None
