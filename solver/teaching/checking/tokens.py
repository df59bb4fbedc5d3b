"""Cut one line of working into numbers, letters, signs and words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile
from typing import Literal

from solver.reading.characters import plain_characters
from solver.story.script import HAN
from solver.teaching.checking.amounts import ROUGH, Amount, Setting, amount_at
from solver.teaching.checking.vocabulary import any_of, pattern, table

Kind = Literal["number", "letter", "sign", "open", "close", "equals", "remainder", "word", "stop"]

SOFT_EQUALS = "is"
NEARLY = "~"
_BLANKS = "□△○☆"
_NUMBERING = r"^(?:\d{1,2}(?:[.)](?= )|、|\)(?=\d))|\(?[a-d]\)(?= )|\(\d\)(?= ?[^-+*/÷= ])|[-•*>](?= ))"
# A sum set out in a column, with a rule above its result and perhaps partial products between.
_RULE = r"[-_—=─]{2,}\n"
_PARTIAL = r"\+? ?[\d.,]+"
_COLUMN = re.compile(
    rf"^((?:[\d.,]+\n)+)([-+*x]) ?([\d.,]+)\n{_RULE}(?:(?:{_PARTIAL}\n)+{_RULE})?([\d.,]+)$(?!\n{_PARTIAL}$)",
    re.MULTILINE,
)
_CIRCLED_NUMBERING = r"(?m)^ *[①-⑳](?! *[-+×*＋－] *[①-⑳]| *[×*])"
_LABEL = "#"  # stands for the name of an equation: ① or (1)
LONE_LETTER = r"(?<![a-z'])[a-z](?![a-z'])"


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    amount: Amount | None = None


def plain_lines(working: str) -> list[str]:
    """Return the lines in plain characters and without their numbering, each in its place."""
    working = (
        re.sub("[①-⑳]", _LABEL, re.sub(_CIRCLED_NUMBERING, "", working))
        .replace(ROUGH, NEARLY)
        .replace("≠", " != ")
    )
    working = re.sub(r"(?<=\d\.)(\d+)(?:\.{3,}|[…⋯]+)(?![.…⋯]* ?\d)", rf"\1{ROUGH}", working)
    lines = [re.sub(" +", " ", plain_characters(line).text).strip() for line in working.splitlines()]
    filled = list(filter(None, lines))
    if len(filled) > 1 and all(line.startswith(f"{n}.") for n, line in enumerate(filled[:3], start=1)):
        lines = [re.sub(r"^\d\d?\. ?", "", line) for line in lines]
    text = _COLUMN.sub(_column_as_a_line, "\n".join(lines))
    lines = [re.sub(_NUMBERING, "", line).strip() for line in text.split("\n")]
    return [re.sub(r"(?<![\da-z)π])(?<![*/÷^] )(?<![*/÷^√])\(\d\)", _LABEL, line) for line in lines]


def _column_as_a_line(column: re.Match[str]) -> str:
    return "\n" * column[0].count("\n") + column[2].join([*column[1].split(), column[3]]) + f"={column[4]}"


def letters_in(lines: list[str]) -> frozenset[str]:
    """Return the letters that surely stand for numbers: those beside a sign and after no number."""
    text = "\n".join(lines)
    found = re.findall(rf"(?<![\d)/])(?<![\d)] )({LONE_LETTER})(?=[12]? ?[-+*/÷=^)])", text)
    return frozenset(found + re.findall(rf"{pattern('declaration')}[^\n\da-z]*({LONE_LETTER})", text))


def tokens(line: str, setting: Setting) -> list[Token]:
    found: list[Token] = []
    position = 0
    while position < len(line):
        if line[position] == " ":
            position += 1
            continue
        new, position = _next(line, position, found, setting)
        found += new
    return list(_with_shares(found))


def _next(line: str, at: int, found: list[Token], setting: Setting) -> tuple[list[Token], int]:
    def here(expression: str) -> re.Match[str] | None:
        return re.compile(expression).match(line, at)

    if name := here(rf"{pattern('ordinal')} ?\d+(?![\d.]| ?[+*/÷=])"):
        return [Token("word", name[0])], name.end()
    is_full_stop = line[at] == "." and line[at - 1 : at].isalnum()
    if not is_full_stop and (read := amount_at(line, at, setting)):
        return [Token("number", line[at : read[1]], read[0])], read[1]
    recent = takewhile(lambda token: token.kind != "stop", reversed(found[-3:]))
    follows_number = any(token.kind in ("number", "close") or token.text == "π" for token in recent)
    for kind, text, expression in _in_context(line, at, follows_number, setting):
        if match := here(expression):
            return [Token(kind, text or match[0])], match.end()
    for value, phrases in table("multipliers").items():
        if match := here(rf"{any_of(phrases)}(?= [$£]?\d)"):
            number = Token("number", match[0], Amount(Fraction(value), "fraction"))
            return [number, Token("sign", "*")], match.end()
    if (letter := here(rf"[xyz]{{2}}(?![a-z])|{LONE_LETTER}|[{_BLANKS}]")) and _is_maths(
        line, letter, setting
    ):
        subscript = re.compile(r"_?[12](?= ?=)").match(line, letter.end())
        names = ["v"] if letter[0] in _BLANKS else letter[0]
        return [Token("letter", name) for name in names], (subscript or letter).end()
    word = here(r"[a-z][a-z']*(?:-[a-z]{2,})*|.")
    assert word
    return [Token("word", word[0])], word.end()


def _in_context(
    line: str, at: int, follows_number: bool, setting: Setting
) -> Iterator[tuple[Kind, str, str]]:
    """Yield what may stand at this place, first choice first: its kind, its plain text and its pattern."""
    operand = r" ?[$£€¥(]?[\d(√π]"
    yield "word", _LABEL, pattern("number_of")
    yield "stop", "", r"=>|-+>|!=|[<>]=?|[≤≥⇒;，。、,]"
    if not follows_number and "=" not in line and re.search(rf"(?:[a-z]{{2}}|[{HAN}]) ?$", line[:at]):
        yield "word", ":", r"- |-(?=[$£])"  # "left - 42"
    if follows_number:
        if setting.asks_ratio:
            yield "sign", ":", rf"{pattern('ratio')}(?= ?\d)"
        yield "remainder", "", rf"(?:\.{{2,}}|·{{3,}}|{pattern('remainder')})(?= ?[$£]?\d)"
        # In "20 ÷ 4 = 5 lots of 4", the words after the result only explain it.
        if "=" in line[at:] or "=" not in line[:at]:
            for sign, phrases in table("operators").items():
                yield "sign", sign, rf"{any_of(phrases)}(?={operand})"
        is_letter = "x" in setting.letters and line[at - 1] != " "
        yield "sign", "*", r"x(?=\d)" if is_letter else rf"x(?={operand})"
    yield "sign", "*", rf"(?<=[a-z] )x(?= [a-z\d(])(?! {pattern('is')})|·"
    yield "stop", "", rf"\.+|[→!]|{pattern('clause')}"
    yield "equals", "=", rf"=+|{pattern('equals')}"
    yield "equals", NEARLY, rf"{NEARLY}|{pattern('about')}{pattern('equals')}"
    yield (
        "word",
        "",
        rf"\([{HAN}a-z]{{2,}}(?:[ /，][{HAN}a-z]+)*\)|\([{HAN}](?:/[{HAN}]+)?\)|/[{HAN}]+|/[a-z]{{2,}}",
    )
    if not re.search(rf"[a-z]{{2}}$|{pattern('trial')} ?[\d.]+$", line[:at]):  # else the colon ends a label
        yield "sign", ":", r"(?<=[\d)a-z]):(?=[\d./]+(?![\d./]| ?[-+*÷])|[a-z](?![a-z]))|(?<=\d ):(?= \d)"
    yield "sign", "", r"[-+*/÷^√∛π±|]|(?:gcd|lcm|sqrt)(?= ?\()"
    yield "sign", "π", r"pi(?![a-z])"
    yield "open", " (", r"(?<= )\("
    yield "open", "(", r"[(\[{]"
    yield "close", ")", r"[)\]}]"


def _is_maths(line: str, letter: re.Match[str], setting: Setting) -> bool:
    """The a of "a quarter" is a word."""
    before, after = line[: letter.start()], line[letter.end() :]
    if re.match(r" [a-z]{2}|\.[a-z]", after) and letter[0] not in setting.letters - set("ai"):
        return bool(re.search(r"\d$", before))
    beside = re.search(r"(?:[-+*/÷^=(:] ?|[\d)π])$", before) or re.match(r"_?[12]? ?[-+*/÷^=~(:)]", after)
    return bool(beside) or letter[0] in setting.letters


def _with_shares(found: list[Token]) -> Iterator[Token]:
    """10% of 60 and 60的10% are products."""
    joining = table("share_of")
    for index, token in enumerate(found):
        before, after = found[index - 1] if index else token, found[min(index + 1, len(found) - 1)]
        share = {joining["share_first"]: before, joining["whole_first"]: after}.get(token.text)
        is_product = share and share.amount and share.amount.is_share and before.amount and after.amount
        yield replace(token, kind="sign", text="*") if is_product else token
