"""Check the story's words inside a step's name. A name with a doubtful word is not shown."""

from __future__ import annotations

from dataclasses import replace

from solver.languages import rules_of
from solver.meaning.sense import Name, Sense
from solver.story.problem import Problem

_PARTIES = ("a", "b", "owner")  # the details that must be different noun phrases


def with_checked_name(problem: Problem, sense: Sense) -> Sense:
    if sense.name is None:
        return sense
    words, details = rules_of(problem.lang).words, sense.name.details
    checks = dict.fromkeys(_PARTIES, words.as_party) | dict.fromkeys(("count", "other"), words.as_count)
    checks |= {"per": words.as_each, "who": words.as_opening, "event": words.as_opening}
    checked = {key: checks[key](told, problem.text) for key, told in details.items() if key in checks}
    parties = [told for key, told in checked.items() if key in _PARTIES]
    is_sound = all(checked.values()) and len(set(parties)) == len(parties)
    return replace(sense, name=Name(sense.name.key, details | checked) if is_sound else None)
