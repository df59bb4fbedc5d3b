"""What a step is called: by the story's words if they give it a meaning, and else by its operation."""

from __future__ import annotations

from typing import cast

from solver.algebra.expression import VERDICTS, Number, Operation
from solver.algebra.values import approximate
from solver.explain.amounts import full_unit
from solver.explain.lines import SHARES, Lines
from solver.explain.wording import say
from solver.languages import one_of
from solver.meaning.clocks import is_clock
from solver.meaning.sense import Name
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.units.table import is_money, is_time

_OF_A_CIRCLE = ("radius", "diameter", "circumference", "circle")


def name_of(lines: Lines, node: Operation) -> str:
    """Return nothing for a step with no meaning. Steps of one name are told apart by an operand."""
    name = _name(lines, node)
    steps = {each for each in lines.plan.nodes() if isinstance(each, Operation)} - {node, *lines.plan.asked}
    namesakes = [each for each in steps if name and _name(lines, each) == name and lines.is_a_step(each)]
    if not namesakes or lines.is_a_party(node):
        return name
    if len(namesakes) == 1 and (sized := _by_its_circle(lines, node, namesakes[0])):
        return sized
    shared = {lines.number(part) for each in namesakes for part in lines.parts(each)}
    numbers, lang = list(map(lines.number, lines.parts(node))), lines.problem.lang
    own = [text for text in numbers if text not in shared]
    own.sort(key="1".__eq__)  # the whole tells least
    telling = say(lang, "compare.and").join(numbers if lines.sense(node).role == Role.PARTS else own[:1])
    is_a_twin = all(list(map(lines.number, lines.parts(each))) == numbers for each in namesakes)
    return say(lang, "step.repeated", goal=name, a=telling) if own else name if is_a_twin else ""


def _by_its_circle(lines: Lines, node: Operation, namesake: Operation) -> str:
    name, lang = lines.sense(node).name, lines.problem.lang
    if name is None or name.key not in _OF_A_CIRCLE or lines.sense(node).unit != lines.sense(namesake).unit:
        return ""
    own, other = (approximate(lines.value(each)) for each in (node, namesake))
    size = "larger" if own > other else "smaller"
    return say(lang, f"name.{size}_circle", part=say(lang, f"name.{name.key}_part")) if own != other else ""


def description(lines: Lines, node: Operation) -> str:
    parts, lang = lines.parts(node), lines.problem.lang
    if node.operator.arity == 1 and len(parts) > 1:
        whole = lines.expression(cast(Operation, node.operands[0]))
        return say(lang, f"step.{node.operator.name.lower()}", a=whole)
    if parts != list(node.operands) or node.operator in VERDICTS:
        return say(lang, "step.value", a=lines.expression(node))
    return say(
        lang, f"step.{node.operator.name.lower()}", a=lines.number(parts[0]), b=lines.number(parts[-1])
    )


def is_between_times(lines: Lines, node: Operation) -> bool:
    """Return whether the step finds the hours or the minutes from one time of the story to another."""
    times = [part for part in lines.parts(node) if isinstance(part, Number) and is_clock(lines.problem, part)]
    return len(times) == 2 and lines.sense(node).why in (StepKind.ELAPSED, StepKind.CONVERT)


def _name(lines: Lines, node: Operation) -> str:
    sense, lang, parts = lines.sense(node), lines.problem.lang, lines.parts(node)
    if sense.why == StepKind.COUNT and node is list(lines.plan.nodes())[-len(node.operands) - 1]:
        return say(lang, "name.count_all")  # a chance has all the outcomes last
    if is_between_times(lines, node):
        end, start = (lines.number(part) for part in parts if is_clock(lines.problem, part))
        return say(lang, "name.elapsed_between", a=start, b=end)
    if sense.why in (StepKind.LATER, StepKind.EARLIER) and len(parts) == 2 and lines.is_duration(parts[1]):
        return say(lang, f"name.{sense.why}_by", count=lines.number(parts[1]))
    per = one_of(sense.per) if sense.role == Role.RATE and is_time(sense.per) else ""
    if per and sense.name and sense.name.key == "side" and not _says_per(sense.name.details["who"], per):
        return _worded(lines, node, Name("side_each", {**sense.name.details, "per": per}))
    if per and sense.why == StepKind.TOTAL:
        return _worded(lines, node, sense.name) or _worded(lines, node, Name("each_total", {"per": per}))
    is_a_total = sense.why == StepKind.TOTAL and sense.role == Role.AMOUNT
    total = _worded(lines, node, Name("in_all")) if is_a_total and (sense.unit or len(parts) > 2) else ""
    return total if total and len(parts) > 2 else _worded(lines, node, sense.name) or total


def _says_per(words: str, per: str) -> bool:
    return per in words or Cue.SPEED.is_in(words)


def _worded(lines: Lines, node: Operation, name: Name | None) -> str:
    if name is None:
        return ""
    sense, lang = lines.sense(node), lines.problem.lang
    kind = "money" if is_money(sense.unit) else "counted" if sense.unit else "plain"
    if sense.role in SHARES:
        kind = "percent" if lines.is_percentage(node) else sense.form
    is_a_speed = Cue.SPEED.is_in(name.details.get("who", ""))
    what = say(lang, f"what.{kind}", unit=full_unit(sense, lang) if is_a_speed else sense.unit)
    return say(lang, f"name.{name.key}", what=what, unit=sense.unit, **name.details)
