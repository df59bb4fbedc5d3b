"""Name the sides of a comparison in the story's own words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solver.algebra.expression import Expression, Plan
from solver.languages import rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.step_kinds import StepKind
from solver.reading.tables import find_tables
from solver.story.lexicon import Word
from solver.story.problem import SLOT, Problem, Question

_SENTENCE_END = re.compile("[。？?.]")
_CLAUSE = re.compile("[^，,。？?:;.()]+")
_FROM_ANOTHER = (StepKind.LARGER, StepKind.SMALLER, StepKind.TIMES, StepKind.BASE_OF_TIMES)
_LONGEST_QUOTE = 48


@dataclass(frozen=True)
class _Side:
    """The stretch of the masked text that tells of one side."""

    start: int
    anchor: int  # its first own number
    end: int
    quantity: int


def party_names(problem: Problem, sides: Sequence[Expression], question: Question) -> list[str]:
    """Return a different name for each side. Where the story has no name to give, its words are quoted."""
    stretches = _stretches(problem, sides)
    if not stretches:
        return [""] * len(sides)
    ways: tuple[Callable[[], list[str]], ...] = (
        lambda: _headings(problem, stretches),
        lambda: [_named_by_question(problem, stretches, side, question) for side in stretches],
        lambda: _by_relation(problem, sides, _subjects(problem, stretches)),
        lambda: [_label(problem, side) for side in stretches],
        lambda: _subjects(problem, stretches),
        lambda: [_quoted_clause(problem, stretches, side) for side in stretches],
        lambda: [problem.quantities[side.quantity].text for side in stretches],
    )
    for way in ways:
        names = rules_of(problem.lang).words.of_the_kind_asked(way(), question.normal)
        if all(names) and len({name.lower() for name in names}) == len(sides):
            return names
    return [""] * len(sides)


def _text(problem: Problem) -> str:
    """Return the masked text with another mark for the stop of "Mr.", which ends no clause."""
    return re.sub(rf"({Word.TITLE})\.", r"\1'", problem.masked.text)


def _stretches(problem: Problem, sides: Sequence[Expression]) -> list[_Side]:
    text, used = _text(problem), [Plan(asked=(side,)).quantities() for side in sides]
    places = [found.start() for found in re.finditer(SLOT, text)]
    uses = Counter(index for each in used for index in each)
    stated = Counter(quantity.value for quantity in problem.quantities)
    owns = []
    for each in used:
        alone = {index for index in each if uses[index] == 1} or each
        # Of two equal numbers, the decoder may have pointed at the other side's.
        owns.append(
            sorted({index for index in alone if stated[problem.quantities[index].value] == 1} or alone)
        )
    if not all(owns):
        return []
    stretches = []
    for own in owns:
        anchor = places[own[0]]
        others = (places[index] for other in owns for index in other if other is not own and index < own[0])
        after_other = _CLAUSE.match(text, max(others, default=len(text)))
        if after_other and after_other.end() > anchor:  # one clause tells of both, with an "and" between them
            after_other = re.compile(f".*{Word.AND}").match(text, after_other.start(), anchor) or after_other
        sentence = max((end.end() for end in _SENTENCE_END.finditer(text, 0, anchor)), default=0)
        start = min(anchor, max(sentence, after_other.end() if after_other else 0))
        last = _CLAUSE.match(text, places[own[-1]])
        stretches.append(_Side(start, anchor, last.end() if last else anchor, own[0]))
    return stretches


def _typed(problem: Problem, start: int, end: int) -> str:
    """A table's headings are left out, since they stand elsewhere in the typed text."""
    spans = [span for span in problem.masked.origins[start:end] if span[0] < span[1]]
    return " ".join(problem.text[spans[0][0] : spans[-1][1]].split()).strip("“”\"'‘’") if spans else ""


def _headings(problem: Problem, sides: list[_Side]) -> list[str]:
    """In a table, the sides are the rows or the columns that their numbers stand in."""
    starts = [problem.quantities[side.quantity].start for side in sides]
    for table in find_tables(problem.text):
        cells = [
            (row[0], table.rows[0][column], cell) for row in table.rows for column, cell in enumerate(row)
        ]
        own = [each for start in starts for each in cells if each[2][0] <= start < each[2][1]]
        for way in (0, 1) if len(own) == len(sides) else ():
            if len({each[way] for each in own}) == len(sides):
                return [problem.text[slice(*each[way])] for each in own]
    return [""]


def _named_by_question(problem: Problem, sides: list[_Side], side: _Side, question: Question) -> str:
    """In "the bus or the train?", a side has the longest phrase that only it shares with the question."""
    text = _text(problem)
    if not re.search(str(Word.OR), question.normal):
        return ""
    others = " ".join(text[other.start : other.end] for other in sides if other is not side)
    words = list(re.compile(r"[a-z']+|\w").finditer(text, side.start, side.end))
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
        if text.startswith(":", c.end()) and SLOT not in c[0] and not text.endswith(("，", ","), 0, c.start())
    ]
    return _typed(problem, *labels[-1].span()) if labels and len(labels[-1][0]) <= _LONGEST_QUOTE / 2 else ""


def _subjects(problem: Problem, sides: list[_Side]) -> list[str]:
    text = _text(problem)
    leads = [[c.span() for c in _CLAUSE.finditer(text, side.start, side.anchor)][::-1] for side in sides]
    return [_typed(problem, *span) for span in rules_of(problem.lang).words.parties(text, leads)]


def _quoted_clause(problem: Problem, sides: list[_Side], side: _Side) -> str:
    text = _text(problem)
    end = min((other.start for other in sides if other.start > side.anchor), default=len(text))
    clause = next((c for c in _CLAUSE.finditer(text, side.start, end) if c.end() > side.anchor), None)
    opening = clause and re.match(rf" ?(?:{Word.OR}|{Word.AND})? ?", clause[0])
    quote = _typed(problem, clause.start() + opening.end(), clause.end()) if clause and opening else ""
    return quote if len(quote) <= _LONGEST_QUOTE else ""
