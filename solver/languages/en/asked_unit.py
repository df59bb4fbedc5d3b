"""The unit of an answer: the one that an English question names, or the only one that the story leaves."""

import re

from solver.languages.en.units import MEASURE, is_measure, unit_at
from solver.languages.patterns import implied_unit
from solver.units.table import unit_named

_LENGTHS = (
    r"(?<![a-z'])((?:kilo|centi|milli)?met(?:er|re)s?|miles?|yards?|feet|foot|ft"
    r"|inch(?:es)?|[kcm]m|(?<=\d )m|(?<=\d)m)\b"
)
_TIMES = r"\b(second|minute|hour|day|week|month|year)s?\b"
_WEIGHTS = r"(?<![a-z])((?:kilo)?grams?|kg|pounds?|ounces?|tons?)\b"
_PLURALS = {"foot": "feet", "inch": "inches"}
# What follows "how many" may also be a verb: how many came, how many don't.
_COUNTABLE = re.compile(
    r".*(?:s|fish|men|feet)|people|children|sheep|geese|teeth|mice|deer|cattle|trout|salmon|shrimp|pence|dozen"
    r"|[kmg]b|kwh"
)
_TOPICS = (
    (r"^(?:(?! with | whose ).)*\b(?:the|its) (?:\w+ )?area\b", _LENGTHS, "square {}"),
    (r"\b(?:the|its) volume\b", _LENGTHS, "cubic {}"),
    (
        r"^how (?:far|tall|high|wide|deep|long is)"
        r"|(?:the|its) (?:perimeter|circumference|width|height|distance|radius|diameter|length(?! of"
        r" time)|base|dimensions)",
        _LENGTHS,
        "{}",
    ),
    (r"^how long (?:will|would|does|did) .*\btake|^how much time", _TIMES, "{}"),
    (
        r"^(?:what|find) (?!.* (?:ratio|fraction|percent|number))[a-z ]*\bangle",
        "(?:°|degrees|mentary|triangle)()",
        "degrees",
    ),
    (r"\bweigh", _WEIGHTS, "{}"),
    (r"\btemperature\b", r"(°[cf])\b", "{}"),
)
_CURRENCIES = {
    "dollars": r"\$|dollar",
    "pounds sterling": "£",
    "euros": r"€|\beuros?\b",
    "rupees": r"₹|rupee|\brs\b",
}
_PRICED = re.compile(r" \$?[\d.]+[ -](?:dollar|cent)\b| \$[\d.]+")  # how many 6 dollar toys
_KIND_OF_THING = re.compile(
    r" ((?:\w+'s?|day|week|hour|year|month|gallon|pound) (?!was\b|is\b|has\b|does\b)\w+s)\b"
)
_MONEY = re.compile(
    r"money|cost|pay|paid|spen[dt]|earn|change|price|save|charge|owe|profit|interest|invest|loan|amount"
    r"|\bt(?:ax|ip)\b|bill"
    r"|^how much (?:more |less )?(?:d[oi]|is|was|will|would)"
)


def asked_unit(ask: re.Match[str], clause: str) -> str:
    unit = (
        _named(ask, clause)
        or _of_the_stuff(clause, ask.string)
        or implied_unit(_TOPICS, clause, ask.string, _plural)
    )
    if (
        unit is None
        and _MONEY.search(clause)
        and not re.match(r"how many|what is the (?:\w+ )?number of", clause)
    ):
        return next((name for name, signs in _CURRENCIES.items() if re.search(signs, ask.string)), "")
    return unit or ""


def _of_the_stuff(clause: str, story: str) -> str:
    """ "How much milk" is answered in the cups of "3/4 cup of milk", if no other measure competes."""
    stuff = re.match(r"how much (?:more |less )?([a-z]+)", clause)
    told = re.search(rf"\b({MEASURE}) of (?:[a-z]+ )?{stuff[1]}\b", story) if stuff else None
    unit = unit_named(told[1]) if told else None
    others = map(unit_named, re.findall(rf"(?<![a-z])({MEASURE})\b", story))
    is_alone = unit and all(other == unit for other in others if other and other.measures_like(unit))
    return told[1] if told and is_alone else ""


def _plural(measure: str) -> str:
    """Symbols, such as km, have none."""
    return _PLURALS.get(measure) or re.sub("^([a-z]{2,}[^s])(?<!feet)$", r"\1s", measure)


def _if_countable(words: str) -> str:
    return words if _COUNTABLE.fullmatch(words) or is_measure(words) else ""


def _named(ask: re.Match[str], clause: str) -> str:
    stated = re.search(r"\bin ([a-z ]+?)\W*$|, in ([a-z ]+),", clause)
    if stated and is_measure(stated[1] or stated[2]):
        return stated[1] or stated[2]
    if ask[0] == "how many":
        priced = _PRICED.match(ask.string[ask.end() :])
        if kind := _KIND_OF_THING.match(ask.string, ask.end() + (priced.end() if priced else 0)):
            return kind[1]
        unit = unit_at(ask.string, ask.end() + (priced.end() if priced else 0))
        both = re.search(rf"^how many {re.escape(unit)} and \w+s\b", clause) if unit else None
        return both[0].removeprefix("how many ") if both else _if_countable(unit)
    if counted := re.match(r"(?:what (?:is|was)|find) the (?:(?!average|mean)\w+ )?number of", clause):
        return _if_countable(unit_at(clause, counted.end()))
    return "years" if ask[0] == "how old" else ""
