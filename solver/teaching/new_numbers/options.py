"""Remake a problem's options for its new numbers, so that exactly one is right."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random

from solver.algebra.edits import anywhere, swap
from solver.algebra.expression import Expression, Operation, Plan, apply, walk
from solver.algebra.notation import SIGNS, plain_number
from solver.algebra.prefix import read_value
from solver.algebra.values import evaluate
from solver.explain.retelling import retell
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.story.problem import Form
from solver.teaching.new_numbers.clock_times import respelled
from solver.teaching.new_numbers.tidiness import as_tidy
from solver.teaching.recalculation import restore, with_values, without_options

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_TIME = re.compile(r"(\d\d?)[:：]([0-5]\d)")
_CALCULATION = re.compile(r"[\d.()（） ]+(?:[-−+＋×*÷][\d.()（） ]+)+")
_NAMES_AN_OPTION = re.compile(r"(?<![A-Za-z])[A-F](?![A-Za-z])")  # "both A and B"
_SLIPS_OF_SCALE = {Fraction(by) ** power for by in (2, 10, 100, 1000) for power in (1, -1)}


def with_new_options(original: Solution, variant: Solution, rng: Random) -> Solution | None:
    """Return the variant, which has no options yet, with those of the original remade for it."""
    options = restore(original)[0].options
    old = [option.text for option in options]
    with suppress(Refusal):
        right = [option.letter for option in options].index(original.answers[0].choice or "")
        new = _remade(original, variant, old, right, rng)
        if new is None or len(set(new)) < len(new):
            return None
        tail = _in_place(original.text[len(without_options(original).text) :], old, new)
        told = with_values(replace(variant, text=variant.text + tail), {})
        is_read_back = [option.text for option in restore(told)[0].options] == new
        # A solution is answered only if exactly one option fits.
        if is_read_back and told.status == "answered" and told.answers[0].value == variant.answers[0].value:
            return told
    return None


def has_remakable_options(solution: Solution) -> bool:
    """Return whether the answer is one of the options, and they would be remade for the same numbers."""
    options = restore(solution)[0].options
    if solution.parts or all(option.letter != solution.answers[0].choice for option in options):
        return False
    with suppress(Refusal):
        return with_new_options(solution, with_values(without_options(solution), {}), Random(0)) is not None
    return False


def _in_place(tail: str, old: list[str], new: list[str]) -> str:
    end = len(tail)
    for was, now in reversed(list(zip(old, new, strict=True))):
        end = tail.rindex(was, 0, end)
        tail = tail[:end] + now + tail[end + len(was) :]
    return tail


def _remade(
    original: Solution, variant: Solution, old: list[str], right: int, rng: Random
) -> list[str] | None:
    """Options with numbers are shuffled. One such as "None of these" keeps its place."""
    numbered = [text for text in old if _NUMBER.search(text)]
    if variant.answers[0].choice:  # yes, no or a party
        return None if numbered else old
    if old[right] not in numbered or any(
        _NAMES_AN_OPTION.search(text) for text in old if text not in numbered
    ):
        return None
    if all(map(_CALCULATION.fullmatch, numbered)):
        new = _calculations(original, variant, numbered)
    elif any(question.form == Form.CLOCK for question in restore(variant)[0].questions):
        new = _times(numbered, _answer(variant) - _answer(original))
    else:
        new = _amounts(original, variant, numbered, numbered.index(old[right]))
    if new is None:
        return None
    rng.shuffle(new)
    return [new.pop() if text in numbered else text for text in old]


def _answer(solution: Solution) -> Fraction:
    return read_value(solution.answers[0].value)


def _calculations(original: Solution, variant: Solution, old: list[str]) -> list[str] | None:
    """12 × 5 and 12 + 5 follow the story's 12 and 5."""
    pairs = zip(original.quantities, variant.quantities, strict=True)
    moved = {read_value(was.value): plain_number(read_value(now.value)) for was, now in pairs}
    if not all(Fraction(number) in moved for text in old for number in _NUMBER.findall(text)):
        return None
    return [_NUMBER.sub(lambda number: moved[Fraction(number[0])], text) for text in old]


def _times(old: list[str], shift: Fraction) -> list[str] | None:
    found = [time for time in map(_TIME.search, old) if time]
    hours = [int(time[1]) + Fraction(int(time[2]), 60) for time in found]
    new = [respelled(time.string, was, was + shift) for time, was in zip(found, hours, strict=True)]
    return [*filter(None, new)] if all(new) and len(new) == len(old) else None


def _amounts(original: Solution, variant: Solution, old: list[str], right: int) -> list[str] | None:
    """A wrong option comes from the same mistake as before, or else lies as far from the answer."""
    read = [read_problem(text).quantities for text in old]
    was, now = _answer(original), _answer(variant)
    if any(len(each) != 1 for each in read) or read[right][0].value != was or not was:
        return None
    mistakes = list(zip(_mistakes(restore(original)[1]), _mistakes(restore(variant)[1]), strict=False))
    values: list[Fraction] = []
    for (quantity,) in read:
        value = quantity.value
        tries = [made for before, made in mistakes if before == value and made is not None]
        tries += [now * value / was] * (value / was in _SLIPS_OF_SCALE) + [now + value - was]
        fitting = [each for each in tries if _is_alike(value, each) and each not in (now, *values)]
        if value != was and not fitting:
            return None
        values.append(now if value == was else fitting[0])
    return list(map(_written, old, values))


def _is_alike(old: Fraction, new: Fraction) -> bool:
    return as_tidy(old, new) or (old >= 1 and new >= 1 and old.denominator == new.denominator == 1)


def _mistakes(plan: Plan) -> Iterator[Fraction | None]:
    """Yield what a pupil gets who stops early or takes one wrong operation, always in the same order."""

    def other_operations(node: Expression) -> Iterator[tuple[str, Expression]]:
        if isinstance(node, Operation) and node.operator in SIGNS:
            for changed in (apply(operator, *node.operands) for operator in SIGNS):
                yield "", changed
                yield from swap(changed)

    for tree in () if plan.equations else plan.asked:
        for mistaken in (*walk(tree), *(changed for _, changed in anywhere(tree, other_operations))):
            value = None
            with suppress(Refusal):
                value = evaluate(mistaken)
            yield value if isinstance(value, Fraction) else None


def _written(option: str, value: Fraction) -> str:
    """An option such as $60.00 keeps its cents, so that none stands out."""
    told = retell(option, {0: value}).text
    needs_cents = re.search(r"\.\d\d(?!\d)", option) and not re.search(r"\.\d", told)
    return re.sub(r"\d[\d,]*", r"\g<0>.00", told, count=1) if needs_cents else told
