"""The sentences of pages and explanations, from assets/wording."""

from solver.limits import Refusal
from solver.resources import wording
from solver.solution import Reason
from solver.story.script import Language


def say(lang: Language, key: str, /, **details: object) -> str:
    section, name = key.split(".")
    return str(wording(lang)[section][name].format(**details))


def reason(refusal: Refusal, lang: Language) -> Reason:
    details = {
        name: f"{value:,}" if isinstance(value, int) else str(value)
        for name, value in refusal.details.items()
    }
    return Reason(refusal.code, say(lang, f"reason.{refusal.code}", **details), details)
