"""Undo what corpus builders did to their texts, so that published rows read like typed ones."""

import re
from fractions import Fraction

from solver.reading.language import HAN
from solver.story.problem import Language
from solver.story.spans import MappedText, rule

_SPACED_HAN = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
_SPACED_PUNCTUATION = re.compile(" [，.?。]( |$)")
_NUMERALS = "零一二三四五六七八九"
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
_MATH23K = (
    rule(f"(?<=[{HAN}\\d])=(?=\\?)", "是多少"),
    rule(r"=(?=\s*(?:多少|几|百分之几))", "是"),
    rule(f"(?<=[{HAN}%])=\\s*(?=[.?。]?\\s*$)", "是多少"),
)


def _fraction_behind(match: re.Match[str]) -> str:
    """MAWPS writes 8/3 as 2.6666666666666665."""
    value = Fraction(match[0])
    simple = value.limit_denominator(100)
    if simple.denominator == 1 or abs(simple - value) > Fraction(1, 10**12):
        return match[0]
    return f"{int(simple) or ''} {simple % 1}"


_TOKENISED = (
    rule(r"(?<![\d.])\d+\.\d{14,}", _fraction_behind),
    rule("-lrb- ?", "("),
    rule(" ?-rrb-", ")"),
    rule("''", '"'),
    rule("ã ?—", "*"),
    rule("ã ?·", "÷"),
    rule(r"â ?€ ?tm ?", "'"),
    rule(r"â ?€ ?\S?", " "),
    rule(r" (?=n't|'s\b)", ""),
    rule(r"(?<=\brs) ?\. ?", " "),
    rule(r"(?<=\d) / (?=\d)", "/"),
)


def spell_mixed_numbers(formula: str) -> str:
    """Math23K and Ape210K write one and a half as 1(1/2) or 1((1)/(2))."""
    return re.sub(r"(?<![\d.])(\d+)\(\(?(\d+)\)?/(?:\((\d+)\)|(\d+))\)", r"(\1+\2/\3\4)", formula)


def restore(text: MappedText, lang: Language) -> MappedText:
    if lang == "en":
        return text.apply(_TOKENISED)
    if len(_SPACED_HAN.findall(text.text)) >= 2 and _SPACED_PUNCTUATION.search(text.text):
        text = text.apply(_SEGMENTED)
    return text.apply(_MATH23K)
