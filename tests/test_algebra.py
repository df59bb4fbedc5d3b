from contextlib import suppress
from fractions import Fraction
from functools import partial

import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st

from solver.algebra.canonical import canonical, isolate
from solver.algebra.expression import EXTREMES, Number, Operator, Plan, apply, walk
from solver.algebra.forms import normal_form, subtraction_form
from solver.algebra.notation import Notation
from solver.algebra.outcome import Domain, work_out
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import evaluate
from solver.limits import Refusal
from solver.models.grammar import OPERATORS

numbers = st.builds(Number, st.fractions(-20, 20, max_denominator=6), st.none() | st.integers(0, 5))
trees = st.recursive(
    numbers,
    lambda inner: st.sampled_from([*OPERATORS[:10], Operator.ABSOLUTE, *EXTREMES]).flatmap(
        lambda operator: st.builds(apply, st.just(operator), *[inner] * operator.arity)
    ),
    max_leaves=6,
)
small = st.integers(-9, 9)


def value_or_cause(tree):
    try:
        return evaluate(tree)
    except Refusal as refusal:
        return refusal.code


def solved(*lines, **domain):
    return work_out(Plan(parse(*lines).equations), Domain(**domain))


@given(trees)
def test_a_written_tree_parses_to_the_same_value(tree):
    assert value_or_cause(parse(Notation("ascii").expression(tree)).expressions[0]) == value_or_cause(tree)


@given(trees)
def test_the_canonical_form_keeps_the_value(tree):
    assume(not isinstance(value_or_cause(tree), str))
    assert evaluate(canonical(Plan(asked=(tree,))).asked[0]) == evaluate(tree)


@given(st.text("0123456789+-*/^()=.% xy√", max_size=20))
def test_any_text_is_solved_or_turned_down(text):
    with suppress(NotAFormula, Refusal):
        formulas = parse(text)
        assume(formulas.names or formulas.expressions)
        assert work_out(Plan(formulas.equations, formulas.expressions)).answers


@given(st.tuples(small, small, small, small), small, small)
def test_a_linear_system_gives_back_its_solution(matrix, x, y):
    a, b, c, d = matrix
    assume(a * d != b * c)
    assert solved(f"{a}x + {b}y = {a * x + b * y}", f"{c}x + {d}y = {c * x + d * y}").answers == (x, y)


@given(st.lists(small, min_size=1, max_size=4))
def test_a_polynomial_gives_back_its_roots(roots):
    assert list(solved("".join(f"(x - {root})" for root in roots) + " = 0").answers) == sorted(set(roots))


@pytest.mark.parametrize(
    ("formula", "value"),
    [("-2^2", -4), ("2^3^2", 512), ("8/2/2", 2), ("2 1/2 * 2", 5), ("50% * [3 + 1]", 2), ("0.1 + 0.2", "3/10"),
     ("mod(38, 5)", 3), ("lcm(4, 6, 10)", 60), ("ceil(41/8)", 6), ("√2 * √8", 4), ("3:4", "3/4")],
)  # fmt: skip
def test_values(formula, value):
    assert evaluate(parse(formula).expressions[0]) == Fraction(value)


def test_irrational_roots_stay_exact():
    assert solved("x^2 = 2", non_negative=True).answers == (sympy.sqrt(2),)


def test_a_nonlinear_system():
    assert solved("xy = 12", "x^2 + y^2 = 25", non_negative=True).answers == (3, 4, 4, 3)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["x + y = 3", "x + y = 4"], "no_solution"),
        (["x^2 = -1"], "no_solution"),
        (["x + y = 3", "2x + 2y = 6"], "many_solutions"),
        (["1/(x - 1) = x/(x - 1)"], "only_false_roots"),
        (["x^30 = 2"], "degree_too_high"),
        (["2^x = 8"], "unsupported"),
        (["x = (√2 + √3 + √5 + √7 + √11 + √13)^24"], "unsupported"),
        (["x = 0^0"], "undefined"),
        (["x = 9^9^9^9"], "value_too_large"),
        (["x = 1/(2 - 2)"], "division_by_zero"),
        (["a + b + c + d + e = 1"], "too_many_unknowns"),
        (["x = " + "(" * 31 + "1" + ")" * 31], "nesting_too_deep"),
        (["x = " + "1+" * 300 + "1"], "formula_too_long"),
    ],
)
def test_failures_are_named(lines, code):
    with pytest.raises(Refusal, match=code):
        solved(*lines)


@pytest.mark.parametrize(
    ("line", "domain", "verdicts"),
    [
        ("x(x + 3) = 40", {"non_negative": True}, ["negative", None]),
        ("2x^2 - 9x + 9 = 0", {"whole": (True,)}, ["not_whole", None]),
        ("(20 - 2x)(16 - 2x) = 192", {"non_negative": True}, [None, "negative_part"]),
        ("x^2/(x - 2) = 4/(x - 2)", {}, [None, "zero_denominator"]),
    ],
)
def test_rejected_roots_carry_their_reason(line, domain, verdicts):
    assert [root.rejected for root in solved(line, **domain).roots] == verdicts


@pytest.mark.parametrize("line", ["x + 3 = 7", "20 - x = 7", "30 = 60 / (x - 1)", "(x * 3 - 1) / 2 = 7"])
def test_isolating_agrees_with_solving(line):
    assert (evaluate(isolate(parse(line).equations[0])),) == solved(line).answers


def test_notations():
    equation = parse("2*(x + 1)^2 - (5 - 3) = x/4").equations[0]
    assert Notation("textbook").equation(equation) == "2(x + 1)² − (5 − 3) = x ÷ 4"
    assert Notation("latex").equation(equation).endswith(r"= \dfrac{x}{4}")


@given(trees)
def test_the_normal_form_keeps_the_value_and_is_never_longer(tree):
    assume(not isinstance(value_or_cause(tree), str))
    assert evaluate(normal_form(tree)) == evaluate(tree)
    assert len(list(walk(normal_form(tree)))) <= len(list(walk(tree)))


def test_the_normal_form_cancels_and_follows_the_text():
    a, b, c = (Number(Fraction(value), place) for place, value in enumerate((9, 4, 3)))
    add, subtract = (partial(apply, operator) for operator in (Operator.ADD, Operator.SUBTRACT))
    assert normal_form(subtract(add(c, add(b, a)), b)) == add(a, c)
    assert normal_form(subtract(c, subtract(a, b))) == add(subtract(b, a), c)


def test_the_subtraction_form_gives_every_unknown_and_what_was_asked():
    formulas = parse("x+y=10", "x=y+4", "x*y")
    system = subtraction_form(Plan(formulas.equations, formulas.expressions))
    assert {equation.right for equation in system.equations} == {Number(Fraction(0))}
    assert work_out(system).answers == (7, 3, 21)
