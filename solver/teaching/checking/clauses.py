"""Group the tokens of a line into clauses, and find in each the chains of sides joined by equals signs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from solver.algebra.expression import Expression, Number, Operator, Unknown, apply, constant, rewrite
from solver.algebra.parser import NotAFormula, parse
from solver.limits import Refusal
from solver.reading.school_notation import explicit
from solver.teaching.checking.amounts import Amount, Setting
from solver.teaching.checking.tokens import NEARLY, SOFT_EQUALS, Token, tokens
from solver.teaching.checking.vocabulary import content_words, pattern, says

_FIRST_PLACEHOLDER = 4  # above any constant that the parser brings in itself
_LONGEST_LABEL = 5  # in words or Chinese characters


@dataclass(frozen=True)
class Side:
    """What stands between two equals signs. A letter's index is its code point."""

    line: int
    joint: str  # the sign before it
    shape: Expression | None  # its numbers point at `amounts`; None where it cannot be read
    amounts: tuple[Amount, ...]
    signs: str
    clear: bool  # no word in or before it could change its value

    @property
    def amount(self) -> Amount | None:
        """The side as one number, if it is no more."""
        return self.amounts[0] if isinstance(self.shape, Number) and self.amounts else None

    def tree(self, written: Callable[[Amount], Expression] = lambda amount: amount.tree) -> Expression:
        assert self.shape
        return rewrite(
            self.shape,
            lambda n: (
                written(self.amounts[n.quantity]) if isinstance(n, Number) and n.quantity is not None else n
            ),
        )


@dataclass(frozen=True)
class Chain:
    sides: tuple[Side, ...]
    lead: str  # the words just before it
    gap: str  # all the words since the chain before


@dataclass(frozen=True)
class Clause:
    text: str
    words: str  # the text without its numbers and their units
    chains: tuple[Chain, ...]
    opening: str  # the stop or conjunction before it


def clauses(line: str, number: int, setting: Setting) -> Iterator[Clause]:
    opening = ""
    for is_stop, run in groupby(tokens(line, setting), lambda token: token.kind == "stop"):
        group = list(run)
        if is_stop:
            opening = " ".join(token.text for token in group)
            continue
        words = _text([token for token in group if token.kind == "word"])
        # The comma of 2,5 × 4 may be a decimal point.
        first, last = re.escape(group[0].text), re.escape(group[-1].text)
        is_cut = bool(opening == "," and group[0].amount and re.search(rf"\d,{first}", line))
        is_cut = is_cut or bool(group[-1].amount and re.search(rf"{last},\d\d?(?!\d| ?[-+*/÷x])", line))
        for way in _either_way(group):
            maths = _with_remainders(_without_labels(_with_soft_equals(way)))
            yield Clause(_text(group), words, tuple(_chains(maths, number, setting, is_cut)), opening)


def _either_way(group: list[Token]) -> list[list[Token]]:
    """Return a clause with ± as two, and any other as it is."""
    at = next((index for index, token in enumerate(group) if token.text == "±"), None)
    if at is None:
        return [group]
    adds = at > 0 and group[at - 1].kind in ("number", "close", "letter")
    signs = [Token("sign", "+")] * adds, [Token("sign", "-")]
    return [[*group[:at], *sign, *group[at + 1 :]] for sign in signs]


def _text(group: list[Token]) -> str:
    return re.sub(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])", "", " ".join(token.text for token in group))


def _stretches(group: list[Token]) -> list[list[Token]]:
    """Return the runs of words, and each other token alone."""
    found: list[list[Token]] = []
    for is_word, run in groupby(group, lambda token: token.kind == "word"):
        stretch = list(run)
        found += [stretch] if is_word else [[token] for token in stretch]
    return found


def _with_soft_equals(group: list[Token]) -> list[Token]:
    """Read "is" between numbers as an equals sign, and "3:40 to 4:00" as a difference."""
    parts = _stretches(group)
    for index in range(1, len(parts) - 1):
        before, words, after = parts[index - 1][0], _text(parts[index]), parts[index + 1][0]
        if not (before.amount or before.kind == "close") or not after.amount:
            continue
        calculates = index > 1 and parts[index - 2][0].kind == "sign" and not _has_equals(parts[:index])
        label = rf"(?:{pattern('shares')} ?)"
        if re.fullmatch(
            label + "?" * (calculates or bool(before.amount and before.amount.is_share)) + pattern("is"),
            words,
        ):
            parts[index] = [*parts[index][:-1], Token("equals", SOFT_EQUALS)]
        elif before.amount and before.amount.form == after.amount.form == "clock" and says("to", words):
            parts[index - 1 : index + 2] = [[after], [Token("sign", "-")], [before]]
    return [token for part in parts for token in part]


def _has_equals(parts: list[list[Token]]) -> bool:
    return any(part[-1].kind == "equals" for part in parts)


def _without_labels(group: list[Token]) -> list[Token]:
    """Drop the words inside a calculation, such as "3 pens × $6", and note them on their number."""
    parts, kept = _stretches(group), list[Token]()
    for index, part in enumerate(parts):
        before = kept[-1] if kept else None
        after = parts[index + 1][0] if index + 1 < len(parts) else None
        words = _text(part).strip("()")
        if part[0].kind != "word" or not before:
            kept += part
            continue
        goes_on = _has_equals(parts[index:]) or not _has_equals(parts[:index])
        is_short = len(part) <= _LONGEST_LABEL and not words.endswith(":")
        if before.amount:
            kept[-1] = replace(before, amount=replace(before.amount, label=words))
        if before.kind in ("number", "close", "letter") and after and is_short:
            is_negative = after.text == "-" and (says("is", words) or not _has_equals(parts[index:]))
            if after.kind in ("equals", "remainder", "close") or (after.kind == "sign" and not is_negative):
                continue
        if before.kind == "equals" and after and after.amount and re.fullmatch(pattern("about"), words):
            kept[-1] = replace(before, text=NEARLY)
            continue
        if before.amount and after and after.text == "-" and not says("is", words):
            parts[index + 1] = [Token("word", ":")]  # "15 boxes - 180 eggs"
        if before.kind == "sign" and before.text != "π" and not goes_on:
            kept.pop()  # a dash before a remark
        kept += part
    return kept


def _with_remainders(group: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for token in group:
        if len(kept) > 1 and kept[-1].kind == "remainder" and token.amount and kept[-2].amount:
            kept[-2:] = [replace(kept[-2], amount=replace(kept[-2].amount, remainder=token.amount.value))]
        else:
            kept.append(token)
    return [replace(token, kind="word") if token.kind == "remainder" else token for token in kept]


def _runs(group: list[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Yield each run of maths with all that stands before it. 5×2=10 3×3=9 is two runs."""
    start = 0
    for index, token in enumerate([*group, Token("word", "")]):
        previous = group[index - 1].kind if index else ""
        is_aside = token.kind == "open" and previous == "number" and _opens_a_remark(group, index)
        if token.kind == "word" or (token.kind == "number" and previous in ("number", "close")) or is_aside:
            if start < index:
                yield group[:start], _balanced(group[start:index])
            start = index + (token.kind == "word")


def _opens_a_remark(group: list[Token], index: int) -> bool:
    """The bracket of "27 (46 − 19)" holds no factor, unlike that of "2(18 + 9)"."""
    if any(token.kind == "letter" for token in group):
        return False
    inside = next((i for i in range(index, len(group)) if group[i].kind == "close"), len(group))
    is_spaced = group[index].text != "("
    return is_spaced or any(token.kind in ("word", "equals") for token in group[index:inside])


def _balanced(run: list[Token]) -> list[Token]:
    """Return the run without the brackets of the sentence around it."""
    depth = sum((token.kind == "open") - (token.kind == "close") for token in run)
    whole = run[0].kind == "open" and run[-1].kind == "close" and sum(t.kind == "open" for t in run) == 1
    if whole and any(token.kind == "equals" for token in run):
        return run[1:-1]
    if depth > 0 and run[0].kind == "open":
        return run[1:]
    return run[:-1] if (depth < 0 and run[-1].kind == "close") or run[-1].kind == "open" else run


def _chains(group: list[Token], line: int, setting: Setting, is_cut: bool) -> Iterator[Chain]:
    story = content_words(setting.story)
    for before, run in _runs(group):
        since_colon = before[max((i + 1 for i, t in enumerate(before) if t.text == ":"), default=0) :]
        lead = _text(since_colon[-3:])
        clear = not is_cut and not re.search(rf"{pattern('modifier')}$", lead)
        clear = clear and (
            not since_colon or before[-1].amount is not None or not any(t.amount for t in since_colon)
        )
        if before and len(run) > 2 and run[0].text == "-":  # a dash after a label, or a word less a number
            run, clear = run[1:], False
        sides, joint, piece = list[Side](), "", list[Token]()
        for token in [*run, Token("equals", "")]:
            if token.kind != "equals":
                piece.append(token)
                continue
            if piece or (before and not sides):
                labels = content_words(" ".join(t.amount.label for t in piece if t.amount))
                is_plain = labels <= story or len(piece) == 1
                sides.append(_side(piece, line, joint, clear and is_plain))
            joint, piece, clear = token.text, [], True
        if sides:
            gap = list(takewhile(lambda token: token.kind == "word", reversed(before)))
            yield Chain(tuple(sides), lead, _text(gap[::-1]))


def _side(piece: list[Token], line: int, joint: str, clear: bool) -> Side:
    amounts = [token.amount for token in piece if token.amount]
    signs = "".join(token.text for token in piece if token.kind == "sign")
    places = iter(range(_FIRST_PLACEHOLDER, _FIRST_PLACEHOLDER + len(amounts)))
    formula = "".join(
        str(next(places)) if t.amount else f" {t.text} " if t.kind == "letter" else t.text for t in piece
    )
    if len(piece) == 2 and amounts and piece[0].text == "-":
        amounts, formula = [replace(amounts[0], value=-amounts[0].value, terms=None)], formula[1:]
    if len(amounts) == 2 == len(piece) - 1 and signs == ":" and amounts[1].value:
        first, second = (amount.value for amount in amounts)
        amounts, formula = (
            [Amount(first / second, "fraction", ratio=(first, second))],
            str(_FIRST_PLACEHOLDER),
        )
    try:
        parsed = parse(explicit(formula) if "|" in formula else formula.replace("π", " π "))
    except NotAFormula:
        return Side(line, joint, None, tuple(amounts), signs, False)
    except Refusal as refusal:
        if refusal.code != "too_many_unknowns":
            raise
        return Side(line, joint, None, (), signs, False)

    if any(len(name) > 1 for name in parsed.names):
        return Side(line, joint, None, tuple(amounts), signs, False)

    def placed(node: Expression) -> Expression:
        if isinstance(node, Unknown):
            return Unknown(ord(parsed.names[node.index]))
        if not isinstance(node, Number) or abs(node.value) < _FIRST_PLACEHOLDER:
            return node
        index = int(abs(node.value)) - _FIRST_PLACEHOLDER
        number = Number(amounts[index].value, index)
        return number if node.value > 0 else apply(Operator.SUBTRACT, constant(0), number)

    shape = None if piece[0].text == "+" and len(piece) > 2 else rewrite(parsed.expressions[0], placed)
    return Side(line, joint, shape, tuple(amounts), signs, clear and ":" not in signs)
