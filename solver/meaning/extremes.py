"""Notice a plan that does not take the amount which the story picks by its size: the longer of two ropes."""

import re

from solver.algebra.expression import Expression, Number, Operator, Plan, is_one_of, values_in
from solver.languages import stem
from solver.meaning.interpret import interpreter
from solver.meaning.mentions import terms
from solver.meaning.plain_clauses import pattern
from solver.reading.tables import find_tables
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import SLOT, Problem
from solver.units.table import is_time

_LAST_CLAUSE = re.compile("[^，,。.;；]*$")


def passes_over_the_pick(problem: Problem, plan: Plan) -> bool:
    """The model sees only the ranks of numbers, and is apt to take the first, or to add them all."""
    picks = list(pattern("{pick}", problem.lang).finditer(problem.masked.text))
    if not picks or plan.equations or _may_mean_the_others(problem):
        return False
    listing = _LAST_CLAUSE.sub("", problem.masked.text[: picks[0].start()])
    peers = _like_amounts(problem, listing.count(SLOT))
    if len(peers) < 2 or not all(terms(pick["thing"] or "") <= terms(listing) for pick in picks):
        return False  # the largest square is not one of the sides
    picked = {peer for pick in picks for peer in _picked(pick, peers)}
    leaves = [node for node in plan.nodes() if node in peers]
    used = values_in(*plan.asked)
    are_all_added = len(leaves) == len(peers) and any(_terms_of(node) >= set(peers) for node in plan.nodes())
    return len(picked) < len(peers) and (are_all_added or any(each.value not in used for each in picked))


def _may_mean_the_others(problem: Problem) -> bool:
    """A pick may be dropped, and a table's columns are not alike."""
    return problem.tells(Cue.TRIMMING) or any(find_tables(problem.text))


def _like_amounts(problem: Problem, count: int) -> list[Number]:
    """Return the first `count` numbers, the least first, if all are amounts of one kind."""
    told = zip(problem.numbers[:count], problem.quantities, interpreter(problem).facts, strict=False)
    # A number in words says how many there are to pick from.
    listed = [(number, quantity, fact) for number, quantity, fact in told if re.search(r"\d", quantity.text)]
    units = {stem(quantity.unit) for _, quantity, _ in listed} - {""}
    roles = {None if fact.whole or fact.sign else fact.role for *_, fact in listed}
    numbers = sorted((number for number, *_ in listed), key=lambda number: number.value)
    # The fastest pump has the least time.
    are_alike = len(units) == 1 and roles <= {Role.AMOUNT, Role.RATE} and not any(map(is_time, units))
    return numbers if are_alike and len({number.value for number in numbers}) == len(numbers) else []


def _picked(pick: re.Match[str], peers: list[Number]) -> list[Number]:
    return (peers if pick["least"] else peers[::-1])[: 2 if pick["two"] else 1]


def _terms_of(node: Expression) -> set[Expression]:
    if is_one_of(node, (Operator.ADD,)):
        return {term for operand in node.operands for term in _terms_of(operand)}
    return {node}
