"""Recognise a question about a whole list, which needs no model: a mean, a chance, the next term."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from itertools import pairwise

from solver.algebra.expression import Expression, Number, Operator, Plan, apply, constant
from solver.algebra.sequences import continued
from solver.languages import rules_of, stem
from solver.story.lexicon import Cue, Word
from solver.story.problem import SLOT, Form, Kind, Problem, Question
from solver.units.table import unit_named

_STATISTICS = {
    Cue.MEAN: Operator.MEAN,
    Cue.MEDIAN: Operator.MEDIAN,
    Cue.MODE: Operator.MODE,
    Cue.RANGE: Operator.RANGE,
}
_SHORTEST, _SHORTEST_PATTERN, _SHORTEST_SUM = 3, 4, 5
_COUNTED_WORDS = 20  # characters after a list's length, in which it says what it counts
_GROUPED = re.compile(r"[1-9]\d\d?(?:,[1-9]\d\d)+")
_BLANKS = re.compile(rf"(?:[ ,，、]*(?:{Word.WHAT}|\( ?\)|[?？□]))*(?P<rest>.*)")


def read_list(problem: Problem) -> tuple[Problem, Plan] | None:
    """Return the problem with a question for each thing that is asked, and its plan, or else None."""
    runs = _runs(problem)
    if len(runs) != 1 or problem.vague or run_together(problem):
        return None
    numbers = [Number(problem.quantities[index].value, index) for index in runs[0]]
    if found := _next_terms(problem, numbers):  # else the terms would borrow the noun of "the next two terms"
        bare = (q if index in runs[0] else replace(q, unit="") for index, q in enumerate(problem.quantities))
        problem = replace(problem, quantities=tuple(bare))
    found = found or _chance(problem, numbers) or _statistics(problem, numbers)
    if not found:
        return None
    questions, asked = zip(*found, strict=True)
    return replace(problem, questions=questions), Plan(asked=asked)


def run_together(problem: Problem) -> str:
    """Return a number such as the 230,165 of "230,165 and 325", which may be a list typed without spaces."""
    gaps = problem.masked.text.split(SLOT)[1:-1]
    listed = [
        pair
        for gap, pair in zip(gaps, pairwise(problem.quantities), strict=False)
        if re.fullmatch(rf"(?:[,，、 ]|{Word.AND})+", gap)
    ]
    suspects = [each for pair in listed for each in pair if any(10 <= q.value < 1000 for q in pair)]
    if not rules_of(problem.lang).numbers.GROUPS_DIGITS:
        suspects += [each for each in problem.quantities if each.text.count(",") > 1]
    return next((each.text for each in suspects if _GROUPED.fullmatch(each.text)), "")


def _runs(problem: Problem) -> list[range]:
    """Return each run of quantities that only commas, "and" and their one unit divide."""
    gaps = problem.masked.text.split(SLOT)[1:-1]
    starts = [0]
    for index, (gap, (first, second)) in enumerate(zip(gaps, pairwise(problem.quantities), strict=False), 1):
        rest = re.sub(rf"[,，、;$£€% ]|{Word.AND}", "", gap)
        is_bare = not rest or (first.unit and stem(rest) == stem(first.unit.replace(" ", "")))
        alike = not (first.unit and second.unit) or stem(first.unit) == stem(second.unit)
        if (
            not is_bare
            or not (alike or (not rest and not unit_named(second.unit)))
            or first.kind == Kind.CLOCK
        ):
            starts.append(index)
    runs = (range(*ends) for ends in pairwise([*starts, len(problem.quantities)]))
    return [run for run in runs if len(run) >= _SHORTEST]


def _others(problem: Problem, numbers: list[Number]) -> list[Number]:
    listed = {number.quantity for number in numbers}
    return [Number(q.value, index) for index, q in enumerate(problem.quantities) if index not in listed]


def _unit(problem: Problem, numbers: list[Number]) -> str:
    first, *_, last = (problem.quantities[number.quantity or 0].unit for number in numbers)
    return first or (last if unit_named(last) else "")


def _statistics(problem: Problem, numbers: list[Number]) -> list[tuple[Question, Expression]]:
    others, unit, found = _others(problem, numbers), _unit(problem, numbers), []
    if any(
        (other.quantity or 0) > (numbers[0].quantity or 0) and other.value != len(numbers) for other in others
    ):
        return []
    has_only_the_list = all(other.value in (1, len(numbers)) for other in others)
    after = problem.masked.text.rpartition(SLOT)[2]
    for question in problem.questions:
        words = re.sub(r"\d[\d.,、， ]*", "", question.normal)
        named = sorted(
            (start, kind) for cue, kind in _STATISTICS.items() if (start := cue.place_in(words)) >= 0
        )
        kinds = [kind for _, kind in named]
        wanted, given = unit_named(question.unit, problem.normal), unit_named(unit, problem.normal)
        if (
            question.form != Form.PLAIN
            or Cue.QUALIFIED.is_in(f"{words} {after}")
            or (given and wanted not in (None, given))
        ):
            return []
        question = replace(question, unit=question.unit or unit, counts=False, several=False)
        if not kinds and Cue.SUM.is_in(words) and len(numbers) >= _SHORTEST_SUM and has_only_the_list:
            if Cue.RATE_OR_SHAPE.is_in(Cue.SUM.without(problem.normal)) or (
                unit and stem(unit) != stem(question.unit)
            ):
                return []
            found.append((question, reduce(partial(apply, Operator.ADD), list[Expression](numbers))))
        elif not kinds or (
            Operator.MEAN in kinds and not (has_only_the_list and _per_item(problem, words, others))
        ):
            return []
        found += [(question, apply(kind, *numbers)) for kind in kinds]
    return found


def _per_item(problem: Problem, question: str, others: list[Number]) -> bool:
    """The mean of three months' use is no answer to "how much a day on average?"."""
    per = re.search(rf"{Word.PER}{Word.CLASSIFIER}?([a-z]+|.)", question)
    after = problem.masked.text.split(SLOT)[1:]
    counted = [after[other.quantity or 0][:_COUNTED_WORDS] for other in others if other.value > 1]
    return not per or any(
        stem(per[1]) in re.split(f"[,，:]|{Word.PER}", words)[0]
        or (Cue.PERSON.is_in(per[1]) and Cue.PERSON.is_in(words))
        for words in counted
    )


def _is_prime(value: Fraction) -> bool:
    return (
        value.denominator == 1 and 1 < value < 10**8 and all(value % d for d in range(2, int(value**0.5) + 1))
    )


_PROPERTIES: dict[Cue, Callable[[Fraction], bool]] = {
    Cue.EVEN: lambda value: value % 2 == 0,
    Cue.ODD: lambda value: value % 2 == 1,
    Cue.PRIME: _is_prime,
}
_RELATIONS: dict[Cue, Callable[[Fraction, Fraction], bool]] = {
    Cue.MORE_THAN: operator.gt,
    Cue.LESS_THAN: operator.lt,
    Cue.AT_LEAST: operator.ge,
    Cue.AT_MOST: operator.le,
    Cue.MULTIPLE: lambda value, given: bool(given) and value % given == 0,
    Cue.FACTOR: lambda value, given: bool(value) and given % value == 0,
}


def _chance(problem: Problem, numbers: list[Number]) -> list[tuple[Question, Expression]]:
    """One draw from a list of equally likely numbers, with one condition on it."""
    if len(problem.questions) != 1 or not (question := problem.questions[0]).asks(Cue.CHANCE):
        return []
    last = problem.quantities[numbers[-1].quantity or 0]
    others = [(other, problem.quantities[other.quantity or 0]) for other in _others(problem, numbers)]
    given = [
        other.value for other, quantity in others if quantity.start >= question.start and not quantity.unit
    ]
    rest = [other.value for other, quantity in others if quantity.start < question.start or quantity.unit]
    is_simple = not Cue.SEVERAL_DRAWS.is_in(problem.text[last.end :].lower()) and set(rest) <= {
        1,
        len(numbers),
    }
    tests = [test for cue, test in _PROPERTIES.items() if question.asks(cue) and not given]
    if len(given) == 1:
        relations = [relation for cue, relation in _RELATIONS.items() if question.asks(cue)]
        is_plain = not question.asks(Cue.QUALIFIED) and any(number.value == given[0] for number in numbers)
        tests = [partial(_holds, each, given[0]) for each in relations or [operator.eq] * is_plain]
    if not is_simple or len(tests) != 1 or (given and any(map(question.asks, _PROPERTIES))):
        return []
    hits = [number for number in numbers if tests[0](number.value)]
    favourable = apply(Operator.COUNT, *hits) if hits else constant(0)
    return [(question, apply(Operator.DIVIDE, favourable, apply(Operator.COUNT, *numbers)))]


def _holds(relation: Callable[[Fraction, Fraction], bool], given: Fraction, value: Fraction) -> bool:
    return relation(value, given)


def _next_terms(problem: Problem, numbers: list[Number]) -> list[tuple[Question, Expression]]:
    """The blanks that end a list, or the one term after it, where one simple rule gives every term."""
    ending = _BLANKS.match(
        problem.masked.text.split(SLOT)[(numbers[-1].quantity or 0) + 1]
        + "?" * problem.text.endswith((", ?", ",?"))
    )
    assert ending
    blanks = len(re.findall(rf"{Word.WHAT}|\( ?\)|[?？□]", ending.string[: ending.start("rest")]))
    others = [other.value for other in _others(problem, numbers)]
    is_bare = not re.search(r"[^\W\d]{2}", problem.masked.text.split(SLOT)[0] + ending["rest"])
    if (
        len(numbers) < _SHORTEST_PATTERN
        or len(others) > 1
        or not (problem.tells(Cue.NEXT_TERM) or (is_bare and blanks))
    ):
        return []
    if not problem.tells(Cue.NEXT_ONE) and (others or not blanks):
        return []
    count = others[0] if others else max(1, blanks)
    terms = continued(numbers, int(count)) if count in range(1, 4) else []
    return [(Question(0, 0, "", "", Form.PLAIN, False, False), term) for term in terms]
