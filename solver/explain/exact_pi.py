"""Put π itself in place of the 3.14 that a plan is worked out with."""

from solver.algebra.expression import Expression, Number, rewrite
from solver.story.problem import Problem


def with_exact_pi(problem: Problem, expression: Expression) -> Expression:
    import sympy

    def exact(node: Expression) -> Expression:
        if not isinstance(node, Number):
            return node
        is_stated = node.quantity is not None and "π" in problem.quantities[node.quantity].text
        is_pi = is_stated or node == Number(problem.pi)
        return Number(node.value / problem.pi * sympy.pi, node.quantity) if is_pi else node

    return rewrite(expression, exact)
