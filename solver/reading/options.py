"""The options of a multiple-choice problem, which is solved without them and then matched."""

from __future__ import annotations

import re
import unicodedata

from solver.story.problem import Option
from solver.story.spans import MappedText

_LETTER = re.compile(
    r"(?<![A-Za-z])(?:[(（\[] ?([A-Fa-fＡ-Ｆ]) ?[)）\]]|([A-Fa-fＡ-Ｆ]) ?[.．、:：)）])|([Ⓐ-Ⓕ])"
    r"|(?:(?<=\s)|(?<=[?？)）]))([A-F])(?=[ \t　]+[-−$£€\d])"
)
_LONGEST = 60
_AFTER_A_QUESTION = re.compile(r"(?:[?？.。．)）_=＝:：]|\n)\s*$")


def _letter(mark: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", mark[mark.lastindex or 0])


def _run(marks: list[re.Match[str]]) -> list[re.Match[str]]:
    """Return the marks that go on through the alphabet from the first."""
    run = marks[:1]
    for mark in marks[1:]:
        run += [mark] * (ord(_letter(mark)) == ord(_letter(run[-1])) + 1)
    return run


def take_options(typed: MappedText) -> tuple[MappedText, tuple[Option, ...]]:
    """Return the text without the options that end it, and those options."""
    text = typed.text
    marks = list(_LETTER.finditer(text))
    for first in reversed([place for place, mark in enumerate(marks) if _letter(mark) in "Aa"]):
        run, stem = _run(marks[first:]), text[: marks[first].start()]
        ends = [*(mark.start() for mark in run[1:]), len(text)]
        bodies = [
            text[mark.end() : end].strip(" \t\r\n　,，;；.。．") for mark, end in zip(run, ends, strict=True)
        ]
        # Small letters label parts too, but a part has words of its own or follows an unfinished sentence.
        is_small = _letter(run[0]) == "a"
        are_options = all(
            0 < len(body) <= _LONGEST and not re.search("[?？]", body) for body in bodies
        ) and not (
            is_small
            and not (re.search(r"[?？]\s*$", stem) and all(re.match(r"[-−$£€]?\d", b) for b in bodies))
        )
        if len(run) > 1 + is_small and are_options and _AFTER_A_QUESTION.search(stem) and stem.strip():
            options = (Option(_letter(mark).upper(), body) for mark, body in zip(run, bodies, strict=True))
            return typed.piece(0, len(stem.rstrip())), tuple(options)
    return typed, ()
