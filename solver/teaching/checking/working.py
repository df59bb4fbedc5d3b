"""A pupil's working as calculations, equations and claims, in the order of its lines."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from solver.algebra.expression import Expression, Number, Operator, Unknown, apply, has_unknown, walk
from solver.limits import Refusal
from solver.teaching.checking.amounts import Amount, Setting, with_decimal_points
from solver.teaching.checking.arithmetic import Link, Truth, link, value_of
from solver.teaching.checking.clauses import Chain, Clause, Side, clauses
from solver.teaching.checking.tokens import NEARLY, letters_in, plain_lines
from solver.teaching.checking.vocabulary import content_words, pattern, remarks, says


@dataclass(frozen=True)
class Calculation:
    line: int
    tree: Expression
    value: Fraction  # as the pupil has it
    truth: Truth = Truth.TRUE
    remainder: Fraction | None = None
    restates: bool = False  # a later line of the same sum (脱式)
    aside: bool = False  # a check or a trial


@dataclass(frozen=True)
class Equality:
    line: int
    left: Expression
    right: Expression
    result: Amount | None  # the right side, where it is one number
    aside: bool
    restarts: bool = False  # its letters have just been given a new meaning

    @property
    def letters(self) -> list[int]:
        return sorted(
            {n.index for side in (self.left, self.right) for n in walk(side) if isinstance(n, Unknown)}
        )


@dataclass(frozen=True)
class Claim:
    """A value that the pupil puts forward, with the words around it."""

    line: int
    amount: Amount
    source: Literal["result", "letter", "sentence", "pick"]
    words: frozenset[str] = frozenset()  # of its clause
    letter: str = ""
    marked: bool = False  # with 答 or "answer"
    aside: bool = False
    denied: bool = False
    order: int = 0  # among the claims
    name: frozenset[str] = frozenset()  # the words that belong to it, and to no other number of the clause


@dataclass
class Working:
    typed: str
    lines: list[str]
    calculations: list[Calculation] = field(default_factory=list)
    equalities: list[Equality] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    declared: dict[str, frozenset[str]] = field(default_factory=dict)  # the words said of each letter
    unreadable: list[int] = field(default_factory=list)

    @property
    def stated(self) -> list[Equality]:
        """The equations that are no check or trial."""
        return [each for each in self.equalities if not each.aside]

    @property
    def last_line(self) -> int:
        """The number of the last line that is not blank, or 0."""
        return max((number for number, line in enumerate(self.lines, start=1) if line), default=0)


def read_working(text: str, setting: Setting) -> Working:
    lines = with_decimal_points(plain_lines(text), setting)
    reader = _Reader(Working(text, lines), replace(setting, letters=setting.letters | letters_in(lines)))
    for number, line in enumerate(lines, start=1):
        reader.read_line(number, line)
    return reader.working


@dataclass
class _Reader:
    working: Working
    setting: Setting
    heading: str = ""  # a line of words alone, such as "Check:", which the next line falls under
    last: Chain | None = None
    rates: dict[str, Fraction] = field(default_factory=dict)  # what one unit or the whole is worth
    context: Claim = field(default_factory=lambda: Claim(0, Amount(Fraction(0)), "sentence"))
    withdrawn: bool = False
    restarts: bool = False

    def read_line(self, number: int, line: str) -> None:
        found, story = list(clauses(line, number, self.setting)), self.setting.story
        marked, checking = _is_marked(self.heading), remarks("check", self.heading, story)
        self.restarts = self.restarts or (says("declaration", line) and "=" not in line)
        label = content_words(self.heading) if self.heading.endswith(":") else frozenset()
        for index, clause in enumerate(found):
            marked = marked or _is_marked(clause.text)
            checking = (checking or remarks("check", clause.words, story)) and not _is_marked(clause.text)
            after = found[index + 1] if index + 1 < len(found) else None
            said = clause.words + (f" {after.words}" if after and not _has_numbers(after) else "")
            self.withdrawn = remarks("withdrawal", said, story) or "?" in clause.words
            is_tried = remarks("trial", f"{found[0].words[:8]} {said}", story) or remarks(
                "failed_trial", said, story
            )
            aside = checking or (is_tried and not marked)
            words = content_words(clause.words) or label
            self.context = Claim(number, self.context.amount, "sentence", words, "", marked, aside)
            self._declare(clause)
            for chain, own in zip(clause.chains, _words_by_chain(clause), strict=True):
                self.context = replace(self.context, name=own or label)
                self._read_chain(chain, clause)
        if line:
            self.heading = "" if any(map(str.isdigit, line)) or len(content_words(line)) > 3 else line

    def _declare(self, clause: Clause) -> None:
        letters = set(re.findall(r"(?<![a-z'\d])[a-z](?![a-z'])", clause.text)) & self.setting.letters
        is_alone = all(
            side.shape is None or isinstance(side.shape, Unknown) for c in clause.chains for side in c.sides
        )
        if len(letters) == 1 and is_alone and self.context.words:
            self.working.declared[letters.pop()] = self.context.words

    def _read_chain(self, chain: Chain, clause: Clause) -> None:
        sides = list(chain.sides)
        continues = bool(sides[0].joint and self.last and sides[0].line > self.last.sides[-1].line)
        if continues and self.last:
            first, *rest = self.last.sides
            names = [first] if rest and isinstance(first.shape, Unknown) else []
            sides = [*names, self.last.sides[-1], *sides]
        self.last = replace(chain, sides=tuple(sides))
        is_a_note = len(sides) == 1 and sides[0].line < len(self.working.lines)  # ÷2 ÷2 under both sides
        if any(s.shape is None and len(s.amounts) > 1 for s in chain.sides) and not (
            clause.words or is_a_note
        ):
            self.working.unreadable.append(sides[-1].line)
        numeric = [side for side in sides if side.shape and not has_unknown(side.shape)]
        if len(numeric) == 1 and re.search(r"= ?\??$", clause.text):
            return  # its result is still to come
        lettered = [side for side in sides if side.shape and has_unknown(side.shape)]
        try:
            self._read_numbers(numeric, continues)
            letter = self._read_letters(lettered, numeric)
            if numeric and (len(sides) == 1 or sides[-1] is numeric[-1]):
                self._claim(sides, numeric, letter, chain.lead, clause)
        except Refusal as refusal:
            if refusal.code not in ("division_by_zero", "undefined", "unsupported"):
                raise
            self.working.unreadable.append(sides[-1].line)

    def _add(self, line: int, made: Link, remainder: Fraction | None = None, restates: bool = False) -> None:
        truth = Truth.DOUBTFUL if made.truth == Truth.FALSE and self.withdrawn else made.truth
        aside = self.context.aside or self.withdrawn
        self.working.calculations.append(
            Calculation(line, made.tree, made.value, truth, remainder, restates, aside)
        )

    def _read_numbers(self, sides: list[Side], continues: bool) -> None:
        restates = continues and len(sides) > 1
        for left, right in pairwise(sides):
            made = link(left, right, self.setting)
            if made.truth == Truth.STANDS_FOR:
                self._read_worth(left, right)
            elif right.amount or not left.amount or made.truth != Truth.TRUE:
                self._add(
                    right.line,
                    made,
                    right.amount.remainder if right.amount else None,
                    restates and not left.amount,
                )
            restates = made.truth == Truth.TRUE and not left.amount
        if sides and not sides[-1].amount:
            tree = sides[-1].tree()
            self._add(sides[-1].line, Link(Truth.TRUE, tree, value_of(tree)), restates=restates)

    def _read_worth(self, left: Side, right: Side) -> None:
        """5 units = 300 finds what one unit is worth, and 4 units = 240 then uses it."""
        count, worth = value_of(left.tree()), value_of(right.tree())
        last = left.amounts[-1]
        if not right.amount or not count or not worth or (left.amount and not left.clear):
            return
        kind = (
            "%" if last.is_share else "units" if says("shares", last.label) else str(last.unit or last.label)
        )
        rate = self.rates.get(kind)
        if rate is not None and (rate * count == worth or kind in ("%", "units")):
            truth = Truth.TRUE if rate * count == worth else Truth.DOUBTFUL
            self._add(right.line, Link(truth, apply(Operator.MULTIPLY, Number(rate), left.tree()), worth))
        else:
            self.rates[kind] = worth / count
            tree = apply(Operator.DIVIDE, right.tree(), left.tree())
            self._add(right.line, Link(Truth.STANDS_FOR, tree, worth / count))

    def _read_letters(self, lettered: list[Side], numeric: list[Side]) -> str:
        """Return the letter that the chain gives a value, if it gives one."""
        sides = [*lettered, *numeric[:1]]
        if not lettered or len(sides) < 2:
            return ""
        first = lettered[0].tree()
        letter = chr(first.index) if isinstance(first, Unknown) else ""
        known = {index for equality in self.working.equalities for index in equality.letters}
        is_new = (
            isinstance(first, Unknown)
            and first.index not in known
            and letter not in self.setting.story_letters
        )
        if is_new and numeric:
            return letter  # P = 2 × 27 only names a result
        if is_new and not any(n.index in known for n in walk(lettered[1].tree()) if isinstance(n, Unknown)):
            others = {n.index for n in walk(lettered[1].tree()) if isinstance(n, Unknown)}
            has_story_number = any(a.value in self.setting.numbers - {2} for a in lettered[1].amounts)
            if not has_story_number and not {letter, *map(chr, others)} <= {*self.working.declared, *"xyz"}:
                return ""  # a formula: P = 2(l + w)
        for left, right in pairwise(sides):
            result = right.amount and replace(right.amount, rough=right.amount.rough or right.joint == NEARLY)
            line, aside = max(left.line, right.line), self.context.aside or self.withdrawn
            self.working.equalities.append(
                Equality(line, left.tree(), right.tree(), result, aside, self.restarts)
            )
            self.restarts = False
        return letter

    def _claim(self, sides: list[Side], numeric: list[Side], letter: str, lead: str, clause: Clause) -> None:
        last = numeric[-1]
        is_alone = len(numeric) == 1 and last.amount is not None
        if is_alone and not letter and any(side.signs or side.shape for side in sides[:-1]):
            return  # 2x = 56 or "total − 5 = 10"
        amount = last.amount or Amount(value_of(last.tree()), "fraction")
        is_rough = last.joint == NEARLY or "π" in last.signs or bool(re.search(rf"{pattern('about')}", lead))
        amount = replace(amount, rough=amount.rough or is_rough)
        denied = is_alone and bool(re.search(rf"{pattern('denial')}$", lead) or clause.opening == "!=")
        claim = replace(
            self.context,
            amount=amount,
            source="letter" if letter else "sentence" if is_alone else "result",
            words=self.context.words or self.working.declared.get(letter, frozenset()),
            name=self.context.name or self.working.declared.get(letter, frozenset()),
            letter=letter,
            denied=denied,
            order=len(self.working.claims),
            aside=self.context.aside or (self.withdrawn and not denied and "?" not in clause.words),
        )
        self.working.claims.append(claim)


def _words_by_chain(clause: Clause) -> list[frozenset[str]]:
    """Return the words about each chain, which follow in "16 hens 14 cows" and lead in 鸡16只兔14只."""
    if len(clause.chains) < 2:
        return [content_words(clause.words)] * len(clause.chains)
    gaps = [content_words(chain.gap) for chain in clause.chains]
    last = content_words(clause.words).difference(*gaps)
    return [*gaps[:-1], gaps[-1] | last] if gaps[0] else [*gaps[1:], last]


def _is_marked(text: str) -> bool:
    return bool(re.match(rf"\W*{pattern('answer')}(?! ?{pattern('trial')})", text))


def _has_numbers(clause: Clause) -> bool:
    return any(side.amounts for chain in clause.chains for side in chain.sides)
