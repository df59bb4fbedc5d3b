"""A run's records as a table, with the tags and notes."""

from __future__ import annotations

import io
import json
from collections.abc import Sequence
from typing import Any

from solver.evaluation.record import Record
from solver.evaluation.run_file import Run
from solver.evaluation.slices import SLICES, slice_of
from solver.evaluation.tags import Remarks
from solver.files.results import write_table


def _outcome(record: Record) -> dict[str, Any]:
    return {
        "answers": list(record.answers),
        "right": record.right if record.scored else None,
        **{name: getattr(record, name) for name in ("status", "confidence", "cause", "mistake")},
        "formula": record.predicted.formula if record.predicted else "",
    }


def _row(runs: Sequence[Run], index: int, remarks: Remarks) -> dict[str, Any]:
    records = [run.records[index] for run in runs]
    example, outcomes = records[0].example, _outcome(records[0])
    if len(runs) == 2:
        outcomes = {
            f"{side}_{name}": value
            for side, run, record in zip(("first", "second"), runs, records, strict=True)
            for name, value in {"run": run.name, **_outcome(record)}.items()
        }
    return {
        "id": example.id,
        "text": example.text,
        "gold": list(example.answers),
        **outcomes,
        "gold_formula": next((record.gold.formula for record in records if record.gold), ""),
        **{name: slice_of(name, records) for name in SLICES},
        "tags": remarks.on(example.text, "tag"),
        "notes": remarks.on(example.text, "note"),
    }


def export(runs: Sequence[Run], indices: Sequence[int], suffix: str, remarks: Remarks) -> bytes:
    """Return some problems of one run, or of two side by side, as json or csv."""
    rows = [_row(runs, index, remarks) for index in indices]
    if suffix == "json":
        return json.dumps(rows, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    file = io.BytesIO()
    cells = (["; ".join(cell) if isinstance(cell, list) else cell for cell in row.values()] for row in rows)
    write_table(list(rows[0]) if rows else [], cells, file)
    return file.getvalue()
