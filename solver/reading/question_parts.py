"""Match answers to the words that asked for them, where the question's shape leaves no doubt."""

import re
from itertools import takewhile

from solver.algebra.expression import EXTREMES, VERDICTS, Plan, is_one_of
from solver.languages import rules_of
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem


def _lettered_parts(text: str) -> int:
    """Return how many parts the text lists as ⓐ ⓑ or (a) (b), so that one answer is not taken for all."""
    runs = (["ⓐ", "ⓑ", "ⓒ", "ⓓ", "ⓔ"], [f"{letter}) " for letter in "abcde"])
    return max(len(list(takewhile(text.__contains__, labels))) for labels in runs)


def answers_every_question(problem: Problem, answers: int) -> bool:
    several = sum(question.several for question in problem.questions)
    asked = max(1, len(problem.questions), 0 if problem.options else _lettered_parts(problem.text))
    if any(question.asks(Cue.ALL_THREE) for question in problem.questions):
        return answers >= 3
    return answers >= asked + several if several else answers == asked


def answers_in_kind(problem: Problem, plan: Plan) -> bool:
    """Return whether just the yes-or-no questions get a verdict, and each "which" a choice."""
    verdicts = sum(is_one_of(node, VERDICTS) for node in plan.nodes())
    forms = [
        Form.PLAIN if q.form == Form.WHICH and q.asks(Cue.NUMBERED) else q.form for q in problem.questions
    ]
    if verdicts != forms.count(Form.YES_NO):
        return False
    wanted = {Form.YES_NO: VERDICTS, Form.WHICH: EXTREMES}
    return wanted.keys().isdisjoint(forms) or (
        len(plan.asked) == len(forms)
        and all(
            is_one_of(asked, wanted[f]) for asked, f in zip(plan.asked, forms, strict=True) if f in wanted
        )
    )


def question_parts(problem: Problem, answers: int) -> list[str]:
    """One name for each answer, or none at all."""
    questions = problem.questions
    if len(questions) == answers and not any(question.several for question in questions):
        return [problem.text[question.start : question.end].strip() for question in questions]
    names = rules_of(problem.lang).questions.listed_names(questions[0].normal) if len(questions) == 1 else []
    if len(names) != answers:
        return []
    typed = (re.search(re.escape(name), problem.text, re.IGNORECASE) for name in names)
    return [found[0] if found else name for found, name in zip(typed, names, strict=True)]
