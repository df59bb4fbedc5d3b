"""Where the words of a Chinese text begin and end, and what part of speech each usually is."""

from __future__ import annotations

import math
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

_LONGEST = 5
_LOG_OF_ALL_COUNTS = math.log(60_000_000)


class Segment(NamedTuple):
    text: str
    start: int
    end: int
    tag: str  # jieba's: n… for a noun, v… for a verb, and x if it lists no such word

    @property
    def is_a_noun(self) -> bool:
        return self.tag.startswith("n")

    @property
    def is_a_verb(self) -> bool:
        return self.tag.startswith("v")

    @property
    def only_links(self) -> bool:
        """Return whether it is an adverb, a preposition or a conjunction."""
        return self.tag in ("d", "ad", "p", "c")


@cache
def _entries() -> list[str]:
    """Return the lines of jieba's dictionary. Its own tagger would add two seconds to a cold start."""
    package = find_spec("jieba")
    assert package and package.origin
    return sorted(Path(package.origin).with_name("dict.txt").read_text(encoding="utf-8").splitlines())


def _listed(word: str) -> tuple[int, str] | None:
    entries = _entries()
    found, count, tag = entries[min(bisect_left(entries, f"{word} "), len(entries) - 1)].split()
    return (int(count), tag) if found == word else None


@lru_cache(maxsize=64)
def segments(text: str) -> tuple[Segment, ...]:
    """Return the likeliest words that make up the text."""
    best: list[tuple[float, tuple[Segment, ...]]] = [(0.0, ())]
    for end in range(1, len(text) + 1):
        ways = []
        for start in range(max(0, end - _LONGEST), end):
            if entry := _listed(text[start:end]) or ((1, "x") if start == end - 1 else None):
                score = best[start][0] + math.log(entry[0]) - _LOG_OF_ALL_COUNTS
                ways.append((score, Segment(text[start:end], start, end, entry[1])))
        score, last = max(ways)
        best.append((score, (*best[last.start][1], last)))
    return best[-1][1]


def words_of(phrase: str, story: str) -> list[Segment]:
    """Return the story's words that the phrase touches, so that a word which it cuts comes whole."""
    places = [start for start in range(len(story)) if story.startswith(phrase, start)]
    readings = [
        [word for word in segments(story) if word.end > start and word.start < start + len(phrase)]
        for start in places
    ]
    return min(readings, key=lambda words: len(joined(words)), default=list(segments(phrase)))


def joined(words: list[Segment]) -> str:
    return "".join(word.text for word in words)
