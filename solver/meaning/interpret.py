"""The meaning of every node of a plan, built from the leaves up."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations

from solver.algebra.expression import (
    COMPARISONS,
    HALF,
    OVER_A_LIST,
    PI,
    Expression,
    Number,
    Operation,
    Operator,
    is_one_of,
)
from solver.languages import one_of, rules_of
from solver.meaning import products, sums
from solver.meaning.clocks import is_clock, is_elapsed
from solver.meaning.measures import converted, need_converting
from solver.meaning.mentions import is_mentioned, own_words
from solver.meaning.sense import Name, Sense, named
from solver.meaning.shapes import shape_formula, sphere_formula
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Problem
from solver.units.table import base_length, is_length, is_money, is_time, raised

_RELATIONS = {
    Operator.ADD: sums.add,
    Operator.SUBTRACT: sums.subtract,
    Operator.MULTIPLY: products.multiply,
    Operator.DIVIDE: products.divide,
}
# Metres of road that are built are no distance travelled.
_OF_MAKING: dict[StepKind | None, StepKind] = {
    StepKind.DISTANCE: StepKind.WORK,
    StepKind.SPEED: StepKind.EACH,
    StepKind.TIME: StepKind.GROUPS_COUNT,
}
_SQUARED = ("side", "edge", "radius")
_ONE_FEWER = {StepKind.CUTS: Cue.CUTTING, StepKind.FLIGHTS: Cue.FLOORS, StepKind.INTERVALS: Cue.SPACING}


class Interpreter:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.facts = [Sense(**vars(fact)) for fact in rules_of(problem.lang).facts.find_facts(problem)]
        self._known: dict[Expression, Sense] = {}

    def __call__(self, node: Expression) -> Sense:
        if node not in self._known:
            sense = self._sense(node)
            if sense.why == StepKind.WHAT_SHARE and _is_below_one(node):
                sense = replace(sense, form="fraction")
            is_made = sense.why in _OF_MAKING and any(
                Cue.MAKING.is_in(fact.verb) and is_length(fact.unit) for fact in self.facts
            )
            self._known[node] = replace(sense, why=_OF_MAKING[sense.why]) if is_made else sense
        return self._known[node]

    @cached_property
    def mixes_units(self) -> bool:
        units = {unit for fact in self.facts for unit in (fact.unit, fact.per)}
        units |= {question.unit for question in self._problem.questions}
        groups = (units, set(map(base_length, units)))
        return any(need_converting(*pair) for group in groups for pair in combinations(group, 2))

    @cached_property
    def own_words(self) -> list[set[str]]:
        return own_words(self.facts)

    @cached_property
    def picked_by_question(self) -> list[int]:
        question = " ".join(each.normal for each in self._problem.questions)
        return [i for i, own in enumerate(self.own_words) if any(is_mentioned(w, question) for w in own)]

    def _sense(self, node: Expression) -> Sense:
        if isinstance(node, Number):
            if node.quantity is not None and node.value != PI:
                return self.facts[node.quantity]
            is_pi = node.value == self._problem.pi or not isinstance(node.value, Fraction)
            return _constant(PI if is_pi else node.value)
        if not isinstance(node, Operation):
            return Sense()
        left, right = node.operands[0], node.operands[-1]
        a, b = self(left), self(right)
        if node.operator == Operator.POWER and a.why == StepKind.PYTHAGORAS and right == HALF:
            return Sense(Role.AMOUNT, raised(a.unit, 1), why=StepKind.ROOT)
        if node.operator == Operator.POWER and a.tag not in _SQUARED:
            return Sense(partial=isinstance(left, Number))  # 7² stands in its formula
        if node.operator == Operator.ABSOLUTE:
            return Sense()
        if is_elapsed(self._problem, node):
            return Sense(
                Role.AMOUNT,
                rules_of(self._problem.lang).words.HOURS,
                name=Name("elapsed"),
                why=StepKind.ELAPSED,
            )
        if is_clock(self._problem, node):
            kind = StepKind.LATER if node.operator == Operator.ADD else StepKind.EARLIER
            return Sense(Role.AMOUNT, name=Name(kind), why=kind)
        if node.operator in COMPARISONS:
            return Sense(Role.AMOUNT, a.unit or b.unit, why=StepKind.COMPARE)
        if node.operator in OVER_A_LIST:
            kind = StepKind[node.operator.name]
            # A bare number of a list borrows the unit of the quantity before it, which here is the
            # list's length.
            is_stated = isinstance(left, Number) and self._problem.quantities[left.quantity or 0].unit
            return Sense(
                Role.AMOUNT, a.unit if is_stated and kind != StepKind.COUNT else "", name=Name(kind), why=kind
            )
        if a.why == b.why == StepKind.COUNT:
            return Sense(Role.SHARE, name=Name("chance"), why=StepKind.CHANCE)
        if node.operator.arity == 1:
            return a.becomes(StepKind[node.operator.name], a.name)
        if node.operator == Operator.REMAINDER:
            return a.becomes(StepKind.REMAINDER, Name("left_over"))
        if node.operator in (Operator.GCD, Operator.LCM):
            return Sense(Role.AMOUNT, a.unit if a.unit == b.unit else "", why=StepKind[node.operator.name])
        if node.operator == Operator.DIVIDE and a.role == b.role == Role.CONSTANT:
            return Sense(Role.CONSTANT, tag=f"{a.tag}/{b.tag}", partial=True)
        # The 1 of "1 - 20%" and the 2 of a formula may point at any 1 or 2 of the text.
        plain_a, plain_b = (
            _constant(n.value) if isinstance(n, Number) and n.value in (1, 2) else self(n)
            for n in (left, right)
        )
        if node.operator == Operator.DIVIDE and self._goes_round(a, plain_b):
            plain_a = replace(a, tag="perimeter")
        relation = _RELATIONS.get(node.operator)
        return (
            shape_formula(node.operator, plain_a, plain_b, self._problem)
            or (a.role == b.role == Role.AMOUNT and shape_formula(node.operator, a, b, self._problem))
            or self._of_a_sphere(node)
            or self._of_a_right_triangle(node)
            or self._of_a_loan(node.operator, a, b)
            or self._in_proportion(node)
            or self._in_a_row(node.operator, a, plain_b)
            or (
                relation
                and plain_a.tag == "1"
                and b.role in (Role.SHARE, Role.CHANGE)
                and relation(plain_a, b)
            )
            or (relation and relation(a, b))
            or self._with_constant(node.operator, a, right)
            or (
                node.operator in (Operator.ADD, Operator.MULTIPLY)
                and self._with_constant(node.operator, b, left)
            )
            or _of_shares(plain_a if plain_a.tag == "1" else a, plain_b if plain_b.tag == "1" else b)
        )

    def _goes_round(self, length: Sense, divisor: Sense) -> bool:
        """A fence that is divided by π, or by the 4 sides of a square, is a perimeter."""
        fits = divisor.tag in ("pi", "two_pi") or (divisor.tag == "4" and self._problem.tells(Cue.SQUARE))
        return (
            fits
            and length.role == Role.AMOUNT
            and is_length(length.unit)
            and length.tag in ("", "work", "length")
        )

    def _of_a_sphere(self, node: Operation) -> Sense | None:
        radius = next((fact for fact in self.facts if fact.tag in ("radius", "diameter")), None)
        return radius and sphere_formula(node, radius, self._problem)

    def _of_a_right_triangle(self, node: Operation) -> Sense | None:
        squares = [each for each in node.operands if is_one_of(each, (Operator.POWER,))]
        units = {
            self(each.operands[0]).unit for each in squares if getattr(each.operands[1], "value", 0) == 2
        }
        if len(squares) != 2 or len(units) != 1 or self._problem.tells(Cue.CIRCLE):
            return None
        (unit,) = units
        is_of_sides = is_length(unit) and not any(self(each).why for each in squares)
        if node.operator not in (Operator.ADD, Operator.SUBTRACT) or not is_of_sides:
            return None
        return Sense(Role.AMOUNT, raised(unit, 2), name=Name("side_squared"), why=StepKind.PYTHAGORAS)

    def _of_a_loan(self, operator: Operator, a: Sense, b: Sense) -> Sense | None:
        """A principal times its years is no sum of money, and stays inside the formula."""
        if not self._problem.tells(Cue.INTEREST):
            return None
        if operator == Operator.DIVIDE and b.tag == "lent" and is_money(a.unit):
            return Sense(Role.SHARE, form="percent", name=Name("interest_rate"), why=StepKind.INTEREST)
        for money, other in ((a, b), (b, a)) if operator == Operator.MULTIPLY else ():
            if money.tag == "lent" and other.role == Role.SHARE:
                return Sense(
                    Role.AMOUNT, money.unit, tag="interest", name=Name("interest"), why=StepKind.INTEREST
                )
            if money.role == Role.AMOUNT and not money.why and is_money(money.unit) and is_time(other.unit):
                return Sense(Role.AMOUNT, money.unit, tag="lent", partial=True)
        return None

    def _in_proportion(self, node: Operation) -> Sense | None:
        product, divisor = node.operands[0], node.operands[-1]
        is_crossed = node.operator == Operator.DIVIDE and is_one_of(product, (Operator.MULTIPLY,))
        if not (is_crossed and isinstance(product, Operation) and self._problem.tells(Cue.PROPORTION)):
            return None
        first, second = (self(factor).unit for factor in product.operands)
        unit = second if first == self(divisor).unit else first if second == self(divisor).unit else ""
        return Sense(Role.AMOUNT, unit, why=StepKind.PROPORTION) if unit else None

    def _in_a_row(self, operator: Operator, gaps: Sense, one: Sense) -> Sense | None:
        counts_gaps = gaps.why in (StepKind.GROUPS_COUNT, StepKind.WHAT_SHARE) and self._problem.tells(
            Cue.SPACING
        )
        if counts_gaps and operator == Operator.ADD and one.tag == "1":
            return Sense(Role.AMOUNT, name=Name("in_a_row"), why=StepKind.TREES)
        return None

    def _with_constant(self, operator: Operator, amount: Sense, other: Expression) -> Sense | None:
        if not isinstance(other, Number) or other.quantity is not None or not other.value:
            return None
        if amount.role not in (Role.AMOUNT, Role.RATE, Role.GAP) or self(other).tag == "pi":
            return None
        problem = self._problem
        if operator in (Operator.ADD, Operator.SUBTRACT):
            kind = next((kind for kind, cue in _ONE_FEWER.items() if problem.tells(cue)), None)
            if kind is None or other.value != 1 or operator == Operator.ADD:
                return None
            if kind == StepKind.CUTS:
                unit = rules_of(problem.lang).words.UNIT_OF_CUTS
                return Sense(Role.AMOUNT, unit, name=named(kind, count=amount.quote), why=kind)
            return Sense(Role.AMOUNT, name=Name(kind), why=kind)
        if operator not in (Operator.MULTIPLY, Operator.DIVIDE):
            return None
        if amount.tag == "interest" and operator == Operator.MULTIPLY:  # a term in words, such as 两年
            return amount.becomes(StepKind.INTEREST, Name("interest"), role=Role.AMOUNT, per="")
        factor = other.value if operator == Operator.MULTIPLY else 1 / other.value
        if unit := converted(amount.unit, factor, problem.lang, problem.normal):
            name = named("converted", count=amount.quote) or Name("converted_result")
            return amount.becomes(StepKind.CONVERT, name, unit=unit, sign=amount.sign, clause=amount.clause)
        longer = (
            converted(amount.per, 1 / factor, problem.lang, problem.normal) if is_time(amount.per) else ""
        )
        if longer and operator == Operator.MULTIPLY:  # so much a day, for a week
            name = Name("each_total", {"per": one_of(longer)})
            return amount.becomes(StepKind.WORK, name, per=longer)
        if factor == 2 and problem.tells(Cue.ROUND_TRIP):
            return amount.becomes(StepKind.TIMES, Name("round_trip"))
        if factor == 2 and problem.tells(Cue.BOTH_SIDES):
            return amount.becomes(StepKind.TIMES, Name("both_sides"))
        is_part_of_a_shape = (
            amount.why and amount.tag in ("volume", "circle", "area") and other.value in (2, 4)
        )
        return Sense(Role.AMOUNT, amount.unit) if is_part_of_a_shape else None


def _is_below_one(quotient: Expression) -> bool:
    match quotient:
        case Operation(Operator.DIVIDE, (Number(Fraction() as top), Number(Fraction() as bottom))):
            return top < bottom
    return False


def _of_shares(a: Sense, b: Sense) -> Sense:
    """Whatever is done with shares alone gives a share, though no rule says of what."""
    shares = [each for each in (a, b) if each.role in (Role.SHARE, Role.CHANGE)]
    if not shares or not all(each in shares or each.tag == "1" for each in (a, b)):
        return Sense()
    return Sense(Role.SHARE, form=shares[0].form)


def _constant(value: Fraction) -> Sense:
    return Sense(Role.CONSTANT, tag="pi" if value == PI else str(value))


@lru_cache(maxsize=600)  # each stage goes through a whole chunk of problems before the next
def interpreter(problem: Problem) -> Interpreter:
    """Shared by the gate, which asks about every candidate, and the explanation."""
    return Interpreter(problem)
