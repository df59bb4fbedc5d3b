"""Download public corpora from pinned commits, and store them as `solver.corpora.catalogue` reads them."""

from __future__ import annotations

import gzip
import hashlib
import json
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from pydantic import BaseModel, ConfigDict

from solver.files.records import json_rows
from solver.files.rows import Row
from solver.limits import UserError
from solver.resources import ASSETS
from solver.saving import save

HOST = "https://raw.githubusercontent.com"
_MOST_BYTES = 100_000_000


class CorpusFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    paths: tuple[str, ...]  # owner/repository/commit/path
    checksum: str
    folds: int = 0  # equal blocks in order, the last taking the remainder


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid")

    credit: str
    licence: str
    files: dict[str, CorpusFile] = {}
    unavailable: dict[str, str] = {}  # by file: why, and where to look


def sources() -> dict[str, Source]:
    tables = tomllib.loads((ASSETS / "corpora.toml").read_text(encoding="utf-8"))
    return {name: Source(**table) for name, table in tables.items()}


def checksum(records: Iterable[dict[str, Any]]) -> str:
    """Of the problems and not the bytes, so it also proves that they were read as for our figures."""
    problems = [[record["text"].strip(), record["equations"], record["answers"]] for record in records]
    return hashlib.sha256(json.dumps(problems).encode()).hexdigest()


def _download(url: str) -> Iterator[Row]:
    try:
        with urlopen(url, timeout=60) as response:
            yield from json_rows(response.read(_MOST_BYTES).decode("utf-8-sig"), None)
    except (OSError, HTTPException, ValueError, UserError) as error:
        raise UserError(f"Cannot fetch {url}: {error}") from error


def _records(rows: list[Row], folds: int) -> Iterator[dict[str, Any]]:
    met: Counter[str] = Counter()
    for position, row in enumerate(rows):
        met[row.id] += 1
        identifier = row.id if met[row.id] == 1 else f"{row.id}-{met[row.id]}"
        record = {"id": identifier, "text": row.text, "equations": row.equations, "answers": row.answers}
        yield record | ({"fold": min(position // max(1, len(rows) // folds), folds - 1)} if folds else {})


def fetch_file(file: CorpusFile, target: Path, host: str) -> int:
    """Returns the number of problems. Nothing is written unless they are the expected ones."""
    rows = [row for path in file.paths for row in _download(f"{host.rstrip('/')}/{path}")]
    records = list(_records(rows, file.folds))
    if checksum(records) != file.checksum:
        raise UserError(
            f"The problems in {', '.join(file.paths)} do not match their checksum. Nothing was saved."
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    save(target, gzip.compress("".join(json.dumps(record) + "\n" for record in records).encode()))
    return len(records)
