"""A problem with its published label."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, approximate, close, evaluate
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.reading.school_notation import spell_mixed_numbers


@dataclass(frozen=True)
class Example:
    corpus: str
    id: str
    text: str
    equations: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()  # expressions in the unknowns, where the corpus gives them
    lists_unknowns: bool = False  # `answers` are the unknowns' values, in no fixed order
    loose: bool = False  # `answers` may be rounded, and in any order
    answerable: bool = True

    def gold(self) -> list[Value]:
        """Empty if any answer is not a number."""
        try:
            return [parse_value(answer) for answer in self.answers]
        except (NotAFormula, Refusal):
            return []

    def is_answered_by(self, values: Sequence[Value]) -> bool:
        gold = self.gold()
        if not self.loose:
            return same_values(values, gold, ordered=not self.lists_unknowns)
        steps = list(map(_last_place, self.answers))
        return bool(gold) and any(all(map(_rounds_to, order, gold, steps)) for order in _orders(values, gold))


def _last_place(answer: str) -> Fraction:
    """Return what the last decimal of a published answer is worth, or 0 if it has no decimals."""
    decimals = re.search(r"\.(\d+)(%?)$", answer)
    return Fraction(1, 10 ** (len(decimals[1]) + 2 * len(decimals[2]))) if decimals else Fraction(0)


def _rounds_to(value: Value, gold: Value, step: Fraction) -> bool:
    return close(value, gold) or 2 * abs(approximate(value) - approximate(gold)) <= step


def _orders(values: Sequence[Value], gold: Sequence[Value]) -> Iterable[Sequence[Value]]:
    if len(values) != len(gold):
        return []
    return [values] if len(values) > 5 else permutations(values)


def parse_value(answer: str) -> Value:
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", spell_mixed_numbers(answer))
    plain = re.sub(r"(?<=\d)[eE]([-+]?\d+)$", r"*10^(\1)", plain)
    try:
        return evaluate(parse(plain).expressions[0])
    except (NotAFormula, Refusal, IndexError):
        quantities = read_problem(answer).quantities  # a user's file may say 7个 or $12
    if len(quantities) != 1:
        raise NotAFormula(answer)
    return quantities[0].value


def same_values(values: Sequence[Value], gold: Sequence[Value], *, ordered: bool) -> bool:
    if len(values) != len(gold) or not gold:
        return False
    orders = [values] if ordered else _orders(values, gold)
    return any(all(map(close, order, gold)) for order in orders)
