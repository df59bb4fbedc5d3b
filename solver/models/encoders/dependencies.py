"""Words with the dependencies that spaCy's small models find between them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from typing import Any

from solver.models.encoders.tokens import Tokens
from solver.models.encoders.words import WordTokenizer
from solver.story.problem import SLOT, Problem

_ANY_NUMBER = "5"  # the parser, like the model, does not see a quantity's digits


def missing_parser(lang: str) -> str | None:
    if find_spec("spacy") and find_spec(f"{lang}_core_web_sm"):
        return None
    return (
        "This model needs spaCy. Install it with: pip install 'spacy>=3.8,<3.9'"
        f" && python -m spacy download {lang}_core_web_sm"
    )


@cache
def _parser(lang: str) -> Any:
    """Without spaCy's own word splitter, since the words are given."""
    import spacy

    config = {"nlp": {"tokenizer": {"segmenter": "char"}}} if lang == "zh" else {}
    return spacy.load(
        f"{lang}_core_web_sm", config=config, enable=["tok2vec", "parser"], exclude=["tokenizer"]
    )


def parse(words: Sequence[str], lang: str) -> list[tuple[int, int, str]]:
    """Head, dependent and relation."""
    from spacy.tokens import Doc

    parser = _parser(lang)
    return [(w.head.i, w.i, w.dep_) for w in parser(Doc(parser.vocab, list(words))) if w.head.i != w.i]


class ParsingTokenizer(WordTokenizer):
    def __call__(self, problem: Problem) -> Tokens:
        tokens, text = super().__call__(problem), problem.masked.text.replace(SLOT, _ANY_NUMBER)
        edges = parse([text[start:end] for start, end in tokens.spans[1:-1]], problem.lang)
        return replace(tokens, edges=tuple((head + 1, word + 1, relation) for head, word, relation in edges))
