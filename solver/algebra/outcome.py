"""From a plan to its answers: solve, reject the roots that the story rules out, evaluate what is asked."""

from __future__ import annotations

from dataclasses import dataclass, field

from solver.algebra.expression import Plan, Unknown
from solver.algebra.values import Value, approximate, evaluate, is_whole
from solver.limits import Refusal


@dataclass(frozen=True)
class Domain:
    """What the story allows its answers to be."""

    non_negative: bool = False
    whole: bool = False
    reduction: bool = False  # a rate of decrease, which cannot pass 100%


@dataclass(frozen=True)
class Root:
    unknowns: dict[int, Value]
    answers: tuple[Value, ...]
    rejected: str | None = None  # the code of the reason


@dataclass(frozen=True)
class Outcome:
    """At least one root. An arithmetic plan has exactly one, with no unknowns."""

    roots: tuple[Root, ...] = field(default_factory=tuple)

    @property
    def accepted(self) -> list[Root]:
        return [root for root in self.roots if root.rejected is None]

    @property
    def best(self) -> Root:
        """The largest root allowed; failing that, the largest rejected."""
        return (self.accepted or self.roots)[-1]


def work_out(plan: Plan, domain: Domain = Domain()) -> Outcome:  # noqa: B008 (frozen)
    """Where the plan does not say what is asked, the answers are all its unknowns."""
    asked = plan.asked or tuple(Unknown(index) for index in sorted(plan.unknowns()))
    if not plan.equations:
        answers = tuple(evaluate(expression) for expression in asked)
        return Outcome((Root({}, answers, _objection(answers, answers, domain)),))
    from solver.algebra.systems import solve_system  # SymPy takes half a second to import

    roots: list[Root] = []
    for unknowns in solve_system(plan.equations):
        try:
            for equation in plan.equations:
                evaluate(equation.left, unknowns)
                evaluate(equation.right, unknowns)
            answers = tuple(evaluate(expression, unknowns) for expression in asked)
        except Refusal as refusal:
            if refusal.code != "division_by_zero":
                raise
            roots.append(Root(unknowns, (), "zero_denominator"))
        else:
            roots.append(Root(unknowns, answers, _objection((*answers, *unknowns.values()), answers, domain)))
    if domain.non_negative and any(root.rejected is None and all(root.answers) for root in roots):
        roots = [Root(r.unknowns, r.answers, r.rejected or (None if all(r.answers) else "zero")) for r in roots]
    return Outcome(tuple(sorted(roots, key=lambda root: bool(root.answers))))


def _objection(values: tuple[Value, ...], answers: tuple[Value, ...], domain: Domain) -> str | None:
    if domain.non_negative and any(approximate(value) < 0 for value in values):
        return "negative"
    if domain.whole and not all(map(is_whole, answers)):
        return "not_whole"
    if domain.reduction and any(approximate(value) > 1 for value in answers):
        return "over_whole"
    return None
