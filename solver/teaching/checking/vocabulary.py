"""The words that marking looks for, from `assets/lexicon/marking.toml`."""

from __future__ import annotations

import re
import tomllib
from functools import cache

from solver.resources import ASSETS
from solver.story.script import HAN


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "lexicon" / "marking.toml").read_text(encoding="utf-8"))


def table(name: str) -> dict[str, str]:
    return _file()[name]


@cache
def any_of(phrases: str) -> str:
    """Return a pattern for the phrases, longest first. An English one must not be part of a longer word."""
    return "(?:{})".format(
        "|".join(
            "(?<![a-z'])" * ("a" <= phrase[0] <= "z")
            + re.escape(phrase)
            + "(?![a-z'])" * phrase[-1].islower()
            for phrase in sorted(phrases.split("|"), key=len, reverse=True)
        )
    )


def pattern(name: str) -> str:
    return any_of(table("phrases")[name])


def says(name: str, text: str) -> bool:
    return re.search(pattern(name), text) is not None


def remarks(name: str, text: str, story: str) -> bool:
    """Return whether the text has such a phrase of its own. In a story about a test, "test" is no trial."""
    return any(not re.search(any_of(phrase), story) for phrase in re.findall(pattern(name), text))


def content_words(text: str) -> frozenset[str]:
    """Return the English stems and Chinese characters that tell what a text is about."""
    words = re.findall(f"[a-z]{{2,}}|[{HAN}]", re.sub(pattern("filler"), " ", text.lower().replace("'s", "")))
    return frozenset(re.sub("(?<=..)(?:ing|ed|s|e)+$", "", word) for word in words)
