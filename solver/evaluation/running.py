"""Evaluate a set of problems into a run file. A stopped run goes on where it was."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from solver.corpora.example import Example
from solver.corpora.overlap import wording_key
from solver.evaluation.lab import Lab
from solver.evaluation.record import Record
from solver.evaluation.run_file import SUFFIX, Header, Run, leading_records, line_of, read_run, runs_folder
from solver.evaluation.sources import Problems
from solver.limits import UserError, WordedError
from solver.saving import save
from solver.solution import Caution

# Is given the examples that remain, and how many are done already.
Progress = Callable[[list[Example], int], Iterable[Example]]


def _names(header: Header, folder: Path) -> Iterator[Path]:
    models = " ".join(Path(name).name for name in (header.model or "default", header.assistant or ""))
    words = f"{header.source} {models} {header.started[:10]}"
    stem = re.sub(r"\W+", "-", words)[-80:].strip("-")
    return (folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))


def _saved_records(partial: Path, header: Header) -> list[Record]:
    """Return what an earlier try finished. Only a damaged end is cut off, so a full disk loses nothing."""
    lines = partial.read_bytes().splitlines(keepends=True) if partial.exists() else []
    records = list(leading_records(line for line in lines[1:] if line.endswith(b"\n")))
    if records:
        os.truncate(partial, sum(map(len, lines[: len(records) + 1])))
    else:
        partial.write_bytes(line_of(header))
    return records


def _publish(partial: Path, names: Iterable[Path]) -> Path | None:
    """Move the run to the first name that is free at that very moment."""
    for name in names:
        try:
            name.touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            save(name, partial.read_bytes())
        except BaseException:
            name.unlink()
            raise
        partial.unlink()
        return name
    return None


def evaluate(
    problems: Problems,
    lab: Lab,
    caution: Caution = "standard",
    out: Path | None = None,
    progress: Progress = lambda examples, done: examples,
    shelf: Path | None = None,
) -> tuple[Run, Path]:
    problems.require_answers()
    if out and out.exists():
        raise UserError(f"{out} exists, and a run never overwrites a file. Choose another --out.")
    if out and not out.parent.is_dir():
        raise UserError(f"There is no folder {out.parent}.")
    identity = lab.identity()
    header = Header(
        source=problems.name,
        data_hash=problems.hash,
        problems=len(problems.examples),
        model=identity.model,
        model_hash=identity.weights,
        assistant=identity.assistant.model if identity.assistant else None,
        caution=caution,
        device=identity.device,
        program=version("subgoal"),
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    key = hashlib.sha256(line_of(replace(header, started=""))).hexdigest()[:16]
    partial = runs_folder(shelf) / f"{key}.partial"
    partial.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(partial.with_suffix(".lock"), blocking=False):
            records = _saved_records(partial, header)
            with partial.open("ab") as file:
                for example in progress(problems.examples[len(records) :], len(records)):
                    known = problems.trained_on
                    seen = None if known is None else wording_key(example.text) in known
                    records.append(replace(lab.examine(example, caution), seen=seen))
                    file.write(line_of(records[-1]))
                    file.flush()
            saved = _publish(partial, [out] if out else _names(header, partial.parent))
    except Timeout as error:
        raise WordedError("run_under_way") from error
    if saved is None:
        raise UserError(f"{out} was written meanwhile. This run is kept: repeat it with another --out.")
    return read_run(saved), saved
