"""Draw a ledger's accounts, and choose which of their amounts the story tells and how."""

from __future__ import annotations

import math
from itertools import product
from random import Random

from solver.corpora.ledgers.accounts import OPPOSITE, Account, Amount, Event
from solver.corpora.ledgers.scenes import Scene, Voice

_GRIDS = {(1, 1): 3, (1, 2): 5, (1, 3): 3, (2, 1): 4, (3, 1): 4, (2, 2): 2}  # holders and things, by weight
_GAP_SHARE = 0.15  # of the accounts with events, those that may leave out one fact too many
_START = -1  # an account's amounts are its start, its events from 0, and its end


class Ledger:
    def __init__(self, scene: Scene, rng: Random) -> None:
        self._rng = rng
        self.accounts = _empty_accounts(len(scene.words["who"]), len(scene.words["what"]), rng)
        self.voice = Voice(scene, self.accounts, rng)
        self.numbers: list[int] = []
        self.is_sound = True
        self._largest = rng.choice((12, 20, 40, 90, 90, 400))
        self._opening: list[str] = []
        self._changes: list[str] = []
        self._closing: list[str] = []
        self._plain: Account | None = None  # the last sentence tells its start outright, and nothing else
        is_alone = len(self.accounts) == 1
        verbs = [(verb, sign) for sign in "+-" for verb in scene.words.get(f"event{sign}", ())]
        verbs = rng.sample(verbs, 3) if verbs and (is_alone or rng.random() < 0.65) else []
        for place, account in enumerate(self.accounts):
            count = rng.choice((1, 2, 2, 3) if is_alone else (0, 0, 1, 1, 1, 2))
            self._keep(account, self.accounts[:place], rng.sample(verbs, min(count, len(verbs))))
        if rng.random() < 0.25:
            rng.shuffle(self._opening)

    def facts(self) -> list[str]:
        return [*self._opening, *self._changes, *self._closing]

    def _stated(self, value: int) -> Amount:
        """Each number of the story must point at one quantity."""
        self.is_sound &= value > 1 and value not in self.numbers
        self.numbers.append(value)
        return Amount(value, str(value))

    def _draw(self, largest: int) -> int:
        return int(math.exp(self._rng.uniform(math.log(max(2, largest / 8)), math.log(max(3, largest)))))

    def _keep(self, account: Account, earlier: list[Account], verbs: list[tuple[str, str]]) -> None:
        """Tell an account, less one amount that can be worked out, or now and then less two."""
        end = len(verbs)
        places = range(_START, end + 1)
        untold = {self._rng.choice((*places, end, end)) if verbs else end}
        if verbs and self._rng.random() < _GAP_SHARE:
            untold.add(self._rng.choice(places))
        if _START in untold:
            account.first, self._plain = Amount(self._draw(self._largest)), None
            self._opening.append(self.voice.say("has_some", account))
        else:
            account.first = self._start(account, earlier)
        account.now = account.first
        for place, (verb, sign) in enumerate(verbs):
            value = self._draw(self._largest if sign == "+" else account.now.value)
            amount = Amount(value) if place in untold else self._stated(value)
            key = "event_of_some" if place in untold else "gain" if sign == "+" else "event"
            self._changes.append(self.voice.say(key, account, verb=verb, n=value))
            account.events.append(Event(verb, sign, amount))
            account.now = account.now.by(sign, amount)
            self.is_sound &= account.now.value > 0
        if end not in untold:
            account.now = self._stated(account.now.value)
            self._closing.append(self.voice.say("now", account, n=account.now.value))
            account.work_back()

    def _start(self, account: Account, earlier: list[Account]) -> Amount:
        """Tell a first amount by another account's, in packs, or outright."""
        rng, last, self._plain = self._rng, self._plain, None
        related = [each for each in earlier if account.respect(each) and each.first.formula]
        if related and rng.random() < 0.5:
            return self._related_start(account, rng.choice(related))
        if "packs" in self.voice.words and rng.random() < 0.15:
            packs, each = self._stated(self._draw(10)), self._stated(self._draw(25))
            self._opening.append(self.voice.say("packs", account, n=packs.value, m=each.value))
            return packs.by("*", each)
        amount = self._stated(self._draw(self._largest))
        if last and account.respect(last) == "what" and rng.random() < 0.6:
            self._opening[-1] = self.voice.say("has_two", last, account, n=last.first.value, m=amount.value)
        else:
            self._opening.append(self.voice.say("has", account, n=amount.value))
            self._plain = account
        return amount

    def _related_start(self, account: Account, known: Account) -> Amount:
        base, extra = known.first, None
        kinds = ("more", "fewer", "times", "times_more", "times_fewer", "together")
        kind = self._rng.choices(kinds, (4, 4, 2, 1, 1, 2))[0]
        is_subject = self._rng.random() < 0.6
        sign = "+" if kind.endswith("more") else "-"
        if kind == "together":
            told = self._stated(base.value + self._draw(self._largest))
            amount = told.by("-", base)
        elif kind in ("more", "fewer"):
            told = self._stated(self._draw(base.value))
            amount = base.by(sign if is_subject else OPPOSITE[sign], told)
        else:
            extra = None if kind == "times" else self._stated(self._draw(base.value))
            multiple = base.by(OPPOSITE[sign], extra) if extra and not is_subject else base
            factors = [n for n in range(2, 10) if is_subject or multiple.value % n == 0]
            told = self._stated(self._rng.choice(factors or [1]))
            amount = multiple.by("*" if is_subject else "/", told)
            amount = amount.by(sign, extra) if extra and is_subject else amount
        self.is_sound &= amount.value > 1
        one, other = (account, known) if is_subject else (known, account)
        key = f"{kind}_{account.respect(known)}"
        self._opening.append(self.voice.say(key, one, other, n=told.value, m=extra and extra.value))
        return amount


def _empty_accounts(most_holders: int, most_things: int, rng: Random) -> list[Account]:
    grids = [grid for grid in _GRIDS if grid[0] <= most_holders and grid[1] <= most_things]
    holders, things = rng.choices(grids, [_GRIDS[grid] for grid in grids])[0]
    chosen = rng.sample(range(most_holders), holders) if holders > 1 else [0]  # `same` names the first
    return [Account(who, what) for who, what in product(chosen, rng.sample(range(most_things), things))]
