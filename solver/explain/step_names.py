"""What a step is called: by the story's words if they give it a meaning, and else by its operation."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import chain, count

from solver.algebra.expression import (
    COMPARISONS,
    Number,
    Operation,
)
from solver.explain.lines import SHARES, Lines
from solver.explain.wording import say
from solver.meaning.clocks import is_clock
from solver.meaning.sense import Name, Sense
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.script import Language
from solver.units.table import is_money


def name_of(lines: Lines, node: Operation, taken: Collection[str]) -> str:
    """Return nothing for a step with no meaning. A second "radius" is numbered, since `taken` has the
    first.
    """
    sense, lang = lines.sense(node), lines.problem.lang
    if len(lines.parts(node)) > 2 and sense.why == StepKind.TOTAL and sense.role == Role.AMOUNT:
        sense = replace(sense, name=Name("in_all"))
    name = _by_its_operands(lines, node) or _by_the_story(sense, lang)
    numbered = (say(lang, "step.repeated", goal=name, n=n) for n in count(2))
    return name and next(each for each in chain([name], numbered) if each not in taken)


def description(lines: Lines, node: Operation) -> str:
    parts, lang = lines.parts(node), lines.problem.lang
    if len(parts) > node.operator.arity or node.operator in COMPARISONS:
        return say(lang, "step.value", a=lines.expression(node))
    return say(
        lang, f"step.{node.operator.name.lower()}", a=lines.number(parts[0]), b=lines.number(parts[-1])
    )


def _by_its_operands(lines: Lines, node: Operation) -> str:
    lang, why, parts = lines.problem.lang, lines.sense(node).why, lines.parts(node)
    if why == StepKind.COUNT and node is list(lines.plan.nodes())[-len(node.operands) - 1]:
        return say(lang, "name.count_all")  # a chance has all the outcomes last
    are_times = all(isinstance(part, Number) and is_clock(lines.problem, part) for part in parts)
    if why == StepKind.ELAPSED and are_times:
        return say(lang, "name.elapsed_between", a=lines.number(parts[1]), b=lines.number(parts[0]))
    if why in (StepKind.LATER, StepKind.EARLIER) and len(parts) == 2 and parts[1] in lines.durations:
        return say(lang, f"name.{why}_by", count=lines.number(parts[1]))
    return ""


def _by_the_story(sense: Sense, lang: Language) -> str:
    if sense.name is None:
        return ""
    kind = "money" if is_money(sense.unit) else "counted" if sense.unit else "plain"
    what = say(lang, f"what.{sense.form if sense.role in SHARES else kind}", unit=sense.unit)
    return say(lang, f"name.{sense.name.key}", what=what, **sense.name.details)
