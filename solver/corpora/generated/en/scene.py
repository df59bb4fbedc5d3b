"""Scenes: small story worlds, written as text, from which many different problems can be asked.

A scene lists quantities, how they follow from each other, and how each is stated or asked for:

    scene TOPIC [shuffle] [decimal] [fraction] @UNIT    starts a scene; `shuffle` frees the order of facts
    use THEME                        binds the word slots of a theme of the vocabulary
    with one,many = bus,buses / van,vans                binds word slots to one of the rows
    a = 5..60:5 ; NAME @UNIT         a drawn number (also `2,3,4`, and `5..50:5%` for percentages)
    b := a * 3 ; NAME                a number of the text that is computed so that the story works out
    x ~ 2..9 ; NAME                  an unknown (a range or a formula)
    t = a * b + 2 ; NAME ; NAME      a result, with one name per operation, innermost first
    equation x + a == t ; NAME       an equation, named in the same way
    say / ask / hide WORDING         states, asks for, or vaguely mentions the line above
    tell WORDING                     is always said;  `extra` is an irrelevant fact, sometimes said
    pair x y ; WORDING               asks for two quantities at once
    need CONDITION                   rejects a draw

An indented line continues the one above. The syntax of wordings is described in `wording`.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field
from fractions import Fraction

from solver.algebra.expression import Operator

_OPERATORS = {
    ast.Add: Operator.ADD,
    ast.Sub: Operator.SUBTRACT,
    ast.Mult: Operator.MULTIPLY,
    ast.Div: Operator.DIVIDE,
    ast.Pow: Operator.POWER,
    ast.Mod: Operator.REMAINDER,
}
_NUMBER_SETS = {
    "fractions": "1/2,1/3,2/3,1/4,3/4,1/5,2/5,3/5,4/5,1/6,5/6,1/8,3/8,5/8,7/8,3/10,7/10,2/7,3/7,4/9,5/12",
    "mixed_numbers": "3/2,5/2,7/2,4/3,5/3,7/3,8/3,5/4,7/4,9/4,11/4,13/4,15/4,11/8,19/8,12/5,9/2,16/3,27/4",
}
_CHOICES = re.compile(r"[\d./]+(,[\d./]+)+|[\d./]+")
_RANGE = re.compile(r"([\d.]+)\.\.([\d.]+)(?::([\d./]+))?")


@dataclass
class Line:
    """A quantity, an equation (it has `sides`) or a plain sentence of a scene."""

    key: str
    name: str = ""
    unit: str = ""
    choices: tuple[Fraction, ...] = ()
    recipe: ast.expr | None = None
    operator: Operator | None = None
    operands: tuple[str | Fraction, ...] = ()
    sides: tuple[str | Fraction, ...] = ()
    is_unknown: bool = False
    is_told: bool = False
    statements: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


@dataclass
class Scene:
    topic: str
    flags: frozenset[str]
    unit: str
    lines: dict[str, Line] = field(default_factory=dict)
    themes: list[str] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)
    pairs: list[tuple[tuple[str, ...], str]] = field(default_factory=list)
    conditions: list[ast.expr] = field(default_factory=list)

    def uses(self, key: str | Fraction) -> list[str]:
        """The quantity and all that it is computed from, once per occurrence."""
        if not isinstance(key, str):
            return []
        return [key, *(used for operand in self.lines[key].operands for used in self.uses(operand))]


def parse_scenes(source: str) -> list[Scene]:
    scenes: list[Scene] = []
    for row in re.sub(r"\n +", " ", source).splitlines():
        keyword, _, rest = row.partition(" ")
        if keyword == "scene":
            head, _, unit = rest.partition(" @")
            topic, *flags = head.split()
            scenes.append(Scene(topic, frozenset(flags), unit))
        elif row:
            _add_row(scenes[-1], keyword, rest)
    return scenes


def _add_row(scene: Scene, keyword: str, rest: str) -> None:
    body, *names = rest.split(" ; ")
    spare_key = f"#{len(scene.lines)}"
    match keyword:
        case "use":
            scene.themes.append(rest)
        case "with":
            scene.tables.append(rest)
        case "extra":
            scene.extras.append(rest)
        case "need":
            scene.conditions.append(_formula(rest))
        case "pair":
            scene.pairs.append((tuple(body.split()), names[0]))
        case "tell":
            scene.lines[spare_key] = Line(spare_key, is_told=True, statements=[rest])
        case "say" | "ask" | "hide":
            last = next(reversed(scene.lines.values()))
            {"say": last.statements, "ask": last.questions, "hide": last.hints}[keyword].append(rest)
        case "equation":
            sides = tuple(_add_steps(scene, _formula(side), names) for side in body.split("=="))
            assert not names, rest
            scene.lines[f"={spare_key}"] = Line(f"={spare_key}", sides=sides, is_told=True)
        case _:
            _add_quantity(scene, keyword, body, names)


def _add_quantity(scene: Scene, key: str, body: str, names: list[str]) -> None:
    assert key not in scene.lines, body
    sign, definition = body.split(" ", 1)
    choices = _choices(definition)
    if sign == "=" and not choices:
        _add_steps(scene, _formula(definition), names, key)
        assert not names, body
        return
    line = _named_line(scene, key, names[0] if names else "number @")
    line.choices, line.is_unknown = choices, sign == "~"
    line.recipe = None if choices else _formula(definition)
    scene.lines[key] = line


def _add_steps(scene: Scene, node: ast.expr, names: list[str], key: str = "") -> str | Fraction:
    """Split a formula into one line per operation, using up one name for each."""
    if isinstance(node, ast.Name):
        assert node.id in scene.lines, node.id
        return node.id
    if isinstance(node, ast.Constant):
        return Fraction(str(node.value))
    operator, children = operation_of(node)
    operands = tuple(_add_steps(scene, child, names) for child in children)
    assert names, ast.unparse(node)
    line = _named_line(scene, key or f"#{len(scene.lines)}", names.pop(0))
    line.operator, line.operands = operator, operands
    scene.lines[line.key] = line
    return line.key


def operation_of(node: ast.expr) -> tuple[Operator, list[ast.expr]]:
    if isinstance(node, ast.BinOp):
        return _OPERATORS[type(node.op)], [node.left, node.right]
    assert isinstance(node, ast.Call), ast.unparse(node)
    return Operator(ast.unparse(node.func)), node.args


def _named_line(scene: Scene, key: str, label: str) -> Line:
    name, has_unit, unit = label.partition(" @")
    return Line(key, f"the {name}", unit if has_unit else scene.unit)


def _formula(text: str) -> ast.expr:
    return ast.parse(text.strip(), mode="eval").body


def _choices(definition: str) -> tuple[Fraction, ...]:
    scale = Fraction(1, 100) if definition.endswith("%") else Fraction(1)
    definition = _NUMBER_SETS.get(definition, definition).removesuffix("%")
    if found := _RANGE.fullmatch(definition):
        low, high, step = (Fraction(part) for part in found.groups("1"))
        return tuple((low + step * index) * scale for index in range((high - low) // step + 1))
    if _CHOICES.fullmatch(definition):
        return tuple(Fraction(part) * scale for part in definition.split(","))
    return ()
