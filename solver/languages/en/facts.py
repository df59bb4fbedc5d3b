"""What an English story says about each of its quantities."""

from __future__ import annotations

import re
from dataclasses import replace

from solver.languages.en.units import is_measure
from solver.languages.en.verbs import ANY_FORM, STATIVE, may_gain, sign_of
from solver.languages.en.words import plural, possessive
from solver.story.fact import ANY, Fact, Role
from solver.story.problem import SLOT, Problem
from solver.story.slots import Slot, slots
from solver.units.table import is_money

_PRONOUN = "he|she|they|it|we|you|i"
_BREAK = re.compile(
    r"(?:(?:(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)[.?;,] ?|(?<=[a-z]): |^| (?=(?:but|then|if|while|when"
    r"|how|where|so)\b)"
    rf"| (?=and (?:then |(?:(?:his|her|the) )?(?:[a-z]+ )?(?:{ANY_FORM})\b)))"
    r"(?:(?:and|but|then|if|while|when|where|so|later|also|next|finally|afterwards?|suppose)\b ?)*)"
)
_STOP = (
    rf"(?:{ANY_FORM}|{_PRONOUN}|and|or|than|in|on|at|for|from|to|into|with|by|per|each|every|an?|the|that|who"
    r"|now|more|total|altogether|today|yesterday|this|last|his|her|their|them|of|as|before|after|during"
    r"|long|wide|high|tall|old|initially|left|away|equally|together|already|can|could|will|would|didn't)\b"
)
_NOUNS = rf"(?:(?!{_STOP})[a-z'-]+\b ?){{1,3}}"
_PHRASE = rf"(?:(?:the|his|her|their|its|an?|each) )?(?:{_PRONOUN}|him|her|them|{_NOUNS})\b"
_HELPERS = r"(?:(?:will|can|could|would|has|had|have|also|then|still|only|already|now|just|\w+s? to) )*"
_MORE = "more|longer|taller|older|heavier|farther|further|higher|faster|greater|larger|bigger|wider|deeper"
_LESS = "fewer|less|lesser|shorter|younger|lighter|lower|slower|smaller|cheaper"
_MEASURED = {
    "age": "older younger old", "height": "taller tall higher high", "weight": "heavier lighter heavy",
    "speed": "faster slower fast", "price": "cheaper expensive", "length": "longer long",
    "width": "wider wide",
}  # fmt: skip
_TAGS = {
    "radius": "radius", "diameter": "diameter", "perimeter": "perimeter", "circumference": "perimeter",
    "area": "area", "volume": "volume", "edge": "edge", "side": "side", "base": "base", "length": "length",
    "long": "length", "width": "width", "wide": "width", "height": "height", "high": "height",
    "tall": "height", "deep": "height", "across": "diameter", "interest": "interest", "tax": "tax",
}  # fmt: skip
_SAME_THINGS = r" (?:of (?:them|these|those)|more|left|today|yesterday|away)\b|$"
_SUBJECT_FORM = {"him": "he", "her": "she", "them": "they"}


def find_facts(problem: Problem) -> list[Fact]:
    facts: list[Fact] = []
    actor = Fact()
    for slot in slots(problem, _BREAK):
        opens_sentence = not re.search(r"[^.?]$", slot.text[: slot.start].strip())
        amount = _amount(slot, Fact() if opens_sentence else actor)
        if not amount.unit and not slot.is_share and slot.after(_SAME_THINGS):
            amount = replace(amount, unit=actor.unit)
        actor = amount
        facts.append(_ratio(slot) or _comparison(slot, amount) or _share(slot, amount) or _rate(slot, amount))
    return facts


def _inside_a_sentence(words: str, story: str) -> str:
    """A sentence's capital is dropped from common words and kept on names."""
    first = words.partition(" ")[0]
    common = (
        r"(?:the|an?|each|every|his|her|their|there|he|she|they|it|we|you|on|in|at|during|after|last|this)$"
        "|(?:one|another)$"
    )
    is_common = re.match(common, first.lower()) or re.search(rf"\b{re.escape(first.lower())}\b", story)
    return words[0].lower() + words[1:] if words and is_common else words


def _words(slot: Slot, found: re.Match[str] | None, group: str) -> str:
    return _inside_a_sentence(slot.words(found, group), slot.problem.text)


def _amount(slot: Slot, earlier: Fact) -> Fact:
    """`earlier` lends its subject and verb to "and bought 3 more" and to the later items of a list."""
    said = slot.opening(
        rf"(?P<owner>.*?) ?\b{_HELPERS}(?P<verb>{ANY_FORM})\b(?P<rest>(?:(?!\b(?:has|had)\b).)*)$"
    )
    counted = slot.after(
        rf"%? ?(?:(?:more|new|extra|other|additional|fewer|less) )?(?P<thing>{_NOUNS}(?:of {_NOUNS})?)?"
    )
    behind = slot.after(rf"[^{SLOT}]*?\b(?P<verb>{ANY_FORM})\b(?P<rest>.*)")
    there = bool(said and said["owner"].endswith("there"))
    acting = said or behind
    verb = acting["verb"] if acting else earlier.verb
    owner = "" if there else _subject(_words(slot, said, "owner"))
    own = slot.after(rf"[^{SLOT}]*?(?= and .*{SLOT})")  # not the later items of a list
    clause = _inside_a_sentence(slot.typed(slot.start, own.end() if own else slot.end), slot.problem.text)
    clause = "" if slot.before(SLOT) else re.sub(r"\b(?:already|now|then|also) ", "", clause)
    if said and not said["owner"]:
        owner, clause = earlier.owner, earlier.owner and clause and f"{earlier.owner} {clause}"
    elif not acting:
        owner, clause = earlier.owner, ""
    place = slot.after(
        rf"[^{SLOT}]*?\b(?P<place>(?:in|on|at|for|during) (?!all|total|each|it\b|them){_PHRASE}"
        r"|today|yesterday|(?:this|last|the next) \w+)"
    )
    tag = slot.after(r" ?\w* (long|wide|high|tall|deep|across(?! (?:the|an?)\b))\b") or slot.before(
        rf"\b({'|'.join(_TAGS)})s?\b(?:(?!\b(?:and|with)\b)[^{SLOT}])*$"
    )
    if bases := slot.before(rf"\bbases\b[^{SLOT}]*(?P<second>{SLOT}[^{SLOT}]{{0,14}} and )?$"):
        shape = "bottom" if bases["second"] else "top"
    else:
        shape = _TAGS[tag[1]] if tag else ""
    if shape in ("side", "length") and re.search(r"\bcube\b", slot.text):
        shape = "edge"
    thing = re.sub(r"^-.*|(?<=s) (?:\w+ed|against)$", "", slot.words(counted, "thing").strip())
    whole_clause = slot.text[slot.start : slot.end]
    return Fact(
        Role.AMOUNT,
        unit=_unit(slot, thing),
        sign=_sign(verb, acting["rest"] if acting else ""),
        may_gain=may_gain(verb),
        tag=shape or ("" if not verb or verb in STATIVE or (verb == "find" and not owner) else "work"),
        thing="" if is_money(slot.quantity.unit) else thing,
        owner=owner,
        place=slot.words(place, "place").strip(),
        verb=verb,
        quote=f"{slot.quantity.text} {thing or slot.quantity.unit}"
        if thing or (slot.after(rf" {re.escape(slot.quantity.unit)}\b") and slot.quantity.unit)
        else "",
        clause=clause,
        event="" if re.match(r"(?:after|before|during|on|in|at|by|for)\b", clause) else clause,
        whole=bool(
            re.search(r"\b(?:total|altogether|together|in all|needs?|needed|wants?|calls)\b", whole_clause)
        ),
        final=bool(
            re.search(
                r"\b(?:now|still|remain\w*|ended)\b|\b(?:ha[sd]|have|are|were)\b.* left",
                "" if slot.before(r"ing \$? ?$") else whole_clause,
            )
        ),
    )


def _unit(slot: Slot, thing: str) -> str:
    """In the plural: 1 box, or 6 giant stuffed bears."""
    unit, head = slot.quantity.unit, thing.lower().partition(" of ")[0]
    if is_measure(unit) or is_money(unit) or not unit:
        return plural(unit) if " " not in unit and len(unit) > 3 and unit.isalpha() else unit
    return head if head.startswith(unit) and head.endswith("s") else plural(unit)


def _subject(words: str) -> str:
    """ "last week Fred" is Fred."""
    if re.match(r"(?i)(?:in|on|at|during|after|before|last|this|over|for|yesterday|today|now)\b", words):
        last = re.search(rf"\b(?:{_PRONOUN}|(?!\w+day)[A-Z]\w+|(?:the|his|her) \w+)$", words)
        return last[0] if last and last.start() > 3 else ""
    return (
        words
        if len(words.split()) <= (6 if re.search(" of |['’]s ", words) else 4) and not re.search(r"\d", words)
        else ""
    )


def _sign(verb: str, rest: str) -> int:
    if verb in ("gave", "gives", "lent", "sent") and re.match(
        rf" (?:him|them|her) \$? ?(?:another |{SLOT}|$)", rest
    ):
        return 1
    return sign_of(verb, rest)


def _unit_and_per(unit: str) -> list[str]:
    return re.split(" per | an |/", {"mph": "miles/hour"}.get(unit, unit))


def _rate(slot: Slot, amount: Fact) -> Fact:
    unit, *per = _unit_and_per(amount.unit)
    each = (
        slot.after(
            rf"[^{SLOT}]{{0,30}}?\b(?:per|each(?! other\b)|every|apiece|an?"
            r"(?= (?:hour|day|week|month|year|minute|pound)))\b"
            rf"(?! of the {SLOT}) ?(?P<per>{_NOUNS})?"
        )
        or slot.before(
            rf"\b(?:each(?! other\b)|every|per) (?!and )(?:of (?:the|his|her) )?(?P<per>{_NOUNS})?"
            rf"[^{SLOT}]*(?:{SLOT}[^{SLOT}]* and )?$"
        )
        or slot.before(r"\b(?P<per>groups|rows|packs|bags|boxes|teams|piles|sets|stacks|packages) of $")
        or slot.after(rf" dollar (?P<per>{_NOUNS})")
        or slot.after(rf"[^{SLOT}]*\beach(?P<per>) of the {SLOT}")
    )
    if per or each:
        named = per[0] if per else slot.words(each, "per").strip().lower()
        return replace(amount, role=Role.RATE, unit=unit, per=named if named not in ("", "one") else ANY)
    one = slot.opening(
        rf"(?:an?|one|{SLOT}) (?P<per>{_NOUNS})(?:of {_NOUNS})?"
        r"(?:costs?|holds?|weighs?|ha[sd]|takes?|contains?|provides?) \$? ?$"
    )
    one = one or slot.after(rf" {_NOUNS}(?:on|in|to) an? (?P<per>{_NOUNS})$")
    return replace(amount, per=slot.words(one, "per").strip().lower()) if one else amount


def _goal(party: str, amount: Fact, unit: str, adjective: str) -> str:
    """One side of a comparison as a goal: "how many apples Tom has", "the age of his father"."""
    party = re.sub(r" that \w+$", "", _SUBJECT_FORM.get(party, party))
    measured = next((noun for noun, words in _MEASURED.items() if adjective in words.split()), "")
    measured = measured or ("price" if amount.verb.startswith("cost") else "")
    if not party or re.match(rf"the \w+ of |(?:\w+ ){{0,2}}\w+(?:['’]s|s['’]) \w|its {measured}\b", party):
        return party
    if re.search(f"['’]s |\\b{measured or SLOT}\\b|^the$", party):
        return party if re.fullmatch(rf"(?:the|his|her) (?:\w+ )?{measured}", party) else ""
    if amount.verb in ("is", "are", "was", "were") or measured in ("price", "speed"):
        if not measured or re.fullmatch(_PRONOUN, party):
            return ""
        is_person = re.fullmatch(r"[A-Z]\w+|(?:his|her) .*", party) and measured != "price"
        return f"{possessive(party)} {measured}" if is_person else f"the {measured} of {party}"
    how = "how much money" if is_money(unit) else f"how many {unit}" if unit else "how much"
    return f"{how} {party} {amount.verb}" if amount.verb else ""


def _comparison(slot: Slot, amount: Fact) -> Fact | None:
    times = slot.after(
        rf"%? ?(?:times )?(?:as (?P<way>\w+)) ?(?P<what>{_NOUNS})?[^{SLOT}]*?\bas (?P<y>{_PHRASE})"
    )
    found = times or slot.after(
        rf"%? ?(?P<times>times )?(?:{_NOUNS}(?:(?:per|an) hour )?)??(?P<way>{_MORE}|{_LESS})\b ?"
        rf"(?P<what>{_NOUNS}(?:of {_NOUNS})?)?"
        rf"[^{SLOT}]*?\bthan (?P<y>{SLOT}|(?:the number of )?{_PHRASE})"
    )
    if found is None:
        return None
    what, other = slot.words(found, "what").strip(), _words(slot, found, "y").strip()
    multiplies = bool(times or found["times"])
    unit, *per = [what] if multiplies else _unit_and_per(amount.unit)
    amount = replace(amount, per=per[0]) if per else amount
    role = Role.SHARE if multiplies else Role.CHANGE if slot.is_share else Role.GAP
    sign = 0 if multiplies else -1 if re.fullmatch(_LESS, found["way"]) else 1
    sense = replace(amount, role=role, sign=sign, form=slot.form, tag="", unit="" if multiplies else unit)
    if found["y"] == SLOT:  # 3 more than twice as many
        return replace(sense, tag="offset", owner_name=_goal(amount.owner, amount, unit, found["way"]))
    is_name = other.capitalize() in slot.problem.text and not other.endswith("s")
    if (
        what
        and re.fullmatch(r"[a-z ]+", other)
        and not is_name
        and not re.match(f"(?:{_PRONOUN}|the|his|her|him|them|an?)\\b", other)
    ):
        names = {"owner_name": f"the number of {what}", "other_name": f"the number of {other}"}
        return replace(sense, owner=what, other=other, **names)  # type: ignore[arg-type]
    offset = multiplies and slot.before(r"\bthan $")
    return replace(
        sense,
        tag="offset" if offset else "",
        owner="" if offset else amount.owner,
        other=other,
        owner_name="" if offset else _goal(amount.owner, amount, unit, found["way"]),
        other_name=_goal(other, amount, unit, found["way"]),
    )


def _share(slot: Slot, amount: Fact) -> Fact | None:
    times = slot.after(rf" times (?P<y>{_PHRASE}(?:of {_PHRASE})?)")
    if not slot.is_share and not times:
        return None
    clause = slot.text[slot.start : slot.end]
    sense = Fact(Role.SHARE, form=slot.form, quote=slot.quantity.text, clause=amount.clause, verb=amount.verb)
    sense = replace(sense, event=amount.event)
    if times:
        other = _words(slot, times, "y").strip()
        owner = amount.owner if amount.verb in ("is", "was") and not slot.before("than $") else ""
        return replace(sense, owner=owner, other=other, owner_name=owner, other_name=other)
    if special := re.search(r"\b(interest|tax|tip|commission)\b", clause):
        periods = {"year": "annu|(?:per|a) year", "month": "monthly interest|(?:per|a) month"}
        per = next((per for per, said in periods.items() if re.search(said, clause)), "")
        return replace(sense, tag=special[1], per=per)
    if re.search(r"\b(?:off|discount\w*|reduc\w+|decreas\w+|marked down|drop\w*|f[ae]ll\w*)\b", clause):
        return replace(sense, role=Role.CHANGE, sign=-1)
    if re.search(r"\b(?:increas\w+|raise\w*|rose|rises?|mark(?:ed |s )?up|grew|went up)\b", clause):
        return replace(sense, role=Role.CHANGE, sign=1)
    base = slot.after(rf"%? of (?P<y>{_PHRASE}) ?(?P<rest>[^{SLOT}]*)$")
    other = _words(slot, base, "y").strip()
    if base and base["rest"] and not slot.before(rf"\b(?:{ANY_FORM})\b"):  # 20% of the pupils are girls
        owner = f"those that {slot.words(base, 'rest')}"
        return replace(sense, owner=owner, owner_name=f"how many {slot.words(base, 'rest')}", other=other)
    if amount.owner and amount.verb not in STATIVE and slot.form != "multiple":
        goal = f"how much {amount.owner} {amount.verb} {slot.words(base, 'rest')}".strip()
        return replace(sense, owner_name=goal, other=other, sign=-1 if amount.sign <= 0 else 0)
    return replace(sense, other=other)


def _ratio(slot: Slot) -> Fact | None:
    to = "(?: ?: ?| to )" if slot.before(r"\bratio\b") else " ?: ?"
    earlier = slot.before(f"(?:{SLOT}{to})*$")
    if not earlier or not (earlier[0] or slot.after(f"{to}{SLOT}")):
        return None
    listed = slot.before(rf"ratio of (?P<a>{_NOUNS})to (?P<b>{_NOUNS})")
    owner = slot.words(listed, "b" if earlier[0] else "a").strip()
    return Fact(Role.PARTS, unit="parts", owner=owner, owner_name=owner and f"the number of {owner}")
