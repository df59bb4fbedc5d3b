"""The words of ledgers, from `assets/ledgers/`.

A scene lists up to three holders (`who`), things (`what`) and measure words (`unit`), and the verbs of gains
and losses as "told / asked". Its style has the wordings, in the notation of `drills` with these slots:

    @who @what @unit   of one account, and with a 2 of another
    @name              the holder in full. A story's only holder is later called by the list `same`
    @it                the thing, which may go unsaid if there is only one
    @n @m              numbers
    @did @do           the verb, as told and as asked
    @when              the moment asked about, if anything happens

A key that ends in `_who` or `_what` relates two accounts that differ in that respect.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from solver.corpora.drills import Telling, shared_words, word_lists
from solver.corpora.ledgers.accounts import Account
from solver.resources import ASSETS
from solver.story.script import Language

_SLOT = re.compile(r"@([a-z]+\d?)")


@dataclass(frozen=True)
class Scene:
    words: Mapping[str, list[str]]
    weight: float


@cache
def scenes(lang: Language) -> list[Scene]:
    sheet = tomllib.loads((ASSETS / "ledgers" / f"{lang}.toml").read_text(encoding="utf-8"))
    shared = shared_words(lang) | word_lists(sheet["words"])
    styles = {name: shared | word_lists(style) for name, style in sheet["styles"].items()}
    return [
        Scene(styles[each["style"]] | word_lists(each["words"]), each["weight"]) for each in sheet["scenes"]
    ]


class Voice:
    """Puts the facts of one story into a scene's words."""

    def __init__(self, scene: Scene, accounts: list[Account], rng: Random) -> None:
        self.words, self._rng = scene.words, rng
        self.has_one_holder = len({account.who for account in accounts}) == 1
        self.has_one_thing = len({account.what for account in accounts}) == 1
        self._holder = self.words["who"][accounts[0].who]
        self._has_begun = False

    def say(self, key: str, one: Account, other: Account | None = None, **details: object) -> str:
        slots = {name: str(detail) for name, detail in details.items()}
        for suffix, account in (("", one), ("2", other or one)):
            slots[f"name{suffix}"] = self.words["who"][account.who]
            slots[f"who{suffix}"] = "@same" if self.has_one_holder else slots[f"name{suffix}"]
            slots[f"what{suffix}"] = self.words["what"][account.what]
            slots[f"unit{suffix}"] = self.words["unit"][account.what % len(self.words["unit"])]
            if verb := slots.get(f"verb{suffix}"):
                slots[f"did{suffix}"], _, asked = verb.partition(" / ")
                slots[f"do{suffix}"] = asked or verb
        is_unsaid = self.has_one_thing and self._has_begun and self._rng.random() < 0.5
        self._has_begun = True
        pattern = self._rng.choice(self.words[key]).replace("@it", "" if is_unsaid else self.words["it"][0])
        return _SLOT.sub(lambda slot: slots[slot[1]], pattern)

    def story(self, facts: list[str], question: str) -> str:
        told = "{comma}".join([facts[0].replace("@same", self._holder), *facts[1:]]) + "{stop}" + question
        same = "{same}" if "same" in self.words else self._holder
        return Telling(self.words, [], self._rng).text(told.replace("@same", same))
