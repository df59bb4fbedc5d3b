"""Units of measure: their dimension and size, for naming conversions and noticing a missed one."""

from __future__ import annotations

import re
from fractions import Fraction

from solver.reading.problem import Language

# Sizes are relative within a dimension. The first spelling of each language is the one written.
_TABLE = {
    "length": "1 毫米 millimeters millimetres mm; 10 厘米 centimeters centimetres cm; 100 分米 decimeters dm;"
    "1000 米 meters metres m; 1000000 千米 kilometers kilometres km",
    "imperial": "1 inches inch; 12 feet foot ft; 36 yards yd; 63360 miles",
    "area": "1 平方毫米; 100 平方厘米; 10000 平方分米; 1000000 平方米; 10000000000 公顷;"
    "1000000000000 平方千米",
    "volume": "1 毫升 milliliters millilitres ml; 1 立方厘米; 1000 升 liters litres l; 1000 立方分米;"
    "1000000 立方米",
    "cups": "1 cups; 2 pints; 4 quarts; 16 gallons",
    "mass": "1 克 grams g; 1000 千克 kilograms kg; 1000000 吨 tonnes",
    "ounces": "1 ounces oz; 16 pounds lbs",
    "time": "1 秒 秒钟 seconds secs; 60 分钟 minutes mins; 3600 小时 时 hours hrs h",
    "days": "1 天 days; 7 周 星期 weeks",
    "months": "1 个月 月 months; 12 年 years",
    "money": "1 cents; 10 角; 100 元 dollars bucks",
}
_UNITS = {
    spelling.removesuffix("s"): (dimension, Fraction(size))
    for dimension, table in _TABLE.items()
    for size, *spellings in map(str.split, table.split(";"))
    for spelling in spellings
}
_MONEY = ("元", "万元", "角", "美元", "dollars", "dollar", "cents", "euros", "rupees", "yuan", "bucks")
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}


def singular(noun: str) -> str:
    """Good enough to compare two nouns; not for display."""
    last = noun.lower().rpartition(" ")[2]
    return _IRREGULAR.get(last) or re.sub(r"(?:ies|y|ves|f|e?s|e)$", "", last) or last


def one_of(unit: str) -> str:
    """The singular, for display."""
    if re.search(" and | per |ss$|ves$", unit):
        return unit
    regular = re.sub(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x)|(?<=ato))es$|s$", "", unit)
    return _IRREGULAR.get(unit) or re.sub("(?<=[a-z][^okpvn ])ie$|(?<=nn)ie$", "y", regular)


def plural(noun: str) -> str:
    irregular = {one: many for many, one in _IRREGULAR.items()}
    if (
        not noun.isascii()
        or not noun
        or noun in _IRREGULAR
        or re.search("[^s]s$|^.{1,2}$|fish$|sheep$", noun)
    ):
        return noun
    spelled = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=l)f$", "ve", noun))
    return irregular.get(noun) or spelled + ("es" if re.search("(?:[sx]|[cs]h)$", spelled) else "s")


def measure(unit: str) -> tuple[str, Fraction] | None:
    return _UNITS.get(unit.removesuffix("s"))


def same_unit(first: str, second: str) -> bool:
    if known := measure(first):
        return known == measure(second)
    return bool(first) and singular(first) == singular(second)


def need_converting(first: str, second: str) -> bool:
    a, b = measure(first), measure(second)
    return bool(a and b and a[0] == b[0] and a[1] != b[1])


def is_money(unit: str) -> bool:
    return unit in _MONEY


def is_time(unit: str) -> bool:
    return unit == "分" or (measure(unit) or ("",))[0] in ("time", "days", "months")


def is_length(unit: str) -> bool:
    return (measure(unit) or ("",))[0] in ("length", "imperial")


def converted(unit: str, factor: Fraction, lang: Language) -> str:
    """The unit in which a value is `factor` times as large, if there is one."""
    dimension, size = measure(unit) or ("", Fraction(0))
    for other, *spellings in map(str.split, _TABLE[dimension].split(";")) if dimension else ():
        if factor != 1 and int(other) * factor == size:
            own = [s for s in spellings if s.isascii() == (lang == "en")]
            if own and ("立方" in own[0]) == ("立方" in unit):
                return own[0]
    return ""


def raised(unit: str, power: int) -> str:
    """The unit of a length, area or volume measured in the same length as `unit`."""
    base = re.sub("^(?:平方|立方|square |cubic )", "", unit)
    prefixes = ("", "square ", "cubic ") if base.isascii() else ("", "平方", "立方")
    return prefixes[power - 1] + base if is_length(base) else ""
