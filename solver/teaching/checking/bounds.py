"""Find a right number that is given as the wrong kind of limit: "at least 8" where 8 is the most."""

from __future__ import annotations

import re

from solver.algebra.expression import Operator, is_one_of
from solver.story.lexicon import Cue
from solver.teaching.checking.key import Key
from solver.teaching.checking.vocabulary import pattern
from solver.teaching.checking.working import Claim

_SIGNS = {"at_most": "≤|<=", "at_least": "≥|>=", "strictly": "[<>]"}
_LIMIT = "|".join(
    rf"(?P<{name}>{pattern(name)}|(?<![a-z])[a-z] ?(?:{signs}))" for name, signs in _SIGNS.items()
)
_WORDS_BETWEEN = r"[^\d,，;。.=]{0,6}"


def is_misbounded(key: Key, index: int, claim: Claim, lines: list[str]) -> bool:
    asked = _limit_asked(key, index)
    limits = re.finditer(rf"(?:{_LIMIT}){_WORDS_BETWEEN}(?P<end>\d)", lines[claim.line - 1]) if asked else ()
    said = [
        name
        for limit in limits
        for name in _SIGNS
        if limit[name] and key.amounts_in(limit.string[limit.start("end") :])[0].value == claim.amount.value
    ]
    return bool(said) and said[-1] != asked


def _limit_asked(key: Key, index: int) -> str | None:
    if len(key.problem.questions) == 1 and (cue := key.problem.bound(key.problem.questions[0])):
        return "at_most" if cue == Cue.AT_MOST else "at_least"
    ways = {"at_most": Operator.ROUND_DOWN, "at_least": Operator.ROUND_UP}
    return next((name for name, way in ways.items() if is_one_of(key.reference.asked[index], [way])), None)
