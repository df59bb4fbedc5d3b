"""Match each clause of a story to one of the lexicon's plain forms."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from solver.meaning.mentions import terms
from solver.story.lexicon import lexicon
from solver.story.problem import SHARE_SLOT, SLOT, Problem
from solver.story.script import Language

_CLAUSE_END = re.compile("[，,。.?？;；、]")


@dataclass(frozen=True)
class Clause:
    form: str
    found: re.Match[str]
    first: int  # the index of its first quantity
    lang: Language

    @property
    def words(self) -> str:
        return self.found[0]

    @property
    def says_less(self) -> bool:
        return bool(self.found.groupdict().get("less"))

    def after(self, words: str) -> str:
        return self.words.rpartition(words)[2]

    def has_whole(self, name: str) -> bool:
        before = self.words.rpartition(name)[0]
        return bool(pattern("{before_a_name}$", self.lang).search(before)) and self.follows_with(
            name, "after_a_name"
        )

    def follows_with(self, name: str, key: str) -> bool:
        """Return whether the words after a name begin with the lexicon's pattern of that key."""
        return bool(pattern(f"{{{key}}}", self.lang).match(self.after(name)))


@cache
def pattern(form: str, lang: Language) -> re.Pattern[str]:
    """A word in braces stands for its entry, for a quantity that is a `share`, or for any other `number`."""
    words = lexicon(lang)["plain_relations"] | {"number": SLOT, "share": SHARE_SLOT}
    while "{" in re.sub(r"\{\d.*?\}", "", form):
        form = re.sub(r"\{([a-z_]+)\}", lambda word: f"(?:{words[word[1]]})", form)
    return re.compile(form)


def content(words: str, lang: Language) -> set[str]:
    return terms(pattern("{filler}", lang).sub(" ", words))


def plain_clauses(problem: Problem) -> list[Clause]:
    """Return nothing unless each clause has a form. One that only sets the scene is left out."""
    text, lang = problem.masked_with_shares, problem.lang
    forms, clauses, first = lexicon(lang)["plain_relations"]["forms"], [], 0
    for words in filter(None, map(str.strip, _CLAUSE_END.split(text))):
        fits = ((name, found) for name in forms if (found := pattern(forms[name], lang).fullmatch(words)))
        if not (fit := next(fits, None)):
            return []
        clauses.append(Clause(*fit, first, lang))
        first += words.count(SLOT) + words.count(SHARE_SLOT)
    return [each for each in clauses if each.form != "scene"]
