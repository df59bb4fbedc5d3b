"""Match answers to the words that asked for them, where the question's shape leaves no doubt."""

import re
from itertools import takewhile

from solver.story.problem import Problem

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
_AFTER_NAMES = re.compile(r"(?<=[甲乙丙丁])[两三四]\w{1,3}$")  # 甲、乙两车
# Two names with nothing between them; the last form is 男生女生.
_RUN_TOGETHER = re.compile(r"甲乙|鸡兔|兔鸡|龟鹤|男女|父子|母女|师徒|长宽|[^两每](\w)[^两每]\1")
_ALL_THREE = re.compile(
    r"\b(?:(?:measures|lengths) of|find) (?:all|the) three (?:angles|sides|numbers|integers)\W*$"
)
_LONGEST_NAME = {"zh": 8, "en": 24}


def _lettered_parts(text: str) -> int:
    """Return how many parts the text lists as ⓐ ⓑ or (a) (b), so that one answer is not taken for all."""
    runs = (["ⓐ", "ⓑ", "ⓒ", "ⓓ", "ⓔ"], [f"{letter}) " for letter in "abcde"])
    return max(len(list(takewhile(text.__contains__, labels))) for labels in runs)


def answers_every_question(problem: Problem, answers: int) -> bool:
    several = sum(question.several for question in problem.questions)
    asked = max(1, len(problem.questions), _lettered_parts(problem.text))
    if any(_ALL_THREE.search(question.normal) for question in problem.questions):
        return answers >= 3
    return answers >= asked + several if several else answers == asked


def question_parts(problem: Problem, answers: int) -> list[str]:
    """One name for each answer, or none at all."""
    questions = problem.questions
    if len(questions) == answers and not any(question.several for question in questions):
        return [problem.text[question.start : question.end].strip() for question in questions]
    pattern, separator = _LISTS[problem.lang]
    listed = pattern.search(questions[0].normal) if len(questions) == 1 else None
    names = separator.split(_AFTER_NAMES.sub("", listed[1])) if listed else []
    if len(names) == 1 and _RUN_TOGETHER.fullmatch(names[0]):
        middle = len(names[0]) // 2
        names = [names[0][:middle], names[0][middle:]]
    if len(names) != answers or not all(0 < len(name) <= _LONGEST_NAME[problem.lang] for name in names):
        return []
    typed = (re.search(re.escape(name), problem.text, re.IGNORECASE) for name in names)
    return [found[0] if found else name for found, name in zip(typed, names, strict=True)]
