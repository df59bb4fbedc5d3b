"""The units and counted things that follow an English number."""

import re

from solver.languages.patterns import compounds
from solver.story.lexicon import Cue
from solver.story.problem import SLOT

MEASURE = (
    r"(?:(?:square|sq|cubic)\.? )?(?:(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))s?|miles?|yards?"
    r"|foot|feet|inch(?:es)?|(?:[kcm]?m|ft|yds?)(?:\^[23])?|units?)|[km]?g|m?l|lbs?|oz|pounds?|ounces?|tons?"
    r"|tonnes?|gallons?|quarts?|pints?|cups?|(?:tea|table)spoons?|acres?|hectares?|seconds?|secs?|minutes?"
    r"|mins?|hours?|hrs?|h|days?|weeks?|months?|years?|dollars?|cents?|pence|euros?|rupees?|yuan|degrees?"
    r"|mph|kmph"
)
_MEASURE = re.compile(
    rf"[ -]?((?:{MEASURE})(?:(?: per | an |/)(?:hour|hr|h|minute|min|second|s))?|°[cf]?)(?![a-z])"
)
_PENCE = re.compile(r"p\b(?!\.m| ?[-+*/=^])")  # 45p, and no term such as 3p + 2
_FILLER = re.compile(r" ?(?:(?:more|fewer|less|extra|additional|new|other|total|whole|full|of an?|an?) )*")
_WORDS = re.compile(r"([a-z]+(?:-[a-z]+)?)(?: ([a-z]+))?")
_STOP = (
    "a an the and or of to in on at for from with by per is are was were be has have had do does did will "
    "would can could should must than as if then that this these those he she it they we you i his her its "
    "their each every times plus minus less more equals gives so but what how left there when while into "
    "after before now yesterday today all altogether respectively which who us yields exceeds results away "
    "get got go went come came join arrive leave fly flew ran swam sit sat remain between among like"
)
_STOP_WORDS = frozenset(_STOP.split())
_IRREGULAR = frozenset(
    ["people", "children", "men", "women", "fish", "sheep", "mice", "geese", "teeth", "deer"]
)
_MASS = re.compile(r"times|pizzas|cakes|pies|servings|batches|laps|loaves")

CURRENCIES = {"$": "dollars", "£": "pounds sterling", "€": "euros", "₹": "rupees"}
WRITES_SIGNS_AS_WORDS = False
COMPOUNDS = compounds(
    "hours minutes, minutes seconds, dollars cents, feet inches, pounds ounces, m cm, km m, kg g, l ml, "
    "yards feet, gallons quarts, cm mm",
    {
        "hours": "hours?|hrs?|h", "minutes": "minutes?|mins?", "seconds": "seconds?|secs?",
        "dollars": "dollars?", "cents": "cents?", "feet": "feet|foot|ft", "inches": "inch(?:es)?|in",
        "pounds": "pounds?|lbs?", "ounces": "ounces?|oz", "m": "met(?:er|re)s?|m",
        "cm": "centimet(?:er|re)s?|cm", "km": "kilomet(?:er|re)s?|km", "kg": "kilograms?|kg",
        "g": "grams?|g", "l": "lit(?:er|re)s?|l", "ml": "millilit(?:er|re)s?|ml",
        "yards": "yards?|yds?", "gallons": "gallons?|gal", "quarts": "quarts?|qts?",
        "mm": "millimet(?:er|re)s?|mm",
    },
)  # fmt: skip
AFTER_AMOUNT = re.compile(rf"{SLOT}(?:[ -]?(?:(?:more|fewer|less|extra) )?|(?P<article> (?:of )?an? ))$")
AFTER_PER = re.compile(r"(?:(?P<rate>\bper |/ ?)|\b(?:an?|each|every|one) )$")
AFTER_QUESTION_WORD = re.compile(r"(?:how many (?:more |fewer )?|\b(?:in|to|into|number of) )$")
AFTER_SCALE = re.compile("(?!)")
ALSO_A_WORD = re.compile(".|second|foot|yard|cups?|quarters?|penny")
MAY_BE_A_THING = re.compile("yard|foot|cup|second")
STARTS_ANOTHER_WORD = re.compile("seconds?[ -](?:grade|hand|place)")
IMPLIED: dict[str, tuple[str, ...]] = {
    "mph": ("miles", "hours"),
    "kmph": ("km", "hours"),
    "hourly": ("hours",),
}


def unit_at(text: str, position: int) -> str:
    if _PENCE.match(text, position):
        return "pence"
    filler = _FILLER.match(text, position)
    position = filler.end() if filler else position
    if measure := _MEASURE.match(text, position):
        return measure[1]
    found = _WORDS.match(text, position)
    words: list[str] = []
    for word in found.groups() if found else ():
        if word is None or word in _STOP_WORDS or len(word) == 1:
            break
        words.append(word)
        if word.endswith("s") or word in _IRREGULAR:
            return " ".join(words)
    return words[0] if words and not words[0].endswith("ed") else ""


def is_measure(unit: str) -> bool:
    return _MEASURE.fullmatch(unit) is not None


def is_counted(unit: str) -> bool:
    return bool(unit) and not is_measure(unit.split()[-1]) and not _MASS.match(unit)


def only_counts(story: str) -> bool:
    """Return whether no amount of the story is a measure, money or a thing that may be cut up."""
    return not re.search(rf"\b(?:{MEASURE}|{_MASS.pattern})\b|\d(?:[./]\d|{MEASURE})|[$£€₹]", story)


def conversion_forms(given: str, blank: str, to: str, rest: str, story: str) -> list[str]:
    it = r"(?:it|this|that|(?:the|this|that|his|her|its|their)(?: [a-z']+){1,2})"
    return [
        rf"{given} ?(?:=|is|equals) ?{blank} ?{to}{rest}",
        rf"(?:convert|change|express|write|what is) {given} (?:to|into|in|as) {to}{rest}",
        rf"{given} (?:to|into|in) {to}{rest}",
        rf"how many {to} (?:are (?:there )?in|is|in|make|equal) {given}",
        rf"{story}[.] (?:convert|change|express|what is) {it} (?:to|into|in) {to}{rest}",
        rf"{story}[.] how many {to} is (?:this|that)",
    ]


def converted_unit(name: str, story: str) -> str:
    return "fluid ounces" if re.fullmatch("ounces?|oz", name) and Cue.LIQUID.is_in(story) else name
