"""The legs and wheels that a story expects its reader to know."""

import re
from fractions import Fraction

from solver.story.problem import Problem

_LEGS = {
    2: "鸡 鸭 鹅 鹤 鸟 鸽 孔雀 麻雀 chicken hen rooster duck goose geese turkey bird crane ostrich emu",
    4: "兔 龟 羊 牛 马 猪 狗 猫 鹿 蛙 骆驼 大象 狮 虎 猴 rabbit cow pig sheep goat horse dog cat"
    " turtle tortoise frog giraffe zebra lion deer",
    6: "蜻蜓 蝉 蚂蚁 蜜蜂 蝴蝶 蚱蜢 瓢虫 甲虫 ant bee beetle ladybug grasshopper insect",
    8: "蜘蛛 螃蟹 spider",
}
_WHEELS = {
    1: "独轮车 unicycle",
    2: "自行车 摩托车 电动车 单车 两轮车 bicycle bike motorcycle motorbike scooter",
    3: "三轮车 tricycle trike",
    4: "汽车 轿车 四轮车 car wagon",
}
_TABLES = {r"[腿脚足]|\b(?:legs|feet)\b": _LEGS, r"轮|\b(?:wheels|tires|tyres)\b": _WHEELS}


def limb_counts(problem: Problem) -> list[tuple[str, Fraction]]:
    """Each animal or vehicle named, if the story speaks of legs or wheels."""
    return [
        (name, Fraction(count))
        for limb, table in _TABLES.items()
        if re.search(limb, problem.normal)
        for count, names in table.items()
        for name in names.split()
        if re.search(rf"(?<![a-z]){name}(?:e?s)?(?![a-z])", problem.normal)
    ]
