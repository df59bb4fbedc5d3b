"""Notice a thing on a shopping list whose price the story never gives."""

import re

from solver.algebra.expression import Plan
from solver.languages import rules_of
from solver.meaning.mentions import asking_terms, terms
from solver.story.lexicon import Cue
from solver.story.problem import SLOT, Problem
from solver.story.spans import Span
from solver.units.table import is_money

_CLAUSE = re.compile("[^.。?？,，]+")
_REST_OF_SENTENCE = re.compile("[^.。?？]*")


def unpriced_item(problem: Problem, plan: Plan) -> str:
    """Return the words, as typed, of a thing that is named only in a list, beside one that has a price."""
    if plan.equations or not any(is_money(each.unit) or not each.unit for each in problem.questions):
        return ""
    masked, asking = problem.masked.text, asking_terms(problem.lang)
    places = [found.start() for found in re.finditer(SLOT, masked)]
    prices = [place for place, q in zip(places, problem.quantities, strict=True) if is_money(q.unit)]
    used = {places[index] for index in plan.quantities()}
    priced = [terms(c[0]) for c in _CLAUSE.finditer(masked) if any(c.start() <= p < c.end() for p in prices)]
    words = rules_of(problem.lang).words
    for items in words.shopping_lists(masked):
        names = [terms(masked[slice(*item)]) - asking for item in items]
        if not (_is_asked_for(problem, items) and any(name & clause for name in names for clause in priced)):
            continue
        for (start, stop), name in zip(items, names, strict=True):
            end = next(_REST_OF_SENTENCE.finditer(masked, stop)).end()
            # A later price is its own or the whole list's, unless it is told of another thing by name.
            has_a_price = any(
                start < place < end and not _names_again(masked, place, items, names) for place in prices
            )
            # "3 kids" pay what a child does. A noun with no measure word may be anything that is counted.
            may_be_known = words.COUNTS_BY_NOUN or Cue.PERSON.is_in(masked[start - 1 :])
            is_counted_in = may_be_known and start - 2 in used
            is_told_elsewhere = name & terms(f"{masked[:start]} {masked[stop:]}")
            if name and not (has_a_price or is_counted_in or is_told_elsewhere):
                return problem.text[slice(*problem.masked.origin(start, stop))].strip()
    return ""


def _names_again(masked: str, price: int, items: list[Span], names: list[set[str]]) -> bool:
    clause = next(each for each in _CLAUSE.finditer(masked) if price < each.end())
    return clause.start() >= items[-1][1] and any(name & terms(clause[0]) for name in names)


def _is_asked_for(problem: Problem, items: list[Span]) -> bool:
    """The list is in the question, or the question picks out nothing of the story."""
    question = problem.questions[-1]
    if problem.masked.origin(*items[-1])[0] >= question.start:
        return True
    story = problem.text[: question.start]
    return not (terms(question.normal) - asking_terms(problem.lang)) & terms(story)
