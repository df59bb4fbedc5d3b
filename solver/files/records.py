"""Problems in JSON and JSON Lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from solver.corpora.formats import published_example
from solver.files.rows import AmbiguousColumn, Row, cell_text, columns_for, parts_of, plain_name
from solver.limits import WordedError

_NO_WORK = object()


def json_lines_rows(lines: Iterable[str], column: str | None) -> Iterator[Row]:
    filled = (line.strip() for line in lines if line.strip() and not line.startswith("```"))
    first = next(filled, "")
    if first in ("[", "{") or re.match(r'\[\s*[{"]', first):  # plain JSON under the wrong suffix
        yield from json_rows("\n".join([first, *filled]), column)
        return
    for position, line in enumerate(chain([first] if first else [], filled), start=1):
        try:
            record = json.loads(line.removesuffix(","), strict=False)
        except (ValueError, RecursionError):
            yield Row(str(position), line, fault=WordedError("row_not_json"))
        else:
            yield record_row(record, position, column)


def json_rows(text: str, column: str | None) -> Iterator[Row]:
    for number, record in enumerate(json_records(text, column), start=1):
        yield record_row(record, number, column)


def json_records(text: str, column: str | None = None) -> list[object]:
    """A list, an object around one list, or objects one after another as Math23K and Ape210K have them."""
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    try:
        while position < len(text):
            if text[position].isspace():
                position += 1
                continue
            value, position = decoder.raw_decode(text, position)
            values.append(value)
    except (ValueError, RecursionError) as error:
        raise WordedError("not_json", cause=error, line=getattr(error, "lineno", 1)) from error
    return _unwrapped(values[0], column) if len(values) == 1 else values


def _unwrapped(value: object, column: str | None) -> list[object]:
    if isinstance(value, dict) and not any(
        isinstance(value[key], str) for key in _text_keys(list(value), column)
    ):
        lists = [item for item in value.values() if isinstance(item, list)]
        if len(lists) == 1:
            return lists[0]
        if value and all(isinstance(item, dict) for item in value.values()):
            return [{"id": key, **item} for key, item in value.items()]
    return value if isinstance(value, list) else [value]


def _text_keys(keys: list[str], column: str | None) -> list[str]:
    if column is not None:
        return (
            [column] if column in keys else [key for key in keys if plain_name(key) == plain_name(column)][:1]
        )
    return ["text"] if "text" in keys else [keys[index] for index in columns_for("text", keys)]


def record_row(record: object, position: int, column: str | None) -> Row:
    if isinstance(record, str):
        return Row(str(position), record)
    if not isinstance(record, dict):
        return Row(str(position), "", fault=WordedError("row_no_record"))
    work = next((record[list(record)[index]] for index in columns_for("work", list(record))), _NO_WORK)
    if column is None and work is _NO_WORK and (e := published_example(record)):
        return Row(e.id or str(position), e.text, e.answers, None, e.equations, e.corpus, e.lists_unknowns)
    keys = list(record)
    ids, answers, equations = (
        [record[keys[index]] for index in columns_for(part, keys)] for part in ("id", "answers", "equations")
    )
    identifier = (cell_text(ids[0]) if ids else "") or str(position)
    found = [key for key in _text_keys(keys, column) if isinstance(record[key], str)]
    if len(found) > 1 and position == 1:
        raise AmbiguousColumn("Several fields could hold the problems.", found)
    if len(found) != 1:
        fault = WordedError("row_no_text", field=column or "text")
        return Row(identifier, "", fault=fault)
    gold = answers[0] if answers and isinstance(answers[0], list) else answers[:1]
    values = (item.get("value") if isinstance(item, dict) else item for item in gold)
    lines = equations[0] if equations and isinstance(equations[0], list) else equations[:1]
    return Row(
        identifier,
        record[found[0]],
        tuple(cell_text(value) for value in values if value is not None),
        equations=parts_of(";".join(map(cell_text, lines))),
        work=None
        if work is _NO_WORK
        else "\n".join(map(cell_text, work if isinstance(work, list) else [work])),
    )
