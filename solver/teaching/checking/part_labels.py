"""The labels by which a pupil gives each answer to its part: "a) 72 b) 27", or "area: 72"."""

from __future__ import annotations

import re

from solver.algebra.prefix import read_value
from solver.reading.characters import plain_characters
from solver.solution import Solution
from solver.story.lexicon import Word
from solver.teaching.checking.key import Key


def _labelled(solution: Solution, line: str) -> list[tuple[str, Solution | None]]:
    """Return the stretches of a line, each with the part whose label it follows."""
    typed = [plain_characters(part.id or "").text for part in solution.parts]
    parts = {re.sub(r"\W", "", name): part for name, part in zip(typed, solution.parts, strict=True)}
    names = "|".join(map(re.escape, filter(None, parts))) or "(?!)"
    # Not the "2)" that closes "(8 + 2)".
    label = (
        rf"(?:^|(?<![-+*/÷×x=^(] )(?<=[ ,;，；。]))[(（]?({names})[)）]|(?<=[^\W\da-z])[(（]({names})[)）]"
    )
    if all(re.fullmatch(str(Word.LISTED_MEASURE), name) for name in typed):
        parts = dict(zip(typed, solution.parts, strict=True))
        label = rf"(?i)({'|'.join(typed) or '(?!)'})() ?(?:[:：=＝]|{Word.EQUALS})"
    first, *rest = re.split(label, line)
    stretches = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return [(first, None), *((text, parts[(one or other).lower()]) for one, other, text in stretches)]


def meant_for(whole: Solution, part: Solution, text: str) -> Solution:
    """Return the open part, or the whole problem if the working has another part's label."""
    labelled = (each for line in text.splitlines() for _, each in _labelled(whole, line) if each)
    return whole if any(each.id != part.id for each in labelled) else part


def without_labels(solution: Solution, text: str) -> str:
    """Return the working with a stop in place of each label, which could be taken for maths."""
    if not solution.parts:
        return text
    lines = ([piece for piece, _ in _labelled(solution, line) if piece.strip()] for line in text.splitlines())
    return "\n".join(map(";".join, lines))


def labels_fit(key: Key, text: str) -> tuple[bool, int] | None:
    """Return whether bare answers stand under their own labels, and on which line. None if there are none."""
    answers = {read_value(answer.value) for answer in key.solution.answers if not answer.choice}
    found = None
    for number, line in enumerate(text.splitlines(), start=1):
        for piece, part in _labelled(key.solution, line):
            amounts = key.amounts_in(piece) if part else []
            if part is None or len(amounts) != 1 or amounts[0].value not in answers:
                continue
            if any(amounts[0].value == read_value(answer.value) for answer in part.answers):
                found = True, number
            elif number == len(text.strip().splitlines()) or part is not key.solution.parts[-1]:
                return False, number  # else the last part may only begin from an earlier answer
    return found
