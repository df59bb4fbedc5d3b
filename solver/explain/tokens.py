"""A decoder's token as people see it."""

import math

from solver.algebra.expression import PI, Number, Operator
from solver.algebra.notation import SIGNS, plain_number
from solver.explain.amounts import story_clock, story_number, with_unit
from solver.models.grammar import EQUALS, FIRST_CONSTANT, FIRST_OPERATOR, FIRST_UNKNOWN, Grammar
from solver.solution import Token
from solver.story.problem import Kind, Problem


def describe_token(problem: Problem, grammar: Grammar, token: int, log_probability: float = 0.0) -> Token:
    probability = round(math.exp(log_probability), 4)
    if token >= grammar.first_pointer:
        index = token - grammar.first_pointer
        quantity = problem.quantities[index]
        text = story_number(problem, Number(quantity.value, index))
        if quantity.kind == Kind.NUMBER:
            text = with_unit(quantity.value, quantity.unit, problem.lang, "/" in text)
        if quantity.kind == Kind.CLOCK:
            text = story_clock(problem, quantity.value)
        return Token(text, None, "quantity", problem.place_of(index), probability)
    symbol = grammar.symbols[token]
    if token >= FIRST_CONSTANT and grammar.constants[token - FIRST_CONSTANT] == PI:
        symbol = "π" if problem.keeps_pi else plain_number(problem.pi)
    if token >= FIRST_UNKNOWN:
        return Token(symbol, None, "constant" if token >= FIRST_CONSTANT else "unknown", None, probability)
    if token >= FIRST_OPERATOR:
        sign = SIGNS.get(Operator(symbol))
        return Token(
            sign or symbol, None if sign else Operator(symbol).name.lower(), "operator", None, probability
        )
    return Token(symbol, None if token == EQUALS else symbol, "structure", None, probability)
