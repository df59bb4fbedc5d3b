"""The unit of an answer: the one that a Chinese question names, or the only one that the story leaves."""

import re

from solver.languages.patterns import implied_unit
from solver.languages.zh.units import unit_at

_LENGTHS = r"(?<=[\d方])(?<!立方)(千米|分米|厘米|毫米|米)"
_TIMES = "(小时|分钟|秒|天)"
_WEIGHTS = r"(?<=\d)(千克|克|吨|斤)"
# Units that are sure after 多少, though after a numeral they may be part of a word.
_RARE = re.compile("周岁|周年|分贝|欧元|英[寸尺里]|华氏度|[尾楼日号桌壶句环字项遍届斗票]")
_NO_UNIT = re.compile("面粉|面料|面包|面积|本金|成本|分配")
_YUAN = "^(?!.*(?:多少|几)[万亿]).*?(元)"  # 2万元 is read as 20000元, unless a question asks in 万
_TOPICS = (
    ("面积", _LENGTHS, "平方{}"),
    ("体积", _LENGTHS, "立方{}"),
    ("多[远高宽深厚]|(?:周长|[长宽高]|距离|路程|[半直]径)各?[是为]?多少$|多长$", _LENGTHS, "{}"),
    ("多久|多[长少]时间", _TIMES, "{}"),
    ("(?:温度|气温|温差)[是为]?多少$", "(?:°c|摄氏度)()", "摄氏度"),
    ("多重|重量?是?多少$", _WEIGHTS, "{}"),
    ("多少钱|(?:价|利息|利润|成本|费用)各?[是为]?多少$", _YUAN, "{}"),
)


def asked_unit(ask: re.Match[str], clause: str) -> str:
    return _named(ask) or implied_unit(_TOPICS, clause, ask.string) or ""


def _named(ask: re.Match[str]) -> str:
    if ask[0] in ("多少", "几"):
        if _NO_UNIT.match(ask.string, ask.end()):
            return ""
        rare = _RARE.match(ask.string, ask.end())
        return rare[0] if rare else unit_at(ask.string, ask.end())
    return "岁" if ask[0] == "多大" and "岁" in ask.string else ""
