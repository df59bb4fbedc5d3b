"""Give the assistant's names to the steps that the rules could not name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from solver.algebra.values import Value
from solver.assistant.prompt import script
from solver.languages import one_of
from solver.solution import Solution, Step
from solver.story.script import HAN

_LONGEST = 48


def _words(text: str) -> set[str]:
    return set(map(one_of, re.findall(f"[a-z]+|[{HAN}]", text.lower())))


def is_of_the_story(name: str, story: str) -> bool:
    """A name is made of the story's words and a few of arithmetic's. It holds no number, and so no result."""
    own = _words(name) - _words(script()["naming_words"])
    return bool(re.fullmatch(f"[a-z {HAN}]{{2,{_LONGEST}}}", name) and own and own <= _words(story))


def with_names(solution: Solution, names: Mapping[Value, str], wording: str) -> Solution:
    """A name goes to the one step that has its value."""
    fitting = {str(value): name for value, name in names.items() if is_of_the_story(name, solution.text)}
    counts = Counter(step.value for step in solution.steps)

    def named(step: Step) -> Step:
        if step.named or step.value not in fitting or counts[step.value] > 1:
            return step
        return replace(step, goal=wording.format(name=fitting[step.value]), named=True, by_assistant=True)

    return replace(solution, steps=tuple(map(named, solution.steps)))
