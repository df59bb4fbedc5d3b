"""Write trees and values: in ASCII for programs, in textbook notation and in LaTeX for people."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import partial, reduce
from typing import Literal

from solver.algebra.expression import (
    HALF,
    UNKNOWN_NAMES,
    VERDICTS,
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Unknown,
    apply,
    constant,
    has_unknown,
)
from solver.algebra.values import Value, approximate

Style = Literal["ascii", "textbook", "latex"]

SIGNS = {Operator.ADD: "+", Operator.SUBTRACT: "−", Operator.MULTIPLY: "×", Operator.DIVIDE: "÷"}
_INFIX: dict[Style, Sequence[str]] = {
    "ascii": (" + ", " - ", "*", "/"),
    "textbook": [f" {sign} " for sign in SIGNS.values()],
    "latex": (" + ", " - ", r" \times ", r" \div "),
}
_BRACKETS = {
    ("textbook", Operator.ABSOLUTE): "|{}|",
    ("latex", Operator.ABSOLUTE): r"\left| {} \right|",
    ("textbook", Operator.ROUND_UP): "⌈{}⌉",
    ("textbook", Operator.ROUND_DOWN): "⌊{}⌋",
    ("latex", Operator.ROUND_UP): r"\left\lceil {} \right\rceil",
    ("latex", Operator.ROUND_DOWN): r"\left\lfloor {} \right\rfloor",
}
_RELATIONS = {
    "textbook": dict(zip(VERDICTS, (" ≤ ", " > ", " = "), strict=True)),
    "latex": dict(zip(VERDICTS, (r" \le ", " > ", " = "), strict=True)),
}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_MAX_PLACES = 12
_LONGEST_LABEL = 12


def exact_string(value: Value) -> str:
    """The JSON form: "19" or "21/25", and a decimal only where the value is irrational."""
    return str(value) if isinstance(value, Fraction) else rounded(value, 15)


def rounded(value: Value, digits: int = 6) -> str:
    near = approximate(value)
    with localcontext(prec=digits):
        return format((Decimal(near.numerator) / near.denominator).normalize(), "f")


def approximately(value: Value) -> str:
    return f"≈{Decimal(rounded(value)):.6g}"


def equality(left: str, right: str) -> str:
    return f"{left} ≈ {right[1:]}" if right.startswith("≈") else f"{left} = {right}"


def number_and_unit(amount: str) -> tuple[str, str]:
    """Split an amount at its first space, other than the one inside a mixed number."""
    number, *unit = re.split(r" (?!\d+/\d)", amount, maxsplit=1)
    return number, "".join(unit)


def plain_number(value: Value, as_fraction: bool = False) -> str:
    """A decimal where one is exact and short, else a fraction or a surd."""
    if not isinstance(value, Fraction):
        surd = re.sub(r"sqrt\((\d+)\)", r"√\1", str(value)).replace("*√", "√")
        surd = surd.replace("*pi", "π").replace("pi", "π").replace("**2", "²")
        return approximately(value) if re.search("[a-zA-Z*]", surd) else surd
    if value.denominator == 1 or as_fraction or 10**_MAX_PLACES % value.denominator:
        return str(value)
    return rounded(value, len(str(abs(value.numerator))) + _MAX_PLACES)


def short_number(value: Value, as_fraction: bool = False) -> str:
    """For a label: exact, unless that is long or 65/24 in a story without fractions."""
    text = plain_number(value, as_fraction)
    awkward = not as_fraction and re.search(r"/\d\d", text)
    if len(text) <= _LONGEST_LABEL and not awkward:
        return text
    return approximately(value)


def latex_value(value: Value, as_fraction: bool = False) -> str:
    if isinstance(value, Fraction):
        return _latex_number(plain_number(value, as_fraction))
    import sympy

    return rounded(value, 10) + r"\ldots" if value.has(sympy.CRootOf) else str(sympy.latex(value))


def _latex_number(text: str) -> str:
    return re.sub(r"(\d+)/(\d+)", r"\\dfrac{\1}{\2}", text).replace("%", r"\%").replace("π", r"\pi ")


@dataclass(frozen=True)
class Notation:
    style: Style
    number: Callable[[Number], str] = lambda number: plain_number(number.value)
    names: Sequence[str] = UNKNOWN_NAMES
    colour: Callable[[Number, str], str] = lambda number, text: text

    def equation(self, equation: Equation) -> str:
        return f"{self.expression(equation.left)} = {self.expression(equation.right)}"

    def expression(self, expression: Expression) -> str:
        return self._write(expression)[0]

    def _operand(self, expression: Expression, least: int) -> str:
        text, binding = self._write(expression)
        if binding >= least:
            return text
        return rf"\left({text}\right)" if self.style == "latex" else f"({text})"

    def _write(self, node: Expression) -> tuple[str, int]:
        """The text, and how tightly it binds."""
        if isinstance(node, Unknown):
            return self.names[node.index], _ATOM
        if isinstance(node, Number):
            text = self.number(node)
            fraction = _PRODUCT if self.style == "ascii" else _POWER
            binding = _SUM if approximate(node.value) < 0 else fraction if "/" in text else _ATOM
            return self.colour(node, _latex_number(text) if self.style == "latex" else text), binding
        if node.operator == Operator.SUBTRACT and node.operands[0] == constant(0) and self.style != "ascii":
            return "-" + self._operand(node.operands[1], _PRODUCT), _SUM
        if node.operator in SIGNS:
            return self._infix(node)
        if node.operator == Operator.POWER and node.operands[1] == HALF and self.style != "ascii":
            if self.style == "latex":
                return rf"\sqrt{{{self.expression(node.operands[0])}}}", _POWER
            return "√" + self._operand(node.operands[0], _ATOM), _POWER
        if node.operator == Operator.POWER:
            base, exponent = self._operand(node.operands[0], _ATOM), node.operands[1]
            if self.style == "latex":
                return f"{{{base}}}^{{{self.expression(exponent)}}}", _POWER
            power = "^" + self._operand(exponent, _ATOM)
            return base + (
                {"^2": "²", "^3": "³"}.get(power, power) if self.style == "textbook" else power
            ), _POWER
        if node.operator in VERDICTS and self.style != "ascii":  # a question, which the values answer
            return _RELATIONS[self.style][node.operator].join(map(self.expression, node.operands)) + "?", _SUM
        if node.operator == Operator.MEAN:
            total = reduce(partial(apply, Operator.ADD), node.operands)
            return self._infix(apply(Operator.DIVIDE, total, constant(len(node.operands))))
        operands = ", ".join(map(self.expression, node.operands))
        name = rf"\operatorname{{{node.operator}}}" if self.style == "latex" else str(node.operator)
        brackets = _BRACKETS.get((self.style, node.operator))
        return brackets.format(operands) if brackets else f"{name}({operands})", _ATOM

    def _infix(self, node: Operation) -> tuple[str, int]:
        left, right = node.operands
        if self.style == "latex" and node.operator == Operator.DIVIDE and has_unknown(node):
            return rf"\dfrac{{{self.expression(left)}}}{{{self.expression(right)}}}", _POWER
        binding = _SUM if node.operator in (Operator.ADD, Operator.SUBTRACT) else _PRODUCT
        first, second = self._operand(left, binding), self._operand(right, binding + 1)
        sign = _INFIX[self.style][list(SIGNS).index(node.operator)]
        coefficient = isinstance(left, Number) and (self.style == "latex" or not re.search("[/%]", first))
        lettered = has_unknown(right) and second.startswith(
            (*self.names, "(", r"\left(", *(f"{{{n}}}" for n in self.names))
        )
        if self.style != "ascii" and node.operator == Operator.MULTIPLY and coefficient and lettered:
            sign = ""  # 4x, 2(x + 1)
            if isinstance(left, Number) and left.value < 0:
                return ("-" if left.value == -1 else self.expression(left)) + second, _SUM
        elif self.style == "textbook" and node.operator == Operator.MULTIPLY and self._factors(first, second):
            sign = ""  # (x + 1)(x − 2)
        return first + sign + second, binding

    def _factors(self, first: str, second: str) -> bool:
        lettered = all(
            any(name.isalpha() and name in text for name in self.names) for text in (first, second)
        )
        return lettered and "÷" not in first and second.startswith("(")
