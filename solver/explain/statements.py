"""Turn a question into the statement that answers it: the closing 答, and the 设 of an unknown."""

from __future__ import annotations

import re

from solver.meaning.verbs_en import PAST, third_person
from solver.reading.units import ZH_UNIT
from solver.story.problem import Language

_ZH_OPENING = re.compile(
    r"^(?:[(（]\w[)）]|请问|试问|问|请你?|那么|则|你能?知道|算一算|想一想|[试请]?(?:求|算)出?|[:：，,\s])+"
)
_ZH_ASK = re.compile(
    rf"[百几]分之(?:几|多少)|几比几|几[时点]几分|多钱|多(?P<way>[长远高重深宽厚大久])(?:时间)?"
    rf"|(?:多少|几)(?:%|[万亿]?(?:{ZH_UNIT}|公里|公斤|块钱|方|折|成|点|[a-zA-Z]+[²³23]?)"
    rf"(?:[/每](?:{ZH_UNIT}))?|[万亿])?(?:钱|时间)?"
)
_VERBS = "|".join(PAST)
_EN_AMOUNT = (
    r"how (?:many|much)(?P<degree> (?:more|fewer|less|longer|farther|further|older|taller))?"
    r"(?P<thing>(?: (?!than\b)[\w'-]+){0,4}?)(?P<than> than(?: [\w'-]+){1,4}?)?"
)
_EN_DONE = re.compile(
    rf"(?i){_EN_AMOUNT} (?P<helper>do|does|did|will|would|can|could|should|must) "
    r"(?P<who>(?:[\w'.-]+ ){1,5}?)"
    rf"(?P<verb>(?:(?:need|have|want) to )?(?:{_VERBS}))\b(?P<rest>.*)"
)
_EN_THERE = re.compile(
    rf"(?i){_EN_AMOUNT} (?P<be>are|were|is|was)(?P<there> there)?(?P<rest>(?(there)| (?:in|on|at|left)\b).*)"
)
_EN_SUBJECT = re.compile(
    rf"(?i)(?!.* (?:did|does|do|has|have|had|will|can|would|could) ){_EN_AMOUNT} "
    r"(?P<rest>(?:(?:are|were) (?:not )?\w+(?:ing|ed)|(?<!many )\w{3,}ed(?! \w+s\b)|got|came|flew|went)\b.*)"
)
_EN_NAMED = re.compile(
    r"(?i)(?:what (?P<be>is|was|are|were)|find|calculate) (?P<who>(?:the|his|her|their|its|\w+'s) .+)"
)
_EN_MEASURED = re.compile(
    r"(?i)how (?P<way>old|tall|long|wide|deep|high) (?P<be>is|was) (?P<who>.+?)(?P<rest> now)?"
)


def plain_question(question: str, lang: Language) -> str:
    """Without its 请问 or its "if" clause."""
    question = " ".join(question.split()).strip(" ?？。.!")
    if lang == "zh":
        return _ZH_OPENING.sub("", question) or question
    asking = re.search(r"(?i)\b(?:how|what|find|calculate)\b.*", question)
    core = asking[0] if asking and re.match(r"(?i)if|then|and|so|in total|in all", question) else question
    return core[:1].upper() + core[1:]


def statement(question: str, answer: str, lang: Language) -> str:
    """Without its full stop. Empty where the question cannot be turned round safely."""
    question = plain_question(question, lang)
    return _chinese(question, answer) if lang == "zh" else _english(question, answer)


def _chinese(question: str, answer: str) -> str:
    question = re.sub("[呢吗呀]$", "", question)
    asks = list(_ZH_ASK.finditer(question))
    if len(asks) > 1 or re.search("[(（_]", question):
        return ""
    if not asks:
        return f"{question.rstrip('是为=:：')}是{answer}"
    (ask,) = asks
    before = question[: ask.start()]
    way = (
        ask["way"]
        if ask["way"] and ask["way"] in "长高重深宽厚" and not re.search("[有是要走行用需]$", before)
        else ""
    )
    if ask[0] in ("多少", "几") and re.match(".{1,2}[生学客众人员师友]", question[ask.end() :]):
        answer = re.sub("人$", "名", answer)  # 181名学生
    return f"{before}{way}{answer}{question[ask.end() :]}"


def _english(question: str, answer: str) -> str:
    if found := _EN_DONE.fullmatch(question):
        if re.search(r"\d", found["thing"]):
            return ""
        helper, (verb, _, infinitive) = found["helper"].lower(), found["verb"].lower().partition(" ")
        forms = {"do": verb, "does": third_person(verb), "did": PAST[verb]}
        said = f"{found['who']}{forms.get(helper, f'{helper} {verb}')} {infinitive}".strip()
        dangling = re.match(r"(?: up)? (?:with|for|to|on|in|from)(?= altogether$| in all$|$)", found["rest"])
        cut = dangling.end() if dangling else 0
        return f"{said}{found['rest'][:cut]} {_amount(found, answer)}{found['rest'][cut:]}"
    if found := _EN_THERE.fullmatch(question):
        be = (
            {"are": "is", "were": "was"}.get(found["be"], found["be"])
            if answer.startswith("1 ")
            else found["be"]
        )
        return f"there {be} {_amount(found, answer)}{found['rest']}"
    if (found := _EN_SUBJECT.fullmatch(question)) and not answer.startswith("1 "):
        return f"{_amount(found, answer)} {found['rest']}"
    if (found := _EN_MEASURED.fullmatch(question)) and not re.search(r" (?:at|in|on|after) ", found["who"]):
        return f"{found['who']} {found['be']} {answer} {found['way'].lower()}{found['rest'] or ''}"
    found = _EN_NAMED.fullmatch(question)
    plain = found and not re.search(r"\b(?:if|when|worth)\b|,", found["who"])
    if found and re.match(r"the (?:\w+ )?number of", found["who"]):
        answer = answer.partition(" ")[0]
    return f"{found['who']} {found['be'] or 'is'} {answer}" if found and plain else ""


def _amount(found: re.Match[str], answer: str) -> str:
    number, _, unit = answer.partition(" ")
    degree, thing, than = found["degree"] or "", found["thing"], found["than"] or ""
    counted = found[0].lower().startswith("how many") or (unit and unit in thing)
    if counted and thing and number != "1" and "$" not in number:
        return f"{number}{degree}{thing}{than}"
    material = (
        f" of{thing}"
        if unit and thing.strip() not in ("", "money", "time", "change") and number != "1"
        else ""
    )
    return f"{answer}{degree}{material}{than}"
