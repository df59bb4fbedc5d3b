"""A solution in a few words, for the page and the command line alike."""

from itertools import groupby

from solver.algebra.notation import equality, number_and_unit
from solver.explain.assisted import assistant_sentence
from solver.explain.wording import say
from solver.solution import Answer, Solution
from solver.story.script import Language


def _labelled(answer: Answer, solution: Solution, several: bool) -> str:
    if answer.part:
        return f"{answer.part} {answer.text}"
    if answer.choice:
        return answer.text
    if answer.label in solution.unknowns:
        return equality(answer.label, answer.text)
    return f"{answer.label}: {answer.text}" if answer.label and several else answer.text


def answer_line(solution: Solution, lang: Language) -> str:
    """Several answers carry their labels. Several roots are joined by "or"."""
    groups = []
    for _, grouped in groupby(solution.answers, key=lambda answer: answer.root):
        answers = list(grouped)
        # "70 adult tickets; 50 child tickets" needs no labels.
        things = {number_and_unit(answer.text)[1] for answer in answers} - {""}
        several = len(answers) > max(1, len(things))
        groups.append("; ".join(_labelled(answer, solution, several) for answer in answers))
    return f" {say(lang, 'status.or')} ".join(groups)


def answers_cell(solution: Solution) -> str:
    """Return a lone answer bare, for a spreadsheet to calculate with, and several with their labels."""
    if len(solution.answers) == 1:
        return solution.answers[0].text
    return answer_line(solution, solution.lang or "en")


def labelled_answers(solution: Solution) -> tuple[str, ...]:
    several = len(solution.answers) > 1
    return tuple(
        _labelled(answer, solution, several) if several else answer.text for answer in solution.answers
    )


def status_sentence(solution: Solution, lang: Language) -> str:
    sentence = _status(solution, lang)
    if record := solution.assistant:
        is_assumed = record.used and not record.measured and not solution.reason  # so no chance is quoted
        sentence = f"{sentence} " * (not is_assumed) + assistant_sentence(record, lang)
    return (
        say(lang, "status.read_as", formula=solution.read_as, then=sentence) if solution.read_as else sentence
    )


def _status(solution: Solution, lang: Language) -> str:
    if solution.reason:
        try:
            return say(lang, f"reason.{solution.reason.code}", **solution.reason.details)
        except (KeyError, ValueError):  # a stored solution, whose reason today's wording lacks
            return solution.reason.message
    if solution.model is None:
        return say(lang, "status.exact")
    count = round(solution.confidence * 100)
    return say(lang, "status.near_certain") if count == 100 else say(lang, "status.chance", count=count)
