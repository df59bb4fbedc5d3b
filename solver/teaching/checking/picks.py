"""Find the pupil's choice where the answer is one: yes or no, a party, or an option's letter."""

from __future__ import annotations

import re
from typing import NamedTuple

from solver.teaching.checking.key import Key, Wanted
from solver.teaching.checking.vocabulary import content_words, pattern, says, table

_CLAUSE_END = re.compile(rf"[,，;。!:]|\.(?!\d)| - |{pattern('clause')}")


class Pick(NamedTuple):
    line: int
    is_right: bool


def find_pick(key: Key, wanted: Wanted, lines: list[str]) -> Pick | None:
    """Return the last choice that the working makes in words that leave no doubt."""
    if wanted.is_a_pick and sum(each.is_a_pick for each in key.wanted) > 1:
        return None  # nothing says which question a yes is for
    read = _verdict if wanted.choice in ("yes", "no") else _party if wanted.is_a_pick else _option
    for number, line in reversed(list(enumerate(lines, start=1))):
        clauses = (clause.strip() for clause in _CLAUSE_END.split(line))
        found = {read(key, wanted, clause) for clause in clauses if clause} - {None}
        if found:
            return Pick(number, True in found) if len(found) == 1 else None
    return None


def _verdict(key: Key, wanted: Wanted, clause: str) -> bool | None:
    words = re.sub(r"^.*[\d)]", "", clause).strip()
    if re.fullmatch(pattern("no"), words) or re.match(rf"{pattern('no')} {pattern('filler')}", clause):
        return wanted.choice == "no"
    if re.match(pattern("yes"), words) or re.match(pattern("yes"), clause):
        return wanted.choice == "yes"
    asked = set(re.findall(pattern("suffices"), key.setting.story))
    if asked & set(re.findall(pattern("suffices"), words)) and not says("trial", clause):
        return (wanted.choice == "no") == says("negation", words)
    return None


def _party(key: Key, wanted: Wanted, clause: str) -> bool | None:
    """The clause must open with a party, and say no more of it than the question does."""
    said, party = content_words(clause), content_words(wanted.choice)
    if not said or re.search(r"\d", clause) or says("negation", clause):
        return None
    if not said <= content_words(f"{key.setting.story} {table('phrases')['than']}"):
        return None
    subject = content_words(re.split(pattern("than"), clause)[0])
    others = subject - party - wanted.question
    if party <= subject:
        return None if others else True
    is_named = others or (
        subject <= wanted.question and len(subject) <= len(party) and says("either", key.setting.story)
    )
    return False if is_named and len(others) <= len(party) + 1 else None


def _option(key: Key, wanted: Wanted, clause: str) -> bool | None:
    lead = rf"(?:{pattern('option')}|{pattern('answer')}|{pattern('is')}|\W)*"
    found = re.fullmatch(rf"{lead}([a-f])(?:\W*| ?\(.*\))", clause)
    return found[1] == wanted.choice.lower() if found else None
