"""Tell a question that wants a value for each of several things from one that only sounds so."""

import re

from solver.story.problem import Language

_PER_THING = "速度|单价|价格|售价|进价|年龄|人数|个数|数量"
_SEVERAL = {
    "zh": re.compile(
        # 各买一件要多少元 is one sum.
        r"(?:各|分别)(?!项|[个数]?位|[买坐取选][\d一两二三四五六七八九十各]|.*[共总])"
        r"|(?:求.*|这)(?<!第)[两三23](?!位)个?\w{0,3}数(?:是多少)?$"
        r"|求[^的]+[和与、][^的两]+$|求.*的\w{1,3}[和与、]\w{1,3}$"
        rf"|求.*(?:(?<!参)[和与、]|两[人车种])[^的]*的(?:{_PER_THING})$"
    ),
    "en": re.compile(
        r"\b(?:(?:many|much) (?:\w+ )?of each|(?<!one )of each\W*$|each (?:type|kind|rate|number|account)"
        r"|find both|both numbers|find (?:the values? of )?(?:two|three) (?:\w+ )?(?:numbers|integers)"
        r"|(?:measures|lengths) of (?:both|all|the)|find each (?:angle|side)"
        r"|find (?:his|her|its|their) \w+ and \w+(?: speeds| rates)?\W*$|find \w+'s \w+ and (?:\w+ )?\w+'s"
        r"|and \w+ each|how old (?:(?:are|were) (?!the twins)|will .* and)"
        r"|what (?:are|were)(?!.* (?:worth|altogether|total|average|odds|combined|chances)\b"
        r"|.* (?:savings|takings|earnings|sales)\b)"
        r"|(?:find|are|determine|calculate|list|give) (?:the|their|its|these|those|all) "
        r"(?:(?!of |between )\w+ ){0,3}?(?:numbers|integers|ages|dimensions|speeds|angles|sides|lengths)"
        r"|(?:speed|rate) (?:\w+ ){1,6}and (?:the|his|her|its) (?:speed|rate)"
        r"|(?:find|what is) the (?!sum|total|combined|difference|distance|product|average|mean|ratio|quotient"
        r"|greatest|least|area of a|volume of a)\w+(?: \w+){0,7} and (?:the|of the|width|length|height))\b"
    ),
}
_EACH = re.compile(r"\b(?:(?:is|are|was|at|in) each(?: now)?|each (?:have|get|collect|receive))\W*$")
_SHARING = re.compile(
    r"\b(?:equal|even|fair)ly\b|\bequal (?!to)|same (?:number|amount)|\b(?:shar|split|divid)"
)
_UNEQUAL = re.compile(r"\bratio\b|\bthan\b|\btwice\b|\btimes\b|\d ?: ?\d")


def asks_for_several(question: str, story: str, lang: Language) -> bool:
    """Both are normal text. "How many does each get?" has one answer where the shares are alike."""
    if lang == "en" and _EACH.search(question):
        return bool(_UNEQUAL.search(story)) or not _SHARING.search(story)
    return _SEVERAL[lang].search(question) is not None
