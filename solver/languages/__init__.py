"""The one home of each language. Code outside it asks `rules_of`, and never tests which language it has."""

from solver.languages.en.rules import ENGLISH
from solver.languages.protocol import LanguageRules
from solver.languages.zh.rules import CHINESE
from solver.story.script import Language, language_of

_RULES: dict[Language, LanguageRules] = {"zh": CHINESE, "en": ENGLISH}
EVERY_LANGUAGE = tuple(_RULES.values())
CURRENCIES = {sign: name for rules in EVERY_LANGUAGE for sign, name in rules.units.CURRENCIES.items()}


def rules_of(lang: Language) -> LanguageRules:
    return _RULES[lang]


def rules_for(words: str) -> LanguageRules:
    """Return the rules for a word or phrase, by its script."""
    return _RULES[language_of(words)]


def stem(noun: str) -> str:
    return rules_for(noun).words.stem(noun)


def one_of(unit: str) -> str:
    return rules_for(unit).words.one_of(unit)


def plural(noun: str) -> str:
    return rules_for(noun).words.plural(noun)
