"""How the quantities of a story stand to its question and to each other."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import get_args

from solver.languages import rules_for, stem
from solver.story.fact import Fact
from solver.story.lexicon import VerbClass, Word, lexicon, verbs
from solver.story.problem import SLOT, Problem, Quantity
from solver.story.script import HAN, Language

_LIST_GAP = re.compile(rf"[^.。?？;；]{{1,24}}?(?:[,，、]|{Word.AND})[^.。?？;；]{{0,8}}")


_SEGMENT_END = re.compile(rf"[，,。.？?;:、]|{Word.AND}")
_TERM = re.compile(f"[a-z]{{3,}}|[{HAN}]")


def terms(words: str) -> set[str]:
    """Return the stems of the English words, and each Chinese character."""
    return set(map(stem, _TERM.findall(words.lower())))


def phrases_of(problem: Problem) -> list[set[str]]:
    """Return for each quantity the terms of the phrase in which it is told."""
    return [terms(each) for each in _SEGMENT_END.split(problem.masked.text) for _ in range(each.count(SLOT))]


def told_with(problem: Problem, names: tuple[str, str]) -> list[int | None]:
    """Return for each quantity which of the two names its own phrase mentions, if just one does."""
    phrases = phrases_of(problem)
    own = [terms(name) - terms(other) for name, other in (names, names[::-1])]
    own = [each - asking_terms(problem.lang) or each for each in own]
    # A word tells a side apart only if the other side is somewhere told without it.
    keys = [
        {key for key in mine if any(theirs & phrase and key not in phrase for phrase in phrases)}
        for mine, theirs in (own, own[::-1])
    ]
    found = ([side for side in (0, 1) if keys[side] & phrase] for phrase in phrases)
    return [sides[0] if len(sides) == 1 else None for sides in found]


def first_mentioned(words: str, names: tuple[str, str]) -> int | None:
    """Return which of two names the last clause of the words has first, if it has each just once."""
    said = list(map(stem, _TERM.findall(re.split("[，,。.？?;]", words.lower())[-1])))
    own = [terms(name) - terms(other) for name, other in (names, names[::-1])]
    sides = [side for word in said for side in (0, 1) if word in own[side]]
    order = [side for side, _ in groupby(sides)]
    return order[0] if len(order) == 2 else None


def new_terms(problem: Problem) -> set[str]:
    """Return what the questions name and the story does not, less the words that any question may have."""
    story = problem.normal
    for question in problem.questions:
        story = story.replace(question.normal, "")
    asking = terms(" ".join(question.normal for question in problem.questions))
    return asking - terms(story) - asking_terms(problem.lang)


@cache
def asking_terms(lang: Language) -> set[str]:
    return terms(
        lexicon(lang)["frequent"]["asking"]
        + " ".join(verb for kind in get_args(VerbClass) for verb in verbs(lang, kind))
    )


def is_mentioned(words: str, question: str) -> bool:
    return rules_for(words).words.head(words.lower()) in question


def own_words(facts: Sequence[Fact]) -> list[set[str]]:
    """Return for each fact the owner, thing and place that no other fact has."""
    labels = [{word.lower() for word in (fact.owner, fact.thing, fact.place) if word} for fact in facts]
    return [mine - set().union(*labels[:i], *labels[i + 1 :]) for i, mine in enumerate(labels)]


def stand_in_a_list(problem: Problem, first: Quantity, second: Quantity) -> bool:
    return _LIST_GAP.fullmatch(problem.text, first.end, second.start) is not None
