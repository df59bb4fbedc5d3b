"""Whether a right value is written in the form that its question asks for."""

from __future__ import annotations

import re

from solver.algebra.expression import Number
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem
from solver.teaching.checking.amounts import Amount
from solver.teaching.checking.evidence import Evidence
from solver.teaching.checking.findings import Finding
from solver.teaching.checking.key import Key
from solver.teaching.checking.vocabulary import says

_FORMS = {Cue.AS_DECIMAL: "plain", Cue.AS_FRACTION: "fraction", Cue.AS_MIXED_NUMBER: "fraction"}


def in_another_form(seen: Evidence) -> Finding | None:
    key = seen.key
    wants_simplest = says("simplest", key.setting.story)
    results = (line.rpartition("=")[2] for line in seen.working.lines)
    has_pi = any(re.search(r"π|(?<![a-z])pi(?![a-z])", result) for result in results)
    for index, (claim, _) in seen.ending.reached.items():
        amount, answer = claim.amount, key.solution.answers[index].text
        is_shown = re.search(rf"(?<![\d/]){re.escape(answer)}(?!\d)", " ".join(seen.working.lines))
        wants_a_fraction = _is_one_fraction(key.setting.story) and not is_shown
        is_a_decimal = amount.places > 0 and (key.setting.asks_ratio or wants_a_fraction)
        if wants_simplest and (amount.can_be_simplified or is_a_decimal):
            return Finding("simplify", claim.line)
        if not _is_of_the_kind_asked(amount, key.problem) or _is_rounded_to_other_places(amount, key):
            return Finding("other_form", claim.line)
        if "π" in answer and not has_pi and not key.is_typed:
            return Finding("keep_pi", claim.line)
    return _ratio_and_its_value(seen)


def _ratio_and_its_value(seen: Evidence) -> Finding | None:
    """The two are equal, so the last one that is written would stand for both."""
    answers, working = seen.key.solution.answers, re.sub(" ?: ?", ":", " ".join(seen.working.lines))
    if [":" in answer.text for answer in answers] != [True, False] or answers[0].value != answers[1].value:
        return None
    claims = [each for each in seen.working.claims if each.amount.value == seen.key.wanted[0].value]
    ratios = [each for each in claims if each.amount.ratio]
    if ratios and not re.search(rf"(?<!\d){re.escape(answers[0].text)}(?!\d)", working):
        return Finding("simplify", ratios[-1].line)
    return Finding("some_answers") if ratios and ratios == claims and "/" not in working else None


def _is_one_fraction(story: str) -> bool:
    return bool(re.fullmatch(r"\D*\d+ ?/ ?\d+\D*", story)) and not Cue.AS_DECIMAL.is_in(story.lower())


def _is_of_the_kind_asked(amount: Amount, problem: Problem) -> bool:
    forms = {form for cue, form in _FORMS.items() if problem.tells(cue)}
    if len(problem.quantities) == 1 and any(question.form == Form.PERCENT for question in problem.questions):
        forms = {"percent"}  # only the form is asked for
    if len(forms) != 1 or amount.value.denominator == 1:
        return True
    wants_mixed, wants_improper = problem.tells(Cue.AS_MIXED_NUMBER), says("improper", problem.normal)
    if amount.form == "fraction" and abs(amount.value) > 1 and wants_mixed != wants_improper:
        top, bottom = amount.beside_a_whole or (1, 1)
        return top < bottom if wants_mixed else amount.beside_a_whole is None
    return amount.form in forms


def _is_rounded_to_other_places(amount: Amount, key: Key) -> bool:
    """Where rounding is the whole exercise, 10 is not 9.996 to two places."""
    rounding, is_bare = key.problem.rounding, all(isinstance(node, Number) for node in key.plan.nodes())
    return bool(is_bare and rounding and amount.form == "plain" and 0 < rounding.places != amount.places)
