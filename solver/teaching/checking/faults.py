"""The proofs that a working is wrong: a false line, or a false answer."""

from __future__ import annotations

from fractions import Fraction

from solver.algebra.expression import Operation
from solver.teaching.checking.arithmetic import Truth, value_of
from solver.teaching.checking.bounds import is_misbounded
from solver.teaching.checking.doubts import unless_in_doubt
from solver.teaching.checking.evidence import Evidence
from solver.teaching.checking.findings import Finding
from solver.teaching.checking.matching import Match
from solver.teaching.checking.parties import Naming, naming
from solver.teaching.checking.reference import ROUNDINGS
from solver.teaching.checking.signs import false_comparison
from solver.teaching.checking.unaided import WITHOUT_ROOTS, own_fault
from solver.teaching.checking.vocabulary import content_words, says, table
from solver.teaching.checking.working import Calculation, Claim

_ROUNDING_DRIFT = Fraction(1, 50)


def false_line(seen: Evidence) -> Finding | None:
    misfit, offered = seen.fit.misfit, seen.ending.offered
    fault = own_fault(seen.working, equations_hold=not misfit)
    ends_right = not seen.missing and not seen.ending.is_stated
    if misfit and seen.fit.is_false and not ends_right and not (fault and (fault.line or 0) <= misfit.line):
        is_a_value = misfit.result and len(seen.working.equalities) <= len(seen.key.wanted)
        code = "equation" if not seen.key.is_typed else "value" if is_a_value else "solving"
        return Finding(code, misfit.line) if fault else unless_in_doubt(seen, Finding(code, misfit.line))
    if fault and offered and seen.missing and not seen.key.rivals:
        earlier = seen.blame(offered).by_one_edit(is_finished=False)
        if earlier and (earlier.line or 0) < (fault.line or 0):
            return earlier
    if not fault and any(wanted.is_a_pick for wanted in seen.key.wanted):
        line = false_comparison(seen.working.lines, seen.key.setting)
        return Finding("sign", line) if line else None
    return fault


def false_answer(seen: Evidence) -> Finding | None:
    ending, last = seen.ending, len(seen.working.lines)
    if ending.denied:
        return Finding("denied", ending.denied.line)
    if seen.key.is_typed and any(says(name, seen.working.lines[-1]) for name in WITHOUT_ROOTS if last):
        return Finding("value", last) if not ending.reached else None
    if ending.offered and ending.is_misplaced:
        return Finding("party", ending.offered.line)
    if ending.offered and ending.is_stated:
        return unless_in_doubt(seen, _wrong_value(seen, ending.offered))
    if ending.wrong_pick:
        repair = seen.blame(ending.offered).by_one_edit(is_finished=False) if ending.offered else None
        code = "option" if seen.key.problem.options else "choice"
        return unless_in_doubt(seen, repair or Finding(code, ending.wrong_pick))
    if rounded := _rounded_the_other_way(seen):
        return unless_in_doubt(seen, Finding("remainder", rounded))
    if ending.unclear_pick:
        return Finding("which_option", ending.unclear_pick)
    claims = {index: claim for index, (claim, _) in ending.reached.items() if claim.source != "pick"}
    for claim, how in ending.reached.values():
        if how == Match.WRONG_UNIT:
            return Finding("unit", claim.line)
        if claim.amount.uncarried:
            return Finding("sixty_minutes", claim.line)
    for index, claim in claims.items():
        if is_misbounded(seen.key, index, claim, seen.working.lines):
            return Finding("which_limit", claim.line)
    if seen.labelled:
        fits, line = seen.labelled
        return None if fits else Finding("party", line)
    named, line = naming(seen.key, claims, seen.working.lines)
    return None if named == Naming.FITS else Finding("party" if named == Naming.CROSSED else "whose", line)


def _wrong_value(seen: Evidence, offered: Claim) -> Finding:
    trace, value = seen.trace, offered.amount.value
    near = [
        w
        for w in seen.key.wanted
        if not w.is_rounded and abs(w.value - value) <= abs(w.value) * _ROUNDING_DRIFT
    ]
    if near and any(_is_rounded(each) for each in trace.calculations):
        return Finding("nearly", offered.line)
    if _misreads_a_remainder(seen, value):
        adjusted = [
            c.line
            for c in trace.calculations[1:]
            if c.value == value and not _is_rounded(c) and c.remainder is None
        ]
        return Finding("remainder", min([*adjusted, offered.line]))
    if seen.fit.misfit:
        return Finding("equation", seen.fit.misfit.line)
    blame = seen.blame(offered)
    if repair := blame.by_one_edit(is_finished=True) or blame.by_a_new_line():
        return repair
    if seen.first_unfollowed() and trace.found < (seen.missing or seen.reached):
        return Finding("not_right")
    stops_early = seen.key.reference.goals_worth(value) and not trace.found >= seen.missing
    return Finding("missed_step" if stops_early else "value", offered.line)


def _rounded_the_other_way(seen: Evidence) -> int | None:
    """Return the line of "500 ÷ 60 = 8.33, so 9 crates", whose conclusion stands beside its quotient."""
    if not seen.missing or not seen.working.claims or len(seen.key.wanted) > 1:
        return None
    last, wanted = seen.working.claims[-1], seen.key.wanted[0]
    known = wanted.question | wanted.thing | content_words(table("phrases")["rounding"])
    is_a_conclusion = last.source == "sentence" and not (last.aside or last.denied) and last.words <= known
    is_next_to_it = abs(last.amount.value - wanted.value) == 1 and last.amount.value not in seen.key.givens
    return (
        last.line
        if is_a_conclusion and is_next_to_it and _misreads_a_remainder(seen, last.amount.value)
        else None
    )


def _is_rounded(calculation: Calculation) -> bool:
    is_true = calculation.truth == Truth.TRUE and calculation.remainder is None
    return is_true and value_of(calculation.tree) != calculation.value


def _misreads_a_remainder(seen: Evidence, value: Fraction) -> bool:
    reference = seen.key.reference
    rounded = [tree for tree in reference.asked if isinstance(tree, Operation) and tree.operator.arity == 1]
    quotients = reference.operands_of(*ROUNDINGS) if rounded else []
    return all(seen.on_the_way) and any(abs(pair[0].value - value) < 1 for pair in quotients)
