"""Decide what is a quantity in a Chinese text."""

from __future__ import annotations

import re
import warnings
from dataclasses import replace
from fractions import Fraction

from solver.languages.zh.units import MEASURE, UNIT, unit_at
from solver.story.amounts import (
    DIGITS,
    SKIP,
    WRITTEN_FRACTIONS,
    Amount,
    Reading,
    Skip,
    clock,
    decimal,
    ratio,
    scan,
)
from solver.story.problem import Kind
from solver.story.script import HAN

_DIGIT = "一二两三四五六七八九"
_KILO = "千(?![米克瓦卡])"
_NUMERAL = (
    f"零点[零{_DIGIT}]+|[{_DIGIT}十](?:[零{_DIGIT}十百]|{_KILO}|[万亿](?=[零{_DIGIT}]))*"
    f"(?:点[零{_DIGIT}]+(?![十刻分]))?"
)
_NUMBER = f"(?:{DIGITS}|{_NUMERAL})"
VAGUE = re.compile(
    f"(?<![第周期十百{_DIGIT}])(?:一两|两三|二三|三四|三五|四五|五六|六七|七八|八九)[十百千万]?(?!班)(?:{UNIT})(?!级)"
    f"|[{_DIGIT}]?十几|几[十百](?:{UNIT})|(?:{DIGITS}|[{_DIGIT}]?[十百千万])[多来余](?:{UNIT})"
)
GROUPS_DIGITS = False
RANGE = re.compile(
    r"(?<![-+*/=\d.:第从月])(\d+(?:\.\d+)?)(?:[-~—]|(?<![从由]..)(?<![从由]...)[到至])(\d+(?:\.\d+)?)"
    f"(?=(?:%|(?![组页岁层时号题]|年级?)(?:{UNIT}))(?!之间|以内|范围))"
    "(?!.{0,3}之间)(?!.*(?:以上|超过))"  # not a tariff's band
)
_EVENT = "开始|结束|出发|到达|[上下][课班]|放学|发车|开[车出门演]|起飞|关门"
_SURELY_A_CLOCK = re.compile(
    rf"\d+点(?:半|钟|\d+分|到|{_EVENT})"
    # 时 is also the hour as a length of time, so a word before it may say that it is one.
    rf"|(?<![了用过需要花前迟早晚经.])\d+时(?:\d+分(?:{_EVENT}|[从到])|开始|[上下][课班]|出发)"
    r"|(?:(?<=从)|(?<=[时分][到至]))\d+时(?!间)"
)
_DAYTIME = "上午|中午|下午|晚上|早上|早晨|傍晚|凌晨|清晨|夜里"
_IDIOMS = re.compile(
    f"(?:(?<=[周初])|(?<=星期))[{_DIGIT}](?![十百千个天小次年])"
    f"|[{_DIGIT}十]+(?=年级|月|号|等奖|[角边]形|角[板尺形]|季度|位数|年[{_DIGIT}]班)"
    f'|[{_DIGIT}]+(?=班|中队|小队|车间)|[五六十]一(?=[节期儿国劳黄"])|十(?=位|字|分[^钟之])|四(?=周|舍|角(?:上?[各都处]|分别|[剪截]))'
)
_DATE = re.compile(r"(?<![\d.])(?:19|20)\d\d(?=年)|(?<=月)\d\d?(?=[日号])")
_ANY_YEAR = re.compile(r"(?<![\d.])(?:1\d|20)\d\d(?=年)")
_ANY_DAY = re.compile(r"(?:(?<=月)|(?<=[日号][到至~—-]))\d\d?(?=[日号])")
# After these, 一个 is an amount that changes something. Elsewhere it is the article.
_CHANGES = "多少剩下掉走去差余加出了来"


def _value(number: str) -> Fraction | None:
    if number[0].isdecimal() or number[0] == ".":
        return decimal(number)
    if re.search(f"[{_DIGIT}]{{2}}", number.split("点")[0]):
        return None  # 五一 and 三八 are names, not numbers
    import cn2an  # slow to import, and most stories use digits

    try:
        with warnings.catch_warnings(action="ignore"):
            return Fraction(str(cn2an.cn2an(number, "smart")))
    except (ValueError, KeyError):
        return None


def _part(match: re.Match[str]) -> Amount | Skip:
    """一又三分之二, 百分之二十."""
    whole = _value(match[1]) if match[1] else Fraction(0)
    denominator = _value({"百": "100", "千": "1000", "万": "10000"}.get(match[2], match[2]))
    numerator = _value("100" if match[3] == "百" else match[3])
    if whole is None or denominator is None or numerator is None:
        return SKIP
    if match[2] == "百":
        return Amount(*match.span(), numerator / 100, Kind.PERCENT, "%", "")
    return Amount(*match.span(), whole + ratio(numerator, denominator), Kind.FRACTION)


def _digit_values(numerals: str) -> str:
    return numerals.translate(str.maketrans(_DIGIT, "1223456789", "点."))


def _discount(match: re.Match[str]) -> Amount:
    digits = "5" if match[1] == "对" else _digit_values(match[1]).lstrip("0") or "0"
    return Amount(*match.span(), Fraction(f"0.{digits}"), Kind.DISCOUNT, "折", "")


def _tenths(match: re.Match[str]) -> Amount:
    digits = _digit_values(match[1] + (match[2] or "").replace("半", "5"))
    return Amount(*match.span(), Fraction(f"0.{digits}"), Kind.PERCENT, "%", "")


def _clock(match: re.Match[str]) -> Amount | None:
    text, before = match.string, match.string[: match.start()]
    periods = re.findall(_DAYTIME, before[-14:])
    if ":" in match[0]:
        timed = (
            periods
            or match["minute"][0] == "0"
            or re.search(
                "出发|到[达校站]|开[始演车放]|结束|时[间刻]|什么时候|小时|分钟|几时|几点|[上下][课班]|多久",
                text,
            )
        )
        if (
            not timed
            or re.search("比(?!赛)[^,，。.]*$|比例", before)
            or text[match.end() :].startswith("的比")
        ):
            return None
    elif not (
        re.search(f"(?:{_DAYTIME})$", before)
        or (("点" in match[0] or periods) and re.search("(?:[从到至在于]|^)$", before))
        or _SURELY_A_CLOCK.match(text, match.start())
    ):
        return None
    minutes = match["minute"] or match["spoken"] or "0"
    hour, minute = (
        _value(match["hour"]),
        _value({"半": "30", "一刻": "15", "三刻": "45"}.get(minutes, minutes)),
    )
    if hour is None or minute is None:
        return None
    late = bool(periods) and (periods[-1] in ("下午", "晚上", "傍晚") or (periods[-1] == "中午" and hour < 3))
    return clock(match, hour, minute, late, "时")


def _and_a_half(match: re.Match[str]) -> Amount | None:
    """两个半小时, 一年半."""
    whole = _value(match[1])
    if whole is None:
        return None
    unit = match[2] or ""
    hint = unit or ("个" if match.string.startswith("月", match.end()) else "")
    return Amount(*match.span(), whole + Fraction(1, 2), hint=hint, unit=unit or ("个月" if hint else None))


def _spoken_decimal(match: re.Match[str]) -> Amount | None:
    """一米八 and 1米75, 两块五 and 两块八毛五: the units after the first are left unsaid."""
    whole, unit = _value(match[1]), "元" if match[2] == "块" else match[2]
    if whole is None:
        return None
    digits = _digit_values(re.sub("[角分]", "", match[3]).replace("零", "0"))
    return Amount(*match.span(), whole + Fraction(f"0.{digits}"), hint=unit, unit=unit)


def _lone_date(match: re.Match[str]) -> Skip | None:
    """One year or day only sets the scene. With two, the story may count between them."""
    alike = (_ANY_YEAR if len(match[0]) == 4 else _ANY_DAY).findall(match.string)
    return SKIP if len(alike) == 1 and not re.search("岁|哪一?年|几[日号]|出生", match.string) else None


def _dozens(match: re.Match[str]) -> Amount | None:
    count = Fraction(1, 2) if match[1] == "半" else _value(match[1])
    by_the_dozen = re.search("(?:每|几|多少)打|打[^，,。]*12", match.string)
    return None if count is None or by_the_dozen else Amount(*match.span(), count * 12, hint="个", unit="")


def _plain(match: re.Match[str]) -> Amount | Skip:
    value = _value(match[0])
    if value is None:
        return SKIP
    before, after = match.string[: match.start()][-1:], match.string[match.end() :]
    amount = Amount(*match.span(), value)
    if not re.match(_NUMERAL, match[0]):
        return SKIP if re.fullmatch("[a-z^]", before) and value < 10 else amount  # a4, m^2
    if before == "第":
        return amount if value > 3 or not re.match("[\u4e00-\u9fff]", after) else SKIP
    if len(match[0]) > 1 or re.match("[万亿]", after):
        return amount
    if re.match("[楼口]|送[一二两\\d]", after) and value > 1:  # 四楼, 三口人, 买三送一
        return amount
    if value == 1:
        measured = re.match(MEASURE, after) and before not in list("每同某这那有") and after[0] not in "周时"
        changed = before and before in _CHANGES and re.match(f"(?:{UNIT})(?![\u4e00-\u9fff]{{3}})", after)
        return amount if (measured or changed) and after[0] not in "下些" else SKIP
    if match[0] == "两" and re.match("[车船队班种人位家面行列]", after):
        return SKIP  # 两车, 两人: "both"
    if match[0] == "二" and not re.match(MEASURE, after):
        return SKIP
    counted = re.match(UNIT, after) or (
        before in "是为加减乘除以去于多少" and not re.match("[\u4e00-\u9fff]", after)
    )
    return amount if counted else SKIP


_ONE_DIGIT = rf"[\d{_DIGIT}]"
_SAID_IN_FULL = f"(?=[,，。?;、的高长]|\\.(?!\\d)|$|[一每](?:{UNIT}))"  # no unit of its own follows
_PATTERNS: list[tuple[re.Pattern[str], Reading]] = [
    (re.compile("《[^《》]{1,20}》"), lambda m: SKIP),  # 《365夜故事》
    (VAGUE, lambda m: SKIP),
    (re.compile(f"(?:({_NUMBER})又)?({_NUMBER}|[百千万])分之({_NUMBER}|百)"), _part),
    (re.compile(f"{_NUMBER}分之"), lambda m: SKIP),
    (
        re.compile(r"(\d+)又\(?(\d+)/([1-9]\d*)\)?"),
        lambda m: Amount(*m.span(), int(m[1]) + Fraction(f"{m[2]}/{m[3]}")),
    ),
    (re.compile(f"([{_DIGIT}]点?[{_DIGIT}]?|\\d\\.?\\d?|0\\.\\d\\d|(?<=打)对)折(?![叠成])"), _discount),
    (re.compile(f"([{_DIGIT}1-9])成([{_DIGIT}1-9半](?!{UNIT}|\\d))?(?![人本绩员为])"), _tenths),
    (_IDIOMS, lambda m: SKIP),
    (_DATE, _lone_date),
    (re.compile(r"(?<![:\d])(?P<hour>\d{1,2}):(?P<minute>\d\d)(?P<spoken>)(?![:\d])"), _clock),
    (
        re.compile(
            f"(?P<hour>\\d{{1,2}}|[{_DIGIT}十]{{1,3}})[点时]钟?(?P<minute>)"
            f"(?:(?P<spoken>半|[一三]刻|\\d\\d?(?![\\d.])|[零{_DIGIT}十]{{2,3}})分?)?"
        ),
        _clock,
    ),
    *WRITTEN_FRACTIONS,
    (re.compile(rf"(\d+|{_NUMERAL})(斤)({_ONE_DIGIT})两"), _spoken_decimal),
    (re.compile(rf"(\d+|{_NUMERAL})([块元])(零{_ONE_DIGIT})分"), _spoken_decimal),
    (re.compile(rf"({_ONE_DIGIT})(角)({_ONE_DIGIT}){_SAID_IN_FULL}"), _spoken_decimal),
    (re.compile(rf"(\d+|{_NUMERAL})(米)([零{_DIGIT}]{{1,2}}|\d\d?){_SAID_IN_FULL}"), _spoken_decimal),
    (
        re.compile(rf"(\d+|{_NUMERAL})([块元])({_ONE_DIGIT}(?:角{_ONE_DIGIT})?){_SAID_IN_FULL}"),
        _spoken_decimal,
    ),
    (
        re.compile(rf"({DIGITS})([wk])(?=元|人|个|次|[,，。.?])"),
        lambda m: Amount(*m.span(), decimal(m[1]) * (10_000 if m[2] == "w" else 1_000)),
    ),
    (
        re.compile(
            f"({_NUMBER})(?:个半(?![径圆球成])|(年|天|小时|分钟?|米|斤|倍|圈|岁|元)半(?![径年价票]|个|小时))"
        ),
        _and_a_half,
    ),
    (
        re.compile("一半(?![径圆])|半(?=价|数)"),
        lambda m: Amount(*m.span(), Fraction(1, 2), Kind.FRACTION, unit=""),
    ),
    (re.compile(f"(?<![上下前后大多])半(?={UNIT})"), lambda m: Amount(*m.span(), Fraction(1, 2))),
    (re.compile(f"({_NUMBER}|半)打(?![折字球电扫印车了算开完{_DIGIT}\\d])"), _dozens),
    (re.compile("一刻钟"), lambda m: Amount(*m.span(), Fraction(15), hint="分钟", unit="分钟")),
    (re.compile(_NUMBER), _plain),
]
_STARTS = re.compile(f"[\\d.(零{_DIGIT}十百千万半几对《]")
_SCALE = re.compile(f"(?:{_KILO}|百)?[万亿]|{_KILO}(?![瓦伏])|百(?=元)")
_SCALES = {"百": 100, "千": 1_000, "万": 10_000, "亿": 100_000_000}
_SIGN = re.compile(r"(?:零下|负|(?:^|(?<=[是为到至在于温达与和比从由拔作成示额润了(:,，、=*/÷]))-)$")


def _scaled(amount: Amount, text: str) -> Amount:
    """1.2万 is 12000, unless the answer is wanted in 万 too."""
    scale = _SCALE.match(text, amount.end)
    if scale is None or amount.kind not in (Kind.NUMBER, Kind.FRACTION):
        return amount
    if re.search(f"(?:多少|几){scale[0]}", text) or ("求" in text and not re.search("多少|几", text)):
        return amount
    value = amount.value
    for character in scale[0]:
        value *= _SCALES[character]
    return replace(amount, end=scale.end(), value=value)


def _signed(amount: Amount, text: str) -> Amount:
    before = text[: amount.start]
    sign = _SIGN.search(before)
    if sign is None and text.startswith("摄氏度", amount.end):
        sign = re.search("(?<!度)-$", before)
    if sign is None or (sign[0] == "负" and re.match("[场局]", text[amount.end :])):
        return amount
    return replace(amount, start=sign.start(), value=-amount.value)


_TOLD_IN_PERCENT = re.compile("(?<![效功速周汇频概])率|税|浓度|含[盐糖水]")
_OF_A_WHOLE = re.compile("(?:的|占|其中)$")
_A_CHANGE = re.compile(f"(?<![是为乘以除与和于得积商差])(?<=[{HAN}])$")


def _as_a_share(amount: Amount, others: list[Amount], text: str) -> Amount:
    """A decimal under 1 with no unit is a share: 梨树的0.8, or 增产0.25 in a story of whole tons.

    Beside prices or other decimals with units, or if it is just a half, its unit may only have been left out.
    """
    if amount.kind != Kind.NUMBER or not 0 < amount.value < 1 or amount.unit or unit_at(text, amount.end):
        return amount
    before, after = text[: amount.start], text[amount.end :]
    if "." not in text[amount.start : amount.end] or re.match("[a-z:*/÷+=-]", after):
        return amount
    if _TOLD_IN_PERCENT.search(re.split("[，,。]", before)[-1] + re.split("[，,。]", after)[0]):
        return replace(amount, kind=Kind.PERCENT, hint="%", unit="")
    told = [(other.value, unit) for other in others if (unit := other.unit or unit_at(text, other.end))]
    is_whole = told and all(value.denominator == 1 and unit[0] not in "元块" for value, unit in told)
    is_share = _OF_A_WHOLE.search(before) or (is_whole and 2 * amount.value != 1 and _A_CHANGE.search(before))
    return replace(amount, kind=Kind.FRACTION) if is_share else amount


def find_amounts(text: str) -> list[Amount]:
    amounts: list[Amount] = []
    for found in scan(text, _STARTS, _PATTERNS):
        amount = _signed(_scaled(found, text), text)
        last = amounts[-1] if amounts else None
        scale = last and re.fullmatch("([千万亿])零?", text[last.end - 1 : amount.start])
        if last and scale and amount.value < _SCALES[scale[1]]:  # 1万2千, 3万5000, and the spoken 1万2
            spoken = amount.value < 10 and amount.end - amount.start == 1 and scale[0] == scale[1]
            rest = amount.value * _SCALES[scale[1]] / 10 if spoken else amount.value
            amounts[-1] = replace(last, end=amount.end, value=last.value + rest)
        else:
            amounts.append(amount)
    return [_as_a_share(amount, amounts, text) for amount in amounts]
