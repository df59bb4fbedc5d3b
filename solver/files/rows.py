"""One row of a user's file, and the column names that mark its parts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.corpora.example import Example
from solver.limits import UserError, WordedError

_NAMES = {
    "text": "text originaltext squestion question questions questiontext problem problems problemtext "
    "wordproblem body prompt exercise 题目 題目 问题 問題 题干 題幹 试题 应用题 應用題 题目内容 习题",
    "id": "id no number num index iindex questionid problemid questionno questionnumber # "
    "编号 編號 序号 序號 题号 題號",
    "answers": "answers answer ans lsolutions gold 答案 参考答案 正确答案",
    "equations": "equations equation formula 算式 方程",
    "work": "work working workings studentwork pupilwork 作答 学生作答 解答过程 解题过程",
}


class Picture(NamedTuple):
    """A problem's part of a printed page."""

    jpeg: bytes
    width: int  # at which its text is as large as a web page's


@dataclass(frozen=True)
class Row:
    id: str
    text: str
    answers: tuple[str, ...] = ()
    fault: WordedError | None = None  # why the row cannot be read
    equations: tuple[str, ...] = ()
    corpus: str = ""  # whose conventions its label follows
    lists_unknowns: bool = False
    work: str | None = field(
        default=None, kw_only=True
    )  # a pupil's working, where the file has a column for it
    doubt: str | None = field(
        default=None, kw_only=True
    )  # the code of why the text may not be what is printed
    doubtful: tuple[str, ...] = field(default=(), kw_only=True)  # the numbers that may be misread
    picture: Picture | None = field(default=None, kw_only=True, repr=False)

    def example(self) -> Example:
        text = "" if self.fault else self.text
        return Example(self.corpus, self.id, text, self.equations, self.answers, (), self.lists_unknowns)


class AmbiguousColumn(UserError):
    def __init__(self, opening: str, columns: Sequence[str]) -> None:
        super().__init__(f"{opening} Choose one with --column: {', '.join(columns)}.")
        self.columns = list(columns)


def plain_name(name: str) -> str:
    """ "Question (English):" and "question" name the same column."""
    return re.sub(r"\(.*\)|[^\w#]|_", "", unicodedata.normalize("NFKC", name).lower())


def columns_for(part: str, names: Sequence[str]) -> list[int]:
    return [index for index, name in enumerate(names) if plain_name(name) in _NAMES[part].split()]


def parts_of(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[;；]", cell))))


def cell_text(value: object) -> str:
    """Spreadsheets store the id 7 as 7.0."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
