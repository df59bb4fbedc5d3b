"""How English turns a question into the statement that answers it."""

import re

from solver.algebra.notation import number_and_unit
from solver.languages.en.verbs import ANY_FORM, BASE_FORMS, past, third_person

_STOPS = (
    "is|are|was|were|do|does|did|will|would|can|could|should|must|has|have|had|there|in|at|for|to|and|each"
)
_VERBS = "|".join(BASE_FORMS)
_AMOUNT = (
    r"how (?:many|much)(?P<degree> (?:more|fewer|less|longer|farther|further|older|taller))?"
    r"(?P<thing>(?: (?!than\b)[\w'-]+){0,4}?)(?P<than> than(?: [\w'-]+){1,4}?)?"
)
_DONE = re.compile(
    rf"(?i){_AMOUNT} (?P<helper>do|does|did|will|would|can|could|should|must) "
    r"(?P<who>(?:[\w'.-]+ ){1,5}?)"
    rf"(?P<verb>(?:(?:need|have|want) to )?(?:{_VERBS}))\b(?P<rest>.*)"
)
_PASSIVE = re.compile(rf"(?i){_AMOUNT} (?P<rest>(?:will|would|can|could|should|must) be \w+.*)")
_FOLLOWS_AN_OBJECT = re.compile(
    r"$|,| (?:\w+ly|\w+ing|in|on|at|for|from|to|into|onto|with|without|by|per|of|off|out|up|down|over|back"
    r"|during|after|before|between|under|through|across|along|around|towards?|until|as|than|if|when|while|once"
    r"|so|that|and|or|now|then|today|yesterday|tomorrow|altogether|together|all|overall|there|here|home|left"
    r"|away|just|right|wrong|again|alone|instead|first|either"
    r"|an?(?= (?:second|minute|hour|day|night|week|month|year))"
    r"|(?:each|every|this|last|next|the (?:next|first|second|third))(?=$| (?:(?:school )?\w*day|minute|hour"
    r"|night|week\w*|month|year|time|morning|afternoon|evening|season|term|summer|winter)))\b"
)
_THERE = re.compile(
    rf"(?i){_AMOUNT} (?P<be>are|were|is|was)(?P<there> there)?(?P<rest>(?(there)| (?:in|on|at|left)\b).*)"
)
_SUBJECT = re.compile(
    r"(?i)(?!.* (?:did|does|do|has|have|had|will|can|would|could) |.* (?:is|was) (?:it|he|she|\w+ly) )"
    rf"{_AMOUNT} "
    r"(?P<rest>(?:(?:are|were|is|was) (?:not )?\w+(?:ing|ed)|(?<!many )\w{3,}ed(?! \w+s\b)|got|came"
    r"|flew|went)\b.*)"
)
_NAMED = re.compile(
    r"(?i)(?:what (?P<be>is|was|are|were)|find|calculate) (?P<who>(?:the|his|her|their|its|\w+['’]s) .+)"
)
_TAKES = re.compile(
    r"(?i)how (?:long|much time|many \w+) (?P<helper>does|did|will|would|should) it take"
    r"(?P<taker> (?!to\b|for\b|if\b|when\b)(?:(?:the|his|her) )?\w+(?: and \w+)?)?"
    r"(?P<rest>(?: (?:to|for|if|when|working|together)\b.*)?)"
)
_COMPARED = re.compile(
    r"(?i)how much (?P<way>\w+er) (?P<be>is|was|are|were) (?!it (?!than))(?P<who>.+?) than (?P<other>.+)"
)
_ORDERS = "find|calculate|determine|work out|approximate|estimate"
_WILL_BE = re.compile(r"(?i)what (?P<helper>will|would) (?P<who>.+?) (?P<verb>be|cost)(?P<rest>(?: .*)?)")
_LASTS = re.compile(
    r"(?i)how long (?P<be>is|was|are|were) (?P<who>.+?) (?P<state>open|closed|away|asleep|awake|out|gone)"
    r"(?P<rest>(?: (?:each|every|on|in|that) .*)?)(?: for)?"
)
_MEASURED = re.compile(
    r"(?i)how (?P<way>old|tall|long|wide|deep|high) (?P<be>is|was) (?!(?:he|she|it) (?!now$))"
    r"(?P<who>.+?)(?P<rest> now)?"
)


def plain_question(question: str) -> str:
    asking = re.search(r"(?i)\b(?:(?:by )?how|what|find|calculate)\b.*", question)
    has_a_lead = re.match(
        r"(?i)if|then|and|so|in total|in all|.*\d (?-i:Find|What|How)\b|[^,]*, find ", question
    )
    core = asking[0] if asking and has_a_lead else question
    return core[:1].upper() + core[1:]


def rest_of_question(question: str, following: str) -> str:
    """An English question runs to the end of its sentence."""
    return ""


def statement(question: str, answer: str) -> str:
    question = re.sub(r", in [a-z ]+,", "", question)  # the answer has its unit
    if found := _COMPARED.fullmatch(question):
        return f"{found['who']} {found['be']} {answer} {found['way']} than {found['other']}"
    if found := re.fullmatch(r"(?i)how much (\w+) ((?:is|was) left\b.*)", question):
        return f"{answer}{f' of {found[1]}' * (found[1] != 'money')} {found[2]}"
    if found := _TAKES.fullmatch(question):
        takes = {"does": "takes", "did": "took"}.get(found["helper"], f"{found['helper']} take")
        return f"it {takes}{found['taker'] or ''} {answer}{found['rest']}"
    if (found := _WILL_BE.fullmatch(question)) and not re.search(r"\b(?:if|when|to$)\b", found["who"]):
        if found["verb"] == "cost" and found["rest"].startswith(" be"):  # the total cost
            return f"{found['who']} cost {found['helper']} be {answer}{found['rest'][3:]}"
        return f"{found['who']} {found['helper']} {found['verb']} {answer}{found['rest']}"
    if found := _PASSIVE.fullmatch(question):
        return f"{_amount(found, answer)} {found['rest']}"
    if found := _DONE.fullmatch(question):
        return _done(found, answer)
    if found := _THERE.fullmatch(question):
        be = (
            {"are": "is", "were": "was"}.get(found["be"], found["be"])
            if number_and_unit(answer)[0] == "1"
            else found["be"]
        )
        return f"there {be} {_amount(found, answer)}{found['rest']}"
    if (found := _SUBJECT.fullmatch(question)) and number_and_unit(answer)[0] != "1":
        return f"{_amount(found, answer)} {found['rest']}"
    if found := _LASTS.fullmatch(question):
        return f"{found['who']} {found['be']} {found['state']} for {answer}{found['rest']}"
    if (found := _MEASURED.fullmatch(question)) and not re.search(r" (?:at|in|on|after) ", found["who"]):
        way = f" {found['way'].lower()}" * (" " in answer)
        return f"{found['who']} {found['be']} {answer}{way}{found['rest'] or ''}"
    if found := re.fullmatch(
        r"(?i)how much (is|was) ((?:the|his|her|their) (?:\w+ )?(?:cost|price|tax|tip|bill|discount).*)",
        question,
    ):
        return f"{found[2]} {found[1]} {answer}"
    has_a_tail = re.match(r"(?i)(?:find|what is) .*(?: (?:with|whose|if|given)[: ]|: )", question)
    if (has_a_tail or (is_order(question) and not _NAMED.match(question))) and (named := goal(question)):
        return f"{named} is {answer}"
    found = _NAMED.fullmatch(question)
    plain = found and not re.search(r"\b(?:if|when|worth)\b|, (?![$£€−-]?\d)", found["who"])
    if found and re.match(r"the (?:\w+ )?number of", found["who"]):
        answer = number_and_unit(answer)[0]
    return f"{found['who']} {found['be'] or 'is'} {answer}" if found and plain else ""


def _done(found: re.Match[str], answer: str) -> str:
    """Return the answer as the verb's object, or nothing where the verb already has one."""
    if re.search(r"\d", found["thing"]) or found["who"].endswith(" to "):
        return ""
    helper, (verb, _, infinitive) = found["helper"].lower(), found["verb"].lower().partition(" ")
    forms = {"do": verb, "does": third_person(verb), "did": past(verb)}
    said = f"{found['who']}{forms.get(helper, f'{helper} {verb}')} {infinitive}".strip()
    dangling = re.match(r"(?: up)? (?:with|for|to|on|in|from)(?= altogether$| in all$|$)", found["rest"])
    if verb in ("take", "cost", "pay", "owe", "charge", "give"):  # "they cost Lydia $43"
        dangling = dangling or re.match(r" (?:him|her(?= to\b|$)|them|us|me|you|[A-Z]\w+)\b", found["rest"])
    cut = dangling.end() if dangling else 0
    amount, rest = _amount(found, answer), found["rest"]
    if _FOLLOWS_AN_OBJECT.match(rest[cut:]):
        return f"{said}{rest[:cut]} {amount}{rest[cut:]}"
    purpose = f" {infinitive}"  # "she needs 7 boxes to hold every egg"
    return f"{said.removesuffix(purpose)} {amount}{purpose}{rest}" if verb == "need" and infinitive else ""


def _amount(found: re.Match[str], answer: str) -> str:
    number, unit = number_and_unit(answer)
    degree, thing, than = found["degree"] or "", found["thing"], found["than"] or ""
    counted = found[0].lower().startswith("how many") or (unit and unit in thing)
    if counted and thing and number != "1" and "$" not in number:
        return f"{number}{degree}{thing}{than}"
    material = (
        f" of{thing.removeprefix(' of')}"
        if unit and thing.strip() not in ("", "money", "time", "change") and number != "1"
        else ""
    )
    return f"{answer}{degree}{material}{than}"


def verdict(question: str, holds: bool) -> str:
    return "Yes" if holds else "No"


def choice(question: str, party: str) -> str:
    asks = re.fullmatch(
        rf"(?i)(?:who|which(?: (?!of\b|should\b|would\b|does\b|did\b)\w+){{0,2}}?) "
        rf"((?:will|{ANY_FORM}|offers|\w{{3,}}ed)\b(?! (?:is|was|has)\b)"
        r"(?! (?:he|she|they|you|it|the \w+ \w+ed)\b)[^,:]*?)(?:[,:] .* or .*)?",
        question,
    )
    is_a_clause = re.search(r"\d", party) and re.search(rf"\b(?:{ANY_FORM}|offers)\b", party)
    is_a_subject = not is_a_clause and not re.match("with|on ", party)
    return f"{party} {asks[1]}" if asks and " or " not in asks[1] and is_a_subject else party


_COUNTED = re.compile(
    rf"(?i)how (?P<way>many|much) (?!more\b|fewer\b|less\b|of each\b)(?P<thing>(?:(?!"
    rf"(?:{_STOPS})\b)[\w$.'’%/-]+ ?){{1,5}})"
    rf"(?:\b(?:{_STOPS})\b.*?(?P<each> (?:for each|per) .*)?)?"
)


_GOALS = {
    r"how long .*\btake|how much time": "the time that it takes",
    "how far": "the distance",
    "how fast": "the speed",
}


def goal(question: str) -> str:
    if found := re.fullmatch(rf"(?i)(?:what (?:is|was|are|were|will be)|{_ORDERS}) (.+)", question):
        phrase = re.split(
            r": |, (?!(?:and )?[$£€−-]?\d)| (?:if|when|given|with|whose|that has)[: ]", found[1]
        )[0]
        return phrase if re.match(r"(?i)(?:the|his|her|their|its|\w+['’]s) ", phrase) else ""
    if found := re.fullmatch(r"(?i)how old (?:is|was) ((?:(?:the|his|her) )?\w+)(?: now)?", question):
        return f"{found[1]}'s age"
    if named := next((name for opening, name in _GOALS.items() if re.match(f"(?i){opening}", question)), ""):
        return named
    found = _COUNTED.fullmatch(question[max(0, question.lower().find("how m")) :])
    if found is None:
        return ""
    measure = "number" if found["way"] == "many" else "amount"
    return f"the {measure} of {found['thing'].strip()}{found['each'] or ''}"


def part_goal(part: str, counts: bool) -> str:
    if re.match(r"(?i)(?:the|his|her|their|its|how) |\w+['’]s? ", part) and not counts:
        return part
    return f"the number of {part}" if counts else part if part[0].isupper() else f"the {part}"


def is_order(question: str) -> bool:
    return bool(re.match(f"(?i){_ORDERS}", question))
