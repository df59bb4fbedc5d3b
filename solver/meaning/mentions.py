"""How the quantities of a story stand to its question and to each other."""

import re
from collections.abc import Sequence

from solver.languages import rules_for
from solver.story.fact import Fact
from solver.story.lexicon import Word
from solver.story.problem import Problem, Quantity

_LIST_GAP = re.compile(rf"[^.。?？;；]{{1,24}}?(?:[,，、]|{Word.AND})[^.。?？;；]{{0,8}}")


def is_mentioned(words: str, question: str) -> bool:
    return rules_for(words).words.head(words.lower()) in question


def own_words(facts: Sequence[Fact]) -> list[set[str]]:
    """Return for each fact the owner, thing and place that no other fact has."""
    labels = [{word.lower() for word in (fact.owner, fact.thing, fact.place) if word} for fact in facts]
    return [mine - set().union(*labels[:i], *labels[i + 1 :]) for i, mine in enumerate(labels)]


def stand_in_a_list(problem: Problem, first: Quantity, second: Quantity) -> bool:
    return _LIST_GAP.fullmatch(problem.text, first.end, second.start) is not None
