"""The textbook's formula for a story that only gives a figure's dimensions and asks for one measure.

Any other word, such as "open" or "half", may change the formula, so such a story is left to the model.
"""

from __future__ import annotations

import re
from functools import lru_cache

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, constant
from solver.algebra.values import evaluate
from solver.languages import rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.measures import same_unit
from solver.story.lexicon import lexicon
from solver.story.problem import Form, Kind, Problem
from solver.units.table import raised

# In prefix order. a, b and c are any dimensions, h is the height, and r the radius.
_FORMULAS = {
    "rectangle": {"perimeter": "* + a b 2", "area": "* a b"},
    "square": {"perimeter": "* a 4", "area": "* a a"},
    "triangle": {"area": "/ * a h 2"},
    "parallelogram": {"area": "* a h"},
    "trapezoid": {"area": "/ * + a b h 2"},
    "circle": {"perimeter": "* * 2 π r", "area": "* π ^ r 2"},
    "box": {"surface": "* + + * a b * a c * b c 2", "volume": "* * a b c"},
    "cube": {"surface": "* * a a 6", "volume": "* * a a a"},
    "cylinder": {
        "lateral": "* * * 2 π r h",
        "surface": "+ * * * 2 π r h * * π ^ r 2 2",
        "volume": "* * π ^ r 2 h",
    },
    "cone": {"volume": "/ * * π ^ r 2 h 3"},
    "sphere": {"surface": "* * 4 π ^ r 2", "volume": "* * / 4 3 π ^ r 3"},
}
_POWERS = {"perimeter": 1, "area": 2, "lateral": 2, "surface": 2, "volume": 3}


@lru_cache(maxsize=256)
def textbook_plan(problem: Problem) -> Plan | None:
    named = _figure_and_measure(problem) if 0 < len(problem.quantities) <= 3 else None
    formula = named and _FORMULAS[named[0]].get(named[1])
    if not named or not formula or not _is_in_one_unit(problem, _POWERS[named[1]]):
        return None
    dimensions = _dimensions(problem, has_a_height="h" in formula)
    if len(dimensions) != len(problem.quantities) or dimensions.keys() != set(re.findall("[a-z]", formula)):
        return None
    return Plan(asked=(_tree(formula.split(), dimensions | {"π": Number(problem.pi)}),))


def fits_the_textbook(problem: Problem, plan: Plan) -> bool | None:
    """Return None if the story has no such formula."""
    if not (standard := textbook_plan(problem)):
        return None
    return not plan.equations and list(map(evaluate, plan.asked)) == [evaluate(standard.asked[0])]


def _figure_and_measure(problem: Problem) -> tuple[str, str] | None:
    if [question.form for question in problem.questions] != [Form.PLAIN]:
        return None
    words, found = lexicon(problem.lang)["plain_figures"], []
    unit, power, other = rules_of(problem.lang).units.MEASURE, words["power"], words["other"]
    rest = re.sub(rf"(?:{power})(?:{unit})(?![a-z])", " ", problem.masked.text)
    for names in (_FORMULAS, _POWERS):
        pattern = re.compile("|".join(f"(?P<{name}>{words[name]})" for name in names))
        found.append([each.lastgroup or "" for each in pattern.finditer(rest)])
        rest = pattern.sub(" ", rest)
    rest = re.sub(rf"{other}|(?<![a-z])(?:{unit})(?![a-z])", "", rest)
    figures, measures = found
    if len(set(figures)) != 1 or len(measures) != 1 or re.search(r"[\w=+*/^<>-]", rest):
        return None
    return (figures[0], measures[0]) if re.search(words[measures[0]], problem.questions[0].normal) else None


def _is_in_one_unit(problem: Problem, power: int) -> bool:
    first, asked = problem.quantities[0].unit, problem.questions[0].unit
    return all(
        q.value > 0 and (same_unit(q.unit, first) or (q.kind == Kind.NUMBER and q.unit == first))
        for q in problem.quantities
    ) and (not (asked and first) or same_unit(asked, raised(first, power)))


def _dimensions(problem: Problem, has_a_height: bool) -> dict[str, Expression]:
    dimensions: dict[str, Expression] = {}
    letters, facts = iter("abc"), interpreter(problem).facts
    for index, (quantity, fact) in enumerate(zip(problem.quantities, facts, strict=True)):
        number = Number(quantity.value, index)
        if fact.tag == "diameter":
            dimensions["r"] = Operation(Operator.DIVIDE, (number, constant(2)))
        elif fact.tag == "radius" or (fact.tag == "height" and has_a_height):
            dimensions[fact.tag[0]] = number
        else:
            dimensions[next(letters, "d")] = number
    return dimensions


def _tree(symbols: list[str], letters: dict[str, Expression]) -> Expression:
    symbol = symbols.pop(0)
    if symbol in letters or symbol.isdecimal():
        return letters.get(symbol) or constant(symbol)
    return Operation(Operator(symbol), (_tree(symbols, letters), _tree(symbols, letters)))
