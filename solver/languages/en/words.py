"""English nouns, and the words that name a party to a story."""

import re

COUNTS_BY_NOUN = True
UNIT_OF_CUTS = ""
_PRONOUNS = frozenset(["he", "she", "they", "it", "we", "you", "i"])
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}


def stem(noun: str) -> str:
    """Return enough of the noun to compare it with another, which is not fit for display."""
    last = noun.lower().rpartition(" ")[2]
    return _IRREGULAR.get(last) or re.sub(r"(?:ies|y|ves|f|e?s|e)$", "", last) or last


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


def is_pronoun(words: str) -> bool:
    return words.lower() in _PRONOUNS


def party(words: str) -> str:
    return re.sub("^(?:the|an?|his|her|their|each|every) ", "", words.lower())


def head(words: str) -> str:
    return re.sub("^(?:on|in|at|for|the) ", "", words)


def beside_a_number(words: str) -> str:
    """English would need the words recast, so none are kept."""
    return ""


def as_subject(owner: str) -> str:
    return ""
