"""The Chinese words around typed maths, and the instructions that are no part of a story."""

import re

from solver.languages.patterns import LETTERS, PI_VALUE

LEAD_IN = (
    r"请|用?(?:简便|脱式|竖式|递等式)(?:方法)?|(?:计算|口算)(?:下[列面]各?题)?|题|算一算|化简(?!比)|填一?[空填]"
    rf"|求?解(?:下[列面]的?)?(?:方程[式组]?|比例|不等式组?)?|已知|当|若|如果|求(?:未知数)?{LETTERS}(?:的值|(?=:))|求(?:未知数|比?值)?"
)
SOLVES = "解|求(?:未知数|[a-z])"
SCALED_NUMBER = r"(?<![\d.,])(?<!\d/)\d[\d.,]*(?:(?:[万亿]|千(?![米克])|百)\d*)+"
SHARE_OF = r"(?<=\d)的(?=[\d.]+%|\d+/\d)"
SHARE_OF_AMOUNT = r"[\d.]+的[\d.]+%"
STATED_PI = (
    r"(?:取|其中|本题中?)?(?<![\da-z])(?:π|\bpi\b|圆周率π?) ?的?(?:近似)?值?"
    rf"(?:约?取值?为?|按照?|约?等于|约?为|是|[=≈]) ?{PI_VALUE}(?:来?计算)?"
)
ROUNDING = re.compile(
    r"(?:得数|结果|答案|百分号前面?的?数?)?(?:用四舍五入法)?(?:保留|精确到)"
    r"(?:(?:小数点后)?(?P<places>[一二两三四1-4])位(?:小数)?(?!有效)|(?P<step>0\.0{0,3}1)%?\w{0,4}"
    r"|(?P<word>整[十百千](?![克米])|[十百千]分位|整|个位)\w{0,5})(?=[).。,，;]|$)"
)
STATES_A_FACT = re.compile(r"\d $|是$")
PLACES = {
    "整": 0, "个位": 0, "一": 1, "十分位": 1, "二": 2, "两": 2, "百分位": 2, "三": 3, "千分位": 3, "四": 4,
    "整十": -1, "整百": -2, "整千": -3,
}  # fmt: skip
