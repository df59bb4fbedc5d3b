"""Find the value that a problem gives to π."""

import re

_NAME = r"(?:π|\bpi\b|圆周率π?)"
_VALUE = r"(3(?:\.1\d*)?|22/7|3 1/7)(?![\d/]|\.\d)"
STATED_PI = re.compile(
    rf"(?:(?:use|using|take|taking|let|assume|where|with|取|其中) ?)?(?:"
    rf"(?<![\da-z]){_NAME} ?(?:的?(?:近似)?值)?(?:约?取值?为?|按照?|约?等于|约?为|是|[=≈]|as|to be|be|is|equals?)"
    rf"(?: about| approximately)? ?\(?{_VALUE}(?:来?计算)?"
    rf"|(?<![\d./]){_VALUE} (?:for|as)(?: the value of| an approximation (?:of|for))? {_NAME})"
)


def pi_position(text: str) -> int | None:
    """Return where the value starts in "π取3" or "use 22/7 for pi", or None if the text states none."""
    found = STATED_PI.search(text)
    return found.start(1 if found[1] else 2) if found else None
