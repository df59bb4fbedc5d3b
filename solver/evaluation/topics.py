"""A rough topic for slicing: the first whose keywords occur."""

import re

_KEYWORDS = {
    "geometry": "面积|周长|体积|容积|半径|直径|[角边方]形|圆[柱锥]|area|perimeter|volume|radius|angle|circle",
    "motion": r"速度|相遇|追上|行驶|顺[水流]|speed|\bmph|kmph|per hour|\bcurrent\b",
    "work": r"合[作做修]|单独|工程|work(?:ing)? together|\balone\b",
    "percent": r"%|百分|利率|折|浓度|percent|interest|discount",
    "fractions": r"\d/\d|分之|\bhalf\b|thirds?\b|fourths?\b|fraction",
    "ratio": r"比例|\d ?[:：] ?\d|\bratio\b",
    "averages": r"平均(?![每分])|average|\bmean\b",
    "puzzles": r"岁|位数|[个某]数|鸡兔|years old|\bages?\b|digit|\b(?:a|two|the) numbers?\b(?! of)|integer",
    "money": r"元|钱|\$|dollar|cents?\b|\brs\b|cost|price",
    "compare": r"比.*[多少]|倍|\bthan\b|times as|twice",
    "groups": r"每|\beach\b|\bper\b|every|equally",
}
TOPIC_NAMES = (*_KEYWORDS, "other")


def topic_of(text: str) -> str:
    return next((topic for topic, words in _KEYWORDS.items() if re.search(words, text.lower())), "other")
