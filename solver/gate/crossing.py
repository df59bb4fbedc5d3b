"""Notice answers given to the wrong one of two parties: the chickens' number for the rabbits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from solver.algebra.outcome import Root
from solver.algebra.values import approximate
from solver.meaning.interpret import interpreter
from solver.meaning.parties import Tie, side_named
from solver.reading.question_parts import question_parts
from solver.story.lexicon import Cue
from solver.story.problem import Problem

_Pair = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Fit:
    """Two amounts that the story bears out, the smaller first."""

    amounts: _Pair
    crossed: bool  # it does so only if they change places


def fit_to_story(problem: Problem, ties: list[Tie], root: Root) -> Fit | None:
    fits = [
        Fit((min(pair), max(pair)), crossed=not tie.holds(*pair))
        for tie in ties
        for pair in _amounts(problem, root, tie.parties)
        if tie.holds(*pair) != tie.holds(*reversed(pair))  # a plain total holds either way round
    ]
    return min(fits, key=lambda fit: fit.crossed, default=None)


def is_half_crossed(ties: list[Tie], root: Root) -> bool:
    """A comparison fits two unknowns only one way round, and the same parties' total only the other."""
    values = [approximate(value) for value in root.unknowns.values()]
    compared: list[dict[str, Fraction]] = []
    summed: list[dict[str, Fraction]] = []
    for tie in ties if len(values) == 2 else ():
        fitting = [pair for pair in permutations(values) if tie.holds(*pair)]
        if len(fitting) == 1:
            (compared if tie.goals else summed).append(dict(zip(tie.parties, fitting[0], strict=True)))
    return any(way not in summed and any(way.keys() == other.keys() for other in summed) for way in compared)


def _amounts(problem: Problem, root: Root, parties: tuple[str, str]) -> Iterator[_Pair]:
    """What the root gives each party. Where only one is asked for, the other has the rest."""
    yield from _digits(problem, root, parties)
    names = question_parts(problem, len(root.answers))
    sides = [side_named(name, parties) for name in names]
    given = dict(zip(sides, map(approximate, root.answers), strict=False))
    if 0 in given and 1 in given:
        yield given[0], given[1]
    elif sides in ([0], [1]):
        (answer,) = given.values()
        unknowns = [approximate(value) for value in root.unknowns.values()]
        if len(unknowns) == 2 and answer in unknowns:
            others = [sum(unknowns, -answer)]
        else:
            others = [total - answer for total in _totals(problem) if total > answer]
        yield from ((other, answer) if sides[0] else (answer, other) for other in others)


def _digits(problem: Problem, root: Root, parties: tuple[str, str]) -> Iterator[_Pair]:
    """The parties may be the two places of the number that is asked for."""
    places = [Cue.TENS_PLACE.is_in(party) - Cue.ONES_PLACE.is_in(party) for party in parties]
    asked = len(problem.questions) == len(root.answers) == 1 and problem.questions[0].asks(
        Cue.ORIGINAL_NUMBER
    )
    if asked and set(places) == {1, -1} and (number := approximate(root.answers[0])) in range(10, 100):
        tens, units = Fraction(number // 10), number % 10
        yield (tens, units) if places[0] > 0 else (units, tens)


def _totals(problem: Problem) -> list[Fraction]:
    facts = zip(interpreter(problem).facts, problem.quantities, strict=True)
    return [q.value for fact, q in facts if fact.whole or Cue.HEADS.is_in(fact.thing + fact.unit)]
