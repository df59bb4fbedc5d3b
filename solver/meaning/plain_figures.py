"""The textbook's working for a story that only gives some of a figure's sizes and asks for another.

Any other word, such as "open" or "half", may change the formula, so such a story is left to the model.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from solver.algebra.expression import Number, Plan, walk
from solver.languages import rules_of
from solver.meaning.figure_formulas import FORMULAS, derived, names_in
from solver.meaning.interpret import interpreter
from solver.meaning.measures import same_unit
from solver.story.lexicon import lexicon
from solver.story.problem import SLOT, Form, Kind, Problem
from solver.units.table import raised

_POWERS = {"perimeter": 1, "lateral": 2, "surface": 2, "floor": 2, "area": 2, "volume": 3}
_DIMENSIONS = ("radius", "diameter", "side", "base", "height", "length", "width")
# The words by which a question may ask for a or b. A triangle's side need not be its base.
_SIDES = {
    "rectangle": ("length", "width"),
    "box": ("length", "width"),
    **dict.fromkeys(("square", "cube"), ("side", "length", "width", "height")),
    **dict.fromkeys(("triangle", "parallelogram", "trapezoid"), ("base",)),
}


@lru_cache(maxsize=256)
def figure_plan(problem: Problem) -> Plan | None:
    is_plain = [question.form for question in problem.questions] == [Form.PLAIN]
    figure = _only_figure(problem) if is_plain and 0 < len(problem.quantities) <= 3 else ""
    word = figure and _asked_word(problem)
    if not word or not (names := _given_names(problem, figure, word in _POWERS)):
        return None
    asked = _asked_name(problem, figure, word, names)
    if not asked or asked in names or not _is_in_one_unit(problem, names, asked):
        return None
    numbers = problem.numbers
    tree = derived(figure, {"π": Number(problem.pi), **dict(zip(names, numbers, strict=True))}).get(asked)
    return Plan(asked=(tree,)) if tree and set(numbers) <= set(walk(tree)) else None


def _any_of(problem: Problem, names: Iterable[str]) -> str:
    words = lexicon(problem.lang)["plain_figures"]
    return "(?:" + "|".join(f"(?P<{name}>{words[name]})" for name in names) + ")"


def _without_units(problem: Problem) -> str:
    """The "square" of square feet is no figure."""
    unit, power = rules_of(problem.lang).units.MEASURE, lexicon(problem.lang)["plain_figures"]["power"]
    return re.sub(rf"(?:{power})(?:{unit})(?![a-z])|(?<![a-z])(?:{unit})\^[23]", " ", problem.masked.text)


def _only_figure(problem: Problem) -> str:
    """Return the figure, if the story has no word but those for its sizes."""
    unit, other = rules_of(problem.lang).units.MEASURE, lexicon(problem.lang)["plain_figures"]["other"]
    text, figure = _without_units(problem), _any_of(problem, FORMULAS)
    figures = {each.lastgroup or "" for each in re.finditer(figure, text)}
    if len(figures) != 1 or re.search(lexicon(problem.lang)["plain_figures"]["part"], text):
        return ""
    for words in (figure, _any_of(problem, _POWERS), rf"{other}|(?<![a-z])(?:{unit})(?![a-z])"):
        text = re.sub(words, " ", text)
    return "" if re.search(r"[\w=+*/^<>-]", text) else figures.pop()


def _given_names(problem: Problem, figure: str, asks_a_measure: bool) -> list[str]:
    """Return each quantity's name in the figure's formulas, or nothing if one has none of its own."""
    words, text, allowed = lexicon(problem.lang)["plain_figures"], _without_units(problem), names_in(figure)
    told = words["told"].format(measure=_any_of(problem, _POWERS), figure=words[figure]) + SLOT
    measures = {text.count(SLOT, 0, each.start()): each.lastgroup or "" for each in re.finditer(told, text)}
    tags = [fact.tag for fact in interpreter(problem).facts]
    # Only a box's dimensions may be told in any order, as in "5 by 4 by 3".
    free = iter(("a", "b", "height") if figure == "box" else ("a", "b"))
    names = [
        measures.get(index) or (tag if tag in allowed & set(_DIMENSIONS) else next(free, ""))
        for index, tag in enumerate(tags)
    ]
    untold = len(re.findall(_any_of(problem, _POWERS), text)) - len(measures)
    return names if untold == asks_a_measure and len(set(names) & allowed) == len(names) else []


def _asked_word(problem: Problem) -> str:
    words = lexicon(problem.lang)["plain_figures"]
    asking = words["asked"].format(size=_any_of(problem, (*_POWERS, *_DIMENSIONS)))
    found = re.search(asking, problem.questions[0].normal)
    return (found and found.lastgroup) or ""


def _asked_name(problem: Problem, figure: str, word: str, given: list[str]) -> str:
    if word not in _SIDES.get(figure, ()):
        return word
    tags = (fact.tag for fact, name in zip(interpreter(problem).facts, given, strict=True) if name == "a")
    is_told = word != "base" and word in tags
    return "" if is_told else "b" if "a" in given else "a"


def _is_in_one_unit(problem: Problem, names: list[str], asked: str) -> bool:
    first, wanted = problem.quantities[0].unit, problem.questions[0].unit
    if not raised(first, 1):
        return not raised(wanted, 1) and all(
            (q.kind, q.unit) == (Kind.NUMBER, first) for q in problem.quantities
        )
    units = [
        *zip((q.unit for q in problem.quantities), names, strict=True),
        *[(wanted, asked)] * bool(wanted),
    ]
    return all(same_unit(unit, raised(first, _POWERS.get(name, 1))) for unit, name in units)
