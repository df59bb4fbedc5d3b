"""How Chinese turns a question into the statement that answers it."""

import re

from solver.languages.zh.units import UNIT
from solver.languages.zh.verbs import LOSSES, WORK

_OPENING = re.compile(
    r"^(?:[(（]\w[)）]|请问|试问|问|请你?|那么|那(?=小|他|她|这|现在|一共)|则|你能?(?:知道|算出)|算一算|想一想|[试请]?(?:求|算)出?"
    r"|照这样计算|[:：，,”\s])+"
)
_ASK = re.compile(
    rf"(?!(?<=[这那好])几)(?:[百几]分之(?:几|多少)|几比几|几[时点]几分|什么时[候间刻]|多钱|多(?P<way>[长远高重深宽厚大久])(?!了?多少)(?:时间)?"
    rf"|(?:多少|几)(?:%|[万亿]?(?:{UNIT}|公里|公斤|块钱|方|折|成|点|[a-zA-Z]+[²³23]?)"
    rf"(?:[/每](?:{UNIT}))?|[万亿])?(?:钱|时间)?)"
)


def plain_question(question: str) -> str:
    core = re.sub(r"[(（][^()（）]*[)）]$", "", question)
    core = core.rstrip("呢吗呀") if _ASK.search(core) else question
    core = re.sub("^乙(?=[两二]|、?丙)", "甲、乙", core)  # a comma typed for 、 cuts the question short
    core = re.sub(rf"^[宽高深厚][是为]?[\d.]+(?:{UNIT})的(?=.*(?:多少|几))", "", core)  # as in 长3米，宽…
    return _OPENING.sub("", core) or question


def rest_of_question(question: str, following: str) -> str:
    """几小时后 is whole only with the clause that says what then holds."""
    found = re.match(r"[，,](?:[^，,。？?.．]|[.．](?=\d))+", following)
    return (
        found[0]
        if found and re.search("(?:后|(?<![小几])时)$", question) and not _ASK.search(found[0])
        else ""
    )


def statement(question: str, answer: str) -> str:
    question = re.sub("[呢吗呀]$", "", question)
    asks = list(_ASK.finditer(question))
    if len(asks) > 1 or re.search(r"_|[(（] *[)）]" + "|谁|哪" * (not asks), question):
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
    way = "" if ask[0].endswith("时间") else way
    if ask[0] in ("多少", "几") and re.match(".{1,2}[生学客众人员师友]", question[ask.end() :]):
        answer = re.sub("人$", "名", answer)  # 181名学生
    if ask["way"] and before.endswith("有") and ask["way"] in "长高重深宽厚":
        before, way = before[:-1], ask["way"]
    after = question[ask.end() :]
    if re.search("[数积和差商]$", before) and not after:
        before += "是"  # 甲数多少
    if re.match("/[a-zA-Z]+", after) and "/" in answer:
        after = re.sub("^/[a-zA-Z]+", "", after)
    return f"{before}{way}{answer}{after[1:] if answer[-1:] == after[:1] != '' else after}"


_VERDICTS = (
    ("来得及", "来得及", "来不及"), ("够", "够", "不够"),
    ("能|可以|可不可以", "能", "不能"), ("对|正确", "对", "不对"),
    ("会", "会", "不会"), ("有没有|了[吗没]", "是", "没有"),
)  # fmt: skip


def verdict(question: str, holds: bool) -> str:
    if event := re.search("超[载速重标过]|达[标到]|[及合]格|迟到|相等", question):
        negated = (
            "不会"
            if "会" in question
            else "不能"
            if "能" in question
            else "不"
            if event[0] == "相等"
            else "没有"
        )
        return ({"不会": "会", "不能": "能"}.get(negated, "") if holds else negated) + event[0]
    yes, no = next((words for cue, *words in _VERDICTS if re.search(cue, question)), ("是", "不是"))
    return yes if holds else no


def choice(question: str, party: str) -> str:
    asks = re.search(
        r"谁|哪一?(?:[个位名家种块辆台条只款所份袋瓶杯根]?(?:方案|方式|套餐|商[店场]|超市|旅行社|公司|包装|水果|小?组|年级"
        r"|[班队店厂车人月天地])"
        rf"|[家种个块][^\W得]{{0,4}}?(?=[的更最较比每花剩]|便宜|[合划]算|省|[优实]惠|{LOSSES}|{WORK}))",
        question,
    )
    if asks is None or "还是" in question:
        return party
    before = re.sub(r".*(?:[中和与比]|认为|觉得|算一算).*", "", question[: asks.start()])
    return f"{before}{party}{question[asks.end() :].rstrip('呢呀')}"


def goal(question: str) -> str:
    """A Chinese question reads well as a goal just as it is."""
    return ""


def part_goal(part: str, counts: bool) -> str:
    """A listed name can stand before its amount just as it is."""
    return ""


def is_order(question: str) -> bool:
    return False
