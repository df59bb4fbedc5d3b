"""A solved plan, written out: equations, steps, roots and answers, all from the one outcome."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from solver.algebra.comparisons import comparison_at
from solver.algebra.expression import EXTREMES, UNKNOWN_NAMES, Expression, Number, Operation, Unknown, apply
from solver.algebra.notation import Notation, exact_string, latex_value
from solver.algebra.outcome import Outcome, Root
from solver.algebra.values import Value, approximate
from solver.explain.amounts import answer_text, full_unit, in_fractions
from solver.explain.compared import Compared
from solver.explain.equation_steps import solving_steps
from solver.explain.lines import Lines
from solver.explain.palette import quantity_colour
from solver.explain.plan_notation import PlanNotation
from solver.explain.statements import statement, step_goal
from solver.explain.steps import StepWriter
from solver.explain.typed_sums import taught_step, with_fractions_whole
from solver.explain.wording import say
from solver.languages import rules_of
from solver.meaning.clocks import durations
from solver.meaning.interpret import interpreter
from solver.meaning.measures import need_converting
from solver.meaning.purposes import unit_of
from solver.meaning.sense import Name
from solver.meaning.step_kinds import StepKind
from solver.meaning.unknowns import measure_of, names_by_rate, names_of, story_speed
from solver.reading.question_parts import question_parts
from solver.solution import Answer, ShownRoot, ShownSystem, Step
from solver.story.fact import Role
from solver.story.lexicon import Cue, Word
from solver.story.problem import Form, Question
from solver.units.table import is_length, unit_named


def _coloured(number: Number, latex: str) -> str:
    return (
        latex if number.quantity is None else rf"\textcolor{{{quantity_colour(number.quantity)}}}{{{latex}}}"
    )


@dataclass(frozen=True)
class WrittenPlan(PlanNotation):
    @property
    def _result_names(self) -> Sequence[str]:
        """An arithmetic result is named too, so that it can be written as an equation."""
        count = len(self.plan.asked)
        return UNKNOWN_NAMES if count <= len(UNKNOWN_NAMES) else [f"x{i + 1}" for i in range(count)]

    def question(self, position: int) -> Question | None:
        """The question of an answer, with the unit that the calculation gives where it names none."""
        questions, asked = self.problem.questions, self.plan.asked
        if not questions or not asked:
            return None
        question = questions[min(position, len(questions) - 1)]
        # "How many dimes and nickels" names the first answer's unit only.
        if (
            len(asked) > len(questions)
            and question.counts
            and rules_of(self.problem.lang).words.COUNTS_BY_NOUN
        ):
            return replace(question, unit="")
        if len(asked) > len(questions) and unit_named(question.unit) and position < len(asked):
            own = interpreter(self.problem)(asked[position]).unit  # a volume beside an area has its own
            return (
                replace(question, unit=own)
                if unit_named(own) and not need_converting(own, question.unit)
                else question
            )
        if question.form != Form.PLAIN or position >= len(asked):
            return question
        sense = interpreter(self.problem)(asked[position])
        if sense.why == StepKind.INTEREST and sense.role == Role.SHARE:  # "Find the rate"
            return replace(question, form=Form.PERCENT, unit="")
        if question.unit:
            return question
        sense = replace(sense, unit=unit_of(self.problem, asked[position]))
        if not sense.unit and asked[position] in durations(self.problem, self.plan):
            sense = replace(sense, unit=rules_of(self.problem.lang).words.HOURS)
        if self.plan.equations and not sense.unit and not question.counts:
            is_speed = question.asks(Cue.SPEED)
            sense = (
                story_speed(self.problem)
                if is_speed
                else measure_of(self.problem, self.plan, asked[position])
            )
        says_per = re.search(str(Word.PER), question.normal)
        unit = sense.unit if says_per else full_unit(sense, self.problem.lang)
        is_no_speed = question.asks(Cue.SPEED) and not says_per and unit == sense.unit and is_length(unit)
        return replace(question, unit="" if is_no_speed else unit)

    def label(self, position: int) -> str:
        """The question, or the part of one, that an answer is for."""
        return self._labels[position] if self._labels else ""

    @cached_property
    def _labels(self) -> list[str]:
        asked = self.plan.asked
        parts = question_parts(self.problem, len(asked))
        if not parts and len(asked) == len(self.problem.questions) == 1:
            return list(self.questions.values())
        if parts or len(asked) < 2 or not self.outcome or not self.problem.questions:
            return [self.questions.get(part, part) for part in parts]
        by_value = self._in_words(self._named(dict(enumerate(self.outcome.shown[0].answers))))
        names = [
            self.meanings.get(each.index) if isinstance(each, Unknown) else by_value.get(position)
            for position, each in enumerate(asked)
        ]
        if len(by_value) == len(asked) > len(self.plan.unknowns()):
            return [by_value[position] for position in range(len(asked))]  # "larger" is the middle of three
        distinct = list(dict.fromkeys(filter(None, names)))
        return (
            distinct
            if len(distinct) == len(asked)
            else [by_value[p] for p in sorted(by_value)] * (len(by_value) == len(asked))
        )

    @cached_property
    def meanings(self) -> dict[int, str]:
        """What each unknown stands for, where the story shows it."""
        if not (self.outcome and self.problem.questions):
            return {}
        named = self._named(self.outcome.shown[0].unknowns)
        return self._in_words(names_by_rate(self.problem, self.plan) | named)

    def _named(self, values: Mapping[int, Value]) -> dict[int, Name]:
        return (
            names_of(self.problem, {key: approximate(value) for key, value in values.items()})
            if len(values) > 1
            else {}
        )

    def _in_words(self, names: Mapping[int, Name]) -> dict[int, str]:
        return {
            key: say(self.problem.lang, f"name.{name.key}", **name.details) for key, name in names.items()
        }

    def part_goal(self, position: int) -> str:
        """Return an answer's label as a noun phrase, or nothing if it is a listed name that needs no more."""
        label, question = self.label(position), self.question(position)
        if label not in question_parts(self.problem, len(self.plan.asked)):
            return label
        return rules_of(self.problem.lang).sentences.part_goal(label, bool(question and question.counts))

    def is_question(self, label: str) -> bool:
        return label in self.questions.values()

    @cached_property
    def questions(self) -> dict[str, str]:
        """Each question as it was read, and with any clause that it needs in order to make sense."""
        text, rest = self.problem.text, rules_of(self.problem.lang).sentences.rest_of_question
        read = ((text[q.start : q.end].strip(), text[q.end :]) for q in self.problem.questions)
        return {question: question + rest(question, following) for question, following in read}

    def formula(self) -> str:
        asked = ", ".join(map(self.textbook.expression, self.plan.asked))
        equations = "; ".join(map(self.textbook.equation, self.plan.equations))
        return f"{equations} → {asked}" if equations else asked

    def equations(self) -> tuple[str, ...]:
        notation = Notation("ascii", names=self.names)
        if self.plan.equations:
            return tuple(map(notation.equation, self.plan.equations))
        pairs = zip(self._result_names, self.plan.asked, strict=False)
        return tuple(f"{name} = {notation.expression(asked)}" for name, asked in pairs)

    def _values(self, root: Root) -> dict[str, Value]:
        if self.plan.equations:
            return {self.names[index]: value for index, value in sorted(root.unknowns.items())}
        return dict(zip(self._result_names, root.answers, strict=False))

    def unknowns(self) -> dict[str, str]:
        values = self._values(self.outcome.shown[0]) if self.outcome else {}
        return {name: exact_string(value) for name, value in values.items()}

    def compared(self, position: int) -> Compared | None:
        question = self.question(position)
        if not (self.outcome and question and question.compares):
            return None
        comparison = comparison_at(self.plan.asked[position], self.outcome.shown[0].unknowns)
        fits = comparison and (comparison.operator in EXTREMES) == (question.form == Form.WHICH)
        return Compared(self.problem, question, comparison) if comparison and fits else None

    def _with_unit(self, margin: Question, position: int) -> Question:
        senses, comparison = interpreter(self.problem), self.plan.asked[position]
        sense = senses(comparison)
        if isinstance(comparison, Operation) and not re.search(str(Word.PER), margin.normal):
            speed = full_unit(senses(comparison.operands[-1]), self.problem.lang)
            sense = replace(sense, unit=speed or sense.unit)
        return replace(margin, unit=margin.unit or sense.unit)

    def found(self) -> Iterator[tuple[Answer, str]]:
        """Yield each answer of a problem that compares, with the statement that gives it."""
        for position, value in enumerate(self.outcome.shown[0].answers if self.outcome else ()):
            label, compared = self.label(position), self.compared(position)
            if compared is None:
                text = answer_text(value, self.question(position), self.problem)
                said = label and statement(label, text, self.problem.lang)
                yield Answer(exact_string(value), text, label or None), said or text
                continue
            answer = Answer(exact_string(value), compared.text, label or None, choice=compared.choice)
            yield answer, compared.statement
            if margin := compared.margin:
                question, _, gap = margin
                text = answer_text(gap, self._with_unit(question, position), self.problem)
                words = say(self.problem.lang, "compare.margin")
                yield Answer(exact_string(gap), text, words), compared.margin_statement(text)

    def answers(self) -> tuple[Answer, ...]:
        if any(map(self.compared, range(len(self.plan.asked)))):
            return tuple(answer for answer, _ in self.found())
        answers = []
        for number, root in enumerate(self.outcome.shown if self.outcome else ()):
            labels = self._labels if self.plan.asked else list(self._values(root))
            for position, (value, label) in enumerate(zip_longest(root.answers, labels)):
                text = answer_text(value, self.question(position), self.problem)
                answers.append(Answer(exact_string(value), text, label, number))
        return tuple(answers)

    def system(self) -> ShownSystem:
        notation = replace(self.textbook, style="latex", colour=_coloured)
        if self.plan.equations:
            latex = tuple(map(notation.equation, self.plan.equations))
            named = list(self.plan.asked)
        else:
            pairs = zip(self._result_names, self.plan.asked, strict=False)
            latex = tuple(f"{name} = {notation.expression(asked)}" for name, asked in pairs)
            named = [Unknown(index) for index in range(len(self.plan.asked))]
        names = self.names if self.plan.equations else self._result_names
        parts = self._labels
        meanings = {
            names[n.index]: part for n, part in zip(named, parts, strict=False) if isinstance(n, Unknown)
        }
        meanings = {names[index]: words for index, words in self.meanings.items()} | meanings
        derived = self.plan.equations and not all(isinstance(asked, Unknown) for asked in named)
        asked_latex = tuple(map(notation.expression, self.plan.asked)) if derived else ()
        roots = tuple(map(self._shown_root, self.outcome.roots if self.outcome else ()))
        return ShownSystem(latex, not self.plan.equations, asked_latex, dict(sorted(meanings.items())), roots)

    def _shown_root(self, root: Root) -> ShownRoot:
        values = self._values(root)
        latex = r",\quad ".join(
            f"{name} = {latex_value(v, in_fractions(self.problem))}" for name, v in values.items()
        )
        return ShownRoot({name: exact_string(value) for name, value in values.items()}, latex, root.rejected)

    def steps(self) -> tuple[Step, ...]:
        writer = self._writer(self.outcome) if self.outcome else None
        if writer and not self.problem.questions and not self.plan.equations:
            return tuple(
                taught_step(step, writer.node_of(index), self.problem.lang)
                for index, step in enumerate(writer.steps)
            )
        return tuple(writer.steps) if writer else ()

    def goals(self) -> dict[Expression, str]:
        """Return the name of each node that has one of its own."""
        return self._writer(self.outcome).goals() if self.outcome else {}

    def _writer(self, outcome: Outcome) -> StepWriter:
        root, lang = outcome.shown[0], self.problem.lang
        steps = list(solving_steps(self, outcome)) if self.plan.equations else []
        writer = StepWriter(Lines(self.problem, self.plan, root.unknowns), steps)
        for position, (asked, value) in enumerate(zip(self.plan.asked, root.answers, strict=False)):
            if not self.problem.questions and isinstance(asked, Operation):
                asked = apply(
                    asked.operator, *(with_fractions_whole(each, self.number) for each in asked.operands)
                )
            label = self.label(position)
            goal = step_goal(label, lang) if self.is_question(label) else self.part_goal(position) or label
            if compared := self.compared(position):
                writer.compare(asked, compared, value, goal)
                if margin := compared.margin:
                    question = self._with_unit(margin[0], position)
                    writer.answer(margin[1], margin[2], question, say(lang, "compare.margin"))
            else:
                writer.answer(asked, value, self.question(position), goal)
        return writer
