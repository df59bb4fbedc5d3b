"""Rewrite one line of maths, as a school writes it, in the parser's notation."""

from __future__ import annotations

import re

from solver.algebra.parser import NotAFormula
from solver.limits import Refusal
from solver.story.lexicon import Word

_FRACTION = re.compile(r"(?<![\d.^√])(?<!\d/)(?:\d+ )?\d+/\d+(?![\d.^]|/\d)")
_SPACED_SLASH = re.compile(r" / ?|/ ")
_CLOCK = r"(?<![\d.:/])(?:[01]?\d|2[0-4]):[0-5]\d(?![\d.:/a-z])"
_CLOCK_SUM = re.compile(rf"{_CLOCK} ?[-+]|[-+] ?{_CLOCK}|^{_CLOCK}$")
_NOT_IN_BRACKETS = r"(?![^(]*\))"
SHAPES = "□△○☆◇▲●★■◆"
BLANK = rf"\( ?\?? ?\)|\[ ?\]|_+|\?|{Word.WHAT}|[{SHAPES}]"


def explicit(line: str) -> str:
    """Return the line with its times signs, fractions and ratios written so that they parse one way.

    `12 x 3` is a product, `6 ÷ 2/3` and `6 / 2/3` divide by a fraction, and `12 : 4 × 3` is 9.
    """
    times = r"(?<=[\d)%]) ?x ?(?=\d)" if "=" in line else r"(?<=[\d)%]) ?x ?(?=[\d(])"
    line = spell_mixed_numbers(re.sub(times, "*", line.replace("·", "*")))
    if not all(re.search(f":{_NOT_IN_BRACKETS}", side) for side in line.split("=")) or "=" not in line:
        line = line.replace(":", "÷")  # only in a proportion is each term a whole
    line = _SPACED_SLASH.sub("÷", line) if _FRACTION.search(line) else line
    return _with_abs(_FRACTION.sub(r"(\g<0>)", line) if "÷" in line else line)


def _with_abs(line: str) -> str:
    """A bar closes where one is open and an operand has just ended, so ||x| − 2| nests."""
    first, *rest = line.split("|")
    depth = 0
    for piece in rest:
        closes = depth > 0 and bool(re.search(r"[\da-zπ)%] ?$", first))
        depth += -1 if closes else 1
        first += (")" if closes else " abs(") + piece
    return first


def refuse_clock_times(line: str) -> None:
    """3:45 + 1:30 is a sum of times to one reader, and of ratios to another."""
    if found := _CLOCK_SUM.search(line):
        raise Refusal("clock_or_ratio", time=found[0].strip("+- "))


def name_blanks(lines: list[str]) -> list[str]:
    """Return the lines with a letter for each blank. Like shapes share one, but a row of boxes does not."""
    text = "\n".join(lines)
    if re.search(rf"[\d.a-z](?:{BLANK})|(?:{BLANK}) ?(?:[\d.]|[a-z]\b)", text):
        raise NotAFormula(text)  # in 1□ the blank is a digit, and in 3○4 a sign
    free = iter(
        letter for letter in "xyzwabcdefgh" if letter not in re.findall(r"\b[a-z]\b|(?<=\d)[a-z]", text)
    )
    boxes_differ = any(line.count("=") > 1 for line in lines)
    letters: dict[object, str] = {}

    def letter(blank: re.Match[str]) -> str:
        shared = blank[0] in SHAPES and not (blank[0] == "□" and boxes_differ)
        key = blank[0] if shared else blank.start()
        letters[key] = letters.get(key) or next(free, "v")
        return f" {letters[key]}"

    return [line.strip() for line in re.sub(BLANK, letter, text).split("\n")]


def pairs(line: str) -> list[str]:
    """Return the equations of two sides that a longer one holds: a = b = c, or 2:3:5 = 4:6:x."""
    sides = [re.split(f":{_NOT_IN_BRACKETS}", side) for side in line.split("=")]
    first, *others = sides
    if max(map(len, sides)) > 2 and others:
        if any(len(side) != len(first) for side in others):
            raise NotAFormula(line)
        return [f"{first[0]}:{first[i]}={side[0]}:{side[i]}" for side in others for i in range(1, len(first))]
    if len(first) > 2 and " : " not in line:
        raise NotAFormula(line)  # 2:3:5 has no one value
    return [f"{':'.join(first)}={':'.join(side)}" for side in others] or [line]


def spell_mixed_numbers(formula: str) -> str:
    """Math23K and Ape210K write one and a half as 1(1/2) or 1((1)/(2))."""
    return re.sub(r"(?<![\d.])(\d+)\(\(?(\d+)\)?/(?:\((\d+)\)|(\d+))\)", r"(\1+\2/\3\4)", formula)
