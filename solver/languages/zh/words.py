"""Chinese nouns, which do not inflect, and the words that name a party to a story."""

import re
from collections.abc import Iterator

from solver.languages.patterns import runs_of
from solver.languages.zh import phrases
from solver.languages.zh.segments import joined, segments, words_of
from solver.languages.zh.verbs import GAINS, LOSSES, STATES, WORK
from solver.story.problem import SLOT
from solver.story.script import HAN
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
    rf"{SLOT}|{STATES}|[的每在从以把比共先只也都已]|一共|平均|没有|[月日]租|年?利率|[单售原标定票]价|收费|起步|\w了|[要到去绕]|工作|规定|[今去]年|用|打|一律|全场|推出"
    rf"|一[小分天周年盒瓶袋个]|(?:{GAINS}|{LOSSES}|{WORK})(?=[了完过]|\w{{0,2}}{SLOT})|[长宽高底]是?(?={SLOT})|[边周棱全]长|[半直]径|$"
)
_PREDICATE_FIRST = re.compile(rf"{_OPENING}(?:{_PREDICATE})")
_NO_NOUN = re.compile(rf"{_PREDICATE}|\W|{WORK}|[老学成儿所]")
_LONGEST_NOUN = 2
_ARTICLE = "^一[列辆只架艘台位名头条匹件把张支本棵座块根](?=..)|^一.{2,4}?(?=[甲乙丙丁])"
_AROUND_A_PARTY = re.compile(
    "^(?:另外|以后|而|这时)|(?<=.)(?:(?:单独|独立).?完?|全部.*|每.*|是|的?速度)$"
    "|(?<=[甲乙丙丁队人])[独合][做打修]?$"
)
_ASKS = "多少|几"  # such words are of the question, and tell of no known amount
# Such words show that a pattern has caught a piece of a clause, and no noun.
_NO_PARTY = re.compile(
    r"[你我了吗]|加上|减去|超[出过]|另外?$|以后|这样|如果|已经|可以|需要|一共|总共|分别|同时|平均|正好|应[到该]?$"
    rf"|^[再又还共按以将用就才每的连]|^(?:{GAINS}|{LOSSES}|{WORK}|{STATES})$|[，,：:]"
)
_NAMES_NOBODY = re.compile("[他她它这]|超[过出]|不[足超满]|其余|以后|另")
_SUBJECT = re.compile(rf"{_OPENING}(?P<name>[^{SLOT}]{{2,9}}?|(?=[他她它]))(?={_PREDICATE})")
_ASKS_A_WAY = re.compile(r"怎[样么]|哪一?种\w{0,2}(?:法|方式)")
# A way of doing something runs up to its price: 坐地铁每人6元.
_WAY = re.compile(
    rf"(?:如果|也?可以)?(?P<way>[^{SLOT}每]{{2,8}}?)(?=每|[是要]|可以|一?共|[先直]|打?{SLOT}|[打满超]?$)"
)
_NEXT_CLAUSE = re.compile(rf"{SLOT}[^，。元]*，([^，。{SLOT}]+)")
_SUPPOSED = re.compile(r"(?:如果)?(?P<way>\w{1,4})的话$")
_ALTERNATIVES = re.compile(
    r"(?<=[。，])([^。，、和与]{2,10})(?:和|与|还是)([^。，、和与]{2,10}?)(?:相比)?，哪"
)
_NUMBERED = re.compile(rf"(?<=“)[^“”]*{SLOT}[^“”]*(?=”)")  # an offer in quotation marks
_ITEM = re.compile(
    rf"[一两{SLOT}](?:[个件条双顶本支枝块张把盒瓶袋包台辆副套只根份杯碗箱斤]|千克)"
    rf"((?:(?![和与共要需用花应付多几的各比正还是])[^\W一]){{1,5}})"
)
_TO_THE_NEXT_ITEM = re.compile("[和与、]")
_OFFERING = re.compile(r"(?:(?:\w{1,3}时|也)?可以|或者?|和|与|还是)")
_SHOP = re.compile(r"\w{1,6}?(?:[店厂社]|商[场厦]|超市|百货|公司)")


def word_ends(text: str) -> Iterator[int]:
    for run in re.finditer(f"(?s)([{HAN}]+)|[a-z0-9]+|.", text):
        yield from (run.start() + word.end for word in segments(run[0])) if run[1] else (run.end(),)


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


def parties(masked: str, leads: list[list[Span]], question: str) -> list[Span]:
    masked = masked.lower()
    lettered = [
        [found.span() for span in lead[::-1] for found in _LETTERED.finditer(masked, *span)] for lead in leads
    ]
    if all(lettered):
        return _with_their_noun(masked, [spans[-1] for spans in lettered])
    if "哪家" in question and (shops := _shops(masked, leads)):
        return shops
    for marked in (_SUPPOSED, *[_WAY] * bool(_ASKS_A_WAY.search(question))):
        ways = [_way(marked, masked, lead) for lead in leads]
        if any(ways):  # a way is never set against a thing
            return [way or (0, 0) for way in ways]
    first, *others = (
        next(filter(None, (_subject(masked, clause) for clause in lead)), (0, 0)) for lead in leads
    )
    # In 果园里有桃树135棵，梨树有8行, the first party is the word that ends like the second.
    start, end = others[0]
    alike = masked.rfind(masked[end - 1], *leads[0][0]) + 1 if leads[0] and end else 0
    is_scene = alike > first[1] and masked[first[1] - 1] != masked[end - 1]
    return [(max(leads[0][0][0], alike - (end - start)), alike) if is_scene else first, *others]


def _shops(masked: str, leads: list[list[Span]]) -> list[Span]:
    """Return the shop that opens a clause of each side. A side with none has the one that is left."""
    found = (_SHOP.match(masked, stop.end()) for stop in re.finditer("[。，:;]", masked))
    shops = [shop.span() for shop in found if shop and not re.search("[哪在去到两家]", shop[0])]
    own = [next((shop for shop in shops[::-1] if shop[0] in dict(lead)), None) for lead in leads]
    left = [shop for shop in shops if shop not in own]
    return [shop or left[0] for shop in own] if own.count(None) == len(left) < 2 else []


def _way(marked: re.Pattern[str], masked: str, lead: list[Span]) -> Span | None:
    """Return the nearest words that tell of doing something, as 坐地铁 does."""
    following = _NEXT_CLAUSE.match(masked, lead[0][1]) if lead else None
    clauses = [*lead, following.span(1)] if following else lead  # 一套有6本，单买每本13元
    found = filter(None, (marked.match(masked, start, end) for start, end in clauses))
    return next((each.span("way") for each in found if phrases.has_a_verb(each["way"])), None)


def alternatives(masked: str) -> list[Span]:
    found = _ALTERNATIVES.search(masked)
    return [found.span(1), found.span(2)] if found else []


def shopping_lists(masked: str) -> Iterator[list[Span]]:
    yield from runs_of(_ITEM, _TO_THE_NEXT_ITEM, masked)


def numbered_names(masked: str) -> list[Span]:
    return [found.span() for found in _NUMBERED.finditer(masked)]


def quote(masked: str, clauses: list[Span]) -> Span:
    start, end = clauses[-1]
    if (
        len(clauses) > 1 and masked[start] != SLOT and _PREDICATE_FIRST.match(masked, start)
    ):  # 叫一辆车，一共38元
        start = clauses[-2][0]
    opening = _OFFERING.match(masked, start, end)
    return opening.end() if opening else start, end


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
        if found and len(found["name"]) > 1 and not _NAMES_NOBODY.match(found["name"])
        else None
    )


def beside_a_number(words: str) -> str:
    return words


def as_subject(owner: str) -> str:
    owner = re.sub(_ARTICLE, "", owner)
    is_a_time = re.search("[一两二三四五六七八九十][天年周]$|小时|分钟", owner) and "第" not in owner
    is_short = len(owner) <= 4 and not owner.startswith(("一", "从", "把", "用", "这", "剩"))
    return owner if is_short and not is_a_time and not _NO_PARTY.search(owner) else ""


def as_party(words: str, story: str) -> str:
    words = _AROUND_A_PARTY.sub("", re.sub(_ARTICLE, "", words))
    if not words or _NO_PARTY.search(words) or re.search(_ASKS, words):
        return ""
    if re.search(f"(?:{GAINS}|{LOSSES}|{WORK}|去)$", words) and re.search(f"{re.escape(words)}的.数", story):
        return words + "的"  # 小亮看的页数
    if words.endswith("的"):
        return words
    return joined(phrases.without_predicate(phrases.whole_words(words, story)))


def as_count(words: str, story: str) -> str:
    return phrases.with_its_noun(words, story)


def as_each(words: str, story: str) -> str:
    return phrases.one_of_them(words, story)


def as_opening(words: str, story: str) -> str:
    """把 needs a verb after its noun, which the pattern has not kept."""
    return "" if re.search(f"{_ASKS}|^[把被将]", words) else re.sub("^要(?=..)", "", words)


def amount_of(goal: str, question: str) -> str:
    amount = re.sub(f"有$|({LOSSES}|{WORK})$", r"\1的数量", goal).removesuffix("是")
    return "" if _NO_PARTY.search(amount) else amount


def _without_its_clause(name: str, question: str, story: str) -> str:
    """新世界百货直接 is 新世界百货, 旧抽水 is 旧抽水机, and 小周上午分 is 小周."""
    if not name or re.search(r"\d|\W", name):
        return name
    if "哪家" in question and (shop := _SHOP.match(name)):
        return shop[0]
    if not joined(words_of(name, story)).startswith(name[0]) and words_of(name, story)[0].is_a_noun:
        return ""  # the 公室 of 办公室
    words = phrases.whole_words(name, story)
    while len(joined(words[:-1])) > 1 and (
        words[-1].only_links or (words[-1].tag == "t" and "谁" in question)
    ):
        words = words[:-1]
    return joined(words)


def of_the_kind_asked(names: list[str], question: str, story: str) -> list[str]:
    names = [_without_its_clause(name, question, story) for name in names]
    asked = re.search(r"哪一?[个家种支所台]?(\w{1,3})", question)
    for head in asked[1][::-1] if asked and not _ASKS_A_WAY.search(question) else "":
        cut = [name[: name.rfind(head) + 1] for name in names]
        if head != "的" and all(name[1:] for name in cut) and len(set(cut)) == len(names):
            return cut
    return [_AROUND_A_PARTY.sub("", name) for name in names]


def kind_of_several(question: str, story: str) -> str:
    found = re.search(r"[两三]个?(?:连续)?(?:正?整|自然|奇|偶)?(数|角)(?![量目学])", question)
    return found[1] if found and not re.search("甲|位数", story) else ""
