"""The network that a recipe starts from, and what it takes from the training problems."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

from solver.algebra.expression import Number
from solver.algebra.parser import NotAFormula
from solver.corpora.alignment import Aligner, Unlabelled
from solver.corpora.example import Example
from solver.corpora.labels import literal_plan
from solver.corpora.overlap import clean_split
from solver.limits import Refusal
from solver.models.config import ModelConfig
from solver.models.encoders.pretrained import download
from solver.models.encoders.words import count_vocabulary
from solver.models.network import Network
from solver.models.system import find_system
from solver.reading.reader import read_problem
from solver.story.problem import Problem
from solver.story.script import Language
from solver.training.pruning import narrowed
from solver.training.recipe import Recipe

Row = tuple[Example, Problem]


@cache
def training_problems(data: Path, corpus: str, lang: Language) -> list[Row]:
    rows = []
    for example in clean_split(data, corpus, "train"):
        with suppress(Refusal):
            rows.append((example, read_problem(example.text)))
    return [(example, problem) for example, problem in rows if problem.lang == lang]


def frequent_constants(rows: Iterable[Row], uses: int) -> list[str]:
    """The numbers that at least `uses` labels need and their texts do not give."""
    counts: Counter[Fraction] = Counter()
    for example, problem in rows:
        with suppress(Refusal, Unlabelled, NotAFormula):
            plan = literal_plan(example, problem)[0]
            written = {node.value for node in plan.nodes() if isinstance(node, Number)}
            nodes = Aligner(problem.quantities, written).align(plan).nodes()
            counts.update({n.value for n in nodes if isinstance(n, Number) and n.quantity is None})
    return [f"{float(value):.12g}" for value in sorted(counts) if counts[value] >= uses]


def new_network(recipe: Recipe, data: Path) -> Network:
    rows = [row for name in recipe.corpora for row in training_problems(data, name, recipe.lang)]
    counted = frequent_constants(rows, recipe.constant_uses) if recipe.constant_uses else []
    config = ModelConfig(
        system=recipe.system,
        options=recipe.options,
        lang=recipe.lang,
        base_model=recipe.base_model,
        width=recipe.width,
        compares=recipe.compares,
        constants=tuple(dict.fromkeys([*recipe.constants, *counted])),
    )
    if not recipe.layers:
        units = find_system(recipe.system).units
        return Network(config, count_vocabulary((problem for _, problem in rows), units))
    settings, vocabulary, weights = download(recipe.base_model, recipe.layers)
    network = Network(config.model_copy(update={"encoder": settings}), vocabulary)
    network.encoder.get_submodule("bert").load_state_dict(weights)
    if not recipe.feed_forward and not recipe.attention_heads:
        return network
    sample = Random(recipe.seed).sample(rows, min(len(rows), 400))
    texts = [example.text for example, _ in sample]
    return narrowed(network, recipe.feed_forward, texts, recipe.attention_heads)
