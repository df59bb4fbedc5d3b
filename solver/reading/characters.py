"""Give every character one plain form, whatever keyboard, PDF or editor it came from."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

from solver.reading.maths_markup import DOT_ABOVE, without_markup
from solver.story.script import HAN
from solver.story.spans import MappedText, rule

_LOOKALIKES = {
    **dict.fromkeys("−–‐‑‒﹣", "-"),
    **dict.fromkeys("‘’′`´", "'"),
    **dict.fromkeys("“”„″「」『』", '"'),
    **dict.fromkeys("×✕✖⋅∗", "*"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("∶︰", ":"),
    **dict(zip("【】〔〕", "[]()", strict=True)),
    "，": "，",  # kept apart from "," until thousands have been told from lists
    **dict.fromkeys("\u0304\u0305\u0307", DOT_ABOVE),  # a bar or a dot over a digit that repeats
    **dict.fromkeys("▢☐◻⬜", "□"),
    "⋯": "...",
    "º": "°",
}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"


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


_BEFORE = (
    rule(r"\x1b\[[\d;]*m", ""),  # terminal colours
    rule("(?<=[０-９])，(?=[０-９]{3}(?![０-９]))", ","),
    rule(f"[{_SUPERSCRIPTS}]+⁄[₀-₉]+", lambda m: " " + unicodedata.normalize("NFKC", m[0])),
    rule(f"⁻?[{_SUPERSCRIPTS}]+", lambda m: "^" + unicodedata.normalize("NFKC", m[0]).replace("−", "-")),
    rule(r"(?<=\d)[\u2009\u202f\xa0](?=\d{3}(?![\d/]))", ","),
    rule(r"[^ -@\[-_a-~\u4e00-\u9fff]", lambda m: _plain(m[0])),
)


@cache
def _converter() -> OpenCC:
    return OpenCC("t2s")


@cache
def _simplified(character: str) -> str:
    return str(_converter().convert(character))


def plain_characters(text: str | MappedText) -> MappedText:
    typed = MappedText.typed(text) if isinstance(text, str) else text
    plain = without_markup(typed.apply(_BEFORE))
    return plain.sub(re.compile(f"[{HAN}]"), lambda m: _simplified(m[0]))
