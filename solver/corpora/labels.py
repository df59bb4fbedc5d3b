"""Turn a published label into a plan in our language, and check that it gives the published answer."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from solver.algebra.canonical import canonical, isolate
from solver.algebra.expression import (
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
from solver.algebra.outcome import Root, work_out
from solver.algebra.parser import NotAFormula, parse
from solver.algebra.values import Value, approximate, evaluate, is_whole, operate
from solver.corpora.alignment import Aligner, Unlabelled
from solver.corpora.example import Example
from solver.limits import Refusal
from solver.reading.school_notation import spell_mixed_numbers
from solver.story.problem import Form, Problem

# Their labels write "x + 3 = 7" for plain sums, where a pupil writes 7 - 3.
_ARITHMETIC_CORPORA = ("mawps", "addsub")
STEPWISE_CORPORA = ("gsm8k", "gsm8k_zh", "gsm8k_aug", "tinygsm")  # they list calculator steps
_BUILT_CONSTANTS = (*range(2, 13), 24, 30, 60, 100, 1000, 3600)


def label(example: Example, problem: Problem, constants: Collection[Fraction]) -> Plan:
    """Raises `Unlabelled` with the cause."""
    try:
        literal, names = literal_plan(example, problem)
    except (NotAFormula, Refusal) as error:
        raise Unlabelled("the equation cannot be parsed") from error
    gold = example.gold()
    if example.answers and not gold:
        raise Unlabelled("the answer is not a number")
    aligner = Aligner(problem.quantities, constants)
    wants_percent = problem.lang == "en" and any(q.form == Form.PERCENT for q in problem.questions)
    readings = [literal]
    if "%" in problem.masked.text or wants_percent:
        readings = [aligner.percents_as_ratios(literal), *([] if wants_percent else readings)]
    cause = Unlabelled("the equation does not give the answer")
    for reading in readings:
        try:
            plan = aligner.align(reading)
            target = gold or list(work_out(literal).roots[-1].answers)
            roots = work_out(plan).roots
            if len(roots) == len(target) > len(names):  # the answers list the roots of one unknown
                target = target[:1]
            if rounded := _rounded(plan, roots[0], target):
                return canonical(rounded)
            for root in roots:
                if _gives(root, target) or (wants_percent and _gives(root, [v / 100 for v in target])):
                    asked = plan.asked or _asked(problem, root, target, names)
                    return canonical(replace(plan, asked=asked))
        except Unlabelled as unlabelled:
            cause = unlabelled
        except Refusal:
            cause = Unlabelled("the equations have no single solution")
    raise cause


def _near(value: Value, gold: Value) -> bool:
    """Looser than scoring, since published answers are often rounded."""
    return abs(approximate(value) - approximate(gold)) <= abs(approximate(gold)) / 500


def _gives(root: Root, gold: list[Value]) -> bool:
    return all(any(_near(value, wanted) for value in root.answers) for wanted in gold)


def _rounded(plan: Plan, root: Root, gold: list[Value]) -> Plan | None:
    """Labels leave out the rounding that their answers have: 44 boxes from 12.5 / 0.28."""
    if plan.equations or len(gold) != 1 or is_whole(root.answers[0]) or _gives(root, gold):
        return None
    for operator in (Operator.ROUND_UP, Operator.ROUND_DOWN):
        if operate(operator, root.answers[0]) == gold[0] != 0:
            return Plan(asked=(apply(operator, plan.asked[0]),))
    return None


def literal_plan(example: Example, problem: Problem) -> tuple[Plan, tuple[str, ...]]:
    lines = [spell_mixed_numbers(line) for line in example.equations if not re.search("[<>]", line)]
    if not lines:
        raise Unlabelled("there is no equation")
    if example.corpus in STEPWISE_CORPORA:
        return Plan(asked=(_compose_steps(lines, problem),)), ()
    formulas = parse(*lines, *example.asked)
    plan = Plan(formulas.equations, formulas.expressions)
    if example.corpus == "mathqa":
        plan = plan.map(lambda expression: _join_built_constants(expression, problem))
    if len(plan.equations) == 1 and len(formulas.names) == 1 and plan.asked in ((), (Unknown(0),)):
        equation = plan.equations[0]
        stated = Unknown(0) in (equation.left, equation.right)
        solved = isolate(equation) if stated or example.corpus in _ARITHMETIC_CORPORA else None
        if solved is not None:
            return Plan(asked=(solved,)), ()
    if plan.equations and not formulas.names:
        raise Unlabelled("the equations have no single solution")
    return plan, formulas.names


def _join_built_constants(expression: Expression, problem: Problem) -> Expression:
    """MathQA has few constants, and writes 5 as 4 + 1 and 1000 as 100 × 10."""
    stated = {quantity.value * scale for quantity in problem.quantities for scale in (1, 100)}

    def join(node: Expression) -> Expression:
        match node:
            case Operation(Operator.ADD | Operator.MULTIPLY, (Number(a), Number(b))) if (
                not {a, b} & stated and evaluate(node) in _BUILT_CONSTANTS
            ):
                return Number(a + b if node.operator == Operator.ADD else a * b)
        return node

    return rewrite(expression, join)


def _compose_steps(steps: list[str], problem: Problem) -> Expression:
    """GSM8K lists calculator steps. Put each step's tree wherever a later step uses its result."""
    stated = {quantity.value for quantity in problem.quantities}
    results: dict[Value, Expression] = {}
    unspent: set[Value] = set()

    def expand(node: Expression) -> Expression:
        if isinstance(node, Number) and node.value in results:
            fresh = node.value in unspent
            unspent.discard(node.value)
            return results[node.value] if fresh or node.value not in stated else node
        return node

    tree: Expression = Unknown(0)
    for step in steps:
        written = parse(step.partition("=")[0]).expressions[0]
        tree = rewrite(written, expand)
        if has_unknown(tree):
            raise NotAFormula(step)
        results[evaluate(written)] = tree
        unspent.add(evaluate(written))
    return tree


def _asked(problem: Problem, root: Root, gold: list[Value], names: tuple[str, ...]) -> tuple[Expression, ...]:
    """What is asked of a system, where the question's shape settles it; else nothing."""
    questions = problem.questions
    several = len(questions) > 1 or any(question.several for question in questions)
    if len(gold) == 1 and questions and not several and "consecutive" not in problem.normal:
        matches = [index for index, value in root.unknowns.items() if _near(value, gold[0])]
        return (Unknown(matches[0] if matches else 0),) if len(matches) == 1 or len(names) == 1 else ()
    # Chinese corpora name their unknowns x, y, z in the order of the question.
    if problem.lang == "zh" and several and len(gold) == len(names) > 1:
        return tuple(Unknown(names.index(name)) for name in sorted(names))
    return ()
