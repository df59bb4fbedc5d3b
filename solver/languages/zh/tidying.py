"""Bring a Chinese text to the one spelling that the rest of the reader expects."""

import re

from solver.languages.patterns import long_decimals
from solver.languages.zh.units import MEASURE, SYMBOLS, UNIT
from solver.story.script import HAN
from solver.story.spans import MappedText, Rule, rule

# Chinese wraps anywhere, even inside a number, and its textbooks print 12 000.
BROKEN_NUMBERS: tuple[Rule, ...] = (
    rule(rf"(?<=[{HAN}] )\d(?: \d)+(?= (?:{UNIT}))", lambda m: m[0].replace(" ", "")),
    rule(rf"(?<=\d)\n+(?=\.?\d+(?:{UNIT}))", ""),
    rule(r"(?<![\d.])(?<!\d )\d{1,3}(?: \d{3})+(?![\d/]| \d)", lambda m: m[0].replace(" ", ",")),
)
TITLES: tuple[Rule, ...] = (
    rule(
        r"^\[?(?:例题?|练习|习题|题目?|问题) ?(?:\d{1,3}(?!\d)|[一二三四五六七八九十](?=[\]:.、]))"
        r"\]? ?[:.、,，]? ?",
        "",
    ),
    rule(r"^第 ?[\d一二三四五六七八九十]+ ?小?题[:.、,，]? ?|^(?:题目|问题) ?: ?", ""),
    rule(r"^[一二三四五六七八九十]、(?![一二三四五六七八九十])", ""),
)
PUNCTUATION: tuple[Rule, ...] = (rule("[.!]", "。"), rule("[,;]", "，"), rule(r"\?", "？"))
_HAN_SPACING = (rule(f"(?<=[{HAN}，。、]) | (?=[{HAN}，。、?])", ""),)
_NUMERALS = "零一二三四五六七八九"
_PLAIN_SYMBOL = "|".join(filter(str.isalpha, SYMBOLS))
_SYMBOL = "|".join(sorted(SYMBOLS, key=len, reverse=True)).replace("^", r"\^")
_CAPITAL_DIGITS = "壹贰叁肆伍陆柒捌玖"
_FROM_CAPITALS = str.maketrans(f"{_CAPITAL_DIGITS}拾佰仟圆", f"{_NUMERALS[1:]}十百千元")
_POWERS = {"2": "平方", "3": "立方"}
_ENDS_A_UNIT = r"(?=[，,。?;)的]|\.(?!\d)|$)"
_SPELLINGS = (
    rule("〇", "零"),
    # The numerals of a cheque. 队伍, 大陆 and 拾到 are words.
    rule(
        rf"(?<![队大登])[{_CAPITAL_DIGITS}](?:[拾佰仟万亿][{_CAPITAL_DIGITS}零拾佰仟万亿]*圆?|圆|(?=元(?!旦)|[角分](?![给成别])))"
        rf"|[壹贰叁柒捌玖]|拾[{_CAPITAL_DIGITS}]",
        lambda m: m[0].translate(_FROM_CAPITALS),
    ),
    rule(
        rf"(?<=[块元][\d{_NUMERALS}两])毛钱?|(?<=[\d{_NUMERALS}两])毛钱"
        rf"|(?<=\d)毛(?![{HAN}])|(?<=[\d{_NUMERALS}两])毛(?=[\d{_NUMERALS}][,，。.])",
        "角",
    ),
    rule(r"\(?[,，]?(?:请?用)?(?:24|12|二十四)小?时[计记]时法(?:表示|作答)?\)?", ""),
    rule("[廿卅]", lambda m: "二十" if m[0] == "廿" else "三十"),
    rule(r"(?<=[a-z]) (?=[/^])|(?<=[/^]) |(?<=\d) (?=[a-z%:°)])|(?<=[:(]) | (?=[.,;:()])", ""),
    rule(rf"(?<![\d.，:/])(\d{{1,2}})，(?=\d[05]0(?:{UNIT}))", r"\1,"),
    rule(rf"(?<![是为于得/\d])(?<!\d:)(\d+)。(?=\d{{1,2}}(?:{MEASURE}))", r"\1."),
    # In 每km2.4元 the 2 begins the price, and is no exponent.
    rule(rf"(?<=每)(?:{_PLAIN_SYMBOL})(?=\d+(?:\.\d+)?[元角])", lambda m: SYMBOLS[m[0]]),
    rule(rf"(?<=[\d少几/每)])(?:{_SYMBOL})(?![a-z\d])", lambda m: SYMBOLS[m[0]]),
    # Pasting flattens the raised digit of 分米². After a bare 米 it may be the spoken 1米3.
    rule(
        rf"(?P<unit>[千分厘毫]米|米(?=\^)|(?<=[少几/每])米)\^?(?P<power>[23])(?:(?<=\^.)|{_ENDS_A_UNIT})",
        lambda m: _POWERS[m["power"]] + m["unit"],
    ),
    rule(rf"(?<=\d)米(?P<power>[23]){_ENDS_A_UNIT}", lambda m: _metres_raised(m)),
    rule("(?<![很更许么好太最不少])多钱", "多少钱"),
    rule("公里", "千米"),
    rule("钟头", "小时"),
    rule("公斤", "千克"),
    rule(r"(?<=[\d少几一两二三四五六七八九十百])块钱|(?<=[\d少几]) ?(?:yuan|rmb)", "元"),
    rule(r"\( ?\)|_+", "多少"),
    # Names of classes, grades and months are words, however they are typed.
    rule(
        r"(?<=[一二三四五六七八九年级\d])\([\d一二三四五六七八九]{1,2}\)(?=班|中队)",
        lambda m: _class_name(m[0]),
    ),
    rule(
        r"(?<!\d)(?<!\d\.)[1-9](?=年级|月|班|(?<!号[到至].)号(?![到至]\d+号)|[一二三四五六七八九]班)",
        lambda m: _NUMERALS[int(m[0])],
    ),
    rule(r"(?<!\d)(?<!\d\.)1[0-2](?=月)", lambda m: "十" + _NUMERALS[int(m[0][1])].strip("零")),
    rule(r"(?<=第)[1-3](?![\d.])", lambda m: _NUMERALS[int(m[0])]),
)

_SPACED_HAN = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
_SPACED_PUNCTUATION = re.compile(" [，.?。]( |$)")
_ALONE = r"(?<![\d.])"
# HMWP split its texts into words and turned every numeral into digits, even inside words.
_SEGMENTED = (
    rule(_ALONE + r"100 (?=分 ?(?:率|比|数|点|之)|货|位|姓)", "百"),
    rule(_ALONE + r"10 (?=位)", "十"),
    rule(_ALONE + r"0 (?=[件售花用食钱部])", "零"),
    rule(_ALONE + r"1 统", "统一"),
    rule(_ALONE + r"([1-9]) ([第初])", lambda m: m[2] + _NUMERALS[int(m[1])]),
    rule(_ALONE + r"1 同(?![ 学样时])|" + _ALONE + r"1 同(?= [^学样时])", "同一"),
    rule(
        _ALONE + r"([1-9]) (?=角 ?[形板]|边 ?形|周 ?[^\d，.长后内]|边 ?[的长])",
        lambda m: _NUMERALS[int(m[1])],
    ),
    rule(_ALONE + r"(\d{1,2})(\d) 分 ?之(?! ?[\d多几])", r"\1分之\2"),
    rule(
        _ALONE + r"1 (?=[^\d ])(?![元角分米千万亿小天年月日吨克倍斤公厘立平升秒岁度/:.%a-z)，,、+*-])", "一"
    ),
    rule(_ALONE + r"2 (?=[地车班队校数站港岸端边侧家厂店城市船码位馆团组类种人者])", "两"),
    rule(r"(?<=\d) / (?=\d)", "/"),
)
_LONG_DECIMALS = long_decimals("又")
_MATH23K = (
    rule(f"(?<=[{HAN}\\d)])=(?=\\?)", "是多少"),
    rule(r"=(?=\s*(?:多少|几|百分之几))", "是"),
    rule(f"(?<=[{HAN}%])=\\s*(?=[.?。]?\\s*$)", "是多少"),
)


def _metres_raised(unit: re.Match[str]) -> str:
    """Return 平方米 or 立方米, if the clause has named an area or a volume to match."""
    measure = {"2": "面积|占地", "3": "体积|容积"}[unit["power"]]
    is_told = re.search(rf"(?:{measure})[^，,。.\d]{{0,8}}[\d.]+$", unit.string[: unit.start()])
    return _POWERS[unit["power"]] + "米" if is_told else unit[0]


def _class_name(bracketed: str) -> str:
    return "".join(_NUMERALS[int(c)] if c.isdecimal() else c for c in bracketed[1:-1])


def restore(text: MappedText) -> MappedText:
    if len(_SPACED_HAN.findall(text.text)) >= 2 and _SPACED_PUNCTUATION.search(text.text):
        text = text.apply(_SEGMENTED)
    return text.apply((*_MATH23K, _LONG_DECIMALS))


def respell(text: MappedText) -> MappedText:
    return text.apply(_HAN_SPACING).apply(_SPELLINGS)
