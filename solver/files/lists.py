"""Split plain text into problems: a numbered list, paragraphs, or one problem a line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from solver.files.rows import Row, columns_for
from solver.limits import MAX_CHARACTERS

_LABELS = (
    re.compile(
        r"(?:例题?|练习|题目?|第(?=\d+题)|(?:q|question|problem|exercise|example)\.? ?#?) ?(\d+)", re.I
    ),
    re.compile(r"(\d+) ?(?:\.(?!\d)|[、)\t])"),
    re.compile(r"\((\d+)\)(?! ?[-+*/×÷])"),
)
_STORY_AFTER_NUMBER = re.compile(_LABELS[1].pattern + r"(?!\s*(?i:how|what|which|find|if|如果|若|求))")
_ASKS = re.compile(r"[?=]|多少|几|幾|求|\b(?:how|what|find|calculate|solve)\b|^[-\d\s+*/×÷^().]+$", re.I)
_SENTENCE_END = re.compile(r"[.。?!)]$")
_PREVIEW = 50


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).strip()


def split_problems(lines: Iterable[str]) -> Iterator[Row]:
    stream = (line.strip() for line in lines)
    head = list(islice(stream, _PREVIEW))
    # The first label sets the style, so that (1) and (2) under "1." stay parts of one problem.
    opening = [_plain(line) for line in head if line][:6]
    first = next((line for line in opening if _ASKS.search(line) or any(p.match(line) for p in _LABELS)), "")
    label = next((pattern for pattern in _LABELS if pattern.match(first)), None)
    if (
        label is _LABELS[2]
        and opening.index(first)
        and re.search(r"\d.*[.。,]$", opening[opening.index(first) - 1])
    ):
        label = None  # sub-questions of an unnumbered story
    blocks = _numbered(chain(head, stream), label) if label else _unnumbered(chain(head, stream))
    for position, block in enumerate(blocks, start=1):
        number = (label.match(_plain(block[0])) or _LABELS[1].match(_plain(block[0]))) if label else None
        yield Row(number[1] if number else str(position), "\n".join(block))


def _is_heading(block: list[str]) -> bool:
    text = _plain(" ".join(block))
    return not _ASKS.search(text) and len(re.findall(r"\d+", text)) < 2 and len(text) < 80


def _numbered(lines: Iterable[str], label: re.Pattern[str]) -> Iterator[list[str]]:
    block: list[str] = []
    labelled = started = False
    for line in chain(lines, [None]):
        plain = _plain(line or "")
        opens = any(pattern.match(plain) for pattern in (label, _LABELS[0]))
        whole = bool(block) and bool(_ASKS.search(_plain(block[-1]))) and not _LABELS[2].match(plain)
        # Pasted from several sources, a list changes its style: after 例1, a story numbered "2." is new.
        opens = opens or (whole and bool(_STORY_AFTER_NUMBER.match(plain)))
        section = re.match("[一二三四五六七八九十]、|(?:part|section) \\w+\\b", plain, re.I)
        if line is None or opens or section or (whole and not line):
            if labelled or (block and started and not _is_heading(block)):
                yield block
            block, labelled, started = [], opens, started or opens
        if line:
            block.append(line)


def _continues(block: list[str], line: str) -> bool:
    """Whether `line` belongs to the problem above it, though only a line break lies between them."""
    above, plain = _plain(" ".join(block)), _plain(line)
    if len(above) > MAX_CHARACTERS:
        return False
    if _LABELS[2].match(plain) or (
        not re.search(r"\d", plain) and re.search("[?]$", plain) and len(plain) < 60 and "?" not in above
    ):
        return bool(re.search(r"\d", above))
    broken = not _SENTENCE_END.search(above) and not _ASKS.search(above) and bool(re.search(r"\d|,", above))
    return broken and (
        plain[0].islower() or not (above.isascii() or _is_heading(block)) or above.endswith(",")
    )


def _unnumbered(lines: Iterable[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for position, line in enumerate(lines):
        if block and not (line and _continues(block, line)):
            yield block
            block = []
        if line and not (position == 0 and columns_for("text", [line])):
            block.append(line)
    if block:
        yield block
