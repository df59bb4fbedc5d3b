"""Remove what is layout and not story: broken lines, item numbers, marks, answer blanks."""

import re

from solver.languages import EVERY_LANGUAGE, rules_of
from solver.reading.characters import plain_characters
from solver.story.lexicon import Word
from solver.story.script import Language
from solver.story.spans import MappedText, rule

_SPACING = (rule(r"\s+", " "), rule(r"^ | $", ""))
MARKS = re.compile(rf"(?i)[(\[（【] ?{Word.MARKS} ?[)\]）】] ?")
# A sheet in one language may number its problems in the other's way.
_LABELS = (
    rule(MARKS.pattern, ""),
    rule(r"^[-*•·>.、] (?=\D)|^[•·.、](?=\D) ?", ""),
    *(title for rules in EVERY_LANGUAGE for title in rules.tidying.TITLES),
    rule(
        rf"^(?:\d{{1,3}} ?(?:\.(?!\d)|\)|、(?!\d+(?:、|{Word.AND})))"
        rf"|[(\[] ?\d{{1,3}} ?[)\]](?! ?[-+*/÷^])) ?",
        "",
    ),
    rule(r"^\(?[a-h]\) ", ""),
    rule(
        r"(?:(?<=[.?。:;,，])|(?<=[.?:;,] )) ?\( ?(?:[1-9]|[a-e]|i{1,3}) ?\) ?|(?<=[.?:;] )[a-e]\) "
        r"|(?:(?<=[?。;])|(?<=\D[.:])|(?<=\D[.?:;。] ))[1-9]\) ?",
        " ",
    ),
    rule(rf"(?<=[?.。]) ?{Word.ANSWER} ?:[ _.。]*$", ""),
)


def without_labels(text: MappedText) -> MappedText:
    return text.apply(_LABELS)


def story_start(typed: str) -> int:
    """Return where the story begins, after such labels as 例1 and (5 marks)."""
    story = plain_characters(typed).apply(_SPACING).apply(_LABELS)
    return story.origin(0, 1)[0] if story.text else 0


def tidy(text: MappedText, lang: Language) -> MappedText:
    rules = rules_of(lang).tidying
    text = rules.restore(text).apply(rules.BROKEN_NUMBERS).apply(_SPACING)
    return rules.respell(text.apply(_LABELS).apply(_SPACING)).apply(_SPACING)
