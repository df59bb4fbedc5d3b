"""Tags and notes on problems. They follow the text, so they show in every run that holds it."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, get_args

from solver.explain.wording import say
from solver.files.results import storable
from solver.limits import UserError
from solver.resources import home
from solver.story.script import Language

VERSION = 1
Kind = Literal["tag", "note"]
WRONG_LABEL = say("en", "bench.gold_is_wrong")  # the one tag that is offered; pages translate it
_ITS_WORDINGS = [say(lang, "bench.gold_is_wrong") for lang in get_args(Language)]


def _wordings(kind: Kind, text: str) -> list[str]:
    """Return the ways in which one remark may be stored, the usual one first."""
    return [WRONG_LABEL, *_ITS_WORDINGS] if kind == "tag" and text in _ITS_WORDINGS else [text]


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
                if (usual := _wordings(kind, text)[0]) not in self._texts[problem, kind]:
                    self._texts[problem, kind].append(usual)

    def add(self, problem: str, kind: Kind, text: str) -> None:
        with _database(self._path) as database:
            database.execute(
                "INSERT OR IGNORE INTO remarks VALUES (?, ?, ?)", (storable(problem), kind, storable(text))
            )

    def remove(self, problem: str, kind: Kind, text: str) -> None:
        with _database(self._path) as database:
            rows = [(storable(problem), kind, wording) for wording in _wordings(kind, text)]
            database.executemany("DELETE FROM remarks WHERE (problem, kind, text) = (?, ?, ?)", rows)

    def on(self, problem: str, kind: Kind) -> list[str]:
        return self._texts.get((storable(problem), kind), [])

    def tags(self) -> list[str]:
        return sorted({text for (_, kind), texts in self._texts.items() if kind == "tag" for text in texts})
