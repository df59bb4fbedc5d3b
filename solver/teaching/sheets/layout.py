"""What stands on each page of a worksheet, whatever the format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from solver.explain.wording import say
from solver.solution import Solution
from solver.teaching.beats import TEACHERS_MARK, Beat, beats
from solver.teaching.worksheet import VERSION_NAMES, Worksheet


@dataclass(frozen=True)
class Part:
    """Starts on a new page."""

    heading: str
    problems: tuple[Solution, ...]
    is_key: bool


def parts(sheet: Worksheet) -> Iterator[Part]:
    """All keys come last, so that the first pages can be copied for the class."""
    for is_key in (False, True):
        for name, problems in zip(VERSION_NAMES, sheet.versions, strict=False):
            words = [sheet.title or say(sheet.lang, "sheet.title")]
            words += [say(sheet.lang, "sheet.version", name=name)] * (len(sheet.versions) > 1)
            words += [say(sheet.lang, "sheet.key")] * is_key
            yield Part(" · ".join(words), problems, is_key)


def key_rows(solution: Solution) -> Iterator[tuple[str, str]]:
    """Each line of the working, beside what it finds. The last is the closing sentence."""
    told: list[Beat] = beats(solution)
    for beat in told:
        for number, line in enumerate(beat.lines):
            if beat is told[-1] and solution.parts:
                line = f"{solution.parts[-1].id} {line}"
            yield ("" if number or beat is told[-1] else beat.title.removesuffix(TEACHERS_MARK)), line


def writing_lines(solution: Solution) -> int:
    return min(8, len(list(key_rows(solution))) + 1)
