"""Find the calculations in working as students type it: with units, labels, words and remainders."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solver.reading.characters import plain_characters
from solver.reading.school_notation import explicit

_WORD = r"(?:[^\W\d_a-zπ]+|(?!(?:gcd|lcm|sqrt|pi|xy)\b)[a-z][a-z']+)"
_OPERATOR_WORDS = {
    "plus|加上?": "+", "minus|take away|减去?": "-",
    "times|multiplied by|乘以?|(?<=[%\\d] )of(?= \\$?\\d)|·": "*",
    "divided by|除以": "÷", "equals|等于": "=",
}  # fmt: skip
_NUMBERING = re.compile(
    r"^(?:step ?\d+ ?[:.)]?|第\d+步:?|\d{1,2}(?:[.)、](?= )|、)|\(\d\)(?= ?[^-+*/÷ ])|[-•](?= ))"
)
_SEPARATOR = re.compile(r"[;，。、→]|=>|->|,(?!\d{3}\b)(?![^(]*\))|\.(?= |$)(?<!\.\.)|\b(?:then|so|and|or)\b")
_DECLARATION = re.compile(r"设|\blet\b|\bsuppose\b")
_REMAINDER = re.compile(r"(?<=[\d )])(?:\.{2,}|…+|余(?:数是?)?|remainder|rem|r(?= ?\d)) ?\$?([\d.]+)[^=]*$")
_UNIT_LETTERS = "mgthls"


@dataclass(frozen=True)
class Side:
    formula: str
    approximate: bool  # it follows ≈
    has_unit: bool


@dataclass(frozen=True)
class Entry:
    line: int
    sides: tuple[Side, ...]
    remainder: str = ""
    final: bool = False  # offered as the answer
    continues: bool = False  # it starts with "="


def entries(working: str) -> Iterator[Entry]:
    lines = [
        plain_characters(re.sub("[①-⑳]", "", line).replace("≈", "~")).text for line in working.splitlines()
    ]
    letters = set(re.findall(r"(?<![\d)a-z/] )(?<![\d)a-z/'])[a-z](?![a-z'])", "\n".join(lines)))
    for number, line in enumerate(lines, start=1):
        final = False
        for part in _SEPARATOR.split(_NUMBERING.sub("", line.strip())):
            final = final or bool(re.search(r"答|\bans(?:wer)?\b", part))
            if not _DECLARATION.search(part):
                yield from _entries(number, part, final, letters)


def _entries(line: int, text: str, final: bool, letters: set[str]) -> Iterator[Entry]:
    text = re.sub(rf"^.*{_WORD} ?:", "", text)
    for words, sign in _OPERATOR_WORDS.items():
        text = re.sub(rf"(\d[^\d=]{{0,12}}?)(?<![a-z])(?:{words})(?= ?\$?[\d(])", rf"\1{sign}", text)
    remainder = _REMAINDER.search(text) if "=" in text else None
    text = text[: remainder.start()] if remainder else text
    pieces = re.split("([=~])", re.sub(r"(?<=\d),(?=\d{3})|[$¥£€₹]", "", text))
    sides = []
    for sign, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        formula = _bare(piece, letters)
        worded = formula != piece.strip()
        is_label = not sign and len(pieces) > 1 and worded and not re.search(r"[-+*/÷^a-z]", formula)
        if formula and not is_label:
            sides.append(Side(formula, sign == "~", worded))
    continues = len(pieces) > 1 and not pieces[0].strip()
    yield from _split_at_gaps(Entry(line, tuple(sides), remainder[1] if remainder else "", final, continues))


def _bare(piece: str, letters: set[str]) -> str:
    """Without words and units. A word between two numbers leaves a gap."""
    unit_letters = "".join(letter for letter in _UNIT_LETTERS if letter not in letters) or "g"
    unit = rf"(?:{_WORD}|(?<![a-z])[{unit_letters}](?![a-z])|\b[ai] (?=[a-z]{{2}})|°c?)(?:\^[23])?"
    factor = r"\d" if "x" in letters else r"[\d(]"  # 2x(3 + 4) has a letter only if x is one elsewhere
    piece = re.sub(rf"(?<=[\d)%])(?: ?{_WORD} ?| ?)x ?(?={factor})", "*", piece)
    piece = re.sub(rf"\( ?{unit}(?:[ /]{unit})* ?\)|{unit}(?:/{unit})?", " ", piece)
    return re.sub(r"\s+", " ", piece).strip(" :.?!")


def _split_at_gaps(entry: Entry) -> Iterator[Entry]:
    """5×2=10 3×3=9 is two calculations, and a sentence with two numbers states two values."""
    sides: list[Side] = []
    first = True
    for side in entry.sides:
        *ended, last = re.split(r"(?<=[\d%)]) (?=\d(?!\d*/\d)|[a-z]$)", side.formula)
        for formula in ended:
            sides.append(Side(explicit(formula), side.approximate, side.has_unit))
            yield Entry(entry.line, tuple(sides), "", entry.final, entry.continues and first)
            sides, first = [], False
        sides.append(Side(explicit(last), side.approximate, side.has_unit))
    if sides:
        yield Entry(entry.line, tuple(sides), entry.remainder, entry.final, entry.continues and first)
