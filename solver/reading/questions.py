"""Find the questions of a story, and how each wants its answer."""

import re
from dataclasses import replace

from solver.languages.protocol import Questions
from solver.story.lexicon import Cue, Word
from solver.story.problem import Form, Question
from solver.story.spans import MappedText, Span
from solver.units.table import unit_named

_FORMS = {
    Form.PERCENT: Cue.PERCENT,
    Form.FRACTION: Cue.FRACTION,
    Form.DISCOUNT: Cue.DISCOUNT,
    Form.RATIO: Cue.RATIO,
    Form.CLOCK: Cue.CLOCK_TIME,
}
# A last clause that waits for its answer, though it has no question word.
_OPEN_END = re.compile(rf"(?<![^,，。.;?])[^,，。.;?]*(?:(?:{Word.LINK}|=)[ :.。]*|[^\W\d] ?\?)$")
_ONLY_JOINS = re.compile(rf"[ ,]*(?:,|{Word.AND}) *")


def _question(
    normal: MappedText, ask: re.Match[str], start: int, end: int, rules: Questions, clocked: bool
) -> Question:
    clause, asking = normal.text[start:end], normal.text[rules.asking_start(ask, start) : end].strip()
    span = normal.origin(end - len(clause.lstrip()), end)
    if ask.lastgroup:
        return Question(*span, asking, "", Form(ask.lastgroup), False, False)
    form = next((form for form, cue in _FORMS.items() if cue.is_in(asking)), Form.PLAIN)
    unit, named = rules.asked_unit(ask, asking), rules.unit_after(ask)
    if clocked and Cue.WHEN.is_in(asking):
        form = Form.CLOCK
    if clocked and named is None and unit_named(unit) == unit_named("days"):
        unit = ""  # 一天营业多长时间 is not answered in days
    if form == Form.PERCENT and named:
        form = Form.PLAIN
    plain = form == Form.PLAIN
    counts = (plain and rules.asks_a_count(ask, unit) and not Cue.AVERAGE.is_in(clause)) or Cue.ORDINAL.is_in(
        asking
    )
    return Question(*span, asking, unit * plain, form, counts, rules.asks_for_several(asking, normal.text))


def _is_margin(question: Question, earlier: Question) -> bool:
    is_plain = question.form in (Form.PLAIN, Form.FRACTION) and not re.search(r"\d", question.normal)
    return earlier.compares and is_plain and question.asks(Cue.MARGIN)


def _with_margin(comparing: Question, margin: Question, rest: str) -> Question:
    """ "If so, how much is left? If not, how much is missing?" is one question."""
    conditions = {verdict for verdict, cue in ((True, Cue.IF_SO), (False, Cue.IF_NOT)) if cue.is_in(rest)}
    margin = replace(margin, only_if=conditions.pop() if len(conditions) == 1 else None)
    return replace(comparing, margin=margin)


def unanswered_question(normal: MappedText, questions: list[Question]) -> Span | None:
    """Return where the text has a question mark after words that ask for something else than an amount."""
    asking = [each for question in questions for each in (question, question.margin) if each]
    for clause in re.finditer(r"[^,，。.;?]+(?=\?)", normal.text):
        start, end = normal.origin(*clause.span())
        if Cue.OTHER_QUESTION.is_in(clause[0]) and not any(q.start < end and start < q.end for q in asking):
            return start, end
    return None


def find_questions(normal: MappedText, rules: Questions, clocked: bool) -> list[Question]:
    """`clocked` says that the story gives a clock time."""
    text = normal.text
    questions: list[Question] = []
    end = after = 0
    while ask := rules.ASKS.search(text, end):
        stops = [stop.end() for stop in rules.CLAUSE_END.finditer(text, end, ask.start()) if stop[0]]
        start = ask.start() if _ONLY_JOINS.fullmatch(text, end, ask.start()) else max(stops, default=end)
        ask = rules.main_word(ask)
        end = rules.clause_end(ask)
        if rules.is_statement(ask, end):
            continue
        if not (questions and rules.only_restates(text[start:end].strip())):
            question = _question(normal, ask, start, end, rules, clocked)
            if questions and _is_margin(question, questions[-1]):
                questions[-1] = _with_margin(questions[-1], question, text[after:])
            else:
                questions.append(question)
                after = end
        while (likewise := rules.LIKEWISE.match(text, end)) and not rules.ASKS.search(likewise[1]):
            first, last = normal.origin(*likewise.span(1))
            questions.append(replace(questions[-1], start=first, end=last))
            end = likewise.end()
    if not questions and (order := rules.ORDER.search(text)):
        questions.append(_question(normal, order, *order.span(), rules, clocked))
    if not questions and (open_end := _OPEN_END.search(text)):
        questions.append(
            Question(*normal.origin(*open_end.span()), open_end[0], "", Form.PLAIN, False, False)
        )
    return questions
