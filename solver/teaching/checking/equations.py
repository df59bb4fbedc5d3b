"""Whether a pupil's equations follow from each other, and whether they are true of the story."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, product

from solver.algebra.expression import (
    Equation,
    Expression,
    Operator,
    Unknown,
    apply,
    constant,
    has_unknown,
    rewrite,
)
from solver.algebra.values import approximate
from solver.limits import MAX_UNKNOWNS, Refusal
from solver.teaching.checking.amounts import is_rounding, same
from solver.teaching.checking.arithmetic import value_of
from solver.teaching.checking.edits import single_edits
from solver.teaching.checking.reference import BASIC
from solver.teaching.checking.slopes import Sloped, combine, distinct
from solver.teaching.checking.tracing import Trace, numbers_of
from solver.teaching.checking.working import Equality, Working

Meaning = dict[int, Sloped]  # what each letter stands for

_MOST_MEANINGS = 400
_POOL_SIZES = (120, 18, 7, 4)  # for one new letter, for two, ...
_MOST_TRACED = 20
_MOST_EDITS = 200


def holds(equality: Equality, values: dict[int, Fraction]) -> bool:
    try:
        left, right = value_of(equality.left, values), value_of(equality.right, values)
    except Refusal as refusal:
        if refusal.code == "too_much_work":
            raise
        return False
    result = equality.result
    if result and (result.places or result.rough) and is_rounding(left, result, either_way=True):
        return True
    is_percent = bool(result and result.form == "percent" and same(left, 100 * right))
    return is_percent or abs(left - right) * 10**8 <= 1 + abs(left)


def roots_of(equalities: list[Equality]) -> list[dict[int, Fraction]] | str:
    """Return the roots of the equations, or the code of why there are none to return."""
    from solver.algebra.systems import solve_system  # SymPy takes half a second to import

    letters = sorted({letter for each in equalities for letter in each.letters})
    if len(letters) > MAX_UNKNOWNS:
        return "too_many_unknowns"

    def numbered(side: Expression) -> Expression:
        return rewrite(side, lambda n: Unknown(letters.index(n.index)) if isinstance(n, Unknown) else n)

    try:
        roots = solve_system([Equation(numbered(each.left), numbered(each.right)) for each in equalities])
    except Refusal as refusal:
        if refusal.code == "too_much_work":
            raise
        return refusal.code
    return [{letters[index]: approximate(value) for index, value in root.items()} for root in roots]


def first_non_sequitur(working: Working) -> Equality | None:
    """Return the first equation that is false for every root of those before it. This needs no model."""
    stated: list[Equality] = []
    roots: list[dict[int, Fraction]] = []
    for equality in working.stated:
        if equality.restarts:
            stated, roots = [], []
        if roots and set(equality.letters) <= roots[0].keys():
            is_another_case = stated[-1].letters == equality.letters and (
                stated[-1].line == equality.line or isinstance(stated[-1].left, Unknown)
            )  # x = 2 or x = 3
            if not is_another_case and not any(holds(equality, root) for root in roots):
                return equality
            continue
        found = roots_of([*stated, equality])
        if isinstance(found, list) or found == "many_solutions":
            stated.append(equality)
            roots = found if isinstance(found, list) else roots
        elif found == "no_solution" and stated and roots_of([equality]) != "no_solution":
            return equality
        else:
            return None
    return None


@dataclass
class Fit:
    """How the equations stand to the story."""

    meanings: list[Meaning] = field(default_factory=lambda: [{}])
    misfit: Equality | None = None  # the first that no meaning of its letters makes true
    is_false: bool = False  # the misfit's letters are known, so it is false of the story
    is_traced: bool = False  # an equation would hold for other numbers too


def fit_equations(trace: Trace, working: Working) -> Fit:
    key, reference, fit = trace.key, trace.reference, Fit()
    if key.is_typed and key.plan.equations:
        names = sorted(key.setting.story_letters)
        fit.meanings = [{ord(names[i]): value for i, value in root.items()} for root in reference.roots]
        fit.is_traced = True
    given = list(fit.meanings)
    sought = distinct([*reference.answers, *(v for root in reference.roots for v in root.values())])
    pool = distinct([*sought, *reference.goals, *reference.facts.values(), *_neighbours(trace, sought)])
    for equality in working.stated:
        earlier = given if equality.restarts else fit.meanings
        holding = _holding(equality, earlier, pool)
        if not holding and (others := _holding(equality, given, sought)):
            # x = 2 or x = 3: each case has its own root.
            holding = others if len(reference.roots) > 1 else []
        is_general = any(_is_general(trace, equality, each) for each in holding[:_MOST_TRACED])
        is_by_chance = not (fit.is_traced or is_general or _are_sought(holding, sought))
        if not holding or (
            is_by_chance and _one_edit_mends(trace, equality, _options(equality, earlier, sought))
        ):
            fit.misfit = equality
            is_known = set(equality.letters) <= earlier[0].keys() and (
                key.is_typed or _are_sought(earlier, sought)
            )
            fit.is_false = is_known or _one_edit_mends(trace, equality, _options(equality, earlier, sought))
            break
        fit.meanings = holding
        fit.is_traced = fit.is_traced or is_general
        if not has_unknown(equality.right) and fit.is_traced:
            found = [r for each in holding[:_MOST_TRACED] for r in trace.read(equality.left, letters=each)]
            trace.keep(equality.result.value if equality.result else value_of(equality.right), found)
    return fit


def _neighbours(trace: Trace, sought: list[Sloped]) -> list[Sloped | None]:
    """Return what else a pupil may call x: the other party's amount, or one share."""
    near = [
        *(trace.reference.facts[v] for v in trace.reference.used),
        *map(trace.reference.constant, (1, 2, 4)),
    ]
    found = [combine(way, each, other) for each, other in product(sought, near) for way in BASIC]
    return found + [combine(Operator.SUBTRACT, other, each) for each, other in product(sought, near)]


def _options(equality: Equality, earlier: list[Meaning], pool: list[Sloped]) -> list[Meaning]:
    new = [letter for letter in equality.letters if letter not in earlier[0]]
    if len(new) > len(_POOL_SIZES):
        return []
    choices = list(product(pool[: _POOL_SIZES[len(new) - 1]], repeat=len(new)))
    options = ({**old, **dict(zip(new, choice, strict=True))} for old in earlier for choice in choices)
    return list(islice(options, _MOST_MEANINGS))


def _holding(equality: Equality, earlier: list[Meaning], pool: list[Sloped]) -> list[Meaning]:
    return [each for each in _options(equality, earlier, pool) if holds(equality, _values(each))]


def _values(meaning: Meaning) -> dict[int, Fraction]:
    return {letter: Fraction(each.value) for letter, each in meaning.items()}


def _are_sought(meanings: list[Meaning], sought: list[Sloped]) -> bool:
    return any(all(any(map(each.equals, sought)) for each in meaning.values()) for meaning in meanings)


def _is_general(trace: Trace, equality: Equality, meaning: Meaning) -> bool:
    """Return whether the equation stays true when the story's numbers that it holds are changed."""
    gap = apply(Operator.SUBTRACT, equality.left, equality.right)
    numbers = numbers_of(gap)
    written = {i for n in numbers for reading in trace.leaf(n)[:1] for i in reading.support}
    return bool(written) and any(
        not reading.support & written for reading in trace.read(gap, letters=meaning)
    )


def _one_edit_mends(trace: Trace, equality: Equality, meanings: list[Meaning]) -> bool:
    gap = apply(Operator.SUBTRACT, equality.left, equality.right)
    for _, _, mended in islice(single_edits(gap, trace.reference.used), _MOST_EDITS):
        edited = Equality(equality.line, mended, constant(0), None, False)
        if any(holds(edited, _values(each)) and _is_general(trace, edited, each) for each in meanings[:12]):
            return True
    return False
