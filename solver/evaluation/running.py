"""Evaluate a set of problems into a run file. A stopped run goes on where it was."""

from __future__ import annotations

import hashlib
import re
import shutil
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from solver.corpora.example import Example
from solver.corpora.overlap import wording_key
from solver.evaluation.lab import Lab
from solver.evaluation.run_file import SUFFIX, Header, Run, leading_records, line_of, runs_folder
from solver.evaluation.sources import Problems
from solver.limits import UserError
from solver.solution import Caution

# Is given the examples that remain, and how many are done already.
Progress = Callable[[list[Example], int], Iterable[Example]]


def _free_name(header: Header) -> Path:
    words = f"{header.source} {Path(header.model or 'default').name} {header.started[:10]}"
    stem = re.sub(r"\W+", "-", words)[-80:].strip("-")
    paths = (runs_folder() / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


def evaluate(
    problems: Problems,
    lab: Lab,
    caution: Caution = "standard",
    out: Path | None = None,
    progress: Progress = lambda examples, done: examples,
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
        caution=caution,
        device=identity.device,
        program=version("subgoal"),
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    key = hashlib.sha256(line_of(replace(header, started=""))).hexdigest()[:16]
    partial = runs_folder() / f"{key}.partial"
    partial.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(partial.with_suffix(".lock"), blocking=False):
            records = list(leading_records(partial.read_bytes().splitlines()[1:])) if partial.exists() else []
            with partial.open("wb") as file:
                file.writelines([line_of(header), *map(line_of, records)])
                for example in progress(problems.examples[len(records) :], len(records)):
                    file.flush()
                    known = problems.trained_on
                    seen = None if known is None else wording_key(example.text) in known
                    records.append(replace(lab.examine(example, caution), seen=seen))
                    file.write(line_of(records[-1]))
            out = out or _free_name(header)
            shutil.move(partial, out)
    except Timeout as error:
        raise UserError(
            "The same run is under way elsewhere. Wait for it, or stop it and run this again."
        ) from error
    return Run(out.stem, header, tuple(records)), out
