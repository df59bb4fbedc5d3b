"""Find the questions of a story, and how each wants its answer."""

import re

from solver.reading.asked_unit import asked_unit
from solver.reading.problem import Form, Language, Question
from solver.reading.spans import MappedText
from solver.reading.units import ZH_DISCRETE, is_measure, unit_at

_ASKS = {
    "zh": re.compile(
        "[百几]分之(?:几|多少)|几比几|几[时点]几分|多少|(?<![十好这那])几(?![何乎十百])|多[长远高重大深宽久厚]"
        "|(?<![要需追供请])求|(?<=[请试])(?:求|计?算)出?(?![一算])|什么时[候间刻]"
    ),
    "en": re.compile(
        r"\bhow (?:many|much|long|far|old|fast|tall|high|wide|deep|heavy|big|large)\b"
        r"|\b(?:what|find|calculate|compute|determine|work out|which number)\b"
        r"|\bwhen(?= (?:did|does|do|will|would|should|must|can)\b)"
    ),
}
_CLAUSE_END = {
    "zh": re.compile(r"[,，。?;!]|\.(?!\d)|(?<=[\u4e00-\u9fff])\.|$"),
    "en": re.compile(r"[?;!]|\.(?!\d)|(?:,? and|,) (?=how|what)| (?=how m[au])|$"),
}
_FORMS = {
    Form.PERCENT: r"百分之(?:几|多少)|多少%|几成|(?<![效速频功汇概心])率(?:[是为约有达]|$)|百分[比数率]"
    r"|(?:浓度|含量)是多少$|what (?:is the |was the )?(?:\w+ ){0,2}percent|find (?:\w+ ){0,3}percent"
    r"|percentage|as a percent|what %|much percent|(?:(?:interest|tax) rate|rate of interest)\W*$",
    Form.FRACTION: r"几分之几|what fraction|what part|probability|可能性|概率",
    Form.DISCOUNT: r"(?:几|多少)折",
    Form.RATIO: r"几比几|(?<!百分)比(?:是|为)(?:多少|几)|what is the ratio|find the ratio",
    Form.CLOCK: r"几点|几时几分|what time",
}
# These ask for a clock time only in a story that gives one; otherwise for how long.
_WHEN = re.compile(r"什么时[候间刻]|(?<![过了用要需])几时|^when\b")
_SEVERAL = {
    "zh": re.compile(
        r"各|分别|(?:求.*|这)[两三23]个?\w{0,3}数(?:是多少)?$"
        r"|求[^的]*[和与、][^的两]*$|求.*的\w{1,3}[和与、]\w{1,3}$"
    ),
    "en": re.compile(
        r"\b(?:(?:many|much) (?:\w+ )?of each|of each\W*$|each (?:type|kind|rate|number|account)"
        r"|both numbers|what (?:are|were)"
        r"|(?:is|are|was|at|in) each(?: now)?\W*$|each (?:have|get|collect|receive)\W*$|and \w+ each"
        r"|how old (?:are|were|will .* and)"
        r"|(?:find|are|determine|calculate) (?:the|their|these|those|all) (?:\w+ ){0,3}?"
        r"(?:numbers|integers|ages|dimensions|speeds|angles|sides|lengths)"
        r"|(?:find|what is) the (?!sum|total|difference|product|average|mean|ratio|quotient|greatest|least)"
        r"\w+(?: \w+){0,7} and (?:the|of the|width|length|height))\b"
    ),
}
_AVERAGE = re.compile("平均|average")
# A last clause that waits for its answer, though it has no question word.
_OPEN_END = re.compile(
    r"(?<![^,，。.;?])[^,，。.;?]*(?:(?:是|为|等于|=|\bis|\bequals|\bbe)[ :.。]*|[^\W\d] ?\?)$"
)
_EN_MASS = re.compile(r"times|pizzas|cakes|pies|servings|batches|laps|loaves")


def _is_statement(ask: re.Match[str], clause_end: int) -> bool:
    """几个人合买一件礼物 and "half of what was left" ask nothing."""
    text = ask.string
    if ask[0] == "几":
        rest = text[clause_end:]
        later = re.search(r"\d", rest) and _ASKS["zh"].search(rest)
        return bool(later) and not rest.startswith("?") and not re.match("[,，]还?[剩余]", rest)
    return (
        ask[0] == "what"
        and bool(re.search(r"\b(?:of|than|spent|times|twice|half) $", text[: ask.start()]))
        and bool(re.match(r" (?:was|is|remain|he|she|they|it|\w+ (?:has|had))", text[ask.end() :]))
    )


def _counts(ask: str, unit: str, lang: Language) -> bool:
    if not unit or is_measure(unit, lang):
        return False
    return unit in ZH_DISCRETE if lang == "zh" else ask == "how many" and not _EN_MASS.match(unit)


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
    counts = _counts(ask[0], unit or counted, lang) and not _AVERAGE.search(clause)
    span = normal.origin(end - len(clause.lstrip()), end)
    return Question(*span, asking, unit, form, counts, _SEVERAL[lang].search(asking) is not None)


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
        end = _clause_end(ask, lang)
        if not _is_statement(ask, end):
            questions.append(_question(normal, ask, start, end, lang, clocked))
    if not questions and (last := _OPEN_END.search(text)):
        questions.append(Question(*normal.origin(*last.span()), last[0], "", Form.PLAIN, False, False))
    return questions
