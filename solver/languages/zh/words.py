"""Chinese nouns, which do not inflect, and the words that name a party to a story."""

import re

COUNTS_BY_NOUN = False
UNIT_OF_CUTS = "次"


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


def beside_a_number(words: str) -> str:
    return words


def as_subject(owner: str) -> str:
    return owner if len(owner) <= 4 and not owner.startswith(("一", "从", "把", "用", "这", "剩")) else ""
