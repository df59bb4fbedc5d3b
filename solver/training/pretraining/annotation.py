"""The labels that SeBERT's pre-training mines from plain texts, by rule."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

from solver.models.encoders.tokens import Tokens
from solver.models.encoders.words import word_spans
from solver.story.problem import SLOT, Problem
from solver.story.spans import Span
from solver.training.pretraining.texts import Read

_CONNECTIVES = {
    "condition": r"如果|假如|要是|若|(?:if|when|suppose|given that)\b",
    "contrast": r"但是?|可是|而|实际|(?:but|however|while|whereas)\b",
    "result": r"所以|因此|结果|那么|则|这样|这时|(?:so|thus|therefore|as a result|now)\b",
    "sequence": r"然后|后来|接着|再|又|(?:then|later|after that|next|finally)\b",
    "addition": r"并且|另外|还|也|(?:and|also|in addition)\b",
}
RELATIONS = tuple(re.compile(pattern) for pattern in _CONNECTIVES.values())
_CLAUSE = re.compile(r"[^,.;?!，。；？！]+[,.;?!，。；？！]*")
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the of in on at to for from by with and or but if is are was were be has have had do does did"
        " how what that than as it he she they his her their will each many much",
    )
)
_NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "nz")  # jieba's, for people, places, bodies and other names
_KEYWORDS = 3

Group = list[int]  # places of tokens


@dataclass(frozen=True)
class Annotated:
    tokens: Tokens
    phrases: list[Group]
    entities: list[Group]  # names, and the units of quantities
    capitals: set[int] | None  # None in Chinese
    keywords: set[int]
    clauses: list[Group]
    links: list[tuple[Group, Group, int]]  # two clauses, the second without its connective, and its relation

    @property
    def ids(self) -> list[int]:
        return self.tokens.ids


def annotate(texts: Read) -> list[Annotated]:
    words = [_words(problem) for problem, _ in texts]
    spread = Counter(word for each in words for word in {word for word, _ in each})
    rarity = {word: math.log((len(texts) + 1) / count) for word, count in spread.items()}
    return [_annotated(*text, each, rarity) for text, each in zip(texts, words, strict=True)]


def _words(problem: Problem) -> list[tuple[str, Span]]:
    text = problem.masked.text
    spans = word_spans(text, "words" if problem.lang == "zh" else "characters")
    return [(text[start:end], (start, end)) for start, end in spans]


def _annotated(
    problem: Problem, tokens: Tokens, words: list[tuple[str, Span]], rarity: dict[str, float]
) -> Annotated:
    text = problem.masked.text
    at = {character: place for place, span in enumerate(tokens.spans) for character in range(*span)}

    def within(*spans: Span) -> Group:
        return sorted({at[character] for span in spans for character in range(*span) if character in at})

    content = [(word, span) for word, span in words if word.isalpha() and word not in _FUNCTION_WORDS]
    uses = Counter(word for word, _ in content)
    keywords = sorted(uses, key=lambda word: -uses[word] * rarity[word])[:_KEYWORDS]
    capitals = [span for _, span in words if problem.text[problem.masked.origin(*span)[0]].isupper()]
    units = [span for (before, _), (word, span) in pairwise(words) if before == SLOT and word in uses]
    if problem.lang == "zh":
        from jieba.posseg import dt as tagger

        phrases = [within(span) for word, span in content if len(word) > 1]
        names = [span for word, span in content if tagger.word_tag_tab.get(word) in _NAME_TAGS]
    else:  # a phrase is a run of content words
        runs = groupby(words, key=lambda each: each[0] in uses)
        phrases = [within(*(span for _, span in run)) for is_content, run in runs if is_content]
        names = [span for _, span in content if span in capitals]
    clauses = [match.span() for match in _CLAUSE.finditer(text) if within(match.span())]
    links = []
    for first, (start, end) in pairwise(clauses):
        start += text[start] == " "
        for relation, pattern in enumerate(RELATIONS):
            if (match := pattern.match(text, start, end)) and within((match.end(), end)):
                links.append((within(first), within((match.end(), end)), relation))
    return Annotated(
        tokens,
        phrases,
        [within(span) for span in {*names, *units}],
        set(within(*capitals)) if problem.lang == "en" else None,
        set(within(*(span for word, span in content if word in keywords))),
        [within(span) for span in clauses],
        links,
    )
