"""Pose a story with only the rows and columns of its table that its words name.

A model finds the structure of a story far better than it finds a cell among a dozen.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from solver.languages import stem
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.reading.tables import Table, entries_of, find_tables, heading_of, is_blank
from solver.story.lexicon import Cue, Word
from solver.story.problem import Problem
from solver.story.script import HAN
from solver.story.spans import Span

_TERM = re.compile(rf"[A-Za-z]+|\d+|[{HAN}]")
_FEWEST_COLUMNS = 3  # two columns are often a price and a count, of which a question names just one


def with_named_cells(problem: Problem) -> Problem:
    """Return the problem itself unless it has one table, some of whose cells surely go unused."""
    tables = list(find_tables(problem.text))
    if len(tables) == 1 and (unnamed := _unnamed_cells(problem.text, tables[0])):
        stated = [(quantity.start, quantity.value) for quantity in problem.quantities]
        with suppress(Refusal, ValueError):  # a number that the user corrected is read as it was typed
            fewer = read_problem(problem.text, left_out=unnamed)
            places = tuple(stated.index((quantity.start, quantity.value)) for quantity in fewer.quantities)
            return replace(fewer, places=places) if 1 < len(places) < len(stated) else problem
    return problem


def _unnamed_cells(text: str, table: Table) -> frozenset[Span]:
    headings, *entries = entries_of(text, table)
    before, after = text[: table.start], text[table.end :]
    asking = after if _TERM.search(after) else before
    has_a_gap = any(is_blank(text, cell) for entry in entries for cell in entry)
    if has_a_gap or Cue.OTHER_CELLS.is_in(asking.lower()):
        return frozenset()
    rows, columns = (
        _unnamed(labels, asking, f"{before} {after}")
        for labels in (
            [text[slice(*row[0])] for row in entries],
            [heading_of(text, h)[0] for h in headings[1:]],
        )
    )
    units = {
        (heading_of(text, heading)[1], re.sub(r"[-\d.,: ]", "", text[slice(*cell)]))
        for heading, cell in zip(headings[1:], entries[0][1:], strict=True)
    }
    if len(headings) - 1 < _FEWEST_COLUMNS or len(units) > 1:
        columns = set()
    if Cue.ALL_CELLS.is_in(asking.lower()):  # they may be those of the one line that is named
        rows, columns = (
            unnamed if len(unnamed) == size - 1 and across > 1 and not other else set()
            for unnamed, size, across, other in (
                (rows, len(entries), len(headings) - 1, columns),
                (columns, len(headings) - 1, len(entries), rows),
            )
        )
    return frozenset(
        cell
        for row, entry in enumerate(entries)
        for column, cell in enumerate(entry)
        if row in rows or column - 1 in columns
    )


def _terms(words: str) -> list[str]:
    """A capital letter alone is a name, as in "Plan A", and differs from the article."""
    short = re.sub(rf"(?i)\b(?:{Word.DAY_OR_MONTH})\b", lambda name: name[0][:3], words)  # as in Tue
    return [term if len(term) == 1 else stem(term) for term in _TERM.findall(short)]


def _unnamed(labels: Sequence[str], asking: str, story: str) -> set[int]:
    """Return the labels that have no word of their own in the story, if the question has another in full."""
    terms, told, asked = list(map(_terms, labels)), _terms(story), f" {' '.join(_terms(asking))} "
    shared = set(terms[0]).intersection(*terms) if terms else set()
    own = [[term for term in label if term not in shared] for label in terms]
    is_named = [
        bool(mine) and f" {' '.join(label)} " in asked for label, mine in zip(terms, own, strict=True)
    ]
    if not any(is_named):
        return set()
    taken = {term for label, named in zip(terms, is_named, strict=True) for term in label * named}
    return {
        place
        for place, mine in enumerate(own)
        if not is_named[place]
        and set(mine) - taken
        and not any(_may_mean(word, term) for term in set(mine) - taken for word in told)
    }


def _may_mean(word: str, term: str) -> bool:
    """A heading may be cut short, as Mon is."""
    return word == term or (term.isalpha() and len(term) > 2 and word.startswith(term))
