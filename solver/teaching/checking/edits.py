"""The single changes that could turn a wrong line into a right one, likeliest cause first."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operation, Operator, apply
from solver.algebra.notation import SIGNS

Edit = Callable[[Expression], Iterator[tuple[str, Expression]]]


def _anywhere(tree: Expression, edit: Edit) -> Iterator[tuple[str, Expression]]:
    yield from edit(tree)
    for position, operand in enumerate(tree.operands if isinstance(tree, Operation) else ()):
        for sign, changed in _anywhere(operand, edit):
            assert isinstance(tree, Operation)
            yield (
                sign,
                apply(tree.operator, *tree.operands[:position], changed, *tree.operands[position + 1 :]),
            )


def _swap(node: Expression) -> Iterator[tuple[str, Expression]]:
    if isinstance(node, Operation) and node.operator in (Operator.SUBTRACT, Operator.DIVIDE):
        yield "", apply(node.operator, *node.operands[::-1])


def _other_operation(node: Expression) -> Iterator[tuple[str, Expression]]:
    if isinstance(node, Operation) and node.operator in SIGNS:
        for operator in SIGNS.keys() - {node.operator}:
            yield SIGNS[node.operator], apply(operator, *node.operands)
            yield SIGNS[node.operator], apply(operator, *node.operands[::-1])


def _bracketings(tree: Expression) -> Iterator[Expression]:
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

    yield from (("swapped", sign, mended) for sign, mended in _anywhere(tree, _swap))
    yield from (("brackets", "", mended) for mended in _bracketings(tree))
    yield from (("operation", sign, mended) for sign, mended in _anywhere(tree, _other_operation))
    yield from (("number", sign, mended) for sign, mended in _anywhere(tree, other_number))
