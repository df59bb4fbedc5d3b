"""The value that a problem gives to π, such as π取3 or "use 22/7 for pi". It is no part of the story."""

import re
from fractions import Fraction

from solver.algebra.expression import PI
from solver.languages import EVERY_LANGUAGE
from solver.languages.patterns import PI_VALUE, either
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
