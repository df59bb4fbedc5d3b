"""Tags and notes on problems. They follow the text, so they show in every run that holds it."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from solver.files.results import storable
from solver.limits import UserError
from solver.resources import home

VERSION = 1
Kind = Literal["tag", "note"]


@contextmanager
def _database(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=10)) as database, database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found > VERSION:
                raise UserError(f"{path} has format version {found}; this Subgoal reads up to {VERSION}.")
            if not found:
                database.executescript(
                    "CREATE TABLE IF NOT EXISTS remarks (problem TEXT, kind TEXT, text TEXT,"
                    f" PRIMARY KEY (problem, kind, text)); PRAGMA user_version = {VERSION}"
                )
            yield database
    except (sqlite3.Error, OSError) as error:
        raise UserError(f"The tags in {path} cannot be used: {error}.") from error


class Remarks:
    """Those on a shelf, as they stand when this is made. By default the shelf is the user's own.

    Each remark is its own row and is never rewritten, so two open tabs cannot undo each other.
    """

    def __init__(self, shelf: Path | None = None) -> None:
        self._path = (shelf or home()) / "tags.sqlite"
        self._texts: dict[tuple[str, str], list[str]] = defaultdict(list)
        with _database(self._path) as database:
            for problem, kind, text in database.execute(
                "SELECT problem, kind, text FROM remarks ORDER BY rowid"
            ):
                self._texts[problem, kind].append(text)

    def add(self, problem: str, kind: Kind, text: str) -> None:
        with _database(self._path) as database:
            database.execute(
                "INSERT OR IGNORE INTO remarks VALUES (?, ?, ?)", (storable(problem), kind, storable(text))
            )

    def remove(self, problem: str, kind: Kind, text: str) -> None:
        with _database(self._path) as database:
            database.execute(
                "DELETE FROM remarks WHERE (problem, kind, text) = (?, ?, ?)", (storable(problem), kind, text)
            )

    def on(self, problem: str, kind: Kind) -> list[str]:
        return self._texts.get((storable(problem), kind), [])

    def tags(self) -> list[str]:
        return sorted({text for (_, kind), texts in self._texts.items() if kind == "tag" for text in texts})
