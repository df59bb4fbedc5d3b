"""What stands around the steps: the set-up, the combined expression, the other method and the closing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from solver.algebra.cases import cases
from solver.algebra.expression import (
    Equation,
    Expression,
    Operation,
    Operator,
    Plan,
    Unknown,
    walk,
)
from solver.algebra.inequalities import limit_of
from solver.algebra.methods import as_arithmetic, as_equation
from solver.algebra.notation import equality, number_and_unit, plain_number
from solver.algebra.outcome import Outcome, Root
from solver.algebra.values import evaluate
from solver.explain import bounds
from solver.explain.amounts import full_unit, in_fractions, with_unit
from solver.explain.equation_steps import checks, rejected_roots, source_words, with_values
from solver.explain.statements import goal_phrase, plain_question, statement
from solver.explain.typed_sums import in_order
from solver.explain.wording import say
from solver.explain.written_plan import WrittenPlan
from solver.languages import rules_of
from solver.limits import Refusal
from solver.meaning.clocks import is_clock
from solver.meaning.interpret import interpreter
from solver.meaning.step_kinds import StepKind
from solver.meaning.unknowns import story_speed
from solver.solution import Answer, Explanation, SetUp, StraightLine
from solver.story.lexicon import Cue
from solver.story.problem import Form
from solver.story.script import Language

_PLAIN = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.POWER)


def explain(working: WrittenPlan, outcome: Outcome) -> Explanation:
    problem, plan, root = working.problem, working.plan, outcome.shown[0]
    answers = working.answers()
    timed = any(is_clock(problem, node) for node in plan.nodes())  # its hours are no numbers to show
    around = Explanation(
        asked=tuple(plain_question(question, problem.lang) for question in _asked(working)),
        lets=tuple(_lets(working)),
        set_up=tuple(
            SetUp(
                working.textbook.equation(e), source_words(working, e), tuple(sorted(Plan((e,)).quantities()))
            )
            for e in plan.equations
        ),
        rejected=tuple(rejected_roots(working, outcome)) if plan.equations else (),
        checks=tuple(checks(working, root)),
        combined=() if plan.equations or timed else tuple(_combined(working, root, answers)),
        other_method=()
        if timed
        else tuple((_by_arithmetic if plan.equations else _by_equation)(working, root)),
        lines=_straight_lines(working),
        closing=_closing(working, answers),
    )
    with suppress(Refusal):
        return around if timed else _with_inequality(working, around, answers)
    return around


def _asked(working: WrittenPlan) -> Iterator[str]:
    text = working.problem.text
    for question in working.problem.questions:
        yield working.questions[text[question.start : question.end].strip()]
        if (margin := question.margin) and margin.end > question.end:
            yield text[margin.start : margin.end].lstrip(" ,，")


def _with_inequality(working: WrittenPlan, around: Explanation, answers: tuple[Answer, ...]) -> Explanation:
    inequality, lang = bounds.story_inequality(working), working.problem.lang
    if inequality is None:
        return around
    limit = limit_of(inequality)
    bound = bounds.bound_of(limit, as_decimal=not in_fractions(working.problem))
    lines = (
        _let(working, 0, "x"),
        bounds.written(inequality, working.textbook),
        f"x {limit.relation} {bound.text}",
        say(
            lang,
            f"compare.whole_at_{'most' if limit.is_upper else 'least'}",
            name="x",
            answer=plain_number(Fraction(answers[0].value)),
        ),
    )
    return replace(around, other_method=tuple(filter(None, lines)), bounds=(bound,))


def _operators(expression: Expression) -> list[Operator]:
    return [node.operator for node in walk(expression) if isinstance(node, Operation)]


def _combined(working: WrittenPlan, root: Root, answers: tuple[Answer, ...]) -> Iterator[str]:
    for asked, value, answer in zip(working.plan.asked, root.answers, answers, strict=False):
        if answer.choice:
            return
        if not working.problem.questions:
            yield from in_order(asked, working.number)
            continue
        if any(question.form == Form.RATIO for question in working.problem.questions) and ":" in answer.text:
            continue  # a quotient is not written as equal to a ratio
        operators = _operators(asked)
        steps = [node for node in walk(asked) if isinstance(node, Operation)]
        is_unwieldy = len(steps) - len(set(steps)) > 1  # it would work a whole sub-goal out twice
        if len(operators) > 1 and not is_unwieldy and all(operator in _PLAIN for operator in operators):
            result = rules_of(working.problem.lang).writing.as_result(answer.text)
            yield equality(
                working.textbook.expression(asked),
                "≈" * (value != evaluate(asked) and "≈" not in result) + result,
            )


def _let(working: WrittenPlan, position: int, name: str) -> str:
    """The 设 for an unknown that is itself the answer at `position`."""
    lang, question, label = working.problem.lang, working.question(position), working.label(position)
    if not question or not label:
        return ""
    if working.is_question(label) and (phrase := goal_phrase(label, lang)):
        fuller = working.meanings.get(working.names.index(name), "") if working.plan.equations else ""
        phrase = fuller if fuller.startswith(phrase) else phrase  # whose stamps, where both have some
        return say(lang, "explain.let_named", name=name, what=phrase)
    if working.is_question(label):
        amount = f"{name}{rules_of(lang).writing.GAP}{question.unit}".strip()
        said = (
            statement(label, amount, lang)
            if question.form in (Form.PLAIN, Form.PERCENT, Form.FRACTION)
            else ""
        )
        if said:
            return say(lang, "explain.let", statement=said)
        if rules_of(lang).words.COUNTS_BY_NOUN and question.counts and question.unit:
            return say(lang, "explain.let_count", name=name, unit=question.unit)
        key = "let_question" if len(working.plan.asked) > 1 else "let_answer"
        return say(lang, f"explain.{key}", name=name, question=plain_question(label, lang))
    if goal := working.part_goal(position):
        return say(lang, "explain.let_named", name=name, what=goal)
    return say(lang, "explain.let_part", part=label, name=name, unit=question.unit)


def _lets(working: WrittenPlan) -> Iterator[str]:
    plan = working.plan
    unnamed = []
    for index in sorted(plan.unknowns()) if working.problem.questions else ():
        name = working.names[index]
        if Unknown(index) in plan.asked and (let := _let(working, plan.asked.index(Unknown(index)), name)):
            yield let
        elif meaning := working.meanings.get(index):
            yield say(working.problem.lang, "explain.let_named", name=name, what=meaning)
        else:
            unnamed.append(name)
    if unnamed:
        yield say(working.problem.lang, "explain.let_unnamed", names=", ".join(unnamed))


def _by_equation(working: WrittenPlan, root: Root) -> Iterator[str]:
    """Only where the arithmetic works backwards: for a plain total, an equation adds nothing."""
    asked = working.plan.asked[0]
    operators = _operators(asked)
    backwards = operators[:1] in ([Operator.DIVIDE], [Operator.SUBTRACT])
    wanted = backwards or interpreter(working.problem)(asked).why in (StepKind.UNDO, StepKind.LARGER)
    equation = as_equation(asked) if wanted and len(working.plan.asked) == 1 else None
    value = evaluate(asked)
    if (
        equation
        and isinstance(value, Fraction)
        and (let := _let(working, 0, "x"))
        and _holds(equation, value)
    ):
        yield let
        yield working.textbook.equation(equation)
        yield equality("x", working.number(value))


def _holds(equation: Equation, value: Fraction) -> bool:
    return bool(evaluate(equation.left, {0: value}) == evaluate(equation.right))


def _by_arithmetic(working: WrittenPlan, root: Root) -> Iterator[str]:
    found = as_arithmetic(working.plan) if working.problem.questions else {}
    rational = all(isinstance(value, Fraction) for value in root.unknowns.values())
    if not rational or any(evaluate(tree, root.unknowns) != root.unknowns[i] for i, tree in found.items()):
        return
    asked = [tree for tree in working.plan.asked if isinstance(tree, Operation)] if found else []
    for tree in (*found.values(), *asked):
        if isinstance(tree, Operation):
            written = working.textbook.expression(with_values(tree, root))
            yield equality(written, working.number(evaluate(tree, root.unknowns)))


def _straight_lines(working: WrittenPlan) -> tuple[StraightLine, ...]:
    plan = working.plan
    if len(plan.equations) != 2 or sorted(plan.unknowns()) != [0, 1] or len(cases(plan.equations)) > 1:
        return ()
    from solver.algebra.polynomials import GENERATORS, as_fraction, polynomial_of, total_degree

    polynomials = list(map(polynomial_of, plan.equations))
    rows = [[as_fraction(c) for c in (*map(p.coeff, GENERATORS[:2]), -p.const())] for p in polynomials]
    if any(total_degree(p) != 1 for p in polynomials) or any(abs(c) > 1e12 for row in rows for c in row):
        return ()
    return tuple(StraightLine(*map(float, row)) for row in rows)


def _closing(working: WrittenPlan, answers: tuple[Answer, ...]) -> str:
    lang, alternatives = working.problem.lang, len({answer.root for answer in answers})
    count = len(answers) // alternatives
    texts = [say(lang, "explain.or").join(each.text for each in answers[n::count]) for n in range(count)]
    if any(question.compares for question in working.problem.questions) and alternatives == 1:
        said = [sentence for _, sentence in working.found()]
    elif count > 1 and all(map(partial(_names_itself, lang), answers)):
        said = texts
    else:
        said = [
            _answering(working, n, answers[n].label or "", text, count > 1) for n, text in enumerate(texts)
        ]
    return say(lang, "explain.closing", statement=say(lang, "explain.semicolon").join(said))


def _names_itself(lang: Language, answer: Answer) -> bool:
    """ "36 nickels" needs no more to answer "How many nickels"."""
    phrase, thing = goal_phrase(answer.label or "", lang), number_and_unit(answer.text)[1]
    return bool(thing) and phrase.split()[3:] == thing.split()


def _answering(working: WrittenPlan, position: int, label: str, answer: str, one_of_several: bool) -> str:
    lang = working.problem.lang
    if label in working.names:
        return _of_an_unknown(working, label, answer)
    answer = answer.replace("≈", say(lang, "explain.about"))
    if not label:
        return answer
    if not working.is_question(label):
        phrase = working.part_goal(position)
        if not phrase:
            return say(lang, "explain.part", part=label, answer=answer)
    else:
        said, phrase = statement(label, answer, lang), goal_phrase(label, lang)
        if not (one_of_several and phrase):
            return said or answer
    number, thing = number_and_unit(answer)
    repeats = thing and thing in phrase.replace("’", "'")
    return say(lang, "explain.named", part=phrase, answer=number if repeats else answer)


def _of_an_unknown(working: WrittenPlan, name: str, value: str) -> str:
    """A plan that does not say what is asked is answered by all its unknowns."""
    problem = working.problem
    meaning = working.meanings.get(working.names.index(name))
    if not meaning:
        return equality(name, value)
    question = problem.questions[0]
    unit = "" if question.counts else question.unit
    unit = unit or (full_unit(story_speed(problem), problem.lang) if question.asks(Cue.SPEED) else "")
    root = working.outcome.shown if working.outcome else ()
    if len(root) == 1:
        value = with_unit(root[0].unknowns[working.names.index(name)], unit, problem.lang)
    return say(problem.lang, "explain.named", part=meaning, answer=value)
