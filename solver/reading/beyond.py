"""Notice what no calculation gives: a missing figure, a drawing, a proof or a reason."""

from solver.limits import Refusal
from solver.reading.tables import find_tables
from solver.story.lexicon import Cue
from solver.story.problem import Problem


def beyond_calculation(problem: Problem) -> Refusal | None:
    if problem.tells(Cue.PROOF):
        return Refusal("wants_a_proof")
    asking = (
        problem.normal.rpartition(problem.questions[0].normal)[2] if problem.questions else problem.normal
    )
    if Cue.DRAWING.is_in(asking):  # before a question, drawing is only part of the story
        return Refusal("wants_a_drawing")
    if problem.tells(Cue.FIGURE) and not any(find_tables(problem.text)):
        return Refusal("needs_a_figure")
    if problem.tells(Cue.WHY) and not any(question.compares for question in problem.questions):
        return Refusal("wants_a_reason")  # a comparison is its own reason
    return Refusal("unanswered_question", question=problem.unanswered) if problem.unanswered else None
