"""Find the letter that a pupil chooses among a problem's options, from the working as it was typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.reading.options import take_options
from solver.story.problem import Option
from solver.story.spans import MappedText
from solver.teaching.checking.key import Key
from solver.teaching.checking.vocabulary import content_words, pattern

_LONE_LETTER = re.compile(r"(?<![A-Za-z'’°])(?<!\b[a-z]\.)(?:[A-F]|(?<!\d)[a-f])(?![A-Za-z'’]|\.[a-z]\b)")
_SIGN = "[+*/÷×^]"


@dataclass(frozen=True)
class Mention:
    line: int
    letter: str  # as typed
    before: str  # the rest of its line, in lower case
    after: str

    @property
    def is_maths(self) -> bool:
        is_taken = "=" in self.before + self.after and re.match(r"-|\s-\s[\d.]+\s?=", self.after)
        return bool(
            is_taken or re.search(rf"{_SIGN} ?$", self.before) or re.match(rf" ?(?:{_SIGN}|=)", self.after)
        )

    @property
    def is_announced(self) -> bool:
        """Whether it is called the answer, or has its line to itself."""
        lead = rf"(?:{pattern('option')}|{pattern('answer')}|{pattern('choosing')})(?:\W|{pattern('is')})*$"
        return bool(re.search(lead, self.before)) or not re.search(r"\w", self.before + self.after)

    @property
    def is_set_apart(self) -> bool:
        """Whether it is written as an option, though its letter also names something."""
        return not self.is_maths and (self.is_announced or (not self.before and self.after.startswith(")")))


def chosen_letter(key: Key, typed: str) -> tuple[int, str | None] | None:
    """Return the line and the letter, which is None where the working may or may not choose a wrong one."""
    options = {option.letter: option.text.lower() for option in key.problem.options}
    found = [each for each in _mentions(typed) if each.letter.upper() in options or each.is_announced]
    if re.fullmatch(r"[A-F] ?= ?\d+", typed.strip()) and found:  # an option, or the name of an amount
        return _unsure(key, found)
    names = {each.letter for each in found if each.is_maths} | _names_in_the_story(key)
    found = [each for each in found if each.letter not in names or each.is_set_apart]
    found = [each for each in found if not _is_ruled_out(each, options.get(each.letter.upper(), ""))]
    if not found:
        return None
    last = found[-1]
    is_the_only = len({each.letter.upper() for each in found}) == 1
    deciding = found if is_the_only else [last] * last.is_announced
    sure = [each for each in deciding if _is_a_choice(key, each, options.get(each.letter.upper(), ""))]
    return (sure[-1].line, last.letter.upper()) if sure else _unsure(key, found)


def named_options(options: Sequence[Option], typed: str) -> Iterator[tuple[int, Option]]:
    """Yield each option that the working names and does not rule out, with its line."""
    for each in _mentions(typed):
        for option in options:
            if each.letter.upper() == option.letter and not (each.is_maths or _is_ruled_out(each, "")):
                yield each.line, option


def _names_in_the_story(key: Key) -> set[str]:
    """Return the A and B of "Plan A costs less than Plan B". An A alone is more likely an article."""
    story = take_options(MappedText.typed(key.solution.text))[0].text
    letters = {each.letter for each in _mentions(story)} - {"A", "a"}
    return {*letters, *map(str.lower, letters), "A", "a"} if letters else set()


def _unsure(key: Key, found: list[Mention]) -> tuple[int, None] | None:
    right = {wanted.choice for wanted in key.wanted}
    return None if all(each.letter.upper() in right for each in found) else (found[-1].line, None)


def _mentions(text: str) -> Iterator[Mention]:
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), start=1):
        for found in _LONE_LETTER.finditer(line):
            before, after = line[: found.start()].lower(), line[found.end() :].lower()
            has_a_noun = re.match(rf" (?!{pattern('is')}|{pattern('clause')})[a-z]{{2}}", after)
            has_an_amount = found[0] == "a" and before and re.match(r" [$£€]?\d", after)
            if found[0] not in "Aa" or not (has_a_noun or has_an_amount):
                yield Mention(number, found[0], before, after)


def _is_ruled_out(mention: Mention, own: str) -> bool:
    """Both letters of "not A or C" are, and only the D of "B, not D"."""
    others = rf"(?:[ (、/]|[a-f](?![a-z])|{pattern('pair')}|{pattern('option')})*"
    if re.search(rf"{pattern('rules_out')}{others}$", mention.before):
        return True
    said = re.sub(r"^\W+", "", mention.after)
    is_wrong = re.match(rf"(?:{pattern('is')} ?)?{pattern('ruled_out')}(?! ?[a-f](?![a-z])| ?\$?\d)", said)
    return bool(is_wrong) and not (own and said.startswith(own))  # as in "B. No"


def _is_a_choice(key: Key, mention: Mention, own: str) -> bool:
    """Return whether nothing beside the letter could make it a remark on an option, or no option at all."""
    lead = re.split(r"[\d,.;!。]", mention.before)[-1]
    rest = re.split(pattern("because"), mention.after)[0]
    rest = re.sub(rf"^ ?(?:{pattern('is')} ?)?{pattern('approval')}", "", rest)
    words = re.sub(f"{pattern('choosing')}|{pattern('option')}", " ", f"{lead} {rest}")
    if re.match(rf" ?{pattern('is')}", rest) or not content_words(words) <= content_words(key.setting.story):
        return False
    if any(wanted.is_a_pick for wanted in key.wanted) and not content_words(rest) <= content_words(own):
        return False  # one option's letter with another's words
    if mention.is_announced:
        return True
    # "a)" may number the problem, "A:" stand for "answer", and the c of "12 c" for a unit.
    is_a_heading = mention.letter == "a" or (mention.letter == "A" and re.match(" ?[-: ]", mention.after))
    is_a_unit = mention.letter not in "ABDE" and re.search(r"[\d=] ?$", mention.before)
    return not (is_a_heading or is_a_unit)
