"""The one parser of formulas, for corpus labels and typed calculations alike. It never runs text."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate

from lark import Lark, LarkError, Token, Tree

from solver.algebra.expression import (
    EXTREMES,
    HALF,
    OVER_A_LIST,
    PI,
    Equation,
    Expression,
    Number,
    Operator,
    Unknown,
    apply,
    constant,
)
from solver.limits import MAX_FORMULA_CHARACTERS, MAX_NESTING, MAX_UNKNOWNS, Refusal

_GRAMMAR = r"""
start: sum ("=" sum)?
?sum: ratio | sum "+" ratio -> add | sum "-" ratio -> subtract
?ratio: product | ratio ":" product -> divide
?product: signed | product "*" signed -> multiply | product "/" signed -> slash
        | product "÷" signed -> obelus | product implied -> juxtapose
?signed: power | "-" signed -> negate | "+" signed
?power: percent | percent ("^" | "**") signed -> raise_to
?percent: atom | percent "%" -> hundredth
?implied: symbol | symbol ("^" | "**") signed -> raise_to
?atom: NUMBER -> number | MIXED -> mixed | symbol
?symbol: NAME -> name | "(" sum ")" -> group | "[" sum "]" -> group | "{" sum "}" -> group
       | "√" atom -> root | "∛" atom -> cube_root | FUNCTION "(" sum ("," sum)* ")" -> call
MIXED.3: /\d+ \d+\/\d+(?![\d.])/
NUMBER: /\d+\.?\d*|\.\d+/
FUNCTION.2: /(ceil|floor|mod|gcd|lcm|sqrt|abs)(?= ?\()/
          | /(atmost|exceeds|same|max|min|mean|median|mode|range|count)(?= ?\()/
NAME: /[a-zA-Z_][a-zA-Z_0-9]*|π/
%ignore " "
"""
_BINARY = {
    "add": Operator.ADD,
    "subtract": Operator.SUBTRACT,
    "multiply": Operator.MULTIPLY,
    "juxtapose": Operator.MULTIPLY,
    "divide": Operator.DIVIDE,
    "slash": Operator.DIVIDE,
    "obelus": Operator.DIVIDE,
    "raise_to": Operator.POWER,
}


class NotAFormula(ValueError):
    pass


@dataclass(frozen=True)
class Formulas:
    equations: tuple[Equation, ...]
    expressions: tuple[Expression, ...]
    names: tuple[str, ...]  # of the unknowns, by index


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def parse(*lines: str, tight: bool = False, pi: Fraction = PI) -> Formulas:
    """Parse expressions and equations that share their unknowns.

    12 ÷ 3x divides by 3x, and 1/3x is a third of x. No such convention settles 6 ÷ 2(1 + 2) or x/2y, where
    `tight` divides by the whole product.
    """
    names: list[str] = []
    sides = [
        [_build(_regrouped(side, tight), names, pi) for side in _syntax(line).children] for line in lines
    ]
    return Formulas(
        tuple(Equation(*pair) for pair in sides if len(pair) == 2),
        tuple(single[0] for single in sides if len(single) == 1),
        tuple(names),
    )


def _syntax(line: str) -> Tree:
    if len(line) > MAX_FORMULA_CHARACTERS:
        raise Refusal("formula_too_long", limit=MAX_FORMULA_CHARACTERS)
    if max(accumulate((c in "([{") - (c in ")]}") for c in line), default=0) > MAX_NESTING:
        raise Refusal("nesting_too_deep", limit=MAX_NESTING)
    try:
        tree = _parser().parse(re.sub(r"\s+", " ", line))
    except LarkError as error:
        raise NotAFormula(line) from error
    level, depth = [tree], 0
    while level := [child for node in level for child in node.children if isinstance(child, Tree)]:
        depth += 1
    if depth > 4 * MAX_NESTING:  # a long unbracketed chain is deep too
        raise Refusal("nesting_too_deep", limit=MAX_NESTING)
    return tree


def _regrouped(node: Tree | Token, tight: bool) -> Tree | Token:
    if isinstance(node, Token):
        return node
    children = [_regrouped(child, tight) for child in node.children]
    division, factor = children[0], children[-1]
    if node.data == "juxtapose" and isinstance(division, Tree) and _divides_by_all(division, factor, tight):
        return Tree(division.data, [division.children[0], Tree(node.data, [division.children[1], factor])])
    return Tree(node.data, children)


def _divides_by_all(division: Tree, factor: Tree | Token, tight: bool) -> bool:
    if division.data == "obelus":
        return tight or (isinstance(factor, Tree) and not any(factor.find_data("group")))
    if division.data != "slash" or not tight:
        return False
    top, bottom = division.children
    while isinstance(top, Tree) and top.data in ("negate", "multiply"):  # the 1 of -1/2x
        top = top.children[-1]
    terms = [part.children[0] if isinstance(part, Tree) else part for part in (top, bottom)]
    whole = [int(term) for term in terms if isinstance(term, Token) and term.isdecimal()]
    return len(whole) < 2 or math.gcd(*whole) > 1


def _build(node: Tree | Token, names: list[str], pi: Fraction) -> Expression:
    assert isinstance(node, Tree)
    word = str(node.children[0]) if isinstance(node.children[0], Token) else ""
    operands = [_build(child, names, pi) for child in node.children if isinstance(child, Tree)]
    first = operands[0] if operands else None
    match node.data:
        case "number":
            return constant(word)
        case "mixed":
            whole, numerator, denominator = map(constant, re.split("[ /]", word))
            return apply(Operator.ADD, whole, apply(Operator.DIVIDE, numerator, denominator))
        case "name" if word.lower() in ("pi", "π"):
            return Number(pi)
        case "name":
            return _name(word, names)
        case "negate" if isinstance(first, Number):
            return Number(-first.value)
        case "negate":
            return apply(Operator.SUBTRACT, constant(0), *operands)
        case "hundredth" if isinstance(first, Number):
            return Number(first.value / 100)
        case "hundredth":
            return apply(Operator.DIVIDE, *operands, constant(100))
        case "root" | "call" if word in ("", "sqrt") and len(operands) == 1:
            return apply(Operator.POWER, *operands, HALF)
        case "cube_root":
            return apply(Operator.POWER, *operands, constant("1/3"))
        case "group":
            return operands[0]
        case "call":
            return _call(word, operands)
    return apply(_BINARY[node.data], *operands)


def _name(name: str, names: list[str]) -> Expression:
    if re.fullmatch("[xyz]{2}", name):
        return apply(Operator.MULTIPLY, _name(name[0], names), _name(name[1], names))
    if name not in names:
        names.append(name)
    if len(names) > MAX_UNKNOWNS:
        raise Refusal("too_many_unknowns", limit=MAX_UNKNOWNS)
    return Unknown(names.index(name))


def _call(function: str, operands: list[Expression]) -> Expression:
    if function in ("gcd", "lcm") and len(operands) > 2:
        return _call(function, [_call(function, operands[:2]), *operands[2:]])
    if function in EXTREMES and len(operands) > 2:  # so that a decoder meets each party in turn
        return _call(function, [operands[0], _call(function, operands[1:])])
    if function == "sqrt" or (function not in OVER_A_LIST and len(operands) != Operator(function).arity):
        raise NotAFormula(function)
    return apply(Operator(function), *operands)
