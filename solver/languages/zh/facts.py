"""What a Chinese story says about each of its quantities."""

from __future__ import annotations

import re
from dataclasses import replace

from solver.languages.zh.units import DISCRETE, UNIT, is_counted
from solver.languages.zh.verbs import GAINS, LOSSES, STATES, WORK, may_gain, sign_of
from solver.story.fact import ANY, Fact, Role
from solver.story.problem import SLOT, Kind, Problem
from solver.story.slots import Slot, slots
from solver.units.table import is_money, is_time

_BREAK = re.compile(
    rf"[，。？()]|(?<!{SLOT}):|:(?!{SLOT})"
    r"|(?:(?<=[，。？])|^)(?:已知|如果|若|那么|而且?|并且?|且|则|问|但是?|其中|然后|后来|结果|于是|照这样计算)+"
)
# A verb is followed by 了, the number, or a short object: never by the rest of a noun such as 修路队.
_VERB = rf"(?P<verb>{GAINS}|{LOSSES}|{WORK}|{STATES})完?[了过]?"
_ACTION = rf"(?:{GAINS}|{LOSSES}|{STATES}|加工|生产|完成|(?<![银自人])行驶?|(?<![服包童男女])装|修|做)"
_ADVERBS = "(?:一共|总共|共|平均|已经?|又|再|先|还要?|只|就|正好|恰好|刚好|大?约|可以?|能|要|需|各|都|最多)*"
_WORDS = rf"[^{SLOT}]"
_UNIT = rf"(?>万?(?:{UNIT}))"
_MORE = "多|高|长|重|大|贵|快|增加|增长|增产|提高|上涨|超产|超过|涨价|提价|加价|上升"
_LESS = "少|矮|低|短|轻|小|便宜|慢|减少|减产|节约|节省|降低|下降|降价|减价|优惠|提前|缩短"
_DIRECTION = (
    rf"(?:还要?|要|又)?(?:(?P<more>{_MORE})|{_LESS})(?P<did>{LOSSES}|{WORK}|(?<=[多少])[^\W了约于出])?了?约?"
)
_IS = rf"{_ADVERBS}(?:是|为|占|相当于|等于)"
_TAGS = {
    "半径": "radius", "直径": "diameter", "周长": "perimeter", "面积": "area",
    "横截面": "area", "底面积": "area",
    "体积": "volume", "容积": "volume", "棱长": "edge", "边长": "side", "上底": "top", "下底": "bottom",
    "底": "base", "长": "length", "宽": "width", "高": "height", "深": "height", "厚": "height",
    "水面上升了": "height", "水面上升": "height",
    "利率": "interest", "税率": "tax", "税": "tax",
}  # fmt: skip
_PRONOUNS = ("它", "其", "其中", "这些", "他", "她", "他们", "它们")
_THAN = "比(?![赛例])"
_NO_NOUN = re.compile(
    f"发现|知道|告诉|看到|觉得|打算|准备|{_THAN}|[从把被让说]|[到往在][^期]|去[^年]|^[有和与又也]|^[前后]$|^一$"
)
_AFTER_A_THING = re.compile("(?<=.)(?:[上中里内]$|(?:参加|[去来做]|[排站]成|进行|一起|旅游|春游).*)")
_NO_THING = re.compile(
    "^[钱长宽高重后前时内左没未就去到给发参]|[后时的每把完够吗共]|之间|分成|平均|需|可以|[正刚恰]好"
)
_MEASURES_ITSELF = re.compile("的|[价钱数量重度长宽高龄命额积]是$")
_LONGEST = 12


def find_facts(problem: Problem) -> list[Fact]:
    facts: list[Fact] = []
    for slot in slots(problem, _BREAK):
        amount = _amount(slot, facts[-1] if facts else Fact())
        topic = next((_topic(fact, slot) for fact in reversed(facts) if fact.role != Role.GAP), "")
        facts.append(
            _ratio(slot) or _comparison(slot, amount, topic) or _share(slot, topic) or _rate(slot, amount)
        )
    counts = any(question.unit and is_counted(question.unit) for question in problem.questions)
    return list(map(_having, facts)) if counts else facts


def _topic(earlier: Fact, slot: Slot) -> str:
    """After 水果店运来苹果200千克, 比梨少 speaks of the apples, and 比乙店少 of the shop."""
    place = re.search("[店园场厂校里上家堂馆室市]$", earlier.owner)
    is_a_scene = place and earlier.thing and place[0] not in slot.text[slot.start : slot.position]
    return earlier.thing if is_a_scene else earlier.owner or earlier.thing


def _having(fact: Fact) -> Fact:
    """Where things are counted, a party has them: 芳芳有多少张."""
    owner, other = (
        name if _MEASURES_ITSELF.search(name) else re.sub("是$", "有", name)
        for name in (fact.owner_name, fact.other_name)
    )
    return replace(fact, owner_name=owner, other_name=other)


def _trimmed(words: str) -> str:
    return re.sub(f"^(?!已[^经]){_ADVERBS}(?=..)|{_ADVERBS}$", "", re.sub("[“”]", "", words).strip("、"))


def _short(words: str) -> str:
    words = re.sub(f"(?<=.)的(?:(?:{UNIT})数|数量|[重质]量|总数)$", "", _trimmed(words))
    is_a_phrase = len(words) <= _LONGEST and words not in _PRONOUNS and not _NO_NOUN.search(words)
    return words if is_a_phrase else ""


def _clause(slot: Slot) -> str:
    return re.sub("(?:[之以]?后|时)$", "", slot.typed(slot.start, slot.end))


def _repeated_start(words: str, slot: Slot) -> str:
    return next((words[:n] for n in range(len(words), 1, -1) if slot.problem.text.count(words[:n]) > 1), "")


def _own_unit(slot: Slot) -> str:
    """A noun may count itself, as in 158笼, if the story also says 每笼 or 多少笼."""
    if slot.quantity.unit or slot.is_share:
        return slot.quantity.unit
    found = slot.after(r"[大小]?(\w)")
    is_counted = found and re.search(rf"(?:每{SLOT}?|多少|{SLOT}.*{SLOT}(?=字))[大小]?{found[1]}", slot.text)
    return found[1] if found and is_counted and not re.match(f"[的是个比和与]|{_ACTION}", found[1]) else ""


def _event(slot: Slot, start: int, thing: str = "") -> str:
    """Return the words from a verb to the end of its amount, with neither subject nor adverbs."""
    start -= bool(
        re.search("(?:已经|[又再先])[^共总以把按从向给比]$", slot.text[slot.start : start])
    )  # 批改, of which 改 is listed
    number = slot.after(f"%?{_UNIT}?")
    words = slot.typed(start, number.end() if number else slot.position + 1) + thing
    return words if len(words) <= _LONGEST + 2 else ""


def _tag(slot: Slot) -> str:
    found = slot.before(rf"({'|'.join(_TAGS)})度?(?:都|大?约)?[是为按]?$")
    if slot.is_share and slot.after("%?的?(?:[征缴交]收?)?(?:税率|利息税|[纳缴]|个人所得税|营业税)"):
        return "tax"
    return _TAGS[found[1]] if found else ""


def _last_verb(slot: Slot) -> re.Match[str] | None:
    said = slot.opening(rf"(?P<owner>.*){_VERB}(?P<object>[^{SLOT}的队员场厂们每]{{0,4}})$")
    if said and said["owner"]:
        longer = slot.opening(rf"(?P<owner>.{{{len(said['owner']) - 1}}}){_VERB}(?P<object>.*)$")
        return longer if longer and longer.end("verb") >= said.end("verb") else said  # 运来, not 来
    return said


def _amount(slot: Slot, earlier: Fact) -> Fact:
    said = _last_verb(slot) or slot.opening(rf"(?P<owner>{_WORDS}*?)(?P<verb>)(?P<object>)$")
    # After an earlier number of the clause: 梨树8棵和枣树5棵.
    listed = slot.before(rf"{SLOT}.*[、和与](?P<object>{_WORDS}{{1,4}})$")
    counted = slot.after(
        rf"{_UNIT}[的是]?(?P<thing>(?:(?!{_ACTION}){_WORDS}){{1,5}}?)(?:[和与、]|{_ADVERBS}{_ACTION}|$)"
    )
    counted = counted or slot.after(
        rf"[{DISCRETE}](?P<thing>(?:(?!{_ACTION}|{WORK}|[和与、的])\w){{2,3}}){SLOT}"
    )
    thing = slot.words(counted, "thing")
    thing = _AFTER_A_THING.sub("", thing)
    if len(thing) > 2 and not slot.after(
        rf".*{re.escape(thing)}(?:[和与、]|$)"
    ):  # a verb may be caught with it
        thing = _repeated_start(thing, slot) or thing
    thing = "" if _NO_THING.search(thing) else thing
    event = _event(slot, said.start("verb"), thing) if said and said["verb"] else ""
    verb, lead = said["verb"] if said else "", slot.text[slot.start : slot.position]
    if verb in ("", "有") and (behind := slot.after(rf"{_UNIT}(?P<verb>{GAINS}|{LOSSES})了?$")):
        verb, event = behind["verb"], slot.typed(slot.position, behind.end())  # 有18人下车
    unit = _own_unit(slot)
    number = slot.after(f"{_UNIT}|[大小]?{re.escape(unit)}") if unit else None
    first = slot.position - bool(slot.before("[前后另]$"))
    quote = slot.typed(first, number.end() if number else slot.position + 1) if unit else ""
    quote = re.sub(r" (?=\D)", "", quote)
    are_people = unit in ("名", "位") or (unit == "口" and "家" in lead)
    quote += "" if is_money(unit) or not unit else thing or "人" * (unit == "口" and are_people)
    owner = _short(re.sub(r"\d.*", "", slot.words(said, "owner")))
    thing = thing or slot.words(listed, "object") or _short(slot.words(said, "object"))
    if owner and not verb and not thing and earlier.thing and earlier.unit == slot.quantity.unit:
        owner, verb, thing = earlier.owner, earlier.verb, owner  # 有男生25人，女生23人
    is_part = slot.text.endswith("其中", 0, slot.start)
    walks_off = verb == "走" and slot.quantity.unit in tuple(DISCRETE)
    return Fact(
        Role.AMOUNT,
        unit=unit,
        sign=-1 if walks_off else sign_of(verb),
        may_gain=may_gain(verb),
        tag=_tag(slot) or ("part" if is_part else "work" if re.fullmatch(WORK, verb) else ""),
        thing=thing,
        owner="" if re.search("[把用从在了比给]|超[过出]", owner) else owner,
        verb="" if verb in ("是", "为") else verb,
        quote=quote,
        clause=_clause(slot),
        event=event if unit else "",
        each="人" if are_people and not thing else "",
        whole=bool(re.search("共|全|总|[的之]和|计划|要|原|一[本条根批桶堆袋块]", lead)),
        final=bool(re.search("剩|还有|现在?有|这时|余下|找回|还差", lead)),
    )


def _noun_of_each(slot: Slot, each: re.Match[str]) -> str:
    """Return the 大米 of 每袋大米. Words that the story does not repeat may be no noun, and are left out."""
    words = slot.words(each, "thing").partition("的")[0]
    if second := re.match(f"每(?:{UNIT})", words):  # 每台每小时
        return second[0]
    noun = _repeated_start(words, slot)
    is_a_noun = noun == words and not _NO_THING.search(noun) and not re.search(_ACTION, noun)
    return noun if is_a_noun and not is_time(each["per"]) else ""


def _rate(slot: Slot, amount: Fact) -> Fact:
    unit, _, per = amount.unit.replace("每", "/").partition("/")
    nouns = set(re.findall(rf"{SLOT}[大小]?(\w)", slot.text)) & set(re.findall(r"每个?(\w)", slot.text))
    counted = "".join(f"|{noun}" for noun in sorted(nouns) if not re.match(UNIT, noun))
    each = slot.opening(
        rf"(?P<owner>.*?)(?:平均)?每(?P<one>(?:个(?!只[需要能有用]))?(?P<per>{UNIT}|[月日周]{counted}))"
        rf"(?P<thing>{_WORDS}*?){_ADVERBS}(?:{_VERB}{_WORDS}{{0,4}})?$"
    )
    tail = "" if slot.before("每$") else "$"  # 每4人分一个足球; 5元一本
    behind = slot.after(
        rf"(?:{_UNIT}|{re.escape(amount.unit) or SLOT}){_WORDS}{{0,5}}?[一每](?P<per>{UNIT}){tail}"
    )
    if each:
        owner = _short(re.sub("的?速度.*|以$|[，、]", "", slot.words(each, "owner")))
        thing = _short(slot.words(each, "thing"))
        one = each["one"] + _noun_of_each(slot, each)
        rate = replace(amount, role=Role.RATE, unit=unit, per=each["per"], owner=owner, each=one)
        return replace(rate, thing=thing or amount.thing)
    if per or behind:
        owner = re.sub("的?速度$", "", amount.owner)
        return replace(amount, role=Role.RATE, unit=unit, per=per or slot.words(behind, "per"), owner=owner)
    if slot.before(f"(?:单价|载重量?|限[乘坐载])[是为]?$|每[^隔{SLOT}]{{1,8}}$|各[坐装]了?$"):
        return replace(
            amount, role=Role.RATE, per=ANY, thing=re.sub("的?单价|每.*", "", amount.owner), owner=""
        )
    # 一本书5元 is a rate only beside a number of books.
    one = slot.opening(
        rf".*?(?<![第这同])一(?P<per>{UNIT})(?![间级性])(?P<thing>{_WORDS}{{0,5}}?){_ADVERBS}(?:{_VERB})?$"
    )
    if one and amount.unit and f"二{one['per']}" not in slot.problem.text:  # 一班 is a name beside 二班
        return replace(amount, per=one["per"], thing=amount.thing or slot.words(one, "thing"), owner="")
    return amount


def _sides(sense: Fact, owner: str, other: str, verb: str = "") -> Fact:
    return replace(
        sense,
        owner=_short(owner),
        other=_short(other.removesuffix("的")),
        owner_name=_goal(owner, verb),
        other_name=_goal(
            other if re.search(f"(?:{_ACTION}|{WORK})的$", other) else other.removesuffix("的"), verb
        ),
    )


def _goal(party: str, verb: str) -> str:
    """Return the words that 多少 can follow: 梨树的棵数是, or 徒弟加工."""
    short, whole = _short(party.removesuffix("的")), _trimmed(party)
    if not short or re.search("[你我]", short):
        return ""
    if verb:
        return short.removesuffix(verb) + verb
    return (whole if whole.startswith(f"{short}的") else short) + "是"


def _comparison(slot: Slot, amount: Fact, topic: str) -> Fact | None:
    offset = slot.opening(rf"(?P<x>.*?)(?:{_THAN}|{_IS}|{_VERB})(?P<y>{_WORDS}+的{SLOT}[倍%]?){_DIRECTION}$")
    found = offset or slot.opening(rf"(?P<x>.*?){_THAN}(?P<y>.+?){_DIRECTION}$")
    found = found or slot.opening(r"(?P<x>.*?)(?=超过)(?P<more>超过)(?P<y>.+的)(?P<did>)$")
    if found:
        owner, other = slot.words(found, "x") or topic, slot.words(found, "y")
        sense = _sides(amount, owner, other, found["did"] or "")
    elif slot.is_share and (found := slot.before(rf"(?=[^多少高长重大小]){_DIRECTION}$")):
        sense = replace(amount, owner="", thing="", event=_event(slot, found.start()))
    elif found := slot.opening(
        rf"(?P<x>{_WORDS}*?)(?<![最至])(?:(?P<more>多)|少)(?P<did>{LOSSES}|{WORK})了?$"
    ):
        sense = _sides(amount, slot.words(found, "x"), "", found["did"])  # 实际每天少修50米
    elif "计划" in slot.text and (found := slot.before("(?:提前|(?P<more>推迟))了?$")):
        sense = _sides(amount, "实际", "计划", "用")
    else:
        return None
    role = Role.CHANGE if slot.is_share else Role.GAP
    sign = 1 if found["more"] else -1
    return replace(sense, role=role, sign=sign, form=slot.form, tag="offset" if offset else "")


def _share(slot: Slot, topic: str) -> Fact | None:
    if not slot.is_share and slot.quantity.unit != "倍":
        return None
    sense = Fact(Role.SHARE, form=slot.form, tag=_tag(slot), clause=_clause(slot))
    sense = replace(sense, quote=slot.quantity.text + "倍" * (slot.quantity.unit == "倍"))
    if slot.quantity.kind == Kind.DISCOUNT:
        return replace(sense, tag="discount", quote=slot.quantity.text.removesuffix("折") + "折")
    if sense.tag in ("interest", "tax"):
        return replace(sense, per=next((per for per in "年月" if f"{per}利率" in slot.text), ""))
    if slot.after(rf"[倍%]?{_DIRECTION}{SLOT}"):  # 比甲的3倍少2: the multiple alone is nobody's amount
        base = slot.before(rf"(?:{_THAN}|{_IS}|了)(?P<y>(?:(?!{_THAN})[^是了])+)的$")
        return replace(_sides(sense, "", slot.words(base, "y")), tag="offset")
    if made := slot.before("(?P<x>出.|成活|合格|发芽|出勤|含.)率[是为约]*$"):
        return replace(sense, owner_name=slot.words(made, "x"), owner=slot.words(made, "x") + "的")
    if slot.before("(?:浓度|含量|纯度)[是为]?$"):
        return sense
    if stated := slot.opening(rf"(?P<x>{_WORDS}*?){_IS}(?P<y>{_WORDS}*)$"):
        owner = slot.words(stated, "x") or topic
        return replace(_sides(sense, owner, slot.words(stated, "y")), final="剩" in owner)
    done = slot.opening(rf"(?P<lead>(?P<x>{_WORDS}*?){_VERB})(?![队员场厂路们])(?P<y>{_WORDS}*?)(?P<of>的)?$")
    if done is None:
        return _sides(sense, "", slot.words(slot.opening(rf"(?P<y>{_WORDS}+)的$"), "y"))
    lead = slot.typed(slot.start, done.end("lead") if done["of"] else slot.position)
    return replace(
        _sides(sense, slot.words(done, "x"), slot.words(done, "y") if done["of"] else ""),
        owner_name=lead if len(lead) <= _LONGEST else "",
        verb=done["verb"],
        event=_event(slot, done.start("verb")),
        final="剩" in done["lead"],
        sign=-(sign_of(done["verb"]) < 0 or bool(re.fullmatch(WORK, done["verb"]))),
    )


def _ratio(slot: Slot) -> Fact | None:
    earlier = slot.before(f"(?:{SLOT}:)*$")
    if not earlier or not (earlier[0] or slot.after(f":{SLOT}")):
        return None
    if "比例尺" in slot.text:
        return Fact(Role.PARTS, tag="scale")
    listed = slot.opening(
        rf"(?P<names>{_WORDS}+?)(?:的[^与和、]{{0,3}}?|[人个棵只本]数|之){{0,2}}(?:比[是为]?|按照?)(?:{SLOT}:)*$"
    )
    names = re.split("[与和、]", slot.words(listed, "names"))
    terms = slot.text[slot.start : slot.end].count(":") + 1
    owner = names[len(earlier[0]) // 2] if len(names) == terms else ""
    return _sides(Fact(Role.PARTS, unit="份"), owner, "")
