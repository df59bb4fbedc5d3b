"""English nouns, and the words that name a party to a story."""

import re

from solver.languages.en.verbs import ANY_FORM
from solver.story.problem import SLOT
from solver.story.spans import Span

COUNTS_BY_NOUN = True
HOURS = "hours"
YEARS = "years"
UNIT_OF_CUTS = ""
_PRONOUNS = frozenset(["he", "she", "they", "it", "we", "you", "i"])
_OPENING = r" ?(?:(?:and|or|but|while|whereas|if|at|in|on|with|from|by|for|of|under|using|either|then) )*"
_VERB = rf"(?:{ANY_FORM}|can|could|will|would|may|offers?|rents?|covers?|rose|fell|grew|\w{{3,}}ed)\b"
_SUBJECT = re.compile(
    rf"{_OPENING}(?P<name>(?>(?:the|an?|{SLOT}) )?[a-z][a-z.'-]*(?: [a-z\d][a-z\d.'-]*| {SLOT}(?="
    rf" {_VERB})){{0,3}}?)"
    rf"(?:(?P<verb> {_VERB}|(?<!'s) \w{{2,}}[^s']s(?= (?:the |an? |[$£€]?{SLOT})))"
    rf"| (?:for|at|with|in|on|is|that|which|an?(?= (?!{_VERB}|\w+s\b)[a-z])"
    r"|the|there|it|he|she|they)\b| ?[$£€]?$)"
)
_NAMES_NOBODY = re.compile(
    r"(?:he|she|they|it|we|you|i|there|each|every|an?|the|at|in|on|for|or|and|one|plus)$|each "
)
# Such an opening or ending shows that a pattern has caught a piece of a clause, and no noun.
_NO_PARTY = re.compile(
    r"^\W|^(?:is|are|was|were|and|but|than|to)\b|\b(?:the|an?|and|or|of|to|than|that|against|with)$"
    r"|^the (?:(?!of )[a-z]+ )+[A-Z]\w+['’]s |^those that (?:at|in|on|of) "
)
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}


def stem(noun: str) -> str:
    """Return enough of the noun to compare it with another, which is not fit for display."""
    last = noun.lower().rpartition(" ")[2]
    return _IRREGULAR.get(last) or re.sub(r"(?:ies?|y|ves|f|e?s|e)$", "", last) or last


def one_of(unit: str) -> str:
    """Return the singular, for display."""
    if re.search(" and | per |ss$|ves$", unit):
        return unit
    regular = re.sub(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x)|(?<=ato))es$|s$", "", unit)
    return _IRREGULAR.get(unit) or re.sub("(?<=[a-z][^okpvn ])ie$|(?<=nn)ie$", "y", regular)


def plural(noun: str) -> str:
    irregular = {one: many for many, one in _IRREGULAR.items()}
    if (
        not noun.isascii()
        or not noun
        or noun in _IRREGULAR
        or re.search("[^s]s$|^.{1,2}$|fish$|sheep$", noun)
    ):
        return noun
    spelled = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=l)f$", "ve", noun))
    return irregular.get(noun) or spelled + ("es" if re.search("(?:[sx]|[cs]h)$", spelled) else "s")


def possessive(party: str) -> str:
    party = party.rstrip("'’")
    return party + ("’" if re.search(r"\b[a-z]+[^s]s$", party) else "’s")


def is_pronoun(words: str) -> bool:
    return words.lower() in _PRONOUNS


def party(words: str) -> str:
    """ "The width of a rectangle" is "width", and "the number of dimes" is "dimes"."""
    words = re.sub("^(?:the|an?|his|her|their|its|each|every) (?:number of )?", "", words.lower())
    return re.sub("^(length|width|height|base) of .*", r"\1", words)


def head(words: str) -> str:
    return re.sub("^(?:on|in|at|for|the) ", "", words)


def parties(masked: str, leads: list[list[Span]]) -> list[Span]:
    subjects = [_subject(masked, lead) for lead in leads]
    spans = [found.span("name") if found else (0, 0) for found in subjects]
    first, *others = subjects
    if first and first["verb"] and all(found and not found["verb"] for found in others):
        # In "It is paid monthly, at $8, or yearly, at $90" the first choice ends its clause.
        words = list(re.finditer("[a-z'-]+", masked[: first.endpos]))[
            -len(masked[slice(*spans[1])].split()) :
        ]
        spans[0] = (words[0].start(), words[-1].end()) if masked[first.endpos] in ",:" else spans[0]
    return spans


def _subject(masked: str, lead: list[Span]) -> re.Match[str] | None:
    found = (
        _SUBJECT.match(masked, start, end + masked.startswith(SLOT, end))
        or _SUBJECT.match(masked, start, end)
        for start, end in lead
    )
    return next((each for each in found if each and not _NAMES_NOBODY.match(each["name"])), None)


def beside_a_number(words: str) -> str:
    """English would need the words recast, so none are kept."""
    return ""


def as_subject(owner: str) -> str:
    return ""


def as_party(words: str, story: str) -> str:
    return "" if _NO_PARTY.search(words) else words


def amount_of(goal: str, question: str) -> str:
    """ "Jake's dad is 6 more than 3 times Jake's age" speaks of the dad's age."""
    goal = re.sub(
        r"^how many ([a-z -]+?) (?:that )?(?=[A-Z]|(?:he|she|they|his|her|the) )",
        r"the number of \1 that ",
        goal,
    )
    goal = re.sub("^how much money ", "the money that ", goal)
    is_of_age = re.search(r"\b(?:ages?|old)\b", question) and not re.search(r"\bage\b|^how | that ", goal)
    return "" if _NO_PARTY.search(goal) else f"{possessive(goal)} age" if is_of_age else goal


def of_the_kind_asked(names: list[str], question: str) -> list[str]:
    """A name is used inside sentences, so an article loses its capital."""
    trimmed = (re.sub(" (?:and|or)$", "", name) for name in names)
    return [re.sub(r"^(?:The|An?|One|Another)(?= [a-z])", lambda first: first[0].lower(), n) for n in trimmed]


def kind_of_several(question: str, story: str) -> str:
    found = re.search(
        r"\b(?:(number|integer|angle|piece|side)s|each (angle|number|piece|side))\b"
        r"(?! of (?!the triangle|a))",
        question,
    )
    return (found[1] or found[2]) if found else ""
