"""The stream of batches: cleaned corpora by weight, with fresh drills and unanswerable problems."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, islice
from pathlib import Path
from random import Random
from typing import Any

import torch

from solver.algebra.expression import PI, Number, Operation, Plan
from solver.algebra.outcome import work_out
from solver.corpora.alignment import Unlabelled
from solver.corpora.distractors import distract
from solver.corpora.drills import Drill, drills
from solver.corpora.exercises import UNANSWERABLE, Exercise, plan_of, training_exercises
from solver.corpora.labels import STEPWISE_CORPORA, label
from solver.corpora.ledgers import ledgers
from solver.corpora.overlap import held_out_wordings, wording_key
from solver.corpora.unanswerable import spoil
from solver.limits import Refusal, UserError
from solver.models.config import DEFAULT_SYSTEM
from solver.models.network import Network
from solver.models.targets import Sample
from solver.reading.like_units import as_posed
from solver.reading.reader import read_problem
from solver.story.problem import Problem
from solver.training.fresh import training_problems
from solver.training.objective import batched
from solver.training.recipe import Recipe
from solver.training.samples import blur, make_sample, vary

_DONORS = 30  # few problems open with a fact that can be lent
_COMMON_CONSTANTS = (1, 2, 60, 100, 1000, 3600, PI)
_REPEATS_KEPT = {"mathqa": 1, "dolphin18k": 2}  # of one wording


@dataclass(frozen=True)
class _Labelled:
    problem: Problem
    plan: Plan | None  # None where the problem cannot be answered
    sample: Sample
    posed: bool = False  # its values are not those of its text, so the text cannot be edited


def _doubtful(corpus: str, problem: Problem, plan: Plan) -> bool:
    """Labels that give the answer, but not by reasoning from the text."""
    used = plan.quantities()
    unused = any(i not in used and q.value > 2 for i, q in enumerate(problem.quantities))
    constants = {n.value for n in plan.nodes() if isinstance(n, Number) and n.quantity is None}
    rare = bool(constants.difference(_COMMON_CONSTANTS))
    if corpus == "mathqa":
        built = any(
            isinstance(node, Operation)
            and all(isinstance(o, Number) and o.quantity is None for o in node.operands)
            for node in plan.nodes()
        )
        answer = work_out(plan).answers[0]
        tidy = isinstance(answer, Fraction) and 100 % answer.denominator == 0
        return not used or unused + rare + built > tidy  # a tidy answer excuses one fault
    return (
        not used
        or problem.pi != PI
        or (corpus in (*STEPWISE_CORPORA, "dolphin18k", "ape210k") and unused and rare)
    )


class Mixture:
    def __init__(self, recipe: Recipe, network: Network, data: Path) -> None:
        self._recipe, self._network = recipe, network
        seen: set[str] = set()
        self._corpora = {name: list(self._prepare(data, name, seen)) for name in recipe.corpora}
        self._weights = dict(recipe.corpora)
        fresh = recipe.has_fresh_problems
        self._barred = held_out_wordings(data, recipe.lang) if recipe.exercises or fresh else frozenset()
        if recipe.exercises or recipe.stressed:
            self._add_exercises()
        if not fresh and not any(self._corpora.values()):
            raise UserError("The recipe gives no problem to train on.")
        marks = (",", ".", "?", "，", "。", "？")
        self._punctuation = frozenset(
            i for i, piece in enumerate(network.tokenizer.vocabulary) if piece in marks
        )

    def _add_exercises(self) -> None:
        recipe = self._recipe
        sheets = {
            sheet: list(self._written(rows))
            for sheet, rows in groupby(training_exercises(recipe.lang), lambda exercise: exercise.sheet)
        }
        for prefix, weight in ({"": recipe.exercises} | recipe.stressed).items():
            if weight:
                name = f"{prefix} exercises".strip()
                self._corpora[name] = [
                    row for each in sheets if each.startswith(prefix) for row in sheets[each]
                ]
                self._weights[name] = weight

    def __getstate__(self) -> dict[str, Any]:
        """A spawned worker needs the network's tokenizer and grammar, and none of its weights."""
        return vars(self) | {"_network": (self._network.config, self._network.tokenizer.vocabulary)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        with torch.device("meta"):
            vars(self).update(state, _network=Network(*state["_network"]))

    @property
    def sizes(self) -> dict[str, int]:
        return {name: len(rows) for name, rows in self._corpora.items()}

    def _prepare(self, data: Path, name: str, seen: set[str]) -> Iterator[_Labelled]:
        """`seen` holds the problems that earlier corpora already gave."""
        repeats: Counter[str] = Counter()
        for example, problem in training_problems(data, name, self._recipe.lang):
            wording = wording_key(example.text)
            if name in _REPEATS_KEPT and repeats[wording] >= _REPEATS_KEPT[name]:
                continue
            with suppress(Refusal, Unlabelled):
                identity = wording + str([quantity.value for quantity in problem.quantities])
                if identity in seen:
                    continue
                constants = self._network.grammar.constants
                plan = label(example, problem, constants) if example.answerable else None
                if plan is None or not _doubtful(name, problem, plan):
                    sample = make_sample(self._network, problem, plan)
                    seen.add(identity)
                    repeats[wording] += 1
                    yield _Labelled(problem, plan, sample)
                    yield from self._as_posed(problem, plan)

    def _written(self, rows: Iterable[Exercise | Drill]) -> Iterator[_Labelled]:
        for row in rows:
            if wording_key(row.text) not in self._barred:
                with suppress(Refusal, Unlabelled):
                    problem = read_problem(row.text)
                    constants = self._network.grammar.constants
                    plan = None if row.formula == UNANSWERABLE else plan_of(row.formula, problem, constants)
                    yield _Labelled(problem, plan, make_sample(self._network, problem, plan))
                    yield from self._as_posed(problem, plan)

    def _as_posed(self, problem: Problem, plan: Plan | None) -> Iterator[_Labelled]:
        """Yield a story with mixed units or a table once more as solving poses it, so that both forms
        are learned.
        """
        if plan and self._recipe.system == DEFAULT_SYSTEM:
            posed = as_posed(problem)
            if posed.problem is not problem and (bare := posed.without_conversions(plan)):
                yield _Labelled(
                    posed.problem, bare, make_sample(self._network, posed.problem, bare), posed=True
                )

    def _unanswerable(self, rows: list[_Labelled], rng: Random) -> Iterator[Sample]:
        for row in rows:
            if (
                row.plan
                and not row.posed
                and (text := spoil(row.problem, row.plan.quantities(), rng.choice(rows).problem, rng))
            ):
                with suppress(Refusal):
                    yield make_sample(self._network, read_problem(text), None)

    def _distracted(self, row: _Labelled, rows: list[_Labelled], rng: Random) -> Sample:
        for donor in rng.choices(rows, k=_DONORS) if rng.random() < self._recipe.distracted else ():
            with suppress(Refusal, Unlabelled):
                if (
                    row.plan
                    and not row.posed
                    and (changed := distract(row.problem, row.plan, donor.problem, rng))
                ):
                    return make_sample(self._network, *changed)
        return row.sample

    def epoch(self, number: int) -> list[list[Sample]]:
        rng = Random(f"{self._recipe.seed}/{number}")
        rows = list(self._written(islice(drills(self._recipe.lang, rng, long=True), self._recipe.generated)))
        rows += self._written(islice(drills(self._recipe.lang, rng), self._recipe.drills))
        rows += self._written(islice(ledgers(self._recipe.lang, rng), self._recipe.ledgers))
        for name, weight in self._weights.items():
            corpus = self._corpora[name]
            rows += corpus * int(weight) + rng.sample(corpus, round(weight % 1 * len(corpus)))
        rng.shuffle(rows)
        samples = [self._distracted(row, rows, rng) for row in rows] + list(
            islice(self._unanswerable(rows, rng), self._recipe.unanswerable)
        )
        if self._recipe.varied:
            first = self._network.grammar.first_pointer
            samples = [vary(sample, self._punctuation, first, rng) for sample in samples]
        if share := self._recipe.blurred:
            unknown = self._network.tokenizer.unknown_id
            samples = [blur(sample, unknown, rng) if rng.random() < share else sample for sample in samples]
        return batched(samples, self._recipe.batch_size, lambda sample: len(sample.tokens.ids), rng)
