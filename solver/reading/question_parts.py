"""Match answers to the words that asked for them, where the question's shape leaves no doubt."""

import re

from solver.reading.problem import Problem

_LISTS = {
    "zh": (
        re.compile(r"^(?:请问|问|求|那么|则|其中)?:?(?:.*?(?:中|里|买了|的(?=[长宽]和)))?(.+?)(?:各|分别)"),
        re.compile("[和与、及]"),
    ),
    "en": (
        re.compile(
            r"^how (?:old (?:are|were)|many) (.+? and \w+(?: tickets)?)(?: (?:are|were|did|does|do|now)\b|$)"
        ),
        re.compile(",? and |, "),
    ),
}
_LONGEST_NAME = {"zh": 8, "en": 24}


def question_parts(problem: Problem, answers: int) -> list[str]:
    """One name for each answer, or none at all."""
    questions = problem.questions
    if len(questions) == answers and not any(question.several for question in questions):
        return [problem.text[question.start : question.end].strip() for question in questions]
    pattern, separator = _LISTS[problem.lang]
    listed = pattern.search(questions[0].normal) if len(questions) == 1 else None
    names = separator.split(listed[1]) if listed else []
    if len(names) != answers or not all(0 < len(name) <= _LONGEST_NAME[problem.lang] for name in names):
        return []
    typed = (re.search(re.escape(name), problem.text, re.IGNORECASE) for name in names)
    return [found[0] if found else name for found, name in zip(typed, names, strict=True)]
