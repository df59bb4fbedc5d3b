"""Stories of who has how much of what, composed fact by fact.

A drill has a fixed frame, so its question can be guessed from its story. A ledger's facts and question are
drawn apart: the same sentences may need every number, or two of seven, or leave the question open.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from solver.corpora.drills import Drill
from solver.corpora.exercises import UNANSWERABLE
from solver.corpora.ledgers.accounts import Amount
from solver.corpora.ledgers.facts import Ledger
from solver.corpora.ledgers.questions import questions
from solver.corpora.ledgers.scenes import Scene, scenes
from solver.story.script import Language

_UNTOUCHED_WEIGHT = 5  # few stories allow that kind of question


def ledgers(lang: Language, rng: Random) -> Iterator[Drill]:
    """Yield stories without end."""
    choices = scenes(lang)
    while True:
        if drill := _compose(rng.choices(choices, [scene.weight for scene in choices])[0], rng):
            yield drill


def _compose(scene: Scene, rng: Random) -> Drill | None:
    ledger = Ledger(scene, rng)
    kinds: dict[str, list[tuple[str, Amount]]] = {}
    # A model that never sees a stated number as the answer applies any event to whoever is asked about.
    has_events = any(account.events for account in ledger.accounts)
    untouched = [account.now for account in ledger.accounts if has_events and not account.events]
    for kind, question, answer in questions(ledger, rng):
        if answer.value > 1 and answer.value not in ledger.numbers:
            kinds.setdefault(kind, []).append((question, answer))
        elif kind == "one now" and answer in untouched and answer.formula == str(answer.value):
            kinds.setdefault("untouched", []).append((question, answer))
    if not (kinds and ledger.is_sound):
        return None
    weights = [_UNTOUCHED_WEIGHT if kind == "untouched" else 1 for kind in kinds]
    question, answer = rng.choice(rng.choices(list(kinds.values()), weights)[0])
    text = ledger.voice.story(ledger.facts(), question)
    return Drill(text, answer.formula or UNANSWERABLE, (Fraction(answer.value),) if answer.formula else ())
