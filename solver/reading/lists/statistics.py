"""A list's mean, median, mode, range or total."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial, reduce

from solver.algebra.expression import Expression, Number, Operator, apply
from solver.languages import stem
from solver.reading.lists.runs import Asked, others_than
from solver.story.lexicon import Cue, Word, lexicon
from solver.story.problem import SLOT, Form, Problem, Question
from solver.units.table import unit_named

_STATISTICS = {
    Cue.MEAN: Operator.MEAN,
    Cue.MEDIAN: Operator.MEDIAN,
    Cue.MODE: Operator.MODE,
    Cue.RANGE: Operator.RANGE,
}
_SHORTEST_SUM = 5
_COUNTED_WORDS = 20  # characters after a list's length, in which it says what it counts


def statistics_of(problem: Problem, numbers: list[Number]) -> Asked:
    kept, trimming = _trimmed(problem, numbers)
    others, unit, found = others_than(problem, numbers), _unit(problem, numbers), []
    counts = {len(numbers), len(kept), *[1] * bool(trimming)}
    if any(
        (other.quantity or 0) > (numbers[0].quantity or 0) and other.value not in counts for other in others
    ):
        return []
    has_only_the_list = all(other.value in (1, *counts) for other in others)
    after = problem.masked.text.split(SLOT, (numbers[-1].quantity or 0) + 1)[-1]
    for question in problem.questions:
        words = re.sub(r"\d[\d.,、， ]*", "", question.normal)
        named = sorted(
            (start, kind) for cue, kind in _STATISTICS.items() if (start := cue.place_in(words)) >= 0
        )
        kinds = [kind for _, kind in named]
        wanted, given = unit_named(question.unit, problem.normal), unit_named(unit, problem.normal)
        conditions = f"{words} {after}"
        conditions = Cue.REST_OF_A_LIST.without(Cue.TRIMMING.without(conditions)) if trimming else conditions
        if (
            question.form != Form.PLAIN
            or Cue.QUALIFIED.is_in(conditions)
            or Cue.FURTHER_WORK.is_in(conditions if kinds else Cue.SUM.without(conditions))
            or (given and wanted not in (None, given))
            or _asks_of_someone_else(problem, question)
        ):
            return []
        question = replace(question, unit=question.unit or unit, counts=False, several=False)
        if not kinds and Cue.SUM.is_in(words) and len(kept) >= _SHORTEST_SUM and has_only_the_list:
            if Cue.RATE_OR_SHAPE.is_in(Cue.SUM.without(problem.normal)) or (
                unit and stem(unit) != stem(question.unit)
            ):
                return []
            found.append((question, reduce(partial(apply, Operator.ADD), list[Expression](kept))))
        elif not kinds or (
            Operator.MEAN in kinds and not (has_only_the_list and _per_item(problem, words, others))
        ):
            return []
        found += [(question, apply(kind, *kept)) for kind in kinds]
    return found if len(kept) > 1 and not (trimming and len(problem.questions) > 1) else []


def _trimmed(problem: Problem, numbers: list[Number]) -> tuple[list[Number], str]:
    """Return the list without its highest or lowest, if the story drops them, and the words that say so."""
    kept, words = list(numbers), Cue.TRIMMING.said_in(problem.normal)
    if problem.tells(Cue.NEGATION):
        return kept, ""
    for cue, extreme in ((Cue.HIGHEST, max), (Cue.LOWEST, min)):
        if cue.is_in(words):
            kept.remove(extreme(kept, key=lambda number: number.value))
    return kept, words


def _asks_of_someone_else(problem: Problem, question: Question) -> bool:
    names = re.compile(lexicon(problem.lang)["fellows"]["people"]).findall
    told, asked = names(problem.text[: question.start]), names(problem.text[question.start : question.end])
    return bool(told and asked and not set(told) & set(asked))


def _unit(problem: Problem, numbers: list[Number]) -> str:
    first, *_, last = (problem.quantities[number.quantity or 0].unit for number in numbers)
    return first or (last if unit_named(last) else "")


def _per_item(problem: Problem, question: str, others: list[Number]) -> bool:
    """The mean of three months' use is no answer to "how much a day on average?"."""
    per = re.search(rf"{Word.PER}{Word.CLASSIFIER}?([a-z]+|.)", question)
    after = problem.masked.text.split(SLOT)[1:]
    counted = [after[other.quantity or 0][:_COUNTED_WORDS] for other in others if other.value > 1]
    return not per or any(
        stem(per[1]) in re.split(f"[,，:]|{Word.PER}", words)[0]
        or (Cue.PERSON.is_in(per[1]) and Cue.PERSON.is_in(words))
        for words in counted
    )
