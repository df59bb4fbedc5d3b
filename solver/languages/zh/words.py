"""Chinese nouns, which do not inflect, and the words that name a party to a story."""

import re

from solver.languages.zh.verbs import GAINS, LOSSES, STATES, WORK
from solver.story.problem import SLOT
from solver.story.spans import Span

COUNTS_BY_NOUN = False
HOURS = "小时"
YEARS = "年"
UNIT_OF_CUTS = "次"
_LETTERED = re.compile(
    r"(?:方案|方式|套餐|办法)[一二三四a-d]|第[一二三四][种家](?:方[案式法])?|[一二三四]号[店厂车]|[一二三四五六](?:年级)?[一二三四五六]?班"
    r"|(?:[甲乙丙丁]|(?<![a-z])[a-d](?![a-z]))(?:\w{0,2}?(?:[店场厂队车班社司站组袋桶杯]|超市|套餐|品牌|方案|[种款]))?"
)
_OPENING = "(?:而|如果|若|但是?|已知|其中|另外|在|[用买办到去乘坐选]择?|购买)?"
_PREDICATE = (
    rf"{SLOT}|{STATES}|[的每在从以把比共先只也都已]|一共|平均|没有|[月日]租|[单售原标定票]价|收费|起步|\w了|[要到去绕]|工作|[今去]年|用|打|一律|全场|推出"
    rf"|一[小分天周年盒瓶袋个]|(?:{GAINS}|{LOSSES}|{WORK})(?=[了完过]|\w{{0,2}}{SLOT})|[长宽高底]是?(?={SLOT})|[边周棱全]长|[半直]径|$"
)
_PREDICATE_FIRST = re.compile(rf"{_OPENING}(?:{_PREDICATE})")
_NO_NOUN = re.compile(rf"{_PREDICATE}|\W|{WORK}|[老学成儿所]")
_LONGEST_NOUN = 2
_AROUND_A_PARTY = re.compile("^(?:另外|以后|而|这时)|(?<=.)(?:单独|独立|全部.*|每.*|是|的?速度)$")
# Such words show that a pattern has caught a piece of a clause, and no noun.
_NO_PARTY = re.compile(
    r"[你我了吗]|加上|减去|超[出过]|另外?$|以后|这样|如果|已经|可以|需要|一共|总共|分别|同时|平均|正好|应[到该]?$"
    rf"|^[再又还共按以将用就才每的连]|^(?:{GAINS}|{LOSSES}|{WORK}|{STATES})$|[，,：:]"
)
_SUBJECT = re.compile(rf"{_OPENING}(?P<name>[^{SLOT}]{{2,9}}?|(?=[他她它]))(?={_PREDICATE})")


def stem(noun: str) -> str:
    return noun.lower()


def one_of(unit: str) -> str:
    return unit


def plural(noun: str) -> str:
    return noun


def is_pronoun(words: str) -> bool:
    """The facts never keep a Chinese pronoun as a party."""
    return False


def party(words: str) -> str:
    """甲桶的重量 is 甲桶."""
    return re.sub(r"的\w\w$", "", words.lower())


def head(words: str) -> str:
    return words.partition("的")[0]


def parties(masked: str, leads: list[list[Span]]) -> list[Span]:
    lettered = [
        [found.span() for span in lead[::-1] for found in _LETTERED.finditer(masked, *span)] for lead in leads
    ]
    if all(lettered):
        return _with_their_noun(masked, [spans[-1] for spans in lettered])
    first, *others = (
        next(filter(None, (_subject(masked, clause) for clause in lead)), (0, 0)) for lead in leads
    )
    # In 果园里有桃树135棵，梨树有8行, the first party is the word that ends like the second.
    start, end = others[0]
    alike = masked.rfind(masked[end - 1], *leads[0][0]) + 1 if leads[0] and end else 0
    is_scene = alike > first[1] and masked[first[1] - 1] != masked[end - 1]
    return [(max(leads[0][0][0], alike - (end - start)), alike) if is_scene else first, *others]


def _with_their_noun(masked: str, spans: list[Span]) -> list[Span]:
    """甲 and 乙 become 甲蜡烛 and 乙蜡烛."""
    for _ in range(_LONGEST_NOUN):
        if len({masked[end] for _, end in spans}) > 1 or any(_NO_NOUN.match(masked, end) for _, end in spans):
            break
        spans = [(start, end + 1) for start, end in spans]
    return spans


def _subject(masked: str, clause: Span) -> Span | None:
    lead = masked[: clause[1] + 1].rstrip("，:。")
    found = None if _PREDICATE_FIRST.match(lead, clause[0]) else _SUBJECT.match(lead, clause[0])
    return (
        found.span("name")
        if found and len(found["name"]) > 1 and found["name"][0] not in "他她它这"
        else None
    )


def beside_a_number(words: str) -> str:
    return words


def as_subject(owner: str) -> str:
    owner = re.sub("^一[列辆只架艘台位名头条匹](?=..)", "", owner)
    is_a_time = re.search("[一两二三四五六七八九十][天年周]$|小时|分钟", owner) and "第" not in owner
    is_short = len(owner) <= 4 and not owner.startswith(("一", "从", "把", "用", "这", "剩"))
    return owner if is_short and not is_a_time and not _NO_PARTY.search(owner) else ""


def as_party(words: str, story: str) -> str:
    words = _AROUND_A_PARTY.sub("", words)
    if _NO_PARTY.search(words):
        return ""
    if re.search(f"(?:{GAINS}|{LOSSES}|{WORK}|去)$", words) and re.search(f"{re.escape(words)}的.数", story):
        return words + "的"  # 小亮看的页数
    return words


def amount_of(goal: str, question: str) -> str:
    amount = re.sub(f"有$|({LOSSES}|{WORK})$", r"\1的数量", goal).removesuffix("是")
    return "" if _NO_PARTY.search(amount) else amount


def of_the_kind_asked(names: list[str], question: str) -> list[str]:
    asked = re.search(r"哪一?[个家种支所]?(\w{1,3})", question)
    for head in asked[1][::-1] if asked else "":
        cut = [name[: name.rfind(head) + 1] for name in names]
        if head != "的" and all(name[1:] for name in cut) and len(set(cut)) == len(names):
            return cut
    return [_AROUND_A_PARTY.sub("", name) for name in names]


def kind_of_several(question: str, story: str) -> str:
    found = re.search(r"[两三]个?(?:连续)?(?:正?整|自然|奇|偶)?(数|角)(?![量目学])", question)
    return found[1] if found and not re.search("甲|位数", story) else ""
