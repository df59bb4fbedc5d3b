"""Pose a story to the model in like units, so that it need only find the structure.

"3 meters … 85 centimeters" is posed as "300 centimeters … 85 centimeters". That changes no fact, so it holds
for any method. The conversions return to the chosen plan as steps of their own.
"""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, rewrite
from solver.algebra.outcome import work_out
from solver.languages import rules_of
from solver.limits import Refusal
from solver.reading.named_cells import with_named_cells
from solver.reading.unit_mentions import Mention, Use, in_a_question, mentions
from solver.story.lexicon import Cue, Word
from solver.story.problem import SLOT, Kind, Problem
from solver.units.conversion import scaled
from solver.units.table import Unit, all_units, unit_named

_LEAST_CONVERSION = 10  # any other small constant is taken for part of the method
_FARTHEST = Fraction(1000)  # units further apart, as on a map, measure different things
_CLAUSE_BREAK = re.compile(r"[，。？,.?;]")
_ORDINAL = re.compile(f"{Word.ORDINAL}{SLOT}$")
_SHARES_ITS_UNIT = re.compile(rf"{SLOT} ?(?:[,，、x*-]|{Word.OR_THROUGH}) ?{SLOT}[ -]?$")


@dataclass(frozen=True)
class Posed:
    """A problem as the model is given it, and the way back to the problem as it was told."""

    problem: Problem
    told: Problem
    factors: dict[int, Fraction] = field(default_factory=dict)  # by quantity
    answer_factor: Fraction = Fraction(1)

    def with_conversions(self, plan: Plan) -> Plan:
        """Return the plan over the story's own numbers, with each conversion written out."""

        def converted(node: Expression) -> Expression:
            if not isinstance(node, Number) or node.quantity is None:
                return node
            place = self.problem.place_of(node.quantity)
            if node.quantity not in self.factors:
                return Number(node.value, place)
            return scaled(Number(self.told.quantities[place].value, place), self.factors[node.quantity])

        plan = plan.map(lambda side: rewrite(side, converted))
        return replace(plan, asked=tuple(scaled(asked, self.answer_factor) for asked in plan.asked))

    def without_conversions(self, plan: Plan) -> Plan | None:
        """Return a plan over the story's own numbers as the model should write it, if that can be told."""
        if self.problem is self.told:
            return plan
        factors = {*self.factors.values(), self.answer_factor}
        indices = {self.problem.place_of(index): index for index in range(len(self.problem.quantities))}
        if not plan.quantities() <= indices.keys():
            return None

        def posed(node: Expression) -> Expression:
            match node:
                case Number(_, int(place)):
                    return Number(self.problem.quantities[indices[place]].value, indices[place])
                case Operation(Operator.MULTIPLY | Operator.DIVIDE, (rest, Number(value, None))) | Operation(
                    Operator.MULTIPLY, (Number(value, None), rest)
                ) if value >= _LEAST_CONVERSION or {value, 1 / (value or 1)} & factors:
                    return rest
            return node

        bare = plan.map(lambda side: rewrite(side, posed))
        with suppress(Refusal):
            return bare if work_out(self.with_conversions(bare)).answers == work_out(plan).answers else None
        return None


Changes = dict[Mention, Unit]


def as_posed(problem: Problem) -> Posed:
    """Return the problem with only the cells that it names, and in like units."""
    return replace(in_like_units(with_named_cells(problem)), told=problem)


def in_like_units(problem: Problem) -> Posed:
    """A system of units is left as it is wherever rewriting it could change the story."""
    by_system: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions(problem) if len(problem.quantities) > 1 else ():
        by_system[mention.unit.system].append(mention)
    changes: Changes = {}
    for group in by_system.values():
        if len({mention.unit for mention in group} | _implied(problem, group)) > 1 and _is_safe(
            problem, group
        ):
            changes |= _best_rewriting(problem, group)
    return _posed(problem, changes) if changes else Posed(problem, problem)


def _implied(problem: Problem, group: list[Mention]) -> set[Unit]:
    """Return the unit that a question such as "how much does it cost" has without naming it."""
    if any(mention.use == Use.ASKED for mention in group):
        return set()
    units = (unit_named(question.unit, problem.normal) for question in problem.questions)
    return {unit for unit in units if unit and unit.system == group[0].unit.system}


def _clause(problem: Problem, mention: Mention) -> str:
    text = problem.masked.text
    return _CLAUSE_BREAK.split(text[: mention.start])[-1] + _CLAUSE_BREAK.split(text[mention.start :])[0]


def _is_safe(problem: Problem, group: list[Mention]) -> bool:
    amounts = [mention for mention in group if mention.quantity is not None]
    if group[0].unit.nominal or len({mention.quantity for mention in amounts}) < len(amounts):
        return False
    coins = [mention for mention in group if mention.unit.coin]
    if coins and (
        problem.tells(Cue.COUNTS_COINS)
        or any(mention.use != Use.AMOUNT for mention in coins)
        or not problem.tells(Cue.COINS)
    ):
        return False
    loose = [m for m in group if m.use == Use.FIXED and m.quantity is None]
    thing = rules_of(problem.lang).units.MAY_BE_A_THING
    if any(thing.fullmatch(problem.masked.text, m.start, m.end) for m in loose):
        return False
    return not any(_cannot_be_rewritten(problem, mention, group) for mention in amounts)


def _cannot_be_rewritten(problem: Problem, amount: Mention, group: list[Mention]) -> bool:
    """Return whether the amount is an ordinal, lends its unit to another, or says what a unit holds."""
    text, quantity = problem.masked.text, problem.quantities[amount.quantity or 0]
    if quantity.kind not in (Kind.NUMBER, Kind.FRACTION) or _ORDINAL.search(text, 0, amount.start):
        return True
    if _SHARES_ITS_UNIT.search(text, 0, amount.start):  # 3 by 4 feet
        return True
    return any(  # 16 ounces in a pound, 20 minutes each hour
        other.use in (Use.RATE, Use.FIXED)
        and not other.is_clock
        and other.unit.converts_to(amount.unit)
        and other.unit != amount.unit
        and (other.quantity is None or other.unit.size == amount.unit.size * quantity.value)
        and _clause(problem, other) == _clause(problem, amount)
        for other in group
    )


def _best_rewriting(problem: Problem, group: list[Mention]) -> Changes:
    """Return the fewest changes, or those to the smallest unit where the answer may be in any."""
    present, implied = {mention.unit for mention in group}, _implied(problem, group)
    system = [unit for unit in all_units() if unit.system == group[0].unit.system and not unit.coin]
    options = []
    for base in (unit for unit in system if unit.power == 1):
        fitting = sorted((u for u in system if u.size == base.size**u.power), key=lambda u: u not in present)
        targets = {m: next(unit for unit in fitting if unit.power == m.unit.power) for m in group}
        changes = {m: unit for m, unit in targets.items() if unit.size != m.unit.size or m.unit.coin}
        is_told_so = implied <= set(fitting) and not (present | implied).isdisjoint(fitting)
        if is_told_so and _can_change(problem, group, changes):
            options.append((base.size, changes))
    if implied or any(mention.use == Use.ASKED for mention in group):
        options.sort(
            key=lambda option: (sum(m.use == Use.RATE for m in option[1]), len(option[1]), option[0])
        )
        return options[0][1] if options else {}
    changes = min(options, key=lambda option: option[0], default=(0, {}))[1]
    are_near = all(
        1 / _FARTHEST <= mention.unit.size / unit.size <= _FARTHEST for mention, unit in changes.items()
    )
    return changes if are_near and not problem.tells(Cue.SCALE_DRAWING) else {}


def _can_change(problem: Problem, group: list[Mention], changes: Changes) -> bool:
    """Beside amounts, only the unit and the rate of a single answer can change, and are converted back."""
    moved = [mention for mention in changes if mention.use != Use.AMOUNT]
    if not all(unit.spellings_in(problem.lang) for unit in changes.values()):
        return False
    if not moved:
        return True
    if (
        len(problem.questions) != 1
        or problem.questions[0].asks(Cue.WHOLE_NUMBER)
        or problem.questions[0].compares
    ):
        return False
    asking = [m for m in group if m.use != Use.AMOUNT and not m.is_clock and in_a_question(problem, m.start)]
    return (
        len(asking) == 1
        and moved == asking
        and (
            moved[0].use == Use.ASKED or (moved[0].use == Use.RATE and SLOT not in _clause(problem, moved[0]))
        )
    )


def _posed(problem: Problem, changes: Changes) -> Posed:
    quantities, questions = list(problem.quantities), list(problem.questions)
    written = ((m.unit, problem.masked.text[m.start : m.end]) for m in mentions(problem))
    spelled = {
        unit: name for unit, name in written if len(name) > 1 and unit_named(name, problem.normal) == unit
    }
    factors, answer_factor, edits = {}, Fraction(1), []
    for mention, unit in changes.items():
        name, factor = spelled.get(unit) or unit.spellings_in(problem.lang)[0], mention.unit.size / unit.size
        if problem.masked.text[mention.start].isalpha():
            edits.append((mention.start, mention.end, name))
        else:  # $3 becomes 300 cents
            edits += [(mention.start, mention.end, ""), (mention.end + 1, mention.end + 1, f" {name}")]
        if mention.quantity is not None:
            old = quantities[mention.quantity]
            quantities[mention.quantity] = replace(old, value=old.value * factor, unit=name, kind=Kind.NUMBER)
            factors[mention.quantity] = factor
        elif mention.use == Use.ASKED:
            answer_factor /= factor
            questions = [replace(question, unit=name) for question in questions]
        else:
            answer_factor *= factor
    posed = replace(
        problem,
        quantities=tuple(quantities),
        questions=tuple(questions),
        masked=problem.masked.replace(sorted(edits)),
        rounding=problem.rounding if answer_factor == 1 else None,
    )
    return Posed(posed, problem, factors, answer_factor)
