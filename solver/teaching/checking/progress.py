"""How far a working has come where no line and no stated answer is false."""

from __future__ import annotations

from fractions import Fraction

from solver.algebra.expression import Operator, is_one_of
from solver.teaching.checking.arithmetic import Truth
from solver.teaching.checking.asked_form import in_another_form
from solver.teaching.checking.doubts import unless_in_doubt
from solver.teaching.checking.evidence import Evidence
from solver.teaching.checking.findings import Finding
from solver.teaching.checking.key import Wanted
from solver.teaching.checking.matching import Match
from solver.teaching.checking.slopes import Sloped
from solver.teaching.checking.tracing import numbers_of
from solver.teaching.checking.vocabulary import content_words, says
from solver.teaching.checking.working import Claim


def progress(seen: Evidence) -> Finding:
    working, ending = seen.working, seen.ending
    doubtful = [each.line for each in working.calculations if each.truth == Truth.DOUBTFUL and not each.aside]
    if ending.is_hedged and ending.offered:
        is_a_root = (
            len(seen.key.reference.roots) > 1
            and ending.offered.letter
            and not seen.fit.misfit
            and not seen.key.is_typed
        )
        return Finding("choose_root") if is_a_root else Finding("several_values", ending.offered.line)
    if working.unreadable:
        return Finding("unreadable", working.unreadable[0])
    if seen.missing:
        return _unfinished(seen, doubtful)
    for claim, how in ending.reached.values():
        if how != Match.RIGHT:
            return Finding("nearly" if how == Match.NEAR else "other_unit", claim.line)
    if ending.offered and seen.goes_on():
        return Finding("unfollowed", ending.offered.line)
    line = min(doubtful, default=None) or _untraced_line(seen)
    return Finding("answer_only", line) if line else in_another_form(seen) or Finding("right")


def _untraced_line(seen: Evidence) -> int | None:
    """Return a line that keeps a right answer from counting as right work."""
    trace, offered, key = seen.trace, seen.ending.offered, seen.key
    is_known = offered and offered.amount.value in trace.results.keys() | key.givens
    if offered and not is_known and not key.reference.goals_worth(offered.amount.value):
        return offered.line
    if seen.fit.misfit:
        return seen.fit.misfit.line
    # Common factors and multiples do not move smoothly with their numbers, so no method can be traced.
    if (key.is_typed and key.plan.equations) or not any(answer.support for answer in key.reference.answers):
        return None
    if seen.reached <= trace.found:
        return None
    for index, calculation in enumerate(trace.calculations):
        answers = {i for i in seen.reached - trace.found if key.wanted[i].value == calculation.value}
        if not answers <= trace.answers_among(seen.pieces.stands_for[index]) and not calculation.aside:
            return seen.first_unfollowed() or calculation.line
    if seen.working.equalities and not seen.fit.is_traced:
        return seen.working.equalities[0].line
    return seen.first_unfollowed()


def _unfinished(seen: Evidence, doubtful: list[int]) -> Finding:
    working, offered, trace = seen.working, seen.ending.offered, seen.trace
    line = seen.first_unfollowed()
    is_a_goal = bool(trace.calculations) and all(map(trace.is_goal, range(len(trace.calculations))))
    if offered and trace.calculations and (doubtful or not is_a_goal):
        blame = seen.blame(offered)
        # A lone 24 − 6 may begin a division by taking away in lots.
        repair = blame.by_one_edit(is_finished=False) if line or doubtful else blame.misconception()
        if repair and not _may_be_repeated(seen):
            return unless_in_doubt(seen, repair)
    if line := min(filter(None, [line, *doubtful]), default=None):
        return Finding("unfollowed", line)
    if seen.reached:
        return Finding("some_answers")
    last = working.lines[-1] if working.lines else ""
    if any(wanted.is_a_pick for wanted in seen.key.wanted) and content_words(last) and "=" not in last:
        return Finding("not_the_end", len(working.lines))  # it may be a choice in words that we do not know
    if offered and _may_be_meant_as_the_answer(seen, offered):
        return Finding("not_the_end", offered.line)
    if offered and (beside := _number_after_the_result(seen, offered)):
        return Finding("not_the_end", beside.line)
    if trace.calculations or (offered and offered.letter and seen.fit.is_traced):
        return Finding("on_track")
    if stated := working.stated:
        is_first = len(stated) <= len(seen.fit.meanings[0]) and not seen.key.is_typed
        return (
            Finding("set_up" if is_first else "on_track")
            if seen.fit.is_traced
            else Finding("unfollowed", stated[0].line)
        )
    return Finding("empty")


def _number_after_the_result(seen: Evidence, offered: Claim) -> Claim | None:
    """Return the 15 of "5 × 2 = 10, so 15 in all", which no line has found."""
    last = seen.working.claims[-1] if seen.working.claims else offered
    is_new = last.amount.value not in seen.trace.results and not seen.key.reference.goals_worth(
        last.amount.value
    )
    is_said = last.source == "sentence" and not (last.aside or last.denied)
    return last if is_new and is_said and _may_be_meant_as_the_answer(seen, last) else None


def _may_be_repeated(seen: Evidence) -> bool:
    tree = seen.trace.calculations[-1].tree
    if len(seen.trace.calculations) > 1 or not is_one_of(tree, [Operator.SUBTRACT]):
        return False
    written = tuple(map(float, numbers_of(tree)))
    return any((a.value, b.value) == written for a, b in seen.key.reference.operands_of(Operator.DIVIDE))


def _may_be_meant_as_the_answer(seen: Evidence, offered: Claim) -> bool:
    """Return whether true lines stop in a way that reads like an end."""
    key, value = seen.key, offered.amount.value
    if offered.source == "sentence":
        line = seen.working.lines[offered.line - 1]
        return value not in key.givens and not says("unfinished", line)
    if offered.amount.ratio and key.setting.asks_ratio:
        return True
    is_a_result = offered.amount.remainder is None and offered.source == "result"
    if is_a_result and any(
        abs(w.value - value) == 1 and _is_a_whole_quotient(seen, w, value) for w in key.wanted
    ):
        return True  # 75 ÷ 8 ≈ 9, where 10 are needed
    # The unit is the one asked for, and only a half, a fixed fee or the like is missing.
    unit, label = offered.amount.unit, offered.amount.label
    uses_all = any(
        (_differs_by_a_constant(goal, wanted.forms[0]) or _is_a_whole_quotient(seen, wanted, value))
        and ((unit and unit == wanted.likely_unit) or (label and label[0] in wanted.thing))
        for goal in key.reference.goals_worth(value)
        for wanted in key.wanted
    )
    return uses_all and is_a_result


def _is_a_whole_quotient(seen: Evidence, wanted: Wanted, value: Fraction) -> bool:
    """Where the answer is a rounded quotient, another whole quotient reads like it."""
    divides = any(is_one_of(each.tree, [Operator.DIVIDE]) for each in seen.trace.calculations[-1:])
    return wanted.is_rounded and divides and value.denominator == 1


def _differs_by_a_constant(goal: Sloped, answer: Sloped) -> bool:
    scaled = goal.scaled(answer.value / goal.value) if goal.value else goal
    return scaled.equals(answer) or goal._replace(value=answer.value).equals(answer)
