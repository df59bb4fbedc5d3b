"""Join amounts that make one quantity: 3元5角, 2 hours 15 minutes, 20 %, 12π."""

import re
from dataclasses import replace
from fractions import Fraction

from solver.languages.protocol import Units
from solver.story.amounts import Amount
from solver.story.lexicon import Word
from solver.story.problem import Kind
from solver.units.table import unit_named

_PERCENT = re.compile(f" ?(?:%|{Word.PERCENT}|(‰))")


def _is_a_third_dimension(first: Amount, second: Amount, end: int, text: str) -> bool:
    """In "18 feet by 10 feet and 4 inches thick", the inches are no part of the 10 feet."""
    return bool(
        re.search(str(Word.AND), text[first.end : second.start])
        and re.match(str(Word.THICK), text[end:])
        and re.search(f"{Word.AFTER_A_SIDE}$", text[: first.start])
    )


def _join(first: Amount, second: Amount, text: str, units: Units) -> Amount | None:
    for compound in units.COMPOUNDS:
        if first.unit is not None and first.end == second.start:  # already a compound: 3元5角 then 2分
            large = compound.large.fullmatch(first.unit)
        else:
            large = compound.large.fullmatch(text, first.end, second.start)
        small = compound.small.match(text, second.end)
        if not large or not small or not 0 < second.value < compound.factor or second.kind != Kind.NUMBER:
            continue
        if _is_a_third_dimension(first, second, small.end(), text):
            continue
        value = first.value + second.value / compound.factor
        unit = large[1] if unit_named(large[1], text) else compound.name
        mentions = compound.small.finditer(text)
        if any(units.AFTER_QUESTION_WORD.search(text, 0, each.start(1)) for each in mentions):
            value, unit = value * compound.factor, small[1]  # counted in the unit that the question asks for
        return Amount(first.start, small.end(), value, hint=f" {unit}" if unit.isascii() else unit, unit=unit)
    return None


def join_compounds(amounts: list[Amount], text: str, units: Units, pi: Fraction) -> list[Amount]:
    joined: list[Amount] = []
    for amount in amounts:
        if joined and amount.start < joined[-1].end:
            continue
        if text.startswith("π", amount.end):
            amount = replace(amount, end=amount.end + 1, value=amount.value * pi)
        if percent := _PERCENT.match(text, amount.end):
            value = amount.value / (1000 if percent[1] else 100)
            amount = replace(amount, end=percent.end(), value=value, kind=Kind.PERCENT, hint="%", unit="")
        if joined and joined[-1].kind == Kind.NUMBER and (compound := _join(joined[-1], amount, text, units)):
            joined[-1] = compound
        else:
            joined.append(amount)
    return joined
