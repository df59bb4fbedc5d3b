"""Take away what stands around typed maths: item numbers, a lead-in, line breaks and the closing "= ?"."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.notation import plain_number
from solver.reading import numbers_en, numbers_zh
from solver.reading.characters import plain_characters
from solver.reading.language import HAN
from solver.reading.reader import normalise
from solver.reading.rounding import take_rounding
from solver.reading.school_notation import BLANK, SHAPES
from solver.reading.stated_pi import take_pi
from solver.reading.tidy import without_labels
from solver.story.spans import MappedText, rule

_UNKNOWNS = r"[a-z](?:(?:[,，、和] ?| and )[a-z])*(?![a-z])"
_LEAD = re.compile(
    r"^(?:请|用?(?:简便|脱式|竖式|递等式)(?:方法)?|(?:计算|口算)(?:下[列面]各?题)?|题|算一算|化简(?!比)|填一?[空填]"
    rf"|求?解(?:下[列面]的?)?(?:方程[式组]?|比例)?|已知|当|若|如果|求(?:未知数)?{_UNKNOWNS}(?:的值|(?=:))|求(?:未知数|比?值)?"
    r"|please|what is|what's|how much is|calculate|compute|evaluate|simplify|work out|the value of|if"
    rf"|find (?:the value of )?{_UNKNOWNS}(?: if| when)?|(?:find|fill in) the (?:missing number|blanks?)|find"
    rf"|solve(?: the(?: following)?(?: equations?| system(?: of equations)?| proportion)?)?"
    rf"(?: for {_UNKNOWNS})?"
    r"|[:,，。= \n]|\.(?!\d))+"
)
_SOLVES = re.compile(r"解|求(?:未知数|[a-z])|solve|(?:find|what is) (?:the value of )?[a-z]\b")
_IS_WHAT = r"(?:是|等于|=) ?(?:多少|几|\( ?\)|_+|\?)?"
_ASKS_FOR_LETTERS = re.compile(
    rf"[,，.。;] ?(?:(?:求|则|那么|(?:what is|find|solve for) (?:the value of )?)(?:{_UNKNOWNS}|[{SHAPES}])"
    rf"(?:的值)?(?:{_IS_WHAT})?|(?>[{SHAPES}a-z] ?{_IS_WHAT}[,， ]*){{1,4}})[ ?.。]*$"
)
_ASKS_FOR_RESULT = re.compile(
    rf"(?:的?(?:结果|值|得数)?(?:是|等于|得|=) ?(?:{BLANK}|what)?|equals?(?: what)?)[ ?]*[.。]?$"
)
_FULL_STOP = re.compile(r"(?<![-+*/÷:=.·余r ])(?: ?\?+|\.)$|。$")  # after a sign, ? is a blank
_SCALED = re.compile(
    r"(?<![\d.,])(?<!\d/)\d[\d.,]*(?:(?:[万亿]|千(?![米克])|百)\d*)+"
    r"|(?<![\d.,])\d[\d.,]* (?:hundred|thousand|million|billion)"
)
_SHARE_OF = re.compile(r"(?<=%) of |(?:(?<=/\d)|(?<=/\d\d)) of |(?<=\d)的(?=[\d.]+%|\d+/\d)")
_SHARE_AS_DIVISOR = re.compile(
    r"(?:(?<=÷)|(?<=[÷/] )|(?<=\d/))(?:[\d.]+% of [\d.]+|[\d.]+的[\d.]+%)|(?<=÷) ?\d+/\d+ of [\d.]+"
)
_OTHER_SPELLINGS = (
    rule(r"(?<=\d)又(?=\d+/\d)", " "),
    rule(r"(?<=[\d)a-z]) ?— ?(?=[\d(a-z])", "-"),
    rule(r"(?<![\d.])([\d.]+)‰", r"(\1/1000)"),
    rule(r"(?<![\d.])(\d(?:\.\d+)?)e(-?\d\d?)\b", r"(\1*10^\2)"),
    rule(r"(?<![\d.])\d{1,3}(?: \d{3})* 000(?![\d/])", lambda number: number[0].replace(" ", "")),
    rule(r"∛(-[\d.]+)", r"∛(\1)"),
    rule(r"(?<==) (?=\d[^a-z]*=$)", "\n"),  # a row of drills: 3+4= 5+6=
)
_THEN_FIND = re.compile(r"时?[,，.。;] ?(?:求|则|那么|(?:what is|find|evaluate) (?:the value of )?)")
_GOES_ON = re.compile(r"(?<=[-+*/÷^(])\n|\n(?=[+*/÷^)]|= ?\S)")
_SEPARATOR = re.compile(r"[;\n]| and |且|(?:[，、]|, )(?![^(]*\))")
_ITEM_OR_NUMBER = re.compile(r"\((\d{1,3})\)( ?)(?=[-(])")


@dataclass(frozen=True)
class Frame:
    body: str  # a formula to a line
    asks: bool  # its words or its "=" ask for a result
    solves: bool  # its words ask for the value of a letter
    pi: Fraction


def frames(text: str) -> list[Frame]:
    """Return one frame, or two where the start of the text may be an item's label or a part of the maths."""
    normalise(text)  # refuses what is empty, foreign or past a limit
    plain = re.sub(r"[^\S\n]+", " ", plain_characters(text).text)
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
    rest, pi = take_pi(MappedText.typed(text))
    text = (
        take_rounding(rest, "zh" if re.search(f"[{HAN}]", rest.text) else "en")[0]
        .apply(_OTHER_SPELLINGS)
        .text
    )
    body = _LEAD.sub("", text)
    lead = text.removesuffix(body)
    body, asked = _ASKS_FOR_LETTERS.subn("", body)
    body = _THEN_FIND.sub(";", body).removesuffix("的值")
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
    return rest.strip() if rest != line and "=" not in rest else _FULL_STOP.sub("", line)


def _in_digits(number: re.Match[str]) -> str:
    amounts = (numbers_en if number[0].isascii() else numbers_zh).find_amounts(number[0])
    whole = len(amounts) == 1 and amounts[0].end == len(number[0])
    return plain_number(amounts[0].value) if whole else number[0]
