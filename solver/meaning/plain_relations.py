"""The textbook's working for a story that relates two amounts, and tells one of them or their total.

A small model finds the operation, but often gives a number to the wrong name. Every clause must have
a plain form, and any other story is left to the model.
"""

from __future__ import annotations

from solver.algebra.expression import Expression, Number, Operator, Plan, apply
from solver.algebra.prefix import read_plan
from solver.languages import rules_of
from solver.meaning.mentions import terms
from solver.meaning.plain_clauses import Clause, content, pattern, plain_clauses
from solver.story.problem import SLOT, Form, Problem
from solver.units.table import unit_named

# For each relation: the first party from the second, the second from the first, then each from their total.
# t is the amount that is told, and a and b are the relation's numbers. ± is + for more, and ∓ its opposite.
_WORKINGS = {
    "gap": ("± t a", "∓ t a", "/ ± t a 2", "/ ∓ t a 2"),
    "times": ("* t a", "/ t a", "* / t + a 1 a", "/ t + a 1"),
    "change": ("* t ± 1 a", "/ t ± 1 a", "- t / t + ± 1 a 1", "/ t + ± 1 a 1"),
    "times_and_gap": ("± * t a b", "/ ∓ t b a", "- t / ∓ t b + a 1", "/ ∓ t b + a 1"),
    "ratio": ("* / t b a", "* / t a b", "* / t + a b a", "* / t + a b b"),
}
_QUESTIONS = ("question", "difference")
_BOTH = (0, 1)


def relation_plan(problem: Problem) -> Plan | None:
    is_plain = [(q.form, q.several) for q in problem.questions] == [(Form.PLAIN, False)]
    clauses = plain_clauses(problem) if is_plain and 2 <= len(problem.quantities) <= 5 else []
    relations, questions = (
        [each for each in clauses if each.form in forms] for forms in (_WORKINGS, _QUESTIONS)
    )
    if len(relations) != 1 or len(questions) != 1:
        return None
    (relation,), (question,) = relations, questions
    amounts = [each for each in clauses if each not in (relation, question)]
    names = _parties(relation, [*amounts, question])
    about = [each for each in amounts if names and _sides(each, names)]
    if not names or len(about) != 1:
        return None
    (told,), beside = about, [each for each in amounts if each not in about]
    if (len(_sides(told, names)) == 2) != (told.form == "total") or not _is_all_of_it(told, beside, names):
        return None
    if not _is_in_one_unit(problem, relation, told) or not _asks_of_the_same(
        problem, relation, told, question, names
    ):
        return None
    asked = _answer(question, names, _amounts(problem, relation, told, names))
    return Plan(asked=(asked,)) if asked and not isinstance(asked, Number) else None


def _parties(relation: Clause, rest: list[Clause]) -> tuple[str, str] | None:
    """The first may follow words that set the scene, so its name is the ending that another clause has."""
    counted = pattern("(?<=.){counted}$", relation.lang)
    lead, second = (counted.sub("", relation.found[side]) for side in ("first", "second"))
    endings = (lead[start:] for start in range(len(lead)))
    first = next((end for end in endings if any(end in each.words for each in rest)), "")
    if first in second or second in first:
        return None
    mentions = [(name, each) for name in (first, second) for each in rest if name in each.words]
    return (first, second) if all(each.has_whole(name) for name, each in mentions) else None


def _sides(clause: Clause, names: tuple[str, str]) -> tuple[int, ...]:
    """Return the parties that a clause names, in its order."""
    named = (side for side in _BOTH if names[side] in clause.words)
    return tuple(sorted(named, key=lambda side: clause.words.index(names[side])))


def _is_all_of_it(told: Clause, beside: list[Clause], names: tuple[str, str]) -> bool:
    """In "the choir has 18 boys, 22 girls", the amount beside the one told is the choir's too."""
    name, ending = names[_sides(told, names)[0]], told.after(SLOT)
    is_apart = ending.endswith(name) or all(each.after(SLOT) == ending for each in beside)
    return not beside or (is_apart and told.follows_with(name, "own_amount"))


def _is_in_one_unit(problem: Problem, relation: Clause, told: Clause) -> bool:
    has_a_gap = relation.form.endswith("gap")
    amounts = [told.first, *[relation.first + (relation.form != "gap")] * has_a_gap]
    units, asked = {problem.quantities[index].unit for index in amounts}, problem.questions[0].unit
    counts_by_noun = rules_of(problem.lang).words.COUNTS_BY_NOUN and not any(map(unit_named, (asked, *units)))
    return counts_by_noun or (len(units) == 1 and asked in ("", *units))


def _asks_of_the_same(
    problem: Problem, relation: Clause, told: Clause, question: Clause, names: tuple[str, str]
) -> bool:
    """What a party has is not what it spent, and its legs are not its number."""
    known = terms(f"{relation.words} {problem.quantities[told.first].unit}")
    asking = content(question.words, problem.lang)
    telling = content(told.after(names[_sides(told, names)[-1]]), problem.lang)
    return asking <= known | terms(told.words) and telling <= known | asking


def _amounts(problem: Problem, relation: Clause, told: Clause, names: tuple[str, str]) -> list[Expression]:
    signs = "-+" if relation.says_less else "+-"
    places = {"t": told.first, "a": relation.first, "b": relation.first + 1}
    symbols = dict(zip("±∓", signs, strict=True)) | {name: f"q{index}" for name, index in places.items()}
    numbers = problem.numbers
    workings, given = _WORKINGS[relation.form], _sides(told, names)
    both = workings[2:] if len(given) == 2 else ["t" if side in given else workings[side] for side in _BOTH]
    return [read_plan([symbols.get(word, word) for word in each.split()], numbers).asked[0] for each in both]


def _answer(question: Clause, names: tuple[str, str], amounts: list[Expression]) -> Expression | None:
    sides = _sides(question, names)
    if question.form == "question":
        return amounts[sides[0]] if len(sides) == 1 else None
    if len(sides) != 1 + bool(question.found["second"]):
        return None
    own, other = amounts[sides[0]], amounts[1 - sides[0]]
    larger, smaller = (other, own) if question.says_less else (own, other)
    return apply(Operator.SUBTRACT, larger, smaller)
