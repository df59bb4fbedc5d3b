"""Name the sides of a comparison in the story's own words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations, product

from solver.algebra.expression import Expression, Number, Plan
from solver.languages import rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.mentions import terms
from solver.meaning.step_kinds import StepKind
from solver.reading.tables import find_tables
from solver.story.lexicon import Word
from solver.story.problem import SLOT, Kind, Problem, Quantity, Question
from solver.story.spans import Span
from solver.units.table import is_money

_SENTENCE_END = re.compile("[。？?.;]")
_CLAUSE = re.compile("[^，,。？?:;.()]+")
_FROM_ANOTHER = (StepKind.LARGER, StepKind.SMALLER, StepKind.TIMES, StepKind.BASE_OF_TIMES)
_LONGEST_LABEL = 24
_MOST_SIDES = 4  # of more, the ways to match them are too many to try


@dataclass(frozen=True)
class _Side:
    """The stretch of the masked text that tells of one side."""

    start: int
    anchor: int  # its first own number
    end: int
    quantity: int
    numbers: tuple[int, ...]  # where all its own numbers stand


def party_names(problem: Problem, sides: Sequence[Expression], question: Question) -> list[str]:
    """Return a different name for each side. Where the story has no name to give, its words are quoted."""
    owns = _own_quantities(problem, sides)
    if not all(owns):
        return [""] * len(sides)
    if _are_bare_numbers(problem, sides):
        return [problem.quantities[index].text for (index,) in owns]
    wide, near = _stretches(problem, owns), _stretches(problem, _side_by_side(problem, owns))
    ways: tuple[Callable[[], list[str]], ...] = (
        lambda: _headings(problem, wide),
        lambda: _offered(problem, near),
        lambda: _offered(problem, wide),
        lambda: [_named_by_question(problem, near, side, question) for side in near],
        lambda: _by_relation(problem, sides, _subjects(problem, wide, question)),
        lambda: [_label(problem, side) for side in near],
        lambda: _subjects(problem, near, question),
        lambda: [_around_its_number(problem, side) for side in near],
        lambda: _subjects(problem, wide, question) if _are_apart(wide) else [""],
        lambda: [_quoted(problem, near, side) for side in near],
        lambda: [problem.quantities[side.quantity].text for side in near],
    )
    for way in ways:
        names = rules_of(problem.lang).words.of_the_kind_asked(way(), question.normal, problem.text)
        if all(names) and len({name.lower() for name in names}) == len(sides):
            return names
    return [""] * len(sides)


def _are_bare_numbers(problem: Problem, sides: Sequence[Expression]) -> bool:
    gaps = problem.masked.text.split(SLOT)[1:-1]
    is_a_list = all(re.fullmatch(rf"(?:[%、, ]|{Word.AND}|{Word.OR})+", gap) for gap in gaps)
    return is_a_list and len(sides) == len(problem.quantities) and all(isinstance(s, Number) for s in sides)


def _text(problem: Problem) -> str:
    """Return the masked text with another mark for the stop of "Mr.", which ends no clause."""
    return re.sub(rf"({Word.TITLE})\.", r"\1'", problem.masked.text)


def _with_capitals(problem: Problem) -> str:
    typed = (problem.text[start:end] for start, end in problem.masked.origins)
    return "".join(
        old if old.lower() == new else new for old, new in zip(typed, _text(problem), strict=False)
    )


def _places(problem: Problem) -> list[int]:
    return [found.start() for found in re.finditer(SLOT, problem.masked.text)]


def _own_quantities(problem: Problem, sides: Sequence[Expression]) -> list[list[int]]:
    used = [Plan(asked=(side,)).quantities() for side in sides]
    uses = Counter(index for each in used for index in each)
    stated = Counter(quantity.value for quantity in problem.quantities)
    alone = [{index for index in each if uses[index] == 1} or each for each in used]
    # Of two equal numbers, the decoder may have pointed at the other side's.
    return [sorted({i for i in each if stated[problem.quantities[i].value] == 1} or each) for each in alone]


def _side_by_side(problem: Problem, owns: list[list[int]]) -> list[list[int]]:
    """Keep each side's numbers in the sentence nearest the other sides. The rest set the scene."""
    if len(owns) > _MOST_SIDES:
        return owns
    text, places = _text(problem), _places(problem)
    sentences = [len(_SENTENCE_END.findall(text, 0, place)) for place in places]

    def spread(picked: tuple[int, ...]) -> tuple[int, int, int]:
        first, last = min(picked), max(picked)
        return sentences[last] - sentences[first], last - first, -first

    prices = [[index for index in own if _is_a_price(problem.quantities[index])] for own in owns]
    nearest = min(product(*(prices if all(prices) else owns)), key=spread)
    return [
        [
            index
            for index in own
            if sentences[index] == sentences[picked] and not any(index < other < picked for other in nearest)
        ]
        for own, picked in zip(owns, nearest, strict=True)
    ]


def _is_a_price(quantity: Quantity) -> bool:
    """An offer is told with its price, while how much is bought may be told anywhere."""
    return is_money(quantity.unit) or quantity.kind in (Kind.PERCENT, Kind.DISCOUNT)


def _stretches(problem: Problem, owns: list[list[int]]) -> list[_Side]:
    text, places = _text(problem), _places(problem)
    stretches = []
    for own in owns:
        anchor = places[own[0]]
        others = (places[index] for other in owns for index in other if other is not own and index < own[0])
        after_other = _CLAUSE.match(text, max(others, default=len(text)))
        if after_other and after_other.end() > anchor:  # one clause tells of both, with "and" or "or" between
            joiner = re.compile(f".*(?:{Word.AND}|{Word.OR})")
            after_other = joiner.match(text, after_other.start(), anchor) or after_other
        sentence = max((end.end() for end in _SENTENCE_END.finditer(text, 0, anchor)), default=0)
        start = min(anchor, max(sentence, after_other.end() if after_other else 0))
        last = _CLAUSE.match(text, places[own[-1]])
        numbers = tuple(places[index] for index in own)
        stretches.append(_Side(start, anchor, last.end() if last else anchor, own[0], numbers))
    return stretches


def _are_apart(sides: list[_Side]) -> bool:
    ordered = sorted(side.numbers for side in sides)
    return all(earlier[-1] < later[0] for earlier, later in pairwise(ordered))


def _typed(problem: Problem, start: int, end: int) -> str:
    """A table's headings are left out, since they stand elsewhere in the typed text."""
    spans = [span for span in problem.masked.origins[start:end] if span[0] < span[1]]
    return " ".join(problem.text[spans[0][0] : spans[-1][1]].split()).strip("“”\"'‘’，") if spans else ""


def _headings(problem: Problem, sides: list[_Side]) -> list[str]:
    """In a table, the sides are the rows or the columns that their numbers stand in."""
    starts = [problem.quantities[side.quantity].start for side in sides]
    for table in find_tables(problem.text):
        own = [(table.rows[row][0], table.rows[0][column]) for row, column in table.cells_at(starts)]
        for way in (0, 1) if len(own) == len(sides) else ():
            if len({each[way] for each in own}) == len(sides):
                return [problem.text[slice(*each[way])] for each in own]
    return [""]


def _offered(problem: Problem, sides: list[_Side]) -> list[str]:
    """Return the choices that the question lists, if their words tell which side each one is."""
    text = _text(problem)
    spans = rules_of(problem.lang).words.alternatives(text)
    if len(spans) != len(sides) or any(side.anchor >= spans[0][0] for side in sides):
        return [""]
    told = [terms(text[side.start : side.end]) for side in sides]

    def shared(order: tuple[Span, ...]) -> int:
        return sum(len(terms(text[slice(*span)]) & own) for span, own in zip(order, told, strict=True))

    *_, second, best = sorted(permutations(spans), key=shared)
    return [_typed(problem, *span) for span in best] if shared(best) > shared(second) else [""]


def _named_by_question(problem: Problem, sides: list[_Side], side: _Side, question: Question) -> str:
    """In "the bus or the train?", a side has the longest phrase that only it shares with the question."""
    text = _text(problem)
    if not re.search(str(Word.OR), question.normal):
        return ""
    others = " ".join(text[other.start : other.end] for other in sides if other is not side)
    words = list(re.compile(r"[a-z'-]+|\w").finditer(text, side.start, side.end))
    runs = [(first.start(), last.end()) for i, first in enumerate(words) for last in words[i : i + 6]]
    own = [
        (a, b)
        for a, b in runs
        if b - a > 1 + text[a].isascii() and text[a:b] in question.normal and text[a:b] not in others
    ]
    return _typed(problem, *max(own, key=lambda run: run[1] - run[0])) if own else ""


def _by_relation(problem: Problem, sides: Sequence[Expression], subjects: list[str]) -> list[str]:
    """A side that is told as "3 more than Ann" belongs to whoever that step finds."""
    senses = list(map(interpreter(problem), sides))
    if not any(sense.why in _FROM_ANOTHER for sense in senses):
        return [""]
    return [s.owner if s.why in _FROM_ANOTHER else name for s, name in zip(senses, subjects, strict=True)]


def _label(problem: Problem, side: _Side) -> str:
    """Return the "Plan A" of "Plan A: $5 a month", which may stand a sentence earlier.

    A label after a comma heads only one item of a plan.
    """
    text = _text(problem)
    labels = [
        c
        for c in _CLAUSE.finditer(text, 0, side.anchor)
        if text.startswith(":", c.end()) and SLOT not in c[0] and not _follows_a_comma(problem, c.start())
    ]
    return _typed(problem, *labels[-1].span()) if labels and len(labels[-1][0]) <= _LONGEST_LABEL else ""


def _follows_a_comma(problem: Problem, position: int) -> bool:
    """The masked text may have a comma where a semicolon was typed."""
    return position > 0 and _typed_at(problem, position - 1) in ("，", ",")


def _typed_at(problem: Problem, position: int) -> str:
    return problem.text[slice(*problem.masked.origins[position])]


def _subjects(problem: Problem, sides: list[_Side], question: Question) -> list[str]:
    text = _with_capitals(problem)
    leads = [[c.span() for c in _CLAUSE.finditer(text, side.start, side.anchor)][::-1] for side in sides]
    spans = rules_of(problem.lang).words.parties(text, leads, question.normal)
    return [_typed(problem, *span) for span in spans]


def _around_its_number(problem: Problem, side: _Side) -> str:
    """Return a name that holds one of the side's own numbers, as "a pack of 10 pens" does."""
    spans = rules_of(problem.lang).words.numbered_names(_text(problem))
    own = (span for span in spans if any(span[0] <= number < span[1] for number in side.numbers))
    return _typed(problem, *max(own, default=(0, 0)))


def _quoted(problem: Problem, sides: list[_Side], side: _Side) -> str:
    text = _text(problem)
    end = min((other.start for other in sides if other.start > side.anchor), default=len(text))
    clauses = [c.span() for c in _CLAUSE.finditer(text, side.start, end) if c.start() <= side.anchor]
    return _typed(problem, *rules_of(problem.lang).words.quote(text, clauses)) if clauses else ""
