"""A problem with its published label."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, close, evaluate
from solver.limits import Refusal
from solver.reading.published import spell_mixed_numbers
from solver.reading.reader import read_problem


@dataclass(frozen=True)
class Example:
    corpus: str
    id: str
    text: str
    equations: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()  # expressions in the unknowns, where the corpus gives them
    lists_unknowns: bool = False  # `answers` are the unknowns' values, in no fixed order

    def gold(self) -> list[Value]:
        """Empty if any answer is not a number."""
        try:
            return [parse_value(answer) for answer in self.answers]
        except (NotAFormula, Refusal):
            return []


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
    orders = [tuple(values)] if ordered or len(values) > 5 else permutations(values)
    return any(all(map(close, order, gold)) for order in orders)
