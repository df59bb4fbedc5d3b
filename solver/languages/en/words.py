"""English nouns, and the words that name a party to a story."""

import re
from collections.abc import Iterator

from solver.languages.en.verbs import ANY_FORM, BASE_FORMS
from solver.languages.patterns import runs_of
from solver.story.problem import SLOT
from solver.story.spans import Span

COUNTS_BY_NOUN = True
HOURS = "hours"
YEARS = "years"
UNIT_OF_CUTS = ""
_PRONOUNS = frozenset(["he", "she", "they", "it", "we", "you", "i"])
_OPENING = (
    r" ?(?:(?:and|or|but|while|whereas|if|at|in|on|with|from|by|for|of|under|using|either|then|otherwise) )*"
)
_VERB = (
    rf"(?!(?<!s )(?:{'|'.join(BASE_FORMS)}) (?:{ANY_FORM})(?<=s)\b)"  # "the farm stand sells"
    r"(?!\w+s are\b)"  # "photo prints are"
    rf"(?:{ANY_FORM}|can|could|will|would|may|offers?|rents?|covers?|starts|rose|fell|grew|\w{{3,}}ed)\b"
)
_SUBJECT = re.compile(
    rf"{_OPENING}(?P<name>(?>(?:the|an?|{SLOT}) )?[a-z][a-z.'-]*(?: [a-z\d&][a-z\d.'-]*| {SLOT}(?="
    rf" {_VERB})){{0,3}}?)"
    rf"(?:(?P<verb>(?<!'s) {_VERB}|(?<!'s) \w{{2,}}[^s']s(?= (?:the |an? |[$£€]?{SLOT})))"
    rf"| (?:for|at|as|with|in|on|is|that|which|an?(?= (?!{_VERB}|\w+s\b)[a-z])"
    r"|the|there|it|he|she|they)\b| ?[$£€]?$)"
)
_NAMES_NOBODY = re.compile(
    r"(?:he|she|they|it|we|you|i|there|each|every|an?|the|at|in|on|for|or|and|one|plus)$|each |to "
)
# Such an opening or ending shows that a pattern has caught a piece of a clause, and no noun.
_NO_PARTY = re.compile(
    r"^\W|^(?:is|are|was|were|and|but|than|to)\b|\b(?:the|an?|and|or|of|to|than|that|against|with)$"
    r"|^the (?:(?!of )[a-z]+ )+[A-Z]\w+['’]s |^those that (?:at|in|on|of) "
)
_PROPER = r"(?P<name>[A-Z][\w-]+(?: (?:[A-Z][\w-]*|&))*)"
_ACTING = re.compile(rf"\b(?:In|On|During|Last|This|Next) [a-z ]+ {_PROPER}(?= {_VERB})")
_PLACED = re.compile(rf"\b(?:[Aa]t|[Ww]ith|[Ff]rom|[Uu]nder|called) (?:the )?{_PROPER}(?![\w'’])")
# One side may tell of the goods, and the other of who sells them.
_PRICED = re.compile(r"(?: at [a-z ]+?)? (?:is|are|costs?) [$£€]?" + SLOT)
_SELLER = re.compile(
    r"[^.,]* (?:(?:sells|offers|has) (?:it|them)|(?:website|shop|store) charges|it is|they cost|you pay)\b"
)
_PLACE = re.compile(
    rf" ?([A-Za-z]+),|[^.]*? at (the(?: [a-z]+){{1,2}})(?=[.,]| is )"
    rf"|[^.]*? (?:at|in) ([A-Z]\w+(?: [A-Z]\w+)?)|[^.]*{SLOT} (cash)\b"
)
# "…, the bus or the train" and "with a meter or without one"
_ALTERNATIVES = re.compile(
    r"(?:[,:] (?!is |does |would |should )([^,.:?]+?) or ([^,.:?]+)|\b(with [^,.:?]+?) or (without[^,.:?]*))$"
)
_PRICE = rf"[$£€]?{SLOT}%?"
_NUMBERED = re.compile(
    rf"\b(?:an?|the) {SLOT}[- ][a-z]+ (?!{_VERB}|(?:for|at|and|or|of)\b)[a-z]+"  # a 2-litre bottle
    rf"|\b(?:an?|the) [a-z]+ of {SLOT}(?: (?!{_VERB}|(?:for|at|and|or)\b)[a-z]+)?"  # a pack of 10 pens
    rf"|{_PRICE} (?:off\b|free [a-z]+)"
)
_ITEM = re.compile(
    rf"(?<!on )(?:\b(?:an?|one) |(?<![$£€]){SLOT} (?!cents|pence|p\b|dollars))"
    r"((?:(?!(?:and|for|at|in|on|to|with|from|that|which|an?|the)\b)[a-z'-]+ ?){1,4})\b"
)
_TO_THE_NEXT_ITEM = re.compile(rf"(?: ?(?:for|at|costing) {_PRICE}(?: [a-z]+)?)??(?:, | ?,? ?and )")
# A quote leaves out "or she can", and if it is long, what follows its first amount.
_OFFERING = re.compile(
    r" ?(?:(?:or|and|otherwise) )?(?:(?:[a-z]+ ){1,2}(?:can|could|may) (?:either |instead )?)?"
)
_UP_TO_A_JOINER = re.compile(rf".*?{SLOT}.*?(?= (?:and|plus|after|with|but)\b)")
_LONGEST_QUOTE = 40
_ONLY_GRAMMAR = re.compile(
    r"(?!A$)(?i:(?:the|an?|one|which|each|who|extra|otherwise|for|with|without) ?)+|.* of"
)
_OPENS_A_SENTENCE = re.compile(
    r"^(?:(?:The|An?|One|Her|His|With|Without|On|At)(?= [a-z\d$£€])|The(?= )|Another\b)"
)
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}


def word_ends(text: str) -> Iterator[int]:
    return (word.end() for word in re.finditer(r"(?s)[^\W_]+|.", text))


def stem(noun: str) -> str:
    """Return enough of the noun to compare it with another, which is not fit for display."""
    last = noun.lower().rpartition(" ")[2]
    return _IRREGULAR.get(last) or re.sub(r"(?:ies?|y|ves|f|e?s|e)$", "", last) or last


def one_of(unit: str) -> str:
    """Return the singular, for display."""
    if re.search(" and | per |ss$", unit):
        return unit
    unit = re.sub("(hal|cal|el|wol|loa|lea|scar|hoo|thie)ves$", r"\1f", unit)
    unit = re.sub(r"(kni|wi|\bli)ves$", r"\1fe", unit)
    regular = re.sub(r"(?:(?<=[cs]h)|(?<=ss)|(?<=x)|(?<=ato))es$|s$", "", unit)
    return _IRREGULAR.get(unit) or re.sub("(?<=[a-z][^okpvn ])ie$|(?<=nn)ie$", "y", regular)


def plural(noun: str) -> str:
    irregular = {one: many for many, one in _IRREGULAR.items()}
    if (
        not noun.isascii()
        or not noun
        or noun in _IRREGULAR
        or re.search("[^s]s$|^.{1,2}$|fish$|sheep$|pence$", noun)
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


def parties(masked: str, leads: list[list[Span]], question: str) -> list[Span]:
    subjects = [_subject(masked.lower(), lead) for lead in leads]
    proper = [_proper_name(masked, lead, question) for lead in leads]
    spans = [
        name or (found.span("name") if found else (0, 0))
        for name, found in zip(proper, subjects, strict=True)
    ]
    first, *others = subjects
    is_priced = first and not proper[0] and _PRICED.match(masked, first.end("name"))
    if is_priced and leads[-1] and _SELLER.match(masked, leads[-1][0][0]):
        # The goods are the same on both sides, so the first is named by where they are sold.
        place = _PLACE.match(masked, leads[0][-1][0])
        spans[0] = place.span(place.lastindex or 0) if place else (0, 0)
    elif first and first["verb"] and not any(proper) and all(found and not found["verb"] for found in others):
        # In "It is paid monthly, at $8, or yearly, at $90" the first choice ends its clause.
        words = list(re.finditer("[A-Za-z'-]+", masked[: first.endpos]))[
            -len(masked[slice(*spans[1])].split()) :
        ]
        spans[0] = (words[0].start(), words[-1].end()) if masked[first.endpos] in ",:" else spans[0]
    return spans


def _proper_name(masked: str, lead: list[Span], question: str) -> Span | None:
    """Return the "Strike City" of "Bowling at Strike City is", or the Ellie of "In a walk Ellie covered"."""
    patterns = (_ACTING,) if re.match(r"who\b", question) else (_ACTING, _PLACED)
    found = (pattern.search(masked, *clause) for pattern in patterns for clause in lead)
    return next((each.span("name") for each in found if each), None)


def alternatives(masked: str) -> list[Span]:
    found = _ALTERNATIVES.search(masked)
    return [span for span in map(found.span, range(1, 5)) if span[0] >= 0] if found else []


def shopping_lists(masked: str) -> Iterator[list[Span]]:
    yield from runs_of(_ITEM, _TO_THE_NEXT_ITEM, masked)


def numbered_names(masked: str) -> list[Span]:
    return [found.span() for found in _NUMBERED.finditer(masked)]


def quote(masked: str, clauses: list[Span]) -> Span:
    start, end = clauses[-1]
    if len(clauses) > 1 and re.match(" ?which ", masked[start:end]):  # "the van, which gets"
        noun = re.compile(r"\b(?:the|an?) [a-z-]+$").search(masked, *clauses[-2])
        start, end = noun.span() if noun else (start, end)
    opening = _OFFERING.match(masked, start, end)
    start = opening.end() if opening else start
    first = _UP_TO_A_JOINER.match(masked, start, end)
    return start, first.end() if first and end - start > _LONGEST_QUOTE else end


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


def as_count(words: str, story: str) -> str:
    """English patterns end at spaces, and so cut no word."""
    return words


as_each = as_opening = as_count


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


def of_the_kind_asked(names: list[str], question: str, story: str) -> list[str]:
    """A name is used inside sentences, so an article loses its capital."""
    trimmed = (re.sub(" (?:and|or|you|he|she|they|everything)$", "", name) for name in names)
    named = ("" if _ONLY_GRAMMAR.fullmatch(name) or name in BASE_FORMS else name for name in trimmed)
    return [_OPENS_A_SENTENCE.sub(lambda first: first[0].lower(), name) for name in named]


def kind_of_several(question: str, story: str) -> str:
    found = re.search(
        r"\b(?:(number|integer|angle|piece|side)s|each (angle|number|piece|side))\b"
        r"(?! of (?!the triangle|a))",
        question,
    )
    return (found[1] or found[2]) if found else ""
