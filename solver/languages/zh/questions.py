"""How Chinese asks a question, and the question words that ask nothing."""

import re

from solver.languages.zh.asked_unit import asked_unit as asked_unit
from solver.languages.zh.units import is_counted, unit_at
from solver.story.spans import Rule, rule

_CLAUSE = r"(?:[^,，。?;.]|\.\d)*"
_NO_AMOUNT = f"(?!{_CLAUSE}(?:多少|几))"
_COMPARATIVE = (
    "(?:[多少快慢大小高低长短远近重轻贵省先早晚好强准甜咸浓赢胜更最较厚深宽矮输后选]|便宜|[合划]算|[优实]惠|合适"
    "|拥挤)"
)
_COURTESY = re.compile("你们?(?:能|会|知道|可以|愿意)|知道吗|是不是很")
ASKS = re.compile(
    "[百几]分之(?:几|多少)|几比几|多少:多少|几[时点]几分|多少|(?<![十好这那茶])几(?![何乎十百])|多[长远高重大深宽久厚]"
    "|(?<![要需追供请两])求|(?<=[请试])(?:求|计?算)出?(?![一算,，:])|什么(?:时[候间刻]|数)"
    f"|(?P<which>谁|哪|(?:怎样|怎么|如何)(?![租派安运分])|还是(?=[^。]*[?]))(?={_CLAUSE}{_COMPARATIVE}){_NO_AMOUNT}"
    f"|(?P<yes_no>吗|(?<=了)没有?(?=[?])|(?:能否|是否|(?P<verb>[够能是对会行来可])不(?P=verb)|有没有){_NO_AMOUNT})"
)
CLAUSE_END = re.compile(
    r"(?!(?<=\d)[,，][\d.]+(?:[,，、和]\d|的\w{1,3}数))"  # the commas of 12，15，9的平均数 end nothing
    r"(?:[。?;!]|(?<![a-z])[,，]|[,，](?![a-z][两三和与、,，])|\.(?!\d)|(?<=[\u4e00-\u9fff])\.|$)"
)
ORDER = re.compile(
    r"(?<=[,，。.;])[^,，。.;?]{0,6}(?:算一算|估计|写出|(?=把.*化成))[^,，。.;?\d]{2,}(?=[。.?]?$)"
)
FOR_ONE: tuple[Rule, ...] = (rule("(?:分别|各)(?=[是为有]|等于|多少)", ""),)
LIKEWISE = re.compile(r"\? ?((?:那么?)?[^,，。;?]{1,8}呢)(?=\?|$)")  # 小明有几个？小红呢？
_HOW_MANY = ("多少", "几")
_VAGUE = re.compile(
    r"(?:[前后]|[余下]的?)几[天个周年次]|另外?几|了几\w{1,2}后|[不无][论管]多少|按\w{1,3}多少"
)
_ABOUT_THE_WORKING = re.compile(r"\(?(?:\w{0,6}[列算]式\w{0,4}:?多少|多少|列方程求解\)?)")
_PER_THING = "速度|单价|价格|售价|进价|年龄|人数|个数|数量"
_SEVERAL = re.compile(
    # 各买一件要多少元 is one sum.
    r"(?:各|分别)(?!项|[个数]?位|[买坐取选][\d一两二三四五六七八九十各]|.*[共总])"
    r"|(?:求.*|这)(?<!第)[两三23](?!位)个?\w{0,3}数(?:是多少)?$"
    r"|求[^的]+[和与、][^的两]+$|求.*的\w{1,3}[和与、]\w{1,3}$"
    rf"|求.*(?:(?<!参)[和与、]|两[人车种])[^的]*的(?:{_PER_THING}|度数)$"
)
_LIST = re.compile(r"^(?:请问|问|求|那么|则|其中)?:?(?:.*?(?:中|里|买了|的(?=[长宽]和)))?(.+?)(?:各|分别)")
_FIND_BOTH = re.compile(rf"求([^的]+[和与、][^的]+?)(?:的(?:{_PER_THING}|度数))?")
_AFTER_NAMES = re.compile(r"(?<=[甲乙丙丁])[两三四]\w{1,3}$")  # 甲、乙两车
# Two names with nothing between them; the last form is 男生女生.
_RUN_TOGETHER = re.compile(r"甲乙|鸡兔|兔鸡|龟鹤|男女|父子|母女|师徒|长宽|[^两每](\w)[^两每]\1")
_LONGEST_NAME = 8


def main_word(ask: re.Match[str]) -> re.Match[str]:
    """In 求…是多少米, the later word carries the unit."""
    return (ask[0] == "求" and ASKS.search(ask.string, ask.end(), clause_end(ask))) or ask


def clause_end(ask: re.Match[str]) -> int:
    """A clause ends at the next stop, or where a second question follows with none: 装几盒还剩几个."""
    text = ask.string
    stop = CLAUSE_END.search(text, ask.end())
    end = stop.start() if stop else len(text)
    if unit := unit_after(ask):
        after = ask.end() + len(unit)
        return after if re.search("[^多少几]{2}(?:多少|几)", text[after:end]) else end
    return end


def asking_start(ask: re.Match[str], clause_start: int) -> int:
    return clause_start


def is_statement(ask: re.Match[str], end: int) -> bool:
    """几个人合买一件礼物 asks nothing."""
    text, rest = ask.string, ask.string[end:]
    if ask["yes_no"]:
        clause = re.split("[。?]", text[:end])[-1]
        return not re.match(r"[?。.(]|$|[,，](?:为什么|如|若|还|请|并)", rest) or bool(
            _COURTESY.search(clause)
        )
    if ask["which"]:
        return "?" not in rest.partition("。")[0] and bool(re.search(r"\d", rest))
    if rest.startswith("?") or not ASKS.search(rest):
        return False
    if any(vague.start() <= ask.start() < vague.end() for vague in _VAGUE.finditer(text)):
        return True
    return ask[0] == "几" and bool(re.search(r"\d", rest)) and not re.match("[,，]还?[剩余](?!下的)", rest)


def only_restates(clause: str) -> bool:
    """After a real question, 列式是多少 and an empty bracket want the same answer."""
    return _ABOUT_THE_WORKING.fullmatch(clause) is not None


def unit_after(ask: re.Match[str]) -> str | None:
    return unit_at(ask.string, ask.end()) if ask[0] in _HOW_MANY else None


def asks_a_count(ask: re.Match[str], unit: str) -> bool:
    return is_counted(unit)


def asks_for_several(question: str, story: str) -> bool:
    return _SEVERAL.search(question) is not None


def listed_names(question: str) -> list[str]:
    listed = _LIST.search(question) or _FIND_BOTH.fullmatch(question)
    names = re.split("[和与、及]", _AFTER_NAMES.sub("", listed[1])) if listed else []
    if len(names) == 1 and _RUN_TOGETHER.fullmatch(names[0]):
        middle = len(names[0]) // 2
        names = [names[0][:middle], names[0][middle:]]
    return names if all(0 < len(name) <= _LONGEST_NAME for name in names) else []
