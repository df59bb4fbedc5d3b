"""Find the questions of a story, and how each wants its answer."""

import re

from solver.reading.problem import Form, Language, Question
from solver.reading.spans import MappedText
from solver.reading.units import ZH_DISCRETE, is_measure, unit_at

_ASKS = {
    "zh": re.compile(
        "[百几]分之(?:几|多少)|几比几|几[时点]几分|多少|(?<![十好这那])几(?![何乎十百])|多[长远高重大深宽久厚]"
        "|(?<![要需追供请])求"
    ),
    "en": re.compile(
        r"\bhow (?:many|much|long|far|old|fast|tall|high|wide|deep|heavy|big|large)\b"
        r"|\b(?:what|find|calculate|compute|determine|work out|which number)\b"
    ),
}
_CLAUSE_END = {
    "zh": re.compile(r"[,，。?;!]|\.(?!\d)|$"),
    "en": re.compile(r"[?;!]|\.(?!\d)|\b(?:and|,) (?=how|what)|$"),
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
_SEVERAL = {
    "zh": re.compile(
        r"各|分别|(?:求.*|这)[两三23]个?\w{0,3}数(?:是多少)?$"
        r"|求[^的]*[和与、][^的]*$|求.*的\w{1,3}[和与、]\w{1,3}$"
    ),
    "en": re.compile(
        r"\b(?:of each|each (?:type|kind|rate|number|account|one|person)|both numbers|what (?:are|were)"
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
_OPEN_END = re.compile(r"[^,，。.;?]*(?:(?:是|为|等于|=|\bis|\bequals|\bbe)[ :.。]*|[^\W\d] ?\?)$")
_EN_MASS = re.compile(r"times|pizzas|cakes|pies|servings|batches|laps|loaves")


def _unit(ask: re.Match[str], clause: str, lang: Language) -> str:
    text = ask.string
    if lang == "zh":
        if ask[0] not in ("多少", "几"):
            return "岁" if ask[0] == "多大" and "岁" in text else ""
        return "元" if text.startswith("钱", ask.end()) and "元" in text else unit_at(text, ask.end(), lang)
    if stated := re.search(r"\bin ([a-z ]+?)\W*$|, in ([a-z ]+),", clause):
        unit = stated[1] or stated[2]
        if is_measure(unit, lang):
            return unit
    if ask[0] == "how many":
        return unit_at(text, ask.end(), lang)
    if ask[0] == "how old":
        return "years"
    money = (
        r"money|cost|pay|paid|spen[dt]|earn|change|price|save|charge|owe|profit|interest|invest|tax|tip|bill"
    )
    if re.search(r"\$|dollar", text) and re.search(
        f"{money}|^how much (?:more |less )?(?:d[oi]|is|was|will|would)", clause
    ):
        return "dollars"
    return ""


def _is_statement(ask: re.Match[str], clause_end: int) -> bool:
    """几个人合买一件礼物 and "half of what was left" ask nothing."""
    text = ask.string
    if ask[0] == "几":
        return bool(re.match(r"[,，。.]", text[clause_end:]) and re.search(r"\d", text[clause_end:]))
    return (
        ask[0] == "what"
        and bool(re.search(r"\b(?:of|than|spent|times|twice|half) $", text[: ask.start()]))
        and bool(re.match(r" (?:was|is|remain|he|she|they|it|\w+ (?:has|had))", text[ask.end() :]))
    )


def _counts(ask: str, unit: str, lang: Language) -> bool:
    if not unit or is_measure(unit, lang):
        return False
    return unit in ZH_DISCRETE if lang == "zh" else ask == "how many" and not _EN_MASS.match(unit)


def find_questions(normal: MappedText, lang: Language) -> list[Question]:
    text = normal.text
    questions: list[Question] = []
    position = 0
    while ask := _ASKS[lang].search(text, position):
        clause_end = _CLAUSE_END[lang].search(text, ask.end())
        position = clause_end.start() if clause_end else len(text)
        breaks = [m.end() for m in _CLAUSE_END[lang].finditer(text, 0, ask.start()) if m[0]]
        start = breaks[-1] if breaks else 0
        if ask[0] == "求":  # 求…是多少米: the later word carries the unit
            ask = _ASKS[lang].search(text, ask.end(), position) or ask
        clause = text[start:position].strip()
        if _is_statement(ask, position):
            continue
        asking = clause if lang == "zh" else text[ask.start() : position].strip()
        form = next((form for form, pattern in _FORMS.items() if re.search(pattern, asking)), Form.PLAIN)
        unit = _unit(ask, asking, lang)
        if form == Form.PERCENT and unit not in ("", "percent") and ask[0] in ("多少", "几", "how many"):
            form = Form.PLAIN
        unit = unit if form == Form.PLAIN else ""
        several = _SEVERAL[lang].search(asking) is not None
        counts = _counts(ask[0], unit, lang) and not _AVERAGE.search(clause)
        start = ask.start() if lang == "en" and re.match("(?:and|,) ", text[ask.start() - 4 :]) else start
        start += len(text[start:position]) - len(text[start:position].lstrip())
        questions.append(
            Question(
                *normal.origin(start, position),
                clause if lang == "zh" else asking,
                unit,
                form,
                counts,
                several,
            )
        )
    if not questions and (last := _OPEN_END.search(text)):
        questions.append(Question(*normal.origin(*last.span()), last[0], "", Form.PLAIN, False, False))
    return questions
