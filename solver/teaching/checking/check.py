"""The verdict on a pupil's working. `wrong` needs proof, and no message gives the answer away."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solver.algebra.effort import bounded_effort
from solver.explain.wording import reason, say
from solver.limits import MAX_CHARACTERS, Refusal
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.story.script import Language
from solver.teaching.checking.amounts import Amount
from solver.teaching.checking.arithmetic import Truth
from solver.teaching.checking.evidence import Evidence
from solver.teaching.checking.faults import false_answer, false_line
from solver.teaching.checking.findings import Finding, Verdict
from solver.teaching.checking.key import Key, setting_of
from solver.teaching.checking.part_labels import without_labels
from solver.teaching.checking.progress import progress
from solver.teaching.checking.unaided import judge_without_a_key
from solver.teaching.checking.vocabulary import pattern
from solver.teaching.checking.working import read_working

_SCHEMA_VERSION = 1
# What a spreadsheet makes of 3/4, and of 8:10.
_DATE = re.compile(rf"\d{{4}}-\d\d-\d\d(?: 00:00:00)?|\d\d?-{pattern('month')}", re.IGNORECASE)
_SECONDS = re.compile(r"(?<=^\d\d:\d\d):00$")


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    code: str
    message: str
    line: int | None  # the first line that is wrong or cannot be judged

    def to_dict(self) -> dict[str, Any]:
        return {"schema": _SCHEMA_VERSION, **vars(self)}


class Marker:
    """Marks any number of workings on one problem."""

    def __init__(self, solution: Solution) -> None:
        self._solution, self._setting = solution, setting_of(solution)

    @cached_property
    def key(self) -> Key | None:
        """None where the solver is unsure, or its method cannot be traced."""
        if self._solution.status != "answered" or not self._solution.plan:
            return None
        with suppress(Refusal, OverflowError), bounded_effort():
            return Key(self._solution, self._setting)
        return None

    def amount_of(self, text: str) -> Amount | None:
        """Return the one value that a short text gives or works out."""
        try:
            with bounded_effort():
                claims = read_working(text[:MAX_CHARACTERS], self._setting).claims
            spelled = [] if claims else [Amount(q.value) for q in read_problem(text).quantities]
        except Refusal:
            return None
        amounts = [claim.amount for claim in claims] or spelled
        return amounts[0] if len(amounts) == 1 else None

    def find(self, text: str) -> Finding:
        if _DATE.fullmatch(text):
            return Finding("date")
        try:
            if len(text) > MAX_CHARACTERS:
                raise Refusal("text_too_long", limit=MAX_CHARACTERS, found=len(text))
            key = self.key
            with bounded_effort():
                working = read_working(without_labels(self._solution, _SECONDS.sub("", text)), self._setting)
                finding = (
                    _judge(Evidence(key, working, text))
                    if key
                    else judge_without_a_key(self._solution, working)
                )
        except Refusal as refusal:
            return Finding("limit", refusal=refusal)
        except OverflowError:  # methods are traced in floating point
            return Finding("limit", refusal=Refusal("value_too_large", limit=sys.float_info.max_10_exp))
        finding.runs_on = next(
            (each.line for each in working.calculations if each.truth == Truth.RUNS_ON), None
        )
        return finding


def _judge(seen: Evidence) -> Finding:
    finding, offered = false_line(seen) or false_answer(seen) or progress(seen), seen.ending.offered
    finding.offered = offered.amount.value if offered and finding.verdict == "wrong" else None
    return finding


def worded(finding: Finding, lang: Language) -> Check:
    cause = reason(finding.refusal, lang).message if finding.refusal else ""
    message = say(lang, f"check.{finding.code}", line=finding.line, sign=finding.sign, cause=cause)
    if finding.runs_on and finding.verdict in ("right", "on_track"):
        message = say(lang, "check.runs_on", message=message, line=finding.runs_on)
    return Check(finding.verdict, finding.code, message, finding.line)


def check_work(solution: Solution, working: str, lang: Language | None = None) -> Check:
    """Return the verdict, with its message in `lang`, which by default is the problem's."""
    return worded(Marker(solution).find(working), lang or solution.lang or "en")
