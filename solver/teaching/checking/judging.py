"""Weigh the evidence on a working, from what needs no model to what rests on the solver's reading."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from itertools import islice

from solver.algebra.expression import Operation, Operator
from solver.limits import Refusal
from solver.solution import Solution
from solver.teaching.checking.amounts import is_rounding
from solver.teaching.checking.arithmetic import Truth, value_of
from solver.teaching.checking.blame import Blame, Repair
from solver.teaching.checking.edits import bracketings
from solver.teaching.checking.ending import find_ending
from solver.teaching.checking.equations import first_non_sequitur, fit_equations, roots_of
from solver.teaching.checking.findings import MISCONCEPTIONS, Finding
from solver.teaching.checking.key import Key
from solver.teaching.checking.matching import Match
from solver.teaching.checking.parties import Naming, naming
from solver.teaching.checking.pieces import Pieces
from solver.teaching.checking.slopes import Sloped
from solver.teaching.checking.tracing import Trace, numbers_of
from solver.teaching.checking.vocabulary import says
from solver.teaching.checking.working import Calculation, Claim, Working

_WITHOUT_ROOTS = ("no_solution", "many_solutions")
_SURE_ENOUGH_TO_CONTRADICT = 0.85
_ROUNDING_DRIFT = Fraction(1, 50)


def _own_fault(working: Working, equations_hold: bool = False) -> Finding | None:
    """Return the first line that is false whatever the story says. One that is put right later is not."""
    faults = []
    for index, each in enumerate(working.calculations):
        is_mended = any(c.tree == each.tree and c.truth == Truth.TRUE for c in working.calculations[index:])
        if each.truth == Truth.FALSE and not is_mended:
            faults.append(Finding("brackets" if _lacks_brackets(each) else "slip", each.line))
    if not equations_hold and (step := first_non_sequitur(working)):
        faults.append(Finding("solving", step.line))
    return min(faults, key=lambda fault: fault.line or 0, default=None)


def _lacks_brackets(calculation: Calculation) -> bool:
    try:
        return any(value_of(tree) == calculation.value for tree in islice(bracketings(calculation.tree), 50))
    except Refusal:
        return False


def judge_without_a_key(solution: Solution, working: Working) -> Finding:
    code = solution.reason.code if solution.reason else ""
    code = "no_solution" if code == "only_false_roots" else code
    if not solution.read_as or code not in _WITHOUT_ROOTS:
        return _own_fault(working) or Finding("unsure")
    # A typed equation that no number solves, or that every number does.
    last = max((number for number, line in enumerate(working.lines, 1) if line), default=0)
    said = {name for name in _WITHOUT_ROOTS if says(name, " ".join(working.lines))}
    stated = [each for each in working.equalities if not each.aside]
    is_single = len(solution.equations) == 1 and solution.reason and solution.reason.code == code
    changed = [e.line for e in stated if is_single and isinstance(roots_of([e]), list)]
    if fault := (Finding("solving", changed[0]) if changed else _own_fault(working) if is_single else None):
        return fault
    if said:
        return Finding("right") if said == {code} else Finding("value", last)
    return Finding("on_track" if stated and is_single else "unsure" if working.claims else "empty")


def judge(key: Key, working: Working) -> Finding:
    return _Judge(key, working).finding()


class _Judge:
    def __init__(self, key: Key, working: Working) -> None:
        self.key, self.working = key, working
        self.ending = find_ending(key, working)
        self.trace = Trace(key, working)
        self.fit = fit_equations(self.trace, working)
        self.reached = set(self.ending.reached) | (set() if self.ending.is_stated else self._found_unsaid())
        if self._goes_on() and not self.reached <= self.trace.found:
            self.reached = set()  # an earlier result had the answer's value by chance
        self.missing = set(range(len(key.wanted))) - self.reached

    def _goes_on(self) -> bool:
        """Return whether the working ends on a calculation that leads nowhere that we know."""
        offered = self.ending.offered
        return bool(offered and offered.source == "result" and self.on_the_way and not self.on_the_way[-1])

    def _found_unsaid(self) -> set[int]:
        """Return the answers that stand inside a line, as in 36 + 14 = 50."""
        wanted = self.key.wanted
        return {
            i
            for i in self.trace.found
            if {wanted[i].value, wanted[i].value * wanted[i].scale} & self.trace.results.keys()
        }

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.trace)

    @cached_property
    def on_the_way(self) -> list[bool]:
        """By calculation. Any true line may help to solve a typed equation, or one that fits the story."""
        solves = self.key.is_typed and bool(self.key.plan.equations)
        misfit = self.fit.misfit.line if self.fit.misfit else len(self.working.lines) + 1
        solving = {each.line for each in self.working.equalities if each.line < misfit}
        return [
            solves or each.line in solving or self.trace.is_goal(index) or bool(self.pieces.stands_for[index])
            for index, each in enumerate(self.trace.calculations)
        ]

    def finding(self) -> Finding:
        offered = self.ending.offered
        finding = self._false_line() or self._false_answer() or self._no_false_line()
        finding.offered = offered.amount.value if offered and finding.verdict == "wrong" else None
        return finding

    def _false_line(self) -> Finding | None:
        misfit, offered = self.fit.misfit, self.ending.offered
        fault = _own_fault(self.working, equations_hold=not misfit)
        ends_right = not self.missing and not self.ending.is_stated
        if (
            misfit
            and self.fit.is_false
            and not ends_right
            and not (fault and (fault.line or 0) <= misfit.line)
        ):
            is_a_value = misfit.result and len(self.working.equalities) <= len(self.key.wanted)
            code = "equation" if not self.key.is_typed else "value" if is_a_value else "solving"
            return Finding(code, misfit.line) if fault else self._unless_in_doubt(Finding(code, misfit.line))
        if fault and offered and self.missing and not self.key.rivals:
            earlier = self._blame(offered).by_one_edit(is_finished=False)
            if earlier and earlier.line < (fault.line or 0):
                return _blamed(earlier)
        return fault

    def _false_answer(self) -> Finding | None:
        ending, last = self.ending, len(self.working.lines)
        if ending.denied:
            return Finding("denied", ending.denied.line)
        if self.key.is_typed and any(says(name, self.working.lines[-1]) for name in _WITHOUT_ROOTS if last):
            return Finding("value", last) if not ending.reached else None
        if ending.offered and ending.is_misplaced:
            return Finding("party", ending.offered.line)
        if ending.offered and ending.is_stated:
            return self._unless_in_doubt(self._wrong_value(ending.offered))
        claims = {index: claim for index, (claim, _) in ending.reached.items()}
        for claim, how in ending.reached.values():
            if how == Match.WRONG_UNIT:
                return Finding("unit", claim.line)
        named, line = naming(self.key, claims, self.working.lines)
        return (
            None if named == Naming.FITS else Finding("party" if named == Naming.CROSSED else "whose", line)
        )

    def _unless_in_doubt(self, finding: Finding) -> Finding:
        """Return a finding that rests on the solver's answer, or else why the solver may be at fault."""
        if self.trace.found >= self.missing and finding.code == "value":
            return finding  # the pupil's own working agrees with the solver
        is_shaky = not self.key.is_certain and self.key.solution.confidence < _SURE_ENOUGH_TO_CONTRADICT
        is_weak = is_shaky and finding.verdict == "wrong" and finding.code not in MISCONCEPTIONS
        return self._doubt_of_the_solver() or (Finding("rival") if is_weak else finding)

    def _doubt_of_the_solver(self) -> Finding | None:
        """Return why the pupil may be right and the solver wrong."""
        key, working, offered = self.key, self.working, self.ending.offered
        values = [offered.amount] if offered else []
        scales = {1, *(wanted.scale for wanted in key.wanted)}
        rivals = {rival * scale for rival in key.rivals for scale in scales}
        if any(a.value == r or (a.places and is_rounding(r, a)) for a in values for r in rivals):
            return Finding("rival")
        roots = (
            roots_of([each for each in working.equalities if not each.aside][:2]) if self.fit.misfit else ""
        )
        if isinstance(roots, list) and not values and any(rivals & set(root.values()) for root in roots):
            return Finding("rival")
        trees = [(each.line, each.tree) for each in self.trace.calculations if not each.aside]
        trees += [(each.line, side) for each in working.equalities for side in (each.left, each.right)]
        results = {each.value for each in self.trace.calculations}
        lines = [line for line, tree in trees if (key.passed_over - results) & set(numbers_of(tree))]
        return Finding("other_numbers", min(lines)) if lines else None

    def _blame(self, offered: Claim) -> Blame:
        return Blame(self.trace, self.on_the_way, offered.amount.value, self.missing or self.reached)

    def _wrong_value(self, offered: Claim) -> Finding:
        trace, value = self.trace, offered.amount.value
        near = [
            w
            for w in self.key.wanted
            if not w.is_rounded and abs(w.value - value) <= abs(w.value) * _ROUNDING_DRIFT
        ]
        if near and any(self._is_rounded(each) for each in trace.calculations):
            return Finding("nearly", offered.line)
        if self._misreads_a_remainder(value):
            adjusted = [
                c.line
                for c in trace.calculations[1:]
                if c.value == value and not self._is_rounded(c) and c.remainder is None
            ]
            return Finding("remainder", min([*adjusted, offered.line]))
        if self.fit.misfit:
            return Finding("equation", self.fit.misfit.line)
        blame = self._blame(offered)
        if repair := blame.by_one_edit(is_finished=True) or blame.by_a_new_line():
            return _blamed(repair)
        if self._first_unfollowed() and trace.found < (self.missing or self.reached):
            return Finding("not_right")
        stops_early = self.key.reference.goals_worth(value) and not trace.found >= self.missing
        return Finding("missed_step" if stops_early else "value", offered.line)

    def _is_rounded(self, calculation: Calculation) -> bool:
        is_true = calculation.truth == Truth.TRUE and calculation.remainder is None
        return is_true and value_of(calculation.tree) != calculation.value

    def _misreads_a_remainder(self, value: Fraction) -> bool:
        reference = self.key.reference
        rounded = [
            tree for tree in reference.asked if isinstance(tree, Operation) and tree.operator.arity == 1
        ]
        quotients = reference.operands_of(Operator.ROUND_UP, Operator.ROUND_DOWN) if rounded else []
        return all(self.on_the_way) and any(abs(pair[0].value - value) < 1 for pair in quotients)

    def _first_unfollowed(self) -> int | None:
        """Return the first line that is neither on the way nor set aside as a check or a trial."""
        pairs = zip(self.trace.calculations, self.on_the_way, strict=True)
        lines = [each.line for each, is_on in pairs if not is_on and not each.aside]
        return min([*lines, *([self.fit.misfit.line] if self.fit.misfit else [])], default=None)

    def _no_false_line(self) -> Finding:
        working, ending = self.working, self.ending
        doubtful = [
            each.line for each in working.calculations if each.truth == Truth.DOUBTFUL and not each.aside
        ]
        if ending.is_hedged and ending.offered:
            is_a_root = (
                len(self.key.reference.roots) > 1
                and ending.offered.letter
                and not self.fit.misfit
                and not self.key.is_typed
            )
            return Finding("choose_root") if is_a_root else Finding("several_values", ending.offered.line)
        if working.unreadable:
            return Finding("unreadable", working.unreadable[0])
        if self.missing:
            return self._unfinished(doubtful)
        for claim, how in ending.reached.values():
            if how != Match.RIGHT:
                return Finding("nearly" if how == Match.NEAR else "other_unit", claim.line)
        if ending.offered and self._goes_on():
            return Finding("unfollowed", ending.offered.line)
        line = min(doubtful, default=None) or self._untraced_line()
        return Finding("answer_only", line) if line else Finding("right")

    def _untraced_line(self) -> int | None:
        """Return a line that keeps a right answer from counting as right work."""
        trace, offered, key = self.trace, self.ending.offered, self.key
        if offered and (offered.amount.value not in trace.results.keys() | key.reference.facts.keys()):
            return offered.line
        if self.fit.misfit:
            return self.fit.misfit.line
        # Common factors and multiples do not move smoothly with their numbers, so no method can be traced.
        if (key.is_typed and key.plan.equations) or not any(
            answer.support for answer in key.reference.answers
        ):
            return None
        if self.reached <= trace.found:
            return None
        for index, calculation in enumerate(trace.calculations):
            answers = {i for i in self.reached - trace.found if key.wanted[i].value == calculation.value}
            if not answers <= trace.answers_among(self.pieces.stands_for[index]) and not calculation.aside:
                return self._first_unfollowed() or calculation.line
        if self.working.equalities and not self.fit.is_traced:
            return self.working.equalities[0].line
        return self._first_unfollowed()

    def _unfinished(self, doubtful: list[int]) -> Finding:
        working, offered, trace = self.working, self.ending.offered, self.trace
        line = self._first_unfollowed()
        is_a_goal = bool(trace.calculations) and all(map(trace.is_goal, range(len(trace.calculations))))
        if offered and trace.calculations and (doubtful or not is_a_goal):
            blame = self._blame(offered)
            # A lone 24 − 6 may begin a division by taking away in lots.
            repair = blame.by_one_edit(is_finished=False) if line or doubtful else blame.misconception()
            if repair and not self._may_be_repeated():
                return self._unless_in_doubt(_blamed(repair))
        if line := min(filter(None, [line, *doubtful]), default=None):
            return Finding("unfollowed", line)
        if self.reached:
            return Finding("some_answers")
        if offered and self._may_be_meant_as_the_answer(offered):
            return Finding("not_the_end", offered.line)
        if trace.calculations or (offered and offered.letter and self.fit.is_traced):
            return Finding("on_track")
        stated = [each for each in working.equalities if not each.aside]
        if stated:
            is_first = len(stated) <= len(self.fit.meanings[0]) and not self.key.is_typed
            return (
                Finding("set_up" if is_first else "on_track")
                if self.fit.is_traced
                else Finding("unfollowed", stated[0].line)
            )
        return Finding("empty")

    def _may_be_repeated(self) -> bool:
        tree = self.trace.calculations[-1].tree
        if (
            len(self.trace.calculations) > 1
            or not isinstance(tree, Operation)
            or tree.operator != Operator.SUBTRACT
        ):
            return False
        written = tuple(map(float, numbers_of(tree)))
        return any((a.value, b.value) == written for a, b in self.key.reference.operands_of(Operator.DIVIDE))

    def _may_be_meant_as_the_answer(self, offered: Claim) -> bool:
        """Return whether true lines stop in a way that reads like an end."""
        key, value = self.key, offered.amount.value
        if offered.source == "sentence":
            line = self.working.lines[offered.line - 1]
            return value not in key.givens and not says("unfinished", line)
        # The unit is the one asked for, and only a half or the like is missing.
        unit, label = offered.amount.unit, offered.amount.label
        uses_all = any(
            _differs_by_a_constant(goal, wanted.forms[0])
            and ((unit and unit == wanted.likely_unit) or (label and label[0] in wanted.thing))
            for goal in key.reference.goals_worth(value)
            for wanted in key.wanted
        )
        return uses_all and offered.amount.remainder is None and offered.source == "result"


def _differs_by_a_constant(goal: Sloped, answer: Sloped) -> bool:
    scaled = goal.scaled(answer.value / goal.value) if goal.value else goal
    return scaled.equals(answer) or goal._replace(value=answer.value).equals(answer)


def _blamed(repair: Repair) -> Finding:
    return Finding(repair.code, repair.line, repair.sign)
