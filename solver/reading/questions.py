"""Find the questions of a story, and how each wants its answer."""

import re
from dataclasses import replace

from solver.reading.asked_unit import asked_unit
from solver.reading.several import asks_for_several
from solver.reading.statements import is_statement, only_restates
from solver.reading.units import is_counted, unit_at
from solver.story.problem import Form, Language, Question
from solver.story.spans import MappedText

_ASKS = {
    "zh": re.compile(
        "[百几]分之(?:几|多少)|几比几|几[时点]几分|多少|(?<![十好这那茶])几(?![何乎十百])|多[长远高重大深宽久厚]"
        "|(?<![要需追供请两])求|(?<=[请试])(?:求|计?算)出?(?![一算])|什么(?:时[候间刻]|数)"
    ),
    "en": re.compile(
        r"\bhow (?:many|much|long|far|old|fast|tall|high|wide|deep|heavy|big|large)\b"
        r"|\b(?:what|find|calculate|compute|determine|work out|which number)\b"
        r"|\bwhen(?= (?:did|does|do|will|would|should|must|can)\b)"
    ),
}
_CLAUSE_END = {
    "zh": re.compile(r"[,，。?;!]|\.(?!\d)|(?<=[\u4e00-\u9fff])\.|$"),
    "en": re.compile(
        r"[?;!]|(?<!\bmr)(?<!\bmrs)(?<!\bms)\.(?!\d)|(?:,? and|,) (?=how|what)| (?=how m[au])|$"
    ),
}
_FORMS = {
    Form.PERCENT: r"百分之(?:几|多少)|多少%|几成|(?<![效速频功汇概心])率(?:[是为约有达]|$)|百分[比数率]"
    r"|(?:浓度|含量)是多少$|what (?:is the |was the )?(?:\w+ ){0,2}percent|find (?:\w+ ){0,3}percent"
    r"|percentage|as a percent|what %|much percent|(?:(?:interest|tax) rate|rate of interest)\W*$",
    Form.FRACTION: r"几分之几|what fraction|what part|probability|可能性|概率",
    Form.DISCOUNT: r"(?:几|多少)折",
    Form.RATIO: r"几比几|(?<!百分)比(?:是|为)(?:多少|几)|what is the ratio|find the ratio",
    Form.CLOCK: r"几点|几时几分|what time|(?:start|finish|open|clos|arriv|depart)\w+ time",
}
# These ask for a clock time only in a story that gives one; otherwise for how long.
_WHEN = re.compile(r"什么时[候间刻]|(?<![过了用要需])几时|^when\b")
_ORDINAL = re.compile("第(?:几|多少)|(?:which|what) (?:day|week|month|floor|page)\\b")
_AVERAGE = re.compile("平均|average")
# A last clause that waits for its answer, though it has no question word.
_OPEN_END = re.compile(
    r"(?<![^,，。.;?])[^,，。.;?]*(?:(?:是|为|等于|=|\bis|\bequals|\bbe)[ :.。]*|[^\W\d] ?\?)$"
)
# A last sentence that gives an order. Earlier in a story, these words open facts.
_ORDER = re.compile(
    r"(?:^|(?<=[.?!] ))(?:(?:give|state|write|approximate|express|convert|change|estimate|count|name|list"
    r"|solve for)\b"
    r"|(?:(?:on|in|at|after) )?which\b)(?:[^.?!]|\.\d)*(?=[.?! ]*$)"
    r"|(?<=[,，。.;])[^,，。.;?]{0,6}(?:算一算|估计)[^,，。.;?\d]{2,}(?=[。.?]?$)"
)
_LIKEWISE = re.compile(r"\? ?((?:那么?)?[^,，。;?]{1,8}呢)(?=\?|$)")  # 小明有几个？小红呢？
_REQUEST = re.compile(r"(?:find|calculate|compute|determine|work out)(?: out)?,? (?=how m[au])")


def _clause_end(ask: re.Match[str], lang: Language) -> int:
    """At the next stop, or where a second question follows with none: 装几盒还剩几个."""
    text = ask.string
    stop = _CLAUSE_END[lang].search(text, ask.end())
    end = stop.start() if stop else len(text)
    if ask[0] in ("多少", "几") and (unit := unit_at(text, ask.end(), lang)):
        after = ask.end() + len(unit)
        return after if re.search("[^多少几]{2}(?:多少|几)", text[after:end]) else end
    return end


def _question(
    normal: MappedText, ask: re.Match[str], start: int, end: int, lang: Language, clocked: bool
) -> Question:
    clause = normal.text[start:end]
    asking = (clause if lang == "zh" else normal.text[ask.start() : end]).strip()
    form = next((form for form, pattern in _FORMS.items() if re.search(pattern, asking)), Form.PLAIN)
    unit = asked_unit(ask, asking, lang)
    if clocked and _WHEN.search(asking):
        form = Form.CLOCK
    if clocked and unit in ("天", "days") and ask[0] not in ("多少", "几", "how many"):
        unit = ""  # 一天营业多长时间 is not answered in days
    if form == Form.PERCENT and ask[0] in ("多少", "几", "how many"):
        named = unit_at(normal.text, ask.end(), lang)
        form = form if named in ("", "percent") else Form.PLAIN
    unit = unit if form == Form.PLAIN else ""
    # "How many came?" names no unit, but counts all the same.
    counted = unit_at(normal.text, ask.end(), lang) if ask[0] == "how many" and form == Form.PLAIN else ""
    counts = (
        (lang == "zh" or ask[0] == "how many")
        and is_counted(unit or counted, lang)
        and not _AVERAGE.search(clause)
    )
    counts = counts or bool(_ORDINAL.search(asking))
    span = normal.origin(end - len(clause.lstrip()), end)
    return Question(*span, asking, unit, form, counts, asks_for_several(asking, normal.text, lang))


def find_questions(normal: MappedText, lang: Language, clocked: bool) -> list[Question]:
    """`clocked` says that the story gives a clock time."""
    text = normal.text
    questions: list[Question] = []
    end = 0
    while ask := _ASKS[lang].search(text, end):
        stops = [stop.end() for stop in _CLAUSE_END[lang].finditer(text, end, ask.start()) if stop[0]]
        start = (
            ask.start()
            if text[end : ask.start()].strip() in ("and", ",", ", and")
            else max(stops, default=end)
        )
        if ask[0] == "求":  # 求…是多少米: the later word carries the unit
            ask = _ASKS[lang].search(text, ask.end(), _clause_end(ask, lang)) or ask
        if request := _REQUEST.match(text, ask.start()):  # so does the later one in "work out how many"
            ask = _ASKS[lang].match(text, request.end()) or ask
        end = _clause_end(ask, lang)
        if is_statement(ask, end, _ASKS[lang].search(text, end)):
            continue
        if not (questions and only_restates(text[start:end].strip())):
            questions.append(_question(normal, ask, start, end, lang, clocked))
        while (likewise := _LIKEWISE.match(text, end)) and not _ASKS[lang].search(likewise[1]):
            first, last = normal.origin(*likewise.span(1))
            questions.append(replace(questions[-1], start=first, end=last))
            end = likewise.end()
    if not questions and (order := _ORDER.search(text)):
        questions.append(_question(normal, order, *order.span(), lang, clocked))
    if not questions and (open_end := _OPEN_END.search(text)):
        questions.append(
            Question(*normal.origin(*open_end.span()), open_end[0], "", Form.PLAIN, False, False)
        )
    return questions
