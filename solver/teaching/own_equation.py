"""Read a teacher's method as she writes it on the board, and tie its numbers to the story."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from solver.algebra.expression import (
    VERDICTS,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    has_unknown,
    rewrite,
)
from solver.algebra.notation import plain_number
from solver.algebra.outcome import work_out
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, approximate, evaluate, is_whole, rounds_to
from solver.languages import one_of
from solver.limits import Refusal
from solver.reading.characters import plain_characters
from solver.reading.domain import story_domain
from solver.reading.question_parts import answers_every_question, question_parts
from solver.reading.remainders import REMAINDER
from solver.reading.school_notation import explicit
from solver.reading.tying import tie_to_story
from solver.story.problem import Kind, Problem
from solver.story.script import HAN

_WORDS = rf"(?:[{HAN}°]+|[a-z]{{2,}}(?: [a-z]+)*)"
_UNIT = re.compile(rf"(?<=[\d%]) ?(?:\({_WORDS}(?:\^[23]|/{_WORDS})?\)|(?!xy|pi){_WORDS}(?:\^[23])?$)|[$£€¥]")
_LETTER_UNIT = re.compile(r"(?<=\d) ?\(?[mgthls](?:\^[23])?\)?$")
_VERDICT = re.compile(r"^(.+?) ?([≤>=]) ?([^?]+)\?$")  # as `Notation` writes a yes-or-no question
_VERDICTS = dict(zip("≤>=", VERDICTS, strict=True))
_PROSE = re.compile(r"答|解?:?设|(?:answer|let)\b")
_NAME_NOTHING = {"the", "are", "there", "number", *"有是为的个只设"}
_DECLARATION = re.compile(r"设|\blet\b")
_NAMES_ITS_RESULT = re.compile(r"^[a-z] ?= ?(?=(?:[^a-z]|pi|ceil|floor|mod|gcd|lcm)+$)")  # S = 10 × 6
_REMAINDER = re.compile(rf"(?<=\d) ?(?:{REMAINDER}) ?(?=\d)")


def read_method(problem: Problem, typed: str) -> Plan:
    """Read lines such as `5×2+3×3`, `12×8=96（平方厘米）`, or `x+y=18; 60x+45y=930; x; y`.

    Raises `NotAFormula`, or `Refusal` for a false line or past a limit.
    """
    if any(quantity.kind == Kind.CLOCK for quantity in problem.quantities):
        typed = re.sub(r"\b(\d\d?)[:：]([0-5]\d)\b", r"(\1+\2/60)", typed)
    lines = list(_lines(typed))
    if not any(re.search(r"(?<![a-z])[a-z](?![a-z])", _NAMES_ITS_RESULT.sub("", line)) for line in lines):
        lines = [_NAMES_ITS_RESULT.sub("", line) for line in lines]
    sides = [_sides(line, problem) for line in lines]
    lettered = [line for line, parts in zip(lines, sides, strict=True) if any(map(has_unknown, parts))]
    worked = [line for line in lines if line not in lettered and re.search("[=≈]", line)]
    if worked and not lettered:
        return tie_to_story(Plan(asked=_from_steps(problem, lines)), problem.quantities)
    formulas = parse(*(explicit(line) for line in lines if line not in worked), pi=problem.pi)
    if not (formulas.equations or formulas.expressions) or any(len(name) > 1 for name in formulas.names):
        raise NotAFormula(typed)
    letters = sorted(formulas.names)

    def in_order(node: Expression) -> Expression:
        return Unknown(letters.index(formulas.names[node.index])) if isinstance(node, Unknown) else node

    plan = Plan(formulas.equations, formulas.expressions).map(lambda side: rewrite(side, in_order))
    if letters and (worked or len(plan.equations) > len(letters)):
        plan = _without_solving(problem, plan, _from_steps(problem, worked))
    plan = _in_the_questions_order(problem, plan, _meanings(typed, letters))
    return tie_to_story(plan, problem.quantities)


def _without_solving(problem: Problem, plan: Plan, afterwards: tuple[Expression, ...]) -> Plan:
    """Leave out the lines that solve the equations, and let later sums use the unknowns for their values."""
    root = work_out(replace(plan, asked=()), story_domain(problem)).shown[0].unknowns
    letters = {value: Unknown(index) for index, value in root.items()}
    asked = [*plan.asked]
    asked += [
        rewrite(tree, lambda n: letters.get(n.value, n) if isinstance(n, Number) else n)
        for tree in afterwards
    ]
    if asked and not answers_every_question(problem, len(asked)):
        asked = [*letters.values(), *asked]
    return Plan(plan.equations[: len(root)], tuple(asked))


def _meanings(typed: str, letters: list[str]) -> dict[int, str]:
    """Return the words with which she introduces each unknown: 设兔有x只, "let x be the rabbits"."""
    prose = [row for row in plain_characters(typed).text.splitlines() if _DECLARATION.search(row)]
    clauses = [clause for row in prose for clause in re.split("[,，;。]| and ", row)]
    alone = [(re.findall(r"(?<![-+*/(a-z\d])[a-z](?![-+*/)a-z])", clause), clause) for clause in clauses]
    return {letters.index(n): clause for names, clause in reversed(alone) for n in names if n in letters}


def _words(text: str) -> set[str]:
    return set(map(one_of, re.findall(f"[a-z]{{3,}}|[{HAN}]", text.lower()))) - _NAME_NOTHING


def _in_the_questions_order(problem: Problem, plan: Plan, meanings: dict[int, str]) -> Plan:
    """Answers are labelled in the question's order, so an unknown goes to the place of what she named it."""
    unknowns = tuple(map(Unknown, sorted(plan.unknowns())))
    says_all = meanings and not plan.asked and answers_every_question(problem, len(unknowns))
    asked = list(unknowns if says_all and len(unknowns) > 1 else plan.asked)
    parts = list(map(_words, question_parts(problem, len(asked))))
    for index, words in meanings.items():
        places = [p for p, part in enumerate(parts) if (part - set.intersection(*parts)) & _words(words)]
        if len(places) == 1 and Unknown(index) in asked:
            was = asked.index(Unknown(index))
            asked[was], asked[places[0]] = asked[places[0]], asked[was]
    return replace(plan, asked=tuple(asked))


def _lines(typed: str) -> Iterator[str]:
    typed = re.sub("[⌉⌋]", ")", typed.replace("⌈", "ceil(").replace("⌊", "floor("))
    for row in re.sub(r"\n\s*(?=[=＝≈])", "", typed).splitlines():
        plain = plain_characters(row).text.strip()
        for line in () if _PROSE.match(plain) else re.split("[;，]", plain.removeprefix("解:")):
            line = _VERDICT.sub(lambda found: f"{_VERDICTS[found[2]]}({found[1]}, {found[3]})", line.strip())
            line = _UNIT.sub("", re.sub(r"(?<=\d),(?=\d{3}\b)(?![^(]*\))", "", line.strip(" 。")))
            bare = _LETTER_UNIT.sub("", line)
            line = line if re.search(r"(?<![a-z])[a-z](?![a-z])", _NAMES_ITS_RESULT.sub("", bare)) else bare
            if line:
                yield line


def _sides(line: str, problem: Problem) -> list[Expression]:
    """Return the calculation, what it is said to equal, and last any remainder."""
    return list(
        parse(*map(explicit, re.split(f"[=≈]|{_REMAINDER.pattern}", line)), pi=problem.pi).expressions
    )


def _from_steps(problem: Problem, lines: list[str]) -> tuple[Expression, ...]:
    """Return the results that no later line uses, each with the earlier steps put into it."""
    stated = {quantity.value for quantity in problem.quantities}
    results: dict[Value, Expression] = {}
    unspent: list[Expression] = []

    def expand(node: Expression) -> Expression:
        match node:
            case Number(value) if fresh := [tree for tree in unspent if evaluate(tree) == value]:
                unspent.remove(fresh[0])
                return fresh[0]
            case Number(value) if value not in stated:
                return results.get(value, node)
            case Operation(Operator.ADD, (Operation(Operator.ROUND_DOWN, quotient), Number(1))):
                return apply(Operator.ROUND_UP, *quotient)  # right too where nothing is left over
        return node

    for line in lines:
        written, *claims = _sides(line, problem)
        for tree in _outcomes(line, rewrite(written, expand), list(map(evaluate, claims))):
            results[evaluate(tree)] = tree
            unspent.append(tree)
    wanted = [t for t in unspent if not (isinstance(t, Operation) and t.operator == Operator.REMAINDER)]
    if len(wanted) < len(unspent) > len(problem.questions):  # a division gave two results for one question
        asks_rest = (
            re.search(r"剩|余|left|remain", problem.questions[-1].normal) if problem.questions else None
        )
        return tuple(unspent[-1:] if asks_rest else wanted)
    return tuple(unspent)


def _outcomes(line: str, tree: Expression, claims: list[Value]) -> list[Expression]:
    """Return what a line finds, rounded as its result is. Raises `Refusal` if that result is false."""
    value = evaluate(tree)
    if _REMAINDER.search(line) and isinstance(tree, Operation) and tree.operator == Operator.DIVIDE:
        both: list[Expression] = [apply(Operator.ROUND_DOWN, tree), apply(Operator.REMAINDER, *tree.operands)]
        if claims == list(map(evaluate, both)):
            return both
    elif all(claim == value for claim in claims):
        return [tree]
    elif "≈" in line and is_whole(claims[-1]) and abs(approximate(value) - claims[-1]) < 1:
        return [apply(Operator.ROUND_UP if claims[-1] > value else Operator.ROUND_DOWN, tree)]
    elif rounds_to(approximate(value), approximate(claims[-1]), "≈" in line):
        return [tree]
    claimed = next((claim for claim in claims if claim != value), value)
    raise Refusal("false_statement", formula=line, left=plain_number(value), right=plain_number(claimed))
