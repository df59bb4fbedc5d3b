"""Match answers to the words that asked for them, where the question's shape leaves no doubt."""

import re
from itertools import takewhile

from solver.languages import rules_of
from solver.story.lexicon import Cue
from solver.story.problem import Problem


def _lettered_parts(text: str) -> int:
    """Return how many parts the text lists as ⓐ ⓑ or (a) (b), so that one answer is not taken for all."""
    runs = (["ⓐ", "ⓑ", "ⓒ", "ⓓ", "ⓔ"], [f"{letter}) " for letter in "abcde"])
    return max(len(list(takewhile(text.__contains__, labels))) for labels in runs)


def answers_every_question(problem: Problem, answers: int) -> bool:
    several = sum(question.several for question in problem.questions)
    asked = max(1, len(problem.questions), _lettered_parts(problem.text))
    if any(question.asks(Cue.ALL_THREE) for question in problem.questions):
        return answers >= 3
    return answers >= asked + several if several else answers == asked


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
