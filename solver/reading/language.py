"""Tell Chinese from English, and both from everything else."""

import re

from solver.limits import Refusal
from solver.story.lexicon import lexicon
from solver.story.script import HAN, Language

_ENGLISH_WORDS = frozenset(lexicon("en")["frequent"]["own"].split())
_FOREIGN_WORDS = frozenset(lexicon("en")["frequent"]["foreign"].split())


def detect_language(text: str) -> Language:
    """`text` is lower-case, with plain characters."""
    han = len(re.findall(f"[{HAN}]", text))
    words = re.findall("[a-z]{2,}|y", text)
    other_script = sum(c.isalpha() and c > "\u024f" and c != "π" for c in text) - han
    if other_script > max(2, (han + len(words)) / 4):
        raise Refusal("other_language")
    if han > len(words):
        return "zh"
    foreign = len(_FOREIGN_WORDS.intersection(words)) + len(set(re.findall("[¿à-öø-ɏ]", text)))
    if foreign > max(1, sum(word in _ENGLISH_WORDS for word in words)):
        raise Refusal("other_language")
    return "en"
