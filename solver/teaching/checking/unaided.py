"""What a working shows without the solver's answer."""

from __future__ import annotations

from itertools import islice

from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.teaching.checking.arithmetic import Truth, value_of
from solver.teaching.checking.edits import bracketings
from solver.teaching.checking.equations import first_non_sequitur, roots_of
from solver.teaching.checking.findings import Finding
from solver.teaching.checking.inequalities import judge_inequalities
from solver.teaching.checking.option_letters import named_options
from solver.teaching.checking.tokens import plain_lines
from solver.teaching.checking.vocabulary import says
from solver.teaching.checking.working import Calculation, Working

WITHOUT_ROOTS = ("no_solution", "many_solutions")


def own_fault(working: Working, equations_hold: bool = False) -> Finding | None:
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


def _of_inequalities(solution: Solution, working: Working) -> Finding:
    """The right solution set is not marked right beside the letter of another."""
    finding = judge_inequalities(solution, working.lines)
    if finding.verdict == "right":
        for line, option in named_options(read_problem(solution.text).options, working.typed):
            if judge_inequalities(solution, plain_lines(option.text)).verdict != "right":
                return Finding("which_option", line)
    return finding


def judge_without_a_key(solution: Solution, working: Working) -> Finding:
    if solution.explanation and solution.explanation.bounds and solution.read_as:
        return own_fault(working, equations_hold=True) or _of_inequalities(solution, working)
    code = solution.reason.code if solution.reason else ""
    code = "no_solution" if code == "only_false_roots" else code
    if not solution.read_as or code not in WITHOUT_ROOTS:
        return own_fault(working) or Finding("unsure")
    # A typed equation that no number solves, or that every number does.
    said = {name for name in WITHOUT_ROOTS if says(name, " ".join(working.lines))}
    is_single = len(solution.equations) == 1 and solution.reason and solution.reason.code == code
    changed = [e.line for e in working.stated if is_single and isinstance(roots_of([e]), list)]
    if fault := (Finding("solving", changed[0]) if changed else own_fault(working) if is_single else None):
        return fault
    if said:
        return Finding("right") if said == {code} else Finding("value", working.last_line)
    return Finding("on_track" if working.stated and is_single else "unsure" if working.claims else "empty")
