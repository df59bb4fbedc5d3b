"""Everything that can be asked of a ledger."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import permutations
from random import Random

from solver.corpora.ledgers.accounts import Account, Amount
from solver.corpora.ledgers.facts import Ledger

Question = tuple[str, str, Amount]  # its kind, words and answer


def questions(ledger: Ledger, rng: Random) -> Iterator[Question]:
    say, accounts = ledger.voice.say, ledger.accounts
    changes = any(account.events for account in accounts)
    when = "{when_now}" if changes else ""
    yield from _of_pairs(ledger, "now", when)
    if changes:
        yield from _of_pairs(ledger, "first", "{when_first}")
    key = "ask_all_what" if ledger.voice.has_one_holder else "ask_all_who"
    if ledger.voice.has_one_holder != ledger.voice.has_one_thing and key in ledger.voice.words:
        total = reduce(lambda a, b: a.by("+", b), (account.now for account in accounts))
        yield "all", say(key, accounts[0], when=when), total
    for one in accounts:
        yield "one now", say("ask", one, when=when), one.now
        if one.events:
            yield "one first", say("ask", one, when="{when_first}"), one.first
        yield from _of_events(ledger, one)
        sizes = [n for n in range(3, 13) if one.now.value % n == 0 and n not in ledger.numbers]
        if sizes and "ask_groups" in ledger.voice.words:
            size = rng.choice(sizes)
            yield "groups", say("ask_groups", one, n=size), one.now.by("/", Amount(size, str(size)))


def _of_pairs(ledger: Ledger, moment: str, when: str) -> Iterator[Question]:
    for one, other in permutations(ledger.accounts, 2):
        if respect := one.respect(other):
            a, b = getattr(one, moment), getattr(other, moment)
            for key, answer in (("sum", a.by("+", b)), ("more", a.by("-", b)), ("fewer", b.by("-", a))):
                kind = moment if moment == "first" else "sum" if key == "sum" else "gap"
                yield kind, ledger.voice.say(f"ask_{key}_{respect}", one, other, when=when), answer


def _of_events(ledger: Ledger, one: Account) -> Iterator[Question]:
    say = ledger.voice.say
    for event in one.events:
        yield "event", say("ask_event", one, verb=event.verb), event.amount
        if event.sign == "-" and len(one.events) == 1:
            yield "events", say("ask_over_left", one, verb=event.verb), event.amount.by("-", one.now)
        for other, second in ((account, each) for account in ledger.accounts for each in account.events):
            if not (event.amount.formula or second.amount.formula):
                continue  # the gap between two untold events may still be known
            gap, total = event.amount.by("-", second.amount), event.amount.by("+", second.amount)
            if other is one:
                yield "events", say("ask_event_over_event", one, verb=event.verb, verb2=second.verb), gap
            elif (respect := one.respect(other)) and event.verb == second.verb:
                yield "events", say(f"ask_event_more_{respect}", one, other, verb=event.verb), gap
                yield "events", say(f"ask_event_sum_{respect}", one, other, verb=event.verb), total
