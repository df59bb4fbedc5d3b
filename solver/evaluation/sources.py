"""The problems of a corpus, of a user's file, or our own sample."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from solver.corpora.catalogue import CORPORA, Split, data_folder
from solver.corpora.example import Example
from solver.corpora.overlap import clean_split, training_wordings
from solver.evaluation.record import has_answer
from solver.files.reader import read_rows
from solver.files.rows import Row
from solver.limits import UserError, WordedError
from solver.resources import ASSETS

SAMPLE = "sample"


@dataclass(frozen=True)
class Problems:
    name: str
    examples: list[Example]
    trained_on: Collection[str] | None = None  # the wording keys of the installed training splits

    @property
    def hash(self) -> str:
        """Of the texts and gold answers, in order: what two runs must share to be compared."""
        content = [(example.text, example.answers) for example in self.examples]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()

    def require_answers(self) -> None:
        if not any(map(has_answer, self.examples)):
            raise WordedError("no_answers", name=self.name)


def from_rows(name: str, rows: Iterable[Row]) -> Problems:
    return Problems(name, [row.example() for row in rows])


def load_problems(
    source: str, split: Split = "test", data: Path | None = None, column: str | None = None
) -> Problems:
    if source == SAMPLE:
        return from_rows(SAMPLE, read_rows(ASSETS / "sample" / "problems.tsv"))
    if source in CORPORA:
        folder = data_folder(data)
        return Problems(
            f"{source} {split}", clean_split(folder, source, split), training_wordings(folder, source)
        )
    if not Path(source).suffix:
        raise UserError(f"{source!r} is neither a file nor one of: {', '.join([SAMPLE, *CORPORA])}.")
    return from_rows(Path(source).name, read_rows(Path(source), column))
