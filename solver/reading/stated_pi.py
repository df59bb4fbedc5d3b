"""The value that a problem gives to π, such as π取3 or "use 22/7 for pi". It is no part of the story."""

import re
from fractions import Fraction

from solver.algebra.expression import PI
from solver.story.spans import MappedText

_NAME = r"(?:π|\bpi\b|圆周率π?)"
_VALUE = r"(3 1/7|3(?:\.1\d{0,12})?|22/7|\(22/7\))(?![\d/]|\.\d)"
_STATEMENT = (
    r"(?:\b(?:use|using|take|taking|let|assume|where|with) |取|其中|本题中?)?(?:"
    rf"(?<![\da-z])(?:the value of )?{_NAME} ?的?(?:近似)?值?"
    r"(?:约?取值?为?|按照?|约?等于|约?为|是|[=≈]|as|to be|be|is|equals?)"
    rf"(?: about| approximately)? ?{_VALUE}(?:来?计算)?"
    rf"|(?<![\d./]){_VALUE} (?:for|as)(?: the value of| an approximation (?:of|for))? {_NAME})"
)
_CLAUSE = re.compile(
    rf" ?\({_STATEMENT}[.。]?\)|(?:^|(?<=[.?。])) ?{_STATEMENT}[.。,，]?|[,，;]? ?{_STATEMENT}"
)


def take_pi(text: MappedText) -> tuple[MappedText, Fraction]:
    """Return the text without the statement, and the value, which is 3.14 where none is stated."""
    found = _CLAUSE.search(text.text) if re.search(_NAME, text.text) else None
    if not found:
        return text, PI
    value = next(filter(None, found.groups())).strip("()")
    return text.replace([(*found.span(), "")]), sum(map(Fraction, value.split()), Fraction(0))
