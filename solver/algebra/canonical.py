"""One spelling for plans that differ only in order or naming."""

from __future__ import annotations

from solver.algebra.expression import (
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    has_unknown,
    rewrite,
    walk,
)

_INVERSE = {
    Operator.ADD: Operator.SUBTRACT,
    Operator.SUBTRACT: Operator.ADD,
    Operator.MULTIPLY: Operator.DIVIDE,
    Operator.DIVIDE: Operator.MULTIPLY,
}


def canonical(plan: Plan) -> Plan:
    """Operands and equations follow the text, and unknowns are numbered as they appear."""
    plan = plan.map(lambda expression: rewrite(expression, _in_text_order))
    equations = [e if has_unknown(e.left) else Equation(e.right, e.left) for e in plan.equations]
    equations.sort(key=lambda e: max(_pointers(e.left) + _pointers(e.right), default=-1))
    plan = Plan(tuple(equations), plan.asked)
    order = plan.unknowns()

    def renumber(node: Expression) -> Expression:
        return Unknown(order.index(node.index)) if isinstance(node, Unknown) else node

    return plan.map(lambda expression: rewrite(expression, renumber))


def _pointers(expression: Expression) -> list[int]:
    return [n.quantity for n in walk(expression) if isinstance(n, Number) and n.quantity is not None]


def _in_text_order(node: Expression) -> Expression:
    if not isinstance(node, Operation) or node.operator not in (Operator.ADD, Operator.MULTIPLY):
        return node
    left, right = node.operands
    if node.operator == Operator.MULTIPLY and has_unknown(left) != has_unknown(right):
        swap = has_unknown(left)  # the coefficient comes first
    elif has_unknown(left) != has_unknown(right):
        swap = has_unknown(right) and isinstance(left, Number) and left.value != 1
    else:
        first, second = _pointers(left), _pointers(right)
        swap = bool(first and second) and min(second) < min(first)
    return apply(node.operator, right, left) if swap else node


def isolate(equation: Equation) -> Expression | None:
    """The arithmetic that gives an unknown which occurs once, by undoing the operations around it."""
    side, value = equation.left, equation.right
    if has_unknown(value):
        side, value = value, side
    if sum(isinstance(node, Unknown) for part in (side, value) for node in walk(part)) != 1:
        return None
    while isinstance(side, Operation):
        operator, left, right = side.operator, side.operands[0], side.operands[-1]
        if operator not in _INVERSE:
            return None
        if has_unknown(left):
            side, value = left, apply(_INVERSE[operator], value, right)
        elif operator in (Operator.ADD, Operator.MULTIPLY):
            side, value = right, apply(_INVERSE[operator], value, left)
        else:
            side, value = right, apply(operator, left, value)
    return value
