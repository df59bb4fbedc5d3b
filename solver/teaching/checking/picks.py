"""Find the pupil's choice where the answer is one: yes or no, a party, or an option's letter."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from solver.reading.characters import plain_characters
from solver.teaching.checking.key import Key, Wanted
from solver.teaching.checking.option_letters import chosen_letter
from solver.teaching.checking.tokens import LONE_LETTER
from solver.teaching.checking.vocabulary import content_words, pattern, remarks, says, table

_CLAUSE_END = re.compile(rf"[,，;。!:]|\.(?!\d)| - |{pattern('clause')}")
_NUMBER = r"\d{1,15}(?:\.\d{1,15})?"


class Pick(NamedTuple):
    line: int
    is_right: bool | None  # None where it may or may not be a wrong option


def find_pick(key: Key, wanted: Wanted, lines: list[str], typed: str) -> Pick | None:
    """Return the last choice that the working makes in words that leave no doubt."""
    if sum(bool(each.choice) and each.is_a_pick == wanted.is_a_pick for each in key.wanted) > 1:
        return None  # nothing says which question a yes or a letter is for
    if not wanted.is_a_pick or any(option.letter == wanted.choice for option in key.problem.options):
        chosen = chosen_letter(key, typed)
        return Pick(chosen[0], chosen[1] == wanted.choice if chosen[1] else None) if chosen else None
    read = _verdict if wanted.choice in ("yes", "no") else _party
    for number, line in reversed(list(enumerate(lines, start=1))):
        rest = "\n".join(lines[number - 1 :])
        clauses = [clause for clause in map(str.strip, _CLAUSE_END.split(line)) if clause]
        if read is _party:
            clauses = [c for c in clauses if not _is_a_heading(wanted, c, rest.partition(c)[2])]
        found = {read(key, wanted, clause) for clause in clauses} - {None}
        if found:
            return Pick(number, True in found) if len(found) == 1 else None
    return None


def _verdict(key: Key, wanted: Wanted, clause: str) -> bool | None:
    clause = clause.rpartition("?")[2].strip()  # the pupil may copy the question
    words = re.sub(r"^.*[\d)]", "", clause).strip()
    if re.fullmatch(pattern("no"), words) or re.match(rf"{pattern('no')} {pattern('filler')}", clause):
        return wanted.choice == "no"
    if re.match(pattern("yes"), words) or re.match(pattern("yes"), clause):
        return wanted.choice == "yes"
    asked = set(re.findall(pattern("suffices"), key.setting.story))
    if not asked & set(re.findall(pattern("suffices"), words)) or says("trial", clause):
        return None
    denial = rf"{pattern('negation')} ?(?:{pattern('carries_negation')} ?)*{pattern('suffices')}"
    if re.search(denial, words) and not says("undecided", clause):
        return wanted.choice == "no"
    is_hedged = says("negation", words) or says("undecided", clause) or remarks("short_of", clause, key.asked)
    return None if is_hedged else wanted.choice == "yes"


def _is_a_heading(wanted: Wanted, clause: str, after: str) -> bool:
    """In "Sue: 4 × 5 = 20", the name only says whose amount follows."""
    is_bare = not content_words(clause) & wanted.question - content_words(wanted.choice)
    is_bare = is_bare and not says("option", clause) and not says("answer", clause)
    return is_bare and bool(re.match(r" ?(?::|- ).*\d|:? ?\n.*=", after, re.DOTALL))


def _tags(text: str, story: str) -> set[str]:
    """Return the numbers and letters that may tell parties apart, as in "Gym B" and "the pack of 10"."""
    letters = {letter.lower() for letter in re.findall(r"(?<![A-Za-z])[A-Z](?![A-Za-z'])", story)} - {"i"}
    text = re.sub(rf"(?:^|{pattern('filler')} )a (?!{pattern('is')})(?=[a-z])", " ", text)  # the article
    numbers = {str(Fraction(number)) for number in re.findall(_NUMBER, text)}
    return numbers | letters.intersection(re.findall(LONE_LETTER, text))


def _subject(clause: str) -> str:
    """Return what stands before "than"."""
    return re.split(pattern("than"), clause)[0]


def _party(key: Key, wanted: Wanted, clause: str) -> bool | None:
    """The clause must open with a party, and say no more of it than the question does."""
    story, party = key.solution.text, content_words(wanted.choice)
    own = _tags(plain_characters(wanted.choice).text, story)
    margins = {str(each.value) for each in key.wanted if not each.is_a_pick} - own
    said, tags = content_words(clause), _tags(_subject(clause), story) - margins
    degrees = content_words(" ".join(re.findall(pattern("degree"), clause)))
    if says("negation", clause) or not degrees <= wanted.question | party:
        return None
    if not said <= content_words(
        f"{key.setting.story} {table('phrases')['than']} {table('phrases')['option']}"
    ):
        return None
    if own:
        return _by_tags(key, wanted, clause, tags, own)
    if not said or tags or {str(Fraction(n)) for n in re.findall(_NUMBER, clause)} - margins:
        return None
    subject = content_words(_subject(clause))
    others = subject - party - wanted.question
    if party <= subject:
        return None if others else True
    is_named = others or (
        subject <= wanted.question and len(subject) <= len(party) and says("either", key.setting.story)
    )
    return False if is_named and len(others) <= len(party) + 1 else None


def _by_tags(key: Key, wanted: Wanted, clause: str, tags: set[str], own: set[str]) -> bool | None:
    """A number names a party only beside its words, since alone it may be an amount."""
    said, party = content_words(_subject(clause)), content_words(wanted.choice)
    is_named = all(map(str.isalpha, tags)) or bool(said & party and not re.search(r"[-+*/÷=<>$£€¥]", clause))
    if (
        len(tags) != 1
        or not is_named
        or not said <= party | wanted.question | content_words(table("phrases")["option"])
    ):
        return None
    return True if tags <= own else False if tags <= _tags(key.setting.story, key.solution.text) else None
