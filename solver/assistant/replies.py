"""Read the assistant's reply as a plan over the story's numbers. Its own results are thrown away."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from solver.algebra.canonical import canonical
from solver.algebra.expression import Number, Plan, Unknown, has_unknown
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, evaluate
from solver.assistant.faults import Fault
from solver.corpora.alignment import Aligner, Unlabelled
from solver.limits import MAX_CHARACTERS, MAX_FORMULA_CHARACTERS, Refusal
from solver.reading.characters import plain_characters
from solver.story.problem import Form, Problem

_ANSWER = "answer"
_NUMBER = r"\d+(?:\.\d+)?"
_NAME = r"[^\W\d]\w*"
_DECORATION = re.compile(r"```\w*|[`$£€¥]|\\[\[\]()]|#.*|\bmath\.|^\s*(?:[-*•]|\d+[.)]) |[.。]\s*$")
_ASIDE = re.compile(r"(?<=[\w%)]) \([a-z]{2,}(?: [^()=]*)?\)$|'s?(?= )")  # "(rounded)", and the 's of a name
_LABEL = re.compile(r"^[^\W\d][\w ]*: ?")  # "Step 1:", "Equation:"
_LIST_COMMA = re.compile(r"[,，](?![^(]*\))")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]) (?=[^\W\d])")
_WORD_BESIDE_NUMBER = re.compile(r"[a-z]{2} \d[^=]*$|\d [a-z]{2}[^=]*$")


@dataclass(frozen=True)
class Proposed:
    plan: Plan
    names: dict[Value, str]  # what the assistant called each result


def read_reply(reply: str, problem: Problem, constants: Collection[Fraction]) -> Proposed:
    """Raises `Fault`."""
    lines = _formula_lines(reply)
    story = plain_characters(problem.text).text.replace(" ", "")
    if any(
        re.search(r"\d[-+*]\d", s) and s in story for line in lines for s in line.replace(" ", "").split("=")
    ):
        raise Fault("echoed")
    working = _Working({quantity.value for quantity in problem.quantities})
    try:
        for line in lines:
            working.take(line)
        plan = working.plan(problem.pi)
    except (NotAFormula, Refusal) as error:
        raise Fault("unreadable") from error
    return Proposed(_tied(plan, problem, constants), working.names(problem.pi))


def _formula_lines(reply: str) -> list[str]:
    """Return the last run of formulas. Whatever the model thought aloud before it is not read."""
    said = reply.rpartition("</think>")[2]
    if "<think>" in said:
        raise Fault("cut_off")
    if not said.strip():
        raise Fault("empty")
    rows = re.sub(r"\n *=", " =", said).replace(";", "\n").splitlines()
    if len(said) > MAX_CHARACTERS:
        rows = said[-MAX_CHARACTERS:].splitlines()[1:]
    lines = filter(None, map(_bare, rows))
    runs = [list(run) for is_formula, run in groupby(lines, _is_formula) if is_formula]
    worked = [run for run in runs if re.search(r"[-+*/÷^(]", "".join(run))] or runs
    if not worked:
        raise Fault("unreadable")
    return worked[-1]


def _bare(row: str) -> str:
    line = _DECORATION.sub("", row.replace("**", "") if row.lstrip().startswith("**") else row)
    line = _ASIDE.sub("", _THOUSANDS_COMMA.sub("", plain_characters(line).text.strip()))
    return _LABEL.sub("", re.sub(rf"^{_ANSWER} ?:", f"{_ANSWER} =", line)).strip()


def _is_formula(line: str) -> bool:
    """Words may stand side by side only as a name, and so never beside a number."""
    if not re.fullmatch(r"[\w ,，.=+*/÷^%()√-]+", line) or _WORD_BESIDE_NUMBER.search(line):
        return False
    return "=" in line or bool(
        re.search(r"\d|^[a-z](?:, ?[a-z])*$", line) and not _BETWEEN_WORDS.search(line)
    )


@dataclass
class _Working:
    """The lines so far, with each name and each claimed result replaced by the calculation behind it."""

    stated: set[Fraction]
    defined: dict[str, str] = field(default_factory=dict)
    claimed: dict[Fraction, str] = field(default_factory=dict)
    equations: list[str] = field(default_factory=list)
    unknowns: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    last: str = ""

    def take(self, line: str) -> None:
        sides = [_BETWEEN_WORDS.sub("_", side.strip()) for side in line.split("=")]
        while len(sides) > 2 and self._has_new_words(sides[1]):  # area = length * width = 6 * 4
            del sides[1]
        name = sides[0]
        is_new_name = (
            len(sides) > 1
            and re.fullmatch(_NAME, name)
            and name not in self.unknowns
            and name not in re.findall(_NAME, self._written_out(sides[1]))
        )
        if len(sides) == 1 or name == _ANSWER:
            listed = map(self._written_out, _LIST_COMMA.split(sides[len(sides) > 1]))
            self.asked += [each for each in listed if not _is_number(each)]
        elif is_new_name:
            if name not in self.defined or not _is_number(sides[1]):  # "x = 22" after "x = 50 - 28"
                self.defined[name] = self._result(sides[1], sides[2:])
        elif names := parse("=".join(map(self._written_out, sides[:2]))).names:
            self._equate(sides, names)
        else:
            self._result(sides[0], sides[1:])

    def _has_new_words(self, side: str) -> bool:
        words = re.findall(rf"({_NAME})\b(?!\()", self._written_out(side))
        return any(len(word) > 2 and word not in self.unknowns for word in words)

    def _result(self, calculation: str, claims: list[str]) -> str:
        written = self._written_out(calculation)
        if not _is_number(written):
            self.last = written
            self.claimed |= {Fraction(claim): written for claim in claims if re.fullmatch(_NUMBER, claim)}
        return written

    def _equate(self, sides: list[str], names: tuple[str, ...]) -> None:
        """Equations beyond the number of unknowns are the model's own solving."""
        self.unknowns += [name for name in names if name not in self.unknowns]
        if len(self.equations) < len(self.unknowns):
            self.equations.append("=".join(map(self._written_out, sides[:2])))

    def _written_out(self, text: str) -> str:
        def behind(found: re.Match[str]) -> str:
            word = found[0]
            is_result = _is_number(word) and Fraction(word) not in self.stated
            known = self.claimed.get(Fraction(word)) if is_result else self.defined.get(word)
            return f"({known})" if known else word

        if len(text) > MAX_FORMULA_CHARACTERS:
            raise NotAFormula
        written = re.sub(f"{_NAME}|{_NUMBER}", behind, text.strip())
        if len(written) > MAX_FORMULA_CHARACTERS:
            raise NotAFormula
        return written

    def plan(self, pi: Fraction) -> Plan:
        asked = self.asked or ([] if self.equations else [self.last or "0"])
        formulas = parse(*self.equations, *asked, pi=pi)
        if len(formulas.names) != len(formulas.equations):
            raise NotAFormula
        unknowns = tuple(Unknown(formulas.names.index(name)) for name in sorted(formulas.names))
        return Plan(formulas.equations, formulas.expressions or unknowns)

    def names(self, pi: Fraction) -> dict[Value, str]:
        found = {}
        for name, calculation in self.defined.items():
            with suppress(NotAFormula, Refusal):
                (tree,) = parse(calculation, pi=pi).expressions
                if not isinstance(tree, Number) and not has_unknown(tree):
                    found[evaluate(tree)] = name.replace("_", " ")
        return found


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(rf"\(*-?{_NUMBER}\)*", text))


def _tied(plan: Plan, problem: Problem, constants: Collection[Fraction]) -> Plan:
    """A bare value is the model's own arithmetic, even where some step of the story would give it."""
    stated = {quantity.value for quantity in problem.quantities}
    numbers = {node.value for node in plan.nodes() if isinstance(node, Number)}
    if any(isinstance(asked, Number) for asked in plan.asked) or stated.isdisjoint(
        numbers | {n / 100 for n in numbers}
    ):
        raise Fault("untied")
    aligner = Aligner(problem.quantities, constants)
    if any(question.form == Form.PERCENT for question in problem.questions):
        plan = aligner.percents_as_ratios(plan)
    try:
        return canonical(aligner.align(plan))
    except (Unlabelled, Refusal) as error:
        raise Fault("untied") from error
