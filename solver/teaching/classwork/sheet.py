"""Read a sheet of pupils' work: a column for each problem, or a row for each pupil and problem."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from solver.limits import WordedError
from solver.reading.characters import plain_characters
from solver.teaching.checking.vocabulary import any_of, table

Cells = Sequence[str]

MOST_PUPILS, MOST_CELLS = 500, 5_000
_HEADER_ROWS = 10  # a title may stand above the header
_LONGEST_HEADER = 2_000
_SHORTEST_QUOTE = 12  # characters of a problem's text that are enough to name it


@dataclass
class Pupil:
    name: str
    work: dict[int, str] = field(default_factory=dict)  # by the problem's index


@dataclass
class ClassSheet:
    pupils: list[Pupil] = field(default_factory=list)
    problems: set[int] = field(default_factory=set)
    left_out: list[str] = field(default_factory=list)  # the headers of other columns


def read_sheet(tables: Iterable[Sequence[Cells]], texts: Sequence[str]) -> ClassSheet:
    """Return the work on the problems with these texts."""
    reader = _Reader(texts)
    for rows in tables:
        reader.read(rows)
    sheet = reader.sheet
    filled = sum(len(pupil.work) for pupil in sheet.pupils)
    if not filled:
        raise WordedError("sheet_no_pupils") if reader.has_header else WordedError("sheet_no_header")
    if len(sheet.pupils) > MOST_PUPILS or filled > MOST_CELLS:
        raise WordedError("sheet_too_large", pupils=MOST_PUPILS, cells=f"{MOST_CELLS:,}")
    return sheet


def _plain(text: str) -> str:
    return plain_characters(text[:_LONGEST_HEADER]).text.strip()


def _letters(text: str) -> str:
    return re.sub(r"\W", "", _plain(text))


def _columns(header: Cells, kind: str) -> list[int]:
    names = rf"(?:\d+\W*)?{any_of(table('columns')[kind])}\W*(?:\(.*\))?"
    return [index for index, cell in enumerate(header) if re.fullmatch(names, _plain(cell))]


class _Reader:
    def __init__(self, texts: Sequence[str]) -> None:
        self.sheet, self.has_header = ClassSheet(), False
        self._texts = [_letters(text) for text in texts]
        self._named: dict[str, int | None] = {}

    def _problem(self, cell: str) -> int | None:
        """Return the problem that a cell names, by its text or by its number."""
        if cell not in self._named:
            self._named[cell] = self._quoted(_letters(cell))
            around = rf"(?:{any_of(table('columns')['numbered'])}|\W)*"
            found = re.fullmatch(rf"{around}(\d{{1,3}}){around}(?:\(.*\))?", _plain(cell)[:40])
            if found and self._named[cell] is None:
                self._named[cell] = int(found[1]) - 1
        return self._named[cell]

    def _quoted(self, letters: str) -> int | None:
        is_long = len(letters) >= _SHORTEST_QUOTE
        found = [
            i
            for i, text in enumerate(self._texts)
            if text and (text in letters or (is_long and letters in text))
        ]
        found = [
            i for i in found if len(self._texts[i]) >= _SHORTEST_QUOTE or letters.endswith(self._texts[i])
        ]
        return max(found, key=lambda i: (self._texts[i] == letters, len(self._texts[i])), default=None)

    def _checked(self, problem: int) -> int:
        if not 0 <= problem < len(self._texts):
            raise WordedError("sheet_no_problem", number=problem + 1, count=len(self._texts))
        self.sheet.problems.add(problem)
        return problem

    def read(self, rows: Sequence[Cells]) -> None:
        filled = [row for row in rows if any(map(str.strip, row))]
        for position, header in enumerate(filled[:_HEADER_ROWS]):
            names = (
                _columns(header, "pupil")[:1]
                or _columns(header, "name_part")
                or _columns(header, "pupil_number")[:1]
            )
            if not names and (not header[0].strip() or (len(header) > 1 and self._problem(header[1]) == 0)):
                names = [0]
            body = [[*row, *[""] * len(header)] for row in filled[position + 1 :] if row != header]
            if names and (self._read_long(header, names, body) or self._read_wide(header, names, body)):
                self.has_header = True
                return

    def _named_rows(self, names: list[int], body: list[list[str]]) -> Iterator[tuple[str, list[str]]]:
        if len(body) > MOST_CELLS + MOST_PUPILS:
            raise WordedError("sheet_too_large", pupils=MOST_PUPILS, cells=f"{MOST_CELLS:,}")
        return ((" ".join(row[index].strip() for index in names).strip(), row) for row in body)

    def _read_wide(self, header: Cells, names: list[int], body: list[list[str]]) -> bool:
        columns: dict[int, int] = {}
        others = []
        for index, cell in enumerate(header):
            problem = None if index in names else self._problem(cell)
            if problem is None:
                others += [cell.strip()] * (index not in names and bool(cell.strip()))
            elif columns.setdefault(self._checked(problem), index) != index:
                raise WordedError("sheet_twice", number=problem + 1)
        if not columns and len(self._texts) == 1 and (work := _columns(header, "work")):
            columns, others = (
                {self._checked(0): work[0]},
                [cell for cell in others if cell != header[work[0]].strip()],
            )
        if columns:
            self.sheet.left_out += others
            for name, row in self._named_rows(names, body):
                cells = {problem: row[index].strip() for problem, index in columns.items()}
                self.sheet.pupils.append(Pupil(name or "?", {p: text for p, text in cells.items() if text}))
        return bool(columns)

    def _read_long(self, header: Cells, names: list[int], body: list[list[str]]) -> bool:
        problems, work = _columns(header, "problem"), _columns(header, "work")
        if not problems or not work:
            return False
        latest: dict[str, Pupil] = {}
        last_name = "?"
        for name, row in self._named_rows(names, body):
            last_name = name = name or last_name  # a name may be merged down its rows
            problem = self._problem(row[problems[0]])
            if problem is None:
                raise WordedError("sheet_unknown_problem", text=row[problems[0]][:60])
            text = "\n".join(filter(None, (row[index].strip() for index in work)))
            if (
                name not in latest or self._checked(problem) in latest[name].work
            ):  # a second try gets its own row
                latest[name] = Pupil(name)
                self.sheet.pupils.append(latest[name])
            latest[name].work.update({self._checked(problem): text} if text else {})
        return True
