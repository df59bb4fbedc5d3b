"""A story that only gives some of a figure's sizes is checked against the textbook's formula."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from solver.algebra.expression import PI, constant
from solver.algebra.values import evaluate
from solver.meaning.figure_formulas import FORMULAS, derived, names_in
from solver.meaning.textbook import textbook_plan
from solver.reading.parts import split_parts
from solver.reading.reader import read_problem

PLAIN = [
    ("一个长方形长8厘米，宽5厘米，它的周长是多少厘米？", "26"),
    ("一个梯形高4米，上底3米，下底7米，求它的面积。", "20"),
    ("一个长方体长5分米，宽4分米，高3分米，求它的表面积。", "94"),
    ("一个圆柱高10厘米，底面直径4厘米，侧面积是多少平方厘米？", "125.6"),
    ("一个圆锥的底面半径是10米，高是21米，求它的体积。", "2198"),
    ("Find the area of a square with sides of 7 feet in square feet.", "49"),
    ("Find the area of a triangle with base 8.3 meters and height 6.1 meters.", "25.315"),
    ("A circle has a diameter of 14 cm. What is its circumference? Use π = 22/7.", "44"),
    ("A cylinder has radius 11 cm and height 18 cm. What is its surface area?", "2003.32"),
    ("A box is 5 cm by 4 cm by 3 cm. Find its volume.", "60"),
    ("Find the volume of a sphere with radius 3.", "113.04"),
    ("Find the side length of a square with perimeter 20 cm.", "5"),
    ("Find the side of a square whose area is 16.", "4"),
    ("A square has an area of 81 square meters. What is its perimeter?", "36"),
    ("A cube has a volume of 125 cm³. How long is each edge?", "5"),
    ("Find the width of a rectangle with perimeter 50 feet and length 14 feet.", "11"),
    ("The area of a triangle is 30 square inches and its base is 12 inches. How tall is it?", "5"),
    ("Find the diameter of a circle whose circumference is 15.7 m.", "5"),
    ("求周长是20厘米的正方形的边长。", "5"),
    ("正方形的周长是52厘米，面积是多少平方厘米？", "169"),
    ("一个正方体的表面积是96平方厘米，它的体积是多少立方厘米？", "64"),
    ("一个梯形的面积是36平方米，上底是4米，高是6米，下底是多少米？", "8"),
    ("一个圆锥的体积是37.68立方厘米，底面半径是3厘米，它的高是多少厘米？", "4"),
    ("一个圆柱的底面周长是12.56厘米，高是5厘米，体积是多少立方厘米？", "62.8"),
]


@pytest.mark.parametrize(("text", "value"), PLAIN)
def test_a_plain_figure_is_answered_by_its_formula(solver, text, value):
    assert evaluate(textbook_plan(read_problem(text)).asked[0]) == Fraction(value)
    solution = solver.solve(text)
    assert (solution.status, Fraction(solution.answers[0].value)) == ("answered", Fraction(value))


@pytest.mark.parametrize(
    "text",
    [
        "一个无盖的长方体长5分米，宽4分米，高3分米，求它的表面积。",
        "一个半圆的半径是3厘米，它的周长是多少？",
        "一个长方形的长是8，宽是长的1/2，面积是多少？",
        "一个长方体长5分米，宽4分米，高3分米，它的体积是多少立方厘米？",
        "A rectangle is 2 m long and 40 cm wide. Find its area.",
        "A cone has radius 3 cm and slant height 5 cm. Find its volume.",
        "A triangle has sides of 3 cm and 4 cm. Find its area.",
        "A rectangle is 8 cm long. Find its area.",
        "Find the side of a square that is 20 cm in perimeter.",
        "Find the surface area of the side of a cube with edge 3 cm.",
        "A trapezoid has an area of 30, a height of 5 and a side of 4. Find the base.",
        "A square has an area of 20. Find its side.",
        "A rectangle has a perimeter of 10 cm and a length of 7 cm. Find its width.",
        "A rectangle has an area of 20 and a length of 5. Find its length.",
        "A triangle has an area of 20 and a height of 5. Find its side.",
        "A circle has a radius of 3 cm and a diameter of 8 cm. Find its area.",
        "一个圆柱的侧面积是20平方厘米，它的体积是多少立方厘米？",
        "A circle is in a square with side 4. Find the area.",
    ],
)
def test_any_other_story_is_left_to_the_model(text):
    assert textbook_plan(read_problem(text)) is None


@pytest.mark.parametrize(
    "text",
    [
        "圆柱的底面半径是2厘米，高5厘米，它的侧面积和底面积一共是多少？",
        "圆柱的底面半径是2厘米，高5厘米，求它的侧面积与底面积的比。",
        "A rectangle is 8 by 5. What is the difference between its area and perimeter?",
        "The area and perimeter of a square are 16 and 16. How long is a side?",
    ],
)
def test_measures_that_are_told_or_combined_are_no_parts(text):
    assert split_parts(text) == []


@pytest.mark.parametrize("figure", FORMULAS)
def test_whatever_follows_from_some_sizes_of_a_figure_is_true_of_it(figure):
    rng, pi = Random(figure), {"π": constant(PI)}
    dimensions = {name: constant(rng.randint(2, 30)) for name in ("a", "b", "height", "radius")}
    whole = derived(figure, pi | dimensions)
    sizes = {name: evaluate(whole[name]) for name in sorted(names_in(figure) - {"π"})}
    found = set()
    for told in (each for count in (1, 2, 3) for each in combinations(sizes, count)):
        for name, tree in derived(figure, pi | {name: constant(sizes[name]) for name in told}).items():
            assert name == "π" or evaluate(tree) == sizes[name]
            found |= {name} - {"π", *told}
    assert found == set(sizes)
