"""The units and classifiers that follow a Chinese number."""

import re

from solver.languages.patterns import compounds
from solver.story.problem import SLOT

SYMBOLS = {
    "km": "千米", "m": "米", "dm": "分米", "cm": "厘米", "mm": "毫米", "kg": "千克", "g": "克", "t": "吨",
    "l": "升", "ml": "毫升", "h": "小时", "min": "分钟", "s": "秒", "°c": "摄氏度", "°": "度",
    **{f"{s}{power}2": f"平方{u}" for power in ("^", "") for s, u in
       (("km", "千米"), ("m", "米"), ("dm", "分米"), ("cm", "厘米"))},
    **{f"{s}{power}3": f"立方{u}" for power in ("^", "") for s, u in
       (("m", "米"), ("dm", "分米"), ("cm", "厘米"))},
}  # fmt: skip
MEASURE = (
    "(?:平方|立方)?(?:千米|分米|厘米|毫米|米)|千瓦时|千瓦|千克|毫克|毫升|公顷|摄氏度|个?小时|分钟|秒钟?|个月"
    "|个?星期|美元|海里|时(?!间)|[元角分吨克斤升亩天周年岁度倍里尺寸]"
)
DISCRETE = "个人位名只头匹条辆艘架台本张支枝棵株朵颗粒枚件套双副顶把盏间座栋幢户家道题次场首篇幅封面扇门节口"
CONTAINERS = "页箱盒袋包瓶杯桶筐篮盘碗盆罐捆束串堆块片根段份组排行列层级圈步趟车船队班种批册筒卷轮局下"
UNIT = f"{MEASURE}|[{DISCRETE}{CONTAINERS}]"
_VERB_AFTER_A_SHARE = r"(?:(?<=/\d)|(?<=/\d\d)|(?<=/\d\))|(?<=分之.))种"  # 2/9种丝瓜
_UNIT = re.compile(f"(?!{_VERB_AFTER_A_SHARE})[万亿]?(?:{UNIT})(?:[/每](?:{UNIT}))?|[万亿]")

CURRENCIES = {"¥": "元"}
WRITES_SIGNS_AS_WORDS = True
COMPOUNDS = compounds(
    "元 角, 元 分钱, 角 分钱, 小时 分钟, 分钟 秒, 千米 米, 米 分米,"
    "米 厘米, 分米 厘米, 吨 千克, 千克 克, 年 个月, 升 毫升",
    {
        "元": "元|块",
        "角": "角|毛",
        "分钱": "分(?![给成别钟])",
        "小时": "个?小时|时",
        "分钟": "分钟?",
        "秒": "秒钟?",
    },
)
AFTER_AMOUNT = re.compile(f"{SLOT}(?:[ -]?|个)$")
AFTER_PER = re.compile("(?:(?P<rate>/ ?|每个?)|一个?)$")
AFTER_QUESTION_WORD = re.compile("(?:多少|几)个?$")
AFTER_SCALE = re.compile("[万亿千]$")
ALSO_A_WORD = re.compile(".")
MAY_BE_A_THING = re.compile("(?!)")
STARTS_ANOTHER_WORD = re.compile("分[给成别配之]|时[间候]|米[饭粉]|升[高起到]|克服")
IMPLIED: dict[str, tuple[str, ...]] = {"时速": ("小时",)}


def unit_at(text: str, position: int) -> str:
    found = _UNIT.match(text, position)
    return re.sub("^个(?=小时|星期)", "", found[0]) if found else ""


def is_measure(unit: str) -> bool:
    return re.match(f"[万亿]?(?:{MEASURE})", unit) is not None


def is_counted(unit: str) -> bool:
    return bool(unit) and not is_measure(unit) and unit in DISCRETE


def conversion_forms(given: str, blank: str, to: str, rest: str, story: str) -> list[str]:
    return [
        rf"(?:单位换算:?|填空:?|把)?{given} ?(?:=|是|等于|合|换算成|化成|改写成) ?{blank} ?{to}{rest}",
        rf"{story}[,，。.](?:合|折合|也就是|相当于)(?:多少|几){to}",
    ]


def converted_unit(name: str, story: str) -> str:
    return "个月" if name == "月" else name
