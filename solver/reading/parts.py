"""Split a problem with parts, such as (1) (2) or ⓐ ⓑ, into one whole story for each."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solver.languages import stem
from solver.limits import MAX_CHARACTERS, Refusal
from solver.reading.listed_measures import by_measure
from solver.reading.options import take_options
from solver.reading.reader import read_problem
from solver.story.lexicon import Cue, Word
from solver.story.problem import Form, Problem, Quantity
from solver.story.spans import MappedText

_NAME = r"(?:[1-9１-９]|i{1,3}|iv|[a-h])"
_STYLES = [
    re.compile(rf"(?<![A-Za-z\d/(*×÷=+-]){style}(?! ?[/)*×÷=+^]|{Word.NO_PART_AFTER})", re.MULTILINE)
    for style in (
        rf"[(（] ?{_NAME} ?[)）]",
        rf"(?:^|(?<=[\s?;。？；])|(?<=\D[.:：．])){_NAME}[)）]",
        r"(?:^|(?<=[.?] ))[a-h]\.(?=\s)|^[1-9][.．、](?!\d)",
        rf"{Word.PART}[1-9A-Ha-h][:：.]",
    )
] + [re.compile(f"[①-⑨⑴-⑼ⓐ-ⓗ](?!{Word.NO_PART_AFTER})")]
_ALPHABETS = ("123456789", "abcdefgh", ("i", "ii", "iii", "iv"))
_NAMED_BEFORE = re.compile(f"{Word.NO_PART_BEFORE}$")
_REFERENCE = re.compile(rf"{Word.NO_PART_BEFORE}(?P<label>[(（]{_NAME}[)）]|[①-⑨⑴-⑼ⓐ-ⓗ])")
_SAID_TWICE = re.compile(r"\b([a-z]{3}) +(?=\1\b)")  # from "the ⓐ mark-up and ⓑ the price"
_SENTENCE_END = re.compile(r"[?？。．]|\.(?!\d)|\n")
_QUESTION_MARK = re.compile(r"\s*[?？]")
_LIST_END = re.compile(rf"(?:[\s,，;；、]|{Word.AND})*$")


@dataclass(frozen=True)
class Part:
    label: str
    told: MappedText  # its story, with each character's place in the whole text
    rests_on: str = ""  # the label of a part whose numbers it may need and does not have


def _labels(text: str) -> list[re.Match[str]]:
    """Return the longest run of labels that count up in one style."""
    runs = []
    for style in _STYLES:
        marks = [mark for mark in style.finditer(text) if not _NAMED_BEFORE.search(text, 0, mark.start())]
        for alphabet in _ALPHABETS if len(marks) > 1 else ():
            run: list[re.Match[str]] = []
            for mark in marks:
                name = re.findall("[a-z1-9]+", unicodedata.normalize("NFKC", mark[0]).lower())[-1]
                run += [mark] * (len(run) < len(alphabet) and name == alphabet[len(run)])
            runs.append(run)
    return max(runs, key=len, default=[])


def split_parts(text: str) -> list[Part]:
    """Return nothing unless there are several parts and each of them asks something."""
    typed = MappedText.typed(text)
    labels = _labels(text) if len(text) <= MAX_CHARACTERS else []
    if len(labels) < 2:
        return [Part(*each) for each in by_measure(text)] if len(text) <= MAX_CHARACTERS else []
    if len(take_options(typed)[0].text) <= labels[0].start():
        return []
    ends = [*(label.start() for label in labels[1:]), len(text)]
    pieces = [_trimmed(typed.piece(label.end(), end)) for label, end in zip(labels, ends, strict=True)]
    story, names = typed.piece(0, labels[0].start()), [label[0].strip(" :：") for label in labels]
    try:
        asked = read_problem(story.text).questions if story.text.strip() else ()
        readings = [read_problem(piece.text) for piece in pieces]
    except Refusal:
        return []
    if any(question.form == Form.WHICH for question in asked):
        return []  # the labels name the plans to choose from
    if asked or (story.text.strip() and not re.search(r"[.?。？．!！,，:：\n)）|]\s*$", story.text)):
        return list(map(Part, names, _completing(story, pieces)))
    if (
        not any(each.questions for each in readings[:-1])
        and readings[-1].questions
        and readings[0].quantities
    ):
        return []  # they label facts, and one question follows
    return list(_following(story, names, pieces, readings))


def split_questions(text: str) -> list[Part]:
    """Return a numbered part for each of several questions in a row, unless one leans on another's words."""
    problem, typed = read_problem(text), MappedText.typed(text)
    questions = problem.questions
    leans = any(Cue.REFERS_BACK.is_in(text[each.start : each.end].lower()) for each in questions[1:])
    ends = [found.end() for each in questions[:-1] if (found := _QUESTION_MARK.match(text, each.end))]
    if len(questions) < 2 or leans or problem.options or len(ends) < len(questions) - 1:
        return []
    sentence = max((stop.end() for stop in _SENTENCE_END.finditer(text, 0, questions[0].start)), default=0)
    supposing = Cue.SUPPOSES.place_in(text[sentence : questions[0].start].lower())
    cuts = [questions[0].start if supposing < 0 else sentence + supposing, *ends, len(text)]
    pieces = [typed.piece(start, end) for start, end in pairwise(cuts)]
    names = [f"({number})" for number in range(1, len(pieces) + 1)]
    readings = [read_problem(piece.text) for piece in pieces]
    return list(_following(typed.piece(0, cuts[0]), names, pieces, readings, are_labelled=False))


def parts_as_solved(text: str) -> list[Part]:
    """Return the parts of a text whose solution has some."""
    return split_parts(text) or split_questions(text)


def _trimmed(piece: MappedText) -> MappedText:
    piece = piece.replace(
        (*found.span("label"), "") for found in _REFERENCE.finditer(piece.text) if found.end() < 9
    )
    ending = _LIST_END.search(piece.text)
    return piece.piece(len(piece.text) - len(piece.text.lstrip()), ending.start() if ending else None)


def _completing(story: MappedText, pieces: list[MappedText]) -> Iterator[MappedText]:
    """Each piece ends the story's last sentence, as in "Find the ⓐ perimeter and ⓑ area of the lid"."""
    *others, last = pieces
    stop = _SENTENCE_END.search(last.text)
    shared = (
        stop.end()
        if stop and not any(_SENTENCE_END.search(p.text.rstrip(".?。？")) for p in others)
        else None
    )
    owner = re.search(str(Word.OF), last.text[:shared])
    if owner and owner[0].isascii() and not any(re.search(rf"\d|{Word.OF}", piece.text) for piece in others):
        shared = owner.start()
    tail = last.piece(shared) if shared is not None else last.piece(0, 0)
    story = story.sub(re.compile(r"(?<=[A-Za-z])\s*:\s*$"), " ")
    for piece in others:
        ends = shared == (stop and stop.end()) and not _SENTENCE_END.search(piece.text[-1:])
        yield story.then(piece).then(stop[0] if stop and ends else "").then(tail)
    yield story.then(last).sub(_SAID_TWICE, "")


def _following(
    story: MappedText,
    names: list[str],
    pieces: list[MappedText],
    readings: list[Problem],
    are_labelled: bool = True,
) -> Iterator[Part]:
    """Each piece has its own question, and may need the facts that earlier pieces added."""
    for place, (piece, reading) in enumerate(zip(pieces, readings, strict=True)):
        told, rests_on = story, ""
        goes_on, may_go_on = reading.tells(Cue.CONTINUES), reading.tells(Cue.BUILDS_ON)
        for name, earlier, its in zip(names, pieces[:place], readings, strict=False):
            cut = _asking_start(its)
            facts, asked = ([q for q in its.quantities if (q.start < cut) == side] for side in (True, False))
            is_alternative = _repeats(reading, facts or asked) and not goes_on
            supposed = its.tells(Cue.SUPPOSES)
            stands_alone = not story.text.strip() and len(reading.quantities) > 1 and not goes_on
            if facts and not is_alternative and not stands_alone and (goes_on or may_go_on or not supposed):
                told = told.then(earlier.piece(0, cut))
            unclear = (
                facts and is_alternative and may_go_on and not supposed and not reading.tells(Cue.SUPPOSES)
            )
            may_need_it = goes_on or may_go_on or not are_labelled
            if unclear or (any(q.value > 2 for q in asked) and not is_alternative and may_need_it):
                rests_on = name
        yield Part(names[place], told.then(piece), rests_on)


def _asking_start(problem: Problem) -> int:
    """Return where the facts of a part end. A question may open with one: "If he buys 3, how…"."""
    if not problem.questions:
        return 0
    question = problem.questions[0]
    return max(question.start, problem.text.lower().find(question.normal[:6], question.start, question.end))


def _repeats(problem: Problem, earlier: list[Quantity]) -> bool:
    """Return whether the part gives another number of the same kind, as a second case of one question
    does.
    """
    kinds = {(stem(quantity.unit), quantity.kind) for quantity in problem.quantities}
    return bool(earlier) and all((stem(quantity.unit), quantity.kind) in kinds for quantity in earlier)
