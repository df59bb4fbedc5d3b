"""Remove what is layout and not story: broken lines, item numbers, marks, answer blanks."""

import re

from solver.reading.characters import plain_characters
from solver.reading.language import HAN
from solver.reading.units import EN_MEASURE, ZH_MEASURE, ZH_SYMBOLS, ZH_UNIT
from solver.story.problem import Language
from solver.story.spans import MappedText, rule

_SPACING = (
    rule(r"(?<=[a-z])-\n\s*(?=[a-z])(?!(?:one|two|three|four|five|six|seven|eight|nine|third|half))", ""),
    rule(r"\s+", " "),
    rule(r"^ | $", ""),
)
_BROKEN_NUMBER = {
    # Chinese wraps anywhere, even inside a number, and its textbooks print 12 000.
    "zh": (
        rule(rf"(?<=[{HAN}] )\d(?: \d)+(?= (?:{ZH_UNIT}))", lambda m: m[0].replace(" ", "")),
        rule(rf"(?<=\d)\n+(?=\.?\d+(?:{ZH_UNIT}))", ""),
        rule(r"(?<![\d.])(?<!\d )\d{1,3}(?: \d{3})+(?![\d/]| \d)", lambda m: m[0].replace(" ", ",")),
    ),
    "en": (rule(r"(?<![\d.])(?<!\d )\d{1,3}(?: \d{3})* 000(?![\d/-])", lambda m: m[0].replace(" ", ",")),),
}
_HAN_SPACING = (rule(f"(?<=[{HAN}，。、]) | (?=[{HAN}，。、?])", ""),)
_TITLE = "(?:q|question|problem|exercise|example|ex|no|task|item|#)"
MARKS = re.compile(r"(?i)[(\[（【] ?(?:本小?题)?(?:满分|共)?\d+ ?(?:分|marks?|points?|pts?\.?) ?[)\]）】] ?")
_LABELS = (
    rule(MARKS.pattern, ""),
    rule(r"^[-*•·>.、] (?=\D)|^[•·.、](?=\D) ?", ""),
    rule(
        r"^\[?(?:例题?|练习|习题|题目?|问题) ?(?:\d{1,3}(?!\d)|[一二三四五六七八九十](?=[\]:.、]))"
        r"\]? ?[:.、,，]? ?",
        "",
    ),
    rule(r"^第 ?[\d一二三四五六七八九十]+ ?小?题[:.、,，]? ?|^(?:题目|问题|question|problem|q) ?: ?", ""),
    rule(rf"^{_TITLE}\.? ?#?\d{{1,3}}[a-z]?(?: ?[).:-] ?| )", ""),
    rule(r"^(?:\d{1,3} ?(?:\.(?!\d)|\)|、(?!\d+[、和与]))|[(\[] ?\d{1,3} ?[)\]](?! ?[-+*/÷^])) ?", ""),
    rule(r"^[一二三四五六七八九十]、(?![一二三四五六七八九十])|^\(?[a-h]\) ", ""),
    rule(r"(?:(?<=[.?。:;,，])|(?<=[.?:;,] )) ?\( ?(?:[1-9]|[a-e]|i{1,3}) ?\) ?|(?<=[.?:;] )[a-e]\) ", " "),
    rule(r"(?<=[?.。]) ?(?:answer|答) ?:[ _.。]*$", ""),
)
_NUMERALS = "零一二三四五六七八九"
_PLAIN_SYMBOL = "|".join(filter(str.isalpha, ZH_SYMBOLS))
_SYMBOL = "|".join(sorted(ZH_SYMBOLS, key=len, reverse=True)).replace("^", r"\^")
_CAPITAL_DIGITS = "壹贰叁肆伍陆柒捌玖"
_FROM_CAPITALS = str.maketrans(f"{_CAPITAL_DIGITS}拾佰仟圆", f"{_NUMERALS[1:]}十百千元")
_CHINESE = (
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
    rule("[廿卅]", lambda m: "二十" if m[0] == "廿" else "三十"),
    rule(r"(?<=[a-z]) (?=[/^])|(?<=[/^]) |(?<=\d) (?=[a-z%:°)])|(?<=[:(]) | (?=[.,;:()])", ""),
    rule(rf"(?<![\d.，])(\d{{1,2}})，(?=\d[05]0(?:{ZH_UNIT}))", r"\1,"),
    rule(rf"(?<![是为于得/\d])(\d+)。(?=\d{{1,2}}(?:{ZH_MEASURE}))", r"\1."),
    # In 每km2.4元 the 2 begins the price, and is no exponent.
    rule(rf"(?<=每)(?:{_PLAIN_SYMBOL})(?=\d+(?:\.\d+)?[元角])", lambda m: ZH_SYMBOLS[m[0]]),
    rule(rf"(?<=[\d少几/每)])(?:{_SYMBOL})(?![a-z\d])", lambda m: ZH_SYMBOLS[m[0]]),
    rule("(?<![很更许么好太最不少])多钱", "多少钱"),
    rule("公里", "千米"),
    rule("公斤", "千克"),
    rule(r"(?<=[\d少几一两二三四五六七八九十百])块钱|(?<=[\d少几]) ?(?:yuan|rmb)", "元"),
    rule(r"\( ?\)|_+", "多少"),
    # Names of classes, grades and months are words, however they are typed.
    rule(
        r"(?<=[一二三四五六七八九级\d])\([\d一二三四五六七八九]{1,2}\)(?=班|中队)",
        lambda m: _class_name(m[0]),
    ),
    rule(r"(?<![\d.])[1-9](?=年级|月|班|号|[一二三四五六七八九]班)", lambda m: _NUMERALS[int(m[0])]),
    rule(r"(?<![\d.])1[0-2](?=月)", lambda m: "十" + _NUMERALS[int(m[0][1])].strip("零")),
    rule(r"(?<=第)[1-3](?![\d.])", lambda m: _NUMERALS[int(m[0])]),
)
_ENGLISH = (
    rule(r"_{2,}(?= [a-z]+s\b)", "how many"),
    rule(r"_{2,}", "what"),
    rule(rf"(?<![\d,])(\d+),(?=\d\d? ?(?:{EN_MEASURE})\b)", r"\1."),  # a decimal comma: 2,5 kg
    rule(r"(?<=€)(\d+),(?=\d\d?(?![\d,]))", r"\1."),
    rule(r"\bhalf a (?=million|thousand|billion)", "0.5 "),
    rule(r"(?<=\d) ?¢", " cents"),
    rule(r"(?<=\d)c\b(?=.*\$)|(?<=\d\d)c\b(?= (?:each|for|per|an?|tax|change))", " cents"),
    rule(r"(?<=\d)'(?= ?\d+(?:\"|''))", " feet "),
    rule(r"(?<=feet \d)\"|(?<=feet \d\d)\"", " inches"),
    rule(r"(?<=/\d)(?:th|rd)s?\b|(?<=/\d\d)ths?\b", ""),
    rule(r"\b(?:1st|2nd|3rd)\b", lambda m: {"1": "first", "2": "second", "3": "third"}[m[0][0]]),
    rule(r"\bwhat'?s\b", "what is"),
    rule("。", "."),
)


def _class_name(bracketed: str) -> str:
    return "".join(_NUMERALS[int(c)] if c.isdecimal() else c for c in bracketed[1:-1])


def without_labels(text: MappedText) -> MappedText:
    return text.apply(_LABELS)


def story_start(typed: str) -> int:
    """Where the story begins, after such labels as 例1 and (5 marks)."""
    story = plain_characters(typed).apply(_SPACING).apply(_LABELS)
    return story.origin(0, 1)[0] if story.text else 0


def tidy(text: MappedText, lang: Language) -> MappedText:
    text = text.apply(_BROKEN_NUMBER[lang]).apply(_SPACING)
    if lang == "en":
        return text.apply(_LABELS).apply(_ENGLISH).apply(_SPACING)
    return text.apply(_LABELS).apply(_SPACING).apply(_HAN_SPACING).apply(_CHINESE)
