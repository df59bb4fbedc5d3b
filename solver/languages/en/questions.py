"""How English asks a question, and the question words that ask nothing."""

import re

from solver.languages.en.asked_unit import asked_unit as asked_unit
from solver.languages.en.units import is_counted, only_counts, unit_at
from solver.story.spans import Rule, rule

_OPENS = r"(?:^|(?<=[.?!,:;\"] )|(?<=\band )|(?<=\bso ))"
_REST = r"(?:[^.?!]|\.\d|(?<=\b[md]r)\.|(?<=\bms)\.|(?<=\bmrs)\.|(?<=\b[ap])\.m\.?)*"
_HELPER = "(?:is|are|was|were|does|do|did|will|would|can|could|may|has|have|should)"
_COMPARATIVE = (
    r"\b(?:more|most|less|least|fewe|best|wors|\w{2,}(?:er|est)\b|first|last|wins?|won|choose|use|buy|pick"
    r"|take|save)"
)
_ASKS_NO_AMOUNT = (
    rf"(?={_REST}\?)(?!{_REST}(?<!\bby )(?<!\band )(?<!\bso, )(?<!\bnot, )\b(?:how|(?<=, )what)\b)"
)
ASKS = re.compile(
    r"\bhow (?:many|much|long|far|old|fast|tall|high|wide|deep|heavy|big|large)\b"
    r"|\b(?:what|find|calculate|compute|determine(?! whether| if)|work out|which number)\b"
    r"|\bwhen(?= (?:did|does|do|will|would|should|must|can)\b)"
    rf"|{_OPENS}(?P<which>(?:(?:at|in|on|for|from|with|of) )?(?:who|whose|which|where)|{_HELPER}"
    rf"(?={_REST} or "
    rf"(?!not|more|less)))\b"
    rf"(?={_REST}{_COMPARATIVE}){_ASKS_NO_AMOUNT}"
    rf"|{_OPENS}(?P<yes_no>{_HELPER}\b(?! you (?:know|find|work|help|tell|figure|calculate)){_ASKS_NO_AMOUNT}"
    r"|(?:decide|determine|say|check) (?:whether|if)\b|true or false)"
)
CLAUSE_END = re.compile(
    r"[?;!]|(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\boz)(?<!\blb)(?<!\bft)\.(?!\d)|\.(?= how| what| find)|"
    r"(?:,? and|,) (?=(?:by )?how|what)|,? and (?=(?:is|will"
    r"|does|can) (?:it|that|there|he|she|they)\b|say )|(?<!\bby) (?=how m[au])|$"
)
ORDER = re.compile(
    r"(?:^|(?<=[.?!] ))(?:(?:give|state|write|approximate|express|convert|change|estimate|count|name|list"
    r"|circle|choose|select|tick|simplify|predict|compare(?=.* ratio)"
    r"|solve for)\b|(?:(?:on|in|at|after) )?which\b)(?:[^.?!]|\.\d)*(?=[.?! ]*$)"
)
FOR_ONE: tuple[Rule, ...] = (rule(r"\bboth |,? respectively", ""), rule(r"(?<=[Ww]hat )are\b", "is"))
LIKEWISE = re.compile("(?!)")
_REQUEST = re.compile(r"(?:find|calculate|compute|determine|work out)(?: out)?,? (?=how m[au])")
_OPENING = re.compile(
    r"(?:^|[.?!,;:)\"]|\b(?:and|then|also|so|now|please))\s*"
    r"(?:(?:by|at|in|for|after|to|on|say|tell me|find|find out|work out|calculate|determine) )?$"
)
_COMPARED = re.compile(r"\b(?:of|than|spent|times|twice|half) $")
_AMOUNT = re.compile(r"what (?:was|is|remain|he|she|they|it|\w+ (?:has|had))")
_SENTENCE_END = re.compile(r"\?|(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)[.!](?!\d)")
_SEVERAL = re.compile(
    r"\b(?:(?:many|much) (?:\w+ )?of each|(?<!one )of each\W*$|each (?:type|kind|rate|number|account)"
    r"|find both|both numbers|find (?:the values? of )?(?:two|three) (?:\w+ )?(?:numbers|integers)"
    r"|(?:measures|lengths) of (?:both|all|the|angles?|sides?)|measure of (?:both|each) angles?|how"
    r" fast does each|find each (?:angle|side)"
    r"|(?:find|work out|calculate|determine) (?:\w+'s \w+ and (?:\w+ )?\w+'s"
    r"|(?:his|her|its|their) \w+ and (?:(?:his|her|its|their) )?\w+(?: speeds| rates)?\W*$)"
    r"|and (?:[\w.]+ ){1,2}each|how old (?:(?:are|were) (?!the twins)|will .* and)"
    r"|what (?:are|were)(?!.* (?:worth|altogether|total|average|odds|combined|chances)\b"
    r"|.* (?:savings|takings|earnings|sales)\b)"
    r"|(?:find|are|determine|calculate|list|give) (?:the|their|its|these|those|all) "
    r"(?:(?!of |between )\w+ ){0,3}?(?:numbers|integers|ages|dimensions|speeds|angles|sides|lengths)"
    r"|(?:speed|rate) (?:\w+ ){1,6}and (?:the|his|her|its) (?:speed|rate)"
    r"|(?:find|determine|what is|work out|calculate) the (?!.* (?:with|whose) )(?!sum|total|combined"
    r"|difference|distance|product"
    r"|average|mean|ratio|quotient"
    r"|greatest|least|area of a|volume of a)\w+(?: \w+){0,7} and (?:(?:then |of )?the|of one|width"
    r"|length|height))\b"
)
_AMONG = re.compile(r" of (?:the|these|those|his|her|their|its)(?: \d+)?(?= )")
_EACH = re.compile(
    r"(?!.* if .*\d).*\b(?:(?:is|are|was|at|in|(?:area|cost|length|weight) of) each(?: now)?"
    r"|each (?:have|get|collect|receive))\W*$"
)
_SHARING = re.compile(
    r"\b(?:equal|even|fair)ly\b|\bequal (?!to)|same (?:number|amount|size)"
    r"|\b(?:identical|alike)\b|\b(?:shar|split|divid)"
)
_UNEQUAL = re.compile(r"\bratio\b|\bthan\b|\btwice\b|\btimes\b|\d ?: ?\d")
_LIST = re.compile(
    r"^how (?:old (?:are|were)|many) (.+? and \w+(?: tickets)?)(?: (?:are|were|did|does|do|now)\b|$)"
)
_MEASURED = "(?:length|width|height|base|perimeter|area|circumference|radius|diameter|volume)"
_FIND_BOTH = re.compile(
    rf"(?:find|what (?:is|are)) (?:the|its) ({_MEASURED} and (?:the |its )?{_MEASURED})\b"
)
_PHRASE = r"the \w+ of [a-z' ]{3,40}?|\w+'s \w+"
_TWO_PHRASES = re.compile(
    rf"(?:find|determine|calculate|what (?:is|was|are)) ({_PHRASE}) and ({_PHRASE})(?:,? in [a-z]+)?"
)
_REQUESTS = "(?:find|determine|calculate|work out|give|state|what (?:is|was|are|were))"
_NOUN = r"(?!(?:sum|total|difference|product|ratio|mean|average)\b)[a-z-]+(?: (?!of\b|between\b)[a-z-]+){0,2}"
_OF_BOTH = re.compile(
    rf"{_REQUESTS} the (?:(?:present )?ages|(?:cost|price|mass|weight)e?s?) of (?:the |an? |one )?"
    rf"({_NOUN} and (?:of )?(?:the |an? |one )?{_NOUN})"
)
_TWO_NOUNS = re.compile(rf"{_REQUESTS} (?:the|its) ({_NOUN} and (?:the|its) {_NOUN})")
_LONGEST_NAME = 24


def main_word(ask: re.Match[str]) -> re.Match[str]:
    """In "work out how many", the later word carries the unit."""
    request = _REQUEST.match(ask.string, ask.start())
    return (request and ASKS.match(ask.string, request.end())) or ask


def clause_end(ask: re.Match[str]) -> int:
    stop = CLAUSE_END.search(ask.string, ask.end())
    return stop.start() if stop else len(ask.string)


def asking_start(ask: re.Match[str], clause_start: int) -> int:
    """A blank at the end, as in "the ratio is what", has its words before it."""
    return clause_start if ask[0] == "what" and clause_end(ask) == ask.end() else ask.start()


def is_statement(ask: re.Match[str], end: int) -> bool:
    """ "Half of what was left" and "she finds out how much" ask nothing."""
    text, before = ask.string, ask.string[: ask.start()]
    if ask.lastgroup:
        return False
    if _COMPARED.search(before) and _AMOUNT.match(text, ask.start()):
        return True
    # In the middle of a sentence of the story, with the real question still to come.
    stop = _SENTENCE_END.search(text, ask.end())
    inside = stop is not None and stop[0] != "?" and not _OPENING.search(before)
    is_a_subject = (
        ask[0] == "what" and stop and stop[0] != "?" and " is that " in text[ask.end() : stop.end()]
    )
    return bool(inside or is_a_subject) and ASKS.search(text, end) is not None


def only_restates(clause: str) -> bool:
    """After a real question, "solve an equation to find the answer" wants the same answer."""
    return re.search(r"\bfind (?:the (?:answer|solution)|out|it)$", clause) is not None


def unit_after(ask: re.Match[str]) -> str | None:
    return unit_at(ask.string, ask.end()).removeprefix("percent") if ask[0] == "how many" else None


def asks_a_count(ask: re.Match[str], unit: str) -> bool:
    """ "How many came?" names no unit, but counts all the same."""
    of_each = ask.string.startswith(" of each", ask.end())
    among = _AMONG.match(ask.string, ask.end())
    counted = unit or unit_after(ask) or (among and unit_at(ask.string, among.end()))
    return ask[0] == "how many" and (of_each or (is_counted(counted) if counted else only_counts(ask.string)))


def asks_for_several(question: str, story: str) -> bool:
    """ "How many does each get?" has one answer where the shares are alike."""
    if _EACH.match(question):
        return bool(_UNEQUAL.search(story)) or not _SHARING.search(story)
    return _SEVERAL.search(question) is not None


def listed_names(question: str) -> list[str]:
    listed = _LIST.search(question)
    if both := _TWO_PHRASES.fullmatch(question):
        return list(both.groups())
    listed = (
        listed or _FIND_BOTH.match(question) or _OF_BOTH.fullmatch(question) or _TWO_NOUNS.fullmatch(question)
    )
    names = re.split(",? and (?:of )?(?:the |its |an? |one )?|, ", listed[1]) if listed else []
    return names if all(0 < len(name) <= _LONGEST_NAME for name in names) else []
