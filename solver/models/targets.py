"""A gold plan as tokens, with the tokens that count as right at each node."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from solver.algebra.expression import PI, Plan
from solver.corpora.alignment import Unlabelled
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import (
    ALSO,
    FIRST_CONSTANT,
    FIRST_OPERATOR,
    FIRST_UNKNOWN,
    MAX_NODES,
    NONE,
    Cursor,
    Grammar,
)
from solver.story.problem import Quantity


@dataclass(frozen=True)
class Sample:
    tokens: Tokens
    tree: list[int]
    right: list[list[int]]


def accepted_tokens(
    grammar: Grammar, quantities: Sequence[Quantity], plan: Plan | None
) -> tuple[list[int], list[list[int]]]:
    """With no plan, the one token says that the problem cannot be answered. Raises `Unlabelled`."""
    try:
        tree = grammar.tokens(plan) if plan else [NONE]
    except ValueError as error:
        raise Unlabelled("a number is not in the text") from error
    right = [_equivalents(grammar, token, quantities) for token in tree]
    if plan and not plan.asked:  # all that is known of the last node is that the equations end there
        tree.append(FIRST_UNKNOWN)
        right.append([ALSO, *range(FIRST_OPERATOR, grammar.first_pointer + len(quantities))])
    cursor = Cursor()
    for token in tree:
        if len(tree) > MAX_NODES or not grammar.allowed(cursor, len(quantities))[token]:
            raise Unlabelled("the tree is too large or ill-formed")
        cursor = cursor.after(token)
    return tree, right


def _equivalents(grammar: Grammar, token: int, quantities: Sequence[Quantity]) -> list[int]:
    if token < grammar.first_pointer:
        return [token]
    value = quantities[token - grammar.first_pointer].value
    equal = [index for index, quantity in enumerate(quantities) if quantity.value == value]
    tokens = [grammar.first_pointer + index for index in equal]
    # The 1 of "1 - 20%" need not be the 1 of "1 hour".
    if value in (1, PI) and value in grammar.constants:
        tokens.append(FIRST_CONSTANT + grammar.constants.index(value))
    return tokens
