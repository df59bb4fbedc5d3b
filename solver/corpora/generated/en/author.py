"""Writes stories from scenes: picks what is hidden and what is asked, draws numbers and builds the tree."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from solver.algebra.expression import Operator
from solver.corpora.generated.en import wording
from solver.corpora.generated.en.scene import Line, Scene, operation_of
from solver.corpora.generated.en.vocabulary import THEMES, draw_people, draw_things
from solver.corpora.generated.story import Story, Term, combine, number, unknown

_INVERTIBLE = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)
_COMPARISONS: dict[type, Callable[[Fraction, Fraction], bool]] = {
    ast.Lt: operator.lt,
    ast.Gt: operator.gt,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
# An irrelevant fact must not come between a sentence and the one that it leans on.
_REFERS_BACK = re.compile(r"\b(them|they|it|ones|another|some|rest|that|more$)\b|\}( to | left|$)")
_DRAWS_PER_SCENE = 400
_EXTRA_FACT_RATE = 0.45
_UNUSED_FACT_RATE = 0.7
_TWO_QUESTION_RATE = 0.1
_PAIR_RATE = 0.35


@dataclass(frozen=True)
class Viewpoint:
    """One way to tell a scene: a number may be withheld, and a result that depends on it stated instead."""

    targets: tuple[str, ...]
    hidden: str = ""
    revealed: str = ""


def viewpoints(scene: Scene) -> list[Viewpoint]:
    """Every viewpoint, once for each question that it allows."""
    lines = scene.lines.values()
    askable = [line for line in lines if line.questions]
    found = [Viewpoint(tuple(line.key for line in askable if line.operator or line.is_unknown))]
    for result in (line for line in lines if line.operator and line.statements):
        used = scene.uses(result.key)
        for key in used:
            line = scene.lines[key]
            if line.operator or used.count(key) > 1 or not (line.questions or line.hints):
                continue
            path = [scene.lines[step] for step in used if step != key and key in scene.uses(step)]
            if all(step.operator in _INVERTIBLE for step in path):
                keys = (other.key for other in askable if other is not result)
                found.append(Viewpoint(tuple(k for k in keys if key in scene.uses(k)), key, result.key))
    # Plain forward questions are the commonest in class, so they count double.
    return [view for view in (found[0], *found) for _ in view.targets]


class Author:
    """A writer that draws on the scenes of one topic."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.scenes = [(scene, viewpoints(scene)) for scene in scenes]
        self.weights = [len(views) ** 0.5 for _, views in self.scenes]

    def __call__(self, random: Random) -> Story:
        while True:
            [(scene, views)] = random.choices(self.scenes, self.weights)
            if story := write_story(scene, random.choice(views), random):
                return story


def write_story(scene: Scene, view: Viewpoint, random: Random) -> Story | None:
    """A story, or None if no draw of numbers worked out."""
    words = _draw_words(scene, random)
    values = next(filter(None, (_draw_values(scene, random) for _ in range(_DRAWS_PER_SCENE))), None)
    if values is None:
        return None

    def phrase(wordings: Sequence[str]) -> str:
        return wording.fill_words(random.choice(wordings), words, random)

    if scene.pairs and not view.hidden and random.random() < _PAIR_RATE:
        targets, question = random.choice(scene.pairs)
        questions = [phrase([question])]
    else:
        count = 2 if len(view.targets) > 1 and random.random() < _TWO_QUESTION_RATE else 1
        targets = tuple(sorted(random.sample(view.targets, count), key=view.targets.index))
        questions = [phrase(scene.lines[key].questions) for key in targets]
    trees = _Trees(scene, view, values, lambda label: phrase([label]).replace("{his}", f"{words['A']}'s"))
    sides = [side for line in scene.lines.values() for side in line.sides]
    needed = {key for root in (*targets, *sides) for key in trees.leaves(root)}
    spoken = _spoken_lines(scene, view, needed, random)
    facts = [phrase(line.hints if line.key == view.hidden else line.statements) for line in spoken]
    facts = [fact for fact in facts if fact]
    if scene.extras and random.random() < _EXTRA_FACT_RATE:
        ceiling = max([12, *(int(values[key]) for key in needed)])
        unused = [Fraction(n) for n in range(2, min(ceiling, 99) + 9) if n not in values.values()]
        values["other"], values["few"] = random.choice(unused), random.choice(unused[:6])
        gaps = [index for index, fact in enumerate(facts) if index and not _REFERS_BACK.search(fact)]
        facts.insert(random.choice([*gaps, len(facts)]), phrase(scene.extras))
    text = wording.fill_pronouns(wording.compose(facts, questions, random), words, random)
    unspoken = [line for line in scene.lines.values() if line.sides and not line.statements]
    equations = [
        (trees.term(line.sides[0]), trees.term(line.sides[1])) for line in (*unspoken, *spoken) if line.sides
    ]
    asked = [trees.term(key) for key in targets]
    return Story(wording.polish(wording.fill_numbers(text, values, random)), asked, equations)


def _spoken_lines(scene: Scene, view: Viewpoint, needed: set[str], random: Random) -> list[Line]:
    keeps_unused = random.random() < _UNUSED_FACT_RATE

    def is_spoken(line: Line) -> bool:
        if line.key == view.hidden:
            return bool(line.hints)
        is_wanted = line.is_told or line.key in needed or (keeps_unused and not line.operator)
        return is_wanted and bool(line.statements)

    lines = list(filter(is_spoken, scene.lines.values()))
    if "shuffle" in scene.flags and random.random() < 0.5:
        lines.sort(key=lambda line: -1 if line.is_told and not line.sides else random.random())
    return lines


class _Trees:
    """Builds each quantity from the stated ones, working backwards from the revealed result if need be."""

    def __init__(
        self, scene: Scene, view: Viewpoint, values: Mapping[str, Fraction], phrase: Callable[[str], str]
    ) -> None:
        self.scene, self.view, self.values, self.phrase = scene, view, values, phrase
        self.unknowns: dict[str, int] = {}  # numbered in order of first use
        self.undone_from = {
            operand: scene.lines[key]
            for key in (scene.uses(view.revealed) if view.revealed else ())
            for operand in scene.lines[key].operands
            if view.hidden in scene.uses(operand)
        }

    def leaves(self, key: str | Fraction) -> set[str]:
        """The quantities that the text must state for `key` to be worked out."""
        if not isinstance(key, str) or self.scene.lines[key].is_unknown:
            return set()
        if step := self.undone_from.get(key):
            sources = (step.key, *(operand for operand in step.operands if operand != key))
        elif self.scene.lines[key].operator and key != self.view.revealed:
            return set().union(*map(self.leaves, self.scene.lines[key].operands))
        else:
            return {key}
        return set().union(*map(self.leaves, sources))

    def term(self, key: str | Fraction) -> Term:
        if not isinstance(key, str):
            return number(key)
        line = self.scene.lines[key]
        if line.is_unknown:
            term = unknown(self.unknowns.setdefault(key, len(self.unknowns)), self.values[key])
        elif key in self.undone_from:
            term = self._undo(self.undone_from[key], key)
        elif line.operator and key != self.view.revealed:
            term = combine(line.operator, *map(self.term, line.operands))
        else:
            return number(self.values[key])
        return term.named(self.phrase(line.name), self.phrase(line.unit))

    def _undo(self, step: Line, key: str) -> Term:
        is_first = step.operands[0] == key
        result, other = self.term(step.key), self.term(step.operands[1 if is_first else 0])
        match step.operator:
            case Operator.ADD:
                return result - other
            case Operator.MULTIPLY:
                return result / other
            case Operator.SUBTRACT:
                return result + other if is_first else other - result
            case _:
                return result * other if is_first else other / result


def _draw_words(scene: Scene, random: Random) -> dict[str, str]:
    words = draw_people(random)
    tables = []
    for theme in scene.themes:
        if theme in THEMES:
            tables.append(THEMES[theme])
        else:
            words |= draw_things(theme, random)
    for table in (*tables, *scene.tables):
        slots, rows = table.split(" = ")
        row = wording.fill_words(random.choice(rows.split(" / ")), words, random)
        words.update(zip(slots.split(","), row.split(","), strict=True))
    return words


def _draw_values(scene: Scene, random: Random) -> dict[str, Fraction] | None:
    values: dict[str, Fraction] = {}
    stated: list[Fraction] = []
    # Skewing a whole story towards small numbers gives both early-grade and later-grade versions.
    skew = random.choice((1, 1, 2, 3))
    for key, line in scene.lines.items():
        if line.choices:
            is_wide = len(line.choices) > 30
            value = line.choices[int(random.random() ** (skew if is_wide else 1) * len(line.choices))]
        elif line.recipe:
            value = _evaluate(line.recipe, values)
        elif line.operator:
            operands = (values[o] if isinstance(o, str) else o for o in line.operands)
            value = combine(line.operator, *operands).value
        else:
            continue
        if not _is_sensible(scene, line, value):
            return None
        values[key] = value
        if line.statements or not (line.operator or line.is_unknown):
            stated.append(value)
    if len(set(stated)) < len(stated) and random.random() < 0.95:
        return None
    return values if all(_evaluate(condition, values) for condition in scene.conditions) else None


def _is_sensible(scene: Scene, line: Line, value: Fraction) -> bool:
    # A stated 1 would need singular nouns and verbs.
    if value <= 0 or (value == 1 and (line.statements or line.recipe)):
        return False
    if line.choices or not line.unit or "fraction" in scene.flags:
        return True
    return (value * (100 if line.unit == "dollars" or "decimal" in scene.flags else 1)).denominator == 1


def _evaluate(node: ast.expr, values: Mapping[str, Fraction]) -> Fraction:
    if isinstance(node, ast.Name):
        return values[node.id]
    if isinstance(node, ast.Constant):
        return Fraction(str(node.value))
    if isinstance(node, ast.Compare):
        left, right = _evaluate(node.left, values), _evaluate(node.comparators[0], values)
        return Fraction(_COMPARISONS[type(node.ops[0])](left, right))
    operation, children = operation_of(node)
    return combine(operation, *(_evaluate(child, values) for child in children)).value
