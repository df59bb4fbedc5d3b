"""Take away what stands around typed maths: item numbers, a lead-in, line breaks and the closing "= ?"."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.languages import EVERY_LANGUAGE, rules_for
from solver.languages.patterns import LETTERS, either
from solver.reading.reader import plain_text
from solver.reading.rounding import take_rounding
from solver.reading.school_notation import BLANK, SHAPES
from solver.reading.stated_pi import take_exact_pi, take_pi
from solver.reading.tidy import without_labels
from solver.story.lexicon import Word
from solver.story.script import HAN, language_of
from solver.story.spans import MappedText, rule

_MATHS = [rules.maths for rules in EVERY_LANGUAGE]  # a formula has too few words to show its language
_LEAD = re.compile(rf"^(?:{either(maths.LEAD_IN for maths in _MATHS)}|[:,，。= \n]|\.(?!\d))+")
_SOLVES = re.compile(either(maths.SOLVES for maths in _MATHS))
_IS_WHAT = rf"(?:{Word.EQUALS}|=) ?(?:{Word.WHAT}|\( ?\)|_+|\?)?"
_ASKS_FOR_LETTERS = re.compile(
    rf"[,，.。;] ?(?:{Word.FIND}(?:{LETTERS}|[{SHAPES}]){Word.VALUE}?(?:{_IS_WHAT})?"
    rf"|(?>[{SHAPES}a-z] ?{_IS_WHAT}[,， ]*){{1,4}})[ ?.。]*$"
)
_ASKS_FOR_RESULT = re.compile(rf"{Word.RESULT} ?(?:{BLANK})?[ ?]*[.。]?$")
# After a sign, ? is a blank.
_FULL_STOP = re.compile(rf"(?P<kept>{Word.REMAINDER}[?.]+$)|(?<![-+*/÷:=.· ])(?: ?\?+|\.)$|。$")
_SCALED = re.compile(either(maths.SCALED_NUMBER for maths in _MATHS))
_SHARE_OF = re.compile(either(maths.SHARE_OF for maths in _MATHS))
_SHARE_AS_DIVISOR = re.compile(
    rf"(?:(?<=÷)|(?<=[÷/] )|(?<=\d/)){either(maths.SHARE_OF_AMOUNT for maths in _MATHS)}"
    rf"|(?<=÷) ?\d+/\d+(?= ){Word.OF}[\d.]+"
)
_OTHER_SPELLINGS = (
    rule(rf"(?<=\d){Word.MIXED_LINK}(?=\d+/\d)", " "),
    rule(r"(?<=[\d)a-z]) ?— ?(?=[\d(a-z])", "-"),
    rule(r"(?<![\d.])([\d.]+)‰", r"(\1/1000)"),
    rule(r"(?<![\d.])(\d(?:\.\d+)?)e(-?\d\d?)\b", r"(\1*10^\2)"),
    rule(r"(?<![\d.])\d{1,3}(?: \d{3})* 000(?![\d/])", lambda number: number[0].replace(" ", "")),
    rule(r"∛(-[\d.]+)", r"∛(\1)"),
    rule(r"(?<==) (?=\d[^a-z]*=$)", "\n"),  # a row of drills: 3+4= 5+6=
)
_THEN_FIND = re.compile(f"{Word.WHEN}?[,，.。;] ?{Word.FIND}")
_GOES_ON = re.compile(r"(?<=[-+*/÷^(])\n|\n(?=[+*/÷^)]|= ?\S)")
_SEPARATOR = re.compile(rf"[;\n]|{Word.WHILE}|(?:[，、]|, )(?![^(]*\))")
_ITEM_OR_NUMBER = re.compile(r"\((\d{1,3})\)( ?)(?=[-(])")


@dataclass(frozen=True)
class Frame:
    body: str  # a formula to a line
    asks: bool  # its words or its "=" ask for a result
    solves: bool  # its words ask for the value of a letter
    pi: Fraction


def frames(text: str) -> list[Frame]:
    """Return one frame, or two where the start of the text may be an item's label or a part of the maths."""
    plain = re.sub(r"[^\S\n]+", " ", plain_text(text)[0].text)
    plain = re.sub(f"(?<=[{HAN}]) | (?=[{HAN}])", "", plain)
    lines = [line.strip() for line in plain.split("\n") if line.strip()]
    unlabelled = list(map(_unlabelled, lines))
    options = [unlabelled]
    if len(lines) == 1 and _may_be_maths(lines[0], text):
        options.append(lines)
    return [_frame("\n".join(option)) for option in options]


def _unlabelled(line: str) -> str:
    if item := _ITEM_OR_NUMBER.match(line):
        return line[item.end() :]
    return without_labels(MappedText.typed(line)).text.strip()


def _may_be_maths(line: str, typed: str) -> bool:
    """The (3) of "(3) -5+8" is a label. That of "(3) - (-5)" may be a number, as a dash may be a minus."""
    if item := _ITEM_OR_NUMBER.match(line):
        rest = line[item.end() :]
        apart = typed.lstrip()[0] != "(" or re.match(r"-[\da-z.]", rest) or (item[2] and rest[0] == "(")
        return not apart
    return bool(re.match(r"- \D", line))


def _frame(text: str) -> Frame:
    rest, pi = take_pi(take_exact_pi(MappedText.typed(text))[0])
    text = take_rounding(rest, language_of(rest.text))[0].apply(_OTHER_SPELLINGS).text
    body = _LEAD.sub("", text)
    lead = text.removesuffix(body)
    body, asked = _ASKS_FOR_LETTERS.subn("", body)
    body = re.sub(f"{Word.VALUE}$", "", _THEN_FIND.sub(";", body))
    body = body.removeprefix("{") if "}" not in body else body
    body = _SHARE_OF.sub(" * ", _SHARE_AS_DIVISOR.sub(r"(\g<0>)", _SCALED.sub(_in_digits, body)))
    if re.fullmatch(r"[\d.,]+(?:\n[-x] ?[\d.,]+)+", body):  # set out in a column
        body = body.replace("\n", " ")
    lines = _SEPARATOR.split(_GOES_ON.sub(" ", body))
    bare = [_without_ending(line.strip()) for line in lines]
    asks = bool(lead.strip()) or bare != lines
    return Frame("\n".join(filter(None, bare)), asks, bool(asked or _SOLVES.search(lead)), pi)


def _without_ending(line: str) -> str:
    """In 3/4 = ?/8 = ?, the last blank is one of the unknowns."""
    line = re.sub("[，、]", ", ", line)
    rest = _ASKS_FOR_RESULT.sub("", line)
    return rest.strip() if rest != line and "=" not in rest else _FULL_STOP.sub(r"\g<kept>", line)


def _in_digits(number: re.Match[str]) -> str:
    amounts = rules_for(number[0]).numbers.find_amounts(number[0])
    whole = len(amounts) == 1 and amounts[0].end == len(number[0])
    return plain_number(amounts[0].value) if whole else number[0]
