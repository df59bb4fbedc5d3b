"""Question words that ask nothing: 几个人合买一件礼物, "half of what was left", "she finds out how much"."""

import re

_ZH_VAGUE = re.compile(r"(?:[前后]|[余下]的?)几[天个周年次]|了几\w{1,2}后|[不无][论管]多少|按\w{1,3}多少")
_ZH_ABOUT_THE_WORKING = re.compile(r"\(?(?:\w{0,6}[列算]式\w{0,4}:?多少|多少|列方程求解\)?)")
_EN_OPENING = re.compile(
    r"(?:^|[.?!,;:)\"]|\b(?:and|then|also|so|now|please))\s*"
    r"(?:(?:by|at|in|for|after|to|on|find|find out|work out|calculate|determine) )?$"
)
_EN_COMPARED = re.compile(r"\b(?:of|than|spent|times|twice|half) $")
_EN_AMOUNT = re.compile(r"what (?:was|is|remain|he|she|they|it|\w+ (?:has|had))")
_EN_SENTENCE_END = re.compile(r"\?|(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)[.!](?!\d)")


def is_statement(ask: re.Match[str], end: int, later: re.Match[str] | None) -> bool:
    """`end` is that of the word's clause, and `later` the first question word after it."""
    return _in_english(ask, later) if ask[0].isascii() else bool(later) and _in_chinese(ask, end)


def only_restates(clause: str) -> bool:
    """After a real question, 列式是多少 and an empty bracket want the same answer."""
    return _ZH_ABOUT_THE_WORKING.fullmatch(clause) is not None


def _in_chinese(ask: re.Match[str], end: int) -> bool:
    text, rest = ask.string, ask.string[end:]
    if rest.startswith("?"):
        return False
    if any(vague.start() <= ask.start() < vague.end() for vague in _ZH_VAGUE.finditer(text)):
        return True
    return ask[0] == "几" and bool(re.search(r"\d", rest)) and not re.match("[,，]还?[剩余]", rest)


def _in_english(ask: re.Match[str], later: re.Match[str] | None) -> bool:
    text, before = ask.string, ask.string[: ask.start()]
    if _EN_COMPARED.search(before) and _EN_AMOUNT.match(text, ask.start()):
        return True
    # In the middle of a sentence of the story, with the real question still to come.
    stop = _EN_SENTENCE_END.search(text, ask.end())
    inside = stop is not None and stop[0] != "?" and not _EN_OPENING.search(before)
    return inside and later is not None
