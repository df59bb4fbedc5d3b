"""Fit the gate on development problems: a ranking of readings, a confidence, and its threshold."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression

from solver.corpora.catalogue import CORPORA
from solver.corpora.example import Example
from solver.corpora.overlap import clean_split
from solver.corpora.unanswerable import spoil
from solver.evaluation.homework import HOMEWORK, follows_formula, homework
from solver.evaluation.scoring import plan_is_right
from solver.gate.calibration import Calibration
from solver.gate.candidates import Reading
from solver.gate.signals import RANKING, measure
from solver.gate.signals.evidence import Evidence, Signals
from solver.gate.verdict import judge
from solver.limits import UserError
from solver.pipeline import Solver, chunks
from solver.reading.like_units import Posed
from solver.story.problem import Problem
from solver.story.script import Language
from solver.training.recipe import GateKind
from solver.workup import Request

PRECISION = 0.93  # wanted of the answered problems, over all development data
UNFAMILIAR_PRECISION = 0.92  # and on each corpus that is never trained on
_MOST_OF_ONE_CORPUS = {"mathqa": 300, "umwp": 600}
_FULL_WEIGHT = 500  # a larger corpus counts for as much as one of this size
_SPOILED, _SPOILED_SHARE = "unanswerable", 0.06
_FEWEST = 10
_LOWEST_THRESHOLD = 0.85  # easy corpora must not buy room for answers that are often wrong
_WITHIN_REACH = 1 / 3  # a corpus with fewer right is mostly of kinds that the model cannot express


@dataclass(frozen=True)
class Trial:
    """What the model made of one development problem. With no answers in `example`, nothing is right."""

    example: Example
    posed: Posed
    readings: list[Reading]
    right: list[bool]  # by reading
    unanswerable: float

    @property
    def problem(self) -> Problem:
        return self.posed.problem

    def is_right(self, reading: Reading) -> bool:
        return next(right for each, right in zip(self.readings, self.right, strict=True) if each is reading)


def development_examples(data: Path, corpora: Sequence[str], lang: Language) -> list[Example]:
    splits = (homework(lang) if name == HOMEWORK else clean_split(data, name, "dev") for name in corpora)
    return [
        e for name, rows in zip(corpora, splits, strict=True) for e in rows[: _MOST_OF_ONE_CORPUS.get(name)]
    ]


def run_trials(solver: Solver, examples: Iterable[Example]) -> list[Trial]:
    """The examples, then unanswerable variants of some that the model solved."""
    trials = list(_trials(solver, examples))
    return trials + list(islice(_trials(solver, _spoiled(trials)), int(_SPOILED_SHARE * len(trials))))


def _trials(solver: Solver, examples: Iterable[Example]) -> Iterator[Trial]:
    for chunk in chunks(examples):
        workups = solver.work_up([Request(example.text) for example in chunk])
        for example, workup in zip(chunk, workups, strict=True):
            if (
                (proposal := workup.proposal)
                and proposal.verdict
                and _has_label(example, proposal.posed.told)
            ):
                readings, posed = proposal.readings, proposal.posed
                is_right = follows_formula if example.corpus == HOMEWORK else plan_is_right
                right = [is_right(example, posed, reading.lead.plan) for reading in readings]
                yield Trial(example, posed, readings, right, proposal.unanswerable)


def _has_label(example: Example, problem: Problem) -> bool:
    """A corpus labels a verdict or a choice with one of its amounts, which says nothing of ours."""
    compares = any(question.compares for question in problem.questions)
    return not compares or example.corpus == HOMEWORK or not example.answerable


def _spoiled(trials: list[Trial]) -> Iterator[Example]:
    rng = Random(0)
    for trial in rng.sample(trials, len(trials)):
        needed = next((r.lead.plan.quantities() for r in trial.readings if trial.is_right(r)), set())
        if text := spoil(trial.posed.told, needed, rng.choice(trials).posed.told, rng):
            yield Example(_SPOILED, trial.example.id, text, answerable=False)


def _weights(trials: Sequence[Trial]) -> list[float]:
    """No corpus may decide for the others by its size, as SVAMP would for numbers that go unused."""
    sizes = Counter(trial.example.corpus for trial in trials)
    return [min(1.0, _FULL_WEIGHT / sizes[trial.example.corpus]) for trial in trials]


def _logistic(
    rows: list[Signals], labels: list[bool], counts: list[float], intercept: bool
) -> tuple[dict[str, float], float]:
    if min(labels.count(True), labels.count(False)) < _FEWEST:
        raise UserError("The gate cannot be fitted: it needs both right and wrong development answers.")
    names = list(rows[0])
    table = np.array([[row[name] for name in names] for row in rows], dtype=float)
    fitted = LogisticRegression(C=0.5, fit_intercept=intercept, max_iter=2000).fit(table, labels, counts)
    weights = {name: round(float(weight), 4) for name, weight in zip(names, fitted.coef_[0], strict=True)}
    return weights, round(float(np.ravel(fitted.intercept_)[0]), 4)


def _fit_ranking(trials: list[Trial]) -> dict[str, float]:
    """Learn from pairs of a right and a wrong reading of one problem."""
    rows: list[Signals] = []
    counts: list[float] = []
    for trial, weight in zip(trials, _weights(trials), strict=True):
        signals = [
            (trial.is_right(reading), measure(RANKING, Evidence(trial.problem, reading)))
            for reading in trial.readings
        ]
        right = next((row for is_right, row in signals if is_right), None)
        for is_right, wrong in signals:
            if right and not is_right:
                rows += [{name: sign * (right[name] - wrong[name]) for name in right} for sign in (1, -1)]
                counts += weight, weight
    return _logistic(rows, [True, False] * (len(rows) // 2), counts, intercept=False)[0]


def _lowest_confidence(marks: Sequence[tuple[float, bool]], is_enough: Callable[[int, int], bool]) -> float:
    """`is_enough` takes the right answers and all answers from a confidence up."""
    threshold, right = 1.0, 0
    for count, (confidence, is_right) in enumerate(
        sorted(marks, key=lambda mark: (-mark[0], mark[1])), start=1
    ):
        right += is_right
        if is_enough(right, count):
            threshold = confidence
    return threshold


def lowest_threshold(marks: Sequence[tuple[float, bool]], precision: float) -> float:
    """The lowest confidence from which on the answers are right often enough; 1 if there is none."""
    return _lowest_confidence(marks, lambda right, count: count >= _FEWEST and right >= precision * count)


def threshold_for_one_set(marks: Sequence[tuple[float, bool]]) -> float:
    """A set falls short only by more than its standard error, since a few answers measure little."""
    variance = UNFAMILIAR_PRECISION * (1 - UNFAMILIAR_PRECISION)
    return _lowest_confidence(
        marks, lambda right, count: right / count + math.sqrt(variance / count) >= UNFAMILIAR_PRECISION
    )


def least_error_threshold(marks: Sequence[tuple[float, bool]]) -> float:
    """SeBERT-PT's: the least mean of the right answers held back and the wrong ones passed, as shares."""
    confidences, right = (np.array(column) for column in zip(*marks, strict=True))
    errors = [(confidences[right] < bar).mean() + (confidences[~right] >= bar).mean() for bar in confidences]
    return float(confidences[np.argmin(errors)])


def _rescaled(gate: Calibration, rows: list[Signals], labels: list[bool], counts: list[float]) -> Calibration:
    """Unanswerable problems teach what to doubt, but their share is our choice and must not set the scale."""
    fitted, shift = _logistic([{"score": gate.score(row)} for row in rows], labels, counts, intercept=True)
    weights = {name: round(weight * fitted["score"], 4) for name, weight in gate.weights.items()}
    return gate.model_copy(update={"weights": weights, "bias": round(gate.bias * fitted["score"] + shift, 4)})


def fit_gate(trials: list[Trial], kind: GateKind = "ranked") -> Calibration:
    """Only a ranked gate may prefer another reading than the model's likeliest."""
    gate = Calibration(problems=len(trials))
    if kind == "ranked":
        gate = gate.model_copy(update={"ranking": _fit_ranking(trials)})
    verdicts = [judge(trial.problem, trial.readings, trial.unanswerable, gate) for trial in trials]
    labels = [trial.is_right(verdict.reading) for trial, verdict in zip(trials, verdicts, strict=True)]
    rows = [verdict.signals for verdict in verdicts]
    if kind == "least-error":
        rows = [{"confidence_branch": row["confidence_branch"]} for row in rows]
    counts = _weights(trials)
    weights, bias = _logistic(rows, labels, counts, intercept=True)
    gate = gate.model_copy(update={"weights": weights, "bias": bias})
    real = [index for index, trial in enumerate(trials) if trial.example.answerable]
    gate = _rescaled(gate, [rows[i] for i in real], [labels[i] for i in real], [counts[i] for i in real])
    marks: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for trial, verdict, is_right in zip(trials, verdicts, labels, strict=True):
        if not verdict.vetoes and (trial.example.answerable or trial.example.corpus == _SPOILED):
            marks[trial.example.corpus].append(
                (gate.confidence(verdict.signals) * verdict.sure_of_order, is_right)
            )
    pooled = [mark for own in marks.values() for mark in own]
    if kind == "least-error":
        return gate.model_copy(update={"threshold": round(least_error_threshold(pooled), 3)})
    unfamiliar = (
        own
        for name, own in marks.items()
        if name in CORPORA
        and CORPORA[name].unfamiliar
        and np.mean([right for _, right in own]) >= _WITHIN_REACH
    )
    threshold = max(
        [_LOWEST_THRESHOLD, lowest_threshold(pooled, PRECISION), *map(threshold_for_one_set, unfamiliar)]
    )
    return gate.model_copy(update={"threshold": round(threshold, 3)})


def development_scores(trials: list[Trial], gate: Calibration) -> dict[str, dict[str, int]]:
    """By corpus: how many problems there were, how many right, answered, and both."""
    scores: dict[str, dict[str, int]] = {}
    for trial in trials:
        verdict = judge(trial.problem, trial.readings, trial.unanswerable, gate)
        right = trial.is_right(verdict.reading)
        marks = {
            "problems": True,
            "right": right,
            "answered": verdict.passed,
            "answered and right": right and verdict.passed,
        }
        row = scores.setdefault(trial.example.corpus, dict.fromkeys(marks, 0))
        for name, mark in marks.items():
            row[name] += mark
    return scores
