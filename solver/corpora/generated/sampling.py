"""Draw stories by topic weight."""

from collections.abc import Iterator
from importlib import import_module
from random import Random

from solver.corpora.generated.story import Story
from solver.story.problem import Language


def stories(lang: Language, rng: Random) -> Iterator[Story]:
    writers, weights = zip(*import_module(f"solver.corpora.generated.{lang}").WRITERS.values(), strict=True)
    while True:
        yield rng.choices(writers, weights)[0](rng)
