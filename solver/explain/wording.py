"""The sentences of pages and explanations, from assets/wording. Errors of files and commands are in
English.
"""

import tomllib
from functools import cache
from typing import Any

from solver.limits import Refusal
from solver.resources import ASSETS
from solver.solution import Reason
from solver.story.script import Language


@cache
def wording(lang: Language) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "wording" / f"{lang}.toml").read_text(encoding="utf-8"))


def say(lang: Language, key: str, /, **details: object) -> str:
    section, name = key.split(".")
    return str(wording(lang)[section][name].format(**details))


def reason(refusal: Refusal, lang: Language) -> Reason:
    details = {
        name: f"{value:,}" if isinstance(value, int) else str(value)
        for name, value in refusal.details.items()
    }
    return Reason(refusal.code, say(lang, f"reason.{refusal.code}", **details), details)
