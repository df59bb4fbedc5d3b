"""The same problem with new numbers that keep the story sensible."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, islice
from random import Random

from solver.algebra.expression import (
    COMPARISONS,
    PI,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    is_one_of,
    rewrite,
)
from solver.algebra.outcome import Domain, work_out
from solver.algebra.prefix import read_value
from solver.algebra.values import evaluate
from solver.explain.retelling import IN_DIGITS
from solver.limits import Refusal
from solver.reading.domain import story_domain
from solver.reading.reader import read_problem
from solver.reading.typed_inequality import read_inequalities
from solver.solution import Solution
from solver.story.problem import Kind, Problem, Quantity
from solver.teaching.new_numbers.clock_times import movable_times, moved_times
from solver.teaching.new_numbers.inequalities import inequality_variants
from solver.teaching.new_numbers.options import has_remakable_options, with_new_options
from solver.teaching.new_numbers.patterns import pattern_variants, terms_of
from solver.teaching.new_numbers.tidiness import as_tidy, nearby
from solver.teaching.recalculation import restore, with_values, without_options
from solver.teaching.ties import doubtful_values, numbers_of, values_behind_constants
from solver.teaching.world import Change, is_fact, stays_in_range

_TRIES = {False: 1500, True: 250}  # by whether each try must solve equations
_MOST_STEMS = 40
# Totals of coins or legs must leave a whole solution, even for a part of the story that is not asked about.
_HIDDEN_SYSTEM = re.compile(r"硬币|[腿脚轮]|\b(?:coins|dimes|nickels|quarters|legs|wheels)\b")
_SIMPLE_FRACTIONS = [Fraction(top, bottom) for bottom in (3, 4, 5, 6, 8, 10) for top in range(1, bottom)]


def with_plan_values(plan: Plan, values: Mapping[int, Fraction]) -> Plan:
    def change(node: Expression) -> Expression:
        if isinstance(node, Number) and node.quantity is not None and node.quantity in values:
            return Number(values[node.quantity], node.quantity)
        return node

    return plan.map(lambda side: rewrite(side, change))


def _is_free(problem: Problem, quantity: Quantity) -> bool:
    return (
        bool(IN_DIGITS.fullmatch(quantity.text))
        and quantity.value not in (0, 1, 2, PI)
        and quantity.kind not in (Kind.CLOCK, Kind.DISCOUNT)
        and not is_fact(problem, quantity)
    )


def _free_values(problem: Problem, plan: Plan, settled: bool) -> set[Fraction]:
    """Equal values change together, since the model may have pointed at either of them."""
    fixed = {q.value for q in problem.quantities if not _is_free(problem, q)}
    fixed |= values_behind_constants(problem, plan)
    if not settled:
        fixed |= doubtful_values(problem, plan) | {n.value for n in numbers_of(plan) if n.quantity is None}
    for node in plan.nodes():
        if isinstance(node, Operation) and node.operator == Operator.POWER:
            fixed |= {n.value for n in numbers_of(Plan(asked=node.operands[1:]))}
    used = {problem.quantities[index].value for index in plan.quantities()}
    listed = len(plan.quantities()) - 1  # "the mean of these 4 marks"
    return used - fixed - _tied_to_unused(problem, plan) - ({Fraction(listed)} if listed > 2 else set())


def _tied_to_unused(problem: Problem, plan: Plan) -> set[Fraction]:
    """Return the values that an unused number depends on, which the method cannot keep in step with it."""
    stated = {quantity.value for quantity in problem.quantities}
    unused = stated - {problem.quantities[index].value for index in plan.quantities()} - {1, 2}
    if any(is_fact(problem, q) or q.value < 1 for q in problem.quantities if q.value in unused) or (
        unused and _HIDDEN_SYSTEM.search(problem.normal)
    ):
        return stated
    trios = [(a, b, c) for a, b in combinations(stated - {1}, 2) for c in (a + b, a * b) if c in stated]
    return {value for trio in trios if unused.intersection(trio) for value in trio}


def _near(quantity: Quantity, rng: Random) -> Fraction:
    """About as large and as round as the original."""
    value = quantity.value
    if "/" in quantity.text or 10**12 % value.denominator:
        return rng.choice(_SIMPLE_FRACTIONS) + int(value)
    step = next(s for s in (Fraction(10) ** p for p in range(6, -13, -1)) if value % s == 0)
    if value / step < 4 and (step > 1 or quantity.kind == Kind.PERCENT):
        step /= 2 if step < 100 else 10
    new = nearby(value, step, rng)
    passes_all = quantity.kind in (Kind.PERCENT, Kind.FRACTION) and value < 1 <= new
    return value if passes_all or new.denominator == 1 < value.denominator else new


def _results(plan: Plan, domain: Domain) -> list[Fraction] | None:
    """Every unknown, every step's value and each comparison's ties; None if the story could not have them."""
    try:
        outcome = work_out(plan, domain)
    except Refusal:
        return None
    root = outcome.shown[0]
    steps = [evaluate(node, root.unknowns) for node in plan.nodes() if isinstance(node, Operation)]
    compared = [node.operands for node in plan.nodes() if is_one_of(node, COMPARISONS)]
    ties = [len(sides) - len({evaluate(side, root.unknowns) for side in sides}) for sides in compared]
    values = [*root.unknowns.values(), *steps, *map(Fraction, (*ties, len(outcome.shown)))]
    return values if not root.rejected and all(isinstance(value, Fraction) for value in values) else None


def _is_possible(problem: Problem, new: Mapping[Fraction, Fraction]) -> bool:
    """What was more stays more, shares stay within their whole, and bounded things stay in range."""
    rows = [(q.unit, q.value, new.get(q.value, q.value)) for q in problem.quantities]
    ordered = all(
        a_new < b_new if a_unit == b_unit or not (a_unit and b_unit) else a_new != b_new
        for a_unit, a, a_new in rows
        for b_unit, b, b_new in rows
        if a < b
    )
    shares = [(old, now) for unit, old, now in rows if old < 1 and not unit]
    if sum(old for old, _ in shares) < 1 <= sum(now for _, now in shares):
        return False
    return ordered and stays_in_range(problem, rows)


def _comparisons(solution: Solution) -> list[bool]:
    """Whether each result exceeds each stated amount of its unit: a remainder must stay below its divisor."""
    results = [(step.unit, read_value(step.value)) for step in solution.steps if step.value and step.unit]
    stated = [(quantity.unit, read_value(quantity.value)) for quantity in solution.quantities]
    return [result > amount for unit, result in results for other, amount in stated if unit == other]


def _changed_results(old: Solution, new: Solution) -> Iterator[Change]:
    before, after = ([step for step in solution.steps if step.value] for solution in (old, new))
    for step, other in zip(before, after, strict=False):
        yield step.unit, read_value(step.value or "0"), read_value(other.value or "0")


def variants(solution: Solution, rng: Random, settled: bool = False) -> Iterator[Solution]:
    """Different ones, until a bounded search finds no more. The caller vouches for `solution`.

    With `settled`, a teacher has said which of its numbers are constants.
    """
    if not solution.answers:
        return
    if restore(solution)[0].options:
        yield from _with_options(solution, rng, settled)
    elif solution.read_as and (inequalities := read_inequalities(solution.text)):
        yield from inequality_variants(solution, inequalities, rng)
    else:
        yield from _of_a_story(solution, rng, settled)


def _with_options(solution: Solution, rng: Random, settled: bool) -> Iterator[Solution]:
    if has_remakable_options(solution):
        stems = islice(_of_a_story(without_options(solution), rng, settled), _MOST_STEMS)
        yield from filter(None, (with_new_options(solution, stem, rng) for stem in stems))


def _of_a_story(solution: Solution, rng: Random, settled: bool) -> Iterator[Solution]:
    problem, plan = restore(solution)
    if terms := terms_of(problem, plan):
        yield from pattern_variants(solution, problem, terms, rng)
        return
    domain = story_domain(problem)
    free, original = _free_values(problem, plan, settled), _results(plan, domain)
    examples = {q.value: q for q in problem.quantities if q.value in free}
    times = movable_times(problem, plan)
    seen, tried = {solution.text}, set()
    for _ in range(_TRIES[bool(plan.equations)] if (free or times) and original else 0):
        new = {value: _near(q, rng) if rng.random() < 0.7 else value for value, q in examples.items()}
        if (moved := moved_times(times, rng)) is None:
            continue
        new |= moved
        is_new = tuple(new.values()) not in tried
        tried.add(tuple(new.values()))
        if not is_new or not _is_possible(problem, new):
            continue
        values = {index: new[q.value] for index, q in enumerate(problem.quantities) if q.value in new}
        results = _results(with_plan_values(plan, values), domain)
        if not (original and results and all(map(as_tidy, original, results))):
            continue
        try:
            variant = with_values(solution, values)
        except Refusal:
            continue
        read = [str(quantity.value) for quantity in read_problem(variant.text).quantities]
        differs = [a.value for a in variant.answers] not in ([], [a.value for a in solution.answers])
        if (
            differs
            and _comparisons(variant) == _comparisons(solution)
            and stays_in_range(problem, _changed_results(solution, variant))
            and variant.text not in seen
            and read == [quantity.value for quantity in variant.quantities]
        ):
            seen.add(variant.text)
            yield variant
