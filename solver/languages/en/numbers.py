"""Decide what is a quantity in an English text."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction

from text_to_num import text2num

from solver.languages.en.units import MEASURE
from solver.languages.en.verbs import ANY_FORM
from solver.story.amounts import (
    DIGITS,
    SKIP,
    WRITTEN_FRACTIONS,
    Amount,
    Reading,
    Skip,
    clock,
    decimal,
    scan,
)
from solver.story.lexicon import Word
from solver.story.problem import Kind

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_SMALL = rf"(?:(?:{_TENS})(?:[ -](?:{_UNITS})\b)?|{_TEENS}|{_UNITS}|zero)\b"
_SCALE = r"(?:hundred|thousand|million|billion)\b"
# The comma of "seven thousand, two hundred", but not that of "a thousand, three of them red".
_GROUP_COMMA = (
    rf"(?:(?<!hundred),(?= {_SMALL} (?:hundred|thousand|million)\b| (?:and|{_TENS})\b(?![a-z -]* of\b)))"
)
_WORDS = (
    rf"(?:{_SMALL}|a(?= {_SCALE}))(?:[ -]{_SCALE}(?:{_GROUP_COMMA}?(?: and)?[ -]{_SMALL})?){{0,12}}"
    rf"(?: point(?: (?:{_UNITS}|zero)\b)+)?"
)
_NUMBER = f"(?:{DIGITS}|{_WORDS})"
_PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7,
    "eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12, "twentieth": 20, "hundredth": 100,
}  # fmt: skip
_PART = f"({'|'.join(_PARTS)})(s?)\\b"
_MULTIPLES = {"twi": 2, "dou": 2, "thr": 3, "tri": 3, "qua": 4}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {"lakh": 10**5, "crore": 10**7}
VAGUE = re.compile(
    rf"\b(?:a few|several) (?:dozen|{_SCALE})|(?<!many )\b(?:dozens|hundreds|thousands) of\b|\btwo or three\b"
    r"|\ba couple of\b"
)
_BOUND = r"(\d+(?:\.\d+)?)"
_HOLDS = "|".join(
    rf"(?<={word} )" for word in ("holds", "hold", "has", "takes", "costs", "contains", "weighs", "about")
)
GROUPS_DIGITS = True
RANGE = re.compile(
    rf"(?:{_HOLDS}|(?<![-+*/=\d.,:a-z])(?<!pages )(?<!ages )(?<!aged )(?<!grades )(?<!from )"
    r"(?=\$?[\d.]+(?:-| ?~)))"
    rf"\$?{_BOUND}(?:-| ?~ ?| to )\$?{_BOUND}(?=%| (?!and\b|is\b|equals\b|ratio|years? old|degree)[a-z]{{2}})"
)
_SEASON = re.compile(r"(?:19|20)\d\d[-/](?:19|20)?\d\d(?= (?:season|school|academic|year|term))")
_COUNTED_IN_MILLIONS = (
    "views|people|followers|users|subscribers|visitors|dollars|copies|residents|downloads|likes"
)
_YEAR = re.compile(r"(?<=\bin )(?:19|20)\d\d(?= ?[,.?](?!\d)| (?:the|an?|he|she|there|was|and)\b)")
_PRONOUN_BEFORE = re.compile(
    r"\b(?:(?:the|a|an|this|that|each|every|another|which|no|any|either)(?: [a-z]+)?|on|to|of) $"
)
_PRONOUN_AFTER = re.compile(
    r" (?:of|another|is|was|has|costs?|day|morning|evening|night|afternoon|(?:\w+ )?(?:number|integer)"
    r"|side|angle|end|leg|way|kind|type|part|that)\b|-way"
)


def _value(number: str) -> Fraction | None:
    if not number[0].isalpha():
        return decimal(number)
    whole, _, digits = (
        re.sub(r"^an?\b", "one", number).replace("-", " ").replace(",", "").partition(" point ")
    )
    try:
        decimals = "".join(str(text2num(word, "en")) for word in digits.split())
        return Fraction(f"{text2num(whole, 'en')}.{decimals}0")
    except ValueError:
        return None


def _and_a_part(match: re.Match[str]) -> Amount | None:
    """Two and a half; an hour and a half."""
    whole, count = _value(match[1]), _value(match[3])
    if whole is None or count is None or (match[4] == "quarter" and match[5] and _is_coin(match)):
        return None
    if match[3] != "a" and match.string.startswith(" of the", match.end()):
        return None  # the sum of 13 and one-eighth of the number
    if match[2] and (match[4] != "half" or re.match(r" (?:of|an?|as|the)\b", match.string[match.end() :])):
        return None
    unit = match[2] or None
    return Amount(*match.span(), whole + count / _PARTS[match[4]], hint=f" {unit}" if unit else "", unit=unit)


def _is_coin(match: re.Match[str]) -> bool:
    return not re.match(rf"[ -](?:of|as|the|full|{MEASURE})\b", match.string[match.end() :])


def _part(match: re.Match[str]) -> Amount | None:
    """Two thirds, but neither "a third number" nor three quarters in a purse."""
    count = _value(match[1])
    if count is None or (count > 1 and not match[3] and "-" not in match[0]):
        return None
    if count == _PARTS[match[2]] and match[3]:
        return None  # a game's two halves are things to count
    doubtful = match[2] == "quarter" or (match[1] in ("a", "an") and match[2] != "half")
    follows = re.match(r" (?:more|less|are|were|is|was)\b|[.,]", match.string[match.end() :])
    follows = follows or (_is_the_subject(match) if doubtful else None)
    coins = match[2] == "quarter" and re.search(r"dime|nickel|penn[yi]|coin|cents|quarters|\$", match.string)
    if doubtful and "-" not in match[0] and _is_coin(match) and (coins or not follows):
        return None
    return Amount(*match.span(), count / _PARTS[match[2]], Kind.FRACTION)


def _is_the_subject(match: re.Match[str]) -> re.Match[str] | None:
    """A share opens "a third walk to school", but not "a third walk takes an hour"."""
    verb = r"[a-z]+" if match[2] == "quarter" else f"(?:{ANY_FORM})"
    opens = re.search(r"(?:^|[.,;] |, and )$", match.string[: match.start()])
    rest = match.string[match.end() :]
    after_a_noun = rf"(?:of|{ANY_FORM})\b|\w+(?:s|ed) (?:\d|an? )"
    return opens and re.match(rf" (?!(?:past|to|grade|\w+s)\b){verb}\b(?! (?:{after_a_noun}))", rest)


def _dozens(match: re.Match[str]) -> Amount | Skip | None:
    """Two dozen is 24, unless the story prices or counts by the dozen."""
    by_the_dozen = re.search(
        r"(?:per|each|many|every|\d a|dollars a|cents a) dozen|dozen[a-z ]* (?:costs?|for) \$", match.string
    )
    count = Fraction(1, 2) if "half" in match[1] else _value(match[1])
    if count is None or by_the_dozen:
        return None
    return Amount(*match.span(), count * 12)


_TIMED = re.compile(
    r"\b(?:time|minutes?|mins?|hours?|[ap]\.?m|how long|when|clock|late|starts?|arriv\w+|depart\w*|leaves)\b"
)


def _is_late(time: re.Match[str]) -> bool:
    return bool(
        re.match(
            r" (?:(?:in the|this|that) (?:afternoon|evening)|at night|tonight)", time.string[time.end() :]
        )
    )


def _clock(match: re.Match[str]) -> Amount | None:
    before = match.string[: match.start()]
    timed = match[3] or (
        match[2]
        and (re.search(r"\b(?:at|from|to|until|till|by|is|and) $", before) or _TIMED.search(match.string))
        and not re.search(r"\bratios?\b|\bscale", match.string)
    )
    hour = _value(match[1])
    if not timed or hour is None:
        return None
    period = (match[3] or " ").strip(". ")[:1]
    hour = Fraction(0) if period == "a" and hour == 12 else hour
    return clock(match, hour, Fraction(int(match[2] or 0)), period == "p" or _is_late(match), " o'clock")


def _spoken_clock(match: re.Match[str]) -> Amount | None:
    """Ten past six and "at ten to nine", but no range such as "five to ten apples"."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    named = {"half": 30, "quarter": 15}.get(match[1].removeprefix("a "))
    hour, minutes = _value(match[3]), named or _value(match[1].removesuffix(" minutes"))
    if hour is None or minutes is None or hour > 12 or minutes > 30:
        return None
    is_introduced = re.search(r"\b(?:at|until|it is(?: now)?|it's|it was|time is) $", before)
    stands_alone = match[4] or re.match(r"[.,?;]|$| (?:in the|at night|and|but|when|on|now|every)\b", after)
    is_plain = match[2] == "past" or (named and match[2] == "after")
    if not is_plain and not (is_introduced and (named or stands_alone) and minutes < 30):
        return None
    is_late = "p" in (match[4] or "") or _is_late(match)
    if match[2] == "to":
        hour, minutes = hour - 1 or Fraction(12), 60 - minutes
    return clock(match, hour, Fraction(minutes), is_late, " o'clock")


def _lone_year(match: re.Match[str]) -> Skip | None:
    """One year only sets the scene. With two, the story may count between them."""
    lone = len(re.findall(r"\b(?:19|20)\d\d\b", match.string)) == 1
    return SKIP if lone and not re.search("how old|year|born", match.string) else None


def _plain(match: re.Match[str]) -> Amount | Skip:
    value = _value(match[0])
    before, after = match.string[: match.start()], match.string[match.end() :]
    if (
        value is None
        or re.search(r"(?:[a-z]\^|\b(?:grade|no\.) |\b[a-z]m)$", before)
        or (
            re.search(f"{Word.BEFORE_A_LABEL} $", before)
            and not re.match(rf"[ -]?(?:{MEASURE}|times)\b", after)  # a platform 270 m long
        )
        or re.match(r"(?:th)?[ -]grade", after)
    ):
        return SKIP
    if match[0] == "one" and not re.match(rf"[ -](?:more|less|fewer|(?!day)(?:{MEASURE}))\b", after):
        bare = re.match(r" ?[.,?;]|$", after) and not re.search(
            r"\b(?:is|by|than|plus|minus|equals) $", before
        )
        if _PRONOUN_BEFORE.search(before) or _PRONOUN_AFTER.match(after) or (bare and before.endswith("er ")):
            return SKIP
    return Amount(*match.span(), value)


def _abbreviated(match: re.Match[str]) -> Amount | None:
    """3k views and $2m, but neither a 5k run, a 3m rope nor the k of an equation."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    scaled = before.endswith(tuple("$£€₹")) or re.match(f" (?:more )?(?:{_COUNTED_IN_MILLIONS})", after)
    other_k = re.search(r"\bk\b|=|\b(?:r[au]ns?|races?|walks?|jogs?|gold|tvs?|km|kilomet\w+)\b", match.string)
    if not scaled and (match[2] == "m" or other_k):
        return None
    return Amount(*match.span(), decimal(match[1]) * {"k": 10**3, "m": 10**6, "bn": 10**9}[match[2]])


def _multiple(match: re.Match[str]) -> Amount:
    hint = " times" if match[0] in ("twice", "thrice") else f" {match[0]}"
    return Amount(*match.span(), Fraction(_MULTIPLES[match[0][:3]]), Kind.MULTIPLE, hint, "")


_PATTERNS: list[tuple[re.Pattern[str], Reading]] = [
    (VAGUE, lambda m: SKIP),
    (_SEASON, lambda m: SKIP),
    (
        re.compile(rf"(?<![:\d])(\d{{1,2}}|{_SMALL})(?::(\d\d))?(\.? ?[ap] ?\.? ?m\b| o'clock)?(?![:\d])"),
        _clock,
    ),
    (re.compile(r"(?:12 )?noon\b"), lambda m: clock(m, Fraction(12), Fraction(0), False, " o'clock")),
    (re.compile(r"(\d+) and (\d)/([2-9])(?![\d/])(?= [a-z])(?! of)"), WRITTEN_FRACTIONS[0][1]),
    (
        re.compile(
            rf"(half|(?:a )?quarter|(?:\d\d?|{_SMALL}) minutes|five|ten|twenty(?:[ -]five)?|\d\d?(?= past))"
            rf" (past|after|to) (\d{{1,2}}|{_SMALL})( ?[ap]\.?m\b)?(?![\d/]|[:.]\d)"
        ),
        _spoken_clock,
    ),
    (_YEAR, _lone_year),
    (
        re.compile(r"(\d(?:\.\d+)?)(?:e| ?[x*] ?10\^)(-?\d\d?)\b"),
        lambda m: Amount(*m.span(), Fraction(f"{m[1]}e{m[2]}")),
    ),
    (
        re.compile(rf"({DIGITS})(k|m|bn)\b"),
        _abbreviated,
    ),
    *WRITTEN_FRACTIONS,
    (re.compile(r"(?:one and a half dozen|a dozen and a half)\b"), lambda m: Amount(*m.span(), Fraction(18))),
    (re.compile(rf"({_NUMBER}|an?)(?: ({MEASURE}))?[ -]and[ -](a|{_UNITS})[ -]{_PART}"), _and_a_part),
    (re.compile(rf"(half a|a half|a|{_NUMBER})[ -]dozen\b"), _dozens),
    (re.compile(rf"(an?|{_SMALL}|\d)[ -]{_PART}"), _part),
    (
        re.compile(r"(?<!first )(?<!second )(?<!other )half\b(?![ -]?time)"),
        lambda m: Amount(*m.span(), Fraction(1, 2), Kind.FRACTION),
    ),
    (
        re.compile(r"(?:twice|thrice|(?:doubl|tripl|quadrupl)(?:e[sd]?|ing))\b(?![ -](?:room|bed|deck))"),
        _multiple,
    ),
    (re.compile(_NUMBER), _plain),
]
_STARTS = re.compile(r"[\d.(]|(?<![a-z])[a-z]+")


def _scaled(amount: Amount, text: str) -> Amount:
    scale = re.compile(rf" ({_SCALE}|(?:lakh|crore)\b)").match(text, amount.end)
    if scale is None or re.search(f"(?:many|in) {scale[1]}", text):
        return amount
    return replace(amount, end=scale.end(), value=amount.value * _SCALES[scale[1]])


def _signed(amount: Amount, text: str) -> Amount:
    before = text[: amount.start]
    sign = re.search(
        r"(?:(?<![\w)%])(?<![\d)%] )(?<!\b[b-z] )-\$?|\bnegative |(?:(?<=is )|(?<=was ))minus )$", before
    )
    if sign:
        return replace(amount, start=sign.start(), value=-amount.value)
    if re.match(r" ?(?:degrees?|°[cf]?) below zero", text[amount.end :]):
        return replace(amount, value=-amount.value)
    return amount


def find_amounts(text: str) -> list[Amount]:
    amounts = scan(text, _STARTS, _PATTERNS)
    return [
        _signed(_scaled(a, text), text) for a in amounts if not text.endswith("below ", 0, a.start) or a.value
    ]
