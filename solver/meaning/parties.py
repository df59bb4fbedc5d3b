"""The two parties of a story: what it says of their amounts, and which of them some words name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise, product

from solver.languages import rules_for, rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.mentions import first_mentioned, phrases_of, terms, told_with
from solver.meaning.sense import Sense
from solver.reading.question_parts import question_parts
from solver.story.fact import Role
from solver.story.lexicon import Cue, lexicon
from solver.story.problem import Kind, Problem
from solver.units.table import all_units, is_money

_Pair = tuple[Fraction, Fraction]
_LIMBS = {Cue.LEGS: "legs", Cue.WHEELS: "wheels"}


def _mention(name: str) -> str:
    return rf"(?<![a-z]){re.escape(name.removesuffix('s'))}(?:e?s)?(?![a-z])"


def limb_counts(problem: Problem) -> list[tuple[str, Fraction]]:
    """Return each animal or vehicle that is named, if the story speaks of legs or wheels."""
    return [
        (name, Fraction(count))
        for cue, table in _LIMBS.items()
        if problem.tells(cue)
        for count, names in lexicon(problem.lang)[table].items()
        for name in names.split()
        if re.search(_mention(name), problem.normal)
    ]


def side_named(words: str, parties: tuple[str, str]) -> int | None:
    """Return which party the words name, or None if they name both or neither."""
    if words.lower() in parties:
        return parties.index(words.lower())
    rest, found = words.lower(), []
    for side, party in sorted(enumerate(parties), key=lambda each: -len(each[1])):  # 公鸡 before 鸡
        rest, count = re.subn(_mention(party), " ", rest)
        found += [side] * bool(count)
    if not found and len(words) > 1:  # the story says 师傅编的 where the question says 师傅
        found = [side for side, party in enumerate(parties) if re.search(_mention(words.lower()), party)]
    return found[0] if len(found) == 1 else None


@dataclass(frozen=True)
class Tie:
    """Something that the story says of two parties' amounts."""

    parties: tuple[str, str]
    holds: Callable[[Fraction, Fraction], bool]
    goals: tuple[str, str] | None = None  # the two amounts in words, unless they are counts of the parties
    by_name: bool = False  # its parties are the question's own words, which name the answers already


def ties_between_parties(problem: Problem) -> list[Tie]:
    facts = list(zip(interpreter(problem).facts, (q.value for q in problem.quantities), strict=True))
    stated = frozenset(value for _, value in facts)
    ties = [
        _compared(fact, fact, partial(_compares, fact, value))
        for fact, value in facts
        if fact.role in (Role.GAP, Role.CHANGE, Role.SHARE) and fact.tag != "offset"
    ]
    for pair in pairwise(facts):  # 3 more than twice the width
        (gap, offset), (share, times) = sorted(pair, key=lambda each: each[0].role != Role.GAP)
        if (gap.role, share.role, gap.tag) == (Role.GAP, Role.SHARE, "offset"):
            ties.append(_compared(gap, share, partial(_is_linear, times, gap.sign * offset)))
    rates = [(fact, value) for fact, value in facts if fact.role == Role.RATE or fact.per]
    by_owner = [(_party(fact.owner), value) for fact, value in rates]
    by_noun = rules_of(problem.lang).words.COUNTS_BY_NOUN
    by_thing = [(_party(fact.per if by_noun else fact.thing), value) for fact, value in rates]
    prices = [(_party(fact.owner), value) for fact, value in facts if is_money(fact.unit) and not fact.whole]
    for weights in (by_owner, by_thing, prices, limb_counts(problem), _coin_values(problem)):
        ties += [
            Tie((first, second), partial(_adds_up, (one, other), stated))
            for (first, one), (second, other) in combinations(weights, 2)
        ]
    ties += _by_the_names_asked(problem, stated)
    return [tie for tie in ties if all(tie.parties) and len(set(tie.parties)) == 2]


def _by_the_names_asked(problem: Problem, stated: frozenset[Fraction]) -> list[Tie]:
    """Where two things are asked for by name, the numbers told with each name weigh its amount."""
    names = [name.lower() for name in question_parts(problem, 2)]
    if len(names) != 2:
        return []
    parties = names[0], names[1]
    values, sides = [quantity.value for quantity in problem.quantities], told_with(problem, parties)
    first, second = (
        [value for value, own in zip(values, sides, strict=False) if own == side] for side in (0, 1)
    )
    weighted = [partial(_adds_up, pair, stated) for pair in product(first, second)]
    in_ratio = [partial(_is_in_ratio, ratio) for ratio in _ratio_between(problem, parties)]
    in_ratio += [partial(_is_in_ratio, shares) for shares in _share_and_rest(problem, parties)]
    return [Tie(parties, holds, by_name=True) for holds in (*weighted, *in_ratio)]


def _ratio_between(problem: Problem, parties: tuple[str, str]) -> list[_Pair]:
    """Return the terms of the story's one ratio in the parties' order, if the words before it name both."""
    terms = [
        q
        for q, fact in zip(problem.quantities, interpreter(problem).facts, strict=True)
        if fact.role == Role.PARTS
    ]
    if len(terms) != 2:
        return []
    first = first_mentioned(problem.text[: terms[0].start], parties)
    return [] if first is None else [(terms[first].value, terms[1 - first].value)]


def _share_and_rest(problem: Problem, parties: tuple[str, str]) -> list[_Pair]:
    """Return the parties' shares of the whole, if one is told with its name and the other has the rest."""
    shares = [
        (quantity.value, phrase)
        for quantity, phrase in zip(problem.quantities, phrases_of(problem), strict=False)
        if quantity.kind in (Kind.FRACTION, Kind.PERCENT)
    ]
    if len(shares) != 1 or not problem.tells(Cue.OTHER_CELLS) or problem.tells(Cue.NEGATION):
        return []
    ((share, phrase),) = shares
    phrase -= terms(lexicon(problem.lang)["frequent"]["asking"])
    named = [bool((terms(name) - terms(other)) & phrase) for name, other in (parties, parties[::-1])]
    return [] if named[0] == named[1] else [(share, 1 - share) if named[0] else (1 - share, share)]


def _is_in_ratio(terms: _Pair, first: Fraction, second: Fraction) -> bool:
    return first * terms[1] == second * terms[0]


def _compared(first: Sense, second: Sense, holds: Callable[[Fraction, Fraction], bool]) -> Tie:
    goals = first.owner_name or first.owner, second.other_name or second.other
    return Tie((_party(first.owner), _party(second.other)), holds, goals)


def _is_linear(times: Fraction, offset: Fraction, owner: Fraction, other: Fraction) -> bool:
    return owner == times * other + offset


def _coin_values(problem: Problem) -> list[tuple[str, Fraction]]:
    names = ((name, unit.size) for unit in all_units() if unit.coin for name in unit.names[:1])
    return [(name, size) for name, size in names if name in problem.normal]


def _party(words: str) -> str:
    return rules_for(words).words.party(words)


def _compares(fact: Sense, amount: Fraction, owner: Fraction, other: Fraction) -> bool:
    if fact.role == Role.GAP:
        return owner == other + fact.sign * amount
    return owner == other * (amount if fact.role == Role.SHARE else 1 + fact.sign * amount)


def _adds_up(weights: _Pair, stated: frozenset[Fraction], first: Fraction, second: Fraction) -> bool:
    """The weighted sum is stated, or else the weighted mean, as a mixture's strength or price is."""
    total, amount = weights[0] * first + weights[1] * second, first + second
    return total in stated or (amount in stated and bool(amount) and total / amount in stated - set(weights))
