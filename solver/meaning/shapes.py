"""The formulas of school geometry, as a table over the tags of two operands."""

from __future__ import annotations

from solver.algebra.expression import Number, Operation, Operator, walk
from solver.meaning.measures import need_converting
from solver.meaning.sense import Name, Sense
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Problem
from solver.units.table import raised

# Two tags and their operator, the result's tag, and the key of its reason. "…" marks half of a formula.
_FORMULAS = """
length * width   area          rectangle_area
length * height  face          rectangle_area
width * height   face          rectangle_area
face * width     volume        box_volume
face * length    volume        box_volume
side * side      area          square_area
side ^ 2         area          square_area
side * 4         perimeter     square_perimeter
perimeter / 4    side          square_perimeter
edge * edge      cube_face     square_area
edge ^ 2         cube_face     square_area
edge ^ 3         volume        cube_volume
cube_face * edge volume        cube_volume
cube_face * 6    surface       cube_surface
length + width   half_rim      rectangle_perimeter
half_rim * 2     perimeter     rectangle_perimeter
perimeter / 2    half_rim      rectangle_perimeter
half_rim - length width        rectangle_perimeter
half_rim - width length        rectangle_perimeter
half_rim + height three_edges  box_edges
radius ^ 2       r2            …
radius * radius  r2            …
pi * r2          circle        circle_area
r2 - r2          ring2         …
pi * ring2       ring          ring_area
circle - circle  ring          ring_area
pi * radius      pi_r          …
pi_r * radius    circle        circle_area
pi_r * 2         circumference circumference
pi * 2           two_pi        …
two_pi * radius  circumference circumference
pi * diameter    circumference circumference
radius * 2       diameter      diameter
diameter / 2     radius        diameter
edge / 2         radius        diameter
perimeter / pi   diameter      circumference
perimeter / two_pi radius      circumference
area * height    volume        volume
area * length    volume        volume
circle * height  volume        volume
circle * length  volume        volume
circumference * height lateral lateral
circumference * length lateral lateral
perimeter * height lateral     lateral
volume / area    height        volume
volume / circle  height        volume
volume / height  floor         volume
area / length    width         rectangle_area
area / width     length        rectangle_area
base * height    spanned       parallelogram_area
top + bottom     bases         trapezoid_area
bases * height   twice_area    …
twice_area / 2   area          trapezoid_area
area * 2         doubled       …
doubled / base   height        triangle_area
doubled / height base          triangle_area
doubled / bases  height        trapezoid_area
perimeter - base sides         rest
perimeter - side sides         rest
sides / 2        side          each
spanned / 2      area          triangle_area
spanned * 1/2    area          triangle_area
volume / 3       cone          cone_volume
volume * 1/3     cone          cone_volume
"""
_TABLE = {(a, op, b): (tag, why) for a, op, b, tag, why in map(str.split, _FORMULAS.strip().splitlines())}
_AREAS = (
    "area",
    "face",
    "cube_face",
    "surface",
    "r2",
    "circle",
    "lateral",
    "floor",
    "spanned",
    "twice_area",
    "ring",
    "ring2",
    "doubled",
)
_AREAS_BY_SHAPE = ("rectangle_area", "square_area", "parallelogram_area", "triangle_area", "trapezoid_area")
_SPHERE = ((StepKind.SPHERE_VOLUME, 3, (4, 3, 3)), (StepKind.SPHERE_SURFACE, 2, (4, 2)))
_NAMED_AS = {"spanned": "area", "side": "side_length"}


def shape_formula(operator: Operator, a: Sense, b: Sense, problem: Problem) -> Sense | None:
    commutes = operator in (Operator.ADD, Operator.MULTIPLY)
    found = _TABLE.get((a.tag, operator, b.tag)) or (
        _TABLE.get((b.tag, operator, a.tag)) if commutes else None
    )
    if found is None:
        return None
    tag, why = found
    if (tag == "cone" and not problem.tells(Cue.CONE)) or (
        why == "rectangle_perimeter" and problem.tells(Cue.CIRCLE)
    ):
        return None
    if a.tag == "edge" and tag == "radius" and not problem.tells(Cue.CIRCLE):
        return None
    if tag == "base" and problem.tells(Cue.TRAPEZOID):
        tag, why = "bases", "trapezoid_area"
    if tag == "doubled" and not (problem.tells(Cue.TRIANGLE) or problem.tells(Cue.TRAPEZOID)):
        return None
    power = 3 if tag in ("volume", "cone") else 2 if tag in _AREAS else 1
    units = [raised(sense.unit, 1) for sense in (a, b) if sense.unit] or [""]
    mixed = need_converting(units[0], units[-1])
    partial = why == "…" or (tag == "spanned" and problem.tells(Cue.TRIANGLE))
    key = "cylinder" if tag == "volume" and problem.tells(Cue.CONE) else _NAMED_AS.get(tag, tag)
    key = "floor" if key == "area" and why == "rectangle_area" and problem.tells(Cue.SOLID) else key
    key = why if key == "area" and why in _AREAS_BY_SHAPE else key
    return Sense(
        Role.AMOUNT,
        unit="" if mixed else raised(units[0], power),
        tag=tag,
        name=None if partial else Name(key),
        why=None if partial else StepKind(why),
        partial=partial,
        clash=mixed,
    )


def sphere_formula(node: Operation, radius: Sense, problem: Problem) -> Sense | None:
    """The factors of these two formulas come in any order, so they are known by their numbers."""
    numbers = sorted(each.value for each in walk(node) if isinstance(each, Number) and each.quantity is None)
    for kind, power, factors in _SPHERE:
        if problem.tells(Cue.SPHERE) and numbers == sorted(
            (*factors, problem.pi, *[2] * (radius.tag == "diameter"))
        ):
            name = Name("volume" if power == 3 else "surface")
            return Sense(Role.AMOUNT, raised(radius.unit, power), name=name, why=kind)
    return None
