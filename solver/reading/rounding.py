"""An instruction to round, such as 得数保留两位小数 or "to the nearest cent". It is no part of the story."""

import re

from solver.languages import rules_of
from solver.languages.protocol import Maths
from solver.story.lexicon import Cue
from solver.story.problem import Rounding
from solver.story.script import Language
from solver.story.spans import MappedText

_LEFTOVER = re.compile(r" ?\([ ,，.。]*\)|(?<=[.?。])[ .。]*[.。]$|[,，] ?(?=[?)])")


def _places(found: re.Match[str], rules: Maths) -> int:
    named = found["places"] or found["word"] or str(len(found["step"]) - len("0."))
    return rules.PLACES[named] if named in rules.PLACES else int(named)


def take_rounding(normal: MappedText, lang: Language) -> tuple[MappedText, Rounding | None]:
    rules = rules_of(lang).maths
    if bare := rules.ROUNDING_A_NUMBER.fullmatch(normal.text):
        return normal.replace([(*bare.span("instruction"), "")]), Rounding(_places(bare, rules), False)
    found = list(rules.ROUNDING.finditer(normal.text))
    if len(found) != 1 or rules.STATES_A_FACT.search(normal.text, 0, found[0].start()):
        return normal, None  # several, or a fact about some number of the story
    places = _places(found[0], rules)
    if found[0].end() < len(normal.text) and not re.match(r" ?[).。,，;?]", normal.text[found[0].end() :]):
        return normal, None  # the sentence goes on, so it is about something else
    rest = normal.replace([(*found[0].span(), "")]).sub(_LEFTOVER, "")
    return rest, Rounding(places, places <= 0 and Cue.MUST_SUFFICE.is_in(rest.text))
