"""Download public corpora from pinned commits, and store them as `solver.corpora.catalogue` reads them."""

from __future__ import annotations

import csv
import gzip
import hashlib
import io
import json
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from pydantic import BaseModel, ConfigDict

from solver.files.records import json_records, record_row
from solver.limits import UserError
from solver.resources import ASSETS
from solver.saving import save

HOST = "https://raw.githubusercontent.com"
_MOST_BYTES = 200_000_000
_LEAST_READ = 0.95  # published files have a few records with no text or no label
Record = dict[str, Any]


class Layout(BaseModel):
    """Published files, and how to read those that are in none of the formats that Subgoal knows."""

    model_config = ConfigDict(extra="forbid")

    paths: tuple[str, ...]  # owner/repository/commit/path
    columns: tuple[str, ...] = ()  # of a CSV or TSV file with no header
    fields: dict[str, str] = {}  # our name for each of its fields that is read
    where: dict[str, str] = {}  # only the records with these values
    keep: tuple[str, ...] = ()  # further fields to store


class Joined(Layout):
    """Other files, whose records add their kept fields to the problem with the same `on`."""

    on: str
    numbered: str = ""  # a field for the number of the file that holds the record


class CorpusFile(Layout):
    checksum: str = ""  # of the copy that we measured on, if there is one
    untried: bool = False  # we never had the source, so it may rightly differ from that copy
    optional: bool = False  # training does without it
    folds: int = 0  # equal blocks in order, the last taking the remainder
    without: tuple[str, ...] = ()  # files whose problems are taken out
    joined: Joined | None = None


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid")

    credit: str
    licence: str
    files: dict[str, CorpusFile] = {}
    unavailable: dict[str, str] = {}  # by file: why, and where to look


def sources() -> dict[str, Source]:
    tables = tomllib.loads((ASSETS / "corpora.toml").read_text(encoding="utf-8"))
    return {name: Source(**table) for name, table in tables.items()}


def _content(record: Record) -> str:
    return json.dumps([record["text"].strip(), record["equations"], record["answers"]])


def checksum(records: Iterable[Record]) -> str:
    """Of the problems and not the bytes, so it also proves that they were read as for our figures."""
    return hashlib.sha256(f"[{', '.join(map(_content, records))}]".encode()).hexdigest()


def _download(url: str, columns: Sequence[str]) -> list[Record]:
    with urlopen(url, timeout=60) as response:
        text = response.read(_MOST_BYTES).decode("utf-8-sig")
    if not columns:
        return [record for record in json_records(text) if isinstance(record, dict)]
    if url.endswith(".tsv"):
        return list(csv.DictReader(io.StringIO(text), columns, delimiter="\t", quoting=csv.QUOTE_NONE))
    return list(csv.DictReader(io.StringIO(text), columns))


def _problems(layout: Layout, url: str) -> Iterator[Record]:
    for position, record in enumerate(_download(url, layout.columns), start=1):
        if all(record[name] == value for name, value in layout.where.items()):
            renamed = {ours: record[theirs] for ours, theirs in layout.fields.items()}
            row = record_row(renamed or record, position, None)
            equations = [step.removeprefix("<<").removesuffix(">>") for step in row.equations]
            problem = {"id": row.id, "text": row.text.strip(), "equations": equations, "answers": row.answers}
            yield problem | {name: record[name] for name in layout.keep}


def _read(layout: Layout, host: str, path: str) -> list[Record]:
    url = f"{host.rstrip('/')}/{path}"
    try:
        return list(_problems(layout, url))
    except KeyError as error:
        raise UserError(f"A record of {url} has no field {error}. Nothing was saved.") from error
    except (OSError, HTTPException, ValueError, csv.Error, UserError) as error:
        raise UserError(f"Cannot fetch {url}: {error}") from error


def _join(records: list[Record], joined: Joined, host: str) -> None:
    for number, path in enumerate(joined.paths):
        others = {other[joined.on]: other for other in _read(joined, host, path)}
        matched = [record for record in records if record[joined.on] in others]
        if not matched:
            raise UserError(f"No record of {path} belongs to these problems. Nothing was saved.")
        for record in matched:
            record |= {name: others[record[joined.on]][name] for name in joined.keep}
            record |= {joined.numbered: number} if joined.numbered else {}


def _number(records: list[Record], folds: int) -> None:
    """Give each problem an id of its own, and its fold."""
    met: Counter[str] = Counter()
    for position, record in enumerate(records):
        met[record["id"]] += 1
        if met[record["id"]] > 1:
            record["id"] += f"-{met[record['id']]}"
        if folds:
            record["fold"] = min(position // max(1, len(records) // folds), folds - 1)


def _is_whole(record: Record) -> bool:
    return bool(record["text"] and (record["answers"] or record.get("answerable") is False))


def fetch_file(file: CorpusFile, target: Path, host: str) -> tuple[int, bool]:
    """Return the number of problems, and whether they are just those that we measured on."""
    records = [record for path in file.paths for record in _read(file, host, path)]
    held_out = {_content(record) for path in file.without for record in _read(file, host, path)}
    kept = [record for record in records if _content(record) not in held_out]
    names, is_ours = ", ".join(file.paths), checksum(kept) == file.checksum
    if not is_ours and not file.untried:
        raise UserError(f"The problems in {names} do not match their checksum. Nothing was saved.")
    if sum(map(_is_whole, kept)) <= _LEAST_READ * len(kept):
        raise UserError(f"The problems in {names} lack their texts or their answers. Nothing was saved.")
    if len(records) - len(kept) < _LEAST_READ * len(held_out):
        raise UserError(f"The held-out problems cannot be found in {names}. Nothing was saved.")
    if file.joined:
        _join(kept, file.joined, host)
    _number(kept, file.folds)
    target.parent.mkdir(parents=True, exist_ok=True)
    save(target, gzip.compress("".join(json.dumps(record) + "\n" for record in kept).encode()))
    return len(kept), is_ours
