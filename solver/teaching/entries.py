"""A story's number in a box where it can be changed. A time of day stays 8:35, and is never 103/12."""

import re
from contextlib import suppress
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.explain.amounts import clock_text
from solver.limits import Refusal
from solver.reading.calculation import read_number
from solver.reading.reader import read_problem
from solver.solution import ReadQuantity
from solver.story.problem import Kind


def is_clock(story: str, quantity: ReadQuantity) -> bool:
    with suppress(Refusal):
        return any(q.start == quantity.start and q.kind == Kind.CLOCK for q in read_problem(story).quantities)
    return False


def entry(story: str, quantity: ReadQuantity) -> str:
    return (clock_text if is_clock(story, quantity) else plain_number)(Fraction(quantity.value))


def read_entry(typed: str, story: str, quantity: ReadQuantity) -> Fraction:
    """Raises `Refusal` unless one number is typed."""
    time = re.fullmatch(r"(\d\d?)[:：]([0-5]\d)", typed.strip())
    if time and is_clock(story, quantity):
        return int(time[1]) + Fraction(int(time[2]), 60)
    return read_number(typed)
