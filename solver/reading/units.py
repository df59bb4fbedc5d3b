"""The units that follow numbers."""

import re

from solver.story.problem import Language

ZH_SYMBOLS = {
    "km": "千米", "m": "米", "dm": "分米", "cm": "厘米", "mm": "毫米", "kg": "千克", "g": "克", "t": "吨",
    "l": "升", "ml": "毫升", "h": "小时", "min": "分钟", "s": "秒", "°c": "摄氏度", "°": "度",
    **{f"{s}{power}2": f"平方{u}" for power in ("^", "") for s, u in
       (("km", "千米"), ("m", "米"), ("dm", "分米"), ("cm", "厘米"))},
    **{f"{s}{power}3": f"立方{u}" for power in ("^", "") for s, u in
       (("m", "米"), ("dm", "分米"), ("cm", "厘米"))},
}  # fmt: skip
ZH_MEASURE = (
    "(?:平方|立方)?(?:千米|分米|厘米|毫米|米)|千瓦时|千瓦|千克|毫克|毫升|公顷|摄氏度|个?小时|分钟|秒钟?|个月"
    "|个?星期|美元|海里|时(?!间)|[元角分吨克斤升亩天周年岁度倍里尺寸]"
)
ZH_DISCRETE = (
    "个人位名只头匹条辆艘架台本张支枝棵株朵颗粒枚件套双副顶把盏间座栋幢户家道题次场首篇幅封面扇门节口"
)
ZH_CONTAINERS = "页箱盒袋包瓶杯桶筐篮盘碗盆罐捆束串堆块片根段份组排行列层级圈步趟车船队班种批册筒卷轮局下"
ZH_UNIT = f"{ZH_MEASURE}|[{ZH_DISCRETE}{ZH_CONTAINERS}]"
_ZH = re.compile(f"[万亿]?(?:{ZH_UNIT})(?:[/每](?:{ZH_UNIT}))?|[万亿]")

EN_MEASURE = (
    r"(?:(?:square|sq|cubic)\.? )?(?:(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))s?|miles?|yards?"
    r"|foot|feet|inch(?:es)?|[kcm]?m(?:\^[23])?|ft|yds?|units?)|[km]?g|m?l|lbs?|oz|pounds?|ounces?|tons?"
    r"|tonnes?|gallons?|quarts?|pints?|cups?|(?:tea|table)spoons?|acres?|hectares?|seconds?|secs?|minutes?"
    r"|mins?|hours?|hrs?|h|days?|weeks?|months?|years?|dollars?|cents?|euros?|rupees?|yuan|degrees?|mph|kmph"
)
_EN_MEASURE = re.compile(
    rf"[ -]?((?:{EN_MEASURE})(?:(?: per | an |/)(?:hour|hr|h|minute|min|second|s))?|°[cf]?)(?![a-z])"
)
_EN_FILLER = re.compile(r" ?(?:(?:more|fewer|less|extra|additional|new|other|total|whole|full|of an?|an?) )*")
_EN_WORDS = re.compile(r"([a-z]+(?:-[a-z]+)?)(?: ([a-z]+))?")
_EN_STOP = (
    "a an the and or of to in on at for from with by per is are was were be has have had do does did will "
    "would can could should must than as if then that this these those he she it they we you i his her its "
    "their each every times plus minus less more equals gives so but what how left there when while into "
    "after before now yesterday today all altogether respectively which who us yields exceeds results away"
)
_EN_STOP_WORDS = frozenset(_EN_STOP.split())
_EN_IRREGULAR = frozenset(
    ["people", "children", "men", "women", "fish", "sheep", "mice", "geese", "teeth", "deer"]
)
_EN_MASS = re.compile(r"times|pizzas|cakes|pies|servings|batches|laps|loaves")
CURRENCIES = {"$": "dollars", "£": "pounds sterling", "€": "euros", "₹": "rupees", "¥": "元"}


def unit_at(text: str, position: int, lang: Language) -> str:
    """The unit that starts at `position` of a normal text, or for English the thing counted."""
    if lang == "zh":
        found = _ZH.match(text, position)
        return re.sub("^个(?=小时|星期)", "", found[0]) if found else ""
    filler = _EN_FILLER.match(text, position)
    position = filler.end() if filler else position
    if measure := _EN_MEASURE.match(text, position):
        return measure[1]
    found = _EN_WORDS.match(text, position)
    words: list[str] = []
    for word in found.groups() if found else ():
        if word is None or word in _EN_STOP_WORDS or len(word) == 1:
            break
        words.append(word)
        if word.endswith("s") or word in _EN_IRREGULAR:
            return " ".join(words)
    return words[0] if words and not words[0].endswith("ed") else ""


def is_measure(unit: str, lang: Language) -> bool:
    if lang == "zh":
        return re.match(f"[万亿]?(?:{ZH_MEASURE})", unit) is not None
    return _EN_MEASURE.fullmatch(unit) is not None


def is_counted(unit: str, lang: Language) -> bool:
    """Return whether only whole numbers of this unit make sense."""
    if not unit or is_measure(unit, lang):
        return False
    return unit in ZH_DISCRETE if lang == "zh" else not _EN_MASS.match(unit)
