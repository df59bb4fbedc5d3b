"""Write typeset maths as the plain text that the reader understands."""

import re
import tomllib
from functools import cache

from solver.resources import ASSETS
from solver.story.script import GAP

_ATOM = re.compile(r"\d+(?:\.\d+)?|[a-zA-Zπ]")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def grouped(text: str) -> str:
    """Return the text in brackets, unless it is one number or letter."""
    text = text.strip()
    return text if _ATOM.fullmatch(text) else f"({text})"


def power(raised: str) -> str:
    """Return what follows a base for raised text: an exponent, or the sign or ending that it is."""
    text = raised.strip()
    if not text or text in _ORDINAL_ENDINGS or not any(map(str.isalnum, text)):
        return raised.replace("∘", "°")
    return "°" if text in ("o", "º") else f"^{grouped(text)}" + " " * raised.endswith(" ")


def root(degree: str, radicand: str) -> str:
    sign = {"": "√", "2": "√", "3": "∛"}.get(degree.strip())
    return f"{sign}({radicand})" if sign else f"(({radicand})^(1/{grouped(degree)}))"


@cache
def _symbols() -> dict[str, str]:
    return tomllib.loads((ASSETS / "symbol-font.toml").read_text(encoding="utf-8"))


def from_symbol_font(character: str) -> str:
    """Return what the Symbol font draws for a character, which may be its private-use twin."""
    code = ord(character) - 0xF000 * (0xF000 <= ord(character) <= 0xF0FF)
    if code > 0xFF:
        return character
    same = chr(code) in "0123456789 !#%&()+,./:;<=>?[]_{|}"
    return chr(code) if same else _symbols().get(f"{code:02X}", GAP)
