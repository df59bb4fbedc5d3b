"""The value that a problem gives to π, such as π取3 or "use 22/7 for pi". It is no part of the story."""

import re
from fractions import Fraction

from solver.algebra.expression import PI
from solver.languages import EVERY_LANGUAGE
from solver.languages.patterns import PI_VALUE, either
from solver.story.lexicon import Word
from solver.story.spans import MappedText

_STATEMENT = either(rules.maths.STATED_PI for rules in EVERY_LANGUAGE)
_CLAUSE = re.compile(
    rf" ?\({_STATEMENT}[.。]?\)|(?:^|(?<=[.?。])) ?{_STATEMENT}[.。,，]?|[,，;]? ?{_STATEMENT}"
)


def take_pi(text: MappedText) -> tuple[MappedText, Fraction]:
    """Return the text without the statement, and the value, which is 3.14 where none is stated."""
    found = _CLAUSE.search(text.text) if re.search(PI_VALUE, text.text) else None
    if not found:
        return text, PI
    value = next(filter(None, found.groups())).strip("()")
    return text.replace([(*found.span(), "")]), sum(map(Fraction, value.split()), Fraction(0))


_KEEP = re.compile(rf" ?\({Word.KEEP_PI}[.。]?\)|(?<=[.?。]) ?{Word.KEEP_PI}[.。]?|[,，]? ?{Word.KEEP_PI}")


def take_exact_pi(text: MappedText) -> tuple[MappedText, bool]:
    """Return the text without an instruction to answer in terms of π, and whether it had one."""
    rest = text.sub(_KEEP, "")
    return rest, rest is not text
