"""A saved evaluation run: JSON Lines, with a header and then one record for each problem."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from solver.evaluation.gold import with_shape
from solver.evaluation.record import CAUSES, TOKEN_CLASSES, Record
from solver.evaluation.topics import TOPIC_NAMES
from solver.limits import UserError
from solver.resources import ASSETS, home
from solver.solution import Caution

FORMAT, VERSION, SUFFIX = "subgoal-run", 2, ".run"
_RECORD = TypeAdapter(Record)


@dataclass(frozen=True, kw_only=True)
class Header:
    format: Literal["subgoal-run"] = "subgoal-run"
    version: int = VERSION
    source: str
    data_hash: str
    problems: int
    model: str | None  # a name or folder; None for the defaults
    model_hash: str
    caution: Caution
    device: str
    program: str  # Subgoal's version
    started: str
    assistant: str | None = None


@dataclass(frozen=True)
class Run:
    name: str
    header: Header
    records: tuple[Record, ...]


def line_of(item: Header | Record) -> bytes:
    return json.dumps(asdict(item), ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def runs_folder(shelf: Path | None = None) -> Path:
    """`shelf` is the folder of someone's runs and tags; by default, the user's own."""
    return (shelf or home()) / "runs"


def saved_runs(shelf: Path | None = None) -> list[Path]:
    """The user's, newest first, and then the bundled ones."""
    own = sorted(runs_folder(shelf).glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime, reverse=True)
    return [*own, *sorted((ASSETS / "sample").glob(f"*{SUFFIX}"), key=lambda path: path.stem)]


def newest_pair(shelf: Path | None = None) -> tuple[str, str] | None:
    """The names of the newest two runs over the same problems, the earlier first."""
    newer: dict[str, str] = {}
    for path in saved_runs(shelf):
        with suppress(UserError), path.open("rb") as lines:
            later = newer.setdefault(read_header(path.name, lines.readline()).data_hash, path.stem)
            if later != path.stem:
                return path.stem, later
    return None


def find_run(name: str) -> Path:
    for path in (Path(name), *(path for path in saved_runs() if path.stem == name)):
        if path.is_file():
            return path
    raise UserError(
        f"No run {name!r}. Give a file or one of: {', '.join(path.stem for path in saved_runs())}."
    )


def read_header(name: str, line: bytes) -> Header:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise UserError(f"{name} is not a Subgoal evaluation run, or its first line is damaged.")
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise UserError(f"{name} has format version {fields['version']}; this Subgoal reads up to {VERSION}.")
    try:
        return TypeAdapter(Header).validate_python(fields)
    except ValidationError as error:
        raise UserError(f"{name} is damaged in line 1, at {error.errors()[0]['loc'][0]}.") from error


def _is_sound(record: Record) -> bool:
    trees = [tree.nodes for tree in (record.predicted, record.gold) if tree]
    return (
        record.cause in (("",) if record.right else CAUSES)
        and record.mistake in ("", *CAUSES)
        and record.status in ("answered", "unsure", "refused")
        and record.topic in TOPIC_NAMES
        and 0 <= record.confidence <= 1
        and all({gold, likeliest} <= set(TOKEN_CLASSES) for gold, likeliest, *_ in record.tokens)
        and all(-1 <= parent < index for nodes in trees for index, (_, parent) in enumerate(nodes))
        and (record.divergence is None or sum(0 <= record.divergence < len(nodes) for nodes in trees) == 2)
    )


def leading_records(lines: Iterable[bytes]) -> Iterator[Record]:
    """Up to the first line that is cut short or damaged."""
    for line in lines:
        try:
            record = _RECORD.validate_python(json.loads(line))
        except (ValueError, RecursionError):
            return
        if not _is_sound(record):
            return
        yield record


def read_run(path: Path) -> Run:
    first, *lines = [line for line in path.read_bytes().splitlines() if line.strip()] or [b""]
    header, records = read_header(path.name, first), tuple(leading_records(lines))
    if len(records) < len(lines) - 1 or len(lines) > header.problems:
        raise UserError(f"{path.name} is damaged in line {min(len(records), header.problems) + 2}.")
    if len(records) < header.problems or not records:
        raise UserError(
            f"{path.name} is cut short: it holds {len(records):,} of {header.problems:,} problems. "
            "Evaluate again."
        )
    if header.version == 1:
        header, records = replace(header, version=VERSION), tuple(map(_upgraded, records))
    return Run(path.stem, header, records)


def _upgraded(record: Record) -> Record:
    """Version 1 has a label's shape only where the model could write it, and no cause for language."""
    return with_shape(replace(record, cause="language") if record.reason == "model_language" else record)
