"""What a Chinese story says about each of its quantities."""

from __future__ import annotations

import re
from dataclasses import replace

from solver.languages.zh.units import DISCRETE, UNIT
from solver.languages.zh.verbs import GAINS, LOSSES, STATES, WORK, may_gain, sign_of
from solver.story.fact import ANY, Fact, Role
from solver.story.problem import SLOT, Kind, Problem
from solver.story.slots import Slot, slots

_BREAK = re.compile(
    rf"[，。？()]|(?<!{SLOT}):|:(?!{SLOT})"
    r"|(?:(?<=[，。？])|^)(?:已知|如果|若|那么|而且?|并且?|且|则|问|但是?|其中|然后|后来|结果|于是|照这样计算)+"
)
# A verb is followed by 了, the number, or a short object: never by the rest of a noun such as 修路队.
_VERB = rf"(?P<verb>{GAINS}|{LOSSES}|{WORK}|{STATES})完?[了过]?"
_ACTION = rf"(?:{GAINS}|{LOSSES}|{STATES}|加工|生产|完成|行驶?|装|修|做)"
_ADVERBS = "(?:一共|总共|共|平均|已经?|又|再|先|还要?|只|就|正好|恰好|刚好|大?约|可以?|能|要|需|各|都|最多)*"
_WORDS = rf"[^{SLOT}]"
_UNIT = rf"(?:万?(?:{UNIT}))"
_MORE = "多|高|长|重|大|贵|快|增加|增长|增产|提高|上涨|超产|超过|涨价|提价|加价|上升"
_LESS = "少|矮|低|短|轻|小|便宜|慢|减少|减产|节约|节省|降低|下降|降价|减价|优惠|提前|缩短"
_DIRECTION = rf"(?:还要?|要|又)?(?:(?P<more>{_MORE})|{_LESS})(?P<did>{LOSSES}|{WORK})?了?约?"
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
_NO_NOUN = re.compile(
    "发现|知道|告诉|看到|觉得|打算|准备|[从比把被让说]|[到去往在][^期]|^[有和与又也]|^[前后]$|^一$"
)
_LONGEST = 12


def find_facts(problem: Problem) -> list[Fact]:
    facts: list[Fact] = []
    for slot in slots(problem, _BREAK):
        amount = _amount(slot, facts[-1] if facts else Fact())
        topic = next((f.owner or f.thing for f in reversed(facts) if f.role != Role.GAP), "")
        facts.append(
            _ratio(slot) or _comparison(slot, amount, topic) or _share(slot, topic) or _rate(slot, amount)
        )
    return facts


def _short(words: str) -> str:
    words = re.sub(f"^{_ADVERBS}(?=..)|{_ADVERBS}$", "", words.strip("、“”"))
    words = re.sub(f"(?<=.)的(?:{UNIT}数|数量|[重质]量|总数)$", "", words)
    is_a_phrase = len(words) <= _LONGEST and words not in _PRONOUNS and not _NO_NOUN.search(words)
    return words if is_a_phrase else ""


def _clause(slot: Slot) -> str:
    return re.sub("(?:[之以]?后|时)$", "", slot.typed(slot.start, slot.end))


def _tag(slot: Slot) -> str:
    found = slot.before(rf"({'|'.join(_TAGS)})(?:都|大?约)?[是为按]?$")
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
    thing = slot.words(counted, "thing")
    thing = "" if re.search("^[钱长宽高重后前时内左没未就去到给发]|[后时的每把完]", thing) else thing
    thing = re.sub("(?<=.)(?:参加.*|[上中里内])$", "", thing)
    verb, lead = said["verb"] if said else "", slot.text[slot.start : slot.position]
    if verb in ("", "有") and (behind := slot.after(rf"{_UNIT}(?P<verb>{GAINS}|{LOSSES})了?$")):
        verb = behind["verb"]  # 有18人下车
    number = slot.after(f"{_UNIT}?")
    first = slot.position - bool(slot.before("[前后另]$"))
    quote = slot.typed(first, number.end() if number else slot.position + 1) + thing
    owner = _short(re.sub(r"\d.*", "", slot.words(said, "owner")))
    thing = thing or slot.words(listed, "object") or _short(slot.words(said, "object"))
    if owner and not verb and not thing and earlier.thing and earlier.unit == slot.quantity.unit:
        owner, verb, thing = earlier.owner, earlier.verb, owner  # 有男生25人，女生23人
    is_part = slot.text.endswith("其中", 0, slot.start)
    walks_off = verb == "走" and slot.quantity.unit in tuple(DISCRETE)
    return Fact(
        Role.AMOUNT,
        unit=slot.quantity.unit,
        sign=-1 if walks_off else sign_of(verb),
        may_gain=may_gain(verb),
        tag=_tag(slot) or ("part" if is_part else "work" if re.fullmatch(WORK, verb) else ""),
        thing=thing,
        owner="" if re.search("[把用从在了比给]|超[过出]", owner) else owner,
        verb="" if verb in ("是", "为") else verb,
        quote=quote,
        clause=_clause(slot),
        whole=bool(re.search("共|全|总|[的之]和|计划|要|原|一[本条根批桶堆袋块]", lead)),
        final=bool(re.search("剩|还有|现在?有|这时|余下|找回|还差", lead)),
    )


def _rate(slot: Slot, amount: Fact) -> Fact:
    unit, _, per = amount.unit.replace("每", "/").partition("/")
    each = slot.opening(
        rf"(?P<owner>.*?)(?:平均)?每个?(?P<per>{UNIT}|[月日周])(?P<thing>{_WORDS}*?){_ADVERBS}(?:{_VERB}{_WORDS}{{0,4}})?$"
    )
    tail = "" if slot.before("每$") else "$"  # 每4人分一个足球; 5元一本
    behind = slot.after(rf"{_UNIT}{_WORDS}{{0,5}}?[一每](?P<per>{UNIT}){tail}")
    if each:
        owner = _short(re.sub("的?速度.*|以$|[，、]", "", slot.words(each, "owner")))
        thing = _short(slot.words(each, "thing"))
        return replace(
            amount, role=Role.RATE, unit=unit, per=each["per"], owner=owner, thing=thing or amount.thing
        )
    if per or behind:
        owner = re.sub("的?速度$", "", amount.owner)
        return replace(amount, role=Role.RATE, unit=unit, per=per or slot.words(behind, "per"), owner=owner)
    if slot.before("(?:单价|载重量?|限[乘坐载])[是为]?$|每[^隔]{1,8}$|各[坐装]了?$"):
        return replace(
            amount, role=Role.RATE, per=ANY, thing=re.sub("的?单价|每.*", "", amount.owner), owner=""
        )
    # 一本书5元 is a rate only beside a number of books.
    one = slot.opening(
        rf".*?(?<![第这同])一(?P<per>{UNIT})(?![间级性])(?P<thing>{_WORDS}{{0,5}}?){_ADVERBS}(?:{_VERB})?$"
    )
    if one:
        return replace(amount, per=one["per"], thing=amount.thing or slot.words(one, "thing"), owner="")
    return amount


def _sides(sense: Fact, owner: str, other: str, verb: str = "") -> Fact:
    owner, other = _short(owner), _short(other.removesuffix("的"))
    return replace(
        sense,
        owner=owner,
        other=other,
        owner_name=owner and owner + (verb or "是"),
        other_name=other and other + (verb or "是"),
    )


def _comparison(slot: Slot, amount: Fact, topic: str) -> Fact | None:
    offset = slot.opening(rf"(?P<x>.*?)(?:比|{_IS}|{_VERB})(?P<y>{_WORDS}+的{SLOT}[倍%]?){_DIRECTION}$")
    found = offset or slot.opening(rf"(?P<x>.*?)比(?P<y>.+?){_DIRECTION}$")
    found = found or slot.opening(r"(?P<x>.*?)(?=超过)(?P<more>超过)(?P<y>.+的)(?P<did>)$")
    if found:
        owner, other = slot.words(found, "x") or topic, slot.words(found, "y")
        sense = _sides(amount, owner, other, found["did"] or "")
    elif slot.is_share and (found := slot.before(rf"(?=[^多少高长重大小]){_DIRECTION}$")):
        sense = replace(amount, owner="", thing="")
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
        return replace(sense, per="年" if "年利率" in slot.text else "")
    if slot.after(rf"[倍%]?{_DIRECTION}{SLOT}"):  # 比甲的3倍少2: the multiple alone is nobody's amount
        base = slot.before(rf"(?:比|{_IS}|了)(?P<y>[^比是了]+)的$")
        return replace(_sides(sense, "", slot.words(base, "y")), tag="offset")
    if made := slot.before("(?P<x>出.|成活|合格|发芽|出勤|含.)率[是为约]*$"):
        return replace(sense, owner_name=slot.words(made, "x"), owner=slot.words(made, "x") + "的")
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
