"""Tokenizers with a vocabulary of their own: whole words, or characters."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from solver.models.encoders.tokens import SLOT_TOKEN, ProblemTokenizer, Units
from solver.story.problem import SLOT, Problem
from solver.story.spans import Span

SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", SLOT_TOKEN)
_MAX_TOKENS = 512
_FEWEST_USES = 3  # rarer words become [UNK], which training must also meet
_LATIN_WORD_OR_CHARACTER = re.compile(r"[a-z]+|\S")


def word_spans(text: str, units: Units = "words") -> Iterator[Span]:
    """Chinese words are jieba's. A word in Latin letters stays whole even among characters."""
    if units == "characters" or text.isascii():
        return (match.span() for match in _LATIN_WORD_OR_CHARACTER.finditer(text))
    import jieba  # it takes a second to load

    jieba.setLogLevel(logging.WARNING)
    return ((start, end) for word, start, end in jieba.tokenize(text) if word.strip())


def count_vocabulary(problems: Iterable[Problem], units: Units) -> list[str]:
    parts = (part for problem in problems for part in problem.masked.text.split(SLOT))
    uses = Counter(part[start:end] for part in parts for start, end in word_spans(part, units))
    return [*SPECIAL, *(word for word, count in uses.most_common() if count >= _FEWEST_USES)]


class WordTokenizer(ProblemTokenizer):
    def __init__(self, vocabulary: Sequence[str], units: Units = "words") -> None:
        super().__init__(vocabulary, _MAX_TOKENS)
        self._units = units

    def _split(self, text: str) -> tuple[list[int], list[Span]]:
        spans = list(word_spans(text, self._units))
        return [self._ids.get(text[start:end], self.unknown_id) for start, end in spans], spans
