"""Give every character one plain form, whatever keyboard, PDF or editor it came from."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

from solver.reading.language import HAN
from solver.reading.spans import MappedText, rule

_LOOKALIKES = {
    **dict.fromkeys("−–‐‑‒﹣", "-"),
    **dict.fromkeys("‘’′`´", "'"),
    **dict.fromkeys("“”„″「」『』", '"'),
    **dict.fromkeys("×✕✖⋅∗", "*"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("∶︰", ":"),
    **dict(zip("【】〔〕", "[]()", strict=True)),
    "，": "，",  # kept apart from "," until thousands have been told from lists
    "º": "°",
    "〇": "零",
}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_GROUP = r"\s*\{\s*([^{}]{1,40}?)\s*\}"


@cache
def _plain(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isspace():
        return "\n" if character in "\n\r\v\f\u2028\u2029" else " "
    if unicodedata.category(character) in ("Cc", "Cf", "Co", "Cs", "Mn"):
        return ""
    if unicodedata.category(character) == "Nd":
        return str(unicodedata.digit(character))
    plain = unicodedata.normalize("NFKC", character).lower()
    if "⁄" in plain:
        return " " + plain.replace("⁄", "/")  # 3½ is 3 1/2, not 31/2
    return f"({plain})" if "①" <= character <= "⑳" else plain


def _latex_fraction(match: re.Match[str]) -> str:
    if match[1].isdecimal() and match[2].isdecimal():
        return f" {match[1]}/{match[2]}"
    return f"(({match[1]})/({match[2]}))"


_BEFORE = (
    rule(r"\x1b\[[\d;]*m", ""),  # terminal colours
    rule("(?<=[０-９])，(?=[０-９]{3}(?![０-９]))", ","),
    rule(f"[{_SUPERSCRIPTS}]+⁄[₀-₉]+", lambda m: " " + unicodedata.normalize("NFKC", m[0])),
    rule(f"[{_SUPERSCRIPTS}]+", lambda m: "^" + unicodedata.normalize("NFKC", m[0])),
    rule(r"(?<=\d)[\u2009\u202f\xa0](?=\d{3}(?![\d/]))", ","),
    rule(r"[^ -@\[-_a-~\u4e00-\u9fff]", lambda m: _plain(m[0])),
)
_MATHS = re.compile(r"\$(?=[^$]*\\)[^$]*[^$\s]\$(?!\d)|\$[-+*/=^{}().\da-z]+\$(?!\d)")
_LATEX = (
    rule(r"\\[dt]?frac" + _GROUP + _GROUP, _latex_fraction),
    rule(r"\\[dt]?frac ?(\d)(\d)", _latex_fraction),
    rule(r"\\(?:times|cdot)(?![a-z])", "*"),
    rule(r"\\div(?![a-z])", "÷"),
    rule(r"\\pi(?![a-z])", "π"),
    rule(r"\\(?:left|right|[()\[\],;!])|\\(?=[%$])", ""),
    rule(r"\\(?:text|mathrm)" + _GROUP, r"\1"),
    rule(r"\^" + _GROUP, lambda m: f"^{m[1]}" if m[1].isdecimal() else f"^({m[1]})"),
)


@cache
def _converter() -> OpenCC:
    return OpenCC("t2s")


@cache
def _simplified(character: str) -> str:
    return str(_converter().convert(character))


def plain_characters(text: str) -> MappedText:
    plain = MappedText.typed(text).apply(_BEFORE)
    dollars = [
        m.start() if edge == 0 else m.end() - 1 for m in _MATHS.finditer(plain.text) for edge in (0, 1)
    ]
    plain = plain.replace((at, at + 1, "") for at in dollars).apply(_LATEX)
    return plain.sub(re.compile(f"[{HAN}]"), lambda m: _simplified(m[0]))
