"""Whether right values are given to the right parties: the chickens' number to the chickens."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from itertools import combinations, permutations

from solver.algebra.expression import Number, Operation, Operator, Unknown
from solver.meaning.interpret import interpreter
from solver.meaning.sense import Sense
from solver.reading.characters import plain_characters
from solver.reading.lists import read_list
from solver.reading.tables import find_tables, heading_of
from solver.story.fact import Role
from solver.story.script import HAN
from solver.teaching.checking.key import Key
from solver.teaching.checking.vocabulary import content_words, pattern, says, table
from solver.teaching.checking.working import Claim

Words = frozenset[str]

_COMPARISONS = (Role.GAP, Role.CHANGE, Role.SHARE)
_CLAUSE_END = re.compile(rf"[,，;。?!]|\.(?!\d)|{pattern('clause')}")
_NAME = rf"[a-z]+|[{HAN}]{{1,2}}"


class Naming(IntEnum):
    FITS = 0
    UNCLEAR = 1
    CROSSED = 2


def naming(key: Key, claims: dict[int, Claim], lines: list[str]) -> tuple[Naming, int]:
    """Return the worst finding on the claims, which are by answer, and the line that shows it."""
    found = [(Naming.FITS, 0)]
    if len(key.wanted) == 1:
        found += [
            (_of_one(key, claim), claim.line) for claim in claims.values() if claim.source == "sentence"
        ]
        found += [
            (Naming.UNCLEAR, claim.line)
            for claim in claims.values()
            if _names_another_cell(key, lines[claim.line - 1]) or _is_turned_round(key, lines[claim.line - 1])
        ]
    for (i, first), (j, second) in combinations(claims.items(), 2):
        same_root = key.solution.answers[i].root == key.solution.answers[j].root
        if same_root and key.wanted[i].value != key.wanted[j].value and not key.is_typed:
            found.append((_of_two(key, (i, j), first, second, lines), min(first.line, second.line)))
    return max(found, key=lambda each: (each[0], -each[1]))


def _facts(key: Key) -> list[tuple[Sense, Fraction]]:
    return list(zip(interpreter(key.problem).facts, (q.value for q in key.problem.quantities), strict=True))


def _apart(first: Words, second: Words) -> tuple[Words, Words]:
    return first - second, second - first


def _of_one(key: Key, claim: Claim) -> Naming:
    """The question asks about one of two parties, and the answer speaks only of the other."""
    wanted, story = key.wanted[0], key.setting.story
    compared = [(f.owner, f.other, Naming.CROSSED) for f, _ in _facts(key) if f.role in _COMPARISONS]
    listed = [
        (one, other, Naming.UNCLEAR)
        for one, other in re.findall(rf"({_NAME}) ?{pattern('pair')} ?({_NAME})", story)
    ]
    for one, other, finding in (*compared, *listed):
        sides = _apart(content_words(one) - wanted.thing, content_words(other) - wanted.thing)
        for asked, unasked in (sides, sides[::-1]):
            is_asked = asked & wanted.question and not unasked & wanted.question
            if is_asked and unasked and unasked <= claim.words and not asked & claim.words:
                return finding
    return Naming.FITS


def _names_another_cell(key: Key, line: str) -> bool:
    """The question asks about a table's Tuesday, and the answer speaks only of its Monday."""
    text = key.problem.text
    for rows in (each.rows for each in find_tables(text)):
        for cells in (rows[0][1:], [row[0] for row in rows[1:]]):
            names = [plain_characters(heading_of(text, cell)[0]).text.strip() for cell in cells]
            names = [name for name in names if content_words(name)]
            asked, said = (
                {n for n in names if _place(frozenset([n]), words) is not None} for words in (key.asked, line)
            )
            if asked and said and not asked & said:
                return True
    return False


def _is_turned_round(key: Key, line: str) -> bool:
    """The question has "more apples than pears" or "red to blue", and the answer has them the other way."""
    link = rf"{pattern('pair')}|{pattern('ratio')}|:" if key.setting.asks_ratio else pattern("than")
    question = re.sub(pattern("how_many"), " ", key.asked)
    clause = next((c for c in reversed(_CLAUSE_END.split(line)) if re.search(link, c)), "")
    degrees = [set(re.findall(pattern("degree"), text)) for text in (question, clause)]
    if not clause or not re.search(link, question) or degrees[0] != degrees[1]:
        return False
    (first, second), (before, after) = (
        _apart(*map(content_words, re.split(link, re.sub(pattern("degree"), " ", text), maxsplit=1)))
        for text in (question, clause)
    )
    return bool(before & second and after & first)


def _of_two(key: Key, pair: tuple[int, int], first: Claim, second: Claim, lines: list[str]) -> Naming:
    said = _apart(first.name, second.name)
    line = lines[first.line - 1]
    is_listed = first.line == second.line and (says("respectively", line) or not all(said))
    for names in (_apart(*each) for each in _names(key, *pair)):
        places = [_place(name, line) for name in names]
        if is_listed and None not in places:
            in_order = (places[0] < places[1]) == (first.order < second.order)  # type: ignore[operator]
            return Naming.FITS if in_order else Naming.CROSSED
        straight = bool(said[0] & names[0]) + bool(said[1] & names[1])
        crossed = bool(said[0] & names[1]) + bool(said[1] & names[0])
        if straight != crossed:
            return (
                Naming.FITS
                if straight > crossed
                else Naming.CROSSED
                if crossed - straight == 2
                else Naming.UNCLEAR
            )
    return _by_order_of_mention(key, pair, said, (first, second))


def _place(words: Words, text: str) -> int | None:
    found = (re.search(rf"(?<![a-z]){re.escape(word)}", text) for word in words)
    return min((match.start() for match in found if match), default=None)


def _names(key: Key, i: int, j: int) -> Iterator[tuple[Words, Words]]:
    """Yield words that tell two answers apart, from the surest source to the least sure."""
    values = key.wanted[i].value, key.wanted[j].value
    for (fact, amount), (a, b) in ((f, order) for f in _facts(key) for order in permutations((0, 1))):
        if fact.role in _COMPARISONS and _compares(fact, amount, values[a], values[b]):
            names = content_words(fact.owner), content_words(fact.other)
            yield names[a], names[b]
    labels = [content_words(plain_characters(key.solution.answers[n].label or "").text) for n in (i, j)]
    yield labels[0], labels[1]
    yield _words_of_rates(key, i), _words_of_rates(key, j)
    sizes = [content_words(table("sizes")[size]) for size in ("smaller", "larger")]
    yield sizes[values[0] > values[1]], sizes[values[1] > values[0]]


def _compares(fact: Sense, amount: Fraction, owner: Fraction, other: Fraction) -> bool:
    if fact.role == Role.GAP:
        return bool(fact.sign) and owner == other + fact.sign * amount
    return owner == other * (amount if fact.role == Role.SHARE else 1 + fact.sign * amount)


def _words_of_rates(key: Key, index: int) -> Words:
    """Return the story's words around each price or rate that this unknown is multiplied by."""
    unknown, text, words = key.reference.asked[index], key.problem.text, frozenset[str]()
    for node in key.plan.nodes() if isinstance(unknown, Unknown) else ():
        if isinstance(node, Operation) and node.operator == Operator.MULTIPLY and unknown in node.operands:
            for rate in node.operands:
                if isinstance(rate, Number) and rate.quantity is not None:
                    quantity = key.problem.quantities[rate.quantity]
                    if _facts(key)[rate.quantity][0].role not in _COMPARISONS:
                        before = _CLAUSE_END.split(plain_characters(text[: quantity.start]).text)[-1]
                        after = _CLAUSE_END.split(plain_characters(text[quantity.end :]).text)[0]
                        words |= content_words(f"{before} {after}")
    return words


def _are_out_of_turn(key: Key, pair: tuple[int, int], claims: tuple[Claim, Claim]) -> bool:
    """Return whether the bare answers to two questions come in the other order."""
    is_bare = all(
        claim.source == "sentence" and claim.name <= key.wanted[i].thing
        for i, claim in zip(pair, claims, strict=True)
    )
    is_reversed = (pair[0] < pair[1]) != (claims[0].order < claims[1].order)
    return is_bare and is_reversed and (len(key.problem.questions) > 1 or bool(read_list(key.problem)))


def _by_order_of_mention(
    key: Key, pair: tuple[int, int], said: tuple[Words, Words], claims: tuple[Claim, Claim]
) -> Naming:
    """The terms of a ratio are in the order of their parties. Other answers mostly are."""
    facts, values = _facts(key), [key.wanted[index].value for index in pair]
    terms = [(i, value) for i, (fact, value) in enumerate(facts) if fact.role == Role.PARTS]
    story, in_order, is_ratio = key.setting.story, pair[0] < pair[1], False
    for (i, a), (j, b) in permutations(terms, 2):
        if a * values[1] == b * values[0]:
            ratio = plain_characters(key.problem.text[: key.problem.quantities[i].start]).text
            story = re.split(r"[。?;]|\.(?!\d)", story)[len(re.split(r"[。?;]|\.(?!\d)", ratio)) - 1]
            in_order, is_ratio = i < j, True
            break
    first, second = (_place(words, story) for words in said)
    if first is None or second is None:
        if _are_out_of_turn(key, pair, claims):
            return Naming.UNCLEAR
        both_named = all(_place(words, key.setting.story) is not None for words in said)
        return Naming.UNCLEAR if both_named else Naming.FITS
    if (first < second) != in_order:
        is_named_once = all(len(re.findall(re.escape(w), story)) <= 1 for words in said for w in words)
        return Naming.CROSSED if is_ratio and is_named_once else Naming.UNCLEAR
    return Naming.FITS if is_ratio or not any(f.role in _COMPARISONS for f, _ in facts) else Naming.UNCLEAR
