"""Join amounts that make one quantity: 3元5角, 2 hours 15 minutes, 20 %."""

import re
from dataclasses import replace

from solver.story.amounts import Amount
from solver.story.problem import Kind

# The large unit, the small one, and how many of the small make one of the large.
_PAIRS = [
    ("元|块", "角|毛", 10), ("元", "分(?![给成别钟])", 100), ("角", "分(?![给成别钟])", 10),
    ("个?小时|时", "分钟?", 60), ("分钟?", "秒钟?", 60), ("千米", "米", 1000), ("米", "分米", 10),
    ("米", "厘米", 100), ("分米", "厘米", 10), ("吨", "千克", 1000), ("千克", "克", 1000), ("年", "个月", 12),
    ("升", "毫升", 1000),
    ("hours?|hrs?|h", "minutes?|mins?", 60), ("minutes?|mins?", "seconds?|secs?", 60),
    ("dollars?", "cents?", 100), ("feet|foot|ft", "inch(?:es)?|in", 12), ("pounds?|lbs?", "ounces?|oz", 16),
    ("met(?:er|re)s?|m", "centimet(?:er|re)s?|cm", 100), ("kilomet(?:er|re)s?|km", "met(?:er|re)s?|m", 1000),
    ("kilograms?|kg", "grams?|g", 1000), ("lit(?:er|re)s?|l", "millilit(?:er|re)s?|ml", 1000),
]  # fmt: skip
_COMPOUNDS = [
    (re.compile(f" ?({large})(?: and |[ 零又])?"), re.compile(f" ?({small})(?![a-z])"), factor)
    for large, small, factor in _PAIRS
]
_PERCENT = re.compile(r" ?(?:%|-?per ?cent\b|(‰))")


def _join(first: Amount, second: Amount, text: str) -> Amount | None:
    for large_unit, small_unit, factor in _COMPOUNDS:
        if first.unit is not None and first.end == second.start:  # already a compound: 3元5角 then 2分
            large = large_unit.fullmatch(first.unit)
        else:
            large = large_unit.fullmatch(text, first.end, second.start)
        if large is None or not 0 < second.value < factor or second.kind != Kind.NUMBER:
            continue
        small = small_unit.match(text, second.end)
        unit = "元" if large[1] == "块" else large[1]
        if small is None:
            continue
        value = first.value + second.value / factor
        if re.search(f"(?:多少|几|how many|in){small_unit.pattern}", text):
            value, unit = value * factor, small[1]  # counted in the unit that the question asks for
        return Amount(first.start, small.end(), value, hint=f" {unit}" if unit.isascii() else unit, unit=unit)
    return None


def join_compounds(amounts: list[Amount], text: str) -> list[Amount]:
    joined: list[Amount] = []
    for amount in amounts:
        if joined and amount.start < joined[-1].end:
            continue
        if percent := _PERCENT.match(text, amount.end):
            value = amount.value / (1000 if percent[1] else 100)
            amount = replace(amount, end=percent.end(), value=value, kind=Kind.PERCENT, hint="%", unit="")
        if joined and joined[-1].kind == Kind.NUMBER and (compound := _join(joined[-1], amount, text)):
            joined[-1] = compound
        else:
            joined.append(amount)
    return joined
