"""Tell Chinese from English, and both from everything else."""

import re

from solver.limits import Refusal
from solver.story.problem import Language

HAN = "\u4e00-\u9fff"

_ENGLISH = (
    "the of and is are was were how many much what if to has have had he she they it for with than "
    "each there find does did will number more that at by from his her times"
)
# Frequent words of other languages that use Latin letters.
_FOREIGN = (
    "el los las una que por con tiene cuantos cuantas cuanto y del la de en le les des du et est une il "
    "elle combien der das und ist ein eine wie viele sie um uma tem quantos quantas com di che quanti "
    "quante ha het een hoeveel heeft dan berapa yang ile jest"
)
_ENGLISH_WORDS = frozenset(_ENGLISH.split())
_FOREIGN_WORDS = frozenset(_FOREIGN.split())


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
