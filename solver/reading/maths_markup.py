"""Turn the markup around typed maths into plain text: Markdown bold, LaTeX and repeating decimals."""

import re
from fractions import Fraction

from solver.limits import MAX_NESTING, MAX_NUMBER_DIGITS
from solver.story.spans import MappedText, rule

DOT_ABOVE = "\u0307"

_BOLD = re.compile(r"(?<![\da-z)*])(\*\*)(?=[^\s*])(?:[^*\n]|\*(?!\*))+(?<=\S)(\*\*)(?![\d(*])")
# A dollar sign is money, unless a pair of them holds a command or nothing but maths.
_MATHS = re.compile(
    r"\$\$[^$]+\$\$|\$(?=[^$]*\\)[^$]*[^$\s]\$(?!\d)|\$[-+*/=^{}().\da-z]+\$(?!\d)"
    r"|\$ (?:(?=[^$]*\\)[^$]*|(?:[-+*/=^{}().\d ]|[a-z](?![a-z]))+) \$(?! ?\d)"
)
_NO_PART_OF_IT = re.compile(r"\$|(?<=[\d.]) +(?=[\d.])(?!\d+/)")  # LaTeX ignores spaces, and OCR adds them
_GROUP = r"\s*\{\s*([^{}]{1,80}?)\s*\}"


def _fraction(match: re.Match[str]) -> str:
    plain = match[1].isdecimal() and match[2].isdecimal()
    if plain and not match.string.endswith(("^", "√"), 0, match.start()):
        return f" {match[1]}/{match[2]}"
    return f"(({match[1]})/({match[2]}))"


def _root(match: re.Match[str]) -> str:
    if match[1]:
        return f"(({match[2]})^(1/{match[1]}))"
    return f"√{match[2]}" if match[2].isdecimal() else f"√({match[2]})"


_LATEX = (
    rule(r"\\[dt]?frac" + _GROUP + _GROUP, _fraction),
    rule(r"\\[dt]?frac ?(\d)(\d)", _fraction),
    rule(r"\\sqrt ?(?:\[(\d)\])?" + _GROUP, _root),
    rule(r"\\sqrt ?(?=\d)", "√"),
    rule(r"\\(?:dot|overline|bar)\s*\{\s*(\d+)\s*\}", lambda m: DOT_ABOVE.join(m[1]) + DOT_ABOVE),
    rule(r"\\(?:times|cdot)(?![a-z])", "*"),
    rule(r"\\div(?![a-z])", "÷"),
    rule(r"\\pi(?![a-z])", "π"),
    rule(r"\\(?:square|box)(?![a-z])", "□"),
    rule(r"\\[lc]?dots(?![a-z])", "..."),
    rule(r"\\(?:left|right|[()\[\],;!])|\\(?=[%$])", ""),
    rule(r"\\(?:text|mathrm)" + _GROUP, r"\1"),
    rule(r"\^" + _GROUP, lambda m: f"^{m[1]}" if m[1].isdecimal() else f"^({m[1]})"),
)


def _repeating(match: re.Match[str]) -> str:
    """0.8333... is (5/6)."""
    whole, fixed, period = match[1], match[2], match[3].replace(DOT_ABOVE, "")
    tail = Fraction(int(period), (10 ** len(period) - 1) * 10 ** len(fixed))
    value = Fraction(f"{whole}.{fixed}0") + tail
    return f"({value})" if value.denominator > 1 else str(value)


_DIGITS = rf"\d{{0,{MAX_NUMBER_DIGITS}}}"
_WHOLE = rf"(?<![\d.])(\d{_DIGITS})\."
_REPEATING = (
    rule(rf"{_WHOLE}({_DIGITS})(\d{DOT_ABOVE}(?:{_DIGITS}{DOT_ABOVE}){{0,12}})", _repeating),
    rule(rf"{_WHOLE}({_DIGITS}?)(\d{_DIGITS}?)\3+\.{{3,6}}(?!\.| ?\d)", _repeating),
    rule(rf"{_WHOLE}()\((\d{_DIGITS})\)", _repeating),
    rule(rf"(?<!\d){DOT_ABOVE}", ""),
)


def without_markup(text: MappedText) -> MappedText:
    text = text.replace((*m.span(group), "") for m in _BOLD.finditer(text.text) for group in (1, 2))
    text = text.replace(
        (*spare.span(), "")
        for maths in _MATHS.finditer(text.text)
        for spare in _NO_PART_OF_IT.finditer(text.text, *maths.span())
    )
    for _ in range(MAX_NESTING):  # the innermost braces go first
        text, before = text.apply(_LATEX), text
        if text is before:
            break
    return text.apply(_REPEATING)
