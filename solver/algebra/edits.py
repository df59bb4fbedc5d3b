"""Single changes to a tree. Each comes with the sign that it replaces, if any."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from solver.algebra.expression import Expression, Operation, Operator, apply
from solver.algebra.notation import SIGNS

Edit = Callable[[Expression], Iterator[tuple[str, Expression]]]


def anywhere(tree: Expression, edit: Edit) -> Iterator[tuple[str, Expression]]:
    yield from edit(tree)
    for position, operand in enumerate(tree.operands if isinstance(tree, Operation) else ()):
        for sign, changed in anywhere(operand, edit):
            assert isinstance(tree, Operation)
            yield (
                sign,
                apply(tree.operator, *tree.operands[:position], changed, *tree.operands[position + 1 :]),
            )


def swap(node: Expression) -> Iterator[tuple[str, Expression]]:
    if isinstance(node, Operation) and node.operator in (Operator.SUBTRACT, Operator.DIVIDE):
        yield "", apply(node.operator, *node.operands[::-1])


def other_operation(node: Expression) -> Iterator[tuple[str, Expression]]:
    if isinstance(node, Operation) and node.operator in SIGNS:
        for operator in SIGNS.keys() - {node.operator}:
            yield SIGNS[node.operator], apply(operator, *node.operands)
            yield SIGNS[node.operator], apply(operator, *node.operands[::-1])
