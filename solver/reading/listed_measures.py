"""Retell "find its perimeter and area" once for each measure, since a model finds one far more surely."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from solver.languages import EVERY_LANGUAGE
from solver.limits import Refusal
from solver.reading.characters import plain_characters
from solver.reading.reader import read_problem
from solver.story.lexicon import Cue, Word
from solver.story.problem import Form
from solver.story.spans import MappedText, Span

_MEASURE = re.compile(str(Word.LISTED_MEASURE))
_LIST = re.compile(rf"{Word.LISTED_MEASURE}(?:{Word.NEXT_MEASURE}{Word.LISTED_MEASURE})+")
_FOR_ONE = [each for rules in EVERY_LANGUAGE for each in rules.questions.FOR_ONE]


def by_measure(text: str) -> Iterator[tuple[str, MappedText]]:
    """Yield each measure that the only question lists, as typed, with the story that asks for it alone."""
    plain, typed = plain_characters(text), MappedText.typed(text)
    for listed in list(_LIST.finditer(plain.text))[-1:]:
        start, end = plain.origin(*listed.span())
        if asking := _asking_for_each(text, (start, end)):
            before = typed.piece(0, asking[0]).then(typed.piece(asking[0], start).apply(_FOR_ONE))
            after = typed.piece(end).apply(_FOR_ONE)
            for measure in _MEASURE.finditer(plain.text, *listed.span()):
                own = typed.piece(*plain.origin(*measure.span()))
                yield own.text, before.then(own).then(after)


def _asking_for_each(text: str, listed: Span) -> Span | None:
    """Return the question, unless the list is a fact, or its measures are to be added or compared."""
    with suppress(Refusal):
        problem = read_problem(text)
        if len(problem.questions) == 1 and not problem.options:
            (question,) = problem.questions
            around = f"{text[question.start : listed[0]]}…{text[listed[1] : question.end]}".lower()
            is_asked = question.start <= listed[0] < question.end and question.form == Form.PLAIN
            if is_asked and Cue.ASKS_FOR_THE_LIST.is_in(around):
                return question.start, question.end
    return None
