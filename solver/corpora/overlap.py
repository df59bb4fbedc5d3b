"""Find problems that are the same but for their numbers."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path

from solver.corpora.catalogue import CORPORA, MissingFile, Split, load_split
from solver.corpora.example import Example
from solver.story.script import Language

_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten"
# Numerals go too, since HMWP has digits for them.
_NOT_WORDING = re.compile(rf"\b(?:{_NUMBER_WORDS})\b|-[lr]rb-|[\W\d_零一二两三四五六七八九十百]")


def wording_key(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).lower()
    letters = _NOT_WORDING.sub("", plain)
    return letters if len(letters) >= 5 else "".join(plain.split())


@cache
def _keys(data: Path, name: str, split: Split) -> frozenset[str]:
    return frozenset(wording_key(example.text) for example in load_split(data, name, split))


def _present(data: Path, lang: Language) -> list[str]:
    return [other for other, corpus in CORPORA.items() if corpus.lang == lang and (data / other).is_dir()]


def installed(data: Path, lang: Language, split: Split) -> list[str]:
    """The corpora that have this split here. Not every file can be fetched."""
    names = []
    for name in _present(data, lang):
        with suppress(MissingFile):
            names += [name] * bool(_keys(data, name, split))
    return names


def training_wordings(data: Path, name: str) -> frozenset[str]:
    """The wordings of every installed training split in the language of corpus `name`."""
    others = installed(data, CORPORA[name].lang, "train")
    return frozenset().union(*(_keys(data, other, "train") for other in others))


def held_out_wordings(data: Path, lang: Language, but: str = "") -> frozenset[str]:
    """The wordings of every installed development and test split of a language."""
    splits: tuple[Split, ...] = ("dev", "test")
    held_out = [(other, split) for split in splits for other in installed(data, lang, split) if other != but]
    return frozenset().union(*(_keys(data, other, split) for other, split in held_out))


def clean_split(data: Path, name: str, split: Split) -> list[Example]:
    """The split, less what would leak across corpora."""
    examples = load_split(data, name, split)
    if split == "train":
        barred = held_out_wordings(data, CORPORA[name].lang, but=name)
    elif CORPORA[name].unfamiliar:
        barred = training_wordings(data, name)
    else:
        return examples
    return [example for example in examples if wording_key(example.text) not in barred]
