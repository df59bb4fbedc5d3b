"""The two parties of a story: which of them some words name, and the legs or wheels of each."""

import re
from fractions import Fraction

from solver.story.lexicon import Cue, lexicon
from solver.story.problem import Problem

_LIMBS = {Cue.LEGS: "legs", Cue.WHEELS: "wheels"}


def _mention(name: str) -> str:
    return rf"(?<![a-z]){re.escape(name)}(?:e?s)?(?![a-z])"


def limb_counts(problem: Problem) -> list[tuple[str, Fraction]]:
    """Return each animal or vehicle that is named, if the story speaks of legs or wheels."""
    return [
        (name, Fraction(count))
        for cue, table in _LIMBS.items()
        if problem.tells(cue)
        for count, names in lexicon(problem.lang)[table].items()
        for name in names.split()
        if re.search(_mention(name), problem.normal)
    ]


def side_named(words: str, parties: tuple[str, str]) -> int | None:
    """Return which party the words name, or None if they name both or neither."""
    rest, found = words.lower(), []
    for side, party in sorted(enumerate(parties), key=lambda each: -len(each[1])):  # 公鸡 before 鸡
        rest, count = re.subn(_mention(party), " ", rest)
        found += [side] * bool(count)
    return found[0] if len(found) == 1 else None
