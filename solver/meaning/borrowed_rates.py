"""Notice a rate that the story gives for one party, and that a plan uses for another."""

from itertools import permutations

from solver.algebra.expression import Number, Operation, Operator, Plan
from solver.languages import stem
from solver.meaning.interpret import interpreter
from solver.meaning.mentions import terms
from solver.story.fact import Fact, Role
from solver.story.lexicon import Cue
from solver.story.problem import Problem


def party_without_a_rate(problem: Problem, plan: Plan) -> str:
    """Return the party or thing, as typed, that the question asks about and that has no rate of its own."""
    products = [
        [each.quantity for each in node.operands if isinstance(each, Number) and each.quantity is not None]
        for node in plan.nodes()
        if isinstance(node, Operation) and node.operator == Operator.MULTIPLY
    ]
    pairs = [pair for product in products for pair in permutations(product, 2)]
    if not pairs or len(problem.questions) != 1 or problem.tells(Cue.ALIKE):
        return ""
    facts, (question,) = interpreter(problem).facts, problem.questions
    unused = [fact for index, fact in enumerate(facts) if index not in plan.quantities()]
    asked = terms(problem.text[question.start : question.end])
    for rate, amount in ((facts[first], facts[second]) for first, second in pairs):
        if (
            rate.role != Role.RATE
            or amount.role != Role.AMOUNT
            or sum(f.role == Role.RATE for f in facts) > 1
        ):
            continue
        if _is_another_doer(rate, amount, asked):
            return amount.owner
        if any(_is_its_true_holder(rate, other, amount, asked) for other in unused):
            return amount.thing
    return ""


def _tells_apart(name: str, other: str, rate: Fact, asked: set[str]) -> bool:
    """Return whether the question says only the name, and the rate's clause only the other."""
    own, others, told = terms(name) - terms(other), terms(other) - terms(name), terms(rate.clause)
    return bool(own and others) and own <= asked - told and others <= told - asked


def _is_another_doer(rate: Fact, amount: Fact, asked: set[str]) -> bool:
    does_the_same = rate.verb and stem(rate.verb) == stem(amount.verb)
    is_named = not Cue.PRONOUN.is_in(f"{rate.owner}|{amount.owner}".lower())
    return bool(does_the_same and is_named) and _tells_apart(amount.owner, rate.owner, rate, asked)


def _is_its_true_holder(rate: Fact, other: Fact, amount: Fact, asked: set[str]) -> bool:
    is_a_sibling = other.role == Role.AMOUNT and terms(other.unit) & terms(amount.unit)
    return bool(is_a_sibling) and _tells_apart(amount.thing, other.thing, rate, asked)
