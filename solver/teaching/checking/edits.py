"""The single changes that could turn a wrong line into a right one, likeliest cause first."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from fractions import Fraction

from solver.algebra.edits import anywhere, other_operation, swap
from solver.algebra.expression import Expression, Number, Operation, Operator, apply
from solver.algebra.notation import SIGNS


def bracketings(tree: Expression) -> Iterator[Expression]:
    """Every way to bracket the same numbers and signs, in the same order."""

    def flat(node: Expression) -> tuple[list[Expression], list[Operator]]:
        if not isinstance(node, Operation) or node.operator not in SIGNS:
            return [node], []
        (left, before), (right, after) = map(flat, node.operands)
        return left + right, [*before, node.operator, *after]

    def build(first: int, last: int) -> Iterator[Expression]:
        yield from leaves[first : first + 1] * (first == last)
        for cut in range(first, last):
            for left in build(first, cut):
                yield from (apply(signs[cut], left, right) for right in build(cut + 1, last))

    leaves, signs = flat(tree)
    return build(0, len(signs)) if 1 < len(signs) <= 5 else iter(())


def single_edits(tree: Expression, numbers: Collection[Fraction]) -> Iterator[tuple[str, str, Expression]]:
    """The cause's code, the sign concerned if any, and the mended tree."""

    def other_number(node: Expression) -> Iterator[tuple[str, Expression]]:
        return (("", Number(value)) for value in numbers if isinstance(node, Number) and node is not tree)

    yield from (("swapped", sign, mended) for sign, mended in anywhere(tree, swap))
    yield from (("brackets", "", mended) for mended in bracketings(tree))
    yield from (("operation", sign, mended) for sign, mended in anywhere(tree, other_operation))
    yield from (("number", sign, mended) for sign, mended in anywhere(tree, other_number))
