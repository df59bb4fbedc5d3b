"""What a bottom-up decoder has so far: the leaves, then the sub-expressions that it kept, in one list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.algebra.expression import Operator
from solver.models.grammar import (
    ALSO,
    EQUALS,
    FIRST_COMPARISON,
    FIRST_CONSTANT,
    FIRST_OPERATOR,
    FIRST_UNKNOWN,
    GIVEN,
    OPERATORS,
    arity,
)

JOINS = range(EQUALS, FIRST_COMPARISON)  # the tokens that make an item of others
_EITHER_WAY = (Operator.ADD, Operator.MULTIPLY, Operator.GCD, Operator.LCM)
COMMUTATIVE = (EQUALS, *(FIRST_OPERATOR + OPERATORS.index(operator) for operator in _EITHER_WAY))


@dataclass(frozen=True, slots=True)
class Item:
    token: int
    left: int = -1  # places in the list; the same twice under a unary operator
    right: int = -1
    layer: int = 0
    has_unknown: bool = False


Items = tuple[Item, ...]


def leaves(unknowns: int, choices: int) -> Items:
    names = (Item(FIRST_UNKNOWN + index, has_unknown=True) for index in range(unknowns))
    return *names, *map(Item, range(FIRST_CONSTANT, choices))


def joined(items: Items, token: int, left: int, right: int, unordered: bool = False) -> Item:
    """With `unordered`, a + b and b + a are one item."""
    if unordered and token in COMMUTATIVE:
        left, right = sorted((left, right))
    first, second = items[left], items[right]
    return Item(
        token, left, right, max(first.layer, second.layer) + 1, first.has_unknown or second.has_unknown
    )


def with_tree(items: Items, tree: Sequence[int], unordered: bool) -> tuple[Items, list[int | None]] | None:
    """The items of a whole tree and each node's place among them, or None if it has a leaf that they lack."""
    places: list[int | None] = []
    waiting: list[int] = []
    for token in reversed(tree):
        if token in (GIVEN, ALSO):
            places.append(None)
            continue
        if operands := [waiting.pop() for _ in range(arity(token))]:
            item = joined(items, token, operands[0], operands[-1], unordered)
            items += (item,) * (item not in items)
        elif (item := Item(token, has_unknown=token < FIRST_CONSTANT)) not in items:
            return None
        waiting.append(items.index(item))
        places.append(waiting[-1])
    return items, places[::-1]


def written(items: Items, item: Item) -> Iterator[int]:
    """Its tokens in prefix order."""
    yield item.token
    for operand in (item.left, item.right)[: arity(item.token)]:
        yield from written(items, items[operand])


def tree_of(items: Items) -> tuple[list[int], bool]:
    """The equations, or else the highest expression; and whether that accounts for all that was kept."""
    used = {place for item in items for place in (item.left, item.right)}
    tops = [item for place, item in enumerate(items) if item.layer and place not in used]
    if equations := [item for item in tops if item.token == EQUALS]:
        tree = [token for item in equations for token in (GIVEN, *written(items, item))]
        unknowns = sorted({token for token in tree if FIRST_UNKNOWN <= token < FIRST_CONSTANT})
        asked = [*(token for unknown in unknowns[:-1] for token in (ALSO, unknown)), unknowns[-1]]
        return tree + asked, len(tops) == len(equations) >= len(unknowns)
    highest = max((item for item in tops if not item.has_unknown), key=lambda item: item.layer, default=None)
    return list(written(items, highest)) if highest else [], bool(highest) and len(tops) == 1
