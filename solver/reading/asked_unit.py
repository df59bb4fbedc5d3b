"""The unit of an answer: the one that the question names, or the only one that the story leaves."""

import re

from solver.reading.units import is_measure, unit_at
from solver.story.problem import Language

_LENGTHS = {
    "zh": r"(?<=[\d方])(?<!立方)(千米|分米|厘米|毫米|米)",
    "en": r"(?<![a-z'])((?:kilo|centi|milli)?met(?:er|re)s?|miles?|yards?|feet|foot|ft"
    r"|inch(?:es)?|[kcm]m|(?<=\d )m|(?<=\d)m)\b",
}
_TIMES = {"zh": "(小时|分钟|秒|天)", "en": r"\b(second|minute|hour|day|week|month|year)s?\b"}
_WEIGHTS = {"zh": r"(?<=\d)(千克|克|吨|斤)", "en": r"(?<![a-z])((?:kilo)?grams?|kg|pounds?|ounces?|tons?)\b"}
_PLURALS = {"foot": "feet", "inch": "inches"}
# What follows "how many" may also be a verb: how many came, how many don't.
_COUNTABLE = re.compile(
    r".*(?:s|fish|men|feet)|people|children|sheep|geese|teeth|mice|deer|cattle|trout|salmon|shrimp|pence|dozen"
    r"|[kmg]b|kwh"
)
# Units that are sure after 多少, though after a numeral they may be part of a word.
_ZH_RARE = re.compile("周岁|周年|分贝|欧元|英[寸尺里]|华氏度|[尾楼日号桌壶句环字项遍届斗票]")
_ZH_NO_UNIT = re.compile("面粉|面料|面包|面积|本金|成本|分配")
_YUAN = "^(?!.*(?:多少|几)[万亿]).*?(元)"  # 2万元 is read as 20000元, unless a question asks in 万
# What the question asks about, the units that could measure it, and how the answer's unit is written.
_IMPLIED = {
    "zh": (
        ("面积", _LENGTHS["zh"], "平方{}"),
        ("体积", _LENGTHS["zh"], "立方{}"),
        ("多[远高宽深厚]|(?:周长|[长宽高]|距离|路程|[半直]径)各?[是为]?多少$|多长$", _LENGTHS["zh"], "{}"),
        ("多久|多[长少]时间", _TIMES["zh"], "{}"),
        ("(?:温度|气温|温差)[是为]?多少$", "(?:°c|摄氏度)()", "摄氏度"),
        ("多重|重量?是?多少$", _WEIGHTS["zh"], "{}"),
        ("多少钱|(?:价|利息|利润|成本|费用)各?[是为]?多少$", _YUAN, "{}"),
    ),
    "en": (
        (r"\b(?:the|its) (?:\w+ )?area\b", _LENGTHS["en"], "square {}"),
        (r"\b(?:the|its) volume\b", _LENGTHS["en"], "cubic {}"),
        (
            r"^how (?:far|tall|high|wide|deep|long is)"
            r"|(?:the|its) (?:perimeter|circumference|width|height|distance|radius)",
            _LENGTHS["en"],
            "{}",
        ),
        (r"^how long (?:will|would|does|did) .*\btake|^how much time", _TIMES["en"], "{}"),
        (
            r"^(?:what|find) (?!.* (?:ratio|fraction|percent|number))[a-z ]*\bangle",
            "(?:°|degrees)()",
            "degrees",
        ),
        (r"\bweigh", _WEIGHTS["en"], "{}"),
        (r"\btemperature\b", r"(°[cf])\b", "{}"),
    ),
}
_CURRENCIES = {
    "dollars": r"\$|dollar",
    "pounds sterling": "£",
    "euros": r"€|\beuros?\b",
    "rupees": r"₹|rupee|\brs\b",
}
_MONEY = re.compile(
    r"money|cost|pay|paid|spen[dt]|earn|change|price|save|charge|owe|profit|interest|invest"
    r"|\bt(?:ax|ip)\b|bill"
    r"|^how much (?:more |less )?(?:d[oi]|is|was|will|would)"
)


def asked_unit(ask: re.Match[str], clause: str, lang: Language) -> str:
    """`ask` is the question word in the normal text. Empty where the unit is not certain."""
    named = _named_in_chinese(ask) if lang == "zh" else _named_in_english(ask, clause)
    for topic, units, form in () if named else _IMPLIED[lang]:
        if re.search(topic, clause):
            found = set(map(_plural, re.findall(units, ask.string)))
            return form.format(found.pop()) if len(found) == 1 else ""
    if not named and lang == "en" and _MONEY.search(clause):
        return next((unit for unit, signs in _CURRENCIES.items() if re.search(signs, ask.string)), "")
    return named


def _plural(measure: str) -> str:
    """Symbols, such as km, have none."""
    return _PLURALS.get(measure) or re.sub("^([a-z]{2,}[^s])(?<!feet)$", r"\1s", measure)


def _if_countable(words: str) -> str:
    return words if _COUNTABLE.fullmatch(words) or is_measure(words, "en") else ""


def _named_in_chinese(ask: re.Match[str]) -> str:
    if ask[0] in ("多少", "几"):
        if _ZH_NO_UNIT.match(ask.string, ask.end()):
            return ""
        rare = _ZH_RARE.match(ask.string, ask.end())
        return rare[0] if rare else unit_at(ask.string, ask.end(), "zh")
    return "岁" if ask[0] == "多大" and "岁" in ask.string else ""


def _named_in_english(ask: re.Match[str], clause: str) -> str:
    stated = re.search(r"\bin ([a-z ]+?)\W*$|, in ([a-z ]+),", clause)
    if stated and is_measure(stated[1] or stated[2], "en"):
        return stated[1] or stated[2]
    if ask[0] == "how many":
        priced = re.match(r" \$?[\d.]+[ -](?:dollar|cent)", ask.string[ask.end() :])  # how many 6 dollar toys
        unit = unit_at(ask.string, ask.end() + (priced.end() if priced else 0), "en")
        both = re.search(rf"^how many {re.escape(unit)} and \w+s\b", clause) if unit else None
        return both[0].removeprefix("how many ") if both else _if_countable(unit)
    if counted := re.match(r"(?:what (?:is|was)|find) the (?:(?!average|mean)\w+ )?number of", clause):
        return _if_countable(unit_at(clause, counted.end(), "en"))
    return "years" if ask[0] == "how old" else ""
