"""A run's records as a table, with the tags and notes."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable
from typing import Any

from solver.evaluation.record import Record
from solver.evaluation.slices import SLICES
from solver.evaluation.tags import Remarks
from solver.files.results import write_table


def _row(record: Record, remarks: Remarks) -> dict[str, Any]:
    text = record.example.text
    return {
        "id": record.example.id,
        "text": text,
        "gold": list(record.example.answers),
        "answers": list(record.answers),
        **{name: getattr(record, name) for name in ("right", "status", "confidence", "cause", "mistake")},
        "formula": record.predicted.formula if record.predicted else "",
        "gold_formula": record.gold.formula if record.gold else "",
        **{name: value_of(record) for name, (_, value_of) in SLICES.items()},
        "tags": remarks.on(text, "tag"),
        "notes": remarks.on(text, "note"),
    }


def export(records: Iterable[Record], suffix: str, remarks: Remarks) -> bytes:
    """As json or csv."""
    rows = [_row(record, remarks) for record in records]
    if suffix == "json":
        return json.dumps(rows, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    file = io.BytesIO()
    cells = (["; ".join(cell) if isinstance(cell, list) else cell for cell in row.values()] for row in rows)
    write_table(list(rows[0]) if rows else [], cells, file)
    return file.getvalue()
