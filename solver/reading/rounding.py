"""An instruction to round, such as 得数保留两位小数 or "to the nearest cent". It is no part of the story."""

import re

from solver.story.problem import Language, Rounding
from solver.story.spans import MappedText

_INSTRUCTION = {
    "zh": re.compile(
        r"(?:得数|结果|答案|百分号前面?的?数?)?(?:用四舍五入法)?(?:保留|精确到)"
        r"(?:(?:小数点后)?(?P<places>[一二两三四1-4])位(?:小数)?(?!有效)|(?P<step>0\.0{0,3}1)%?\w{0,4}"
        r"|(?P<word>整[十百千](?![克米])|[十百千]分位|整|个位)\w{0,5})(?=[).。,，;]|$)"
    ),
    "en": re.compile(
        r"(?:(?:round(?:ed|ing)?(?: off)?|give|express|write)(?: (?:your|the) (?:final )?answers?)? )?"
        r"(?:correct )?to (?:(?P<places>one|two|three|four|[1-4]) (?:decimal places?|d\.?p\b\.?)"
        r"|the nearest (?P<word>whole(?: number)?|integer|tenth|hundredth|thousandth|cent|penny|dollar"
        r"|percent)(?: of an? \w+)?)(?: if necessary)?"
    ),
}
_PLACES = {
    **dict.fromkeys(("整", "个位", "whole", "whole number", "integer", "dollar", "percent"), 0),
    **dict.fromkeys(("1", "一", "one", "十分位", "tenth"), 1),
    **dict.fromkeys(("2", "二", "两", "two", "百分位", "hundredth", "cent", "penny"), 2),
    **dict.fromkeys(("3", "三", "three", "千分位", "thousandth"), 3),
    **dict.fromkeys(("4", "四", "four"), 4),
    "整十": -1, "整百": -2, "整千": -3,
}  # fmt: skip
_LEFTOVER = re.compile(r" ?\([ ,，.。]*\)|(?<=[.?。])[ .。]*[.。]$|[,，] ?(?=[?)])")
_ENOUGH = re.compile("至少(?:需要|要用?)")  # material that must suffice is rounded up


def take_rounding(normal: MappedText, lang: Language) -> tuple[MappedText, Rounding | None]:
    found = list(_INSTRUCTION[lang].finditer(normal.text))
    if len(found) != 1 or re.search(r"\d (?:is |was )?$|是$", normal.text[: found[0].start()]):
        return normal, None  # several, or a fact about some number of the story
    parts = found[0].groupdict()
    places = len(parts["step"]) - 2 if parts.get("step") else _PLACES[parts["places"] or parts["word"]]
    if found[0].end() < len(normal.text) and not re.match(r" ?[).。,，;?]", normal.text[found[0].end() :]):
        return normal, None  # the sentence goes on, so it is about something else
    rest = normal.replace([(*found[0].span(), "")]).sub(_LEFTOVER, "")
    return rest, Rounding(places, places <= 0 and bool(_ENOUGH.search(rest.text)))
