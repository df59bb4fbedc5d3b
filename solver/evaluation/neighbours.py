"""The training problems whose wording is nearest to a text."""

from __future__ import annotations

from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

from solver.corpora.example import Example
from solver.corpora.overlap import clean_split, installed, wording_key
from solver.story.script import Language


class Neighbours:
    """By the cosine of their letter groups, with the numbers left out."""

    def __init__(self, data: Path, lang: Language) -> None:
        self.examples = [
            e for name in installed(data, lang, "train") for e in clean_split(data, name, "train")
        ]
        size = 2 if lang == "zh" else 5
        self._vectorizer = TfidfVectorizer(
            analyzer="char", ngram_range=(size, size), preprocessor=wording_key
        )
        texts = [example.text for example in self.examples]
        self._vectors = self._vectorizer.fit_transform(texts) if texts else None

    def nearest(self, text: str, count: int = 5) -> list[tuple[float, Example]]:
        if self._vectors is None:
            return []
        scores = (self._vectors @ self._vectorizer.transform([text]).T).toarray()[:, 0]
        return [(float(scores[index]), self.examples[index]) for index in (-scores).argsort()[:count]]
