"""Split a sheet's lines into problems: by the run of their numbers, or else by where each question ends."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from solver.files.label_runs import PART_STYLES, LabelRuns
from solver.files.lines import Label, Line, side_by_side
from solver.files.rows import Row, columns_for
from solver.limits import MAX_CHARACTERS


@dataclass
class Block:
    """The lines of one problem, with what is known of them so far."""

    name: str = ""  # its number on the sheet
    rule: str = ""  # from the heading above it
    doubt: str | None = None
    story: list[str] = field(default_factory=list)  # facts that several problems share
    texts: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    asks: bool = False
    has_number: bool = False
    ends: bool = False
    length: int = 0

    def add(self, line: Line, text: str) -> None:
        self.lines.append(line)
        self.texts.append(text)
        self.length += len(text)
        self.asks, self.has_number = self.asks or line.asks, self.has_number or line.has_number
        if not line.is_inset:
            self.ends = line.ends

    @property
    def is_whole(self) -> bool:
        return self.asks and self.ends

    @property
    def is_instruction(self) -> bool:
        """Whether it only introduces the items under it, as "2. Work these out." does."""
        return len(self.lines) == 1 and self.lines[0].is_heading

    def row(self, position: int) -> Row:
        texts, first = self.texts, self.lines[0]
        if self.story and first.label and _count_numbers(" ".join([first.body, *texts[1:]])) < 2:
            texts = [*self.story, first.text[first.label.end :].strip(), *texts[1:]]
        text = "\n".join([*texts, f"({self.rule})"] if self.rule else texts)
        return Row(self.name or str(position), text, doubt=self.doubt)


def split_problems(
    lines: Iterable[str], skipped: list[str] | None = None, after_problems: bool = False
) -> Iterator[Row]:
    """Yield the problems. Every other line that says something is added to `skipped`."""
    blocks = find_blocks(lines, [] if skipped is None else skipped, after_problems)
    for position, block in enumerate(blocks, start=1):
        yield block.row(position)


def find_blocks(texts: Iterable[str], skipped: list[str], after_problems: bool = False) -> list[Block]:
    lines = [Line(piece, source) for source, text in enumerate(texts) for piece in side_by_side(text.strip())]
    if lines and columns_for("text", [lines[0].text]):
        del lines[0]
    return _Splitter(list(_without_keys(lines, skipped, after_problems)), skipped).split()


def _without_keys(lines: list[Line], skipped: list[str], asked: bool) -> Iterator[Line]:
    """An answer key follows problems, and runs to the end or to the name field of another sheet."""
    in_key = answered = False
    for line in lines:
        if line.is_key and asked:
            in_key, answered = True, False
        elif in_key and answered and line.is_field:
            in_key = asked = False
        if in_key:
            answered = answered or bool(line.label)
            skipped += [line.text] * bool(line.text)
        else:
            asked = asked or _really_asks(line)
            yield line


def _problems_on_their_own_lines(lines: list[Line]) -> set[Line]:
    """Return the lines of those paragraphs in which most lines are whole problems."""
    alone: set[Line] = set()
    for _, group in groupby(lines, lambda line: bool(line.text)):
        told = [line for line in group if line.text and not (line.is_heading or line.is_furniture)]
        if sum(line.asks and line.has_digit and _stands_alone(line) for line in told) > 0.6 * len(told):
            alone.update(told)
    return alone


class _Splitter:
    def __init__(self, lines: list[Line], skipped: list[str]) -> None:
        self.lines, self.skipped = lines, skipped
        self.runs, self.alone = LabelRuns(lines), _problems_on_their_own_lines(lines)
        self.has_bullets = sum(line.bulleted for line in lines) > 1
        self.blocks: list[Block] = []
        self.block: Block | None = None  # the one that a line may still join
        self.top: Label | None = None  # the last label that opened a problem
        self.part: Label | None = None  # the last label under it
        self.parts_stand_alone = False
        self.rule = ""
        self.story: list[str] = []  # what stands above a list, tells facts and asks nothing
        self.spaced = False  # an empty line or a place for the answer lies above
        self.in_answer = False

    def split(self) -> list[Block]:
        for index, line in enumerate(self.lines):
            if not line.text:
                self.spaced = True
            elif not self._passes_over(line):
                if not (line.label and self._place_labelled(line, line.label)):
                    self._place(line, self.lines[index + 1] if index + 1 < len(self.lines) else None)
                self.spaced = False
        return self.blocks

    def _passes_over(self, line: Line) -> bool:
        """Skip what is filled in or printed around the problems, and return whether the line is that."""
        block = self.block
        if line.is_answer and ((block and block.asks) or not line.has_digit):
            self.in_answer, self.spaced = not line.is_blank_answer, True
            if block:
                block.ends = block.asks = True
        elif not line.is_furniture or (line.is_field and line.has_digit and block and not block.ends):
            return False
        self.skipped.append(line.text)
        return True

    def _place_labelled(self, line: Line, label: Label) -> bool:
        """Return False if the label turns out to be a part of the text."""
        block, top, part = self.block, self.top, self.part
        whole = block is None or block.is_whole or (block.is_instruction and not label.weak)
        if part and label.style == part.style and label.number == part.number + 1:
            self._place_part(line, label)
        elif top and label.style == top.style:
            if not self.runs.continues(line, top, whole and not self.in_answer, block is None or block.ends):
                return False
            self._open_labelled(line, label)
        elif label.weak and not (
            self.runs.begins(line) or (top and whole and label.number == top.number + 1)
        ):
            return False
        elif label.style == "word" or (
            top and label.number == top.number + 1 and label.style not in PART_STYLES
        ):
            self._open_labelled(line, label)
        elif self.in_answer and top:
            return False
        elif block and top and block.is_instruction and label.number == 1 and line.has_digit:
            self._skip_instruction(block)
            self._place_part(line, label)
        elif block and self._is_part(line, label, block):
            if label.number != 1 and not block.ends:
                return False
            self.parts_stand_alone = False
            self._place_part(line, label)
        else:
            self._open_labelled(line, label)
        return True

    def _is_part(self, line: Line, label: Label, block: Block) -> bool:
        """A story's (1) and (2) need the story. A list's 1. and 2. bring their own numbers."""
        if not block.name and not (block.has_number and len(block.lines) < 8):
            return False
        needs_story = line.follows_up or not line.has_digit
        if not any(each.body for each in block.lines):
            return label.style in PART_STYLES and needs_story
        if label.style in PART_STYLES:
            return bool(block.name) or not block.is_whole or needs_story
        return needs_story or (bool(block.name) and not block.is_whole)

    def _place_part(self, line: Line, label: Label) -> None:
        self.part, self.in_answer = label, False
        if self.block and not self.parts_stand_alone:
            self.block.add(line, line.text)
        else:
            self._open(
                line, _labelled_text(line, label), f"{self.top.number if self.top else ''}({label.number})"
            )

    def _skip_instruction(self, block: Block) -> None:
        self.skipped += self.blocks.pop().texts
        self.block, self.parts_stand_alone = None, True
        self.rule = block.lines[0].rule_for_answers or self.rule

    def _open_labelled(self, line: Line, label: Label) -> None:
        block = self.block
        if block and not block.name and not (block.has_number and any(_really_asks(x) for x in block.lines)):
            facts = [x.text for x in block.lines if x.has_digit and not x.is_heading and block.ends]
            self.story = self.blocks.pop().texts if facts else []
            self.skipped += block.texts if facts else self.blocks.pop().texts
        elif block and block.name and not any(line.body for line in block.lines):
            self.skipped += self.blocks.pop().texts  # 练习1, above its own 1. and 2.
        if self.parts_stand_alone:
            self.rule = ""
        self.top, self.part, self.parts_stand_alone = label, None, False
        self._open(line, _labelled_text(line, label), str(label.number))
        self.blocks[-1].story = self.story

    def _open(self, line: Line, text: str, name: str = "") -> None:
        self.block, self.in_answer = Block(name, self.rule), False
        self.block.add(line, text)
        self.block.doubt = "number_or_label" if line in self.runs.doubtful else None
        self.blocks.append(self.block)

    def _place(self, line: Line, below: Line | None) -> None:
        block = self.block
        if block and block.name and block.is_instruction and line.is_maths and below and below.is_maths:
            if not _is_system([line], below):
                self._skip_instruction(block)
        elif self.in_answer and not line.is_section and self._is_working(line):
            self.skipped.append(line.text)
            return
        block = self.block
        if line.is_heading and not _wraps(line, below) and self._may_head(line):
            if block and not (block.name or block.asks or any(each.has_digit for each in block.lines)):
                self.skipped += self.blocks.pop().texts
            self.skipped.append(line.text)
            self.rule = line.rule_for_answers or ("" if block or line.is_section else self.rule)
            self.block, self.in_answer, self.story = None, False, []
        elif block and self._continues(line, block):
            block.add(line, line.text)
        else:
            self._open(line, line.text[1:].strip() if line.dashed and self.has_bullets else line.text)

    def _is_working(self, line: Line) -> bool:
        """Whether the line goes on with the answer above it."""
        if self.top:
            return not line.is_heading
        return line.is_maths and bool(re.search("[=＝] ?[-\\d]", line.text)) and line not in self.alone

    def _may_head(self, line: Line) -> bool:
        block = self.block
        if (
            block is None
            or line.styled
            or (line.is_section and (block.ends or self.spaced or line.says_what_to_do))
        ):
            return True
        if (
            block.asks
            and not (line.follows_up or line.rule_for_answers)
            and (line.says_what_to_do or line.text.isupper())
        ):
            return True
        if not block.is_whole:
            return self.spaced and block.ends and not (block.name or line.follows_up or line.ends)
        return self.spaced or not (line.follows_up or line.ends or line.rule_for_answers)

    def _continues(self, line: Line, block: Block) -> bool:
        """Whether a line with no label belongs to the problem above it."""
        last = block.lines[-1]
        if line.is_inset or (last.is_inset and all(each.is_inset for each in block.lines[:50])):
            return True
        if block.length > MAX_CHARACTERS and not block.name:
            return False
        if last.is_maths and line.is_maths and block.ends and len(block.lines) < 9:
            formulas = [each for each in block.lines if each.is_maths]
            if _is_system(formulas, line) or len(formulas) == len(block.lines):
                return _is_system(formulas, line) and bool(block.name or not self.spaced)
        if line.bulleted and not block.name:
            return not block.asks and not (line.asks and line.has_digit)
        if not block.is_whole:
            return bool(block.name) or self._finishes(line, block)
        is_own = line.asks and line.has_number and (_stands_alone(line) or block.lines[0].follows_up)
        if line.follows_up and (block.name or not is_own):
            return True
        if block.name and self.runs.vouches(line, self.top):
            return line.asks or not self.spaced
        if block.name:
            return not (self.spaced or (line.asks and line.has_digit))
        return not (self.spaced or line.has_number) and line.asks

    def _finishes(self, line: Line, block: Block) -> bool:
        """Whether a line goes on with an unnumbered problem that has not yet asked or not yet ended."""
        needs_story = line.asks and not line.has_digit
        last = block.lines[-1]
        # A long line that has no question and no stop was broken by the page, if no sentence can start below.
        is_cut = len(last.text.encode()) > 45 and not (
            last.ends or last.has_question or last.is_maths or self.spaced
        )
        if (is_cut and re.match(r"[\d($£€]", line.text) and not line.is_maths) or (
            not block.asks and _wraps(last, line)
        ):
            return True
        if line.is_maths and not any(map(str.isalpha, block.texts[-1])) and block.texts[-1][-1].isdigit():
            return False
        if self.spaced:
            return needs_story or (line.follows_up and not block.asks)
        if line in self.alone:
            broken = not block.ends and (line.text[0].islower() or block.texts[-1][-1] in ",，")
            return broken or (needs_story and not block.asks)
        # Typists leave out the last question mark, but no line wraps just before a capital and a new story.
        return not (
            block.asks and block.has_number and line.asks and line.has_digit and not line.text[0].islower()
        )


def _really_asks(line: Line) -> bool:
    return line.asks and not (line.is_heading or line.is_furniture)


def _wraps(line: Line, below: Line | None) -> bool:
    """Whether the sentence of a line runs on in the line below."""
    if below is None or below.label or line.ends or line.styled:
        return False
    in_prose = re.search(r"[a-z] [a-z]+ [a-z]+$", line.text) and not below.is_maths
    return bool(re.match(r"[a-z]{2}|[$£€\d]" if in_prose else "[a-z]{2}", below.text))


def _stands_alone(line: Line) -> bool:
    """ "What is 20% of 50?" is a problem. "How many are left after 3 days?" needs its story."""
    return not line.follows_up or _count_numbers(line.body) > 1


def _count_numbers(text: str) -> int:
    return len(re.findall(r"\d+(?:[./]\d+)?", text))


def _is_system(above: list[Line], line: Line) -> bool:
    """Whether the equations above have too many unknowns to do without this one."""

    def unknowns(lines: list[Line]) -> set[str]:
        return {letter for each in lines for letter in re.findall(r"(?<![a-z\\])[a-z](?![a-z])", each.body)}

    equations = all(re.search(r"=.*\w", each.body) for each in (*above, line))
    return (
        equations and len(unknowns([*above, line])) > len(above) and bool(unknowns(above) & unknowns([line]))
    )


def _labelled_text(line: Line, label: Label) -> str:
    """Return the line with its label in a form that the reader cannot take for a number of the problem."""
    rest = line.text[label.end :].strip()
    before_digit = label.style == "dot" and line.text[label.end : label.end + 1].isdecimal()
    if label.weak or before_digit or label.style == "bare" or "⒈" <= line.text[0] <= "⒛":
        return f"{label.number}. {rest}".strip()
    return line.text
