"""The notation that the Chinese writers share.

Text is a template: `[a|b]` picks one wording, `<a;b>` shuffles clauses, `{n}` fills a slot.
A formula is postfix, and each operator carries its sub-goal: `price count *总价:元`.
Without `:unit` the sub-goal takes the unit in slot `u`.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from solver.algebra.expression import Operator
from solver.corpora.generated.story import Story, Term, Writer, combine, number, unknown
from solver.corpora.generated.zh.vocabulary import NAMES, SYNONYMS

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SHUFFLE = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{(\w+)\}")
_STEP = re.compile(r"([-+*/^]|ceil|floor|mod|gcd|lcm)([^:]+)(?::(.*))?")
_DIVISIBLE_UNIT = re.compile(r"^$|.*(元|米|克|吨|升|时|分钟|秒|度|公顷|/)|分$")
_MEASURES_AFTER_NUMERALS = tuple("个只本倍天条辆支张盒箱袋")
_OPENERS = ("",) * 16 + ("问", "问：", "请问", "那么", "那么，", "算一算，", "请你算一算：")
_ASIDE_RATE = 0.35


class UnsuitableError(Exception):
    """The numbers drawn make a poor story, so the writer draws again."""


@dataclass(frozen=True)
class Written:
    """A number with a spelling of its own, such as 八折 or 3/4."""

    text: str
    value: Fraction


def require(condition: object) -> None:
    if not condition:
        raise UnsuitableError


def is_tidy(value: Fraction) -> bool:
    return 1000 % value.denominator == 0


class Draft:
    """A story world: slots, facts and candidate questions, of which `tell` asks some."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.allows_fractions = False
        self.several_rate = 0.42
        self._words = dict(zip("PQR", rng.sample(NAMES, 3), strict=True))
        self._numbers: dict[str, Written] = {}
        self._formulas: dict[str, str] = {}
        self._unknowns: dict[str, tuple[Fraction, str, str]] = {}
        self._facts: list[tuple[str, str]] = []
        self._questions: list[tuple[str, str]] = []
        self._asides: tuple[str, ...] = ()
        self._mentioned: set[str] = set()
        self._unknown_order: list[str] = []
        self.let(z=self.between(2, 9), zz=self.between(11, 60))  # for asides

    def between(self, low: int, high: int, step: int = 1) -> int:
        require(low <= high)
        return self.rng.randrange(low, high + 1, step)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def let(self, **slots: int | Fraction | Written | str) -> None:
        """Fill slots. A word's wording is picked once, so it stays the same through the story."""
        for name, value in slots.items():
            if isinstance(value, str):
                self._words[name] = self._fill(value)
            elif isinstance(value, Written):
                self._numbers[name] = value
            else:
                self._numbers[name] = Written(f"{float(value):.12g}", Fraction(value))

    def cast(self, slots: str, table: str) -> list[str]:
        """Fill word slots from one row of a table whose rows end in a newline or `；`."""
        row = self.rng.choice([row for row in re.split("[\n；]", table) if row.strip()]).split()
        self.let(**dict(zip(slots.split(), row, strict=True)))
        return [self._words[slot] for slot in slots.split()]

    def word(self, slot: str) -> str:
        return self._words[slot]

    def number(self, slot: str) -> Fraction:
        return self._numbers[slot].value

    def require_whole(self, slot: str) -> None:
        require(self.number(slot).denominator == 1)

    def has_said(self, word: str) -> bool:
        return any(word in text for text, _ in self._facts)

    def define(self, **formulas: str) -> None:
        self._formulas.update(formulas)

    def hide(self, slot: str, value: int | Fraction, name: str, unit: str = "{u}") -> None:
        require(value > 0)
        self._unknowns[slot] = (Fraction(value), name, unit)

    def fact(self, text: str, equation: str = "") -> None:
        """State a clause; `equation` is a formula that leaves its two sides."""
        self._facts.append((text, equation))

    def aside(self, *texts: str) -> None:
        """Offer clauses with an irrelevant number, of which the story may get one."""
        self._asides = texts

    def ask(self, text: str, formula: str) -> None:
        """Offer a question; a formula that leaves several terms asks for them all."""
        self._questions.append((text, formula))

    def tell(self, opening: str = "", *, shuffle: bool = False) -> Story:
        facts = self.rng.sample(self._facts, len(self._facts)) if shuffle else self._facts
        clauses = [text for text, _ in facts]
        if self._asides and self.chance(_ASIDE_RATE):
            place = self.between(min(1, len(clauses)), len(clauses)) if shuffle else len(clauses)
            clauses.insert(place, self.rng.choice(self._asides))
        questions = self._pick_questions()
        body = self._join([clause for clause in map(self._fill, [opening, *clauses]) if clause])
        wordings = [self._fill(text) for text, _ in questions]
        formulas = [formula for _, formula in facts if formula]
        equations = [(left, right) for left, right in map(self._evaluate, formulas)]
        asked = [term for _, formula in questions for term in self._evaluate(formula)]
        self._require_one_solution(formulas)
        require(self.allows_fractions or all(is_tidy(term.value) for term in asked))
        require(len({term.expression for term in asked}) == len(asked) <= 3)
        values = {self._numbers[slot].value for slot in self._mentioned}
        require(len(values) == len(self._mentioned) or self.chance(0.1))
        is_small = all(term.value <= 10 and term.value.denominator == 1 for term in asked)
        return Story(self._reword(self._pose(body, wordings, is_small)), asked, equations)

    def _reword(self, text: str) -> str:
        for word, synonyms in SYNONYMS.items():
            if word in text and self.chance(0.12):
                text = text.replace(word, self.rng.choice(synonyms))
        return text

    def _pick_questions(self) -> list[tuple[str, str]]:
        if len(self._questions) < 2 or not self.chance(self.several_rate):
            return [self.rng.choice(self._questions)]
        count = min(len(self._questions), self.rng.choice((2, 2, 2, 2, 3)))
        picked = self.rng.sample(range(len(self._questions)), count)
        return [self._questions[index] for index in sorted(picked)]

    def _join(self, clauses: list[str]) -> str:
        text = ""
        for clause in clauses:
            if text and text[-1] not in "。，：":
                text += "。" if len(text.rpartition("。")[2]) > 22 and self.chance(0.6) else "，"
            text += clause
        return text.rstrip("。")

    def _pose(self, body: str, wordings: list[str], is_small: bool) -> str:
        # A body that ends in a comma runs on into its question.
        stop = "，" if body.endswith("，") else self.rng.choice("。。，")
        body = body.rstrip("，")
        if self.chance(0.07) and not any(re.search("^求|几分之|分之几|多少钱", text) for text in wordings):
            wordings = [re.sub("多少|几", "（ ）", text).replace("？", "，") for text in wordings]
        elif is_small and self.chance(0.5):
            wordings = [re.sub("多少(?=[^，？钱])", "几", text) for text in wordings]
        is_order = [text.startswith("求") or "（ ）" in text for text in wordings]
        ended = [text + ("。" if order else "？") for text, order in zip(wordings, is_order, strict=True)]
        if len(ended) > 1 and self.chance(0.4):
            mark = self.rng.choice(("（{}）", "（{}）", "({})"))
            return body + "。" + "".join(mark.format(i) + text for i, text in enumerate(ended, 1))
        opener = "" if is_order[0] or "，" in ended[0] else self.rng.choice(_OPENERS)
        return body + stop + opener + "".join(ended)

    def _fill(self, template: str) -> str:
        replaced = 1
        while replaced:
            template, replaced = _CHOICE.subn(lambda m: self.rng.choice(m[1].split("|")), template)
        return _SLOT.sub(self._spell, _SHUFFLE.sub(self._shuffled, template))

    def _shuffled(self, match: re.Match[str]) -> str:
        clauses = match[1].split(";")
        return "，".join(self.rng.sample(clauses, len(clauses)))

    def _spell(self, match: re.Match[str]) -> str:
        slot = match[1]
        if slot in self._words:
            return self._words[slot]
        written = self._numbers[slot]
        require(written.value > 0 and (is_tidy(written.value) or "." not in written.text))
        self._mentioned.add(slot)
        is_counted = match.string.startswith(_MEASURES_AFTER_NUMERALS, match.end())
        if is_counted and written.text in tuple("23456789") and self.chance(0.06):
            return "两三四五六七八九"[int(written.text) - 2]
        return written.text

    def _evaluate(self, formula: str, nudged: str = "") -> list[Term]:
        stack: list[Term] = []
        for token in self._fill(formula).split():
            if token in self._formulas:
                stack += self._evaluate(self._formulas[token], nudged)
            elif token in self._unknowns:
                stack.append(self._unknown(token, nudged))
            elif step := _STEP.fullmatch(token):
                operator = Operator(step[1])
                term = combine(operator, *stack[-operator.arity :])
                unit = self._words.get("u", "") if step[3] is None else step[3]
                if not nudged:
                    is_whole = term.value.denominator == 1
                    require(term.value > 0 and (is_whole or _DIVISIBLE_UNIT.match(unit)))
                    is_rounded = operator.arity == 1
                    require(not is_rounded or stack[-1].value != term.value or self.chance(0.1))
                stack[-operator.arity :] = [term.named(step[2], unit)]
            elif token[0].isdigit():
                stack.append(number(token))
            elif token in self._mentioned:
                stack.append(number(self._numbers[token].value))
            else:
                raise KeyError(f"{token} of {formula} is not in the text")
        return stack

    def _unknown(self, slot: str, nudged: str) -> Term:
        if slot not in self._unknown_order:
            self._unknown_order.append(slot)
        value, name, unit = self._unknowns[slot]
        term = unknown(self._unknown_order.index(slot), value + Fraction(slot == nudged, 997))
        return term.named(self._fill(name), self._fill(unit))

    def _require_one_solution(self, equations: list[str]) -> None:
        """Two facts can happen to say the same thing, which shows as a singular Jacobian."""
        slopes = [
            [left.value - right.value for left, right in (self._evaluate(e, slot) for e in equations)]
            for slot in self._unknown_order
        ]
        if len(slopes) == 1:
            require(any(slopes[0]))
        elif len(slopes) == 2:
            require(slopes[0][0] * slopes[1][1] != slopes[0][1] * slopes[1][0])


Plot = Callable[[Draft], Story]


def writer(plot: Plot) -> Writer:
    def write(rng: Random) -> Story:
        while True:
            try:
                return plot(Draft(rng))
            except UnsuitableError:
                continue

    return write
